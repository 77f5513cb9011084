//! Announcing the passes slows a compile, and most units have nothing to blame on one. So only the
//! worst units of a project run again, for their passes and perhaps their remedies.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;

use super::{BothMirrors, Survey};
use crate::blame::measure::fitting;
use crate::blame::{Passes, examine, measure};
use crate::compare::{CURED_SHARE, Thresholds, by_rank};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::{Quantity, Sides, Symptom};
use crate::output::progress::Progress;
use crate::process::{Fault, in_order};
use crate::store::blame::UnitJournal;

/// A compile runs some 300 passes, and a project may have thousands of files.
const KEPT_PASSES: usize = 30;
/// Of the units whose cost is of note, so many get their passes, or one in so many of all units.
const LEAST_WITH_PASSES: usize = 3;
const UNITS_PER_PASSES: usize = 10;
/// So many units get remedies of their own, unless the build's peak takes more to move.
const USUAL_CURES: usize = 3;
const MOST_CURES: usize = 12;

impl Survey<'_> {
    /// `numbers` are those that the plan has for the units of `build`.
    pub(super) fn look_closer(
        self,
        mirrors: &BothMirrors,
        goal: Option<Symptom>,
        numbers: &[usize],
        journal: &mut UnitJournal,
        build: &mut Ranking,
    ) -> Result<()> {
        let units = &build.units;
        let has_symptom = |at: &usize| {
            (units[*at].comparison())
                .is_some_and(|both| both.symptom(Thresholds::NOTABLE).is_some())
        };
        let mut notable = Vec::from_iter((0..units.len()).filter(has_symptom));
        notable.sort_by(|&a, &b| by_rank(&units[a], &units[b]));
        let slowest = notable.iter().max_by_key(|&&at| added_time(&units[at]));
        let largest = notable.iter().max_by_key(|&&at| peak(&units[at]) as u64);
        let most = LEAST_WITH_PASSES.max(self.plan.units.len() / UNITS_PER_PASSES);
        let worst =
            HashSet::<_>::from_iter(notable.iter().take(most).chain(slowest).chain(largest));
        let cured = self.to_cure(notable.clone(), goal, build);
        let lacks_passes = |at: &usize| {
            let unit = &units[*at];
            let is_of_interest = worst.contains(at) || self.budget.is_broken_by(unit);
            let both = unit
                .comparison()
                .filter(|both| is_of_interest || !both.is_finished());
            both.is_some_and(|both| both.passes().is_empty()) && !cured.contains(at)
        };
        let timed = Vec::from_iter(slowest.into_iter().chain(&cured).copied());
        let wanted = Vec::from_iter((0..units.len()).filter(lacks_passes));
        let bar = Progress::new((wanted.len() + cured.len()) as u64);
        let (alone, all_jobs) = (self.schedule.alone, self.schedule.jobs);
        for (batch, cures) in [(wanted, false), (cured, true)] {
            let batch = Vec::from_iter(batch.into_iter().map(|at| (at, build.units[at].clone())));
            let highest = batch.iter().map(|(_, unit)| peak(unit)).reduce(f64::max);
            let (limits, jobs) = fitting(alone, if cures { 1 } else { all_jobs }, highest);
            let work = |(at, mut unit): (usize, BlamedUnit)| {
                let task = if cures { "remedies" } else { "passes" };
                bar.begin(&format!("looking for {task} for {}", unit.name));
                let closer = || {
                    let compile = mirrors.compile(numbers[at], limits)?;
                    // A plain link has no passes.
                    let is_plain = compile.link.as_ref().is_some_and(|link| link.lto.is_none());
                    let Some(totals) = unit.comparison().filter(|_| !is_plain) else {
                        return Ok(unit.clone());
                    };
                    let is_timed = timed.contains(&at);
                    let measured =
                        measure(&compile, limits, Passes::After { totals, is_timed }, |_| ())?;
                    match cures {
                        true => examine(&compile, measured, self.goal, limits, all_jobs, &bar),
                        false => Ok(measured.unit),
                    }
                };
                match closer() {
                    Ok(closer) => unit = abridged(closer, unit),
                    Err(fault) if fault.is::<Fault>() => return Err(fault),
                    Err(why) => unit.notes.push(format!("No {task} were found: {why:#}")),
                }
                Ok((at, unit))
            };
            in_order(jobs, batch, work, |done| {
                let (at, unit) = done?;
                bar.inc(1);
                build.units[at] = unit;
                journal.amend(self.keys(numbers[at])?, &build.units[at])
            })?;
        }
        Ok(())
    }

    /// Which of the `notable` units get remedies of their own: the worst few, or else those that hold up
    /// the `goal` of the whole `build`. Those that have them already are left out.
    fn to_cure(
        self,
        mut notable: Vec<usize>,
        goal: Option<Symptom>,
        build: &Ranking,
    ) -> Vec<usize> {
        let (units, mut most) = (&build.units, self.worst.unwrap_or(USUAL_CURES));
        match goal.filter(|_| self.worst.is_none()) {
            _ if !self.wants_remedies => notable.clear(),
            Some(_) if build.stop().is_some() => {
                notable.retain(|&at| units[at].is_stopped_by_debug_info())
            }
            Some(Symptom::Size) => notable.clear(),
            Some(Symptom::Memory) => {
                let peaks = build.coverage.costs(Symptom::Memory).unwrap_or_default();
                notable.retain(|&at| peak(&units[at]) > peaks.with - CURED_SHARE * peaks.excess());
                // Where more would need one, only a setting for all can help.
                most = usize::from(notable.len() <= MOST_CURES) * MOST_CURES;
            }
            Some(_) => notable.sort_by_key(|&at| Reverse(added_time(&units[at]))),
            None => {}
        }
        notable.truncate(most);
        notable.retain(|&at| units[at].remedies.is_none());
        notable
    }
}

fn peak(unit: &BlamedUnit) -> f64 {
    unit.costs().unwrap_or_default().with[1]
}

fn added_time(unit: &BlamedUnit) -> i64 {
    (1e6 * unit.excess(Quantity::Seconds)) as i64
}

/// `unit` in place of its `totals`, with only its costliest passes, those that were cut off, and no functions.
fn abridged(mut unit: BlamedUnit, totals: BlamedUnit) -> BlamedUnit {
    let mut kept = HashSet::new();
    if let Some(both) = unit.comparison() {
        let costliest = both.ranked_passes().into_iter().take(KEPT_PASSES);
        kept.extend(costliest.map(|(pass, _)| pass.to_owned()));
        kept.extend(
            (both.into_iter()).filter_map(|side| Some(side.running.as_ref()?.pass.clone())),
        );
    }
    for side in unit.sides.iter_mut().flat_map(Sides::as_mut) {
        side.phases.retain(|phase| kept.contains(&phase.pass));
        (side.phases.iter_mut()).for_each(|phase| phase.functions.clear());
        (side.memory_curve, side.numbered_runs) = Default::default();
    }
    BlamedUnit {
        name: totals.name,
        input: totals.input,
        disk_bytes: totals.disk_bytes,
        real_peak_rss_bytes: totals.real_peak_rss_bytes,
        ..unit
    }
}
