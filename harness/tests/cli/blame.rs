//! `blame`, on a stand-in for clang whose costs are known.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod build;
mod harmless;
mod judged;
mod mirror;
mod patch;
mod project;
mod real;
mod secrets;
mod settings;
mod stored;

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, fixture, number};

const MIB: u64 = 1 << 20;

/// A folder with `./clang`, and a source for each of its faults.
fn with_fake_clang() -> Sandbox {
    let sandbox = Sandbox::new();
    let mut cc = Command::new("cc");
    cc.arg("-fno-builtin").arg(fixture("fake-clang.c"));
    assert!(
        cc.arg("-o")
            .arg(sandbox.path("clang"))
            .status()
            .unwrap()
            .success()
    );
    for fault in ["fine", "memory", "either", "crash", "hang", "error"] {
        sandbox.write(&format!("{fault}.c"), fault);
    }
    sandbox
}

/// What `blame ARGS` prints, and its one unit.
#[track_caller]
fn blame(sandbox: &Sandbox, args: &str) -> (String, Value) {
    let printed = sandbox.ok(&format!("blame --out out {args}")).stdout;
    let json = sandbox.json("out/blame.json");
    assert_eq!(json["format"], 1);
    (printed, json["units"][0].clone())
}

/// The names in the sandbox, but for the results.
fn files(sandbox: &Sandbox) -> BTreeSet<String> {
    let entries = std::fs::read_dir(sandbox.path("")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name != "out").collect()
}

/// Whether the bug report's script succeeds, when it is started in another folder.
fn script_succeeds(sandbox: &Sandbox) -> bool {
    let mut script = Command::new(sandbox.path("out/bug-report/reproduce.sh"));
    script.current_dir("/").output().unwrap().status.success()
}

#[test]
fn the_pass_and_the_function_with_the_excess_are_guilty() {
    let sandbox = with_fake_clang();
    let (printed, unit) = blame(&sandbox, "-- ./clang -g -c memory.c");
    assert_contains(&printed, "Memory: GuiltyPass takes 20.0 MiB more with -g");
    assert_contains(&printed, "ns::heavy(int)");
    assert_eq!(unit["memory_culprit"]["pass"], "GuiltyPass");
    assert_eq!(unit["memory_culprit"]["function"], "ns::heavy(int)");
    let peaks = ["with", "without"].map(|side| number(&unit[side], "peak_heap_bytes") / MIB);
    assert_eq!(peaks, [50, 30]);
    assert_contains(&sandbox.read("out/index.html"), "Shaded: GuiltyPass");

    // There is no opt of this release.
    assert_contains(&printed, "opt-99 is not installed");
    assert_eq!(sandbox.read("out/bug-report/source.i"), "memory");
    assert!(script_succeeds(&sandbox));
}

#[test]
fn a_pass_that_is_as_costly_without_debug_info_is_not_blamed() {
    let sandbox = with_fake_clang();
    blame(&sandbox, "-- ./clang -g -c memory.c");
    let (printed, unit) = blame(&sandbox, "-- ./clang -g -c either.c");
    assert_contains(&printed, "Memory: -g adds nothing of note");
    assert!(unit["memory_culprit"].is_null());
    assert!(!sandbox.path("out/bug-report/report.md").exists());
}

#[test]
fn a_limit_or_a_crash_is_an_answer() {
    let sandbox = with_fake_clang();
    for (args, status, event) in [
        (
            "--memory-limit 40MiB -- ./clang -c memory.c",
            "memory-limit",
            "ran out of memory",
        ),
        (
            "--timeout 2s --no-bug-report -- ./clang -c hang.c",
            "timeout",
            "ran out of time",
        ),
        ("-- ./clang -c crash.c", "crashed", "crashed"),
    ] {
        let (printed, unit) = blame(&sandbox, args);
        let first = format!("With -g the compile {event} in GuiltyPass, on ns::heavy(int).\n");
        assert!(printed.starts_with(&first), "{printed}");
        assert_eq!(
            [&unit["with"]["status"], &unit["without"]["status"]],
            [status, "ok"]
        );
    }
    assert!(!script_succeeds(&sandbox));
    let (printed, _) = blame(&sandbox, "--memory-limit 40MiB -- ./clang -c either.c");
    assert_contains(&printed, "debug info is not to blame");
}

#[test]
fn the_users_files_are_left_alone() {
    let sandbox = with_fake_clang();
    sandbox.write("my file.c", "memory");
    sandbox.write("kept.o", "mine");
    sandbox.write(
        "flags",
        "-ggdb3 -MD -MF kept.d\r\n-c 'my file.c' -o kept.o\r\n",
    );
    let before = files(&sandbox);
    let (_, unit) = blame(&sandbox, "-- ccache ./clang @flags");
    assert_eq!(unit["input"], "my file.c");
    assert_eq!(unit["memory_culprit"]["pass"], "GuiltyPass");
    assert_eq!(files(&sandbox), before);
    assert_eq!(sandbox.read("kept.o"), "mine");
}

#[test]
fn a_command_that_cannot_be_measured_is_refused_with_its_cause() {
    let sandbox = with_fake_clang();
    for (args, cause) in [
        (
            "-- ./clang -c error.c",
            "error.c:1:1: error: expected a type",
        ),
        ("-- ./clang -c missing.c", "there is no file"),
        ("-- ./clang -E fine.c", "compiles nothing"),
        ("-- ./clang fine.o -o fine", "there is no file"),
        ("-- ./clang @missing", "cannot read"),
        (
            "-- no-such-compiler -c fine.c",
            "cannot run `no-such-compiler`",
        ),
        (
            "--compile-commands fine.c",
            "is not a list of compile commands",
        ),
    ] {
        sandbox.refuses(&format!("blame {args}"), cause);
    }
    assert!(!sandbox.path("dbgstress-out").exists());
}
