//! Fits a growth class to each series and metric. `docs/fitting.md` gives the method.

mod candidates;
mod choose;
mod classify;
mod curve;
mod forecast;
mod growth;
mod least_squares;
mod noise;
#[cfg(test)]
mod tests;

use crate::store::{Metric, Point, SeriesKey, Status, Unit};
use curve::Curve;
pub(crate) use forecast::{Budget, Forecast};
pub(crate) use growth::{Doubt, Growth};
use noise::Noise;

/// Below this, a time is mostly cold caches and the clock's resolution.
const SHORTEST_SECONDS: f64 = 0.001;
/// The spread assumed of a time that was sampled once.
const UNKNOWN_SPREAD: f64 = 0.08;
const RESIDENT_NOISE: Noise = Noise::Jitter {
    spread: 0.02,
    floor: 0.0,
};
/// A vector that doubles holds its old and its new buffer at once, so a heap can reach three times
/// its curve. A limit hit further above the curve than this refutes it.
const LARGEST_OVERSHOOT: f64 = 4.0;

/// How one metric of one series grows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fit {
    pub key: SeriesKey,
    pub metric: Metric,
    pub growth: Growth,
    /// `None` if the growth is inconclusive.
    pub curve: Option<Curve>,
    /// The sizes that finished and so went into the fit, in order.
    pub sizes: Vec<u32>,
}

/// Fits every metric that `series` has. It is sorted by size; an input file gets no fit.
pub(crate) fn fit_series(series: &[&Point]) -> Vec<Fit> {
    let fits = Metric::ALL.map(|metric| fit(series, metric));
    fits.into_iter().flatten().collect()
}

fn fit(series: &[&Point], metric: Metric) -> Option<Fit> {
    let figure = |point: &&Point| Some((point.size?, metric.of(point)?));
    series.iter().find_map(figure)?;
    let finished = series.iter().filter(|point| point.status == Status::Ok);
    let mut figures: Vec<(u32, f64)> = finished.filter_map(figure).collect();
    figures.dedup_by_key(|&mut (size, _)| size);
    let points: Vec<_> = figures.iter().map(|&(n, y)| (f64::from(n), y)).collect();

    let (growth, curve) = match classify::classify(&points, noise(series, metric)) {
        Ok((growth, curve)) if !is_refuted_by_limit(&curve, series, metric) => {
            (growth, Some(curve))
        }
        outcome => {
            let doubt = outcome.err().unwrap_or(Doubt::LimitTooEarly);
            (Growth::Inconclusive { doubt }, None)
        }
    };
    Some(Fit {
        key: series[0].series_key(),
        metric,
        growth,
        curve,
        sizes: figures.into_iter().map(|(size, _)| size).collect(),
    })
}

fn noise(series: &[&Point], metric: Metric) -> Noise {
    match metric.unit() {
        Unit::Count => Noise::Count,
        Unit::Bytes if metric == Metric::PeakRssBytes => RESIDENT_NOISE,
        Unit::Bytes => Noise::Staircase,
        Unit::Seconds => Noise::Jitter {
            spread: timing_spread(series),
            floor: SHORTEST_SECONDS,
        },
    }
}

/// The median gap between a point's two fastest samples: how well its fastest is known.
fn timing_spread(series: &[&Point]) -> f64 {
    let gap = |point: &&Point| {
        let mut samples = point.pass_seconds.clone()?;
        samples.sort_by(f64::total_cmp);
        let [fastest, next] = *samples.first_chunk()?;
        (fastest > 0.0).then(|| next / fastest - 1.0)
    };
    let mut gaps: Vec<f64> = series.iter().filter_map(gap).collect();
    gaps.sort_by(f64::total_cmp);
    gaps.get(gaps.len() / 2).copied().unwrap_or(UNKNOWN_SPREAD)
}

/// A point that hit a limit is no part of a fit, but the heap that it reached is a lower bound.
fn is_refuted_by_limit(curve: &Curve, series: &[&Point], metric: Metric) -> bool {
    let refutes = |point: &&Point| {
        let reached = metric.of(point).zip(point.size);
        point.status.is_limit()
            && reached.is_some_and(|(heap, n)| heap > LARGEST_OVERSHOOT * curve.at(f64::from(n)))
    };
    metric == Metric::PeakHeapBytes && series.iter().any(refutes)
}
