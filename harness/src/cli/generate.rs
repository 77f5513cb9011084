//! `dbgstress gen`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{ArgGroup, Args, ValueEnum, ValueHint};
use dbgstress_generators::Shape;
use dbgstress_ir::Syntax;

use super::write_to;
use crate::model::{Origin, WorkloadId};
use crate::selection::{DEFAULT_SEED, LimitFlags, values};
use crate::workload::{self, Workload, shape};

const EXAMPLES: &str = "\
Examples:
  dbgstress gen hub --size 2000 -o hub.ll
  dbgstress gen --family trace-switch --size 600 -o dispatch.cpp
  dbgstress gen phi-fold --size 100 --param inline-depth=50 --syntax records";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("workload").args(["shape", "family", "generator"]).required(true))]
pub(super) struct GenFlags {
    /// One of the shapes that `dbgstress list` shows
    #[arg(value_parser = shape::named)]
    shape: Option<Shape>,
    /// A name in the catalogue, a template or numbered files, in place of a shape
    #[arg(long, value_name = "FAMILY", conflicts_with = "syntax", value_hint = ValueHint::FilePath)]
    family: Option<String>,
    /// A command that prints a program, in place of a shape
    #[arg(long, value_name = "NAME.EXT=COMMAND", conflicts_with = "syntax")]
    generator: Option<String>,
    /// The size
    #[arg(long, value_name = "N")]
    size: u32,
    /// The same shape, size, seed and parameters always give the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// A parameter of the shape or template; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    params: Vec<(String, u32)>,
    /// How to write a shape's debug values
    #[arg(long, value_enum, default_value_t = SyntaxFlag::Intrinsics)]
    syntax: SyntaxFlag,
    /// Where to write the program; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum SyntaxFlag {
    /// Calls of llvm.dbg.value, which every LLVM reads
    Intrinsics,
    /// #dbg_value records, for LLVM 19 and later
    Records,
}

pub(super) fn execute(flags: GenFlags) -> Result<()> {
    let params = flags.params.into_iter().collect();
    if let Some(shape) = flags.shape {
        let module = shape.generate(flags.size, flags.seed, &shape::params(&params)?)?;
        let syntax = match flags.syntax {
            SyntaxFlag::Intrinsics => Syntax::Intrinsics,
            SyntaxFlag::Records => Syntax::Records,
        };
        return write_to(&flags.output, |mut file| {
            dbgstress_ir::write(&module, syntax, &mut file)
        });
    }
    let generator = flags.generator.map(Origin::Generator);
    let origin = flags.family.map(Origin::Family).or(generator);
    let origin = origin.context("no workload is named")?;
    let asked = WorkloadId {
        name: workload::short_name(&origin),
        origin,
        seed: Some(flags.seed),
        params,
    };
    let limits = flags.limits.or(Default::default());
    match Workload::open(asked, limits)?.make(Some(flags.size), limits)? {
        Ok(program) => write_to(&flags.output, |file| {
            std::io::copy(&mut std::fs::File::open(&program.path)?, file).map(drop)
        }),
        Err(ending) => bail!("making the program ended as `{}`", ending.status),
    }
}
