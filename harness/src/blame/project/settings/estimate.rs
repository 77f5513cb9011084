//! What a setting seems to save, from one unit of each kind. A link's sample reads the real objects, so
//! what the setting does to its inputs is projected from the compiles.

use anyhow::Result;
use indexmap::IndexMap;

use super::{Setting, SettingSearch, extend_once};
use crate::blame::measure::fitting;
use crate::compare::build::{GOALS, UnitCost};
use crate::model::ranking::BuildCost;
use crate::model::{Measurement, Sides, Symptom};
use crate::output::progress::Progress;
use crate::process::in_order;

/// A row that cannot lower the goal is screened only if that takes less than this share of the build.
const IDLE_SCREENING_SHARE: f64 = 0.05;
/// Units no larger than the sample hold this share of the bytes that debug info adds. Bytes repeat, unlike
/// times, and many empty files do not outvote the few that count.
const BELOW_SAMPLE: f64 = 0.25;

impl SettingSearch<'_> {
    /// Gives each of the `rows` its estimate, and drops those that are not worth one.
    pub(super) fn screen(&self, rows: &mut Vec<Setting>) -> Result<()> {
        rows.retain(|row| {
            let lowers = |goal| row.lowers.is_some_and(|lowers| lowers.include(goal));
            let seconds: f64 = self
                .kinds(row)
                .iter()
                .map(|(sample, _)| self.costs(*sample).with[2])
                .sum();
            let is_cheap = seconds < IDLE_SCREENING_SHARE * self.build_seconds();
            lowers(self.goal) || (is_cheap && GOALS.into_iter().any(lowers))
        });
        let (bar, mut screened) = (Progress::new(rows.len() as u64), Vec::new());
        let (plan, mirrors, build, schedule) = (self.plan, self.mirrors, self.build, self.schedule);
        let samples = Vec::from_iter(rows.drain(..).map(|row| (self.kinds(&row), row)));
        let peak = build
            .coverage
            .with
            .as_ref()
            .and_then(|with| with.figure(Symptom::Memory));
        let (limits, jobs) = fitting(schedule.alone, schedule.jobs, peak);
        let run = |(kinds, row): (Vec<(usize, Vec<usize>)>, Setting)| {
            bar.begin(&format!("screening {}", row.tried.name));
            let runs = kinds.into_iter().map(|(sample, units)| {
                let compile = mirrors.compile(sample, limits)?;
                Ok((
                    sample,
                    units,
                    super::rebuild::run(
                        &plan.units[sample],
                        &compile,
                        &row.flags[&sample],
                        mirrors.home,
                        limits,
                    )?,
                ))
            });
            (runs.collect::<Result<Vec<_>>>(), row)
        };
        in_order(jobs, samples, run, |(runs, mut row)| {
            bar.inc(1);
            let runs = Vec::from_iter(
                runs?
                    .into_iter()
                    .map(|(sample, units, (run, cost))| (sample, units, run.measurement, cost)),
            );
            row.tried.is_estimate = true;
            match runs.iter().find(|run| !run.2.is_ok()) {
                Some((sample, _, failed, _)) => self.note_failure(&mut row.tried, *sample, failed),
                None => self.project(&mut row, &runs),
            }
            screened.push(row);
            Ok(())
        })?;
        *rows = screened;
        Ok(())
    }

    /// Both settings together, as if each saved the same share beside the other as alone.
    pub(super) fn combined(&self, first: &Setting, second: &Setting) -> Setting {
        let mut both = first.clone();
        both.tried.name += &format!(" + {}", second.tried.name);
        both.groups.extend(&second.groups);
        for (&unit, flags) in &second.flags {
            both.flags.entry(unit).or_default().extend_from_slice(flags);
        }
        extend_once(&mut both.tried.changes, second.tried.changes.clone());
        extend_once(&mut both.tried.asks, second.tried.asks.clone());
        both.estimates.truncate(second.estimates.len());
        for (unit, (own, other)) in both.estimates.iter_mut().zip(&second.estimates).enumerate() {
            let Sides { with, without } = self.costs(unit);
            *own = [0, 1, 2].map(|at| {
                match with[at] > without[at] && own[at].min(other[at]) > without[at] {
                    true => {
                        without[at]
                            + (own[at] - without[at]) * (other[at] - without[at])
                                / (with[at] - without[at])
                    }
                    false => own[at].min(other[at]),
                }
            });
        }
        both.tried.cost = self.total(&both.estimates);
        both
    }

    pub(super) fn costs(&self, unit: usize) -> Sides<UnitCost> {
        self.build.units[unit].costs().unwrap_or_default()
    }

    pub(super) fn total(&self, costs: &[UnitCost]) -> BuildCost {
        let names = self.plan.units.iter().map(|unit| unit.name.as_str());
        BuildCost::of(
            names.zip(costs.iter().copied()),
            self.plan.archive_index_bytes,
        )
    }

    /// The units that `row` acts on by their kinds, each with a sample to stand for it. For memory, the
    /// unit that sets the peak stands for itself.
    fn kinds(&self, row: &Setting) -> Vec<(usize, Vec<usize>)> {
        let peak = self
            .build
            .coverage
            .with
            .as_ref()
            .and_then(|with| with.peak_unit.as_ref());
        let mut kinds = IndexMap::<_, Vec<usize>>::new();
        for (&index, flags) in &row.flags {
            let unit = &self.plan.units[index];
            let sets_peak = self.goal == Symptom::Memory && Some(&unit.name) == peak;
            kinds
                .entry((flags, unit.runs_linker, sets_peak))
                .or_default()
                .push(index);
        }
        let added = |unit: usize| (self.costs(unit).with[0] - self.costs(unit).without[0]).max(0.0);
        let sampled = kinds.into_values().map(|mut units| {
            units.sort_by(|&a, &b| added(a).total_cmp(&added(b)));
            let mut left = BELOW_SAMPLE * units.iter().map(|&unit| added(unit)).sum::<f64>();
            let sample = units.iter().find(|&&unit| {
                left -= added(unit);
                left <= 0.0
            });
            (*sample.unwrap_or(&units[0]), units)
        });
        sampled.collect()
    }

    fn project(&self, row: &mut Setting, runs: &[(usize, Vec<usize>, Measurement, UnitCost)]) {
        let all = 0..self.plan.units.len();
        // What reaches a link. Bitcode has no sections to tell.
        let linked = |unit: usize, measured: &Measurement, disk: f64| {
            let sections = measured
                .debug_sections
                .iter()
                .filter(|(name, _)| !name.ends_with(".dwo"));
            let bytes = sections
                .map(|(_, &bytes)| bytes as f64)
                .reduce(|a, b| a + b);
            bytes.unwrap_or(disk - self.costs(unit).without[0]).max(0.0)
        };
        let before = |unit: usize| match self.build.units[unit].comparison() {
            Some(both) if !self.plan.units[unit].runs_linker => {
                linked(unit, both.with, self.costs(unit).with[0])
            }
            _ => 0.0,
        };
        row.estimates = all.clone().map(|unit| self.costs(unit).with).collect();
        let mut saved = 0.0;
        for (sample, units, measured, cost) in runs {
            let ratios =
                [0, 1, 2].map(|at| cost[at] / self.costs(*sample).with[at].max(f64::MIN_POSITIVE));
            let left = linked(*sample, measured, cost[0]) / before(*sample).max(1.0);
            for &unit in units {
                row.estimates[unit] = [0, 1, 2].map(|at| row.estimates[unit][at] * ratios[at]);
                saved += before(unit) * (1.0 - left);
            }
        }
        row.debug_share = 1.0 - saved / all.clone().map(before).sum::<f64>().max(1.0);
        let in_link = row.lowers.map_or(&[][..], |lowers| lowers.in_link);
        for unit in all.filter(|&unit| {
            self.plan.units[unit].runs_linker && !self.plan.units[unit].needs.is_empty()
        }) {
            let Sides { with, without } = self.costs(unit);
            for at in (0..GOALS.len()).filter(|&at| in_link.contains(&GOALS[at])) {
                let from_inputs = without[at] + row.debug_share * (with[at] - without[at]);
                row.estimates[unit][at] = row.estimates[unit][at].min(from_inputs);
            }
        }
        row.tried.cost = self.total(&row.estimates);
    }
}
