//! Bencher Metric Format: `{"name": {"measure": {"value": 1.0}}}`.

use serde_json::{Value, json};

use super::benchmarks::Benchmark;
use crate::model::Metric;

pub(super) fn json(benchmarks: &[Benchmark]) -> Value {
    let measures = |benchmark: &Benchmark| -> Value {
        // Bencher names a measure by a slug, which has no underscores.
        let measure = |(metric, value): (Metric, f64)| {
            (metric.name().replace('_', "-"), json!({ "value": value }))
        };
        benchmark.figures().map(measure).collect()
    };
    benchmarks
        .iter()
        .map(|benchmark| (&benchmark.name, measures(benchmark)))
        .collect()
}
