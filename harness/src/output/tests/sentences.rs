//! Findings and tables say what the data says.

use super::*;

#[test]
fn a_contrast_names_who_blows_up_and_by_how_much() {
    let report = Report::of(sweep());
    report.prints("hub, real compiler: Peak heap is quadratic under opt:opt-10 and opt:opt-22, but linear under opt:opt-19.");
    report.prints("exponential under off+sink, but linear under in-loop+sink");
    report.prints("61.0 MiB under at-end against 129.0 KiB under in-loop at size 2,000 (485×)");
    report.prints("reconstruction of the reverted LLVM patch 72ce759");
}

#[test]
fn a_subject_that_stopped_early_does_not_shrink_the_contrast() {
    let points = [
        series("hub", "opt:slow", &GEOMETRIC[..3], LINEAR),
        series("hub", "opt:old", GEOMETRIC, LINEAR),
        series("hub", "opt:new", GEOMETRIC, QUADRATIC),
    ];
    Report::of(points.concat()).prints("under opt:old at size 2,000 (485×)");
}

#[test]
fn ratios_are_against_the_subject_without_cleanup() {
    let points = [
        series("hub", "builtin:in-loop", GEOMETRIC, LINEAR),
        series("hub", "builtin:off", &GEOMETRIC[..3], QUADRATIC),
    ];
    let report = Report::of(points.concat());
    report.prints("2,000 129.0 KiB 0.0043× 0.0040× 0.0040× ratios at 1,000");
}

#[test]
fn a_file_gets_figures_and_its_costliest_functions() {
    let report = Report::of(sweep());
    report.prints("builtin:in-loop 8.7 KiB 300 300.0µs 100 → 300 → 100");
    report.prints("Work runs from 300 under in-loop to 900 under off.");
    report.prints("builtin:off 900 7 100 → 900 next_token");
}

#[test]
fn growth_that_no_cleanup_removes_is_explained() {
    let subjects = ["builtin:off", "builtin:amortized"];
    let mut points = subjects
        .map(|s| series("kept", s, GEOMETRIC, QUADRATIC))
        .concat();
    assert!(!Report::of(points.clone()).terminal.contains("No cleanup"));
    for point in &mut points {
        let peak = DebugValuesPeak.of(point).unwrap();
        point.measurement.record(DebugValuesOut, peak);
    }
    Report::of(points).prints("No cleanup can help: 2,000 debug values become 4,000,000");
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
    let report = Report::of(points.concat());
    report.prints("builtin:off salvage 2,000 129.0 KiB 61.0 MiB 485× 25.0% 100.0% 500");
    report.prints("at 100.0% of executed steps, against 25.0%");
}

#[test]
fn dead_blocks_are_counted_per_unit_of_size() {
    let mut points = series("dead-cycles", "opt:opt-22", GEOMETRIC, LINEAR);
    for point in &mut points {
        let size = u64::from(point.size.unwrap());
        point.measurement.count(DeadBlocks, 5 * size);
        point.measurement.count(DeadDebugValues, size);
    }
    Report::of(points).prints("10,000 (5n), holding 2,000 debug values, under opt:opt-22");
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
    let report = Report::of(points);
    report.prints("opt:static quadratic (RSS)");
    report.prints("Peak RSS is quadratic");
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
    let report = Report::with(&Results { points, runs }, None);
    let summary = report.read("summary.md");
    let first: Vec<_> = summary.lines().skip(2).take(3).collect();
    assert!(first[0].contains("did not finish"), "{first:?}");
    assert!(
        first[1].contains("Shard 2/3 and 1 more are missing"),
        "{first:?}"
    );
    assert!(
        first[2].contains("crashed at size 2,000 under off"),
        "{first:?}"
    );
    report.holds("index.html", "<pre>Segmentation fault</pre>");
}

#[test]
fn the_forecast_is_marked_as_an_extrapolation() {
    let (points, runs) = (sweep(), Vec::new());
    let (bytes, overhead) = (16 << 30, 10.0);
    let report = Report::with(&Results { points, runs }, Some(Budget { bytes, overhead }));
    report.prints("hub builtin:off quadratic 2,000 ≈ 10,000 extrapolation");
    report.prints("braid builtin:off+sink exponential 20 ≈ 27 extrapolation");
    report.holds("growth.json", r#""size":10363,"extrapolated":true"#);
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
    let report = Report::of(points.concat());
    report.prints("opt:opt (gvn) quadratic");
    report.prints("hub, seed 2");
}

#[test]
fn a_budget_without_sizes_gets_a_reason() {
    let (points, runs) = (vec![file("a.ll", "builtin:off", "f", 1)], Vec::new());
    let (bytes, overhead) = (1 << 30, 1.0);
    let report = Report::with(&Results { points, runs }, Some(Budget { bytes, overhead }));
    report.prints("a forecast needs several sizes");
}

#[test]
fn every_output_says_where_llc_stopped() {
    let points = series("fan-in", "llc:llc-22", GEOMETRIC, LINEAR);
    let report = Report::of(points.clone());
    report.prints("llc:llc-22 stopped after branch-folder");
    for name in ["summary.md", "index.html", "fan-in.heap.svg"] {
        report.holds(name, "stopped after");
    }
    let whole = changed(points, |point| point.subject.passes = vec!["all".into()]);
    Report::of(whole).prints("llc:llc-22 ran the whole back end.");
}

#[test]
fn times_taken_in_parallel_are_marked() {
    let point = file("a.ll", "opt:opt", "f", 300);
    Report::of(vec![point.clone()]).never_prints("†");
    let report = Report::of(changed(vec![point], |point| point.timed_in_parallel = true));
    report.prints("Pass time is 300.0µs†.");
    report.prints("8.7 KiB 300.0µs†");
    report.prints("† marks times taken while other points ran");
}
