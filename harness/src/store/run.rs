//! The record of a run: where, with what and how its points were measured.

use serde::{Deserialize, Serialize};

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
    pub memory_limit_bytes: u64,
    pub timeout_seconds: f64,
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
