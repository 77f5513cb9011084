//! What a ladder of sizes says of a cost: who is to blame, how it grows, and whether it is needless.

use dbgstress_generators::internal::Family;

use super::figures::{Gauge, passes};
use crate::analysis::growth::{Fit, Growth};
use crate::analysis::{DebugCost, Series};
use crate::model::Unit;
use crate::model::hunt::{Find, Quarry, Rung};

/// The least part of the whole excess for which a pass is blamed.
const GUILTY_SHARE: f64 = 1.0 / 3.0;

pub(super) struct Verdict {
    /// How the suspect's excess over the control grows.
    pub excess: Growth,
    /// How the debug sections grow, if that could be told.
    pub sections: Option<Growth>,
}

impl Verdict {
    pub fn new(quarry: &Quarry, family: &Family, rungs: &[Rung], unit: Unit) -> Option<Self> {
        rungs.first()?;
        let points = quarry.points(family, "family", rungs);
        let [suspect, control] = points
            .each_ref()
            .map(|side| Series::new(side.iter().collect()));
        let cost = DebugCost::new(&suspect, &control)?;
        let class = |fit: &Option<Fit>| fit.as_ref().map(|fit| fit.growth);
        Some(Self {
            excess: class(&cost.excess(unit)?.fit)?,
            sections: class(&cost.section_fit).filter(|growth| growth.rank().is_some()),
        })
    }

    /// `None` for a crash and for changed code.
    pub fn of(quarry: &Quarry, find: &Find) -> Option<Self> {
        Self::new(
            quarry,
            &find.proof.family,
            &find.proof.rungs,
            find.target.symptom.unit()?,
        )
    }

    /// Whether the cost outgrows the debug info that it produces.
    pub fn is_needless(&self) -> Option<bool> {
        let sections = self.sections?;
        Some(!sections.blows_up() || self.excess.is_worse_than(sections))
    }
}

/// Whether `pass` has the largest excess at this rung, and a good part of the whole.
pub(super) fn is_guilty(gauge: Gauge, rung: &Rung, pass: Option<&str>) -> bool {
    let own = gauge.excess(rung, pass);
    let mut all = passes(&rung.suspect).into_iter();
    own >= GUILTY_SHARE * gauge.excess(rung, None) && all.all(|any| gauge.excess(rung, any) <= own)
}
