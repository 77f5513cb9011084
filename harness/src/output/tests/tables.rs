//! Tables, warnings and the worst finding say what the data says.

use super::*;

#[test]
fn the_worst_finding_is_the_largest_effect_on_a_real_compiler() {
    let ours = series("ours", "builtin:off", GEOMETRIC, |n| n * n * n);
    let mild = [("opt:a", QUADRATIC), ("opt:b", |n| 400 * n)];
    let mild = mild.map(|(subject, law)| series("mild", subject, GEOMETRIC, law));
    let mut points = [ours, mild.concat()].concat();
    WrittenReport::of(points.clone()).prints(
        "Worst: mild under opt:a (real compiler) at size 2,000, with peak heap at 61.0 MiB, 5.0× that under opt:b.",
    );
    points.extend(compiles("a.c", "clang:clang", [QUADRATIC, LINEAR, LINEAR]));
    WrittenReport::of(points).prints("Worst: a.c under clang:clang");
    WrittenReport::of(series("hub", "opt:a", GEOMETRIC, LINEAR)).never_prints("Worst");
}

#[test]
fn pruning_a_shape_is_no_cure() {
    let subjects = [
        ("builtin:at-end", QUADRATIC),
        ("builtin:at-end+prune", LINEAR),
    ];
    let points = subjects.map(|(subject, law)| series("hub", subject, GEOMETRIC, law));
    let report = WrittenReport::of(points.concat());
    report.never_prints("that under");
    report.prints("That is no cure.");
}

#[test]
fn a_front_ends_output_gets_advice() {
    let mut point = file("a.ll", "builtin:off", "f", 0);
    point.measurement.count(DebugValuesIn, 0);
    point.measurement.count(DebugValuesOut, 0);
    point.measurement.count(DebugDeclaresIn, 1001);
    WrittenReport::of(vec![point]).prints("The input has debug declares and no debug values");
}

#[test]
fn a_subject_that_stopped_early_does_not_shrink_the_contrast() {
    let points = [
        series("hub", "opt:slow", &GEOMETRIC[..3], LINEAR),
        series("hub", "opt:old", GEOMETRIC, LINEAR),
        series("hub", "opt:new", GEOMETRIC, QUADRATIC),
    ];
    WrittenReport::of(points.concat()).prints("485× that under opt:old");
}

#[test]
fn ratios_are_against_the_subject_without_cleanup() {
    let points = [
        series("hub", "builtin:in-loop", GEOMETRIC, LINEAR),
        series("hub", "builtin:off", &GEOMETRIC[..3], QUADRATIC),
    ];
    let report = WrittenReport::of(points.concat());
    report.prints("2,000 129.0 KiB 0.0043× 0.0040× 0.0040× ratios at 1,000");
}

#[test]
fn a_file_gets_figures_and_its_costliest_functions() {
    let report = WrittenReport::of(sweep());
    report.prints("builtin:in-loop 8.7 KiB 300 300.0µs 100 → 300 → 100");
    report.prints("builtin:off 900 7 100 → 900 next_token");
}

#[test]
fn salvage_shows_its_cost_and_what_it_buys() {
    let agreeing = |subject, law, share| {
        let mut points = series("fan-in", subject, GEOMETRIC, law);
        points
            .iter_mut()
            .take(2)
            .for_each(|p| p.measurement.record(DebuggerAgreement, share));
        points
    };
    let points = [
        agreeing("builtin:off", QUADRATIC, 1.0),
        agreeing("builtin:off+no-salvage", LINEAR, 0.25),
    ];
    let report = WrittenReport::of(points.concat());
    report.prints("builtin:off salvage 2,000 129.0 KiB 61.0 MiB 485× 25.0% 100.0% 500");
}

