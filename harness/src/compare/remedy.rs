//! What a remedy saves of an excess, and what it costs a debugger.

use super::{Comparison, Thresholds};
use crate::model::blame::BlamedUnit;
use crate::model::loss::*;
use crate::model::remedy::Kept;
use crate::model::{Measurement, Metric, Quantity, Symptom, Visibility};

/// A cure removes this share of the excess.
pub(crate) const CURED_SHARE: f64 = 0.5;
/// Losses that are closer than this are one.
const LOSS_STEP: f64 = 0.005;
/// For each of [`Kept::fractions`], the sentence for a fall in it, and the others that say as much.
#[rustfmt::skip]
const FALLS: [&[&str]; 5] = [
    FEWER_VALUES_OR_WORSE,
    FEWER_VALUES_OR_WORSE,
    &[FEWER_FRAMES, NO_DEPENDENCY_LINES],
    &[FEWER_LINES, NO_DEPENDENCY_LINES],
    &[FEWER_TYPES, NO_TYPES, NO_DEPENDENCY_VARIABLES],
];
#[rustfmt::skip]
const FEWER_VALUES_OR_WORSE: &[&str] = &[FEWER_VALUES, NO_VARIABLES, NO_GUILTY_VARIABLES, NO_DEPENDENCY_VARIABLES];

impl BlamedUnit {
    /// What its remedies are to lower: what was asked for, or else what its own excess tells.
    pub fn goal(&self) -> Option<Symptom> {
        self.goal
            .or_else(|| self.comparison()?.resource_to_save().map(Symptom::of))
    }
}

impl Comparison<'_> {
    /// The resource that a remedy should save: memory wherever debug info adds much of it, unless it
    /// multiplies the time far more. `None` if it adds nothing of note, or stops the compile.
    pub fn resource_to_save(self) -> Option<Quantity> {
        let ratio = |resource| {
            let is_notable = self.is_finished() && self.exceeds(resource, Thresholds::NOTABLE);
            is_notable.then(|| self.totals(resource).ratio())
        };
        match (ratio(Quantity::Bytes), ratio(Quantity::Seconds)) {
            (Some(memory), Some(time)) if time > 2.0 * memory => Some(Quantity::Seconds),
            (Some(_), _) => Some(Quantity::Bytes),
            (None, time) => time.map(|_| Quantity::Seconds),
        }
    }

    /// How much less `remedied` takes than the compile with debug info, if both finished.
    pub fn saving(self, remedied: &Measurement, resource: Quantity) -> Option<f64> {
        let both = Comparison::new(self.with, remedied);
        let costs = both
            .of_metric(self.metric(resource))
            .filter(|_| both.is_finished());
        Some(costs?.excess())
    }

    /// The share that `remedied` removes of the excess that `goal` is about.
    pub fn share_saved_of(self, goal: Option<Symptom>, remedied: &Measurement) -> Option<f64> {
        if goal == Some(Symptom::Size) {
            let left = remedied
                .get(Metric::DebugSectionBytes)
                .filter(|_| self.with.is_ok())?;
            return Some(1.0 - left / self.of_section(None).with);
        }
        let resource = goal?.quantity()?;
        Some(self.saving(remedied, resource)? / self.totals(resource).excess())
    }

    /// Whether `remedied` finishes where debug info stopped the compile, or else removes half of the
    /// excess and does not pay for that with much more memory.
    pub fn is_cure_for(self, goal: Option<Symptom>, remedied: &Measurement) -> bool {
        if !self.with.is_ok() {
            return remedied.is_ok();
        }
        self.share_saved_of(goal, remedied) >= Some(CURED_SHARE)
            && !Comparison::new(remedied, self.with).exceeds(Quantity::Bytes, Thresholds::NOTABLE)
    }
}

impl Kept {
    /// Nothing can be lost of what was not there.
    pub fn of(left: Visibility, before: Visibility) -> Self {
        let fraction = |count: fn(Visibility) -> u64| match count(before) {
            0 => 1.0,
            all => count(left) as f64 / all as f64,
        };
        Self {
            variables: fraction(|seen| seen.variables),
            coverage: fraction(|seen| seen.coverage),
            inlined_frames: fraction(|seen| seen.inlined_frames),
            lines: fraction(|seen| seen.lines),
            types: Some(fraction(|seen| seen.types)),
        }
    }

    pub fn fractions(self) -> [Option<f64>; 5] {
        let [a, b, c, d] = [
            self.variables,
            self.coverage,
            self.inlined_frames,
            self.lines,
        ]
        .map(Some);
        [a, b, c, d, self.types]
    }

    /// The mean of the shares that are lost. A gain in one makes up for no other.
    pub fn loss(self) -> f64 {
        let counted = || self.fractions().into_iter().flatten();
        counted().map(|kept| (1.0 - kept).max(0.0)).sum::<f64>() / counted().count() as f64
    }
}

/// All that a remedy or a setting loses: what its rows `declare`, and what else the counts show.
pub(crate) fn losses<'a>(
    declared: impl Iterator<Item = &'a str>,
    kept: Option<Kept>,
) -> Vec<String> {
    let mut all = indexmap::IndexSet::<&str>::from_iter(declared);
    for (fraction, sentences) in kept.into_iter().flat_map(Kept::fractions).zip(FALLS) {
        if fraction.is_some_and(|kept| kept < 1.0) && !sentences.iter().any(|one| all.contains(one))
        {
            all.insert(sentences[0]);
        }
    }
    all.into_iter().map(str::to_owned).collect()
}

/// Sorts the smaller loss first: by the counted `loss`, and among equals by how much it `loses` in words.
pub(crate) fn loss_rank(loss: f64, loses: &[String]) -> (usize, usize) {
    ((loss / LOSS_STEP).round() as usize, loses.len())
}
