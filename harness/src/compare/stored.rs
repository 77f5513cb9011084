//! The comparison that a blamed unit holds, and one size of a hunt.

use super::{Comparison, Thresholds};
use crate::model::blame::BlamedUnit;
use crate::model::hunt::SizePair;
use crate::model::{Place, Quantity, Sides};

impl SizePair {
    pub fn comparison(&self) -> Comparison<'_> {
        Comparison::new(&self.suspect, &self.control)
    }
}

impl BlamedUnit {
    /// `None` if it could not be measured.
    pub fn comparison(&self) -> Option<Comparison<'_>> {
        self.sides.as_ref().map(Sides::as_ref)
    }

    /// Those beyond which an excess of its own is worth a report.
    pub fn thresholds(&self) -> Thresholds {
        match self.is_time_confirmed {
            Some(false) => Thresholds::NOTABLE_MEMORY,
            _ => Thresholds::NOTABLE,
        }
    }

    /// What debug info adds to the peak memory or the CPU time.
    pub fn excess(&self, resource: Quantity) -> f64 {
        self.comparison()
            .map_or(0.0, |both| both.totals(resource).excess())
    }

    pub fn is_stopped_by_debug_info(&self) -> bool {
        self.comparison()
            .is_some_and(Comparison::is_stopped_by_debug_info)
    }

    /// Where it stopped with debug info, or else the first culprit for its symptom.
    pub fn worst_place(&self) -> Option<&Place> {
        let both = self.comparison()?;
        let culprit = || {
            self.culprits(both.symptom(self.thresholds())?.quantity()?)
                .first()
        };
        (both.with.running.as_ref()).or_else(|| Some(&culprit()?.place))
    }
}

/// Puts first the units that debug info stops, then those to which it adds most memory, and last
/// those that could not be measured.
pub(crate) fn rank(units: &mut [BlamedUnit]) {
    units.sort_by(by_rank);
}

pub(crate) fn by_rank(a: &BlamedUnit, b: &BlamedUnit) -> std::cmp::Ordering {
    let key = |unit: &BlamedUnit| {
        (
            unit.error.is_none(),
            unit.is_stopped_by_debug_info(),
            unit.excess(Quantity::Bytes) as i64,
        )
    };
    key(b).cmp(&key(a)).then_with(|| a.name.cmp(&b.name))
}
