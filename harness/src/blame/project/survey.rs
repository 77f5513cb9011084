//! Measures many units at once, and keeps each result as it comes.
//!
//! Announcing the passes slows a compile, and most units have nothing to blame on one. So all first run
//! quietly, and only the worst run again.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Result;

use super::settings::SettingSearch;
use super::{BothMirrors, Plan, Schedule, reads};
use crate::blame::measure::machine_memory_bytes;
use crate::blame::{Measured, Passes, examine, measure};
use crate::compare::budget::Budget;
use crate::compare::{CURED_SHARE, Thresholds, by_rank, rank};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildOutcome, FailedUnit, ProjectCoverage, Ranking};
use crate::model::text::{counted, path_word, printable};
use crate::model::{Metric, Phase, RESOURCES, Sides, Status, Symptom, Unit};
use crate::output::blame::show_progress;
use crate::output::progress::Progress;
use crate::process::Fault;
use crate::report::OutputFolder;
use crate::store::blame::UnitJournal;

/// A compile runs some 300 passes, and a project may have thousands of files.
const KEPT_PASSES: usize = 30;
/// Of the units whose cost is of note, so many get their passes, or one in so many of all units.
const LEAST_WITH_PASSES: usize = 3;
const UNITS_PER_PASSES: usize = 10;

/// So many units get remedies of their own, unless the build's peak takes more to move.
const USUAL_CURES: usize = 3;
const MOST_CURES: usize = 12;

/// How a project is measured.
#[derive(Clone, Copy)]
pub(crate) struct Survey<'a> {
    pub plan: &'a Plan<'a>,
    pub schedule: Schedule,
    pub top: Option<usize>,
    pub shard: Option<(u32, u32)>,
    pub budget: &'a Budget,
    pub remedies: Option<RemedyRequest>,
}

/// What `--remedies` is to lower, and for how many of the worst units it looks, where the user has said.
#[derive(Clone, Copy)]
pub(crate) struct RemedyRequest {
    pub goal: Option<Symptom>,
    pub worst: Option<usize>,
}

/// The results so far, by the numbers of their units.
struct UnitResults {
    units: Vec<Option<BlamedUnit>>,
    journal: UnitJournal,
}

