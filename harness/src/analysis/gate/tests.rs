use super::*;
use crate::store::{Metric, Point, Status};

/// A series on `hub` whose heap is `heap(size)`.
fn series(subject: &str, heap: impl Fn(u64) -> u64) -> Vec<Point> {
    let point = |size: u32| Point {
        workload: "hub".to_owned(),
        size: Some(size),
        seed: Some(1),
        input_hash: format!("hash{size}"),
        subject: subject.to_owned(),
        peak_heap_bytes: Some(heap(size.into())),
        peak_rss_bytes: Some(1_000_000),
        pass_seconds: Some(vec![0.5]),
        ..Point::default()
    };
    [100, 200, 400, 800, 1600].map(point).to_vec()
}

fn linear() -> Vec<Point> {
    series("builtin:off", |n| 1000 * n)
}

fn check_with(old: &[Point], new: &[Point], tolerances: &Tolerances) -> (bool, String) {
    let verdict = against_baseline(
        &records(old, tolerances),
        &records(new, tolerances),
        tolerances,
    );
    (verdict.fails(), verdict.text())
}

/// Checks the linear series against itself after `change`.
fn check_after(change: impl FnOnce(&mut Vec<Point>)) -> (bool, String) {
    let mut new = linear();
    change(&mut new);
    check_with(&linear(), &new, &Tolerances::default())
}

#[track_caller]
fn assert_says((fails, text): (bool, String), should_fail: bool, line: &str) {
    assert!(
        text.lines().any(|found| found == line),
        "no `{line}` in:\n{text}"
    );
    assert_eq!(fails, should_fail, "{text}");
}

const ALL_WELL: &str = "check passed: 5 points compared with the baseline";

#[test]
fn a_figure_may_rise_up_to_its_tolerance() {
    assert_says(
        check_after(|new| new[0].peak_heap_bytes = Some(102_000)),
        false,
        ALL_WELL,
    );
    assert_says(
        check_after(|new| new[0].peak_heap_bytes = Some(102_100)),
        true,
        "regression: hub, builtin:off, size 100: peak_heap_bytes 100000 -> 102100 (+2.1%, tolerance 2%)",
    );
}

#[test]
fn an_improvement_is_reported_and_passes() {
    assert_says(
        check_after(|new| *new = series("builtin:off", |n| 500 * n)),
        false,
        "improvement: hub, builtin:off, size 100: peak_heap_bytes 100000 -> 50000 (-50.0%, tolerance 2%)",
    );
}

#[test]
fn a_worse_class_fails_even_when_every_figure_fell() {
    assert_says(
        check_after(|new| *new = series("builtin:off", |n| n * n / 2)),
        true,
        "regression: hub, builtin:off: growth of peak_heap_bytes linear -> quadratic",
    );
}

#[test]
fn a_new_limit_fails_and_so_do_the_points_behind_it() {
    let outcome = check_after(|new| {
        new.truncate(3);
        new[2].status = Status::MemoryLimit;
    });
    assert_says(
        outcome.clone(),
        true,
        "regression: hub, builtin:off, size 400: status ok -> memory-limit",
    );
    assert_says(
        outcome,
        true,
        "missing: hub, builtin:off, sizes 800 1600: point measured -> not measured",
    );
}

#[test]
fn one_limit_in_place_of_the_other_is_no_change() {
    let [mut old, mut new] = [linear(), linear()];
    (old[4].status, new[4].status) = (Status::MemoryLimit, Status::Timeout);
    let line = "check passed: 4 points compared with the baseline";
    assert_says(check_with(&old, &new, &Tolerances::default()), false, line);
}

#[test]
fn a_figure_that_is_no_longer_measured_fails() {
    assert_says(
        check_after(|new| new[0].peak_heap_bytes = None),
        true,
        "missing: hub, builtin:off, size 100: peak_heap_bytes 100000 -> not measured",
    );
}

#[test]
fn another_seed_is_a_changed_workload() {
    let (fails, text) = check_after(|new| {
        for point in new {
            (point.seed, point.input_hash) = (Some(2), "other".to_owned());
        }
    });
    assert!(
        fails && text.starts_with("changed workload: hub, builtin:off, sizes 100 200"),
        "{text}"
    );
    assert!(!text.contains("missing"), "{text}");
}

#[test]
fn time_is_judged_only_on_request() {
    let mut slow = linear();
    slow[0].pass_seconds = Some(vec![2.0, 1.0]);
    assert_says(
        check_with(&linear(), &slow, &Tolerances::default()),
        false,
        ALL_WELL,
    );
    assert_says(
        check_with(
            &linear(),
            &slow,
            &Tolerances::default().with(&[(Metric::PassSeconds, 50.0)]),
        ),
        true,
        "regression: hub, builtin:off, size 100: pass_seconds 0.5 -> 1.0 (2.0×, tolerance 50%)",
    );
}

#[test]
fn rss_is_judged_where_there_is_no_heap() {
    let mut old = linear();
    old[0].peak_heap_bytes = None;
    let mut new = old.clone();
    new.iter_mut()
        .for_each(|point| point.peak_rss_bytes = Some(1_500_000));
    let outcome = check_with(&old, &new, &Tolerances::default());
    assert_says(
        outcome,
        true,
        "check failed: 5 points compared with the baseline; regression: 1",
    );
}

#[test]
fn subjects_are_compared_in_the_direction_asked() {
    let tolerances = Tolerances::default();
    let all = records(
        &[series("lean", |n| 1000 * n), series("fat", |n| 2000 * n)].concat(),
        &tolerances,
    );
    assert!(against_subject("lean", &all, &tolerances).fails());
    assert!(!against_subject("fat", &all, &tolerances).fails());
}

#[test]
fn a_tool_that_prints_nothing_is_no_improvement() {
    let tolerances = Tolerances::default();
    let mut working = series("working", |n| 1000 * n);
    for point in &mut working {
        point.counters.debug_values_out = Some(7);
    }
    let all = records(&[working, series("idle", |_| 0)].concat(), &tolerances);
    assert!(against_subject("working", &all, &tolerances).fails());
}

#[test]
fn names_stay_text_in_markdown() {
    let tolerances = Tolerances::default();
    let all = records(
        &[series("<b>", |n| n), series("a|*b*", |n| 9 * n)].concat(),
        &tolerances,
    );
    let markdown = against_subject("<b>", &all, &tolerances).markdown();
    assert!(markdown.contains("| peak"), "{markdown}");
    assert!(
        !markdown.contains("<b>") && !markdown.contains("a|*b*"),
        "{markdown}"
    );
}
