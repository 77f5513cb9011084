//! The flags that `run`, `check` and `verify` share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};
use dbgstress_generators::Shape;

use super::values;
use crate::model::{DebugInfo, Limits, Origin, SubjectId};
use crate::workload::shape;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "What to measure")]
pub(crate) struct SelectionFlags {
    /// Shapes to generate [default: all but `random`]
    #[arg(long = "shape", value_name = "A,B", value_delimiter = ',', value_parser = shape::named)]
    pub shapes: Vec<Shape>,
    /// A program for each size: a name in the catalogue, a template NAME.EXT.jinja, or numbered
    /// files such as 'case-{n}.ll'
    #[arg(long = "family", value_name = "A,B", value_delimiter = ',', value_hint = ValueHint::FilePath)]
    pub families: Vec<String>,
    /// A command that prints a program, with {n} and {seed} filled in; may be repeated
    #[arg(long = "generator", value_name = "NAME.EXT=COMMAND")]
    pub generators: Vec<String>,
    /// A file of IR, C, C++ or Rust, or a folder of them; may be repeated
    #[arg(long = "input", value_name = "PATH", value_hint = ValueHint::AnyPath, num_args = 1..)]
    pub inputs: Vec<PathBuf>,
    /// clang:PROGRAM, rustc:PROGRAM, opt:PROGRAM, llc:PROGRAM, llvm:CLEANUP[+prune]@PROGRAM or
    /// builtin:CLEANUP[+prune][+sink][+no-salvage], each with an optional LABEL= in front [default:
    /// the built-in passes for IR, the newest compiler on PATH for source]
    #[arg(long = "subject", value_name = "S,T", value_delimiter = ',', value_parser = SubjectId::parse)]
    pub subjects: Vec<SubjectId>,
    /// Any compiler, with {input}, {output} and {debug} filled in; may be repeated
    #[arg(long = "command", value_name = "LABEL=COMMAND", value_parser = SubjectId::parse_command)]
    pub commands: Vec<SubjectId>,
    /// Whether to measure with debug info, without it, or both [default: both for clang, rustc and
    /// commands with {debug}; on for the rest]
    #[arg(long, value_name = "WHICH", value_enum)]
    pub debug_info: Option<DebugInfo>,
    /// An extra argument for one real tool; may be repeated
    #[arg(long = "subject-arg", value_name = "SUBJECT=ARG")]
    pub subject_args: Vec<String>,
    /// Built-in passes, any pipeline of a real opt, `all` for llc's whole back end, or `none`
    /// [default: the shape's own; else jump-threading, and `all` for llc on a family]
    #[arg(long, value_name = "P,Q")]
    pub passes: Option<String>,
    /// Sizes of the shapes and families [default: their own, or a climb until the growth is plain]
    #[arg(long, value_name = "N,M", value_delimiter = ',')]
    pub sizes: Vec<u32>,
    /// Seed of the shapes and families [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A parameter of the shapes or templates; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    pub params: Vec<(String, u32)>,
    /// A TOML file of sweeps, which the other flags narrow or override
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub suite: Option<PathBuf>,
    /// How many times to time each point [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub samples: Option<u32>,
    /// How many programs to run at once; times taken that way are marked [default: 1; for
    /// `check`, every core when it counts instructions]
    #[arg(long, value_name = "J")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct LimitFlags {
    /// The most heap that one run of a subject may hold [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory_limit: Option<u64>,
    /// The longest that one run of a subject may take [default: 30s]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub timeout: Option<Duration>,
}

impl LimitFlags {
    /// These limits, with `default` for those that were not given.
    pub fn or(self, default: Limits) -> Limits {
        Limits {
            memory_bytes: self.memory_limit.unwrap_or(default.memory_bytes),
            timeout: self.timeout.unwrap_or(default.timeout),
        }
    }
}

impl SelectionFlags {
    pub fn names_workloads(&self) -> bool {
        !self.origins().is_empty()
    }

    /// The workloads as they were named, with folders unopened.
    pub(super) fn origins(&self) -> Vec<Origin> {
        let shapes = self.shapes.iter().map(|shape| shape.name().to_owned());
        (shapes.map(Origin::Shape))
            .chain(self.families.iter().cloned().map(Origin::Family))
            .chain(self.generators.iter().cloned().map(Origin::Generator))
            .chain(self.inputs.iter().cloned().map(Origin::Input))
            .collect()
    }

    pub(super) fn all_subjects(&self) -> Vec<SubjectId> {
        [self.subjects.clone(), self.commands.clone()].concat()
    }
}
