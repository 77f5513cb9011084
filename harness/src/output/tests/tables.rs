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
    points.extend(blamed());
    WrittenReport::of(points).prints("Worst: a.c under clang:clang");
    WrittenReport::of(series("hub", "opt:a", GEOMETRIC, LINEAR)).never_prints("Worst");
}

#[test]
fn pruning_a_shape_is_no_cure() {
    let points = hub(&[("builtin:off", QUADRATIC), ("builtin:off+prune", LINEAR)]);
    let report = WrittenReport::of(points);
    report.never_prints("that under");
    report.prints("That is no cure.");
}

#[test]
fn a_subject_that_stopped_early_does_not_shrink_the_contrast() {
    let mut points = series("hub", "opt:slow", &GEOMETRIC[..3], LINEAR);
    points.extend(hub(&[("opt:old", LINEAR), ("opt:new", QUADRATIC)]));
    WrittenReport::of(points).prints("485× that under opt:old");
}

#[test]
fn ratios_are_against_the_subject_without_cleanup() {
    let mut points = hub(&[("builtin:in-loop", LINEAR), ("builtin:off", QUADRATIC)]);
    points.pop();
    let report = WrittenReport::of(points);
    report.prints("2,000 129.0 KiB 0.0043× 0.0040× 0.0040× builtin:off ratios at 1,000");
}

#[test]
fn a_file_gets_figures_and_its_costliest_functions() {
    let report = WrittenReport::of(sweep());
    report.prints("builtin:in-loop 8.7 KiB 300 300.0µs 100 → 300 → 100");
    report.prints("builtin:off 900 7 100 → 900 next_token");
}

#[test]
fn salvage_shows_its_cost_and_what_it_buys() {
    let mut points = hub(&[
        ("builtin:off", QUADRATIC),
        ("builtin:off+no-salvage", LINEAR),
    ]);
    points[1].measurement.record(DebuggerAgreement, 1.0);
    points[5].measurement.record(DebuggerAgreement, 0.25);
    let report = WrittenReport::of(points);
    report.prints("2,000 61.0 MiB 100.0% at 500");
    report.prints("2,000 129.0 KiB 25.0% at 500");
}

#[test]
fn resident_size_stands_in_for_a_missing_heap_and_says_so() {
    let mut points = changed(hub(&[("opt:static", QUADRATIC)]), |point| {
        let heap = PeakHeapBytes.of(point);
        point.measurement.record(PeakRssBytes, heap);
    });
    let unprobed = &mut points[1].measurement;
    unprobed.retain(|metric| metric != PeakHeapBytes);
    unprobed.add_note("the probe cannot attach.");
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
    let mut lines = summary.lines().skip(2).step_by(2);
    for warning in [
        "did not finish",
        "Shard 2/3 and 1 more are missing",
        "crashed at size 2,000 under builtin:off",
    ] {
        assert!(lines.next().unwrap().contains(warning), "{summary}");
    }
    report.holds("index.html", "<pre>Segmentation fault</pre>");
}

#[test]
fn the_forecast_is_marked_as_an_extrapolation() {
    let report = WrittenReport::budgeted(sweep(), Some((16 << 30, 10.0)));
    report.prints("hub builtin:off quadratic 2,000 ≈ 10,000");
    report.prints("braid builtin:off+sink exponential 20 ≈ 27");
    report.prints("An extrapolation of the fitted curves");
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
        WrittenReport::of(changed(hub(&[("opt:a", LINEAR)]), |point| {
            let share = f64::from(point.size.unwrap()) / 2000.0;
            point.measurement.retain(|metric| metric != PassSeconds);
            (point.measurement).record(PassSeconds, seconds * share * share);
            point.timed_in_parallel = is_parallel;
        }))
    };
    timed(4.0, false).prints("4.0s quadratic");
    timed(0.04, false).prints("too quick to time");
    let disturbed = timed(4.0, true);
    disturbed.prints("Times under opt:a were taken while other points ran");
    assert!(disturbed.short.contains("4.0s\n"), "{}", disturbed.short);
}
