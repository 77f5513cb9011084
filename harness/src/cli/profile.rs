//! `dbgstress profile`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};
use dbgstress_generators::Shape;
use serde_json::json;

use super::show;
use crate::blame::build::direct_compile;
use crate::blame::default_limits;
use crate::compile::Compile;
use crate::model::profile::AllocationSite;
use crate::model::{DebugInfo, Limits, Measurement, Metric, SubjectId};
use crate::output::profile as wording;
use crate::profile::{self, When, dhat};
use crate::report::{OutputFolder, Owner};
use crate::runner::{Runner, Settings};
use crate::selection::{LimitFlags, SelectionFlags, values};
use crate::store::write_atomically;
use crate::workload::{Program, shape};

const EXAMPLES: &str = "\
Examples:
  dbgstress profile -- clang++ -O2 -g -c dispatch.cpp
  dbgstress profile --family vars-by-blocks --size 700 --subject clang:clang-22 --pass live-debug
  dbgstress profile --shape hub --size 1000 --subject builtin:at-end";

const DHAT_FILE: &str = "dhat-heap.json";
/// dhat takes a backtrace at every allocation.
const DHAT_TIMEOUT_FACTOR: u32 = 20;

#[derive(Args)]
#[command(after_help = EXAMPLES, groups = [
    ArgGroup::new("workload").args(["shape", "family", "generator", "input", "words"]).required(true),
    ArgGroup::new("compiler").args(["subject", "command", "words"]).required(true),
])]
pub(super) struct ProfileFlags {
    /// The shape to generate
    #[arg(long, requires = "size", value_parser = shape::named)]
    shape: Option<Shape>,
    /// A name in the catalogue, a template or numbered files, in place of a shape
    #[arg(long, requires = "size", value_hint = ValueHint::FilePath)]
    family: Option<String>,
    /// A command that prints a program, in place of a shape
    #[arg(long, requires = "size", value_name = "NAME.EXT=COMMAND")]
    generator: Option<String>,
    /// The size of the shape or family
    #[arg(long, value_name = "N", conflicts_with = "input")]
    size: Option<u32>,
    /// A file of IR, C, C++ or Rust, in place of a shape
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// What compiles it, as `run` takes it
    #[arg(long, value_parser = SubjectId::parse)]
    subject: Option<SubjectId>,
    /// Any compiler, with {input}, {output} and {debug} filled in
    #[arg(long, value_name = "LABEL=COMMAND", value_parser = SubjectId::parse_command)]
    command: Option<SubjectId>,
    /// An extra argument for a real tool; may be repeated
    #[arg(long = "subject-arg", value_name = "SUBJECT=ARG")]
    subject_args: Vec<String>,
    /// The passes to run, as `run` takes them [default: the shape's own; jump-threading for a file]
    #[arg(long, value_name = "P,Q")]
    passes: Option<String>,
    /// Look at the moment at which this pass of a real tool holds most [default: the guilty one]
    #[arg(long, value_name = "NAME")]
    pass: Option<String>,
    /// Look at the highest peak, as is done where no pass is guilty
    #[arg(long, conflicts_with = "pass")]
    peak: bool,
    /// The seed of the shape or family [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A parameter of the shape or template; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    params: Vec<(String, u32)>,
    #[command(flatten)]
    limits: LimitFlags,
    /// The folder for dhat-heap.json [default: the next dbgstress-out/profile-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// One compile or link as the build has it, which gets the default limits of `blame`
    #[arg(value_name = "COMMAND", last = true, conflicts_with_all = ["size", "subject_args", "passes", "seed", "params"])]
    words: Vec<String>,
}

