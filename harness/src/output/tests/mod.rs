//! Reports of made-up results whose growth is known.

pub(crate) mod browser;
mod bug_reports;
mod commands;
mod debug_info;
mod outputs;
mod tables;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::analysis::MemoryBudget;
use crate::model::Metric::*;
use crate::model::{
    FunctionCost, Measurement, Origin, Phase, Point, Results, Run, Share, Status, SubjectId,
    WorkloadId,
};
use crate::output::sweep::SweepReport;

type Law = fn(u64) -> u64;

const LINEAR: Law = |n| 4 * n;
const QUADRATIC: Law = |n| n * n;
const DOUBLING: Law = |n| 1 << n;
const GEOMETRIC: &[u32] = &[250, 500, 1000, 2000];
const ARITHMETIC: &[u32] = &[4, 8, 12, 16, 20];

fn subject(name: &str) -> SubjectId {
    let mut id = match name.contains("{input}") {
        true => SubjectId::parse_command(name).unwrap(),
        false => SubjectId::parse(name).unwrap(),
    };
    match id.name.kind.as_str() {
        "clang" | "command" => {}
        "llc" => id.passes.push("branch-folder".into()),
        _ => id.passes.push("jump-threading".into()),
    }
    id
}

/// A point whose heap, time and work follow its debug values at the peak.
fn point(workload: &str, name: &str, size: u32, peak: u64) -> Point {
    let workload = WorkloadId {
        name: workload.into(),
        origin: Origin::Shape(workload.into()),
        seed: Some(1),
        params: Default::default(),
    };
    let mut point = Point::new(&workload, &subject(name), Some(size));
    let (given, figures) = (u64::from(size), &mut point.measurement);
    figures.count(PeakHeapBytes, 4096 + 16 * peak);
    for slow in [1.0, 1.02, 1.5] {
        figures.record(PassSeconds, slow * 1e-6 * peak as f64);
    }
    figures.count(DebugValuesIn, given);
    figures.count(DebugValuesOut, given);
    if point.subject.name.variant.is_some() {
        figures.count(DebugValuesPeak, peak);
        figures.timeline = Some(vec![(0, given), (90, peak), (100, given)]);
    }
    if name.starts_with("builtin:") {
        figures.count(Work, peak);
    }
    point
}

fn series(workload: &str, subject: &str, sizes: &[u32], law: Law) -> Vec<Point> {
    let at = |&size: &u32| point(workload, subject, size, law(size.into()));
    sizes.iter().map(at).collect()
}

/// The shape `hub` under each subject, with its law.
fn hub(subjects: &[(&str, Law)]) -> Vec<Point> {
    let of = |&(subject, law): &(&str, Law)| series("hub", subject, GEOMETRIC, law);
    subjects.iter().flat_map(of).collect()
}

/// A pass that costs in proportion to `units`.
fn phase(pass: &str, units: u64) -> Phase {
    Phase {
        pass: pass.into(),
        share: Share {
            rise_bytes: 64.0 * units as f64,
            seconds: 5e-7 * units as f64,
        },
        held_bytes: Some(64 * units),
        ..Phase::default()
    }
}

fn changed(mut points: Vec<Point>, change: impl Fn(&mut Point)) -> Vec<Point> {
    points.iter_mut().for_each(change);
    points
}

fn file(name: &str, subject: &str, function: &str, peak: u64) -> Point {
    let mut point = point(name, subject, 100, peak);
    (point.size, point.workload.seed) = (None, None);
    point.workload.origin = Origin::Input(name.into());
    point.measurement.costliest = Some(vec![FunctionCost {
        name: function.into(),
        debug_values_in: 100,
        debug_values_peak: peak,
        work: peak,
        cfg_steps: 7,
    }]);
    point
}

