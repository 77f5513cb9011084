//! The points in the formats of services that track benchmarks over time.

use std::path::Path;

use anyhow::Result;

use super::{bencher, github};
use crate::model::{self, Metric, Point};
use crate::store::write_atomically;

/// Lower is better for all of these.
const METRICS: [Metric; 7] = [
    Metric::PeakHeapBytes,
    Metric::PeakRssBytes,
    Metric::PassSeconds,
    Metric::DebugValuesPeak,
    Metric::DebugValuesOut,
    Metric::Work,
    Metric::ExecutedInstructions,
];

/// A point, under a name that stays the same from run to run.
pub(super) struct Benchmark<'a> {
    pub name: String,
    point: &'a Point,
}

impl Benchmark<'_> {
    pub fn figures(&self) -> impl Iterator<Item = (Metric, f64)> {
        METRICS
            .into_iter()
            .filter_map(|metric| Some((metric, metric.of(self.point)?)))
    }
}

/// Writes `bencher.json` and `github-benchmark.json`. A point that hit a limit is left out, because
/// its figures are only lower bounds.
pub(crate) fn write(folder: &Path, points: &[Point]) -> Result<()> {
    let all_series = model::series(points);
    let keys: Vec<_> = all_series
        .iter()
        .map(|series| series[0].series_key())
        .collect();
    let mut benchmarks = Vec::new();
    for (series, key) in all_series.iter().zip(&keys) {
        let variant = key.variant_among(&keys);
        for &point in series.iter().filter(|point| point.is_ok()) {
            let size = point.size.map(|size| size.to_string());
            let parts = [
                Some(&key.workload),
                Some(&key.subject),
                variant.as_ref(),
                size.as_ref(),
            ];
            let name = parts
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>()
                .join("/");
            benchmarks.push(Benchmark { name, point });
        }
    }
    for (file, json) in [
        ("bencher.json", bencher::json(&benchmarks)),
        ("github-benchmark.json", github::json(&benchmarks)),
    ] {
        write_atomically(&folder.join(file), format!("{json}\n").as_bytes())?;
    }
    Ok(())
}
