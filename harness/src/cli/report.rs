//! `dbgstress report`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};

use super::{blame, hunt, show_with_path};
use crate::analysis::MemoryBudget;
use crate::model::Results;
use crate::output::sweep::SweepReport;
use crate::report::{OutputFolder, Owner};
use crate::selection::values;
use crate::store;

const EXAMPLES: &str = "\
Examples:
  dbgstress report dbgstress-out/run-1 --budget 16GiB --overhead 10
  dbgstress report shard-* --out merged";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReportFlags {
    /// Output folders of `dbgstress run`, `hunt` or `blame`
    #[arg(value_name = "DIR", required = true, value_hint = ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// The folder for the report [default: DIR if there is one, else the next dbgstress-out/report-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    report: DisplayFlags,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct DisplayFlags {
    /// Also print each workload's tables
    #[arg(long)]
    tables: bool,
    /// Forecast the size at which each series would need this much memory
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    budget: Option<u64>,
    /// Multiply the heap by this in the forecast; a sanitizer build costs 5 to 10 [default: 1]
    #[arg(long, value_name = "FACTOR", requires = "budget", value_parser = factor)]
    overhead: Option<f64>,
}

pub(super) fn execute(flags: ReportFlags) -> Result<()> {
    let (folders, out) = (&flags.folders, flags.out.as_deref());
    let owned = folders
        .iter()
        .find_map(|folder| Some((folder, Owner::of(folder)?)));
    if let Some((first, owner)) = owned
        && let Some(other) = folders
            .iter()
            .find(|folder| folder.is_dir() && Owner::of(folder) != Some(owner))
    {
        bail!(
            "{} holds {}, and {} does not",
            first.display(),
            owner.title(),
            other.display()
        );
    }
    match owned.map(|(_, owner)| owner) {
        Some(Owner::Hunt) => return hunt::report(folders, out),
        Some(owner @ (Owner::Blame | Owner::Ranking)) => return blame::report(owner, folders, out),
        _ => {}
    }
    let results: Results = store::merge(&flags.folders)?;
    ensure!(!results.points.is_empty(), "there are no points to report");
    let folder = OutputFolder::open_for_report(Owner::Sweep, out, folders)?;
    if *folders != [folder.path()] {
        store::check_nothing_is_lost(folder.path(), &results)?;
        store::sweep::save(folder.path(), &results)?;
    }
    present(folder.path(), &results, flags.report)
}

/// Writes the report before printing anything, so that a closed pipe cannot cut it short.
pub(super) fn present(folder: &Path, results: &Results, flags: DisplayFlags) -> Result<()> {
    let overhead = flags.overhead.unwrap_or(1.0);
    let budget = flags.budget.map(|bytes| MemoryBudget { bytes, overhead });
    let report = SweepReport::new(results, budget);
    let page = report.page(flags.tables)?;
    let path = report.write(folder, &page)?;
    show_with_path(page, "Report", &path)
}

fn factor(text: &str) -> Result<f64> {
    let factor = text
        .parse::<f64>()
        .ok()
        .filter(|factor| factor.is_finite() && *factor > 0.0);
    factor.context("expected a number above zero")
}
