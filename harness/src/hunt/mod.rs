//! Finds families whose cost grows faster with debug info than without. `docs/hunt.md` gives the
//! method.
//!
//! ```text
//!    ┌──────────── leads, scored by pass ────────────┐
//!    ▼                                               │
//! search ─► a new family, drawn or bred ─► screen ───┘
//!    └────► a lead that should hold ─► pursue: climb, reduce, fit ─► a finding and its report
//! ```

mod bench;
mod chase;
mod compilers;
mod confirm;
mod coverage;
mod figures;
mod ladder;
mod log;
mod outlook;
mod pursue;
mod report;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use dbgstress_generators::internal::Language;

use crate::model::hunt::{Compiler, Hunt, Outing, Quarry, Step};
use crate::model::{Limits, SubjectId};
use crate::process;
use crate::store::hunt::{self as stored, OpenHunt};
use chase::Budget;
use compilers::{Compilers, Runners};
use log::Log;
use report::publish;
pub(crate) use report::terminal;
use search::Search;

/// A validated request for a hunt.
pub(crate) struct Plan {
    pub suspect: SubjectId,
    pub control: SubjectId,
    /// At least one.
    pub languages: Vec<Language>,
    pub seed: u64,
    pub is_guided: bool,
    /// The time and the families are totals, over every resumption.
    pub time: Duration,
    pub families: u64,
    pub jobs: usize,
    pub limits: Limits,
    pub resumes: bool,
}

/// Hunts into the folder that `folder` gives, which is asked for once the compilers are known to
/// work. Returns the hunt and its page.
pub(crate) fn hunt(
    plan: &Plan,
    folder: impl FnOnce() -> Result<PathBuf>,
) -> Result<(Hunt, PathBuf)> {
    let runners = Runners::new(
        plan.suspect.clone(),
        plan.control.clone(),
        plan.languages[0],
    )?;
    let folder = folder()?;
    let open = open(&folder)?;
    let steps = open.steps()?;
    let hunt = match stored::holds_hunt(&folder) {
        true => resumed(plan, runners.quarry(), &folder, &steps)?,
        false => fresh(plan, runners.quarry(), &steps),
    };
    let mut search = Search::new(plan.seed, &plan.languages, plan.is_guided, &steps);
    for find in &hunt.finds {
        search.mark_found(&find.target);
    }
    let outing = &hunt.outings[0];
    let spent = Duration::try_from_secs_f64(outing.seconds).unwrap_or_default();
    let budget = Budget {
        time: plan.time.saturating_sub(spent),
        families: plan.families.saturating_sub(outing.tried),
        jobs: plan.jobs,
        limits: plan.limits,
    };
    let mut log = Log::begin(&folder, open, hunt, plan.time)?;
    process::set_interrupt_hint(format!(
        "interrupted; the findings so far are in {}, where `hunt --resume` with the same flags continues",
        folder.display()
    ));
    let chased = chase::chase(&runners, &mut search, budget, |news| log.record(news));
    let ended = log.end();
    chased.and(ended)
}

/// Merges the hunts in `folders` into the folder that `out` gives, and writes their reports. Returns
/// the merged hunt and its page.
pub(crate) fn merge(
    folders: &[PathBuf],
    out: impl FnOnce() -> Result<PathBuf>,
) -> Result<(Hunt, PathBuf)> {
    let merged = stored::merge(folders)?;
    let out = &out()?;
    let _lock = open(out)?;
    if stored::holds_hunt(out) {
        let is_kept = |old: &Outing| {
            merged
                .outings
                .iter()
                .any(|new| new.is_same(old) && new.tried >= old.tried)
        };
        ensure!(
            stored::load(out)?.outings.iter().all(is_kept),
            "{} already holds another hunt; choose another --out",
            out.display()
        );
    }
    let page = publish(out, &merged, &merged.finds)?;
    Ok((merged, page))
}

fn open(folder: &Path) -> Result<OpenHunt> {
    ensure!(
        stored::holds_hunt(folder) || !folder.join("index.html").exists(),
        "{} holds the report of something else; choose another --out",
        folder.display()
    );
    OpenHunt::open(folder)
}

fn fresh(plan: &Plan, quarry: &Quarry, steps: &[Step]) -> Hunt {
    let mut outing = Outing {
        started: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
        machine: process::machine(),
        seed: plan.seed,
        is_guided: plan.is_guided,
        jobs: plan.jobs,
        ..Outing::default()
    };
    steps.iter().for_each(|step| outing.count(step));
    Hunt {
        quarry: quarry.clone(),
        outings: vec![outing],
        finds: Vec::new(),
    }
}

fn resumed(plan: &Plan, quarry: &Quarry, folder: &Path, steps: &[Step]) -> Result<Hunt> {
    let place = folder.display();
    ensure!(
        plan.resumes,
        "{place} already holds a hunt; choose another --out, or continue it with `hunt --resume`"
    );
    let mut hunt = stored::load(folder)?;
    let mut check = || {
        let [outing] = &mut hunt.outings[..] else {
            bail!("it is a merge of several");
        };
        for (then, now) in [
            (&hunt.quarry.suspect, &quarry.suspect),
            (&hunt.quarry.control, &quarry.control),
        ] {
            let Compiler { id, .. } = then;
            ensure!(
                *id == now.id,
                "it ran {} with other flags",
                id.series_label()
            );
            ensure!(then == now, "{} was another build then", id.label);
        }
        ensure!(outing.seed == plan.seed, "its seed is {}", outing.seed);
        ensure!(
            outing.is_guided == plan.is_guided,
            "it differs in --unguided"
        );
        // The journal is written first, so after a kill it is ahead.
        let mut counted = Outing::default();
        steps.iter().for_each(|step| counted.count(step));
        outing.tried = outing.tried.max(counted.tried);
        outing.rejected = outing.rejected.max(counted.rejected);
        Ok(())
    };
    check().with_context(|| format!("cannot resume the hunt in {place}"))?;
    Ok(hunt)
}
