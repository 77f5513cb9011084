//! `dbgstress verify`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use dbgstress_generators::Shape;

use crate::model::text::printable;
use crate::selection::{Origin, Selection, SelectionFlags};
use crate::subject::Kind;
use crate::subject::tool::Driver;
use crate::verify::{Summary, verify_series};

const EXAMPLES: &str = "\
Examples:
  dbgstress verify
  dbgstress verify --shape random --sizes 30 --seeds 10000 --subject builtin:amortized
  dbgstress verify --input module.ll --subject opt:opt-22 --passes 'default<O2>'";

/// Faults show at small sizes, and the reference without cleanup may be exponential.
const DEFAULT_SIZES: [u32; 5] = [1, 2, 3, 7, 12];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("shapes", |arg| arg.help("Shapes to generate [default: all]")))]
#[command(mut_arg("sizes", |arg| arg.help("Sizes of the shapes [default: 1,2,3,7,12]")))]
#[command(mut_arg("samples", |arg| arg.hide(true)))]
pub(super) struct Flags {
    /// How many consecutive seeds to try, from --seed on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: Flags) -> Result<ExitCode> {
    let selection = select(flags.selection)?;
    let mut summaries = Vec::new();
    for (workload, series) in selection.series() {
        let summary = verify_series(workload, series, flags.seeds, selection.limits)?;
        println!(
            "{} on {}: {summary}",
            printable(&series.subject.label),
            printable(&workload.name)
        );
        summaries.push(summary);
    }
    let total = |count: fn(&Summary) -> u64| summaries.iter().map(count).sum::<u64>();
    let (passed, failed) = (
        total(|summary| summary.passed),
        total(|summary| summary.counterexample.is_some().into()),
    );
    let (partly, unchecked) = (
        total(|summary| summary.partly_checked),
        total(|summary| summary.unchecked),
    );
    println!(
        "\nModules: {passed} passed, {failed} failed, {partly} partly checked, {unchecked} not checked."
    );
    if failed > 0 {
        return Ok(ExitCode::FAILURE);
    }
    ensure!(
        !summaries.iter().any(|summary| summary.any_unreadable),
        "a subject could not read its input"
    );
    ensure!(
        passed + partly > 0,
        "nothing could be checked within the limits"
    );
    Ok(ExitCode::SUCCESS)
}

fn select(mut flags: SelectionFlags) -> Result<Selection> {
    if !flags.names_workloads() && flags.suite.is_none() {
        flags.shapes = Shape::ALL.to_vec();
    }
    let mut plan = flags.plan()?;
    for entry in &mut plan.entries {
        if entry.sizes.is_empty() && matches!(entry.origin, Origin::Shape(_)) {
            entry.sizes = DEFAULT_SIZES.to_vec();
        }
    }
    let selection = plan.resolve()?;
    for (_, series) in selection.series() {
        let is_llc = matches!(&series.subject.kind, Kind::Tool(tool) if tool.driver == Driver::Llc);
        ensure!(
            !is_llc,
            "verify compares IR, which {} does not write; use opt",
            series.subject.label
        );
    }
    Ok(selection)
}
