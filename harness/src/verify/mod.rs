//! Checks that subjects are right, where the rest of the harness asks what they cost.

mod checks;
mod child;
mod conclusion;
mod diff;
mod disassembly;
mod dumps;
mod invariance;
mod mach_o;
pub(crate) mod object;
mod pruning;
mod report;
mod schedule;
mod sections;
mod shrink;
mod summary;
mod tool;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::model::verify::{Changed, Counterexample, Failure, Summary};
use crate::model::{Language, Limits, Measurement, SubjectId, WorkloadId};
use crate::output::reproduce::command_for;
use crate::runner::Runner;

use crate::workload::{SizeChoice, Workload};
pub(crate) use child::Check;
use child::{Modules, Task};
use conclusion::Conclusion;
pub(crate) use disassembly::CompareListings;
pub(crate) use dumps::first_differing_pass;
pub(crate) use object::CompareObjects;
use report::Report;
pub(crate) use schedule::verify_all;

/// How many seeds share a child process and its time limit. A case takes less than starting one.
const SEEDS_PER_CHILD: u64 = 50;

/// One subject on one workload.
struct Verification<'a> {
    pub workload: &'a Workload,
    /// The subject with debug info.
    pub runner: &'a Runner,
    pub limits: Limits,
    /// Makes the place for its bug report, if it is a real compiler and fails.
    pub folder: &'a dyn Fn() -> Result<PathBuf>,
}

impl Verification<'_> {
    /// Checks each of `sizes` with `seeds` consecutive seeds, up to the first failure.
    pub fn verify(&self, sizes: &[Option<u32>], seeds: u64) -> Result<Summary> {
        let (first_seed, last_seed) = match self.workload.id.seed {
            Some(seed) => (seed, seed.saturating_add(seeds - 1)),
            None => (0, 0),
        };
        let mut summary = Summary {
            subject: self.runner.id.label.clone(),
            workload: self.workload.id.name.clone(),
            ..Summary::default()
        };
        for &size in sizes {
            let mut next_seed = Some(first_seed);
            while let Some(start) = next_seed.filter(|&seed| seed <= last_seed) {
                let batch = start..=start.saturating_add(SEEDS_PER_CHILD - 1).min(last_seed);
                for (seed, conclusion) in batch.clone().zip(self.run(size, batch)?) {
                    next_seed = seed.checked_add(1);
                    if let Conclusion::Failed(failure) = conclusion {
                        summary.counterexample = Some(self.counterexample(size, seed, failure)?);
                        return Ok(summary);
                    }
                    summary.add(size, conclusion);
                }
            }
        }
        Ok(summary)
    }

    /// The conclusions for the first of `seeds`, and for as many more as one process gives.
    fn run(&self, size: Option<u32>, seeds: RangeInclusive<u64>) -> Result<Vec<Conclusion>> {
        let subject = &self.runner.id;
        let builtin = |modules| {
            let task = Task::Builtin {
                subject: subject.name.to_string(),
                passes: subject.passes.clone(),
                modules,
            };
            task.conclusions(self.limits)
        };
        if !self.runner.kind.has_program()
            && let Some((shape, size)) = self.workload.shape().zip(size)
        {
            return builtin(Modules::Shape {
                name: shape.name().to_owned(),
                size,
                params: self.workload.id.params.clone(),
                seeds,
            });
        }
        match self.seeded(*seeds.start())?.make(size, self.limits)? {
            Ok(program) if !self.runner.kind.has_program() => {
                builtin(Modules::File(program.path.clone()))
            }
            Ok(program) => Ok(vec![tool::check(self.runner, &program, self.limits)?]),
            Err(ending) => Ok(vec![ending.into()]),
        }
    }

    fn seeded(&self, seed: u64) -> Result<Workload> {
        let id = &self.workload.id;
        if id.seed.is_none_or(|own| own == seed) {
            return Ok(self.workload.clone());
        }
        let seeded = WorkloadId {
            seed: Some(seed),
            ..id.clone()
        };
        Workload::open(seeded, self.limits)
    }

    fn shrunk(&self, size: u32, seed: u64, failure: Failure) -> (u32, Failure) {
        // A family need not have a program at every size.
        let failure_at = |size| {
            self.workload.check_size(size).ok()?;
            match self.run(Some(size), seed..=seed).ok()?.pop()? {
                Conclusion::Failed(failure) => Some(failure),
                _ => None,
            }
        };
        if self.workload.choice != SizeChoice::Given {
            return shrink::smallest_failure(size, failure, failure_at);
        }
        let mut smaller = self.workload.sizes.iter().copied().filter(|&n| n < size);
        let found = smaller.find_map(|size| Some((size, failure_at(size)?)));
        found.unwrap_or((size, failure))
    }

    fn counterexample(
        &self,
        size: Option<u32>,
        seed: u64,
        failure: Failure,
    ) -> Result<Counterexample> {
        let (size, failure) = match size {
            Some(size) => {
                let (size, failure) = self.shrunk(size, seed, failure);
                (Some(size), failure)
            }
            None => (None, failure),
        };
        let (workload, runner, limits) = (self.seeded(seed)?, self.runner, self.limits);
        let point = runner.point(&workload.id, size, None, limits, Measurement::default());
        let mut found = Counterexample {
            size,
            failure,
            pass: None,
            command: command_for("verify", [&point]),
            report: None,
        };
        let failure = &found.failure;
        if runner.kind.has_program()
            && !failure.is_ours
            && let Ok(program) = workload.make(size, limits)?
        {
            if let Some(name) = failure.changed.as_ref().and_then(Changed::function) {
                found.pass = Some(dumps::first_differing_pass(runner, &program, name, limits)?);
            }

            let report = Report {
                runner,
                program: &program,
                workload: &workload.id.name,
                size,
                failure,
                pass: found.pass.clone().and_then(Result::ok),
                limits,
            };
            found.report = Some((self.folder)().and_then(|folder| report.write(&folder)));
        }
        Ok(found)
    }
}

/// Refuses a subject that leaves nothing to compare.
pub(crate) fn check_comparable(subject: &SubjectId, language: Language) -> Result<()> {
    let (label, name) = (&subject.label, &subject.name);
    let kind = crate::subject::kind_of(name)?;
    ensure!(
        !kind.stops_early(subject),
        "verify compares objects, so {label} must not stop before it writes one"
    );
    if kind.takes_any_tool() {
        let needed = ["{output}"].into_iter();
        for placeholder in needed.chain((language != Language::Ir).then_some("{debug}")) {
            ensure!(
                name.program.contains(placeholder),
                "verify compares the outputs with debug info and without it, so the command \
                 of {label} needs {placeholder}"
            );
        }
    }
    Ok(())
}