#[test]
fn resident_size_stands_in_for_a_missing_heap_and_says_so() {
    let mut points = series("hub", "opt:static", GEOMETRIC, QUADRATIC);
    for point in &mut points {
        point
            .measurement
            .record(PeakRssBytes, PeakHeapBytes.of(point).unwrap());
    }
    points[1]
        .measurement
        .retain(|metric| metric != PeakHeapBytes);
    points[1].measurement.add_note("the probe cannot attach.");
    let report = WrittenReport::of(points);
    report.prints("opt:static quadratic (RSS)");
    report.prints("(RSS) stands in for a heap that could not be counted, under opt:static.");
    report.prints("Under opt:static: the probe cannot attach.");
    report.holds("hub.heap.svg", "hub: peak RSS");
    report.holds("summary.md", "Under opt:static: the probe cannot attach.");
}

#[test]
fn missing_points_are_the_first_thing_said() {
    let mut points = sweep();
    points[3].measurement.status = Status::Crashed;
    points[3].measurement.stderr_tail = Some("Segmentation fault".into());
    let runs = vec![Run {
        shard: Some((1, 3)),
        ..Run::default()
    }];
    let report = WrittenReport::with(&Results { points, runs }, None);
    let summary = report.read("summary.md");
    let first: Vec<_> = summary.lines().skip(2).step_by(2).take(3).collect();
    assert!(first[0].contains("did not finish"), "{first:?}");
    assert!(
        first[1].contains("Shard 2/3 and 1 more are missing"),
        "{first:?}"
    );
    assert!(
        first[2].contains("crashed at size 2,000 under builtin:off"),
        "{first:?}"
    );
    report.holds("index.html", "<pre>Segmentation fault</pre>");
}

#[test]
fn the_forecast_is_marked_as_an_extrapolation() {
    let report = WrittenReport::budgeted(sweep(), Some((16 << 30, 10.0)));
    report.prints("hub builtin:off quadratic 2,000 ≈ 10,000 extrapolation");
    report.prints("braid builtin:off+sink exponential 20 ≈ 27 extrapolation");
    report.holds(
        "growth.json",
        r#""extrapolated":true,"overhead":10.0,"size":10363"#,
    );
    report.holds("index.html", "budget of 16.0 GiB at 10× overhead");
}

#[test]
fn seeds_and_pipelines_of_one_shape_stay_apart() {
    let mut points =
        [LINEAR, QUADRATIC, LINEAR].map(|law| series("hub", "opt:opt", GEOMETRIC, law));
    points[1]
        .iter_mut()
        .for_each(|p| p.subject.passes = vec!["gvn".into()]);
    points[2].iter_mut().for_each(|p| p.workload.seed = Some(2));
    let report = WrittenReport::of(points.concat());
    report.prints("opt:opt (gvn) quadratic");
    report.prints("hub, seed 2");
}

#[test]
fn a_budget_without_sizes_gets_a_reason() {
    let points = vec![file("a.ll", "builtin:off", "f", 1)];
    let report = WrittenReport::budgeted(points, Some((1 << 30, 1.0)));
    report.prints("a forecast needs several sizes");
}

#[test]
fn every_output_says_where_llc_stopped() {
    let points = series("fan-in", "llc:llc-22", GEOMETRIC, LINEAR);
    let report = WrittenReport::of(points.clone());
    report.prints("llc:llc-22 stopped after branch-folder");
    for name in ["summary.md", "index.html", "fan-in.heap.svg"] {
        report.holds(name, "stopped after");
    }
    let whole = changed(points, |point| point.subject.passes = vec!["all".into()]);
    WrittenReport::of(whole).prints("llc:llc-22 ran the whole back end.");
}

#[test]
fn one_short_or_disturbed_sample_gets_no_class() {
    let timed = |seconds: f64, is_parallel| {
        WrittenReport::of(changed(
            series("hub", "opt:a", GEOMETRIC, LINEAR),
            |point| {
                let share = f64::from(point.size.unwrap()) / 2000.0;
                point.measurement.retain(|metric| metric != PassSeconds);
                point
                    .measurement
                    .record(PassSeconds, seconds * share * share);
                point.timed_in_parallel = is_parallel;
            },
        ))
    };
    timed(4.0, false).prints("4.0s quadratic");
    timed(0.04, false).prints("too quick to time");
    let disturbed = timed(4.0, true);
    disturbed.prints("The times were taken while other points ran");
    assert!(disturbed.short.contains("4.0s\n"), "{}", disturbed.short);
}
