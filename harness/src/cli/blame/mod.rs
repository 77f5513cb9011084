//! `dbgstress blame`.

mod project;
mod unit;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::{say, show};
use crate::blame::build::{Build, direct_compile};
use crate::blame::project::{Listed, Project};
use crate::blame::{database, default_limits};
use crate::compare::budget::{Budget, BudgetOutcome, EarlierBlame};
use crate::compare::build::GOALS;
use crate::model::ranking::Ranking;
use crate::model::{Limits, Symptom};
use crate::output::blame as wording;
use crate::output::blame::next::UnitSource;
use crate::report::OutputFolder;
use crate::selection::{LimitFlags, values};
use crate::store::blame::{FILE, load};
pub(super) use project::report;

const EXAMPLES: &str = "\
Examples:
  dbgstress blame -- make -j8
  dbgstress blame --max-excess 200MiB --baseline blame.json -- cargo build --release
  dbgstress blame --remedies -- clang++ -O2 -g -c dispatch.cpp
  dbgstress blame --reduce --memory-limit 4GiB -- rustc -O -g --crate-type=lib parser.rs
  dbgstress blame --compile-commands build/compile_commands.json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("memory_limit", |arg| arg.help("The most memory that one compile may hold [default: two thirds of the machine's, shared among the jobs]")))]
#[command(mut_arg("timeout", |arg| arg.help("The longest that one compile may take [default: 10m]")))]
pub(super) struct BlameFlags {
    /// The folder for the results [default: the next dbgstress-out/blame-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// The folder in which the command runs [default: this one]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "compile_commands")]
    directory: Option<PathBuf>,
    /// Shrink the bug report's module with llvm-reduce
    #[arg(long)]
    reduce: bool,
    /// The longest that reducing may take
    #[arg(long, value_name = "TIME", value_parser = values::duration, default_value = "5m", requires = "reduce")]
    reduce_time: Duration,
    /// Compile again with each change that could help, and recommend the one that loses least
    #[arg(long)]
    remedies: bool,
    /// What the remedies are to lower [default: what stopped the build, or else what -g multiplies most]
    #[arg(long, requires = "remedies", value_parser = PossibleValuesParser::new(["size", "memory", "time"]).map(|name| GOALS.into_iter().find(|goal| goal.to_string() == name).expect("it is a goal")))]
    goal: Option<Symptom>,
    /// How many of a build's worst units get remedies of their own [default: those that hold up the goal]
    #[arg(long, value_name = "N", requires = "remedies", conflicts_with = "unit")]
    worst: Option<NonZeroUsize>,
    /// Stop once the culprits are named, and write no bug report
    #[arg(long, conflicts_with = "reduce")]
    no_bug_report: bool,
    /// Rank every file of this compile_commands.json by what -g costs it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    compile_commands: Option<PathBuf>,
    /// How many files to compile at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Measure only the N units that were costliest in the real build, and any that may break the budget
    #[arg(long, value_name = "N", conflicts_with = "compile_commands")]
    top: Option<NonZeroUsize>,
    /// Measure only the Kth of N parts; `dbgstress report` merges them
    #[arg(long, value_name = "K/N", value_parser = values::shard)]
    shard: Option<(u32, u32)>,
    /// Examine only this unit of the project, and write its bug report
    #[arg(long, value_name = "NAME", conflicts_with_all = ["top", "shard"])]
    unit: Option<String>,
    /// Exit with 1 if -g adds more than this to a unit's peak memory, or stops it
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    max_excess: Option<u64>,
    /// Exit with 1 if a unit's debug sections are larger than this
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    max_debug_size: Option<u64>,
    /// Exit with 1 if -g adds more than this to what the whole build writes
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, conflicts_with_all = ["unit", "shard"])]
    max_disk: Option<u64>,
    /// Exit with 1 if a unit's excess has grown since this blame.json
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    baseline: Option<PathBuf>,
    /// By how many percent an excess may grow; 1MiB is always allowed
    #[arg(
        long,
        value_name = "PERCENT",
        default_value_t = 20,
        requires = "baseline"
    )]
    tolerance: u32,
    /// Go on with the build and the measured units of that folder [default folder: the last]
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    limits: LimitFlags,
    /// A build command, or one compile command as the build has it
    #[arg(value_name = "COMMAND", trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments, required_unless_present_any = ["compile_commands", "resume"])]
    command: Vec<String>,
}