/// A compiler of source on a template. `SROAPass` follows the first law with debug info and the
/// second without, and `GVNPass` follows the third either way.
fn compiles(workload: &str, name: &str, [with, without, always]: [Law; 3]) -> Vec<Point> {
    let workload = WorkloadId {
        name: workload.into(),
        origin: Origin::Family(format!("{workload}.jinja")),
        seed: None,
        params: Default::default(),
    };
    let compile = |debug_info: bool, law: Law, size: u32| {
        let subject = SubjectId {
            debug_info,
            ..subject(name)
        };
        let mut point = Point::new(&workload, &subject, Some(size));
        let n = u64::from(size);
        let units = [
            (Phase::FRONT_END, 65_536),
            ("SROAPass", law(n)),
            ("GVNPass", always(n)),
        ];
        let figures = &mut point.measurement;
        figures.phases = units.map(|(pass, units)| phase(pass, units)).into();
        let total: u64 = units.iter().map(|unit| unit.1).sum();
        figures.count(PeakHeapBytes, 64 * total);
        figures.count(PeakRssBytes, (90 << 20) + 64 * total);
        figures.count(DebugSectionBytes, if debug_info { 10 * n } else { 0 });
        for slow in [1.0, 1.01] {
            figures.record(CpuSeconds, slow * 5e-7 * total as f64);
        }
        point
    };
    let sides = [(true, with), (false, without)].into_iter();
    sides
        .flat_map(|(side, law)| GEOMETRIC.iter().map(move |&n| compile(side, law, n)))
        .collect()
}

/// `a.c` under clang, where debug info makes `SROAPass` quadratic.
fn blamed() -> Vec<Point> {
    compiles("a.c", "clang:clang", [QUADRATIC, LINEAR, LINEAR])
}

/// Two shapes and a file, under enough subjects to part real compilers from the built-in passes.
fn sweep() -> Vec<Point> {
    let mut points = hub(&[
        ("builtin:off", QUADRATIC),
        ("builtin:in-loop", LINEAR),
        ("builtin:at-end", QUADRATIC),
        ("builtin:amortized", LINEAR),
        ("opt:opt-10", QUADRATIC),
        ("opt:opt-19", LINEAR),
        ("opt:opt-22", QUADRATIC),
    ]);
    points.extend(series("braid", "builtin:off+sink", ARITHMETIC, DOUBLING));
    points.extend(series("braid", "builtin:in-loop+sink", ARITHMETIC, LINEAR));
    let mut stopped = point("braid", "builtin:off+sink", 24, 1 << 23);
    stopped.measurement.status = Status::MemoryLimit;
    stopped.measurement.retain(|metric| metric == PeakHeapBytes);
    points.push(stopped);
    points.push(file("lexer.ll", "builtin:off", "next_token", 900));
    points.push(file("lexer.ll", "builtin:in-loop", "next_token", 300));
    points
}

/// A report in a temporary folder.
struct WrittenReport {
    folder: TempDir,
    /// With `--tables`, and without.
    terminal: String,
    short: String,
}

impl WrittenReport {
    fn of(points: Vec<Point>) -> Self {
        Self::budgeted(points, None)
    }

    /// With a budget of so many bytes at so much overhead.
    fn budgeted(points: Vec<Point>, budget: Option<(u64, f64)>) -> Self {
        let runs = Vec::new();
        let budget = budget.map(|(bytes, overhead)| MemoryBudget { bytes, overhead });
        Self::with(&Results { points, runs }, budget)
    }

    fn with(results: &Results, budget: Option<MemoryBudget>) -> Self {
        let (folder, report) = (TempDir::new().unwrap(), SweepReport::new(results, budget));
        let page = report.page(true).unwrap();
        report.write(folder.path(), &page).unwrap();
        Self {
            folder,
            terminal: page.terminal(),
            short: report.page(false).unwrap().terminal(),
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The names of its SVG files, in order.
    fn plots(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names = Vec::from_iter(names.filter(|name| name.ends_with(".svg")));
        names.sort();
        names
    }

    /// Asserts that the terminal summary holds `words`, however they are spaced and wrapped.
    #[track_caller]
    fn prints(&self, words: &str) {
        assert!(self.spaced().contains(words), "{}", self.terminal);
    }

    #[track_caller]
    fn never_prints(&self, words: &str) {
        assert!(!self.spaced().contains(words), "{}", self.terminal);
    }

    fn spaced(&self) -> String {
        Vec::from_iter(self.terminal.split_whitespace()).join(" ")
    }

    /// These `fields` of each entry on the heap in a `list` of `growth.json`.
    fn of_heap(&self, list: &str, fields: &[&str]) -> Vec<Value> {
        let growth: Value = self.read("growth.json").parse().unwrap();
        let entries = growth[list].as_array().unwrap().iter();
        let entries = entries.filter(|entry| entry["metric"] == "peak_heap_bytes");
        let chosen = |entry: &Value| fields.iter().map(|&field| entry[field].clone()).collect();
        entries.map(chosen).collect()
    }

    #[track_caller]
    fn holds(&self, name: &str, text: &str) {
        let contents = self.read(name);
        assert!(contents.contains(text), "{name} lacks {text}:\n{contents}");
    }
}
