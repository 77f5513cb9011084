//! One measurement: a line of `results.jsonl`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// One subject, measured on one workload at one size. What a subject cannot give is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub format: u32,
    /// A shape's name, or a name for an input file.
    pub workload: String,
    /// `None` for an input file, as is `seed`.
    pub size: Option<u32>,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
    /// The input file's path as the user gave it; `None` for a shape.
    pub input: Option<String>,
    pub input_hash: String,
    /// The subject's label, or else its name.
    pub subject: String,
    /// The subject's name (`opt:opt-22`), if `subject` is a label.
    pub subject_name: Option<String>,
    #[serde(default)]
    pub subject_args: Vec<String>,
    /// The passes as the subject knows them.
    pub passes: Vec<String>,
    /// Identifies the subject's binary.
    pub build: String,
    pub memory_limit_bytes: Option<u64>,
    pub timeout_seconds: Option<f64>,

    pub status: Status,
    /// At a limit, the peak reached by then: a lower bound.
    pub peak_heap_bytes: Option<u64>,
    pub input_heap_bytes: Option<u64>,
    pub allocated_bytes: Option<u64>,
    pub allocations: Option<u64>,
    pub peak_rss_bytes: Option<u64>,
    /// What jemalloc held in memory when the passes ended.
    pub resident_bytes: Option<u64>,
    pub pass_seconds: Option<Vec<f64>>,
    #[serde(flatten)]
    pub counters: Counters,
    /// The share of executed steps at which a debugger still shows the input's value.
    pub debugger_agreement: Option<f64>,
    /// Live debug values over the course of the passes, as (CFG steps so far, values).
    pub timeline: Option<Vec<(u64, u64)>>,
    /// Why a figure is missing, in a sentence.
    pub note: Option<String>,
    /// The end of what a subject that failed wrote to standard error.
    pub stderr_tail: Option<String>,
}

/// What the passes did to the module. `opt --stats` writes this alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counters {
    pub debug_values_in: Option<u64>,
    pub debug_values_peak: Option<u64>,
    pub debug_values_out: Option<u64>,
    pub records_scanned: Option<u64>,
    pub records_moved: Option<u64>,
    pub records_cloned: Option<u64>,
    pub work: Option<u64>,
    pub cfg_steps: Option<u64>,
    pub blocks_in: Option<u64>,
    pub blocks_out: Option<u64>,
    pub instructions_in: Option<u64>,
    pub instructions_out: Option<u64>,
    /// Unreachable blocks left in the output.
    pub dead_blocks: Option<u64>,
    pub dead_debug_values: Option<u64>,
    /// The functions that cost most, costliest first.
    pub costliest: Option<Vec<FunctionCost>>,
}

/// One function's share of [`Counters`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FunctionCost {
    pub name: String,
    pub debug_values_in: u64,
    pub debug_values_peak: u64,
    pub work: u64,
    pub cfg_steps: u64,
}

/// How a measurement ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    #[default]
    Ok,
    MemoryLimit,
    Timeout,
    Crashed,
    /// The subject refused the input, or dropped its debug info.
    Rejected,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::MemoryLimit => "memory-limit",
            Self::Timeout => "timeout",
            Self::Crashed => "crashed",
            Self::Rejected => "rejected",
        }
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::MemoryLimit | Self::Timeout)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What the points of one curve share: everything but the size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SeriesKey {
    pub workload: String,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
    pub subject: String,
    pub passes: Vec<String>,
}

impl SeriesKey {
    /// The seed, parameters and passes, if one of `others` has the same workload and subject.
    pub fn variant_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Option<String> {
        let is_twin = |other: &Self| {
            other != self && other.workload == self.workload && other.subject == self.subject
        };
        others.into_iter().any(is_twin).then(|| {
            let seed = self.seed.map(|seed| format!("seed={seed}"));
            let params = self
                .params
                .iter()
                .map(|(name, value)| format!("{name}={value}"));
            let parts = seed.into_iter().chain(params).chain(self.passes.clone());
            parts.collect::<Vec<_>>().join(",")
        })
    }
}

impl Point {
    /// The slowest time sample. The fastest is [`Metric::PassSeconds`](super::Metric).
    pub fn slowest_seconds(&self) -> Option<f64> {
        self.pass_seconds.iter().flatten().copied().reduce(f64::max)
    }

    pub fn series_key(&self) -> SeriesKey {
        SeriesKey {
            workload: self.workload.clone(),
            seed: self.seed,
            params: self.params.clone(),
            subject: self.subject.clone(),
            passes: self.passes.clone(),
        }
    }

    /// The subject's name, such as `opt:opt-22`, whether or not it has a label.
    pub fn unlabelled_subject(&self) -> &str {
        self.subject_name.as_deref().unwrap_or(&self.subject)
    }

    /// Whether the built-in passes gave these figures, and not real LLVM.
    pub fn is_builtin(&self) -> bool {
        self.unlabelled_subject().starts_with("builtin:")
    }
}

/// Groups points into series, in order of first appearance, each sorted by size.
pub(crate) fn series<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<Vec<&'a Point>> {
    let mut groups = indexmap::IndexMap::<_, Vec<_>>::new();
    for point in points {
        groups.entry(point.series_key()).or_default().push(point);
    }
    for group in groups.values_mut() {
        group.sort_by_key(|point| point.size);
    }
    groups.into_values().collect()
}
