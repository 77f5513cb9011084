//! `dbgstress opt`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use dbgstress_passes::{Cleanup, Options, Pass};

use super::write_module;
use crate::selection::{parse_module, read_input, values};
use crate::subject::builtin::{counters, parse_passes};

const EXAMPLES: &str = "\
Examples:
  dbgstress opt module.ll --cleanup amortized -o out.ll --stats stats.json
  dbgstress gen braid --size 12 | dbgstress opt - --cleanup off --sink -o /dev/null --stats -";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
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
    /// Where to write the IR; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// Where to write the counters, as JSON; - is standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    stats: Option<PathBuf>,
}

pub(super) fn execute(flags: Flags) -> Result<()> {
    ensure!(
        flags.stats.as_ref() != Some(&flags.output),
        "--stats and the IR need different places; see -o"
    );
    let passes = parse_passes(&values::pipeline(&flags.passes)?)?;
    let options = Options::new(flags.cleanup)
        .with_sink(flags.sink)
        .with_salvage(!flags.no_salvage);
    let mut module = parse_module(&flags.file, &read_input(&flags.file)?)?;
    let before = flags.stats.is_some().then(|| module.census());
    let stats = dbgstress_passes::run(&mut module, &passes, options);
    if let Some((path, before)) = flags.stats.zip(before) {
        let json =
            serde_json::to_string_pretty(&counters(&stats, &before, &module.census()))? + "\n";
        if path == *"-" {
            print!("{json}");
        } else {
            fs::write(&path, json).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    write_module(&module, module.syntax(), &flags.output)?;
    // The process is about to end, and gives the memory back at once.
    std::mem::forget(module);
    Ok(())
}

fn cleanup() -> impl TypedValueParser<Value = Cleanup> {
    let names =
        PossibleValuesParser::new(Cleanup::ALL.iter().copied().map(|cleanup| cleanup.name()));
    names.try_map(|name| Cleanup::from_name(&name).context("unknown cleanup"))
}
