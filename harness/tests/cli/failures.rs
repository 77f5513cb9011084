//! The ways in which a real tool can fail, played by a script.

use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, wait_until};

fn flags(fake: &str) -> String {
    format!("--shape hub --sizes 5 --subject fake=opt:./fake-opt --subject-arg fake=--fake={fake}")
}

fn point(fake: &str) -> Value {
    Sandbox::new().run(&flags(fake)).remove(0)
}

/// Whether the script that hangs, or the child that it put in another session, is still there.
fn survivors(sandbox: &Sandbox) -> bool {
    sandbox
        .read("pids")
        .split_whitespace()
        .any(|pid| Path::new("/proc").join(pid).exists())
}

#[test]
fn a_tool_that_works_is_timed_and_counted() {
    let sandbox = Sandbox::new();
    let point = &sandbox.run(&flags("nothing"))[0];
    assert_eq!(point["status"], "ok");
    assert_eq!(point["pass_seconds"], serde_json::json!([0.25, 0.25, 0.25]));
    assert_eq!(sandbox.read("timed-runs").lines().count(), 3);
    assert!(point["debug_values_in"] == 5 && point["debug_values_out"] == 5);
    assert!(point["work"].is_null() && point["debug_values_peak"].is_null());
    assert_eq!(
        sandbox.json("out/run.json")["runs"][0]["subjects"][0]["version"],
        "LLVM 99.1.0"
    );
}

#[test]
fn each_failure_has_its_status_and_the_end_of_stderr() {
    for (fake, status, said) in [
        ("crash", "crashed", "20000\nAssertion failed"),
        ("fatal", "crashed", "cannot select"),
        ("refused-memory", "memory-limit", "out of memory"),
        ("reject", "rejected", "expected a type"),
        ("broken", "rejected", "Broken module"),
        ("drop", "rejected", "ignoring invalid debug info"),
    ] {
        let point = point(fake);
        assert_eq!(point["status"], status, "{fake}");
        assert!(point["pass_seconds"].is_null(), "{fake}");
        let tail = point["stderr_tail"].as_str().unwrap();
        assert_contains(tail, said);
        assert!(tail.len() <= 8192);
    }
}

#[test]
fn a_kill_from_outside_is_explained() {
    let point = point("killed");
    assert_eq!(point["status"], "crashed");
    assert_contains(
        point["note"].as_str().unwrap(),
        "did not come from dbgstress",
    );
}

#[test]
fn a_pipeline_that_the_tool_does_not_know_is_bad_usage() {
    Sandbox::new().refuses(
        &format!("run {} --passes nonsense", flags("nothing")),
        "unknown pass name 'nonsense'",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_timeout_kills_the_tool_and_its_children() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run(&format!("{} --timeout 2s", flags("hang")))[0]["status"],
        "timeout"
    );
    assert!(!survivors(&sandbox));
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_outlives_the_harness() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.command(&format!("run --out out --timeout 10m {}", flags("hang")));
        let mut harness = command.stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| sandbox.path("pids").exists());
        assert!(survivors(&sandbox));
        kill_process(Pid::from_child(&harness), signal).unwrap();
        assert!(!harness.wait().unwrap().success());
        if signal == Signal::KILL {
            wait_until(|| !survivors(&sandbox));
        }
        assert!(!survivors(&sandbox));
        assert!(
            sandbox.points("out").is_empty(),
            "an interrupted point is no result"
        );
    }
}