impl Survey<'_> {
    /// Measures the units, and ranks them. The journal is in `out`, and the mirrors are in `home`.
    pub fn run(self, out: &OutputFolder, home: &Path) -> Result<Ranking> {
        let (mirrors, (chosen, coverage)) = (BothMirrors::new(self.plan, home)?, self.select());
        let mut results = self.resume(out, &mirrors, &chosen)?;
        self.add_totals(&mirrors, &chosen, &mut results)?;
        let mut order = chosen;
        order.retain(|&index| results.units[index].as_ref().is_some_and(is_of_note));
        order.sort_by(|&a, &b| by_rank(results.of(a), results.of(b)));
        let mut ranking = Ranking {
            units: results.units.iter().flatten().cloned().collect(),
            coverage,
        };
        ranking.add_up();
        // Any remedy would turn on the debug info that such a build lacks.
        let request = self.remedies.filter(|_| !self.plan.assumes_debug_info());
        let goal = (request.filter(|_| ranking.why_not_whole().is_none()))
            .map(|request| request.goal.unwrap_or(ranking.default_goal()));
        let cured = request.map_or(Vec::new(), |request| {
            to_cure(&order, &results, request.worst, goal, &ranking)
        });
        let mut whole = self.add_passes(&mirrors, &order, &cured, &mut results)?;
        for index in cured {
            if let Some(measured) = whole.remove(&index) {
                self.cure(&mirrors, index, measured, &mut results)?;
            }
        }
        ranking.units = results.units.into_iter().flatten().collect();
        ranking.add_up();
        if let Some(goal) = goal {
            let (plan, schedule, visible) = (self.plan, self.schedule, OnceCell::new());
            let search = SettingSearch {
                plan,
                mirrors: &mirrors,
                schedule,
                build: &ranking,
                goal,
                visible,
            };
            ranking.coverage.settings = Some(search.run()?);
            (ranking.coverage.goal, ranking.coverage.memory_bytes) =
                (Some(goal), machine_memory_bytes());
        }
        let advice =
            (self.budget.baseline.iter()).flat_map(|baseline| baseline.project.recommended());
        ranking.coverage.unreached = advice
            .flat_map(|setting| self.plan.unreached_by(setting))
            .collect();
        rank(&mut ranking.units);
        Ok(ranking)
    }

    /// The units to measure, the most urgent first, and how they relate to the whole. A shard goes by
    /// names, which are the same on every machine.
    fn select(self) -> (Vec<usize>, ProjectCoverage) {
        let (Plan { project, units, .. }, mut chosen) = (self.plan, self.plan.by_urgency());
        let failed = chosen
            .iter()
            .map(|&index| &units[index])
            .filter(|unit| unit.has_failed());
        let changed = project.changed_file.as_ref();
        let build = project.build_end.map(|end| BuildOutcome {
            end,
            failed: failed
                .filter_map(|unit| {
                    Some(FailedUnit {
                        name: unit.name.clone(),
                        run: unit.real_run()?,
                    })
                })
                .collect(),
            hidden_costs: units.iter().filter(|unit| unit.has_hidden_cost()).count(),
            probes: project.probes,
            changed_file: changed
                .map(|file| path_word(file.strip_prefix(&project.root).unwrap_or(file))),
        });
        let mut coverage = ProjectCoverage {
            project_units: units.len(),
            top: self.top,
            shards: Vec::from_iter(self.shard),
            build,
            assumes_debug_info: self.plan.assumes_debug_info(),
            archive_index_bytes: self.plan.archive_index_bytes,
            ..ProjectCoverage::default()
        };
        let mut room = self.top.unwrap_or(usize::MAX);
        chosen.retain(|&index| {
            let unit = &units[index];
            let is_top =
                unit.has_hidden_cost() || room.checked_sub(1).map(|left| room = left).is_some();
            let [a, b, c, d, ..] = *blake3::hash(unit.name.as_bytes()).as_bytes();
            let is_in_shard = (self.shard)
                .is_none_or(|(part, count)| u32::from_le_bytes([a, b, c, d]) % count == part - 1);
            let is_clear = !is_top && self.budget.is_kept_under(&unit.name, unit.real_peak());
            coverage.cleared += usize::from(is_in_shard && is_clear);
            coverage
                .unchosen
                .extend((is_clear || !is_in_shard).then(|| unit.name.clone()));
            is_in_shard && !is_clear
        });
        (chosen, coverage)
    }

    /// Takes over each result that still holds, unless a unit that must run needs its products again.
    fn resume(
        self,
        out: &OutputFolder,
        mirrors: &BothMirrors,
        chosen: &[usize],
    ) -> Result<UnitResults> {
        let (mut earlier, all) = (HashMap::new(), &self.plan.units);
        let keep = |key, unit| drop(earlier.insert(key, unit));
        let journal = UnitJournal::open(out.path(), reads::is_unchanged, keep)?;
        let (mut units, mut waits) = (vec![None; all.len()], vec![false; all.len()]);
        chosen.iter().for_each(|&index| waits[index] = true);
        for (index, unit) in all.iter().enumerate() {
            if waits[index] && !earlier.is_empty() && !unit.needs.iter().any(|&need| waits[need]) {
                let keys = self.keys(index).into_iter().flatten();
                units[index] = keys.filter_map(|key| earlier.remove(&key)).next();
                waits[index] = units[index].is_none();
            }
        }
        let is_needed = self.plan.with_needs(|index| waits[index]);
        for (index, kept) in units.iter_mut().enumerate() {
            let sides = mirrors.mirrors.as_ref();
            kept.take_if(|_| {
                is_needed[index] && !sides.into_iter().all(|mirror| mirror.has(index))
            });
            match kept {
                Some(unit) => unit.name.clone_from(&all[index].name),
                None => sides.into_iter().for_each(|mirror| mirror.forget(index)),
            }
            sides
                .into_iter()
                .try_for_each(|mirror| mirror.offer(index))?;
        }
        Ok(UnitResults { units, journal })
    }

    fn add_totals(
        self,
        mirrors: &BothMirrors,
        chosen: &[usize],
        results: &mut UnitResults,
    ) -> Result<()> {
        let waiting = Vec::from_iter(
            chosen
                .iter()
                .copied()
                .filter(|&index| results.units[index].is_none()),
        );
        let resumed = chosen.len() - waiting.len();
        if resumed > 0 {
            eprintln!("resuming after {}", counted(resumed, "unit"));
        }
        mirrors.check_space(&waiting)?;
        let bar = Progress::new(chosen.len() as u64);
        bar.advance(resumed as u64);
        let work = |index: usize, limits| {
            bar.set_message(&self.plan.units[index].name);
            match mirrors.totals(index, limits) {
                Ok((unit, files)) => Ok((unit, Some((self.keys(index)?, files)))),
                // It is tried again, since its cause may be a header that is there by then.
                Err(error) if !error.is::<Fault>() => {
                    Ok((self.plan.units[index].failure(&error), None))
                }
                Err(fault) => Err(fault),
            }
        };
        self.schedule.run(
            self.plan,
            &waiting,
            work,
            |done| has_run_out(&done.0),
            |index, (unit, entry)| {
                if let Some(([finished, limited], files)) = entry {
                    let has_hit_limit = unit
                        .comparison()
                        .into_iter()
                        .flatten()
                        .any(|side| side.status.is_limit());
                    results.journal.append(
                        if has_hit_limit { limited } else { finished },
                        &unit,
                        files,
                    )?;
                }
                show_progress(&bar, &unit);
                results.units[index] = Some(unit);
                Ok(())
            },
        )
    }

    /// Measures the passes of the worst of the `notable` units, of those that break the budget, and of
    /// those to be `cured`. Returns all that was measured of the last.
    fn add_passes(
        self,
        mirrors: &BothMirrors,
        notable: &[usize],
        cured: &[usize],
        results: &mut UnitResults,
    ) -> Result<HashMap<usize, Measured>> {
        let most = LEAST_WITH_PASSES.max(self.plan.units.len() / UNITS_PER_PASSES);
        let first_by = |figure: &dyn Fn(&BlamedUnit) -> f64| {
            (notable.iter().copied())
                .max_by(|&a, &b| figure(results.of(a)).total_cmp(&figure(results.of(b))))
        };
        let slowest = first_by(&|unit| unit.excess(Unit::Seconds));
        let largest = first_by(&|unit| {
            unit.comparison()
                .and_then(|both| both.with.get(Metric::PeakRssBytes))
                .unwrap_or(0.0)
        });
        let worst = HashSet::<_>::from_iter(
            notable
                .iter()
                .copied()
                .take(most)
                .chain(slowest)
                .chain(largest),
        );
        let is_wanted = |&index: &usize| {
            let Some((unit, both)) = results.units[index]
                .as_ref()
                .and_then(|unit| Some((unit, unit.comparison()?)))
            else {
                return false;
            };
            let is_of_interest =
                worst.contains(&index) || !both.is_finished() || self.budget.is_broken_by(unit);
            cured.contains(&index) || (is_of_interest && both.passes().is_empty())
        };
        let wanted = Vec::from_iter((0..results.units.len()).filter(is_wanted));
        let totals = HashMap::<_, _>::from_iter(
            wanted
                .iter()
                .map(|&index| (index, results.of(index).sides.clone())),
        );
        let (bar, mut whole) = (Progress::new(wanted.len() as u64), HashMap::new());
        let peaks = wanted
            .iter()
            .filter_map(|&index| Some(results.of(index).costs()?.with[1]));
        let (limits, jobs) = self.schedule.fitting(peaks.reduce(f64::max));
        let work = |index: usize, _| {
            bar.set_message(&format!("the passes of {}", self.plan.units[index].name));
            let totals = totals[&index].as_ref().expect("it was measured").as_ref();
            let compile = mirrors.compile(index, limits)?;
            // A plain link has no passes.
            if compile.link.as_ref().is_some_and(|link| link.lto.is_none())
                && !cured.contains(&index)
            {
                return Ok(None);
            }
            match measure(
                &compile,
                limits,
                Passes::After {
                    totals,
                    is_timed: slowest == Some(index) || cured.contains(&index),
                },
                |_| (),
            ) {
                Err(error) if !error.is::<Fault>() => Ok(None),
                measured => measured.map(Some),
            }
        };
        Schedule {
            jobs,
            ..self.schedule
        }
        .run(
            self.plan,
            &wanted,
            work,
            |_| false,
            |index, measured| {
                bar.advance(1);
                let Some(measured) = measured else {
                    return Ok(());
                };
                self.replace(index, measured.unit.clone(), results)?;
                whole.extend(cured.contains(&index).then_some((index, measured)));
                Ok(())
            },
        )?;
        Ok(whole)
    }

    /// Adds the causes and the remedies.
    fn cure(
        self,
        mirrors: &BothMirrors,
        index: usize,
        measured: Measured,
        results: &mut UnitResults,
    ) -> Result<()> {
        eprintln!(
            "looking for remedies for {}",
            printable(&self.plan.units[index].name)
        );
        let Schedule { jobs, alone, .. } = self.schedule;
        let cured = match examine(
            &mirrors.compile(index, alone)?,
            measured,
            self.remedies.and_then(|request| request.goal),
            alone,
            jobs,
            &Progress::new(0),
        ) {
            Err(error) if !error.is::<Fault>() => {
                let mut unit = results.of(index).clone();
                unit.notes
                    .push(format!("No remedy could be tried: {error:#}"));
                unit
            }
            cured => cured?,
        };
        self.replace(index, cured, results)
    }

    /// Takes a closer measurement of a unit in place of its totals.
    fn replace(self, index: usize, closer: BlamedUnit, results: &mut UnitResults) -> Result<()> {
        let totals = results.of(index);
        let unit = BlamedUnit {
            name: totals.name.clone(),
            input: totals.input.clone(),
            disk_bytes: totals.disk_bytes,
            real_peak_rss_bytes: totals.real_peak_rss_bytes,
            ..abridged(closer)
        };
        results
            .journal
            .amend(self.keys(index)?, results.units[index].insert(unit))
    }

    fn keys(self, index: usize) -> Result<[String; 2]> {
        Ok(reads::keys(
            &self.plan.units[index].compile()?,
            self.schedule.alone,
        ))
    }
}

