//! Advice for a whole build, beside really building with its patch in another checkout.

use serde_json::Value;

use super::mirror::{OVERFLOWING, assert_disk, bytes_of, cargo_project, typed_project};
use crate::sandbox::{Sandbox, assert_contains, number};

/// The files that units write.
const WRITTEN: &str =
    r"\( -name '*.o' -o -name '*.dwo' -o -name '*.a' -o -name app \) ! -path '*CompilerId*'";

/// Blames `build` in the checkout `one`, builds `two` with the patch, and holds that to the forecast.
/// Returns the recommended setting.
fn advised(sandbox: &Sandbox, configure: &str, build: &str, flags: &str, written: &str) -> Value {
    sandbox.shell(&format!(
        "mkdir .one; mv * .one; mv .one one; cp -r one two
         unset CARGO_TARGET_DIR RUSTFLAGS
         (cd one; {configure}; dbgstress blame --remedies {flags} --out ../out -- {build}) > advice
         cd two; patch -p1 < ../out/remedy.patch; {configure}
         dbgstress blame --baseline ../out --out ../after -- {build} > ../verdict"
    ));
    let best = sandbox.json("out/blame.json")["project"]["settings"][0].clone();
    assert_eq!(
        (&best["recommended"], &best["estimate"]),
        (&true.into(), &false.into()),
        "{best}"
    );
    assert_contains(
        &sandbox.read("advice"),
        &format!("Recommended: {}", best["name"].as_str().unwrap()),
    );
    assert_disk(&best, bytes_of(sandbox, &format!("two {written}")), 0.1);
    let after = sandbox.json("after/blame.json");
    let peaks = after["units"]
        .as_array()
        .unwrap()
        .iter()
        .map(|unit| number(unit, "real_peak_rss_bytes"));
    let ratio = number(&best, "peak_rss_bytes") as f64 / peaks.max().unwrap() as f64;
    assert!((0.85..1.15).contains(&ratio), "{ratio} for {best}");
    assert_contains(&sandbox.read("verdict"), "has reached all of its units");
    best
}

#[test]
#[ignore = "needs make and gcc"]
fn a_link_that_overflows_finishes_with_the_patch() {
    let sandbox = typed_project(4);
    sandbox.write("Makefile", OVERFLOWING);
    let best = advised(&sandbox, "true", "make -s", "", WRITTEN);
    assert_eq!(best["loses"], Value::Array(Vec::new()));
}

#[test]
#[ignore = "needs make and gcc"]
fn a_link_that_runs_out_of_memory_finishes_with_the_patch() {
    let sandbox = typed_project(1);
    // One object, many times over, makes a large link of a short build.
    let objects = "f0.o ".repeat(300);
    let makefile = format!(
        "CFLAGS = -O1 -g\napp: main.o f0.o\n\tulimit -v 40000; $(CC) $(LDFLAGS) -Wl,-z,muldefs -o $@ main.o {objects}\n"
    );
    sandbox.write("Makefile", makefile);
    advised(&sandbox, "true", "make -s", "", WRITTEN);
    assert_eq!(sandbox.json("out/blame.json")["project"]["goal"], "memory");
    let advice = sandbox.read("advice");
    assert_contains(&advice, "With -g the link ran out of memory");
    assert_contains(&advice, "jobs at that peak fit");
}

#[test]
#[ignore = "needs CMake and gcc"]
fn cmake_gets_what_loses_nothing_and_a_baseline_tells_whether_it_was_applied() {
    let sandbox = typed_project(3);
    let lists =
        "cmake_minimum_required(VERSION 3.18)\nproject(p C)\nadd_library(all_f f0.c f1.c f2.c)
                 add_executable(app main.c)\ntarget_link_libraries(app all_f)\n";
    sandbox.write("CMakeLists.txt", lists);
    let configure = "cmake -B build -DCMAKE_BUILD_TYPE=Debug";
    let best = advised(&sandbox, configure, "cmake --build build", "", WRITTEN);
    assert_eq!(best["loses"], Value::Array(Vec::new()));
    assert_eq!(best["kept"]["types"], 1.0);
    let unpatched = sandbox
        .shell("cd one; dbgstress blame --baseline ../out -- cmake --build build --clean-first");
    assert_contains(&unpatched, "has not reached");

    sandbox.ok("blame --out out --resume");
    assert_eq!(
        sandbox.json("out/blame.json")["project"]["settings"][0],
        best
    );
    assert!(sandbox.path("out/remedy.patch").exists());
}

