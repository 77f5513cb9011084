//! `dbgstress check`.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum, ValueHint};

use super::{say, show};
use crate::analysis::gate::{self, GateOutcome, GateVerdict, Update};
use crate::meter::{best_counter, check_counter};
use crate::model::{Counter, Metric, Point, Quantity, Results, Tolerances};
use crate::output::sweep::SweepReport;
use crate::output::verdict;
use crate::process::cores;
use crate::report::{OutputFolder, Owner};
use crate::selection::{Selection, SelectionFlags, SweepPlan};
use crate::store::{self, Baseline};
use crate::sweep::folder::sweep_into;
use crate::sweep::{resample_suspects, sweep};

const EXAMPLES: &str = "\
Examples:
  dbgstress check --baseline opt.json --update --shape hub,ladder --subject opt:build/bin/opt
  dbgstress check --baseline opt.json
  dbgstress check --shape hub --subject opt:opt-22 --against opt:opt-19";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CheckFlags {
    /// The baseline, which also says what to measure
    #[arg(long, value_name = "FILE", default_value = "results/baseline.json", value_hint = ValueHint::FilePath)]
    baseline: PathBuf,
    /// Write the new figures into the baseline, creating it if need be
    #[arg(long)]
    update: bool,
    /// Compare the other subjects with this one, by name or label, and use no baseline
    #[arg(long, value_name = "SUBJECT", conflicts_with_all = ["baseline", "update"])]
    against: Option<String>,
    /// How far a metric may rise; may be repeated
    #[arg(long = "tolerance", value_name = "METRIC=PERCENT", value_parser = Tolerances::parse_one)]
    tolerances: Vec<(Metric, f64)>,
    /// Do not judge real tools' time, which saves counting their instructions
    #[arg(long, conflicts_with = "counter")]
    no_time: bool,
    /// What counts instructions [default: the baseline's; else the hardware, else Valgrind]
    #[arg(long, value_name = "NAME", value_enum)]
    counter: Option<CounterFlag>,
    /// Also write the results, their report, and the verdict as check.md
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: SelectionFlags,
    /// `out`, once it is open.
    #[arg(skip)]
    folder: Option<OutputFolder>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CounterFlag {
    Hardware,
    Valgrind,
    /// With --against, compare CPU times instead
    None,
}

pub(super) fn execute(mut flags: CheckFlags) -> Result<ExitCode> {
    let open = |path| OutputFolder::open(Owner::Sweep, Some(path));
    flags.folder = flags.out.as_deref().map(open).transpose()?;
    let judged = match &flags.against {
        Some(reference) => flags.check_against(reference)?,
        None if flags.update => return flags.update_baseline().map(|()| ExitCode::SUCCESS),
        None => flags.check_baseline()?,
    };
    let page = verdict::page(&judged);
    if let Some(folder) = &flags.out {
        page.write_markdown(folder.join("check.md"))?;
    }
    show(&page)?;
    match judged.outcome() {
        GateOutcome::Passed => Ok(ExitCode::SUCCESS),
        GateOutcome::Failed => Ok(ExitCode::FAILURE),
        GateOutcome::Incomplete => {
            bail!("some points gave no figures to compare; `run` shows why, or leave them out")
        }
        GateOutcome::NothingCompared => {
            bail!(
                "nothing could be compared: no selected point both finished and has a counterpart that did"
            )
        }
    }
}

impl CheckFlags {
    fn check_against(&self, reference: &str) -> Result<GateVerdict> {
        let (mut plan, reference) = self.selection.plan_against(reference)?;
        let mut tolerances = Tolerances::default().with(&self.tolerances);
        if self.no_time {
            tolerances.0.remove(&Metric::ExecutedInstructions);
        }
        let counter = self.counter(best_counter)?;
        if counter.is_none() && !self.no_time && plan.has_real_tools() {
            plan.samples.get_or_insert(gate::FIRST_SAMPLES);
        }
        let selection = self.resolve(plan, &tolerances, counter)?;
        let mut results = self.measure(&selection)?;
        resample_suspects(&selection, &mut results.points, &reference, &tolerances)?;
        self.publish(&results)?;
        let mut verdict = gate::against_subject(&reference, &results.points, &tolerances);
        verdict.releases = releases(&selection);
        Ok(verdict)
    }

    fn check_baseline(&self) -> Result<GateVerdict> {
        let path = &self.baseline;
        ensure!(
            path.exists(),
            "there is no baseline at {}; --update creates it",
            path.display()
        );
        let baseline = Baseline::load(path)?;
        let tolerances = gate::check_tolerances(&baseline, &self.tolerances)?;
        let counter = self.counter(|| usable_counter(&baseline))?;
        let mut selection = self.resolve(self.plan(Some(&baseline))?, &tolerances, counter)?;
        selection.repeat_sizes_of(&baseline.points);
        let results = self.measure(&selection)?;
        self.publish(&results)?;
        let (old, unselected): (Vec<_>, Vec<_>) = baseline
            .points
            .into_iter()
            .partition(|old| self.selection.selects(old));
        if !unselected.is_empty() {
            let series = crate::model::series(&unselected).len();
            eprintln!("note: the flags leave out {series} series of the baseline");
        }
        Ok(gate::against_baseline(&old, &results.points, &tolerances))
    }

