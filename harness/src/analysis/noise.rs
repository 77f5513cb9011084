//! How noisy a series' figures are, which the fit must know.

use super::growth::{FitDoubt, Noise};
use crate::model::{Behaviour, Metric, Point, Quantity};

/// Below this, a time is mostly cold caches and the clock's resolution.
const SHORTEST_SECONDS: f64 = 0.001;
/// One sample cannot show a hiccup of the machine, so it takes this long to outweigh one.
const SHORTEST_SINGLE_SAMPLE: f64 = 0.1;
/// The spread assumed of a time that was sampled once.
const UNKNOWN_SPREAD: f64 = 0.08;
/// How far the resident sizes of two runs differ.
const RESIDENT_SPREAD: f64 = 0.02;

/// The noise of `metric` at `points`, or `None` if no growth is fitted to it.
pub(super) fn of_metric(points: &[&Point], metric: Metric) -> Option<Noise> {
    let spread = spread(points, metric);
    Some(match metric.behaviour() {
        Behaviour::Exact => Noise::Count,
        Behaviour::Stepped => Noise::Staircase,
        Behaviour::Resident | Behaviour::Timed => Noise::Jitter {
            spread,
            floor: floor(metric),
        },
        Behaviour::Context => return None,
    })
}

/// The noise of a part of `metric`, or of a difference in it, beside a `background` that was taken
/// away. The background's own scatter stays behind.
pub(super) fn of_part(points: &[&Point], metric: Metric, background: f64) -> Noise {
    let spread = spread(points, metric);
    match metric.behaviour() {
        Behaviour::Resident | Behaviour::Timed => Noise::Absolute {
            error: floor(metric) + spread * background,
            spread,
        },
        Behaviour::Stepped => Noise::Staircase,
        Behaviour::Exact | Behaviour::Context => Noise::Count,
    }
}

/// Why `figures`, which are of `metric` at `points`, can have no class, if they are times that were
/// sampled once. More samples show their noise, and the fit weighs that.
pub(super) fn doubt_of_times(
    points: &[&Point],
    metric: Metric,
    figures: &[(f64, f64)],
) -> Option<FitDoubt> {
    let is_repeated = |point: &&Point| point.measurement.samples(metric).len() > 1;
    if metric.quantity() != Quantity::Seconds || figures.len() < 3 || points.iter().any(is_repeated)
    {
        return None;
    }
    if points.iter().any(|point| point.timed_in_parallel) {
        return Some(FitDoubt::Disturbed);
    }
    let is_short = |&(_, seconds): &(f64, f64)| seconds < SHORTEST_SINGLE_SAMPLE;
    figures.iter().all(is_short).then_some(FitDoubt::TooFast)
}

fn floor(metric: Metric) -> f64 {
    match metric.quantity() {
        Quantity::Seconds => SHORTEST_SECONDS,
        _ => 0.0,
    }
}

/// How well a figure is known, as a share of it. For a time, that is the median gap between a
/// point's two fastest samples.
fn spread(points: &[&Point], metric: Metric) -> f64 {
    if metric.behaviour() == Behaviour::Resident {
        return RESIDENT_SPREAD;
    }
    let gap = |point: &&Point| {
        let mut samples = point.measurement.samples(metric).to_vec();
        samples.sort_by(f64::total_cmp);
        let [fastest, next] = *samples.first_chunk()?;
        (fastest > 0.0).then(|| next / fastest - 1.0)
    };
    let mut gaps: Vec<f64> = points.iter().filter_map(gap).collect();
    gaps.sort_by(f64::total_cmp);
    gaps.get(gaps.len() / 2).copied().unwrap_or(UNKNOWN_SPREAD)
}
