//! `dbgstress profile`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};
use serde_json::json;

use super::show;
use crate::blame::build::direct_compile;
use crate::blame::default_limits;
use crate::compile::Compile;
use crate::model::profile::AllocationSite;
use crate::model::{DebugInfo, Limits, Measurement, Metric};
use crate::output::profile as wording;
use crate::profile::{self, When, dhat};
use crate::report::{OutputFolder, Owner};
use crate::runner::Runner;
use crate::selection::SelectionFlags;
use crate::store::save_document;
use crate::subject::Purpose;
use crate::workload::Program;

const EXAMPLES: &str = "\
Examples:
  dbgstress profile -- clang++ -O2 -g -c dispatch.cpp
  dbgstress profile --family vars-by-blocks --size 700 --subject clang:clang-22 --pass live-debug
  dbgstress profile --shape hub --size 1000 --subject builtin:at-end";

const FOR_SWEEPS: [&str; 4] = ["suite", "samples", "jobs", "debug_info"];
const DHAT_FILE: &str = "dhat-heap.json";
/// dhat takes a backtrace at every allocation.
const DHAT_TIMEOUT_FACTOR: u32 = 20;

#[derive(Args)]
#[command(after_help = EXAMPLES, groups = [
    ArgGroup::new("workload").args(["shapes", "families", "generators", "inputs", "words"]).required(true).conflicts_with_all(FOR_SWEEPS),
    ArgGroup::new("generated").args(["shapes", "families", "generators"]).requires("sizes"),
    ArgGroup::new("compiler").args(["subjects", "commands", "words"]).required(true),
])]
#[command(mut_args = |arg| match arg.get_id().as_str() {
    "shapes" => arg.help("The shape to generate"),
    "sizes" => arg.long("size").value_name("N").help("The size of the shape or family").conflicts_with("inputs"),
    "subjects" => arg.help("What compiles it, as `run` takes it"),
    id if FOR_SWEEPS.contains(&id) => arg.hide(true),
    _ => arg,
})]
pub(super) struct ProfileFlags {
    /// Look at the moment at which this pass of a real tool holds most [default: the guilty one]
    #[arg(long, value_name = "NAME")]
    pass: Option<String>,
    /// Look at the highest peak, as is done where no pass is guilty
    #[arg(long, conflicts_with = "pass")]
    peak: bool,
    /// The folder for dhat-heap.json [default: the next dbgstress-out/profile-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// One compile or link as the build has it, which gets the default limits of `blame`
    #[arg(value_name = "COMMAND", last = true, conflicts_with_all = ["sizes", "subject_args", "passes", "seed", "params"])]
    words: Vec<String>,
    #[command(flatten)]
    selection: SelectionFlags,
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
        return flags.profile_tool(compile, flags.selection.limits.or(default_limits(1)));
    }
    let mut one = flags.selection.clone();
    ensure!(
        !one.inputs.iter().any(|path| path.is_dir()),
        "--input must be one file"
    );
    one.debug_info = Some(DebugInfo::On);
    let selection = one.resolve()?;
    let lanes = Vec::from_iter(selection.lanes());
    let ([(workload, lane)], 0..=1) = (&lanes[..], one.sizes.len()) else {
        bail!("a profile is of one program, at one size and under one subject");
    };
    let (runner, limits) = (&lane.runner, selection.settings.limits);
    match workload.make(one.sizes.first().copied(), limits)? {
        Err(ending) => Ok(failed("Making the program", &ending)),
        Ok(program) if runner.kind.has_program() => {
            flags.profile_tool(&runner.compile_for(Purpose::Measure, &program)?, limits)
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
        let counted = runner.measure(program, limits.into())?;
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
    let file =
        json!({ "pass": pass, "status": run.status, "cpu_seconds": seconds, "sites": sites });
    save_document(&path, file)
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
