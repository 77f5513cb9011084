//! What a ladder of sizes says of a cost: how it grows, and whether it is needless.

use super::precision::Precision;
use crate::analysis::growth::{self, Growth, Noise};
use crate::analysis::{DebugCost, Series};
use crate::model::hunt::{Find, FrozenFamily, Proof, SizePair, SubjectPair, Target};
use crate::model::{Metric, Symptom};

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
        symptom: Symptom,
    ) -> Option<Self> {
        pairs.first()?;
        let unit = symptom.unit()?;
        let points = subjects.points(family, pairs);
        let [suspect, control] = points
            .each_ref()
            .map(|side| Series::new(side.iter().collect()));
        let cost = DebugCost::new(&suspect, &control)?;
        // A jump at the last size looks like an exponential.
        let is_credible = |growth: &Growth| {
            growth.rank().is_some() && (growth.base().is_none() || family.is_doubling)
        };
        if symptom == Symptom::Size {
            let added = fitted(pairs, Noise::Count, |pair| {
                pair.comparison().of_section(None).excess()
            });
            return Some(Self {
                excess: added,
                sections: None,
            });
        }
        Some(Self {
            excess: cost.excess(unit)?.growth?,
            sections: suspect
                .growth(Metric::DebugSectionBytes)
                .filter(is_credible),
        })
    }

    /// `None` for a crash and for changed code. The class is that of the guilty pass's own excess
    /// if that blows up too, since a peak that another pass set at small sizes makes the whole
    /// look steeper.
    pub fn of(subjects: &SubjectPair, find: &Find) -> Option<Self> {
        let Proof { family, pairs, .. } = &find.proof;
        let whole = Self::new(subjects, family, pairs, find.target.symptom)?;
        let own = of_pass(pairs, &find.target).filter(|own| own.blows_up());
        Some(Self {
            excess: own.unwrap_or(whole.excess),
            ..whole
        })
    }

    /// Whether the cost outgrows the debug info that it produces.
    pub fn is_needless(&self) -> Option<bool> {
        let sections = self.sections?;
        Some(!sections.blows_up() || self.excess.is_worse_than(sections))
    }
}

/// How the excess in the target's pass alone grows.
pub(crate) fn of_pass(pairs: &[SizePair], target: &Target) -> Option<Growth> {
    let unit = target
        .symptom
        .unit()
        .filter(|_| target.symptom != Symptom::Size)?;
    let precision = Precision::of(pairs.last()?.comparison(), unit);
    let noise = match precision.is_exact() {
        true => Noise::Staircase,
        false => Noise::Absolute {
            error: precision.floor,
            spread: precision.noise / 2.0,
        },
    };
    Some(fitted(pairs, noise, |pair| {
        pair.comparison()
            .of_part(target.pass.as_deref(), unit)
            .excess()
    }))
}

/// How the control's code and data grow.
pub(crate) fn of_code(pairs: &[SizePair]) -> Growth {
    fitted(pairs, Noise::Count, |pair| {
        pair.control.get(Metric::CodeBytes).unwrap_or(0.0)
    })
}

fn fitted(pairs: &[SizePair], noise: Noise, figure: impl Fn(&SizePair) -> f64) -> Growth {
    let point = |pair: &SizePair| (f64::from(pair.size), figure(pair).max(0.0));
    growth::fit(&Vec::from_iter(pairs.iter().map(point)), noise).growth
}
