//! What a reproducer has to show.

use serde::{Deserialize, Serialize};

use super::{Comparison, Costs, Thresholds, pass_figure, shown_metric};
use crate::model::{Measurement, Place, Status, Symptom};

/// A cost or a crash, in a pass or in the whole compile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ReproductionTest {
    pub symptom: Symptom,
    /// `None` for a compiler that announces no passes.
    pub place: Option<Place>,
    /// What the pass took with debug info, and what it takes without.
    pub cost: f64,
    pub background: f64,
}

impl ReproductionTest {
    /// The test for the symptom of `comparison`. `None` if it has none, or if passes were charged and
    /// none stands out, since there is then nothing to report to anyone.
    pub fn of(comparison: Comparison, thresholds: Thresholds) -> Option<Self> {
        let symptom = comparison.symptom(thresholds)?;
        let Some(resource) = symptom.quantity() else {
            let place = comparison.with.running.clone();
            return Some(Self {
                symptom,
                place,
                cost: 0.0,
                background: 0.0,
            });
        };
        let culprit = comparison.culprits(resource, thresholds).into_iter().next();
        let place = culprit.map(|culprit| culprit.place);
        let Costs { with, without } = match &place {
            Some(place) => comparison.of_pass(&place.pass, resource),
            None if comparison.passes().is_empty() => {
                comparison.of_metric(shown_metric(resource))?
            }
            None => return None,
        };
        Some(Self {
            symptom,
            place,
            cost: with,
            background: without,
        })
    }

    pub fn pass(&self) -> Option<&str> {
        self.place.as_ref().map(|place| place.pass.as_str())
    }

    /// What the pass costs in `measured`, if that keeps the share `kept` of the excess. A crash has to
    /// be in the same pass.
    pub fn shown_by(&self, measured: &Measurement, kept: f64) -> Option<f64> {
        let Some(resource) = self.symptom.quantity() else {
            let running = measured.running.as_ref();
            let is_there = self.place.is_none()
                || running.is_some_and(|place| self.is_about(&place.pass, measured));
            return (measured.status == Status::Crashed && is_there).then_some(0.0);
        };
        let passes = measured.phases.iter().map(|phase| phase.pass.as_str());
        let cost = match self.place {
            None => measured.get(shown_metric(resource)),
            Some(_) => (passes.filter(|pass| self.is_about(pass, measured)))
                .filter_map(|pass| pass_figure(measured, pass, resource))
                .reduce(f64::max),
        };
        let is_valid = measured.is_ok() || measured.status.is_limit();
        cost.filter(|&cost| {
            is_valid && cost > self.background + kept * (self.cost - self.background)
        })
    }

    /// rustc knows a pass only by the name that bisection gives it.
    pub fn is_about(&self, pass: &str, measured: &Measurement) -> bool {
        let mut runs = measured.numbered_runs.iter();
        self.pass() == Some(pass)
            || runs.any(|run| run.place.pass == pass && run.alias.as_deref() == self.pass())
    }
}
