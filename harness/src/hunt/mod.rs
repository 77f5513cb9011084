//! Finds families whose cost grows faster with debug info than without. `docs/hunt.md` gives the
//! method.
//!
//! ```text
//!    ┌──────────── leads, scored by pass ────────────┐
//!    ▼                                               │
//! search ─► a new family, drawn or bred ─► screen ───┘
//!    └────► a lead that should hold ─► investigate: grow, reduce, fit ─► a finding and its report
//! ```

mod advice;
mod bench;
mod compilers;
mod confirm;
mod coverage;
mod flags;
mod investigate;
mod ladder;
mod log;
mod projection;
mod report;
mod scheduler;
mod screen;
mod search;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use dbgstress_generators::internal::Language;

use crate::model::hunt::{Compiler, Hunt, HuntRun, SizePair, Step, SubjectPair};
use crate::model::{self, Limits, SubjectId, Unit};
use crate::process;
use crate::report::OutputFolder;
use crate::store::{self, FolderRecord, Journal};
use crate::workload::Program;
use compilers::{Compilers, Runners};
use flags::FlagMenu;
use log::Log;
use report::{FindSource, publish};

use scheduler::Budget;
use search::Search;

/// A validated request for a hunt.
pub(crate) struct HuntOptions {
    pub suspect: SubjectId,
    pub control: SubjectId,
    /// At least one.
    pub languages: Vec<Language>,
    pub seed: u64,
    pub is_guided: bool,
    pub searches_flags: bool,
    /// The time and the families are totals, over every resumption.
    pub time: Duration,
    pub families: u64,
    pub jobs: usize,
    pub limits: Limits,
}

/// Hunts into the folder that `folder` gives, which is asked for once the compilers are known to
/// work. Returns the hunt and its page.
pub(crate) fn hunt(
    options: &HuntOptions,
    folder: impl FnOnce() -> Result<OutputFolder>,
) -> Result<(Hunt, PathBuf)> {
    let runners = Runners::new(
        options.suspect.clone(),
        options.control.clone(),
        options.languages[0].into(),
    )?;
    let out = folder()?;
    let folder = out.path();
    out.begin(Hunt::is_in(folder))?;
    let open = Journal::open(folder)?;
    let steps = Journal::<Step>::read(folder, Ok)?;
    let hunt = match Hunt::is_in(folder) {
        true => resumed(options, runners.subjects(), folder, &steps)?,
        false => fresh(options, runners.subjects(), &steps),
    };
    let menu = match options.searches_flags {
        true => runners.flag_menu(options.languages[0].into())?,
        false => FlagMenu::default(),
    };
    let mut search = Search::new(
        options.seed,
        &options.languages,
        menu,
        options.is_guided,
        &steps,
    );
    for find in &hunt.finds {
        search.mark_found(&find.target, &find.proof.family);
    }
    let run = &hunt.runs[0];
    let spent = Duration::try_from_secs_f64(run.seconds).unwrap_or_default();
    let budget = Budget {
        time: options.time.saturating_sub(spent),
        families: options.families.saturating_sub(run.tried),
        jobs: options.jobs,
        limits: options.limits,
    };
    let origin = FindSource::Found(runners.plugin(), options.limits);
    let mut log = Log::begin(folder, origin, open, hunt, options.time)?;

    let searched = scheduler::schedule(&runners, &mut search, budget, |news| log.record(news));
    let ended = log.end();
    searched.and(ended)
}

/// Measures the program at `path` as a lead is confirmed, and returns that with its culprits for memory.
pub(crate) fn confirm_file(options: &HuntOptions, path: &Path) -> Result<(SizePair, Vec<String>)> {
    let language =
        model::Language::of(path).context("the file's name does not tell its language")?;
    let runners = Runners::new(options.suspect.clone(), options.control.clone(), language)?;
    let program = Program::of_file(path, language)?;
    let measure = |role| runners.measure_program(role, &program, &[], options.limits);
    let pair = SizePair::of(0, measure)?;
    let culprits = confirm::culprits(&pair, Unit::Bytes);
    Ok((pair, culprits))
}

/// Merges the hunts in `folders` into the folder that `out` gives, and writes their reports. Returns
/// the merged hunt and its page.
pub(crate) fn merge(
    folders: &[PathBuf],
    out: impl FnOnce() -> Result<OutputFolder>,
) -> Result<(Hunt, PathBuf)> {
    let merged: Hunt = store::merge(folders)?;
    let folder = out()?;
    let out = folder.path();
    store::check_nothing_is_lost(out, &merged)?;
    let page = publish(out, &merged, &merged.finds, FindSource::Stored(folders))?;
    Ok((merged, page))
}

fn fresh(options: &HuntOptions, subjects: &SubjectPair, steps: &[Step]) -> Hunt {
    let mut run = HuntRun {
        started: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
        machine: process::machine(),
        seed: options.seed,
        is_guided: options.is_guided,
        jobs: options.jobs,
        ..HuntRun::default()
    };
    steps.iter().for_each(|step| run.count(step));
    Hunt {
        subjects: subjects.clone(),
        runs: vec![run],
        finds: Vec::new(),
    }
}

fn resumed(
    options: &HuntOptions,
    subjects: &SubjectPair,
    folder: &Path,
    steps: &[Step],
) -> Result<Hunt> {
    let place = folder.display();
    let mut hunt = Hunt::load(folder)?;
    let mut check = || {
        let [run] = &mut hunt.runs[..] else {
            bail!("it is a merge of several");
        };
        for (then, now) in [
            (&hunt.subjects.suspect, &subjects.suspect),
            (&hunt.subjects.control, &subjects.control),
        ] {
            let Compiler { id, version, .. } = then;
            ensure!(
                (&id.name, version) == (&now.id.name, &now.version),
                "it ran another compiler, {} ({version}), and this is {} ({})",
                id.name,
                now.id.name,
                now.version
            );
            ensure!(
                id.label == now.id.label,
                "it called the compiler {}",
                id.label
            );
            ensure!(
                *id == now.id,
                "it ran {} with other flags",
                id.series_label()
            );
            ensure!(then == now, "{} was another build then", id.label);
        }
        ensure!(run.seed == options.seed, "its seed is {}", run.seed);
        ensure!(
            run.is_guided == options.is_guided,
            "it differs in --unguided"
        );
        // The journal is written first, so after a kill it is ahead.
        let mut counted = HuntRun::default();
        steps.iter().for_each(|step| counted.count(step));
        run.tried = run.tried.max(counted.tried);
        run.rejected = run.rejected.max(counted.rejected);
        Ok(())
    };
    check().with_context(|| format!("cannot resume the hunt in {place}"))?;
    Ok(hunt)
}