pub(super) fn execute(flags: ProfileFlags) -> Result<ExitCode> {
    if !flags.words.is_empty() {
        let invocation = direct_compile(&std::env::current_dir()?, &flags.words).context(
            "the command has to be a compiler's or a linker's own, since it is run twice. \
             `dbgstress blame` finds the compiles of a build or a script",
        )?;
        let [compile] = &invocation.compiles()?[..] else {
            bail!("the command is several compiles or links; give one, as with -c and one file");
        };
        return flags.profile_tool(compile, flags.limits.or(default_limits(1)));
    }
    ensure!(
        !flags.input.as_ref().is_some_and(|path| path.is_dir()),
        "--input must be one file"
    );
    let selection = SelectionFlags {
        shapes: Vec::from_iter(flags.shape),
        families: Vec::from_iter(flags.family.clone()),
        generators: Vec::from_iter(flags.generator.clone()),
        inputs: Vec::from_iter(flags.input.clone()),
        subjects: Vec::from_iter(flags.subject.clone().or(flags.command.clone())),
        subject_args: flags.subject_args.clone(),
        debug_info: Some(DebugInfo::On),
        passes: flags.passes.clone(),
        sizes: Vec::from_iter(flags.size),
        seed: flags.seed,
        params: flags.params.clone(),
        limits: flags.limits,
        ..SelectionFlags::default()
    }
    .resolve()?;
    let (workload, lane) = selection.lanes().next().context("nothing is selected")?;
    let (runner, limits) = (&lane.runner, selection.settings.limits);
    match workload.make(flags.size, limits)? {
        Err(ending) => Ok(failed("Making the program", &ending)),
        Ok(program) if runner.kind.has_program() => {
            flags.profile_tool(&runner.measured_compile(&program)?, limits)
        }
        Ok(program) => flags.profile_builtin(runner, &program, limits),
    }
}

impl ProfileFlags {
    fn profile_tool(&self, compile: &Compile, limits: Limits) -> Result<ExitCode> {
        let folder = OutputFolder::open(Owner::Profile, self.out.as_deref())?;
        let otherwise = if self.peak { When::Peak } else { When::Guilty };
        let when = self.pass.as_deref().map_or(otherwise, When::Pass);
        eprintln!("compiling with -g and without");
        let found = profile::of_compile(compile, when, limits)?;
        let (pass, both) = (found.pass.as_deref(), found.sides.as_ref());
        let path = folder.path().join(DHAT_FILE);
        dhat::write(&path, &compile.tool.program, &found.stacks)?;
        save(&found.sites, pass, both.with, &folder)?;
        show(&wording::of_tool(&found.sites, pass, both, &path))?;
        Ok(ExitCode::SUCCESS)
    }

    fn profile_builtin(
        &self,
        runner: &Runner,
        program: &Program,
        limits: Limits,
    ) -> Result<ExitCode> {
        ensure!(
            self.pass.is_none(),
            "the built-in passes are profiled at their peak; choose them with --passes"
        );
        let settings = Settings {
            limits,
            ..Settings::default()
        };
        let counted = runner.measure(program, settings)?;
        if !counted.is_ok() {
            return Ok(failed("The run", &counted));
        }
        let folder = OutputFolder::open(Owner::Profile, self.out.as_deref())?;
        let path = folder.path().join(DHAT_FILE);
        let timeout = limits.timeout.saturating_mul(DHAT_TIMEOUT_FACTOR);
        let profiled = runner.profile(program, Limits { timeout, ..limits }, &path)?;
        if !profiled.is_ok() {
            return Ok(failed("The run under dhat", &profiled));
        }
        let sites = dhat::sites_at_peak(&path)?;
        save(&sites, None, &profiled, &folder)?;
        show(&wording::of_builtin(&sites, &counted, &path))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn save(
    sites: &[AllocationSite],
    pass: Option<&str>,
    run: &Measurement,
    folder: &OutputFolder,
) -> Result<()> {
    let path = folder.path().join("profile.json");
    let seconds = run.get(Metric::CpuSeconds);
    let file = json!({ "format": 1, "pass": pass, "status": run.status, "cpu_seconds": seconds, "sites": sites });
    write_atomically(&path, format!("{file:#}\n").as_bytes())
}

fn failed(run: &str, point: &Measurement) -> ExitCode {
    eprintln!("{run} ended as `{}`, so there is no profile.", point.status);
    if point.status.is_limit() {
        eprintln!("Try a smaller --size, or raise --memory-limit or --timeout.");
    }
    if let Some(tail) = &point.stderr_tail {
        eprintln!("{tail}");
    }
    ExitCode::FAILURE
}
