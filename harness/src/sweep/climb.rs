//! Chooses the sizes of a family that has none of its own.
//!
//! A climb doubles the size while the cost follows a low power, and takes shorter steps where it
//! rises more steeply, as an exponential does. It ends when the growth is plain or a limit is near.
//! If a class is still open then, the widest gaps below are filled. All the subjects of a workload
//! get the same sizes, so that they can be compared.

use crate::analysis::Series;
use crate::model::{Limits, Metric, Point, Quantity, RESOURCES, SubjectId};

/// A template cannot count much further.
const LARGEST_SIZE: u32 = 1 << 16;
const LARGEST_PROGRAM_BYTES: f64 = (16 << 20) as f64;
/// No step should multiply a cost by more than this, which lets a cubic still double its size.
const STEEPEST_STEP: f64 = 10.0;
/// Past this time or this much more memory than at the first size, growth is plain to see.
const TELLING_SECONDS: f64 = 1.0;
const TELLING_BYTES: f64 = (64 << 20) as f64;
/// No climb goes on from a point that takes this long.
const PATIENCE_SECONDS: f64 = 3.0;
/// Smaller rises are noise, or the steps of a vector.
const FLOOR_SECONDS: f64 = 0.05;
const FLOOR_BYTES: f64 = (1 << 20) as f64;
/// The most gaps that are filled after a climb.
const MOST_FILLS: usize = 4;

/// The next size to measure, given the workload's points so far in the order of their measuring.
pub(super) fn next_size(climbers: &[&SubjectId], points: &[Point], limits: Limits) -> Option<u32> {
    let points = (points.iter()).filter(|point| climbers.contains(&&point.subject));
    let sizes: indexmap::IndexSet<_> = points.clone().filter_map(|point| point.size).collect();
    let (mut all, sizes) = (Series::all(points), Vec::from_iter(sizes));
    // A subject that fails even at the start says nothing about the sizes.
    all.retain(|series| series.finished().next().is_some());
    climbed(&all, &sizes, limits).or_else(|| filled(&all, &sizes))
}

fn climbed(all: &[Series], sizes: &[u32], limits: Limits) -> Option<u32> {
    let top = *sizes.iter().max()?;
    let is_filling = sizes.last() != Some(&top);
    let is_spent = |series: &Series| series.stop().is_some() || is_near_limit(series, limits);
    if is_filling || top >= LARGEST_SIZE || all.iter().any(is_spent) || leaders(all).all(is_plain) {
        return None;
    }
    let steepest = all.iter().map(local_exponent).fold(1.0, f64::max);
    let factor = STEEPEST_STEP.powf(steepest.recip()).min(2.0);
    // An exponential's exponent goes on rising, so a steep step is cut by half again.
    let factor = if factor < 2.0 { factor.sqrt() } else { factor };
    Some(((f64::from(top) * factor) as u32).clamp(top + 1, LARGEST_SIZE))
}

/// The middle of the gap over which some series' cost rises most. A failure is the largest rise.
fn filled(all: &[Series], sizes: &[u32]) -> Option<u32> {
    let top = sizes.iter().max()?;
    let fills = sizes.iter().rev().position(|size| size == top)?;
    let is_open = |series: &&Series| {
        !is_plain(series) || series.stop().is_some() || local_exponent(series) > 4.0
    };
    let gaps = leaders(all)
        .filter(is_open)
        .filter(|_| fills < MOST_FILLS)
        .flat_map(|series| {
            let weight = move |point: &Point| match point.is_ok() {
                true => {
                    rise(series, point, Quantity::Bytes) / TELLING_BYTES
                        + rise(series, point, Quantity::Seconds) / TELLING_SECONDS
                }
                false => f64::MAX,
            };
            let pairs = series.points.windows(2).take_while(|pair| pair[0].is_ok());
            pairs.filter_map(move |pair| {
                let middle = (f64::from(pair[0].size?) * f64::from(pair[1].size?))
                    .sqrt()
                    .round() as u32;
                (!sizes.contains(&middle)).then(|| (weight(pair[1]) - weight(pair[0]), middle))
            })
        });
    gaps.max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, middle)| middle)
}

/// The series that the sizes are chosen for. A twin only follows.
fn leaders<'a>(all: &'a [Series<'a>]) -> impl Iterator<Item = &'a Series<'a>> {
    all.iter().filter(|series| {
        !all.iter()
            .any(|other| other.subject().has_twin(series.subject()))
    })
}

/// Whether memory plainly blows up, or the time is long enough to show all that there is.
fn is_plain(series: &Series) -> bool {
    let Some(top) = series.finished().next_back() else {
        return false;
    };
    (series.blows_up(series.memory_metric()) && rise(series, top, Quantity::Bytes) >= TELLING_BYTES)
        || (rise(series, top, Quantity::Seconds) >= TELLING_SECONDS
            && RESOURCES
                .iter()
                .all(|&quantity| series.has_class(series.metric_in(quantity))))
}

/// Whether one more step could hit a limit, or take longer than is worth waiting.
fn is_near_limit(series: &Series, limits: Limits) -> bool {
    let top = series.finished().next_back();
    let figure = |metric: Metric| top.and_then(|top| metric.of(top)).unwrap_or_default();
    let memory = figure(series.memory_metric())
        + top.map_or(0.0, |top| 3.0 * rise(series, top, Quantity::Bytes));
    memory > limits.memory_bytes as f64
        || figure(Metric::CpuSeconds)
            > PATIENCE_SECONDS.min(limits.timeout.as_secs_f64() / STEEPEST_STEP)
        || figure(Metric::InputBytes) > LARGEST_PROGRAM_BYTES
}

/// How far a point's memory or time lies above that of the series' first.
fn rise(series: &Series, point: &Point, quantity: Quantity) -> f64 {
    let metric = match quantity {
        Quantity::Bytes => series.memory_metric(),
        _ => Metric::CpuSeconds,
    };
    let first = series.finished().next().and_then(|first| metric.of(first));
    (metric.of(point).unwrap_or_default() - first.unwrap_or_default()).max(0.0)
}

/// The power of the size that the steepest cost follows between the last two sizes.
fn local_exponent(series: &Series) -> f64 {
    let finished: Vec<_> = series.finished().collect();
    let [.., before, top] = finished[..] else {
        return 1.0;
    };
    let step = (f64::from(top.size.unwrap_or(1)) / f64::from(before.size.unwrap_or(1))).ln();
    let text = |point| Metric::InputBytes.of(point).unwrap_or(1.0);
    let ratio = |quantity, floor: f64| {
        rise(series, top, quantity).max(floor) / rise(series, before, quantity).max(floor)
    };
    let ratios = [
        ratio(Quantity::Bytes, FLOOR_BYTES),
        ratio(Quantity::Seconds, FLOOR_SECONDS),
        text(top) / text(before),
    ];
    ratios.into_iter().fold(1.0, f64::max).ln() / step
}
