//! `dbgstress report`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};

use crate::analysis::fit::Budget;
use crate::output;
use crate::selection::values;
use crate::store::{Results, Run};
use crate::sweep::output::{new_default_folder, publish, save_merged};

const EXAMPLES: &str = "\
Examples:
  dbgstress report dbgstress-out/run-1 --budget 16GiB --overhead 10
  dbgstress report shard-* --out merged";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// Output folders of `dbgstress run`
    #[arg(value_name = "DIR", required = true, value_hint = ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// The folder for the report [default: DIR if there is one, else the next dbgstress-out/report-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlags,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct BudgetFlags {
    /// Forecast the size at which each series would need this much memory
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    budget: Option<u64>,
    /// Multiply the heap by this in the forecast; a sanitizer build costs 5 to 10 [default: 1]
    #[arg(long, value_name = "FACTOR", requires = "budget", value_parser = factor)]
    overhead: Option<f64>,
}

pub(super) fn execute(flags: Flags) -> Result<()> {
    let results = Results::merge(&flags.folders)?;
    ensure!(!results.points.is_empty(), "there are no points to report");
    for gap in gaps(&results.runs) {
        eprintln!("warning: {gap}");
    }
    let folder = match (flags.out, &flags.folders[..]) {
        (Some(folder), _) => folder,
        (None, [only]) => only.clone(),
        (None, _) => new_default_folder("report")?,
    };
    if flags.folders != [folder.clone()] {
        save_merged(&folder, &results)?;
    }
    present(&folder, &results, flags.budget)
}

/// Writes the report before printing anything, so that a closed pipe cannot cut it short.
pub(super) fn present(folder: &Path, results: &Results, flags: BudgetFlags) -> Result<()> {
    let overhead = flags.overhead.unwrap_or(1.0);
    let budget = flags.budget.map(|bytes| Budget { bytes, overhead });
    let page = publish(folder, results, budget)?;
    println!(
        "{}\nReport: {}",
        output::terminal(results, budget),
        page.display()
    );
    Ok(())
}

/// What the runs' records say is not among the points.
fn gaps(runs: &[Run]) -> indexmap::IndexSet<String> {
    let mut gaps = indexmap::IndexSet::new();
    for run in runs {
        if !run.finished {
            gaps.insert(format!("this run did not finish: {}", run.command));
        }
        if let Some((_, count)) = run.shard {
            let siblings = runs
                .iter()
                .filter(|other| other.sweep_hash == run.sweep_hash);
            let present: Vec<_> = siblings.filter_map(|other| other.shard).collect();
            let mut absent = (1..=count).filter(|&index| !present.contains(&(index, count)));
            gaps.extend(absent.next().map(|index| match absent.count() {
                0 => format!("shard {index}/{count} is missing"),
                more => format!("shard {index}/{count} and {more} more are missing"),
            }));
        }
    }
    gaps
}

fn factor(text: &str) -> Result<f64> {
    let factor = text
        .parse::<f64>()
        .ok()
        .filter(|factor| factor.is_finite() && *factor > 0.0);
    factor.context("expected a number above zero")
}
