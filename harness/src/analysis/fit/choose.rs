//! Picks among fitted curves: the slowest-growing one that no other follows much more closely.

use super::candidates::Candidate;
use super::growth::{Doubt, Growth};
use super::noise::Noise;

const FEWEST_POINTS: usize = 3;
/// A faster-growing class must follow the points this many times more closely to win.
const DECISIVE: f64 = 3.0;
/// The same, against a class that strays further than the noise explains.
const CLEAR: f64 = 1.4;
/// No class with a larger misfit is reported.
const LARGEST_MISFIT: f64 = 0.4;
/// A curve with a smaller misfit passes through the points.
const EXACT: f64 = 0.001;

/// The winner among `all`, which were fitted to `points`.
pub(super) fn choose(
    all: &[Candidate],
    noise: Noise,
    points: &[(f64, f64)],
) -> Result<Candidate, Doubt> {
    let resolution = noise.resolution(points);
    let misfit = |candidate: &Candidate| candidate.misfit.max(resolution);
    let (tested, untested): (Vec<_>, Vec<_>) = all.iter().partition(|c| c.spare_points > 0);
    let best = tested.iter().map(|c| misfit(c)).fold(f64::MAX, f64::min);
    // Three points leave nothing spare for a curve with a lower term, yet it may be the true one.
    let is_possible = |class: fn(Growth) -> bool| {
        let is_exact = |c: &&Candidate| class(c.growth) && c.misfit <= EXACT;
        points.len() == FEWEST_POINTS && untested.iter().any(is_exact)
    };
    let may_be_square = is_possible(|growth| growth == Growth::Quadratic);
    let may_explode = is_possible(|growth| growth.base().is_some());
    if points.len() == FEWEST_POINTS && best > noise.allowance() && !may_be_square {
        return steeper_than_any_power(&untested);
    }
    // One sharp bend is a vector's step or the start of an explosion.
    if may_explode && best > noise.allowance() / 2.0 {
        return Err(Doubt::Ambiguous);
    }

    // A square that is just emerging from a line looks like n log n, and is far more common, so
    // n log n gets no benefit of the doubt.
    let bar = |candidate: &Candidate| match candidate.growth {
        Growth::Linearithmic => best * CLEAR,
        _ => (best * DECISIVE).min(noise.allowance()).max(best * CLEAR),
    };
    let in_reach = |c: &&Candidate| misfit(c) <= bar(c).min(LARGEST_MISFIT);
    let contenders = || tested.iter().copied().filter(in_reach);
    let simplest = contenders()
        .min_by(|a, b| (preference(a).cmp(&preference(b))).then(a.misfit.total_cmp(&b.misfit)))
        .ok_or(Doubt::NothingFits)?;
    // Two powers together can mimic one between them, and cost as many parameters.
    let is_mimicked = |other: &&Candidate| {
        simplest.curve.terms.len() > 1
            && matches!(other.growth, Growth::Polynomial { .. })
            && other.misfit * DECISIVE < simplest.misfit
    };
    let winner = contenders().find(is_mimicked).unwrap_or(simplest);

    // "It does not blow up" is the costly thing to get wrong, so it must be beyond doubt.
    let casts_doubt = |other: &Candidate| match (noise, winner.growth) {
        (Noise::Staircase, Growth::Linear) => false,
        (Noise::Jitter { .. }, _) => {
            other.curve.terms.len() == 1 && misfit(other) <= misfit(winner) * CLEAR
        }
        _ => misfit(other) * CLEAR <= misfit(winner),
    };
    let is_doubted = contenders().any(|other| other.growth.blows_up() && casts_doubt(other))
        || (may_be_square && winner.misfit > resolution);
    if is_doubted && !winner.growth.blows_up() {
        return Err(Doubt::Ambiguous);
    }
    Ok(winner.clone())
}

/// Among curves that fit about equally well, the one with the lowest number wins.
fn preference(candidate: &Candidate) -> u8 {
    match candidate.growth {
        Growth::Linear => 0,
        Growth::Linearithmic => 1,
        Growth::Quadratic => 2,
        Growth::Cubic => 3,
        Growth::Polynomial { exponent } if exponent < 3.0 => 4,
        Growth::Exponential { .. } => 5,
        _ => 6,
    }
}

/// Three points that no simple curve follows still tell an exponential, if no power is as steep.
fn steeper_than_any_power(untested: &[&Candidate]) -> Result<Candidate, Doubt> {
    let mut exact = untested.iter().filter(|c| c.misfit <= EXACT);
    match (exact.next(), exact.next()) {
        (None, _) => Err(Doubt::NothingFits),
        (Some(&only), None) if only.growth.base().is_some() => Ok(only.clone()),
        _ => Err(Doubt::Ambiguous),
    }
}
