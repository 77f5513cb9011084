//! `dbgstress blame`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};

use super::print;
use crate::blame::build::{Build, has_recording, is_build};
use crate::blame::database;
use crate::blame::project::{Listed, Project, Survey, cure, worst_units};
use crate::blame::reproducer::Fault;
use crate::blame::{self, Measured, default_limits, publish, remedies};
use crate::compare::budget::{Baseline, Budget, Outcome};
use crate::compile::{Compile, Invocation};
use crate::model::Limits;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::{printable, slug};
use crate::output::blame as wording;
use crate::process::{Scratch, cores, set_interrupt_hint};
use crate::report::{OutputFolder, Owner};
use crate::selection::values;
use crate::store::blame::{FILE, UnitJournal, load};

const EXAMPLES: &str = "\
Examples:
  dbgstress blame -- make -j8
  dbgstress blame --max-excess 200MiB --baseline blame.json -- cargo build --release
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
    /// Measure only the N units that were costliest in the real build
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
    /// Keep the recorded build and the measured units of that folder [default folder: the last]
    #[arg(long)]
    resume: bool,
    /// The most memory that one compile may hold [default: two thirds of the machine's, shared among the jobs]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory_limit: Option<u64>,
    /// The longest that one compile may take [default: 10m]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    timeout: Option<Duration>,
    /// A build command, or one compile command as the build has it
    #[arg(value_name = "COMMAND", trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments, required_unless_present_any = ["compile_commands", "resume"])]
    command: Vec<String>,
}

pub(super) fn execute(flags: Flags) -> Result<ExitCode> {
    let budget = flags.budget()?;
    let folder = std::path::absolute(flags.directory.as_deref().unwrap_or(Path::new(".")))?;
    if let Some(path) = &flags.compile_commands {
        let project = database::read(path)?;
        return flags.rank(&budget, |_| Ok(project));
    }
    if flags.command.is_empty() || is_build(&flags.command) {
        let build = Build {
            folder,
            command: &flags.command,
        };
        return flags.rank(&budget, |out| build.project(out));
    }
    let invocation = match &flags.command[..] {
        // The whole command may come in quotes, as it was copied from a log.
        [line] => Invocation::of_line(folder.clone(), line)?,
        words => Invocation {
            folder: folder.clone(),
            words: words.to_vec(),
        },
    };
    if let [compile] = &invocation.compiles()?[..] {
        return flags.examine(compile, None, flags.out.as_deref(), &budget);
    }
    let commands = vec![Listed::new(invocation, [])];
    flags.rank(&budget, |_| {
        Ok(Project {
            root: folder,
            commands,
            build_end: None,
        })
    })
}

/// `dbgstress report` for blames.
pub(super) fn report(owner: Owner, folders: &[PathBuf], out: Option<&Path>) -> Result<()> {
    ensure!(
        owner == Owner::Ranking || folders.len() == 1,
        "blames of single compiles cannot be merged"
    );
    let ranking = publish::merge(folders)?;
    let units = &ranking.units;
    let out = OutputFolder::open_for_report(owner, out, folders)?;
    publish::check_nothing_is_lost(&out, units)?;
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
        _ => {
            let holds_first = |folder: &&PathBuf| {
                let is_first =
                    |unit: &BlamedUnit| units.first().is_some_and(|first| first.name == unit.name);
                has_recording(folder)
                    && publish::merge(std::slice::from_ref(folder))
                        .is_ok_and(|own| own.units.iter().any(is_first))
            };
            let next = wording::next_command(
                units,
                folders.iter().find(holds_first).map(PathBuf::as_path),
            );
            present_project(&out, &ranking, next, &Budget::default()).map(drop)
        }
    }
}

fn present_project(
    out: &OutputFolder,
    ranking: &Ranking,
    next: Option<String>,
    budget: &Budget,
) -> Result<ExitCode> {
    let page = publish::project(out, ranking, next.as_deref())?;
    print(&format!(
        "{}\nReport: {}\n",
        wording::project_summary(ranking),
        page.display()
    ))?;
    let status = judge(out, ranking, budget);
    print(
        &next
            .map(|command| format!("Next: {command}\n"))
            .unwrap_or_default(),
    )?;
    status
}

fn judge(out: &OutputFolder, ranking: &Ranking, budget: &Budget) -> Result<ExitCode> {
    let Some(verdict) = budget.judge(ranking) else {
        return Ok(ExitCode::SUCCESS);
    };
    let file = publish::verdict(out, &verdict)?;
    print(&format!(
        "\n{}Verdict: {}\n",
        wording::budget::terminal(&verdict),
        file.display()
    ))?;
    ensure!(
        verdict.outcome != Outcome::Undecided,
        "the budget could not be judged in full"
    );
    Ok(ExitCode::from(u8::from(verdict.outcome == Outcome::Broken)))
}

