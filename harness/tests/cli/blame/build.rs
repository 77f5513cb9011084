//! `blame` on a build, and its budget.

use super::with_fake_clang;
use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn a_build_runs_once_and_keeps_its_secrets() {
    let sandbox = with_fake_clang();
    sandbox.script(
        "build.sh",
        "echo ran >> runs; export TOKEN=hunter2; ./clang --version
         cp fine.c conftest.c; ./clang -c conftest.c -o conftest.o
         env -i $PWD/clang -g -c fine.c -o fine.o
         echo 'int made;' >made.c; echo -g -c made.c -o made.o > flags; cc @flags; rm flags
         cp memory.c gone.c; ./clang -g -c gone.c -o gone.o; rm gone.c",
    );
    let printed = sandbox.ok("blame --out out -- ./build.sh").stdout;
    assert_contains(&printed, "Over 3 units");
    let next = printed
        .lines()
        .last()
        .unwrap()
        .strip_prefix("Next: dbgstress ")
        .unwrap();
    assert_contains(&sandbox.ok(next).stdout, "GuiltyPass takes 20.0 MiB");
    assert_contains(
        &sandbox.ok("blame --out out --resume").stderr,
        "resuming after 3",
    );
    assert_eq!(sandbox.read("runs"), "ran\n");
    assert_eq!(sandbox.shell("grep -rl hunter2 out || true"), "");
}

#[test]
fn the_unit_that_died_goes_first() {
    let sandbox = with_fake_clang();
    let build = "'./clang -g -c memory.c -o a.o; ./clang -g -c crash.c -o b.o'";
    let printed = sandbox
        .ok(&format!("blame --top 1 -- sh -c {build}"))
        .stdout;
    assert_contains(&printed, "In the build, crash.c was ended by");
    assert_contains(&printed, "-g stops 1 unit: crash.c");
    sandbox.refuses("blame -- sh -c true", "the build compiled nothing");
}

#[test]
fn a_comment_passes_the_baseline_and_a_doubled_excess_fails_it() {
    let sandbox: Sandbox = with_fake_clang();
    let blame = |status, flags: &str| {
        sandbox
            .exits(
                status,
                &format!("blame --no-bug-report {flags} -- ./clang -g -c memory.c"),
            )
            .stdout
    };
    blame(0, "--out old --max-excess 30MiB");
    assert_contains(
        &blame(1, "--max-excess 10MiB"),
        "above all in GuiltyPass, on ns::heavy(int)",
    );
    sandbox.write("memory.c", "memory\n// A comment.\n");
    blame(0, "--baseline old/blame.json");

    let mut old = sandbox.json("old/blame.json");
    old["units"][0]["with"]["peak_heap_bytes"] = (40 << 20).into();
    sandbox.write("half.json", old.to_string());
    blame(1, "--baseline half.json --out new");
    assert_contains(
        &sandbox.read("new/budget.md"),
        "has grown from 10.0 MiB to 20.0 MiB",
    );
}

#[test]
fn a_pipe_hides_no_failure_and_remedies_outlast_a_resumption() {
    let sandbox = with_fake_clang();
    let build = "'(./clang -g -c memory.c; ./clang -g -c error.c) | cat'";
    let first = sandbox.exits(
        2,
        &format!("blame --out out --remedies --max-excess 1GiB -- sh -c {build}"),
    );
    assert_contains(
        &first.stdout,
        "error.c: error.c:1:1: error: expected a type",
    );
    let again = sandbox.ok("blame --out out --resume --remedies");
    assert!(first.stderr.contains("trying") && !again.stderr.contains("trying"));
    assert_contains(&again.stdout, "== memory.c ==");
    assert_contains(&sandbox.read("out/summary.md"), "Remedies for memory.c");
}

#[test]
fn shards_of_a_build_merge_into_the_whole() {
    let sandbox = with_fake_clang();
    let build = "'for c in fine memory either; do ./clang -g -c $c.c; done'";
    for shard in [1, 2] {
        let part = sandbox.ok(&format!(
            "blame --shard {shard}/2 --out {shard} -- sh -c {build}"
        ));
        assert_contains(&part.stdout, &format!("Shard {}/2 is missing", 3 - shard));
    }
    let whole = sandbox.ok("report 1 2").stdout;
    assert!(
        whole.contains("Over 3 units") && !whole.contains("missing"),
        "{whole}"
    );
}

#[test]
fn a_crate_goes_by_its_package_and_keeps_what_its_build_script_set() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "Cargo.toml",
        "[package]\nname = 'made-up'\nversion = '1.2.3'\nedition = '2021'\n[workspace]",
    );
    sandbox.write(
        "build.rs",
        r#"fn main() { println!("cargo:rustc-env=GREETING=hello"); }"#,
    );
    sandbox.write(
        "src/lib.rs",
        r#"pub fn all() -> &'static str { concat!(env!("GREETING"), env!("CARGO_PKG_NAME")) }"#,
    );
    sandbox.ok("blame --out out -- cargo build --offline --target-dir target");
    let ranking = sandbox.json("out/blame.json");
    let units = ranking["units"].as_array().unwrap();
    let mut names = Vec::from_iter(units.iter().map(|unit| unit["name"].as_str().unwrap()));
    names.sort_unstable();
    assert_eq!(names, ["made-up 1.2.3", "made-up 1.2.3 (build script)"]);
    assert!(
        units.iter().all(|unit| unit["error"].is_null()),
        "{ranking}"
    );
}

#[test]
fn a_folder_that_the_build_deletes_loses_no_unit() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "build.sh",
        r#"mkdir -p work/include; echo 'int f(void);' >work/include/f.h; echo hunter2 >work/config.log
           printf '#include <f.h>\nint g(void) { return f(); }' >work/g.c
           make -s -C work g.o CFLAGS="-g -I$PWD/work/include"; rm -r work"#,
    );
    assert_contains(
        &sandbox.ok("blame --out out -- ./build.sh").stdout,
        "Over 1 unit",
    );
    assert_eq!(
        sandbox.json("out/blame.json")["units"][0]["name"],
        "work/g.c"
    );
    assert_eq!(sandbox.shell("grep -rl hunter2 out || true"), "");
}
