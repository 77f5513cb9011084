//! Reports of made-up results whose growth is known.

mod browser;
mod outputs;
mod sentences;

use std::fs;

use tempfile::TempDir;

use crate::analysis::fit::Budget;
use crate::store::{Counters, FunctionCost, Point, Results, Status};

type Law = fn(u64) -> u64;

const LINEAR: Law = |n| 4 * n;
const QUADRATIC: Law = |n| n * n;
const DOUBLING: Law = |n| 1 << n;
const GEOMETRIC: &[u32] = &[250, 500, 1000, 2000];
const ARITHMETIC: &[u32] = &[4, 8, 12, 16, 20];

/// A point whose heap, time and work follow its debug values at the peak.
fn point(workload: &str, subject: &str, size: u32, peak: u64) -> Point {
    let is_builtin = subject.starts_with("builtin:");
    let given = u64::from(size);
    Point {
        workload: workload.into(),
        subject: subject.into(),
        size: Some(size),
        seed: Some(1),
        passes: vec!["jump-threading".into()],
        peak_heap_bytes: Some(4096 + 16 * peak),
        pass_seconds: Some(
            [1.0, 1.02, 1.5]
                .map(|slow| slow * 1e-6 * peak as f64)
                .into(),
        ),
        timeline: is_builtin.then(|| vec![(0, given), (90, peak), (100, given)]),
        counters: Counters {
            debug_values_in: Some(given),
            debug_values_peak: is_builtin.then_some(peak),
            debug_values_out: Some(given),
            work: is_builtin.then_some(peak),
            ..Counters::default()
        },
        ..Point::default()
    }
}

fn series(workload: &str, subject: &str, sizes: &[u32], law: Law) -> Vec<Point> {
    let at = |&size: &u32| point(workload, subject, size, law(size.into()));
    sizes.iter().map(at).collect()
}

fn file(name: &str, subject: &str, function: &str, peak: u64) -> Point {
    let mut point = point(name, subject, 100, peak);
    (point.size, point.seed, point.input) = (None, None, Some(name.into()));
    point.counters.costliest = Some(vec![FunctionCost {
        name: function.into(),
        debug_values_in: 100,
        debug_values_peak: peak,
        work: peak,
        cfg_steps: 7,
    }]);
    point
}

/// Two shapes and a file, under enough subjects to part real LLVM from the built-in passes.
fn sweep() -> Vec<Point> {
    let mut points = [
        series("hub", "builtin:off", GEOMETRIC, QUADRATIC),
        series("hub", "builtin:in-loop", GEOMETRIC, LINEAR),
        series("hub", "builtin:at-end", GEOMETRIC, QUADRATIC),
        series("hub", "builtin:amortized", GEOMETRIC, LINEAR),
        series("hub", "opt:opt-10", GEOMETRIC, QUADRATIC),
        series("hub", "opt:opt-19", GEOMETRIC, LINEAR),
        series("hub", "opt:opt-22", GEOMETRIC, QUADRATIC),
        series("braid", "builtin:off+sink", ARITHMETIC, DOUBLING),
        series("braid", "builtin:in-loop+sink", ARITHMETIC, LINEAR),
    ]
    .concat();
    points.push(Point {
        status: Status::MemoryLimit,
        pass_seconds: None,
        counters: Counters::default(),
        ..point("braid", "builtin:off+sink", 24, 1 << 23)
    });
    points.push(file("lexer.ll", "builtin:off", "next_token", 900));
    points.push(file("lexer.ll", "builtin:in-loop", "next_token", 300));
    points
}

/// A report in a temporary folder.
struct Report {
    folder: TempDir,
    terminal: String,
}

impl Report {
    fn of(points: Vec<Point>) -> Self {
        let runs = Vec::new();
        Self::with(&Results { points, runs }, None)
    }

    fn with(results: &Results, budget: Option<Budget>) -> Self {
        let folder = TempDir::new().unwrap();
        super::write(folder.path(), results, budget).unwrap();
        let terminal = super::terminal(results, budget);
        Self { folder, terminal }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.collect()
    }

    /// Asserts that the terminal summary holds `words`, however they are spaced and wrapped.
    #[track_caller]
    fn prints(&self, words: &str) {
        let spaced: Vec<_> = self.terminal.split_whitespace().collect();
        assert!(spaced.join(" ").contains(words), "{}", self.terminal);
    }

    #[track_caller]
    fn holds(&self, name: &str, text: &str) {
        let contents = self.read(name);
        assert!(contents.contains(text), "{name} lacks {text}:\n{contents}");
    }
}
