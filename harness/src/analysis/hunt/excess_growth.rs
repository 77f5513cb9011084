//! What a series of sizes says of a cost: how it grows, where it starts, and whether it is needless.

use super::precision::Precision;
use crate::analysis::growth::{self, Growth, Noise};
use crate::analysis::{DebugCost, Series};
use crate::compare::{Costs, Thresholds, shown_metric};
use crate::model::hunt::{Find, HuntTarget, Proof, SizePair, SubjectPair};
use crate::model::{Metric, Quantity, Symptom};
use crate::toolchain::pass_names::is_inliner;

/// A compiler holds a few copies of what it writes. Sections below this share of its memory do not
/// account for that.
const WRITTEN_SHARE: f64 = 0.1;
/// A pass carries a blow-up with this share of the memory. One family may have two squares by chance,
/// but hardly two exponentials, so for those less is enough.
const CARRIED_SHARE: f64 = 1.0 / 3.0;
const DOUBLED_SHARE: f64 = 0.05;

#[derive(Clone, Copy)]
pub(crate) struct ExcessGrowth {
    /// How the suspect's excess over the control grows.
    pub excess: Growth,
    /// How the debug sections grow, if that could be told.
    pub sections: Option<Growth>,
    /// Whether the cost outgrows the debug sections. `None` if they are too small to account for it,
    /// although they grow as fast.
    pub is_needless: Option<bool>,
}

impl ExcessGrowth {
    /// `None` for a finding with only one size. The class is that of the guilty pass's own excess
    /// if that blows up too, since a peak that another pass set at small sizes makes the whole
    /// look steeper.
    pub fn of(subjects: &SubjectPair, find: &Find) -> Option<Self> {
        let (Proof { family, pairs, .. }, target) = (&find.proof, &find.target);
        let (whole, sections) = of_whole(subjects, find)?;
        let own = of_pass(pairs, target).filter(|own| own.blows_up());
        let part = HuntTarget::new(target.symptom, own.and(target.pass.as_deref()));
        let excess = within_rise(own.unwrap_or(whole), pairs, &part);
        // A jump at the last size looks like an exponential.
        let sections = sections.filter(|growth| {
            growth.rank().is_some() && (growth.base().is_none() || family.is_doubling)
        });
        let top = pairs.last()?.comparison();
        let written = top.of_section(None).excess() / top.totals(Quantity::Bytes).excess();
        let is_needless = sections.map(|growth| !growth.blows_up() || excess.is_worse_than(growth));
        Some(Self {
            excess,
            sections,
            is_needless: is_needless.filter(|&is_needless| is_needless || written >= WRITTEN_SHARE),
        })
    }
}

/// How the whole compile's excess grows, and how its debug sections do where they are not the cost.
pub(crate) fn of_whole(subjects: &SubjectPair, find: &Find) -> Option<(Growth, Option<Growth>)> {
    let (Proof { family, pairs, .. }, target) = (&find.proof, &find.target);
    let (quantity, _) = target.symptom.quantity().zip(pairs.first())?;
    if target.symptom == Symptom::Size {
        return Some((fitted(pairs, Noise::Count, |it| excess(it, target)), None));
    }
    let points = subjects.points(family, pairs);
    let series = points.as_ref().map(|own| Series::new(own.iter().collect()));
    let cost = DebugCost::new(&series.with, &series.without)?;
    let sections = series.with.growth(Metric::DebugSectionBytes);
    Some((cost.excess(quantity)?.growth?, sections))
}

/// How the excess in the target's pass alone grows.
pub(crate) fn of_pass(pairs: &[SizePair], target: &HuntTarget) -> Option<Growth> {
    let quantity = (target.symptom.quantity()).filter(|_| target.symptom != Symptom::Size)?;
    let precision = Precision::of(pairs.last()?.comparison(), quantity);
    let noise = match precision.is_exact() {
        true => Noise::Staircase,
        false => Noise::Absolute {
            error: precision.floor,
            spread: precision.noise / 2.0,
        },
    };
    Some(fitted(pairs, noise, |pair| excess(pair, target)))
}

/// How the control's code and data grow.
pub(crate) fn of_code(pairs: &[SizePair]) -> Growth {
    let code = |pair: &SizePair| pair.control.get(Metric::CodeBytes).unwrap_or(0.0);
    fitted(pairs, Noise::Count, code)
}

/// The passes that hold much of a blow-up in memory, which is no slower than the finding's `cost`,
/// in the order in which they get it. There are none if its own pass comes before them all.
pub(crate) fn carriers(find: &Find, cost: Growth) -> Option<Vec<String>> {
    let (pairs, target) = (&find.proof.pairs, &find.target);
    let top = pairs.last()?.comparison();
    let cost = within_rise(of_pass(pairs, target).unwrap_or(cost), pairs, target);
    let share = cost.base().map_or(CARRIED_SHARE, |_| DOUBLED_SHARE);
    let carries = |pass: &str| {
        let held = HuntTarget::new(Symptom::Memory, Some(pass));
        let is_as_fast = |growth: Growth| growth.blows_up() && !cost.is_worse_than(growth);
        held == *target
            || top.exceeds(Quantity::Bytes, Thresholds::NOTABLE)
                && top.of_pass(pass, Quantity::Bytes).excess()
                    >= share * top.totals(Quantity::Bytes).excess()
                && of_pass(pairs, &held).is_some_and(is_as_fast)
    };
    let mut passes = top.passes();
    passes.retain(|&pass| carries(pass) || Some(pass) == target.pass.as_deref());
    // Passes that first run before an inliner run again on what it has made.
    passes.sort_by_key(|pass| (top.stage(pass), !is_inliner(pass)));
    carries(passes.first()?).then(|| passes.into_iter().map(str::to_owned).collect())
}

/// A power above two counts only as far as the excess rises by it over its last two doublings.
/// A buffer that doubles at the last size lets a fit take a square for a cube.
fn within_rise(growth: Growth, pairs: &[SizePair], target: &HuntTarget) -> Growth {
    let lower = || {
        let top = pairs.last()?;
        let low = pairs.iter().find(|pair| pair.size >= top.size / 4)?;
        let rise = excess(top, target) / excess(low, target);
        let exponent = rise.log(f64::from(top.size) / f64::from(low.size)).max(2.0);
        growth.exponent().map(|_| Growth::Polynomial { exponent })
    };
    (lower().filter(|&lower| growth.is_worse_than(lower))).unwrap_or(growth)
}

fn excess(pair: &SizePair, target: &HuntTarget) -> f64 {
    let both = pair.comparison();
    match target.symptom.quantity() {
        Some(quantity) if target.symptom != Symptom::Size => {
            both.of_part(target.pass.as_deref(), quantity).excess()
        }
        _ => both.of_section(None).excess(),
    }
}

fn fitted(pairs: &[SizePair], noise: Noise, figure: impl Fn(&SizePair) -> f64) -> Growth {
    let point = |pair: &SizePair| (f64::from(pair.size), figure(pair).max(0.0));
    growth::fit(&Vec::from_iter(pairs.iter().map(point)), noise).growth
}

impl SizePair {
    /// The figure of a cost that a person sees: the peak RSS, the CPU time or the debug sections.
    pub fn cost(&self, symptom: Symptom) -> Option<Costs> {
        self.comparison().of_metric(match symptom {
            Symptom::Size => Metric::DebugSectionBytes,
            _ => shown_metric(symptom.quantity()?),
        })
    }
}
