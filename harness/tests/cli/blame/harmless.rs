//! `blame` runs a build as it was typed, and changes nothing itself.

use super::with_fake_clang;
use crate::sandbox::{Sandbox, assert_contains, fixture};

const MAIN: &str = "int main(void) { return 0; }";

/// Every name, mode and content in the folder `project`.
fn tree(sandbox: &Sandbox) -> String {
    sandbox.shell("cd project; find . -printf '%p %m\\n' -type f -exec cksum {} + | sort")
}

/// `build` fills `project` under `blame`, and all that follows must leave it as it is.
fn assert_replays_change_nothing(sandbox: &Sandbox, build: &str, unit: &str) {
    sandbox.ok(&format!(
        "blame --top 1 --out out --directory project -- {build}"
    ));
    let built = tree(sandbox);
    for flags in [
        "",
        "--remedies --worst 1",
        &format!("--remedies --unit '{unit}'"),
    ] {
        sandbox.ok(&format!("blame --out out --resume {flags}"));
        assert_eq!(tree(sandbox), built, "{flags}");
    }
    assert!(sandbox.json("out/blame.json")["units"][0]["remedies"][0].is_object());
}

#[test]
fn a_script_runs_once_as_typed_and_its_one_compile_gets_a_full_report() {
    let sandbox = with_fake_clang();
    let body = r#"echo "$*" >>runs; rm -rf dist; mkdir dist; ./clang -g -c "$1" -o dist/app"#;
    for script in ["build.sh", "build-with-gcc"] {
        sandbox.script(script, body);
        sandbox.write("runs", "");
        let printed = sandbox.ok(&format!("blame --out out -- ./{script} memory.c"));
        assert_contains(&printed.stdout, "Memory: GuiltyPass takes 20.0 MiB");
        assert_contains(
            &printed.stdout,
            &format!("--remedies -- ./{script} memory.c"),
        );
        assert_eq!(sandbox.read("runs"), "memory.c\n");
        assert!(sandbox.path("dist/app").exists());
        assert!(sandbox.path("out/bug-report/report.md").exists());
    }
}

#[test]
fn a_program_that_only_takes_a_compilers_flags_is_not_replayed() {
    let sandbox = with_fake_clang();
    sandbox.script("cc", r#"echo "$*" >>runs; echo text >a.o"#);
    sandbox.refuses("blame -- ./cc -c fine.c -o a.o", "compiled nothing");
    assert_eq!(sandbox.read("runs"), "-c fine.c -o a.o\n");
}

#[test]
fn a_quoted_line_runs_whole() {
    let sandbox = with_fake_clang();
    sandbox.write("rest.sh", "./clang -g -c memory.c -o memory.o");
    for line in [
        "./clang -g -c fine.c && sh rest.sh",
        "for f in fine memory; do ./clang -g -c $f.c -o $f.o; done",
    ] {
        sandbox.exits(1, &format!("blame --max-excess 10MiB -- '{line}'"));
        std::fs::remove_file(sandbox.path("memory.o")).unwrap();
    }
}

#[test]
fn a_flag_for_a_build_is_refused_on_one_compile() {
    let sandbox = with_fake_clang();
    for flags in [
        "--unit a",
        "--top 1",
        "--shard 1/2",
        "--resume",
        "--worst 1 --remedies",
    ] {
        let flag = flags.split(' ').next().unwrap();
        sandbox.refuses(
            &format!("blame {flags} -- ./clang -g -c fine.c"),
            &format!("{flag} is for a build"),
        );
    }
}

#[test]
fn a_macro_that_writes_a_file_is_stopped_and_the_path_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "register.rs",
        r#"extern crate proc_macro;
           #[proc_macro] pub fn item(none: proc_macro::TokenStream) -> proc_macro::TokenStream {
               let mut file = std::fs::File::options().append(true).open("registry.txt").unwrap();
               std::io::Write::write_all(&mut file, b"item\n").unwrap();
               none
           }"#,
    );
    sandbox.write("app.rs", "register::item!();");
    sandbox.write("registry.txt", "");
    sandbox.shell("rustc --crate-type proc-macro register.rs");
    let compile = "rustc --edition 2021 --crate-type lib --extern register -L . -g app.rs";
    let registry = sandbox.path("registry.txt").canonicalize().unwrap();
    sandbox.refuses(
        &format!("blame -- {compile}"),
        &format!("it tried to write {}", registry.display()),
    );
    assert_eq!(sandbox.read("registry.txt"), "");
}

