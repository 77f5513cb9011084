//! Finds families whose cost grows faster with debug info than without. `docs/hunt.md` gives the
//! method.
//!
//! ```text
//!    ┌──────────── leads, scored by pass ────────────┐
//!    ▼                                               │
//! search ─► a new family, at random ─► screen ───────┘
//!    └────► a lead that should hold ─► investigate: grow, reduce, fit ─► examine ─► a report
//! ```

mod bench;
mod compilers;
mod confirm;
mod coverage;
mod examine;
mod flags;
mod investigate;
mod log;
mod projection;
mod report;
mod scheduler;
mod screen;
mod search;
mod series;
mod signs;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use dbgstress_generators::internal::Language;

use crate::model::hunt::{Compiler, Hunt, HuntRun, SizePair, Step, SubjectPair};
use crate::model::{self, Limits, Quantity, SubjectId};
use crate::process;
use crate::report::OutputFolder;
use crate::runner::Runner;
use crate::store::{self, FolderRecord, Journal};
use crate::workload::Program;
use compilers::{Compilers, Runners};
use flags::FlagMenu;
use log::Log;
use report::{FindSource, publish};
use search::FamilySearch;

/// A validated request for a hunt.
pub(crate) struct HuntOptions {
    /// The suspect, and then its control.
    pub subjects: [SubjectId; 2],
    /// At least one.
    pub languages: Vec<Language>,
    pub seed: u64,
    pub searches_flags: bool,
    /// The time and the families are totals, over every resumption.
    pub budget: HuntBudget,
}

/// What there is to spend. A hunt ends when its time or its families are used up.
#[derive(Clone, Copy)]
pub(crate) struct HuntBudget {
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
    let language = options.languages[0].into();
    let runners = Runners::new(options, language)?;
    let out = folder()?;
    let folder = out.path();
    out.begin(Hunt::is_in(folder))?;
    let open = Journal::open(folder)?;
    let steps = Journal::<Step>::read(folder, Ok)?;
    let mut hunt = fresh(options, runners.subjects(), &steps);
    if Hunt::is_in(folder) {
        let failure = || format!("cannot resume the hunt in {}", folder.display());
        hunt = resumed(Hunt::load(folder)?, &hunt).with_context(failure)?;
    }
    let menu = match options.searches_flags {
        true => runners.flag_menu(language)?,
        false => FlagMenu::default(),
    };
    let (run, mut left) = (&hunt.runs[0], options.budget);
    let mut search = FamilySearch::new(run.seed, &options.languages, menu, &steps);
    hunt.finds.iter().for_each(|find| search.learn(find));
    let spent = Duration::try_from_secs_f64(run.seconds).unwrap_or_default();
    left.time = left.time.saturating_sub(spent);
    left.families = left.families.saturating_sub(run.tried);
    let origin = FindSource::Found(runners.by_role.iter().find_map(Runner::plugin), left.limits);
    let mut log = Log::begin(folder, origin, open, hunt, options.budget.time)?;
    let searched = scheduler::schedule(&runners, &mut search, left, |news| log.record(news));
    searched.and(log.end())
}

/// Measures the program at `path` as a lead is confirmed, and returns that with its culprits for memory.
pub(crate) fn confirm_file(options: &HuntOptions, path: &Path) -> Result<(SizePair, Vec<String>)> {
    let language =
        model::Language::of(path).context("the file's name does not tell its language")?;
    let runners = Runners::new(options, language)?;
    let program = Program::of_file(path, language)?;
    let measure = |role| runners.by_role[role as usize].sample(&program, options.budget.limits);
    let pair = SizePair::of(0, measure)?;
    let culprits = confirm::culprits(&pair, Quantity::Bytes);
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
        jobs: options.budget.jobs,
        ..HuntRun::default()
    };
    steps.iter().for_each(|step| run.count(step));
    Hunt {
        subjects: subjects.clone(),
        runs: vec![run],
        finds: Vec::new(),
    }
}

/// The `stored` hunt, if it is the one that would start `afresh`.
fn resumed(mut stored: Hunt, afresh: &Hunt) -> Result<Hunt> {
    let ([run], asked) = (&mut stored.runs[..], &afresh.runs[0]) else {
        bail!("it is a merge of several");
    };
    let (then, now) = (&stored.subjects, &afresh.subjects);
    for (then, now) in [(&then.suspect, &now.suspect), (&then.control, &now.control)] {
        let named = |it: &Compiler| format!("{} ({})", it.id.name, it.version);
        let (old, new, label) = (named(then), named(now), &then.id.label);
        ensure!(
            old == new,
            "it ran another compiler, {old}, and this is {new}"
        );
        ensure!(*label == now.id.label, "it called the compiler {label}");
        let side = then.id.series_label();
        ensure!(then.id == now.id, "it ran {side} with other flags");
        ensure!(then == now, "{label} was another build then");
    }
    ensure!(run.seed == asked.seed, "its seed is {}", run.seed);
    // The journal is written first, so after a kill it is ahead.
    run.tried = run.tried.max(asked.tried);
    run.rejected = run.rejected.max(asked.rejected);
    Ok(stored)
}
