//! Checks that subjects are right, where the rest of the harness asks what they cost.

mod checks;
pub(crate) mod child;
mod invariance;
mod shrink;
mod summary;
mod tool;
mod verdict;

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::process::Limits;
use crate::selection::{Series, Source, Workload};
use crate::store::{Point, command_for};
use crate::subject::{Kind, Subject};
pub(crate) use summary::{Counterexample, Summary};
use verdict::Verdict;

/// How many seeds share a child process and its time limit. A case takes less than starting one.
const SEEDS_PER_CHILD: u64 = 50;

/// One subject on one workload.
struct Trial<'a> {
    workload: &'a Workload,
    subject: &'a Subject,
    limits: Limits,
}

/// Checks each size of `series` with `seeds` consecutive seeds, up to the first failure.
pub(crate) fn verify_series(
    workload: &Workload,
    series: &Series,
    seeds: u64,
    limits: Limits,
) -> Result<Summary> {
    let trial = Trial {
        workload,
        subject: &series.subject,
        limits,
    };
    let (first_seed, last_seed) = match workload.source {
        Source::Shape { seed, .. } => (seed, seed.saturating_add(seeds - 1)),
        Source::File(_) => (0, 0),
    };
    let mut summary = Summary::default();
    for &size in &series.sizes {
        let mut next_seed = Some(first_seed);
        while let Some(start) = next_seed.filter(|&seed| seed <= last_seed) {
            let batch = start..=start.saturating_add(SEEDS_PER_CHILD - 1).min(last_seed);
            for (seed, verdict) in batch.clone().zip(trial.run(size, batch)?) {
                next_seed = seed.checked_add(1);
                if let Verdict::Failed(failure) = verdict {
                    summary.counterexample = Some(trial.counterexample(size, seed, failure)?);
                    return Ok(summary);
                }
                summary.add(size, verdict);
            }
        }
    }
    Ok(summary)
}

impl Trial<'_> {
    /// The verdicts for the first of `seeds`, and for as many more as one process gives.
    fn run(&self, size: Option<u32>, seeds: RangeInclusive<u64>) -> Result<Vec<Verdict>> {
        match &self.subject.kind {
            Kind::Builtin(_) => child::run(self, size, seeds),
            Kind::Tool(tool) => {
                let input = self.workload.with_seed(*seeds.start()).bytes(size)?;
                Ok(vec![tool::check(
                    tool,
                    &self.subject.passes,
                    &input,
                    self.limits,
                )?])
            }
        }
    }

    fn counterexample(
        &self,
        size: Option<u32>,
        seed: u64,
        failure: String,
    ) -> Result<Counterexample> {
        let failure_at = |size| {
            Ok(match self.run(Some(size), seed..=seed)?.pop() {
                Some(Verdict::Failed(failure)) => Some(failure),
                _ => None,
            })
        };
        let (size, failure) = match size {
            Some(size) => shrink::smallest_failure(size, failure, failure_at)
                .map(|(size, failure)| (Some(size), failure))?,
            None => (None, failure),
        };
        let workload = self.workload.with_seed(seed);
        let point = workload.identify(self.subject, size, Point::default());
        Ok(Counterexample {
            size,
            failure,
            command: command_for("verify", [&point]),
        })
    }
}

impl Workload {
    fn with_seed(&self, seed: u64) -> Workload {
        let source = match self.source {
            Source::Shape { shape, params, .. } => Source::Shape {
                shape,
                seed,
                params,
            },
            Source::File(ref path) => Source::File(path.clone()),
        };
        Workload {
            name: self.name.clone(),
            source,
        }
    }
}
