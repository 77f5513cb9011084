//! What is said of a subject that was measured with debug info and without.

use serde_json::json;

use super::*;
use crate::analysis::growth::Growth;
use crate::analysis::{DebugCost, Series};
use crate::model::{Place, Unit};

const CLANG: &str = "clang:clang";

fn blamed() -> Vec<Point> {
    compiles("a.c", CLANG, [QUADRATIC, LINEAR, LINEAR])
}

fn heap_culprits(report: &WrittenReport) -> Vec<serde_json::Value> {
    let growth = report.json();
    let all = growth["culprits"].as_array().unwrap().iter();
    let all = all.filter(|culprit| culprit["metric"] == "peak_heap_bytes");
    all.map(|c| json!([c["subject"], c["pass"], c["class"]]))
        .collect()
}

#[test]
fn a_run_prints_one_row_that_gives_each_growth_once() {
    let text = WrittenReport::of(blamed()).short;
    let row = Vec::from_iter(text.lines().nth(2).unwrap().split_whitespace()).join(" ");
    assert_eq!(
        row,
        "a.c clang:clang 2,000 248.6 MiB 50× quadratic 2.0s 50× quadratic SROAPass"
    );
    assert_eq!(text.matches("quadratic").count(), 2, "{text}");
}

#[test]
fn the_cost_has_a_ratio_a_difference_a_growth_and_a_pass() {
    let report = WrittenReport::of(blamed());
    report.prints("debug sections 19.5 KiB linear");
    report.never_prints("without -g too");
    report.prints("peak heap 5.0 MiB 248.6 MiB 50× +243.7 MiB quadratic SROAPass (+243.7 MiB)");
    report.prints("SROAPass 244.1 MiB 500.0 KiB quadratic 2.0s 4.0ms quadratic");
    assert_eq!(
        heap_culprits(&report),
        [json!([CLANG, "SROAPass", "quadratic"])]
    );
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
    assert!(
        all.iter()
            .all(|series| series.memory_metric() == PeakRssBytes)
    );
    assert_eq!(all[0].time_metric(), CpuSeconds);
    let cost = DebugCost::new(&all[0], &all[1]).unwrap();
    assert_eq!(cost.memory.unwrap().metric, PeakRssBytes);
}

#[test]
fn a_pass_is_fitted_where_it_was_stored() {
    let mut points = blamed();
    points[0].measurement.phases.clear();
    let series = &Series::all(&points)[0];
    let growth = |pass| series.pass_fit(pass, Unit::Bytes).map(|fit| fit.growth);
    assert_eq!(growth("SROAPass"), Some(Growth::Quadratic));
    assert_eq!(growth("InlinerPass"), None);
}

#[test]
fn each_fit_has_its_interval() {
    let growth = WrittenReport::of(sweep()).json();
    let interval = |workload: &str| {
        let mut fits = growth["fits"].as_array().unwrap().iter();
        fits.find(|fit| fit["workload"] == workload).unwrap()["exponent_interval"].clone()
    };
    let [low, high] = [0, 1].map(|end| interval("hub")[end].as_f64().unwrap());
    assert!(
        1.5 < low && low <= 2.0 && (2.0..2.5).contains(&high),
        "{low} {high}"
    );
    assert!(interval("braid")[1].is_null());
}

#[test]
fn a_limit_far_above_the_curve_refutes_it() {
    let mut points = series("hub", "builtin:off", GEOMETRIC, LINEAR);
    points.push(point("hub", "builtin:off", 4000, 1 << 30));
    points[4].measurement.status = Status::MemoryLimit;
    WrittenReport::of(points).prints("the memory limit came far earlier");
}
