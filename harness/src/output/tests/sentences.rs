//! Findings and tables say what the data says.

use super::*;
use crate::store::Run;

#[test]
fn a_contrast_names_who_blows_up_and_by_how_much() {
    let report = Report::of(sweep());
    report.prints("hub, real LLVM: Peak heap is quadratic under opt:opt-10 and opt:opt-22, but linear under opt:opt-19.");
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
    report.prints(
        "builtin:in-loop linear linear linear 2,000 129.0 KiB 1/235 1/250 1/250 ratios at 1,000",
    );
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
        point.counters.debug_values_out = point.counters.debug_values_peak;
    }
    Report::of(points).prints("No cleanup can help: 2,000 debug values become 4,000,000");
}

#[test]
fn the_verdict_names_the_cleanup_that_never_blows_up_needlessly() {
    let shape = |name, laws: [Law; 3]| {
        let subjects = ["builtin:in-loop", "builtin:at-end", "builtin:amortized"];
        let all = subjects.into_iter().zip(laws);
        all.flat_map(move |(subject, law)| series(name, subject, GEOMETRIC, law))
    };
    let points = shape("a", [LINEAR, QUADRATIC, LINEAR])
        .chain(shape("b", [QUADRATIC, QUADRATIC, LINEAR]))
        .chain(shape("c", [QUADRATIC; 3]));
    let report = Report::of(points.collect());
    report.prints("Only amortized");
    report.prints("in-loop on 1 and at-end on 2");
}

#[test]
fn salvage_shows_its_cost_and_what_it_buys() {
    let agreeing = |subject, law, share| {
        let mut points = series("fan-in", subject, GEOMETRIC, law);
        points
            .iter_mut()
            .take(2)
            .for_each(|p| p.debugger_agreement = Some(share));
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
        point.counters.dead_blocks = point.size.map(|n| 5 * u64::from(n));
        point.counters.dead_debug_values = point.size.map(u64::from);
    }
    Report::of(points).prints("10,000 (5n), holding 2,000 debug values, under opt:opt-22");
}

#[test]
fn resident_size_stands_in_for_a_missing_heap_and_says_so() {
    let mut points = series("hub", "opt:static", GEOMETRIC, QUADRATIC);
    for point in &mut points {
        point.peak_rss_bytes = point.peak_heap_bytes.take();
        point.note = Some("the probe cannot attach.".into());
    }
    let report = Report::of(points);
    report.prints("opt:static quadratic (RSS)");
    report.holds("summary.md", "Under opt:static: the probe cannot attach.");
}

#[test]
fn missing_points_are_the_first_thing_said() {
    let mut points = sweep();
    points[3].status = Status::Crashed;
    points[3].stderr_tail = Some("Segmentation fault".into());
    let runs = vec![Run {
        shard: Some((1, 3)),
        ..Run::default()
    }];
    let report = Report::with(&Results { points, runs }, None);
    let summary = report.read("summary.md");
    let first: Vec<_> = summary.lines().skip(2).take(3).collect();
    assert!(first[0].contains("did not finish"), "{first:?}");
    assert!(first[1].contains("only 1 of 3 shards"), "{first:?}");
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
        .for_each(|p| p.passes = vec!["gvn".into()]);
    points[2].iter_mut().for_each(|p| p.seed = Some(2));
    let report = Report::of(points.concat());
    report.prints("opt:opt (gvn) quadratic");
    report.prints("hub, seed 2");
}
