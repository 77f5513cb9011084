//! `dbgstress blame`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::print;
use crate::blame::command::{Compile, Invocation, Versions};
use crate::blame::database::{self, Listed};
use crate::blame::project::Survey;
use crate::blame::reproducer::{Finding, Reproducer};
use crate::blame::{Pair, default_limits, present, remove_old_bug_report, write_bug_report};
use crate::model::Limits;
use crate::model::text::{path_word, printable, shell_words};
use crate::process::{cores, set_interrupt_hint};
use crate::selection::values;
use crate::store::{create_folder, last_default_folder, output_folder};

const EXAMPLES: &str = "\
Examples:
  dbgstress blame -- clang++ -O2 -g -c dispatch.cpp
  dbgstress blame --reduce --memory-limit 4GiB -- rustc -O -g --crate-type=lib parser.rs
  dbgstress blame --compile-commands build/compile_commands.json";

const FOLDER_KIND: &str = "blame";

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
    match &invocation.compiles(&mut Versions::default())?[..] {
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
        // A folder that cannot be made should not come to light after a long compile.
        self.out.as_deref().map(create_folder).transpose()?;
        let (limits, input) = (self.limits(1), printable(&compile.input));
        let begin = |debug_info| {
            eprintln!(
                "compiling {input} {} -g",
                if debug_info { "with" } else { "without" }
            )
        };
        let pair = Pair::measure(compile, limits, !self.no_bug_report, begin)?;
        let unit = pair.verdict();
        print(&present::unit_summary(&unit))?;
        let out = output_folder(self.out.clone(), FOLDER_KIND)?;
        remove_old_bug_report(&out, &compile.input_path())?;
        let page = present::write_unit(&out, &pair, &unit, None)?;
        print(&format!("\nReport: {}\n", page.display()))?;

        let Some(finding) = Finding::of(&pair, &unit, limits).filter(|_| !self.no_bug_report)
        else {
            return Ok(());
        };
        eprintln!("making a reproducer");
        let write = |reproducer: &Reproducer| {
            present::write_unit(
                &out,
                &pair,
                &unit,
                Some((&reproducer.sentences(), &reproducer.script())),
            )?;
            write_bug_report(&out, &unit, &finding, reproducer)
        };
        let mut reproducer = finding.reproduce();
        let report = write(&reproducer)?;
        if self.reduce {
            let so_far = report.with_file_name(reproducer.name_while_reducing());
            set_interrupt_hint(format!(
                "The bug report is not reduced: {}\nThe smallest module so far, if any, is {}",
                report.display(),
                so_far.display()
            ));
            reproducer.reduce(&finding, self.reduce_time, &so_far);
            write(&reproducer)?;
        }
        let sentences = reproducer
            .sentences()
            .into_iter()
            .map(|sentence| format!("  {}\n", printable(&sentence)));
        print(&format!(
            "Bug report: {}\n{}",
            report.display(),
            String::from_iter(sentences)
        ))
    }

    fn rank(&self, commands: &[Listed]) -> Result<()> {
        let resumed = || last_default_folder(FOLDER_KIND).filter(|_| self.resume);
        let out = output_folder(self.out.clone().or_else(resumed), FOLDER_KIND)?;
        let folder = shell_words([path_word(&out)]);
        set_interrupt_hint(format!(
            "To continue, run the same command with --out {folder} --resume"
        ));
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let units = Survey {
            limits: self.limits(jobs),
            jobs,
            resumes: self.resume,
        }
        .run(commands, &out)?;
        let page = present::write_project(&out, &units)?;
        let next = present::next_command(&units).map(|command| format!("Next: {command}\n"));
        print(&format!(
            "{}\nReport: {}\n{}",
            present::project_summary(&units),
            page.display(),
            next.unwrap_or_default()
        ))?;
        ensure!(
            units.iter().any(|unit| unit.error.is_none()),
            "no file could be measured"
        );
        Ok(())
    }
}
