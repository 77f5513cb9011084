//! `dbgstress run`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::report::{BudgetFlags, present};
use crate::selection::SelectionFlags;
use crate::sweep::output::{last_default_folder, new_default_folder, sweep_into};

const EXAMPLES: &str = "\
Examples:
  dbgstress run --shape fan-in
  dbgstress run --shape hub,ladder --subject opt:opt-19,opt:opt-22
  dbgstress run --input modules/ --subject old=opt:opt-22,new=opt:build/bin/opt --passes 'default<O2>'
  dbgstress run --suite nightly.toml --shard 2/4 --out shard-2 --resume";

const FOLDER_KIND: &str = "run";

#[derive(Args, Default)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// The folder for the results [default: the next dbgstress-out/run-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Continue the run in that folder, if there is one [default folder: the last]
    #[arg(long)]
    resume: bool,
    /// Measure only the Kth of N parts; `dbgstress report` merges them
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(u32, u32)>,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: Flags) -> Result<()> {
    let selection = flags.selection.resolve()?;
    let resumed = || last_default_folder(FOLDER_KIND).filter(|_| flags.resume);
    let folder = match flags.out.or_else(resumed) {
        Some(folder) => folder,
        None => new_default_folder(FOLDER_KIND)?,
    };
    let results = sweep_into(&folder, selection, flags.shard, flags.resume)?;
    present(&folder, &results, flags.budget)
}

fn shard(text: &str) -> Result<(u32, u32)> {
    let numbers = text
        .split_once('/')
        .and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
    numbers
        .filter(|&(k, n)| (1..=n).contains(&k))
        .context("expected K/N, with K from 1 to N")
}
