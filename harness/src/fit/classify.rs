//! Picks the growth class: the slowest-growing one that no other follows much more closely.
//!
//! It sees sizes and values only, never a shape's or a subject's name.

use super::candidates::{Candidate, candidates};
use super::curve::Curve;
use super::growth::{Doubt, Growth};
use super::least_squares::Row;
use super::noise::Noise;

const FEWEST_POINTS: usize = 3;
/// Sizes must span this factor, unless the values span [`TELLING_RISE`].
const NARROWEST_SPAN: f64 = 2.0;
const TELLING_RISE: f64 = 4.0;
/// A noisy figure must stay level over this span of sizes to be called constant.
const CONSTANT_SPAN: f64 = 8.0;
/// A faster-growing class must follow the points this many times more closely to win.
const DECISIVE: f64 = 3.0;
/// The same, against a class that strays further than the noise explains.
const CLEAR: f64 = 1.4;
/// No class with a larger misfit is reported.
const LARGEST_MISFIT: f64 = 0.4;

/// The class and curve of `points`, which are (size, value) in order of distinct sizes.
pub(super) fn classify(points: &[(f64, f64)], noise: Noise) -> Result<(Growth, Curve), Doubt> {
    let [(first_size, _), _, .., (last_size, last_value)] = *points else {
        return Err(Doubt::TooFewPoints);
    };
    let span = last_size / first_size;
    let values = || points.iter().map(|&(_, value)| value);
    let least = values().fold(f64::INFINITY, f64::min);
    let most = values().fold(0.0, f64::max);
    if span < NARROWEST_SPAN && most <= TELLING_RISE * least {
        return Err(Doubt::NarrowRange);
    }

    let barely_moves = most - least <= noise.flat_share() * least;
    let has_no_trend = values().take(points.len() / 3).any(|v| v >= last_value);
    let is_constant = match noise {
        Noise::Jitter { floor, .. } if most < floor => return Err(Doubt::TooFast),
        Noise::Jitter { .. } if barely_moves && has_no_trend && span >= CONSTANT_SPAN => true,
        Noise::Jitter { .. } if barely_moves || has_no_trend => return Err(Doubt::LostInNoise),
        _ => barely_moves || (has_no_trend && most <= TELLING_RISE * least.max(1.0)),
    };
    if is_constant {
        let level = Curve {
            intercept: values().sum::<f64>() / points.len() as f64,
            terms: Vec::new(),
        };
        return Ok((Growth::Constant, level));
    }

    // Jitter is a share of the whole figure. Steps are a share of the part that grows, so there a
    // constant offset must not flatter a poor curve.
    let grown_before_first = (most - least) * first_size.max(1.0) / (last_size - first_size);
    let row = |&(size, value): &(f64, f64)| Row {
        size,
        value,
        scale: match noise {
            Noise::Jitter { floor, .. } => value + floor / 4.0,
            _ => (value - least + grown_before_first).min(value.max(1.0)),
        },
    };
    let rows: Vec<Row> = points.iter().map(row).collect();
    let winner = choose(&candidates(&rows), noise, points)?;
    Ok((winner.growth, winner.curve))
}

fn choose(all: &[Candidate], noise: Noise, points: &[(f64, f64)]) -> Result<Candidate, Doubt> {
    let resolution = noise.resolution(points);
    let misfit = |candidate: &Candidate| candidate.misfit.max(resolution);
    let (tested, untested): (Vec<_>, Vec<_>) = all.iter().partition(|c| c.spare_points > 0);
    let best = tested.iter().map(|c| misfit(c)).fold(f64::MAX, f64::min);
    if best > noise.allowance() && points.len() == FEWEST_POINTS {
        return steeper_than_any_power(&untested, resolution);
    }
    // One bend in three points is a vector's step or the start of an explosion.
    let may_explode = |c: &&Candidate| c.growth.base().is_some() && c.misfit <= resolution;
    if best > noise.allowance() / 2.0
        && points.len() == FEWEST_POINTS
        && untested.iter().any(may_explode)
    {
        return Err(Doubt::Ambiguous);
    }

    let bar = (best * DECISIVE).min(noise.allowance()).max(best * CLEAR);
    let contenders = || {
        let in_reach = move |c: &&Candidate| misfit(c) <= bar.min(LARGEST_MISFIT);
        tested.iter().copied().filter(in_reach)
    };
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
    if !winner.growth.blows_up() && contenders().any(|c| c.growth.blows_up() && casts_doubt(c)) {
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
fn steeper_than_any_power(untested: &[&Candidate], resolution: f64) -> Result<Candidate, Doubt> {
    let mut exact = untested.iter().filter(|c| c.misfit <= resolution);
    match (exact.next(), exact.next()) {
        (None, _) => Err(Doubt::NothingFits),
        (Some(&only), None) if only.growth.base().is_some() => Ok(only.clone()),
        _ => Err(Doubt::Ambiguous),
    }
}
