//! Findings claim no more than was measured, and leave out nothing that would change them.

use super::*;
use crate::model::SubjectRecord;

fn contest(name: &str, subjects: &[&str], laws: &[Law]) -> Vec<Point> {
    let all = subjects.iter().zip(laws);
    all.flat_map(|(subject, &law)| series(name, subject, GEOMETRIC, law))
        .collect()
}

#[test]
fn only_is_said_when_every_other_cleanup_was_seen_to_fail() {
    let builtin = ["builtin:amortized", "builtin:at-end", "builtin:first"];
    let plugin = ["llvm:amortized@opt", "llvm:at-end@opt", "llvm:first@opt"];
    for subjects in [builtin, plugin] {
        let [safe, at_end, first] = subjects.map(|name| name.trim_start_matches("builtin:"));
        let mut points = contest("a", &subjects, &[LINEAR, QUADRATIC, LINEAR]);
        points.extend(contest("b", &subjects, &[LINEAR, QUADRATIC]));
        let report = Report::of(points.clone());
        report.prints(&format!("On all 2 workloads, {safe} kept peak heap"));
        report.prints(&format!("For {first}, some workloads were not measured"));

        points.extend(series("b", subjects[2], GEOMETRIC, QUADRATIC));
        points.extend(contest("c", &subjects, &[QUADRATIC; 3]));
        let report = Report::of(points);
        report.prints(&format!("On all 3 workloads, only {safe} kept"));
        report.prints(&format!("does not: {at_end} on a and b; {first} on b."));
    }
}

#[test]
fn a_blow_up_in_time_names_those_whose_heap_blows_up_too() {
    let points = contest("hub", &["opt:10", "opt:11"], &[|n| 2 * n * n, QUADRATIC]);
    let points = changed(points, |point| {
        if point.subject.label == "opt:11" {
            point
                .measurement
                .count(PeakHeapBytes, point.size.unwrap().into());
        }
    });
    Report::of(points)
        .prints("Pass time is quadratic under opt:10 and opt:11. It reaches 8.0s under opt:10");
}

#[test]
fn a_peer_that_is_inconclusive_is_not_passed_over() {
    let mut points = contest("hub", &["opt:a"], &[QUADRATIC]);
    points.extend(series("hub", "opt:b", &GEOMETRIC[..2], QUADRATIC));
    Report::of(points).prints("quadratic under opt:a; inconclusive under opt:b.");
}

#[test]
fn the_first_bad_release_starts_the_last_run_of_bad_ones() {
    let report = |releases: [u32; 4], laws: [Law; 4]| {
        let names = releases.map(|release| format!("opt:opt-{release}"));
        let record = |(name, release): (&String, u32)| SubjectRecord {
            subject: name.clone(),
            version: format!("LLVM {release}.1.0"),
            build: String::new(),
        };
        let subjects = names.iter().zip(releases).map(record).collect();
        let runs = vec![Run {
            subjects,
            finished: true,
            ..Run::default()
        }];
        let points = contest("hub", &names.each_ref().map(String::as_str), &laws);
        Report::with(&Results { points, runs }, None)
    };
    let laws = [QUADRATIC, LINEAR, QUADRATIC, QUADRATIC];
    report([9, 19, 20, 22], laws)
        .prints("quadratic from LLVM 20.1.0 on, and was not in LLVM 19.1.0.");
    report([22, 20, 19, 9], laws).never_prints("from LLVM");
    report([9, 19, 20, 22], [LINEAR, QUADRATIC, QUADRATIC, LINEAR]).never_prints("from LLVM");
}

#[test]
fn the_largest_effect_on_a_real_compiler_comes_first() {
    let mut points = contest(
        "ours",
        &["builtin:off", "builtin:in-loop"],
        &[|n| n * n * n, LINEAR],
    );
    points.extend(contest(
        "mild",
        &["opt:a", "opt:b"],
        &[QUADRATIC, |n| 400 * n],
    ));
    points.extend(compiles(
        "severe.c",
        "clang:clang",
        [QUADRATIC, LINEAR, LINEAR],
    ));
    let report = Report::of(points);
    let findings = report
        .terminal
        .lines()
        .filter_map(|line| line.strip_prefix("- "));
    let order: Vec<_> = findings.filter_map(|line| line.split(',').next()).collect();
    assert_eq!(order, ["severe.c", "mild", "ours"]);
}

#[test]
fn pruning_a_shape_is_no_cure() {
    let subjects = ["builtin:off", "builtin:at-end", "builtin:at-end+prune"];
    let points = changed(
        contest("hub", &subjects, &[QUADRATIC, QUADRATIC, LINEAR]),
        |point| {
            if point.subject.label.ends_with("+prune") {
                point.measurement.count(DebugValuesOut, 0);
            }
        },
    );
    let report = Report::of(points);
    report.never_prints("linear under at-end+prune");
    report.prints("0.0021× the peak heap that it does without +prune");
    report.prints("But it drops every debug value.");
    report.prints("That is no cure.");
}

#[test]
fn the_plugin_is_compared_only_within_one_program() {
    let subjects = ["llvm:off@opt-22", "llvm:at-end@opt-19", "llvm:first@opt-22"];
    let report = Report::of(contest("hub", &subjects, &[QUADRATIC, LINEAR, LINEAR]));
    report.prints("real compiler: Peak heap is quadratic under llvm:off@opt-22, but linear under llvm:first@opt-22.");
}

#[test]
fn at_most_is_said_of_the_peak() {
    let ours = file("a.ll", "builtin:off", "f", 900);
    Report::of(vec![ours]).prints("100 debug values become at most 900.");
    let stock = Report::of(vec![file("a.ll", "opt:opt", "f", 900)]);
    stock.prints("100 debug values go in, and at most 100 are left at the end.");
}

#[test]
fn a_front_ends_output_gets_advice() {
    let mut point = file("a.ll", "builtin:off", "f", 0);
    for (metric, count) in [
        (DebugValuesIn, 0),
        (DebugValuesOut, 0),
        (DebugDeclaresIn, 1001),
    ] {
        point.measurement.count(metric, count);
    }
    let report = Report::of(vec![point]);
    report.prints("The input has 1,001 debug declares and no debug values");
    report.prints("dbgstress blame");
    report.never_prints("at most 0");
}

#[test]
fn what_clangs_optimizer_leaves_is_not_called_its_output() {
    let points = |given| {
        changed(
            series("hub", "llvm:at-end@clang-22", GEOMETRIC, QUADRATIC),
            |point| {
                let size = u64::from(point.size.unwrap());
                point.measurement.count(DebugValuesIn, given);
                point.measurement.count(DebugValuesOut, size * size);
            },
        )
    };
    Report::of(points(1)).prints("debug values become");
    Report::of(points(0)).never_prints("debug values become");
}
