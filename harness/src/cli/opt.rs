//! `dbgstress opt`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use dbgstress_passes::{Cleanup, Options, Pass};

use super::write_to;
use crate::model::pipeline;
use crate::store::counters_json;
use crate::subject::builtin::{counters, parse_passes};
use crate::workload::file::read_module;

const EXAMPLES: &str = "\
Examples:
  dbgstress opt module.ll --cleanup amortized -o out.ll --stats stats.json
  dbgstress gen braid --size 12 | dbgstress opt - --cleanup off --sink -o /dev/null --stats -";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct OptFlags {
    /// Textual LLVM IR; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The passes to run, in order, or `none`
    #[arg(long, value_name = "P,Q", default_value = Pass::JumpThreading.name())]
    passes: String,
    /// When redundant debug values are removed
    #[arg(long, default_value = Cleanup::AtEnd.name(), value_parser = cleanup())]
    cleanup: Cleanup,
    /// Move a deleted empty block's debug values to its successor (a reconstruction of the
    /// reverted LLVM patch 72ce759)
    #[arg(long)]
    sink: bool,
    /// In branch folding, drop an empty block's debug values instead of copying them
    #[arg(long)]
    no_salvage: bool,
    /// First drop the records of inlined calls that have no instruction left
    #[arg(long)]
    prune: bool,
    /// Where to write the IR; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// Where to write the counters, as JSON; - is standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    stats: Option<PathBuf>,
}

pub(super) fn execute(flags: OptFlags) -> Result<()> {
    ensure!(
        flags.stats.as_ref() != Some(&flags.output),
        "--stats and the IR need different places; see -o"
    );
    let passes = parse_passes(&pipeline(&flags.passes)?)?;
    let options = Options::new(flags.cleanup)
        .with_sink(flags.sink)
        .with_salvage(!flags.no_salvage)
        .with_prune(flags.prune);
    let mut module = read_module(&flags.file)?;
    let before = flags.stats.is_some().then(|| module.census());
    let stats = dbgstress_passes::run(&mut module, &passes, options);
    if let Some((path, before)) = flags.stats.zip(before) {
        let json = counters_json(&counters(&stats, &before, &module.census()))?;
        write_to(&path, |file| file.write_all(json.as_bytes()))?;
    }
    write_to(&flags.output, |mut file| {
        dbgstress_ir::write(&module, module.syntax(), &mut file)
    })?;
    // The process is about to end, and gives the memory back at once.
    std::mem::forget(module);
    Ok(())
}

fn cleanup() -> impl TypedValueParser<Value = Cleanup> {
    let names =
        PossibleValuesParser::new(Cleanup::ALL.iter().copied().map(|cleanup| cleanup.name()));
    names.try_map(|name| Cleanup::from_name(&name).context("unknown cleanup"))
}