#[test]
#[ignore = "needs gcc and gfortran"]
fn side_files_of_compilers_are_not_left_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("project/m.f90", "module geom\ninteger :: n\nend module\n");
    sandbox.write("project/modules/keep", "");
    sandbox.write("project/a.c", MAIN);
    let before = tree(&sandbox);
    for compile in [
        "gfortran -g -c m.f90",
        "gfortran -g -J modules -c m.f90",
        "gcc -g -time=times.txt -c a.c",
    ] {
        let said = sandbox.ok(&format!("blame --directory project -- {compile}"));
        assert_contains(&said.stdout, "-g takes the peak");
        assert_eq!(tree(&sandbox), before, "{compile}");
    }
}

#[test]
fn a_build_that_looks_for_its_sources_finds_none_of_ours() {
    let sandbox = with_fake_clang();
    let sources = || sandbox.shell("find . -name '*.c' | sort");
    let before = sources();
    let build = "cp memory.c made.c; ./clang -g -c made.c; rm made.c; find . -name made.c >found";
    assert_contains(
        &sandbox.ok(&format!("blame -- sh -c '{build}'")).stdout,
        "+20.0 MiB",
    );
    sandbox.ok("blame --resume --unit made.c");
    assert_eq!((sources(), sandbox.read("found")), (before, String::new()));
}

#[test]
fn a_parent_can_wait_for_a_child_as_soon_as_it_hears_of_its_end() {
    let sandbox = with_fake_clang();
    sandbox.build_tool("await-children.c", "");
    let printed = sandbox
        .ok("blame -- sh -c './tool && ./clang -c fine.c'")
        .stdout;
    assert!(printed.starts_with("0 were not waitable"), "{printed}");
}

#[test]
fn a_daemon_without_its_main_thread_is_left_running() {
    let sandbox = with_fake_clang();
    sandbox.build_tool("daemon.c", "-pthread");
    sandbox.ok("blame -- sh -c './tool >/dev/null 2>&1; ./clang -c fine.c'");
    assert!(!sandbox.path("gave-up").exists());
    sandbox.write("stop", "");
    crate::sandbox::wait_until(|| sandbox.path("stopped").exists());
}

#[test]
#[ignore = "needs gcc, and clang-22 with its sanitizers"]
fn a_sanitized_tool_works_in_a_cleared_environment() {
    let sandbox = Sandbox::new();
    std::fs::copy(fixture("threaded.c"), sandbox.path("t.c")).unwrap();
    for compiler in [
        "gcc -fsanitize=address",
        "gcc -fsanitize=leak",
        "clang-22 -fsanitize=address",
    ] {
        let build = format!("{compiler} -g -pthread t.c -o tool && env -i ./tool");
        sandbox.ok(&format!("blame --max-excess 1GiB -- sh -c '{build}'"));
    }
}

#[test]
#[ignore = "needs make and clang-22"]
fn replays_of_make_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("project/main.c", MAIN);
    sandbox.write(
        "project/Makefile",
        "CC = clang-22\nCFLAGS = -O2 -g -MD -gsplit-dwarf -ftime-trace\nall: main ring.o\nmain: main.o\n",
    );
    sandbox.ok("gen --family sroa-unrolled --size 100 -o project/ring.c");
    assert_replays_change_nothing(&sandbox, "make", "ring.c");
}

#[test]
#[ignore = "needs cmake and clang-22"]
fn replays_of_cmake_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "project/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(p C)\nadd_library(ring SHARED ring.c)\n",
    );
    sandbox.ok("gen --family sroa-unrolled --size 100 -o project/ring.c");
    sandbox.shell("CC=clang-22 cmake -S project -B project/b -DCMAKE_BUILD_TYPE=RelWithDebInfo");
    assert_replays_change_nothing(&sandbox, "cmake --build b", "ring.c");
}

#[test]
fn replays_of_cargo_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "project/Cargo.toml",
        "[package]\nname = 'tree'\nversion = '1.0.0'\n[profile.dev]\nopt-level = 3\n[workspace]",
    );
    sandbox.write("project/build.rs", "fn main() {}");
    sandbox.write("project/src/lib.rs", "");
    sandbox.ok("gen --family inline-tree-rs --size 13 -o project/src/lib.rs");
    let build = "cargo build --offline --target-dir target";
    assert_replays_change_nothing(&sandbox, build, "tree 1.0.0");
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn a_report_keeps_the_compile_and_the_link_of_one_command() {
    let sandbox = Sandbox::new();
    sandbox.write("m.c", MAIN);
    sandbox.write("f.c", "int f(void) { return 1; }");
    sandbox.ok("blame --out out -- clang-22 -O2 -g -flto -fuse-ld=lld-22 m.c f.c -o app");
    let stored = sandbox.json("out/blame.json");
    assert_eq!(stored["units"].as_array().unwrap().len(), 3);
    sandbox.ok("report out");
    assert_eq!(sandbox.json("out/blame.json"), stored);
}
