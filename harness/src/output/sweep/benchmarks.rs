//! The points in the formats of services that track benchmarks over time.

use serde_json::{Map, Value, json};

use crate::model::stored::Figures;
use crate::model::{self, Metric, Point};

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

/// Bencher Metric Format, and `customSmallerIsBetter` of github-action-benchmark. A point that hit a
/// limit is left out, because its figures are only lower bounds.
pub(super) fn json(points: &[Point]) -> [Value; 2] {
    let all_series = model::series(points);
    let keys = Vec::from_iter(all_series.iter().map(|series| series[0].series_key()));
    let (mut bencher, mut github) = (Map::new(), Vec::new());
    for (series, key) in all_series.iter().zip(&keys) {
        for point in series.iter().filter(|point| point.is_ok()) {
            let mut name = vec![key.workload.clone(), key.subject.clone()];
            name.extend(key.variant_among(&keys));
            name.extend(point.size.map(|size| size.to_string()));
            let (name, mut measures) = (name.join("/"), Map::new());
            for (metric, figure) in METRICS.iter().filter_map(|m| Some((m, m.of(point)?))) {
                // Bencher names a measure by a slug, which has no underscores.
                measures.insert(metric.name().replace('_', "-"), json!({ "value": figure }));
                let (unit, value) = (metric.quantity(), Figures::number(*metric, figure));
                let name = format!("{name}/{}", metric.name());
                github.push(json!({ "name": name, "unit": unit, "value": value }));
            }
            bencher.insert(name, measures.into());
        }
    }
    [bencher.into(), github.into()]
}
