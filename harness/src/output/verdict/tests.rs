use super::page;
use crate::analysis::gate::tests::{HEAP, against, built_in, check, hold, released, set, tool};
use crate::analysis::gate::{GateVerdict, against_baseline};
use crate::model::{Counter, Metric, Status};

fn text(verdict: &GateVerdict) -> String {
    page(verdict).terminal()
}

#[track_caller]
fn assert_says(verdict: &GateVerdict, line: &str) {
    let text = text(verdict);
    assert!(text.lines().any(|found| found == line), "{text}");
}

#[test]
fn a_clean_pass_is_one_line() {
    let said = text(&check(&tool("opt"), &tool("opt")));
    assert_eq!(said, "check passed: 5 points compared with the baseline\n");
}

#[test]
fn a_row_has_the_worst_size_and_a_status_comes_first() {
    let mut new = tool("opt");
    set(
        &mut new,
        HEAP,
        |n| if n == 400.0 { 3e4 * n } else { 2e4 * n },
    );
    set(&mut new[3..], Metric::ExecutedInstructions, |n| 1.05e5 * n);
    let line = "regression: hub, opt, size 400: peak_heap_bytes 3.8 MiB -> 11.4 MiB \
                (3.0×, tolerance 2%); also executed_instructions +5.0%";
    assert_says(&check(&tool("opt"), &new), line);
    new[3].measurement.status = Status::Crashed;
    let said = text(&check(&tool("opt"), &new));
    assert!(said.contains("800: status ok -> crashed; also peak_heap_bytes 3.0×"));
}

#[test]
fn a_tiny_rise_and_one_from_zero_are_legible() {
    let [mut old, mut new] = [built_in("ours"), built_in("ours")];
    set(&mut old, Metric::DebugValuesOut, |_| 0.0);
    assert!(text(&check(&old, &new)).contains("0 -> 1,600 (+1,600, "));
    set(&mut old, Metric::DebugValuesOut, |_| 50_000.0);
    set(&mut new, Metric::DebugValuesOut, |_| 50_001.0);
    assert!(text(&check(&old, &new)).contains("50,000 -> 50,001 (+1, "));
}

#[test]
fn a_class_and_a_pass_are_named() {
    let mut new = tool("opt");
    set(&mut new, HEAP, |n| 100.0 * n * n);
    hold(&mut new, "SROAPass", |n| 10 * n * n);
    let line = "regression: hub, opt, size 1600: heap in SROAPass 1.5 MiB -> 24.4 MiB (16×, \
                tolerance 2%, linear -> quadratic); also peak_heap_bytes 16× (linear -> quadratic)";
    assert_says(&check(&tool("opt"), &new), line);
}

#[test]
fn an_old_baseline_says_that_time_was_not_judged() {
    let old = released("llvm-baseline.json");
    let verdict = against_baseline(&old.points, &old.points, &old.tolerances);
    let line = "time was not judged at 36 points of llc:llc-22, opt:opt-19 and opt:opt-22: \
                the baseline has no count of it; --update records it";
    assert_says(&verdict, line);
    assert!(
        page(&verdict)
            .markdown()
            .contains("\n- time was not judged at 36 points")
    );
}

#[test]
fn both_counters_are_named() {
    let mut new = tool("opt");
    new[0].measurement.counter = Some(Counter::Hardware);
    let line = "time was not judged at 1 point of opt: \
                the baseline used the valgrind counter, and this run the hardware counter";
    assert_says(&check(&tool("opt"), &new), line);
}

#[test]
fn a_broken_reference_is_no_pass() {
    let mut broken = tool("false");
    broken.truncate(1);
    broken[0].measurement.status = Status::Rejected;
    assert_eq!(
        text(&against(&broken, &tool("opt"))),
        "each figure was not judged at 1 point of opt: a compile ended as `rejected`\n\
         each figure was not judged at 4 points of opt: false did not finish\n\
         check compared nothing: 0 points compared with false\n"
    );
}

#[test]
fn names_stay_text() {
    let mut new = tool("a|*b*\u{1b}");
    set(&mut new, HEAP, |n| 1e6 * n);
    new[0].measurement.retain(|metric| metric != HEAP);
    let verdict = against(&tool("<b>"), &new);
    let page = page(&verdict).markdown();
    assert!(
        page.contains("| peak") && page.contains("- the heap"),
        "{page}"
    );
    assert!(!page.contains("<b>") && !page.contains("a|*b*"), "{page}");
    assert!(!text(&verdict).contains('\u{1b}'));
}
