//! What `blame --remedies` recommends for a costly unit does reach that unit.

use super::{at_level, having, rebuild};
use crate::sandbox::{Sandbox, assert_contains};

const CURE: &str = "-gline-tables-only";

/// What is printed for the `build` of `first`. `other` is a checkout with any patch applied.
fn advised(sandbox: &Sandbox, prepare: &str, build: &str) -> String {
    advised_under(sandbox, "", prepare, build)
}

fn advised_under(sandbox: &Sandbox, flags: &str, prepare: &str, build: &str) -> String {
    sandbox.shell(&format!(
        "unset CARGO_TARGET_DIR RUSTFLAGS; cp -r first other; cd first; ({prepare}) >&2
         dbgstress blame --remedies --goal memory --no-bug-report --out ../out {flags} -- {build}
         for file in $(find ../out -name remedy.patch); do patch -p1 -d ../other < $file; done"
    ))
}

fn with_ring(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(&format!("first/{name}"), text);
    }
    sandbox.shell(
        "mkdir first/src; dbgstress gen --family sroa-unrolled --size 250 -o first/src/ring.c",
    );
    sandbox
}

#[test]
#[ignore = "needs clang-22, make and patch"]
fn a_makefile_that_names_no_output() {
    let sandbox = with_ring(&[(
        "Makefile",
        "CFLAGS=-O2 -g\nring.o: src/ring.c\n\tclang-22 $(CFLAGS) -c $<\n",
    )]);
    assert_contains(&advised(&sandbox, "true", "make"), "patch -p1 -d");
    assert_eq!(having(&rebuild(&sandbox, "make"), CURE), "ring.c");
}

#[test]
#[ignore = "needs clang-22, cmake, ninja and patch"]
fn cmake_in_another_checkout() {
    let lists =
        "cmake_minimum_required(VERSION 3.20)\nproject(p C)\nadd_library(r STATIC src/ring.c)\n";
    let sandbox = with_ring(&[("CMakeLists.txt", lists)]);
    let configure =
        "cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_COMPILER=clang-22";
    advised(&sandbox, configure, "cmake --build build");
    let commands = sandbox.shell(&format!(
        "cd other; {configure}; ninja -C build -t commands"
    ));
    assert_eq!(commands.matches(CURE).count(), 1);
}

#[test]
#[ignore = "needs clang-22, autoconf, automake and libtool"]
fn libtool_gets_a_line_for_configure() {
    let sandbox = with_ring(&[
        (
            "configure.ac",
            "AC_INIT([p],[1])\nAM_INIT_AUTOMAKE([foreign subdir-objects])\nAC_PROG_CC\nLT_INIT\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n",
        ),
        (
            "Makefile.am",
            "lib_LTLIBRARIES=libr.la\nlibr_la_SOURCES=src/ring.c\n",
        ),
    ]);
    let printed = advised(&sandbox, "autoreconf -i; ./configure CC=clang-22", "make");
    let line = printed
        .lines()
        .find(|line| line.contains("CFLAGS="))
        .expect(&printed);
    let built = sandbox.shell(&format!(
        "cd first; make clean; {line} ./configure CC=clang-22; make"
    ));
    let is_cured = |line: &&str| {
        line.starts_with("libtool: compile") && line.contains(&format!("-g -O2 {CURE}"))
    };
    assert_eq!(built.lines().filter(is_cured).count(), 2, "{built}");
}

const MANIFEST: &str = "[package]\nname = 'a'\nversion = '1.0.0'\nedition = '2021'\n[workspace]\n[profile.release]\ndebug = true\n";
const RELEASE: &str = "cargo build -q --release";

#[test]
#[ignore = "needs patch, and a rustc whose tracking of locations is quadratic, as 1.95's is"]
fn a_crate_beside_flags_for_its_target() {
    let sandbox = Sandbox::new();
    let body = (0..500).map(|k| format!("let v{k} = {k}; if ask(v{k}) != 0 {{ tell({k}); }}\n"));
    let head = "extern \"C\" { fn ask(v: u32) -> u32; fn tell(v: u32); }\n#[no_mangle] pub unsafe fn top() {";
    sandbox.write(
        "first/src/lib.rs",
        format!("{head}{}}}", String::from_iter(body)),
    );
    sandbox.write("first/Cargo.toml", MANIFEST);
    sandbox.write(
        "first/.cargo/config.toml",
        "[target.'cfg(unix)']\nrustflags = ['-Cforce-frame-pointers=yes']\n",
    );
    advised(&sandbox, "true", RELEASE);
    let words = rebuild(&sandbox, RELEASE)["a"].join(" ");
    assert_contains(&words, "-Cforce-frame-pointers=yes -Cllvm-args=");
}

#[test]
#[ignore = "needs patch, and a rustc whose inliner keeps the records of inlined calls, as 1.95's does"]
fn a_costly_build_script() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family inline-tree-rs --size 13 -o tree.rs");
    let main = "fn main() { top(std::env::args().count() as u32); }";
    sandbox.write("first/build.rs", sandbox.read("tree.rs") + main);
    sandbox.write("first/src/lib.rs", "");
    let scripts = "[profile.release.build-override]\nopt-level = 3\ndebug = true\n";
    sandbox.write("first/Cargo.toml", format!("{MANIFEST}{scripts}"));
    // The whole build's peak is the linker's, so its advice depends on which linkers are installed.
    advised_under(&sandbox, "--unit 'a 1.0.0 (build script)'", "true", RELEASE);
    sandbox.write("other/build.rs", "fn main() {}");
    let commands = rebuild(&sandbox, RELEASE);
    assert_eq!(at_level(&commands, "=1"), "a-script");
    assert_eq!(at_level(&commands, "=2"), "a");
}
