//! `dbgstress check`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};

use crate::analysis::gate::{self, Baseline, SeriesRecord, Tolerances, Verdict};
use crate::selection::{Plan, Selection, SelectionFlags, SubjectSpec};
use crate::store::{Metric, Point, Status, write_atomically};
use crate::sweep::output::{publish, sweep_into};
use crate::sweep::sweep;

const EXAMPLES: &str = "\
Examples:
  dbgstress check --baseline opt.json --update --shape hub,ladder --subject opt:build/bin/opt
  dbgstress check --baseline opt.json
  dbgstress check --shape hub --subject opt:opt-22 --against opt:opt-19";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// The baseline, which also says what to measure
    #[arg(long, value_name = "FILE", default_value = "results/baseline.json", value_hint = ValueHint::FilePath)]
    baseline: PathBuf,
    /// Write the new figures into the baseline, creating it if need be
    #[arg(long)]
    update: bool,
    /// Compare the other subjects with this one, by name or label, and use no baseline
    #[arg(long, value_name = "SUBJECT", conflicts_with_all = ["baseline", "update"])]
    against: Option<String>,
    /// How far a metric may rise; naming pass_seconds gates time too; may be repeated
    #[arg(long = "tolerance", value_name = "METRIC=PERCENT", value_parser = Tolerances::parse_one)]
    tolerances: Vec<(Metric, f64)>,
    /// Also write the results, their report, and the verdict as check.md
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: Flags) -> Result<ExitCode> {
    let verdict = match &flags.against {
        Some(reference) => flags.check_against(reference)?,
        None => match flags.check_baseline()? {
            Some(verdict) => verdict,
            None => return Ok(ExitCode::SUCCESS),
        },
    };
    ensure!(
        verdict.compared > 0 || verdict.fails(),
        "nothing could be compared: no selected point both finished and has a counterpart"
    );
    if let Some(folder) = &flags.out {
        write_atomically(&folder.join("check.md"), verdict.markdown().as_bytes())?;
    }
    print!("{}", verdict.text());
    Ok(if verdict.fails() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

impl Flags {
    fn check_against(&self, reference: &str) -> Result<Verdict> {
        let mut plan = self.selection.plan()?;
        let labelled = plan
            .subjects()
            .find(|spec| spec.label == reference)
            .cloned();
        let reference = labelled.map_or_else(|| SubjectSpec::parse(reference), Ok)?;
        plan.add_everywhere(&reference);
        let tolerances = Tolerances::default().with(&self.tolerances);
        let points = self.measure(resolve(plan, &tolerances)?)?;
        Ok(gate::against_subject(
            &reference.label,
            &gate::records(&points, &tolerances),
            &tolerances,
        ))
    }

    /// Returns `None` after an update.
    fn check_baseline(&self) -> Result<Option<Verdict>> {
        let path = &self.baseline;
        ensure!(
            self.update || path.exists(),
            "there is no baseline at {}; --update creates it",
            path.display()
        );
        let baseline = path.exists().then(|| Baseline::load(path)).transpose()?;
        let plan = match &baseline {
            Some(baseline) if self.selection.suite.is_none() => self.selection.apply_to(
                baseline
                    .plan()
                    .with_context(|| path.display().to_string())?,
            )?,
            _ => self.selection.plan()?,
        };
        let (stored, series) = baseline
            .map(|old| (old.tolerance_percent, old.series))
            .unwrap_or_default();
        for &(metric, _) in &self.tolerances {
            let name = metric.name();
            ensure!(
                self.update || stored.judges(metric),
                "the baseline holds no {name}; add it with --update"
            );
        }
        let tolerances = stored.with(&self.tolerances);
        let selection = resolve(plan, &tolerances)?;
        let limits = selection.limits;
        let points = self.measure(selection)?;
        let new = gate::records(&points, &tolerances);
        let (old, unselected): (Vec<_>, Vec<_>) =
            series.into_iter().partition(|old| self.selects(old, &new));
        if !self.update {
            if !unselected.is_empty() {
                eprintln!(
                    "note: the flags leave out {} series of the baseline",
                    unselected.len()
                );
            }
            return Ok(Some(gate::against_baseline(&old, &new, &tolerances)));
        }
        ensure!(
            points.iter().any(|point| point.status == Status::Ok),
            "no point finished, so {} is left as it was",
            path.display()
        );
        let (measured, kept) = (new.len(), unselected.len());
        Baseline::new(limits, tolerances, [new, unselected].concat()).save(path)?;
        println!(
            "wrote {}: {measured} series measured, {kept} kept",
            path.display()
        );
        Ok(None)
    }

    /// Whether the flags ask for this series of the baseline. If they do, it must be among `new`.
    fn selects(&self, old: &SeriesRecord, new: &[SeriesRecord]) -> bool {
        let SelectionFlags {
            shapes,
            inputs,
            subjects,
            ..
        } = &self.selection;
        let workload = match &old.input {
            _ if !self.selection.names_workloads() => true,
            None => shapes.iter().any(|shape| shape.name() == old.workload),
            Some(path) => {
                inputs.iter().any(|input| path.starts_with(input))
                    || new.iter().any(|new| new.workload == old.workload)
            }
        };
        workload && (subjects.is_empty() || subjects.iter().any(|spec| spec.label == old.subject))
    }

    fn measure(&self, selection: Selection) -> Result<Vec<Point>> {
        let Some(folder) = &self.out else {
            // Only a report would show the agreement.
            let selection = Selection {
                agreement: false,
                ..selection
            };
            return sweep(&selection, Vec::new(), &mut |_| Ok(()));
        };
        let results = sweep_into(folder, selection, None, false)?;
        publish(folder, &results, None)?;
        Ok(results.points)
    }
}

/// One sample is enough unless time is judged.
fn resolve(mut plan: Plan, tolerances: &Tolerances) -> Result<Selection> {
    if !tolerances.judges(Metric::PassSeconds) {
        plan.samples.get_or_insert(1);
    }
    plan.resolve()
}