impl UnitResults {
    fn of(&self, index: usize) -> &BlamedUnit {
        self.units[index].as_ref().expect("it was measured")
    }
}

/// Which of the `notable` units get remedies of their own: the `worst` few, or else those that hold up
/// the `goal` of the whole `build`. Those that have them already are left out.
fn to_cure(
    notable: &[usize],
    results: &UnitResults,
    worst: Option<usize>,
    goal: Option<Symptom>,
    build: &Ranking,
) -> Vec<usize> {
    let has_symptom = |unit: &BlamedUnit| {
        unit.comparison()
            .is_some_and(|both| both.symptom(Thresholds::NOTABLE).is_some())
    };
    let mut units = Vec::from_iter(
        notable
            .iter()
            .copied()
            .filter(|&index| has_symptom(results.of(index))),
    );
    let peak = |index: usize| results.of(index).costs().unwrap_or_default().with[1];
    let mut most = worst.unwrap_or(USUAL_CURES);
    match goal.filter(|_| worst.is_none() && build.stop().is_none()) {
        Some(Symptom::Size) => units.clear(),
        Some(Symptom::Memory) => {
            let peaks = build.coverage.costs(Symptom::Memory).unwrap_or_default();
            units.retain(|&index| peak(index) > peaks.with - CURED_SHARE * peaks.excess());
            // Where that many would need one, only a setting for all can help.
            most = if units.len() > MOST_CURES {
                0
            } else {
                MOST_CURES
            };
        }
        Some(_) => units.sort_by(|&a, &b| {
            results
                .of(b)
                .excess(Unit::Seconds)
                .total_cmp(&results.of(a).excess(Unit::Seconds))
        }),
        None => {}
    }
    units
        .into_iter()
        .take(most)
        .filter(|&index| results.of(index).remedies.is_none())
        .collect()
}

