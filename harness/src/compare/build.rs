//! What a whole build costs, from what its units do.

use super::{Costs, Thresholds};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildCost, ProjectCoverage, Ranking};
use crate::model::text::counted;
use crate::model::{Measurement, Metric, Quantity, Sides, Status, Symptom};

/// What a setting may lower, in the order of [`UnitCost`].
pub(crate) const GOALS: [Symptom; 3] = [Symptom::Size, Symptom::Memory, Symptom::Time];

/// A unit's bytes on disk, its peak RSS and its CPU seconds.
pub(crate) type UnitCost = [f64; 3];

pub(crate) fn unit_cost(measured: &Measurement, disk_bytes: u64) -> UnitCost {
    let figure = |metric| measured.get(metric).unwrap_or(0.0);
    [
        disk_bytes as f64,
        figure(Metric::PeakRssBytes),
        figure(Metric::CpuSeconds),
    ]
}

impl BlamedUnit {
    pub fn costs(&self) -> Option<Sides<UnitCost>> {
        let (both, disk) = (self.comparison()?, self.disk_bytes.unwrap_or_default());
        Some(Sides::new(
            unit_cost(both.with, disk.with),
            unit_cost(both.without, disk.without),
        ))
    }
}

impl BuildCost {
    /// That of the named `units`, and of `more_bytes` on disk.
    pub fn of<'a>(units: impl IntoIterator<Item = (&'a str, UnitCost)>, more_bytes: u64) -> Self {
        let mut all = Self::default();
        for (name, [disk, peak, seconds]) in units {
            *all.disk_bytes.get_or_insert(more_bytes) += disk as u64;
            *all.cpu_seconds.get_or_insert(0.0) += seconds;
            if Some(peak as u64) > all.peak_rss_bytes {
                (all.peak_rss_bytes, all.peak_unit) = (Some(peak as u64), Some(name.to_owned()));
            }
        }
        all
    }

    pub fn figure(&self, goal: Symptom) -> Option<f64> {
        match goal {
            Symptom::Size => self.disk_bytes.map(|bytes| bytes as f64),
            Symptom::Memory => self.peak_rss_bytes.map(|bytes| bytes as f64),
            _ => self.cpu_seconds,
        }
    }
}

impl ProjectCoverage {
    /// The whole build's figure for `goal`, if that is known.
    pub fn costs(&self, goal: Symptom) -> Option<Costs> {
        Some(Costs::new(
            self.with.as_ref()?.figure(goal)?,
            self.without.as_ref()?.figure(goal)?,
        ))
    }

    /// The same, if what debug info adds to it is of note.
    pub fn notable_costs(&self, goal: Symptom) -> Option<Costs> {
        let (quantity, costs) = goal.quantity().zip(self.costs(goal))?;
        Thresholds::NOTABLE
            .are_exceeded(quantity, costs)
            .then_some(costs)
    }

    /// The share of what debug info adds to that figure which a build at `cost` is without. `None` if it
    /// adds nothing of note.
    pub fn saved_share(&self, goal: Symptom, cost: &BuildCost) -> Option<f64> {
        // Bytes on disk repeat exactly, so any amount counts.
        let is_large = |costs: &Costs| {
            goal == Symptom::Size && Thresholds::PROPORTIONAL.are_exceeded(Quantity::Bytes, *costs)
        };
        let costs = (self.notable_costs(goal)).or(self.costs(goal).filter(is_large))?;
        Some((costs.with - cost.figure(goal)?) / costs.excess())
    }
}

impl Ranking {
    /// What the measured units take together.
    pub fn measured_costs(&self) -> Sides<BuildCost> {
        let is_whole = self.why_not_whole().is_none();
        let more_bytes = if is_whole {
            self.coverage.archive_index_bytes
        } else {
            0
        };
        let sides: Sides<fn(Sides<UnitCost>) -> UnitCost> =
            Sides::new(|both| both.with, |both| both.without);
        sides.map(|side| {
            let units = self
                .units
                .iter()
                .filter_map(|unit| Some((unit.name.as_str(), side(unit.costs()?))));
            let mut cost = BuildCost::of(units, more_bytes);
            // Earlier releases did not count it.
            cost.disk_bytes
                .take_if(|_| self.units.iter().all(|unit| unit.disk_bytes.is_none()));
            cost
        })
    }

    /// Why those are not the costs of the whole build, if they are not.
    pub fn why_not_whole(&self) -> Option<String> {
        let measured = self
            .units
            .iter()
            .filter(|unit| unit.sides.is_some())
            .count();
        match self.coverage.project_units.max(self.units.len()) - measured {
            _ if self.coverage.is_interrupted => Some("The run was interrupted.".to_owned()),
            0 => None,
            missing => Some(format!(
                "There are no figures for {}.",
                counted(missing, "unit")
            )),
        }
    }

    /// Sets the costs of the whole build.
    pub fn add_up(&mut self) {
        let costs = match self.why_not_whole() {
            None => self.measured_costs(),
            note => Sides::new(note.clone(), note).map(|note| BuildCost {
                note,
                ..BuildCost::default()
            }),
        };
        (self.coverage.with, self.coverage.without) = (Some(costs.with), Some(costs.without));
    }

    /// How the first unit ended that debug info stops, if there is one.
    pub fn stop(&self) -> Option<Status> {
        let unit = self
            .units
            .iter()
            .find(|unit| unit.is_stopped_by_debug_info())?;
        Some(unit.comparison()?.with.status)
    }

    /// What stopped the build, or else what debug info multiplies most. A time counts only if it is
    /// plain, since its cures lose most and one run of it is rough.
    pub fn default_goal(&self) -> Symptom {
        let ratio = |goal| {
            let is_sure = |costs: &Costs| {
                goal != Symptom::Time || Thresholds::PLAIN.are_exceeded(Quantity::Seconds, *costs)
            };
            self.coverage
                .notable_costs(goal)
                .filter(is_sure)
                .map_or(0.0, Costs::ratio)
        };
        match self.stop() {
            Some(Status::Rejected) => Symptom::Size,
            Some(Status::Timeout) => Symptom::Time,
            Some(_) => Symptom::Memory,
            None => GOALS.into_iter().fold(
                Symptom::Size,
                |a, b| if ratio(b) > ratio(a) { b } else { a },
            ),
        }
    }
}
