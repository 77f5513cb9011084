//! Made-up sweeps for the gate's tests.

mod classes;
mod figures;
mod points;
mod time;
mod update;

use std::path::Path;

use super::*;
use crate::model::{Counter, Metric, Origin, Phase, Point, SubjectId, Tolerances, WorkloadId};
use crate::store::Baseline;

pub(crate) const HEAP: Metric = Metric::PeakHeapBytes;
const RSS: Metric = Metric::PeakRssBytes;
const INSTRUCTIONS: Metric = Metric::ExecutedInstructions;

/// A real tool's series on `hub`, in which everything is measured and linear.
pub(crate) fn tool(label: &str) -> Vec<Point> {
    let mut points = series(label, "opt:opt");
    set(&mut points, Metric::PassPeakHeapBytes, |n| 8e3 * n);
    set(&mut points, INSTRUCTIONS, |n| 1e5 * n);
    for point in &mut points {
        point.measurement.counter = Some(Counter::Valgrind);
    }
    hold(&mut points, "SROAPass", |n| 1000 * n);
    points
}

/// The same for the built-in passes.
pub(crate) fn built_in(label: &str) -> Vec<Point> {
    let mut points = series(label, "builtin:off");
    set(&mut points, Metric::Work, |n| 10.0 * n);
    set(&mut points, Metric::CfgSteps, |n| 10.0 * n);
    points
}

fn series(label: &str, name: &str) -> Vec<Point> {
    let workload = WorkloadId {
        name: "hub".to_owned(),
        origin: Origin::Shape("hub".to_owned()),
        seed: Some(1),
        params: Default::default(),
    };
    let subject = SubjectId {
        label: label.to_owned(),
        name: name.parse().unwrap(),
        args: Vec::new(),
        passes: vec!["jump-threading".to_owned()],
        debug_info: true,
    };
    let point = |size| Point {
        input_hash: format!("hash{size}"),
        ..Point::new(&workload, &subject, Some(size))
    };
    let mut points = [100, 200, 400, 800, 1600].map(point).to_vec();
    set(&mut points, HEAP, |n| 1e4 * n);
    set(&mut points, RSS, |_| 60e6);
    set(&mut points, Metric::DebugValuesOut, |n| n);
    points
}

/// Sets `metric` to a function of the size.
pub(crate) fn set(points: &mut [Point], metric: Metric, value: impl Fn(f64) -> f64) {
    for point in points {
        let value = value(point.size.unwrap().into());
        point.measurement.record(metric, value);
    }
}

fn unset(points: &mut [Point], metric: Metric) {
    for point in points {
        point.measurement.retain(|other| other != metric);
        if metric == INSTRUCTIONS {
            point.measurement.counter = None;
        }
    }
}

/// Makes `pass` the only one, holding a function of the size.
pub(crate) fn hold(points: &mut [Point], pass: &str, bytes: impl Fn(u64) -> u64) {
    for point in points {
        point.measurement.phases = vec![Phase {
            pass: pass.to_owned(),
            held_bytes: point.size.map(|size| bytes(size.into())),
            ..Phase::default()
        }];
    }
}

/// A baseline that the first release wrote.
pub(crate) fn released(name: &str) -> Baseline {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures/44b76ef");
    Baseline::load(&folder.join(name)).unwrap()
}

pub(crate) fn check(old: &[Point], new: &[Point]) -> GateVerdict {
    check_with(old, new, &[])
}

/// Checks `new` against what a baseline's file keeps of `old`.
fn check_with(old: &[Point], new: &[Point], overrides: &[(Metric, f64)]) -> GateVerdict {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("baseline.json");
    let baseline = Baseline {
        limits: Default::default(),
        tolerances: Tolerances::default().with(overrides),
        points: old.to_vec(),
    };
    baseline.save(&path).unwrap();
    let baseline = Baseline::load(&path).unwrap();
    against_baseline(&baseline.points, new, &baseline.tolerances)
}

pub(crate) fn against(reference: &[Point], subject: &[Point]) -> GateVerdict {
    let (label, points) = (&reference[0].subject.label, [reference, subject].concat());
    against_subject(label, &points, &Tolerances::default())
}

/// The metrics whose figures differ in this way, each once.
fn moved(verdict: &GateVerdict, kind: Kind) -> Vec<Metric> {
    let found = verdict.differences.iter().filter(|one| one.kind == kind);
    found.filter_map(|one| one.change.metric()).collect()
}

fn gaps(verdict: &GateVerdict) -> Vec<Gap> {
    verdict.unjudged.iter().map(|found| found.gap).collect()
}

/// Asserts a pass without any difference, which left just `unjudged` out.
#[track_caller]
fn assert_quiet(verdict: &GateVerdict, unjudged: &[Gap]) {
    assert_eq!(verdict.differences, []);
    assert_eq!(gaps(verdict), unjudged);
    assert_eq!(verdict.outcome(), GateOutcome::Passed);
}
