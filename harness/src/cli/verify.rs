//! `dbgstress verify`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use dbgstress_generators::Shape;

use super::show;
use crate::model::DebugInfo;
use crate::model::verify::Note;
use crate::output::verify as wording;
use crate::report::{OutputFolder, Owner};
use crate::selection::{Experiment, Selection, SelectionFlags, values};
use crate::verify::{check_comparable, verify_all};
use crate::workload::SizeChoice;

const EXAMPLES: &str = "\
Examples:
  dbgstress verify
  dbgstress verify --shape random --sizes 30 --seeds 10000 --subject builtin:amortized
  dbgstress verify --input module.ll --subject opt:opt-22 --passes 'default<O2>'
  dbgstress verify --family lea-window --subject clang:clang-22";

/// Faults show at small sizes, and the reference without cleanup may be exponential.
const DEFAULT_SIZES: [u32; 5] = [1, 2, 3, 7, 12];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("shapes", |arg| arg.help("Shapes to generate [default: all]")))]
#[command(mut_arg("sizes", |arg| arg.help("Sizes of the shapes and families [default: 1,2,3,7,12]")))]
#[command(mut_arg("jobs", |arg| arg.help("How many programs to run at once [default: 1]")))]
#[command(mut_arg("samples", |arg| arg.hide(true)))]
#[command(mut_arg("debug_info", |arg| arg.hide(true)))]
pub(super) struct VerifyFlags {
    /// How many consecutive seeds to try, from --seed on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// The folder for bug reports, if there are any [default: the next dbgstress-out/verify-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// How long llvm-reduce may shrink the test in each bug report
    #[arg(long, value_name = "TIME", value_parser = values::duration, default_value = "1m")]
    reduce_time: Duration,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: VerifyFlags) -> Result<ExitCode> {
    let selection = select(flags.selection)?;
    let mut summaries = Vec::new();
    let out = || OutputFolder::open(Owner::Verify, flags.out.as_deref());
    verify_all(&selection, flags.seeds, flags.reduce_time, out, |summary| {
        show(&wording::series(&summary))?;
        summaries.push(summary);
        Ok(())
    })?;
    show(&wording::totals(&summaries))?;
    if summaries.iter().any(|one| one.counterexample.is_some()) {
        return Ok(ExitCode::FAILURE);
    }
    let mut notes = summaries.iter().flat_map(|one| &one.notes);
    ensure!(
        !notes.any(|note| matches!(note, Note::Unreadable(..))),
        "a subject could not read its input, or its output could not be compared"
    );
    let checked = (summaries.iter()).any(|one| one.passed + one.partly_checked > 0);
    ensure!(checked, "nothing could be checked within the limits");
    Ok(ExitCode::SUCCESS)
}

fn select(mut flags: SelectionFlags) -> Result<Selection> {
    if !flags.names_workloads() && flags.suite.is_none() {
        flags.shapes = Shape::ALL.to_vec();
    }
    ensure!(
        flags.debug_info != Some(DebugInfo::Off),
        "verify always runs with debug info and without it, so --debug-info off does not apply"
    );
    flags.debug_info = Some(DebugInfo::On);
    let mut plan = flags.plan()?;
    plan.run_whole_back_ends();
    let mut selection = plan.resolve()?;
    for Experiment { workload, lanes } in &mut selection.experiments {
        for lane in lanes {
            if lane.choice != SizeChoice::Given {
                let sizes = DEFAULT_SIZES.into_iter();
                let possible = sizes.filter(|&size| workload.check_size(size).is_ok());
                lane.sizes = possible.map(Some).collect();
            }
            check_comparable(&lane.runner.id, workload.language)?;
        }
    }
    Ok(selection)
}