impl Flags {
    fn budget(&self) -> Result<Budget> {
        let baseline = |path: &PathBuf| {
            let file = if path.is_dir() {
                path.join(FILE)
            } else {
                path.clone()
            };
            let earlier = load(&file).context("the baseline must be a blame.json")?;
            anyhow::Ok(Baseline::new(
                &earlier.units,
                f64::from(self.tolerance) / 100.0,
            ))
        };
        Ok(Budget {
            max_excess: self.max_excess,
            max_debug_size: self.max_debug_size,
            baseline: self.baseline.as_ref().map(baseline).transpose()?,
        })
    }

    fn limits(&self, jobs: usize) -> Limits {
        let default = default_limits(jobs);
        Limits {
            memory_bytes: self.memory_limit.unwrap_or(default.memory_bytes),
            timeout: self.timeout.unwrap_or(default.timeout),
        }
    }

    /// Each step's result is written before the next and slower one begins.
    fn examine(
        &self,
        compile: &Compile,
        name: Option<&str>,
        out: Option<&Path>,
        budget: &Budget,
    ) -> Result<ExitCode> {
        // A folder that cannot be used should not come to light after a long compile.
        let open = |chosen| OutputFolder::open(Owner::Blame, chosen);
        let chosen = out.map(|path| open(Some(path))).transpose()?;
        let (limits, input) = (self.limits(1), printable(compile.name()));
        let begin = |debug_info| {
            eprintln!(
                "compiling {input} {} -g",
                if debug_info { "with" } else { "without" }
            )
        };
        let Measured { mut unit, outputs } = blame::measure_and_keep(compile, limits, begin)?;
        name.iter().for_each(|name| unit.name = name.to_string());
        print(&wording::unit_verdict(&unit))?;
        let out = chosen.map_or_else(|| open(None), Ok)?;
        let report_folder = publish::clear_bug_report(&out, &compile.input_path())?;
        let page = publish::unit(&out, &unit)?;
        let outputs = outputs.as_ref().map(Scratch::folder);
        let begin = || eprintln!("compiling {input} for the causes");
        blame::causes::explain(compile, &mut unit, outputs, limits, begin);
        print(&wording::unit_details(&unit))?;
        publish::unit(&out, &unit)?;
        if self.remedies {
            let jobs = self.jobs.map_or_else(cores, usize::from);
            unit.remedies = Some(remedies::measure(compile, &unit, outputs, limits, jobs)?);
            publish::unit(&out, &unit)?;
            print(&wording::remedies::summary(&unit))?;
        }
        print(&format!("\nReport: {}\n", page.display()))?;
        self.report_bug(compile, &unit, &out, &report_folder)?;
        judge(
            &out,
            &Ranking {
                units: vec![unit],
                ..Ranking::default()
            },
            budget,
        )
    }

    fn report_bug(
        &self,
        compile: &Compile,
        unit: &BlamedUnit,
        out: &OutputFolder,
        report_folder: &Path,
    ) -> Result<()> {
        let limits = self.limits(1);
        let Some(fault) = Fault::of(compile, unit, limits).filter(|_| !self.no_bug_report) else {
            return Ok(());
        };
        eprintln!("making a reproducer");
        let write =
            |reproducer: &_| publish::bug_report(out, report_folder, unit, &fault, reproducer);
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

    fn rank(
        &self,
        budget: &Budget,
        project: impl FnOnce(&OutputFolder) -> Result<Project>,
    ) -> Result<ExitCode> {
        ensure!(
            !self.reduce || self.unit.is_some(),
            "--reduce needs a command that compiles one file, or --unit"
        );
        let out = OutputFolder::open_resumable(Owner::Ranking, self.out.as_deref(), self.resume)?;
        out.begin(UnitJournal::has_units(out.path()) || has_recording(out.path()))?;
        let project = project(&out)?;
        if let Some(name) = &self.unit {
            let unit = project.unit_named(name)?;
            let folder = out.path().join("units").join(slug(&unit.name));
            return self.examine(&unit.compile()?, Some(&unit.name), Some(&folder), budget);
        }
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let survey = Survey {
            jobs,
            limits: [jobs, 1].map(|jobs| self.limits(jobs)),
            top: self.top.map(usize::from),
            shard: self.shard,
            is_wanted: &|unit| budget.is_broken_by(unit),
        };
        let mut ranking = survey.run(&project, &out)?;
        for index in worst_units(&ranking.units)
            .into_iter()
            .filter(|_| self.remedies)
        {
            // What is measured so far survives an interrupt.
            publish::project(&out, &ranking, None)?;
            let unit = &mut ranking.units[index];
            eprintln!("looking for remedies for {}", printable(&unit.name));
            *unit = cure(&project, &unit.name, self.limits(1), jobs)?;
        }
        let recording = project.build_end.map(|_| out.path());
        drop(project);
        let status = present_project(
            &out,
            &ranking,
            wording::next_command(&ranking.units, recording),
            budget,
        )?;
        let units = &ranking.units;
        ensure!(
            units.is_empty() || units.iter().any(|unit| unit.error.is_none()),
            "no unit could be measured"
        );
        Ok(status)
    }
}
