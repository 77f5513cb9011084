//! The gate.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const CHECK: &str = "check --baseline base.json";
const HUB: &str = "--shape hub --sizes 50,100,200,400";

fn with_baseline(selection: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{CHECK} --update {selection}"));
    sandbox
}

#[test]
fn an_unchanged_subject_passes_and_rewrites_the_same_bytes() {
    let sandbox = with_baseline("--shape hub,fan-in --sizes 10,20");
    let written = sandbox.read("base.json");
    assert_contains(&sandbox.ok(CHECK).stdout, "check passed: 18 points");
    assert_contains(
        &sandbox
            .ok(&format!("{CHECK} --shape hub --subject builtin:off"))
            .stdout,
        "passed: 2 points",
    );
    for narrowed in ["", "--shape fan-in"] {
        sandbox.ok(&format!("{CHECK} --update {narrowed}"));
        assert_eq!(sandbox.read("base.json"), written);
    }
}

#[test]
fn a_weakened_cleanup_fails() {
    let sandbox = with_baseline(&format!("{HUB} --subject ours=builtin:amortized"));
    let said = sandbox
        .exits(
            1,
            &format!("{CHECK} --subject ours=builtin:at-end --out out"),
        )
        .stdout;
    assert_contains(
        &said,
        "regression: hub, ours: growth of peak_heap_bytes linear -> quadratic",
    );
    assert_contains(&said, "regression: hub, ours, size 400: debug_values_peak");
    assert_contains(&sandbox.read("out/check.md"), "## dbgstress check failed");
}

#[test]
fn a_baseline_ten_percent_lower_fails_with_both_figures() {
    let sandbox = with_baseline(&format!("{HUB} --subject builtin:in-loop"));
    let mut baseline = sandbox.json("base.json");
    let mut expected = Vec::new();
    for point in baseline["series"][0]["points"].as_array_mut().unwrap() {
        let (size, heap) = (number(point, "size"), number(point, "peak_heap_bytes"));
        point["peak_heap_bytes"] = Value::from(heap * 9 / 10);
        expected.push(format!(
            "regression: hub, builtin:in-loop, size {size}: peak_heap_bytes {} -> {heap}",
            heap * 9 / 10
        ));
    }
    sandbox.write("base.json", baseline.to_string());
    let said = sandbox.exits(1, CHECK).stdout;
    expected
        .iter()
        .for_each(|line| assert_contains(&said, line));
    sandbox.ok(&format!("{CHECK} --tolerance peak_heap_bytes=12"));
}

#[test]
fn a_new_limit_and_a_dropped_size_fail() {
    let sandbox = with_baseline(&format!("{HUB} --subject builtin:off"));
    assert_contains(
        &sandbox
            .exits(1, &format!("{CHECK} --memory-limit 1MiB"))
            .stdout,
        "ok -> memory-limit",
    );
    assert_contains(
        &sandbox
            .exits(1, &format!("{CHECK} --sizes 50,100,200"))
            .stdout,
        "missing: hub, builtin:off, size 400",
    );
}

#[test]
fn a_changed_or_deleted_file_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.ll", sandbox.ok("gen hub --size 5").stdout);
    sandbox.ok("gen funnel --size 5 -o in/b.ll");
    sandbox.ok(&format!(
        "{CHECK} --update --input in --subject builtin:off"
    ));
    sandbox.ok("gen hub --size 6 -o in/a.ll");
    std::fs::remove_file(sandbox.path("in/b.ll")).unwrap();
    for flags in ["", "--input in"] {
        let said = sandbox.exits(1, &format!("{CHECK} {flags}")).stdout;
        assert_contains(&said, "changed workload: a.ll");
        assert_contains(&said, "missing: b.ll");
        assert!(!said.contains("regression"), "{said}");
    }
}

#[test]
fn two_subjects_of_one_run_are_compared() {
    let sandbox = Sandbox::new();
    let flags = "check --shape cold-hub --sizes 50,100";
    sandbox.exits(
        1,
        &format!("{flags} --subject builtin:at-end --against builtin:amortized"),
    );
    let said = sandbox.ok(&format!("{flags} --subject old=builtin:at-end,builtin:amortized --against old --tolerance work=100")).stdout;
    assert_contains(
        &said,
        "improvement: cold-hub, builtin:amortized, size 100: peak_heap_bytes",
    );
}

#[test]
fn a_check_that_would_judge_nothing_is_refused() {
    let sandbox = with_baseline("--shape hub --sizes 5");
    sandbox.refuses("check", "--update creates it");
    sandbox.refuses(
        &format!("{CHECK} --shape funnel --sizes 5"),
        "nothing could be compared",
    );
    sandbox.refuses(
        &format!("{CHECK} --tolerance pass_seconds=10"),
        "holds no pass_seconds",
    );
    sandbox.refuses(
        "check --shape hub --sizes 5 --subject builtin:off --against builtin:off",
        "nothing could be compared",
    );
}