fn has_run_out(unit: &BlamedUnit) -> bool {
    (unit.comparison().into_iter().flatten()).any(|side| side.status == Status::MemoryLimit)
}

fn is_of_note(unit: &BlamedUnit) -> bool {
    unit.comparison().is_some_and(|both| {
        !both.is_finished()
            || (RESOURCES.iter()).any(|&resource| both.exceeds(resource, Thresholds::NOTABLE))
    })
}

/// The unit with only its costliest passes, those that were cut off, and no functions.
fn abridged(mut unit: BlamedUnit) -> BlamedUnit {
    let Some(both) = unit.comparison() else {
        return unit;
    };
    let costliest = both
        .ranked_passes()
        .into_iter()
        .take(KEPT_PASSES)
        .map(|(pass, _)| pass);
    let running = both.into_iter().flat_map(|side| &side.running);
    let kept: HashSet<_> = costliest
        .chain(running.map(|place| place.pass.as_str()))
        .map(str::to_owned)
        .collect();
    for side in unit.sides.iter_mut().flat_map(Sides::as_mut) {
        let phases = side
            .phases
            .drain(..)
            .filter(|phase| kept.contains(&phase.pass));
        side.phases = phases
            .map(|phase| Phase {
                functions: Default::default(),
                ..phase
            })
            .collect();
        (side.memory_curve, side.numbered_runs) = Default::default();
    }
    unit
}
