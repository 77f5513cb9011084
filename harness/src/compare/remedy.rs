//! What a remedy saves of an excess, and what it costs a debugger.

use super::{Comparison, Thresholds};
use crate::model::remedy::Kept;
use crate::model::{Measurement, Metric, Symptom, Unit};

/// A cure removes this share of the excess.
const CURED_SHARE: f64 = 0.5;

impl Comparison<'_> {
    /// The resource that a remedy should save: memory wherever debug info adds much of it, unless it
    /// multiplies the time far more. `None` if it adds nothing of note, or stops the compile.
    pub fn resource_to_save(self) -> Option<Unit> {
        let ratio = |resource| {
            let is_notable = self.is_finished() && self.exceeds(resource, Thresholds::NOTABLE);
            is_notable.then(|| self.totals(resource).ratio())
        };
        match (ratio(Unit::Bytes), ratio(Unit::Seconds)) {
            (Some(memory), Some(time)) if time > 2.0 * memory => Some(Unit::Seconds),
            (Some(_), _) => Some(Unit::Bytes),
            (None, time) => time.map(|_| Unit::Seconds),
        }
    }

    /// How much less `remedied` takes than the compile with debug info, if both finished.
    pub fn saving(self, remedied: &Measurement, resource: Unit) -> Option<f64> {
        let both = Comparison::new(self.with, remedied);
        let costs = both
            .of_metric(self.metric(resource))
            .filter(|_| both.is_finished());
        Some(costs?.excess())
    }

    /// That saving as a share of the excess in the resource to save.
    pub fn saved_share(self, remedied: &Measurement) -> Option<f64> {
        self.share_saved_of(self.resource_to_save().map(Symptom::of), remedied)
    }

    /// The share that `remedied` removes of the excess that `goal` is about.
    pub fn share_saved_of(self, goal: Option<Symptom>, remedied: &Measurement) -> Option<f64> {
        if goal == Some(Symptom::Size) {
            let left = remedied.get(Metric::DebugSectionBytes)?;
            return Some(1.0 - left / self.of_section(None).with);
        }
        let resource = goal?.unit()?;
        Some(self.saving(remedied, resource)? / self.totals(resource).excess())
    }

    /// Whether `remedied` is a cure for the resource to save.
    pub fn is_cured_by(self, remedied: &Measurement) -> bool {
        self.is_cure_for(self.resource_to_save().map(Symptom::of), remedied)
    }

    /// Whether `remedied` finishes where debug info stopped the compile, or else removes half of the
    /// excess and does not pay for that with much more memory.
    pub fn is_cure_for(self, goal: Option<Symptom>, remedied: &Measurement) -> bool {
        if !self.with.is_ok() {
            return remedied.is_ok();
        }
        self.share_saved_of(goal, remedied) >= Some(CURED_SHARE)
            && !Comparison::new(remedied, self.with).exceeds(Unit::Bytes, Thresholds::NOTABLE)
    }
}

impl Kept {
    pub fn fractions(self) -> [f64; 4] {
        [
            self.variables,
            self.coverage,
            self.inlined_frames,
            self.lines,
        ]
    }

    /// The mean of the four shares that are lost. A gain in one makes up for no other.
    pub fn loss(self) -> f64 {
        let lost = self.fractions().map(|kept| (1.0 - kept).max(0.0));
        lost.iter().sum::<f64>() / lost.len() as f64
    }
}
