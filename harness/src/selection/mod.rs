//! What to measure: from flags, a suite or a baseline to validated workloads and subjects.
//!
//! Every source is first put in one loose form, a [`SweepPlan`]. Flags then narrow or override the
//! plan, and resolving it fills in the defaults, finds the tools and checks the files.

mod baseline;
mod defaults;
mod flags;
mod narrow;
mod plan;
mod resolve;
mod runners;
mod suite;
pub(crate) mod values;

use crate::runner::{Runner, Settings};
use crate::workload::{SizeChoice, Workload};
pub(crate) use defaults::DEFAULT_SEED;
pub use defaults::named_variants;
pub(crate) use flags::{LimitFlags, SelectionFlags};
pub(crate) use narrow::set_subject_args;
pub(crate) use plan::SweepPlan;

/// A validated sweep.
#[derive(Clone)]
pub(crate) struct Selection {
    pub experiments: Vec<Experiment>,
    pub settings: Settings,
    /// How many times each point is timed.
    pub samples: u32,
    /// How many programs may run at once.
    pub jobs: usize,
}

/// One workload and everything that is measured on it.
#[derive(Clone)]
pub(crate) struct Experiment {
    pub workload: Workload,
    pub lanes: Vec<Lane>,
}

/// One subject's way up a workload's sizes. Its points make a series.
#[derive(Clone)]
pub(crate) struct Lane {
    pub runner: Runner,
    /// Ascending. A file has the one size `None`.
    pub sizes: Vec<Option<u32>>,
    pub choice: SizeChoice,
}

impl Selection {
    pub fn lanes(&self) -> impl Iterator<Item = (&Workload, &Lane)> {
        let all = self.experiments.iter();
        all.flat_map(|one| one.lanes.iter().map(|lane| (&one.workload, lane)))
    }

    /// Keeps every `count`th lane, starting from the `index`th, which counts from 1. A twin goes
    /// with its subject, since the two are compared size by size.
    pub fn keep_shard(&mut self, (index, count): (u32, u32)) {
        let mut shards = (1..=count).cycle();
        for experiment in &mut self.experiments {
            let mut dealt = std::collections::HashMap::new();
            experiment.lanes.retain(|lane| {
                let pair = (lane.runner.id.label.clone(), lane.runner.id.passes.clone());
                *dealt.entry(pair).or_insert_with(|| shards.next()) == Some(index)
            });
        }
        self.experiments
            .retain(|experiment| !experiment.lanes.is_empty());
    }
}
