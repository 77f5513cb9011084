//! Builds the project again under a setting, in a mirror of its own.

use std::path::Path;

use anyhow::Result;

use super::{Setting, SettingSearch};
use crate::blame::measure::{SideRun, run_side};
use crate::blame::project::ProjectUnit;
use crate::blame::project::mirror::Mirror;
use crate::compare::build::{UnitCost, unit_cost};
use crate::compare::losses;
use crate::compile::Compile;
use crate::dwarf::visibility;
use crate::model::remedy::Kept;
use crate::model::setting::TriedSetting;
use crate::model::{Limits, Measurement, Status, Visibility};
use crate::output::blame::cause;
use crate::output::progress::Progress;
use crate::runner::Watch;
use crate::toolchain::words::file_name;

/// What a debugger keeps is counted in so many of the largest programs.
const COUNTED_PROGRAMS: usize = 2;

/// What each unit costs, the first that does not finish, and what a debugger can show.
type Replayed = (
    Vec<UnitCost>,
    Option<(usize, Measurement)>,
    Option<Visibility>,
);

/// One run of `compile` with `flags`, as a build would make it, and what that costs `unit`.
pub(super) fn run(
    unit: &ProjectUnit,
    compile: &Compile,
    flags: &[String],
    home: &Path,
    limits: Limits,
) -> Result<(SideRun, UnitCost)> {
    let mut compile = compile.with_flags(flags);
    // The flags may rightly leave no debug info.
    (
        compile.arguments.is_threaded,
        compile.arguments.assumed_flags,
    ) = (true, Some(0));
    let run = run_side(Watch::bare(limits), &compile, Some(home))?;
    let bytes = (run.outputs.as_ref()).map_or(0, |written| unit.disk_bytes(written.folder()));
    let cost = unit_cost(&run.measurement, bytes);
    Ok((run, cost))
}

impl SettingSearch<'_> {
    pub(super) fn rebuild(&self, setting: &Setting) -> Result<TriedSetting> {
        let (costs, failure, visible) = self.replay(setting)?;
        let mut tried = TriedSetting {
            cost: self.total(&costs),
            is_estimate: false,
            ..setting.tried.clone()
        };
        if let Some((unit, failed)) = failure {
            self.note_failure(&mut tried, unit, &failed);
        } else if self.visible.get().is_none() {
            let mut unchanged = Setting::default();
            unchanged.tried.name = "no change".to_owned();
            let visible = match self.build.stop() {
                None => self.replay(&unchanged)?.2,
                Some(_) => None,
            };
            let _ = self.visible.set(visible);
        }
        tried.kept = (visible.zip(self.visible.get().copied().flatten()))
            .map(|(left, before)| Kept::of(left, before));
        tried.loses = losses(setting.tried.loses.iter().map(String::as_str), tried.kept);
        Ok(tried)
    }

    pub(super) fn seconds_to_rebuild(&self, setting: &Setting) -> f64 {
        let changes = self
            .plan
            .with_readers(|unit| setting.flags.contains_key(&unit));
        (0..changes.len())
            .filter(|&unit| changes[unit])
            .map(|unit| self.costs(unit).with[2])
            .sum()
    }

    pub(super) fn note_failure(&self, tried: &mut TriedSetting, unit: usize, failed: &Measurement) {
        let said = failed.stderr_tail.as_deref().or(failed.note.as_deref());
        let why = said.map_or(failed.status.name(), cause);
        // The mirror's own folders mean nothing to the reader.
        let why = Vec::from_iter(why.split(' ').map(file_name)).join(" ");
        (tried.status, tried.cost) = (failed.status, Default::default());
        tried.cost.note = Some(format!("{}: {why}", self.plan.units[unit].name));
    }

    fn replay(&self, setting: &Setting) -> Result<Replayed> {
        let (plan, home, programs) = (self.plan, self.mirrors.home, self.programs());
        let changes = |unit| setting.flags.contains_key(&unit) || programs.contains(&unit);
        let mirror = Mirror::new(plan, home, "setting", changes)?;
        let (chosen, others): (Vec<_>, Vec<_>) = plan
            .by_urgency()
            .into_iter()
            .partition(|&unit| mirror.differs[unit]);
        let mut costs = Vec::from_iter((0..plan.units.len()).map(|unit| self.costs(unit).with));
        let as_it_is = others
            .iter()
            .filter_map(|&unit| Some((unit, self.build.units[unit].comparison()?.with)));
        let mut failure = as_it_is
            .filter(|(_, with)| !with.is_ok())
            .map(|(unit, with)| (unit, with.clone()))
            .next();
        let (bar, mut seen) = (Progress::new(chosen.len() as u64), Vec::new());
        if failure.is_none() {
            bar.begin(&format!("rebuilding with {}", setting.tried.name));
            let work = |index: usize, limits| {
                let unit = &plan.units[index];
                let flags = setting.flags.get(&index).map_or(&[][..], Vec::as_slice);
                let (run, cost) = run(
                    unit,
                    &mirror.reading(index, &unit.compile()?, limits)?,
                    flags,
                    home,
                    limits,
                )?;
                let program = run.outputs.as_ref().filter(|_| programs.contains(&index));
                let visible = program
                    .map(|written| visibility(written.folder(), limits))
                    .transpose()?;
                mirror.keep(index, run.outputs)?;
                Ok((run.measurement, cost, visible.and_then(Result::ok)))
            };
            let has_run_out = |done: &(Measurement, _, _)| done.0.status == Status::MemoryLimit;
            self.schedule.run(
                plan,
                &chosen,
                work,
                has_run_out,
                |unit, (measured, cost, visible)| {
                    bar.inc(1);
                    costs[unit] = cost;
                    seen.extend(visible);
                    failure = failure
                        .take()
                        .or((!measured.is_ok()).then_some((unit, measured)));
                    Ok(())
                },
            )?;
        }
        chosen.iter().for_each(|&unit| mirror.forget(unit));
        Ok((
            costs,
            failure,
            (seen.len() == programs.len()).then(|| seen.into_iter().sum()),
        ))
    }

    /// The units that no other reads and to which debug info adds most, and links before compiles.
    fn programs(&self) -> Vec<usize> {
        let mut last = Vec::from_iter(
            (0..self.plan.units.len()).filter(|&unit| !self.plan.units[unit].is_needed),
        );
        last.sort_by_key(|&index| {
            let (unit, costs) = (&self.plan.units[index], self.costs(index));
            (
                unit.has_own_debug_info(),
                unit.runs_linker,
                (costs.with[0] - costs.without[0]) as i64,
            )
        });
        last.into_iter().rev().take(COUNTED_PROGRAMS).collect()
    }
}
