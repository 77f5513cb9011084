//! The record of a run: where, with what and how its points were measured.

use serde::{Deserialize, Serialize};

use super::{Limits, Point};

/// Points, and the runs that measured them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    pub points: Vec<Point>,
    pub runs: Vec<Run>,
}

/// One invocation of `dbgstress run`, with any resumptions of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub dbgstress_version: String,
    /// RFC 3339, in UTC.
    pub started: String,
    /// The command line, without the program's path.
    pub command: String,
    pub machine: Machine,
    pub subjects: Vec<SubjectRecord>,
    pub samples: u32,
    #[serde(flatten)]
    pub limits: Limits,
    #[serde(default)]
    pub counts_instructions: bool,
    /// This run's part of the sweep, as (K, N).
    pub shard: Option<(u32, u32)>,
    /// A digest of the whole sweep's workloads, subjects and settings, the same in every shard.
    pub sweep_hash: String,
    /// Every workload of the whole sweep, in order; a merge sorts its points by this.
    pub workloads: Vec<String>,
    /// False while the run is under way, and after an interruption.
    pub finished: bool,
}

/// The hardware and system. It has no host name, so that results can be published.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub os: String,
    pub arch: String,
    pub cpu: String,
    pub cores: usize,
    pub memory_bytes: u64,
}

/// Which binary stood behind a subject.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SubjectRecord {
    pub subject: String,
    /// Such as `LLVM 22.1.8` or `dbgstress 0.1.0`.
    pub version: String,
    pub build: String,
}

impl Results {
    /// Puts the points in the sweep's order, however shards, jobs and interruptions dealt them out.
    pub fn sort(&mut self) {
        let runs = &self.runs;
        self.points.sort_by_cached_key(|point| {
            let label = point.subject.series_label();
            let mut workloads = runs.iter().flat_map(|run| &run.workloads);
            let mut subjects = runs.iter().flat_map(|run| &run.subjects);
            let workload = workloads.position(|name| *name == point.workload.name);
            let subject = subjects.position(|record| record.subject == label);
            (workload, workload.and(subject), workload.and(point.size))
        });
    }
}
