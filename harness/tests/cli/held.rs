//! The gate's judgement of what each pass holds.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::sandbox::{Sandbox, assert_contains};

const CHECK: &str = "check --input a.c --no-time";

fn with_tool() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.build_tool("held.c", "");
    sandbox.write("a.c", "");
    sandbox
}

fn subject(label: &str, passes: &str) -> String {
    format!("--command '{label}=./tool {{input}} {passes}'")
}

/// The verdict's rows, without their series. A baseline and a subject must give one answer.
fn rows(sandbox: &Sandbox, old: &str, new: &str, flags: &str) -> Vec<String> {
    sandbox.ok(&format!("{CHECK} --update {}", subject("new", old)));
    let against = format!("{} --against old", subject("old", old));
    let [first, second] = ["", &against].map(|reference| {
        let args = format!("{CHECK} {} {reference} {flags}", subject("new", new));
        let output = sandbox.command(&args).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert_eq!(
            output.status.code(),
            Some(said.contains("regression").into())
        );
        let rows = said.lines().filter(|line| line.contains(": a.c, new:"));
        Vec::from_iter(rows.map(|row| row.replace(": a.c, new:", "").replace(", tolerance 2%", "")))
    });
    assert_eq!(first, second);
    first
}

/// The same under the peak of a later pass.
#[track_caller]
fn assert_hidden(sandbox: &Sandbox, old: &str, new: &str, expected: &[&str]) {
    let [old, new] = [old, new].map(|passes| format!("{passes} Late=204800"));
    assert_eq!(rows(sandbox, &old, &new, ""), expected);
}

#[test]
fn a_pass_is_judged_though_the_peak_hides_it() {
    let sandbox = with_tool();
    let worse = "regression heap in A 8.0 MiB -> 96.0 MiB (12×)";
    assert_hidden(&sandbox, "A=8192", "A=98304", &[worse]);
    let better = "improvement heap in A 96.0 MiB -> 8.0 MiB (-91.7%)";
    assert_hidden(&sandbox, "A=98304", "A=8192", &[better]);
}

#[test]
fn a_change_must_pass_both_the_floor_and_the_tolerance() {
    let sandbox = with_tool();
    assert_hidden(&sandbox, "A=100 B=102400", "A=1123 B=104448", &[]);
    let both = "regression heap in B 100.0 MiB -> 102.0 MiB (+2.0%); also heap in A 11×";
    assert_hidden(&sandbox, "A=100 B=102400", "A=1124 B=104449", &[both]);
    let lenient = "--tolerance pass_peak_heap_bytes=50";
    assert!(rows(&sandbox, "A=8000 B=99000", "A=12000 B=99000", lenient).is_empty());
}

#[test]
fn a_pass_may_come_or_go_unless_it_brings_much() {
    let sandbox = with_tool();
    assert_hidden(&sandbox, "A=900", "", &[]);
    assert_hidden(&sandbox, "", "A=900", &[]);
    let added = "regression heap in A 0 B -> 5.0 MiB (+5.0 MiB)";
    assert_hidden(&sandbox, "", "A=5120", &[added]);
    let gone = "improvement heap in A 5.0 MiB -> 0 B (−5.0 MiB)";
    assert_hidden(&sandbox, "A=5120", "", &[gone]);
}

#[test]
fn a_pass_is_followed_through_a_change_of_name() {
    let sandbox = with_tool();
    let old = "SROA=5120 B=92160";
    assert_hidden(&sandbox, old, "SROAPass=5120 C=92160", &[]);
    assert_hidden(&sandbox, "A=92160", "Half=92160 OtherHalf=92160", &[]);
    let second = "regression heap in D (in place of SROA) 5.0 MiB -> 80.0 MiB (16×)";
    assert_hidden(&sandbox, old, "C=92160 D=81920", &[second]);
    let swapped = [
        "improvement heap in C (in place of B) 90.0 MiB -> 5.0 MiB (-94.4%)",
        "regression heap in SROAPass (in place of SROA) 5.0 MiB -> 90.0 MiB (18×)",
    ];
    assert_hidden(&sandbox, old, "SROAPass=92160 C=5120", &swapped);
}

#[test]
fn a_small_pass_is_named_if_it_raises_the_peak_which_is_given_once() {
    let said = rows(&with_tool(), "A=200 B=150", "A=600 B=190", "");
    let row = "regression heap in A 200.0 KiB -> 600.0 KiB (3.0×); also peak_heap_bytes 3.0×";
    assert_eq!(said, [row]);
}

#[test]
fn a_slowdown_names_its_pass() {
    let (old, new) = (subject("old", "A=1 B=1"), subject("new", "A=1,150 B=1"));
    let args = format!("check --input a.c --counter none {old} {new} --against old");
    assert_contains(
        &with_tool().exits(1, &args).stdout,
        "cpu_seconds (above all in A) ",
    );
}

#[test]
fn an_old_baseline_is_excused_its_processor_and_no_more() {
    let sandbox = with_tool();
    sandbox.ok(&format!("{CHECK} --update {}", subject("t", "A=900")));
    let mut baseline = sandbox.json("results/baseline.json");
    let point = baseline["series"][0]["points"][0].as_object_mut().unwrap();
    point.remove("portable_heap").unwrap();
    sandbox.write("results/baseline.json", baseline.to_string());
    let said = |status, passes| {
        (sandbox.exits(status, &format!("{CHECK} {}", subject("t", passes)))).stdout
    };
    let excused = said(0, "A=853");
    assert_contains(&excused, "holds on any processor; --update records it");
    assert!(!excused.contains("improvement"), "{excused}");
    assert_contains(&said(0, "A=800"), "improvement");
    assert_contains(&said(1, "A=930"), "regression");
    sandbox.ok("check --update --no-time");
    assert!(!said(0, "A=900").contains("processor"));
}
