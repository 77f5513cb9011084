//! What is said of a subject that was measured with debug info and without.

use super::*;
use crate::analysis::growth::Growth;
use crate::analysis::{DebugCost, Series};
use crate::model::{Place, Quantity};

const CLANG: &str = "clang:clang";

fn heap_culprits(report: &WrittenReport) -> Vec<Value> {
    report.of_heap("culprits", &["subject", "pass", "class"])
}

#[test]
fn the_cost_is_one_row_with_a_ratio_a_growth_and_a_pass() {
    let report = WrittenReport::of(blamed());
    let (text, row) = (&report.short, "248.6 MiB 50× quadratic 2.0s 50× quadratic");
    let shown = Vec::from_iter(text.lines().nth(2).unwrap().split_whitespace()).join(" ");
    assert_eq!(shown, format!("a.c clang:clang 2,000 {row} SROAPass"));
    assert_eq!(text.matches("quadratic").count(), 2, "{text}");
    report.never_prints("without -g too");
    report.prints("SROAPass 244.1 MiB 500.0 KiB quadratic 2.0s 4.0ms quadratic memory and time");
    report.holds("a-c.sections.svg", ">linear<");
    let culprit = json!([CLANG, "SROAPass", "quadratic"]);
    assert_eq!(heap_culprits(&report), [culprit]);
}

#[test]
fn what_blows_up_anyway_is_not_blamed_on_debug_info() {
    let report = WrittenReport::of(compiles("a.c", CLANG, [|n| 8 * n, LINEAR, QUADRATIC]));
    report.prints("It blows up without -g too, under clang:clang.");
    let culprit = |subject| json!([subject, "GVNPass", "quadratic"]);
    assert_eq!(
        heap_culprits(&report),
        [CLANG, "clang:clang/g0"].map(culprit)
    );
}

#[test]
fn the_culprit_has_the_largest_excess_and_not_the_largest_figure() {
    let report = WrittenReport::of(compiles("a.c", CLANG, [QUADRATIC, LINEAR, |n| 2 * n * n]));
    assert_eq!(heap_culprits(&report)[0][1], "SROAPass");
}

#[test]
fn a_crash_only_with_debug_info_says_so() {
    let place = Place {
        pass: "SROAPass".into(),
        function: Some("_Z1fv".into()),
    };
    let mut crashed = Measurement::ended(Status::Crashed);
    crashed.running = Some(place);
    let mut points = blamed();
    points[3].measurement = crashed.clone();
    let report = WrittenReport::of(points.clone());
    report.prints(
        "crashed at size 2,000 under clang:clang, in SROAPass, on f(). It happens only with -g",
    );
    points[7].measurement = crashed;
    WrittenReport::of(points).never_prints("only with -g");
}

#[test]
fn twins_share_their_stand_in() {
    let mut points = blamed();
    points[5]
        .measurement
        .retain(|metric| metric != PeakHeapBytes);
    let all = Series::all(&points);
    assert!(all.iter().all(Series::uses_rss));
    assert_eq!(all[0].time_metric(), CpuSeconds);
    let cost = DebugCost::new(&all[0], &all[1]).unwrap();
    assert_eq!(cost.memory.unwrap().metric, PeakRssBytes);
}

#[test]
fn a_pass_is_fitted_where_it_was_stored() {
    let mut points = blamed();
    points[0].measurement.phases.clear();
    let series = &Series::all(&points)[0];
    let growth = |pass| series.pass_fit(pass, Quantity::Bytes).map(|fit| fit.growth);
    assert_eq!(growth("SROAPass"), Some(Growth::Quadratic));
    assert_eq!(growth("InlinerPass"), None);
}

#[test]
fn a_limit_far_above_the_curve_refutes_it() {
    let mut points = series("hub", "builtin:off", GEOMETRIC, LINEAR);
    points.push(point("hub", "builtin:off", 4000, 1 << 30));
    points[4].measurement.status = Status::MemoryLimit;
    WrittenReport::of(points).prints("the memory limit came far earlier");
}
