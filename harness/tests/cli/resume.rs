//! Interrupted runs, shards, and keeping earlier results.

use std::process::Stdio;

use crate::sandbox::{Sandbox, assert_contains, wait_until};

const SWEEP: &str = "--shape hub,ladder --sizes 10,20,40 --samples 1";

/// The points without the figures that differ from run to run, in one order.
fn deterministic(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for mut point in sandbox.points(folder) {
        for field in [
            "pass_seconds",
            "cpu_seconds",
            "peak_rss_bytes",
            "resident_bytes",
        ] {
            point.as_object_mut().unwrap().remove(field).unwrap();
        }
        lines.push(point.to_string());
    }
    lines.sort();
    lines
}

#[test]
fn killed_and_sharded_runs_equal_a_plain_one() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("run {SWEEP} --out plain"));
    let plain = deterministic(&sandbox, "plain");
    assert_eq!(plain.len(), 30);

    let mut command = sandbox.command(&format!("run {SWEEP} --out killed"));
    let mut harness = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let journal = "killed/results.jsonl";
    wait_until(|| sandbox.path(journal).exists() && sandbox.read(journal).lines().count() > 3);
    harness.kill().unwrap();
    harness.wait().unwrap();
    let lines = sandbox.read(journal);
    let torn = &lines[..lines.len() - 100];
    sandbox.write(journal, torn);
    sandbox.ok(&format!("run {SWEEP} --out killed --resume"));
    assert_eq!(deterministic(&sandbox, "killed"), plain);
    let kept = torn.rsplit_once('\n').unwrap().0;
    assert!(
        sandbox.read(journal).starts_with(kept),
        "finished points were measured again"
    );

    for shard in 1..=3 {
        sandbox.ok(&format!("run {SWEEP} --shard {shard}/3 --out s{shard}"));
    }
    assert_eq!(
        ["s1", "s2", "s3"].map(|shard| sandbox.points(shard).len()),
        [12, 9, 9]
    );
    assert_contains(
        &sandbox.ok("report s3 s1 --out merged").stdout,
        "Warning: Shard 2/3 is missing",
    );
    let whole = sandbox.ok("report s3 s1 s2 s1 --out merged");
    assert!(!whole.stdout.contains("missing"));
    assert_eq!(deterministic(&sandbox, "merged"), plain);
}

#[test]
fn other_settings_builds_and_inputs_are_never_mixed_in() {
    let sandbox = Sandbox::new();
    let script = sandbox.read("fake-opt");
    std::fs::copy(sandbox.path("fake-opt"), sandbox.path("my-opt")).unwrap();
    sandbox.ok("gen hub --size 5 -o m.ll");
    let run = "run --input m.ll --subject opt:./my-opt";
    sandbox.ok(&format!("{run} --out out"));
    let before = sandbox.read("out/results.jsonl");

    let resume = format!("{run} --out out --resume");
    sandbox.refuses(
        &format!("{resume} --timeout 9s"),
        "--timeout was 30s and is now 9s",
    );
    sandbox.refuses(
        &format!("{resume} --passes sroa"),
        "other workloads, sizes, subjects or passes",
    );
    sandbox.ok("gen hub --size 6 -o m.ll");
    sandbox.refuses(&resume, "m.ll has changed");
    sandbox.write("my-opt", script + "# patched\n");
    sandbox.refuses(&resume, "opt:./my-opt was build");
    assert_eq!(sandbox.read("out/results.jsonl"), before);

    sandbox.ok(&format!("{run} --out patched"));
    sandbox.refuses("report out patched", "another build");
}

#[test]
fn earlier_results_are_never_overwritten() {
    let sandbox = Sandbox::new();
    let run = |size| format!("run --shape hub --subject builtin:off --sizes {size}");
    assert_contains(
        &sandbox.ok(&run(3)).stdout,
        "dbgstress-out/run-1/index.html",
    );
    assert_contains(
        &sandbox.ok(&run(4)).stdout,
        "dbgstress-out/run-2/index.html",
    );
    assert_contains(
        &sandbox.ok(&(run(4) + " --resume")).stdout,
        "dbgstress-out/run-2/index.html",
    );
    sandbox.refuses(
        &(run(4) + " --out dbgstress-out/run-1"),
        "already holds results",
    );
    sandbox.refuses(
        "report dbgstress-out/run-2 --out dbgstress-out/run-1",
        "already holds other results",
    );
    assert_eq!(sandbox.points("dbgstress-out/run-1")[0]["size"], 3);
}

#[test]
fn one_label_never_mixes_two_cleanups_or_commands() {
    for (first, second) in [
        ("--subject a=builtin:off", "--subject a=builtin:at-end"),
        ("--command 'a=cat {input}'", "--command 'a=cat -n {input}'"),
    ] {
        let sandbox = Sandbox::new();
        let run = "run --shape hub --sizes 3 --samples 1";
        sandbox.ok(&format!("{run} {first} --out first"));
        sandbox.refuses(&format!("{run} {second} --out first --resume"), "a was `");
        sandbox.ok(&format!("{run} {second} --out second"));
        sandbox.refuses("report first second", "is run in another way");
    }
}

#[test]
#[ignore = "needs valgrind"]
fn one_run_never_mixes_two_counters() {
    let sandbox = Sandbox::new();
    let run = "run --shape hub --sizes 3 --samples 1 --command 'a=cat {input}' \
               --count-instructions --counter valgrind --out out --resume";
    sandbox.ok(run);
    let points = sandbox.read("out/results.jsonl");
    sandbox.write("out/results.jsonl", points.replace("valgrind", "hardware"));
    sandbox.refuses(run, "--counter was hardware and is now valgrind");
}