#[test]
#[ignore = "needs make and gcc"]
fn files_that_compile_to_nothing_do_not_sway_the_advice() {
    let sandbox = typed_project(3);
    sandbox.shell("for k in $(seq 12); do echo '#include <stdlib.h>' > unused$k.c; done");
    let rule = "app: $(patsubst %.c,%.o,$(wildcard *.c))\n\t$(CC) $(CFLAGS) $^ -o $@\n";
    sandbox.write("Makefile", format!("CFLAGS = -g\n{rule}"));
    let best = advised(&sandbox, "true", "make -s", "", WRITTEN);
    assert_eq!(best["loses"], Value::Array(Vec::new()));
    let all = sandbox.json("out/blame.json")["project"]["settings"].clone();
    let mut all = all.as_array().unwrap().iter();
    let lines_only = all.find(|one| one["name"] == "line tables only").unwrap();
    let bytes = |one| number(one, "disk_bytes");
    assert!(bytes(lines_only) < bytes(&best), "{lines_only} {best}");
}

#[test]
#[ignore = "needs Meson and gcc"]
fn meson_builds_as_forecast() {
    let sandbox = typed_project(3);
    sandbox.write(
        "meson.build",
        "project('p', 'c')\nexecutable('app', 'main.c', 'f0.c', 'f1.c', 'f2.c')\n",
    );
    advised(
        &sandbox,
        "CC=cc meson setup build",
        "ninja -C build",
        "",
        WRITTEN,
    );
}

#[test]
#[ignore = "needs patch"]
fn cargo_builds_as_forecast() {
    let sandbox = cargo_project();
    sandbox.shell("mv app/* .; rmdir app; sed -i 's|\\.\\./dep|dep|' Cargo.toml");
    advised(
        &sandbox,
        "true",
        "cargo build -q --offline",
        "",
        "-path '*/target/*'",
    );
}

/// Without one, rustc runs 32 threads, and needs more memory than under cargo.
#[test]
fn a_crate_is_rebuilt_under_a_jobserver() {
    let sandbox = cargo_project();
    sandbox.script("linker", r#"[ -n "$CARGO_MAKEFLAGS" ] && exec cc "$@""#);
    sandbox.shell(
        r#"unset CARGO_TARGET_DIR RUSTFLAGS; cd app; mkdir .cargo
           printf "[target.'cfg(unix)']\nlinker = '$PWD/../linker'" > .cargo/config.toml
           dbgstress blame --remedies --out ../out -- cargo build -q --offline"#,
    );
    let settings = sandbox.json("out/blame.json")["project"]["settings"].clone();
    assert_eq!(settings[0]["recommended"], true, "{settings}");
}

#[test]
#[ignore = "needs make and clang 22"]
fn the_units_that_set_the_peak_get_their_own_remedies() {
    let sandbox = Sandbox::new();
    for (name, size) in [("a", 200), ("b", 190), ("c", 20)] {
        sandbox.ok(&format!(
            "gen --family sroa-unrolled --size {size} -o {name}.c"
        ));
    }
    sandbox.write(
        "Makefile",
        "CC = clang-22\nCFLAGS = -O2 -g\nall: a.o b.o c.o\n",
    );
    let best = advised(&sandbox, "true", "make -s", "--goal memory", WRITTEN);
    assert_contains(best["name"].as_str().unwrap(), " for 2 units");
}

#[test]
#[ignore = "needs Meson and clang 22"]
fn a_build_with_no_flags_for_one_file_gives_that_files_cure_to_all() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family vars-by-blocks --size 700 -o a.c");
    sandbox.write("b.c", "int b(int x) { return x + 1; }");
    let project = "project('p', 'c')\nstatic_library('p', 'a.c', 'b.c')\n";
    sandbox.write("meson.build", project);
    let configure = "CC=clang-22 meson setup --buildtype=debugoptimized b";
    let best = advised(&sandbox, configure, "ninja -C b", "--goal memory", WRITTEN);
    assert_contains(best["name"].as_str().unwrap(), "locations");
    assert_contains(best["name"].as_str().unwrap(), " for 2 units");
}
