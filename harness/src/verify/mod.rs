//! Checks that subjects are right, where the rest of the harness asks what they cost.

mod checks;
mod child;
mod conclusion;
mod diff;
mod disassembly;
mod dumps;
mod invariance;
mod lit_test;
mod mach_o;
pub(crate) mod object;
mod pruning;
mod report;
mod sections;
mod shrink;
mod swayed_pass;
mod tool;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use crate::compile::DEBUG;
use crate::model::placeholders::OUTPUT;
use crate::model::text::{elide, slug};
use crate::model::verify::{Changed, Counterexample, Failure, Summary};
use crate::model::{Language, Limits, Measurement, SubjectId};
use crate::output::reproduce::command_for;
use crate::process::in_order;
use crate::report::OutputFolder;
use crate::runner::Runner;
use crate::selection::{Lane, Selection};
use crate::workload::{SizeChoice, Workload};
pub(crate) use child::Check;
use child::{Modules, Task};
use conclusion::Conclusion;
pub(crate) use lit_test::lit_test;
pub(crate) use swayed_pass::swayed_pass;

/// Of each of the two names in the name of a bug report's folder.
const FOLDER_NAME_LENGTH: usize = 60;

/// Verifies several series at once, and gives `take` their summaries in the selection's order. `out`
/// makes the folder for the bug reports, and is called only when the first is due.
pub(crate) fn verify_all(
    selection: &Selection,
    seeds: u64,
    reduce_time: Duration,
    out: impl Fn() -> Result<OutputFolder> + Sync,
    mut take: impl FnMut(Summary) -> Result<()>,
) -> Result<()> {
    let made = OnceLock::new();
    let verify = |(index, (workload, lane)): (usize, (&Workload, &Lane))| {
        let folder = || {
            let out = made.get_or_init(&out).as_ref();
            let out = out.map_err(|error| anyhow!("{error:#}"))?;
            let [name, label] = [&workload.id.name, &lane.runner.id.label]
                .map(|name| elide(name, FOLDER_NAME_LENGTH));
            let name = slug(&format!("{} {name} {label}", index + 1));
            Ok(out.path().join(name))
        };
        let verification = Verification {
            workload,
            runner: &lane.runner,
            limits: selection.settings.limits,
            reduce_time,
            folder: &folder,
        };
        verification.verify(&lane.sizes, seeds)
    };
    let lanes = selection.lanes().enumerate();
    in_order(selection.jobs, lanes, verify, |summary| take(summary?))
}

/// One subject on one workload.
struct Verification<'a> {
    pub workload: &'a Workload,
    /// The subject with debug info.
    pub runner: &'a Runner,
    pub limits: Limits,
    pub reduce_time: Duration,
    /// Makes the place for its bug report, if it is a real compiler and fails.
    pub folder: &'a dyn Fn() -> Result<PathBuf>,
}

impl Verification<'_> {
    /// Checks each of `sizes` with `seeds` consecutive seeds, up to the first failure.
    pub fn verify(&self, sizes: &[Option<u32>], seeds: u64) -> Result<Summary> {
        let first_seed = self.workload.id.seed;
        let all_seeds = first_seed.map_or(0..=0, |seed| seed..=seed.saturating_add(seeds - 1));
        let mut summary = Summary {
            subject: self.runner.id.label.clone(),
            workload: self.workload.id.name.clone(),
            ..Summary::default()
        };
        for &size in sizes {
            let mut left = all_seeds.clone();
            while !left.is_empty() {
                for (conclusion, seed) in self.run(size, left.clone())?.into_iter().zip(&mut left) {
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
        let (runner, limits, workload) = (self.runner, self.limits, self.seeded(*seeds.start()));
        let builtin = |modules| Task::Builtin(runner.id.clone(), modules).conclusions(limits);
        if let Some((shape, size)) = workload
            .shape()
            .zip(size)
            .filter(|_| !runner.kind.has_program())
        {
            let name = shape.name().to_owned();
            return builtin(Modules::Shape(name, workload.id.params, size, seeds));
        }
        match workload.make(size, limits)? {
            Ok(program) if runner.kind.has_program() => {
                Ok(vec![tool::check(runner, &program, limits)?])
            }
            Ok(program) => builtin(Modules::File(program.path.clone())),
            Err(ending) => Ok(vec![ending.into()]),
        }
    }

    fn seeded(&self, seed: u64) -> Workload {
        let mut workload = self.workload.clone();
        workload.id.seed = workload.id.seed.and(Some(seed));
        workload
    }

    /// The smallest size below `size` that fails, with its failure.
    fn shrunk(&self, size: u32, seed: u64) -> Option<(u32, Failure)> {
        // A family need not have a program at every size.
        let failure_at = |size| {
            self.workload.check_size(size).ok()?;
            match self.run(Some(size), seed..=seed).ok()?.pop()? {
                Conclusion::Failed(failure) => Some(failure),
                _ => None,
            }
        };
        if self.workload.choice != SizeChoice::Given {
            return shrink::smallest_failure(size, failure_at);
        }
        let mut smaller = self.workload.sizes.iter().copied().filter(|&n| n < size);
        smaller.find_map(|size| Some((size, failure_at(size)?)))
    }

    fn counterexample(
        &self,
        size: Option<u32>,
        seed: u64,
        failure: Failure,
    ) -> Result<Counterexample> {
        let smaller = size.and_then(|size| self.shrunk(size, seed));
        let (size, failure) = smaller.map_or((size, failure), |(n, failure)| (Some(n), failure));
        let (workload, runner, limits) = (self.seeded(seed), self.runner, self.limits);
        let point = runner.point(&workload.id, size, None, limits, Measurement::default());
        let mut found = Counterexample {
            size,
            failure,
            pass: None,
            command: command_for("verify", [&point]),
            report: None,
        };
        if runner.kind.has_program()
            && !found.failure.is_ours
            && let Ok(program) = workload.make(size, limits)?
        {
            let compile = runner.plain_compile(&program)?;
            let function = found.failure.changed.as_ref().and_then(Changed::function);
            found.pass = function.map(|name| swayed_pass(&compile, name, limits));
            found.report = Some(self.report(&program, &found));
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
        let needed = [OUTPUT].into_iter();
        for placeholder in needed.chain((language != Language::Ir).then_some(DEBUG)) {
            ensure!(
                name.program.contains(placeholder),
                "verify compares the outputs with debug info and without it, so the command \
                 of {label} needs {placeholder}"
            );
        }
    }
    Ok(())
}
