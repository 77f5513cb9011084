//! The `customSmallerIsBetter` format of github-action-benchmark.

use serde_json::{Value, json};

use super::benchmarks::Benchmark;
use crate::model::Unit;

pub(super) fn json(benchmarks: &[Benchmark]) -> Value {
    let entries = benchmarks.iter().flat_map(|benchmark| {
        benchmark.figures().map(|(metric, figure)| {
            let (unit, value) = match metric.unit() {
                Unit::Bytes => ("bytes", json!(figure as u64)),
                Unit::Count => ("count", json!(figure as u64)),
                Unit::Seconds => ("seconds", json!(figure)),
                Unit::Share => ("share", json!(figure)),
            };
            let name = format!("{}/{}", benchmark.name, metric.name());
            json!({ "name": name, "unit": unit, "value": value })
        })
    });
    entries.collect()
}