    fn update_baseline(&self) -> Result<()> {
        let (path, name) = (&self.baseline, self.baseline.display());
        let stored = path.exists().then(|| Baseline::load(path)).transpose()?;
        let plan = self.plan(stored.as_ref())?;
        let update = Update {
            stored: stored.as_ref(),
            limits: plan.limits,
            overrides: &self.tolerances,
            selects: &|point| self.selection.selects(point),
            names_workloads: self.selection.names_workloads() || self.selection.suite.is_some(),
        };
        let counter = self.counter(|| {
            stored
                .as_ref()
                .and_then(usable_counter)
                .or_else(best_counter)
        })?;
        let has_real_tools = plan.has_real_tools();
        let selection = self.resolve(plan, &update.tolerances()?, counter)?;
        if counter.is_none() && !self.no_time && has_real_tools {
            let obstacle = check_counter(Counter::Hardware)
                .err()
                .map(|obstacle| format!(" ({obstacle})"));
            eprintln!(
                "note: no instructions are counted{}, so this baseline will not judge time; install valgrind",
                obstacle.unwrap_or_default()
            );
        }
        let results = self.measure(&selection)?;
        self.publish(&results)?;
        let updated = update
            .apply(results.points)
            .with_context(|| format!("{name} is left as it was"))?;
        updated.baseline.save(path)?;
        for key in &updated.dropped {
            say(format!("dropped: {}, {}", key.workload, key.subject))?;
        }
        let (measured, kept) = (updated.measured, updated.kept);
        say(format!(
            "wrote {name}: {measured} series measured, {kept} kept"
        ))
    }

    fn plan(&self, stored: Option<&Baseline>) -> Result<SweepPlan> {
        match stored.filter(|_| self.selection.suite.is_none()) {
            Some(baseline) => self.selection.apply_to(SweepPlan::of_baseline(baseline)),
            None => self.selection.plan(),
        }
    }

    fn counter(&self, default: impl FnOnce() -> Option<Counter>) -> Result<Option<Counter>> {
        let counter = match self.counter {
            _ if self.no_time => None,
            None => default(),
            Some(CounterFlag::Hardware) => Some(Counter::Hardware),
            Some(CounterFlag::Valgrind) => Some(Counter::Valgrind),
            Some(CounterFlag::None) => None,
        };
        counter.map(check_counter).transpose()?;
        Ok(counter)
    }

    /// One sample is enough unless a time is judged, and counts do not mind a busy machine.
    fn resolve(
        &self,
        mut plan: SweepPlan,
        tolerances: &Tolerances,
        counter: Option<Counter>,
    ) -> Result<Selection> {
        if !tolerances
            .0
            .keys()
            .any(|metric| metric.quantity() == Quantity::Seconds)
        {
            plan.samples.get_or_insert(1);
            if counter.is_some() && plan.has_real_tools() {
                plan.jobs.get_or_insert(cores());
            }
        }
        let is_slow = counter == Some(Counter::Valgrind) && plan.has_real_tools();
        let mut selection = plan.resolve()?;
        if is_slow {
            eprintln!(
                "note: Valgrind will count the instructions, which is slow: tens of times a plain \
                 compile, and some seconds for each point; --no-time judges only memory"
            );
        }
        selection.settings.counter = counter;
        selection.settings.agreement =
            self.out.is_some() || tolerances.judges(Metric::DebuggerAgreement);
        Ok(selection)
    }

    fn measure(&self, selection: &Selection) -> Result<Results> {
        let Some(folder) = &self.folder else {
            let swept = sweep(selection, Vec::new(), &mut |_: &Point| Ok(()));
            let results = Results {
                points: swept.measured,
                runs: Vec::new(),
            };
            return swept.error.map_or(Ok(results), Err);
        };
        let swept = sweep_into(folder, selection, None, Vec::new())?;
        swept.error.map_or(Ok(swept.measured), Err)
    }

    /// The points are written again, because suspects have gained samples.
    fn publish(&self, results: &Results) -> Result<()> {
        let Some(folder) = &self.out else {
            return Ok(());
        };
        store::sweep::save(folder, results)?;
        let report = SweepReport::new(results, None);
        report.write(folder, &report.page(false)?).map(drop)
    }
}

/// The counter that the baseline was recorded with, if this machine has it.
fn usable_counter(baseline: &Baseline) -> Option<Counter> {
    let counter = baseline
        .points
        .iter()
        .find_map(|point| point.measurement.counter);
    let say = |obstacle: &_| eprintln!("note: the baseline's counter cannot be used: {obstacle}");
    counter.filter(|&counter| check_counter(counter).inspect_err(say).is_ok())
}

/// For [`GateVerdict::releases`].
fn releases(selection: &Selection) -> Option<[u32; 2]> {
    let lanes = selection
        .lanes()
        .map(|(_, lane)| (&lane.runner.id.label, &lane.runner));
    let [a, b] = Vec::from_iter(HashMap::<_, _>::from_iter(lanes).into_values())[..] else {
        return None;
    };
    let (one, other) = (a.tool.release()?, b.tool.release()?);
    (one != other && a.id.is_run_like(&b.id)).then_some([one.min(other), one.max(other)])
}
