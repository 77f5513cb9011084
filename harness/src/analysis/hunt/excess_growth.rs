//! What a ladder of sizes says of a cost: how it grows, and whether it is needless.

use super::precision::Precision;
use crate::analysis::growth::{self, Fit, Growth, Noise};
use crate::analysis::{DebugCost, Series};
use crate::model::Unit;
use crate::model::hunt::{Find, FrozenFamily, Proof, SizePair, SubjectPair};

pub(crate) struct ExcessGrowth {
    /// How the suspect's excess over the control grows.
    pub excess: Growth,
    /// How the debug sections grow, if that could be told.
    pub sections: Option<Growth>,
}

impl ExcessGrowth {
    pub fn new(
        subjects: &SubjectPair,
        family: &FrozenFamily,
        pairs: &[SizePair],
        unit: Unit,
    ) -> Option<Self> {
        pairs.first()?;
        let points = subjects.points(family, pairs);
        let [suspect, control] = points
            .each_ref()
            .map(|side| Series::new(side.iter().collect()));
        let cost = DebugCost::new(&suspect, &control)?;
        let class = |fit: &Option<Fit>| fit.as_ref().map(|fit| fit.growth);
        // A jump at the last size looks like an exponential.
        let is_credible = |growth: &Growth| {
            growth.rank().is_some() && (growth.base().is_none() || family.is_doubling)
        };
        Some(Self {
            excess: class(&cost.excess(unit)?.fit)?,
            sections: class(&cost.section_fit).filter(is_credible),
        })
    }

    /// `None` for a crash and for changed code. The class is that of the guilty pass's own excess
    /// if that blows up too, since a peak that another pass set at small sizes makes the whole
    /// look steeper.
    pub fn of(subjects: &SubjectPair, find: &Find) -> Option<Self> {
        let (Proof { family, pairs, .. }, unit) = (&find.proof, find.target.symptom.unit()?);
        let whole = Self::new(subjects, family, pairs, unit)?;
        let (precision, pass) = (
            Precision::of(pairs.last()?.comparison(), unit),
            find.target.pass.as_deref(),
        );
        let point = |pair: &SizePair| {
            (
                f64::from(pair.size),
                pair.comparison().of_part(pass, unit).excess().max(0.0),
            )
        };
        let noise = match precision.is_exact() {
            true => Noise::Staircase,
            false => Noise::Absolute {
                error: precision.floor,
                spread: precision.noise / 2.0,
            },
        };
        let own = growth::fit(&pairs.iter().map(point).collect::<Vec<_>>(), noise).growth;
        Some(Self {
            excess: if own.blows_up() { own } else { whole.excess },
            ..whole
        })
    }

    /// Whether the cost outgrows the debug info that it produces.
    pub fn is_needless(&self) -> Option<bool> {
        let sections = self.sections?;
        Some(!sections.blows_up() || self.excess.is_worse_than(sections))
    }
}
