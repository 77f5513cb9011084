//! `dbgstress run`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::report::{DisplayFlags, present};
use crate::meter::{best_counter, check_counter};
use crate::model::Counter;

use crate::report::{OutputFolder, Owner};
use crate::selection::SelectionFlags;
use crate::sweep::Swept;
use crate::sweep::folder::sweep_into;

const EXAMPLES: &str = "\
Examples:
  dbgstress run --family trace-switch,sroa-unrolled --subject clang:clang-22
  dbgstress run --generator 'tree.c=python3 tree.py {n}' --subject clang:clang-19,clang:clang-22
  dbgstress run --family mine.c.jinja --command 'gcc=gcc -O2 {debug} -c {input} -o {output}'
  dbgstress run --shape hub,ladder --subject opt:opt-19,opt:opt-22
  dbgstress run --input modules/ --subject old=opt:opt-22,new=opt:build/bin/opt --passes 'default<O2>'
  dbgstress run --suite nightly.toml --shard 2/4 --out shard-2 --resume";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RunFlags {
    /// The folder for the results [default: the next dbgstress-out/run-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Continue the run in that folder, if there is one [default folder: the last]
    #[arg(long)]
    resume: bool,
    /// Measure only the Kth of N parts; `dbgstress report` merges them
    #[arg(long, value_name = "K/N", value_parser = crate::selection::values::shard)]
    shard: Option<(u32, u32)>,
    /// Also count the instructions that real tools execute
    #[arg(long)]
    count_instructions: bool,
    /// What counts them: hardware or valgrind [default: the hardware, if the kernel offers it]
    #[arg(long, value_name = "NAME", requires = "count_instructions")]
    counter: Option<Counter>,
    #[command(flatten)]
    report: DisplayFlags,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: RunFlags) -> Result<()> {
    let mut selection = flags.selection.resolve()?;
    if flags.count_instructions {
        let counter = flags
            .counter
            .or_else(best_counter)
            .unwrap_or(Counter::Valgrind);
        check_counter(counter)?;
        selection.settings.counter = Some(counter);
    }
    let folder = OutputFolder::open_resumable(Owner::Sweep, flags.out.as_deref(), flags.resume)?;
    let Swept { measured, error } = sweep_into(&folder, &selection, flags.shard, Vec::new())?;
    if error.is_none() || !measured.points.is_empty() {
        present(folder.path(), &measured, flags.report)?;
    }
    error.map_or(Ok(()), Err)
}
