//! `dbgstress gen`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum, ValueHint};
use dbgstress_generators::Shape;
use dbgstress_ir::Syntax;

use super::write_module;
use crate::selection::{DEFAULT_SEED, values};

const EXAMPLES: &str = "\
Examples:
  dbgstress gen hub --size 2000 -o hub.ll
  dbgstress gen phi-fold --size 100 --param inline-depth=50 --syntax records";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// One of the shapes that `dbgstress list` shows
    #[arg(value_parser = values::shape)]
    shape: Shape,
    /// The shape's size
    #[arg(long, value_name = "N")]
    size: u32,
    /// The same shape, size, seed and parameters always give the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// A parameter of the shape; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    params: Vec<(String, u32)>,
    /// How to write debug values
    #[arg(long, value_enum, default_value_t = SyntaxFlag::Intrinsics)]
    syntax: SyntaxFlag,
    /// Where to write the IR; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    output: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum SyntaxFlag {
    /// Calls of llvm.dbg.value, which every LLVM reads
    Intrinsics,
    /// #dbg_value records, for LLVM 19 and later
    Records,
}

pub(super) fn execute(flags: Flags) -> Result<()> {
    let params = values::params(&flags.params.into_iter().collect())?;
    let module = flags.shape.generate(flags.size, flags.seed, &params)?;
    let syntax = match flags.syntax {
        SyntaxFlag::Intrinsics => Syntax::Intrinsics,
        SyntaxFlag::Records => Syntax::Records,
    };
    write_module(&module, syntax, &flags.output)
}
