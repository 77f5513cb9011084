//! What to measure: from flags, a suite or a baseline to validated workloads and subjects.
//!
//! Every source is first put in one loose form, a [`Plan`]. Flags then narrow or override the
//! plan, and resolving it fills in the defaults, finds the tools and checks the files.

mod defaults;
mod flags;
mod plan;
mod resolve;
mod suite;
pub(crate) mod values;
mod workload;

use crate::process::Limits;
use crate::subject::Subject;
pub(crate) use defaults::DEFAULT_SEED;
pub(crate) use flags::{LimitFlags, SelectionFlags};
pub(crate) use plan::{Entry, Origin, Plan, SubjectSpec};
pub(crate) use workload::{Source, Workload, parse_module, read_input};

/// A validated sweep.
pub(crate) struct Selection {
    pub experiments: Vec<Experiment>,
    pub limits: Limits,
    /// How many times each point is timed.
    pub samples: u32,
    /// Whether to find the debugger agreement, which often takes longer than all else.
    pub agreement: bool,
}

/// One workload and everything that is measured on it.
pub(crate) struct Experiment {
    pub workload: Workload,
    pub series: Vec<Series>,
}

/// One subject's curve.
pub(crate) struct Series {
    pub subject: Subject,
    /// Ascending. A file has the one size `None`.
    pub sizes: Vec<Option<u32>>,
}

impl Selection {
    /// Every series, in the order that shards are dealt in.
    pub fn series(&self) -> impl Iterator<Item = (&Workload, &Series)> {
        self.experiments.iter().flat_map(|experiment| {
            experiment
                .series
                .iter()
                .map(|series| (&experiment.workload, series))
        })
    }

    /// Keeps every `count`th series, starting from the `index`th, which counts from 1.
    pub fn keep_shard(&mut self, (index, count): (u32, u32)) {
        let mut shards = (1..=count).cycle();
        for experiment in &mut self.experiments {
            experiment.series.retain(|_| shards.next() == Some(index));
        }
        self.experiments
            .retain(|experiment| !experiment.series.is_empty());
    }
}