pub(super) fn execute(flags: BlameFlags) -> Result<ExitCode> {
    let budget = flags.budget()?;
    let folder = std::path::absolute(flags.directory.as_deref().unwrap_or(Path::new(".")))?;
    if let Some(path) = &flags.compile_commands {
        let project = database::read(path)?;
        return flags.rank(&budget, |_| Ok(project));
    }
    let direct = (!flags.command.is_empty()).then(|| direct_compile(&folder, &flags.command));
    let Some(invocation) = direct.flatten() else {
        let build = Build {
            folder,
            command: &flags.command,
        };
        return flags.rank(&budget, |out| build.project(out));
    };
    if let [compile] = &invocation.compiles()?[..] {
        if let Some(flag) = flags.first_for_many_units() {
            bail!("{flag} is for a build, and this command is one compile");
        }
        let origin = UnitSource::Typed(&compile.folder, &compile.given);
        return flags.examine(compile, None, origin, flags.out.as_deref(), &budget);
    }
    ensure!(
        flags.top.is_none(),
        "--top goes by what a real build cost, and this command is only replayed"
    );
    let commands = vec![Listed::new(invocation, [])];
    flags.rank(&budget, |_| {
        Ok(Project {
            root: folder,
            commands,
            ..Project::default()
        })
    })
}

/// The verdict if there is a budget, and the `next` step unless that is kept.
fn conclude(
    out: &OutputFolder,
    ranking: &Ranking,
    budget: &Budget,
    next: Option<String>,
) -> Result<ExitCode> {
    let status = judge(out, ranking, budget);
    let is_kept = budget.is_set() && matches!(status, Ok(ExitCode::SUCCESS));
    if let Some(step) = next.filter(|_| !is_kept) {
        say(format!("Next: {step}"))?;
    }
    status
}

fn judge(out: &OutputFolder, ranking: &Ranking, budget: &Budget) -> Result<ExitCode> {
    let Some(verdict) = budget.judge(ranking) else {
        return Ok(ExitCode::SUCCESS);
    };
    let mut page = wording::budget::page(&verdict);
    let file = page.write_markdown(out.path().join("budget.md"))?;
    show(page.paragraph(format!("Verdict: {}", file.display())))?;
    ensure!(
        verdict.outcome != BudgetOutcome::Undecided,
        "the budget could not be judged in full"
    );
    Ok(ExitCode::from(u8::from(
        verdict.outcome == BudgetOutcome::Broken,
    )))
}

impl BlameFlags {
    fn budget(&self) -> Result<Budget> {
        let baseline = |path: &PathBuf| {
            let file = if path.is_dir() {
                path.join(FILE)
            } else {
                path.clone()
            };
            let earlier = load(&file).context("the baseline must be a blame.json")?;
            anyhow::Ok(EarlierBlame::new(
                earlier,
                f64::from(self.tolerance) / 100.0,
            ))
        };
        Ok(Budget {
            max_excess: self.max_excess,
            max_debug_size: self.max_debug_size,
            max_disk: self.max_disk,
            baseline: self.baseline.as_ref().map(baseline).transpose()?,
        })
    }

    /// The first flag that was given and means nothing for one compile.
    fn first_for_many_units(&self) -> Option<&'static str> {
        let flags = [
            ("--unit", self.unit.is_some()),
            ("--top", self.top.is_some()),
            ("--shard", self.shard.is_some()),
            ("--worst", self.worst.is_some()),
            ("--max-disk", self.max_disk.is_some()),
            ("--resume", self.resume),
        ];
        let given = flags.into_iter().find(|&(_, is_given)| is_given);
        given.map(|(flag, _)| flag)
    }

    fn limits(&self, jobs: usize) -> Limits {
        self.limits.or(default_limits(jobs))
    }
}
