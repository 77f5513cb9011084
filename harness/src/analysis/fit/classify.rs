//! From sizes and values to a class: first the series that need no curve, or allow none.
//!
//! It sees numbers only, never a shape's or a subject's name.

use super::candidates::{Candidate, candidates};
use super::choose::choose;
use super::curve::Curve;
use super::growth::{Doubt, Growth};
use super::least_squares::Row;
use super::noise::{Noise, steps_cancel};

/// Sizes must span this factor, unless the values span [`TELLING_RISE`].
const NARROWEST_SPAN: f64 = 2.0;
const TELLING_RISE: f64 = 4.0;
/// A noisy figure must stay level over this span of sizes to be called constant.
const CONSTANT_SPAN: f64 = 8.0;
/// A heap that rises by less than this factor may owe its bend to a few steps.
const RISE_BEYOND_STEPS: f64 = 1.25;
/// Outgrowing the caches can make each unit of a linear pass this many times slower.
const CACHE_SLOWDOWN: f64 = 4.0;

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
    let mut all = candidates(&rows);
    all.retain(|candidate| !noise.can_fake(candidate));
    let winner = choose(&all, noise, points)?;
    match doubt_about_bend(&winner, noise, points, most / least) {
        Some(doubt) => Err(doubt),
        None => Ok((winner.growth, winner.curve)),
    }
}

/// A power that won on a slight bend, which a line would show too. `rise` is the most over the least.
fn doubt_about_bend(
    winner: &Candidate,
    noise: Noise,
    points: &[(f64, f64)],
    rise: f64,
) -> Option<Doubt> {
    if !winner.growth.blows_up() || winner.growth.base().is_some() {
        return None;
    }
    let span = points.last()?.0 / points.first()?.0;
    let is_blend =
        winner.curve.terms.len() > 1 || matches!(winner.growth, Growth::Polynomial { .. });
    match noise {
        Noise::Staircase if !steps_cancel(points) && rise < RISE_BEYOND_STEPS => {
            Some(Doubt::LostInNoise)
        }
        Noise::Jitter { .. } if is_blend && rise < CACHE_SLOWDOWN * span => Some(Doubt::Ambiguous),
        _ => None,
    }
}
