//! `dbgstress blame`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::print;
use crate::blame::database::{self, Listed};
use crate::blame::project::Survey;
use crate::blame::reproducer::Fault;
use crate::blame::{self, Measured, default_limits, publish, remedies};
use crate::compile::{Compile, Invocation};
use crate::model::Limits;
use crate::model::blame::BlamedUnit;
use crate::model::text::printable;
use crate::output::blame as wording;
use crate::process::{Scratch, cores, set_interrupt_hint};
use crate::report::{OutputFolder, Owner};
use crate::selection::values;

const EXAMPLES: &str = "\
Examples:
  dbgstress blame -- clang++ -O2 -g -c dispatch.cpp
  dbgstress blame --reduce --memory-limit 4GiB -- rustc -O -g --crate-type=lib parser.rs
  dbgstress blame --compile-commands build/compile_commands.json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// The folder for the results [default: the next dbgstress-out/blame-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// The folder in which the command runs [default: this one]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "compile_commands")]
    directory: Option<PathBuf>,
    /// Shrink the bug report's module with llvm-reduce
    #[arg(long, conflicts_with = "compile_commands")]
    reduce: bool,
    /// The longest that reducing may take
    #[arg(long, value_name = "TIME", value_parser = values::duration, default_value = "5m", requires = "reduce")]
    reduce_time: Duration,
    /// Compile again with each change that could help, and recommend the one that loses least
    #[arg(long)]
    remedies: bool,
    /// Stop once the culprits are named, and write no bug report
    #[arg(long, conflicts_with = "reduce")]
    no_bug_report: bool,
    /// Rank every file of this compile_commands.json by what -g costs it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    compile_commands: Option<PathBuf>,
    /// How many files to compile at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Keep the files that are already measured in that folder [default folder: the last]
    #[arg(long)]
    resume: bool,
    /// The most memory that one compile may hold [default: two thirds of the machine's, shared among the jobs]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory_limit: Option<u64>,
    /// The longest that one compile may take [default: 10m]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    timeout: Option<Duration>,
    /// The compile command, as the build has it
    #[arg(value_name = "COMMAND", trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments, required_unless_present = "compile_commands")]
    command: Vec<String>,
}

pub(super) fn execute(flags: Flags) -> Result<()> {
    if let Some(path) = &flags.compile_commands {
        return flags.rank(&database::read(path)?);
    }
    let folder = std::path::absolute(flags.directory.as_deref().unwrap_or(Path::new(".")))?;
    let invocation = match &flags.command[..] {
        // The whole command may come in quotes, as it was copied from a log.
        [line] => Invocation::of_line(folder, line)?,
        words => Invocation {
            folder,
            words: words.to_vec(),
        },
    };
    match &invocation.compiles()?[..] {
        [compile] => flags.examine(compile),
        _ => {
            ensure!(
                !flags.reduce,
                "--reduce needs a command that compiles one file"
            );
            flags.rank(&[Listed {
                file: String::new(),
                invocation: Ok(invocation),
            }])
        }
    }
}

/// `dbgstress report` for blames.
pub(super) fn report(owner: Owner, folders: &[PathBuf], out: Option<&Path>) -> Result<()> {
    ensure!(
        owner == Owner::Ranking || folders.len() == 1,
        "blames of single compiles cannot be merged"
    );
    let units = publish::merge(folders)?;
    let out = OutputFolder::open_for_report(owner, out, folders)?;
    publish::check_nothing_is_lost(&out, &units)?;
    match (owner, &units[..]) {
        (Owner::Blame, [unit]) => {
            // Only a blame that has just run can plot its memory, so its own page says more.
            let page = match *folders == [out.path()] {
                true => publish::page_in(&out),
                false => None,
            };
            let page = page.map_or_else(|| publish::unit(&out, unit), Ok)?;
            print(&format!(
                "{}\nReport: {}\n",
                wording::unit_summary(unit),
                page.display()
            ))
        }
        _ => present_project(&out, &units),
    }
}

fn present_project(out: &OutputFolder, units: &[BlamedUnit]) -> Result<()> {
    let page = publish::project(out, units)?;
    let next = wording::next_command(units).map(|command| format!("Next: {command}\n"));
    print(&format!(
        "{}\nReport: {}\n{}",
        wording::project_summary(units),
        page.display(),
        next.unwrap_or_default()
    ))
}

impl Flags {
    fn limits(&self, jobs: usize) -> Limits {
        let default = default_limits(jobs);
        Limits {
            memory_bytes: self.memory_limit.unwrap_or(default.memory_bytes),
            timeout: self.timeout.unwrap_or(default.timeout),
        }
    }

    /// Each step's result is written before the next and slower one begins.
    fn examine(&self, compile: &Compile) -> Result<()> {
        // A folder that cannot be used should not come to light after a long compile.
        let open = |chosen| OutputFolder::open(Owner::Blame, chosen);
        let chosen = self
            .out
            .as_deref()
            .map(|path| open(Some(path)))
            .transpose()?;
        let (limits, input) = (self.limits(1), printable(compile.name()));
        let begin = |debug_info| {
            eprintln!(
                "compiling {input} {} -g",
                if debug_info { "with" } else { "without" }
            )
        };
        let Measured { mut unit, outputs } = blame::measure_and_keep(compile, limits, begin)?;
        print(&wording::unit_summary(&unit))?;
        let out = chosen.map_or_else(|| open(None), Ok)?;
        let report_folder = publish::clear_bug_report(&out, &compile.input_path())?;
        let page = publish::unit(&out, &unit)?;
        if self.remedies {
            let (outputs, jobs) = (
                outputs.as_ref().map(Scratch::folder),
                self.jobs.map_or_else(cores, usize::from),
            );
            unit.remedies = Some(remedies::measure(compile, &unit, outputs, limits, jobs)?);
            publish::unit(&out, &unit)?;
            print(&wording::remedies::summary(&unit))?;
        }
        print(&format!("\nReport: {}\n", page.display()))?;
        let Some(fault) = Fault::of(compile, &unit, limits).filter(|_| !self.no_bug_report) else {
            return Ok(());
        };
        eprintln!("making a reproducer");
        let write =
            |reproducer: &_| publish::bug_report(&out, &report_folder, &unit, &fault, reproducer);
        let mut reproducer = fault.reproduce();
        let report = write(&reproducer)?;
        if self.reduce {
            let so_far = report.with_file_name(reproducer.name_while_reducing());
            set_interrupt_hint(format!(
                "The bug report is not reduced: {}\nThe smallest module so far, if any, is {}",
                report.display(),
                so_far.display()
            ));
            reproducer.reduce(limits, self.reduce_time, &so_far);
            write(&reproducer)?;
        }
        let sentences = wording::reproduction(&fault.test, &reproducer.history)
            .into_iter()
            .map(|sentence| format!("  {}\n", printable(&sentence)));
        print(&format!(
            "Bug report: {}\n{}",
            report.display(),
            String::from_iter(sentences)
        ))
    }

    fn rank(&self, commands: &[Listed]) -> Result<()> {
        let out = OutputFolder::open_resumable(Owner::Ranking, self.out.as_deref(), self.resume)?;
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let units = Survey {
            limits: self.limits(jobs),
            jobs,
        }
        .run(commands, &out)?;
        present_project(&out, &units)?;
        ensure!(
            units.iter().any(|unit| unit.error.is_none()),
            "no file could be measured"
        );
        Ok(())
    }
}
