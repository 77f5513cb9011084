//! Which metrics the gate judges, and how far each may rise.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::model::suggest::unknown;
use crate::store::Metric;

/// RSS is judged only where it stands in for the heap, and it moves from run to run.
const STAND_IN_RSS_PERCENT: f64 = 15.0;

/// The percentage by which each judged metric may rise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tolerances(BTreeMap<Metric, f64>);

impl Default for Tolerances {
    /// Deterministic figures only. The margins allow for another toolchain's container layouts.
    fn default() -> Self {
        Self(BTreeMap::from([
            (Metric::PeakHeapBytes, 2.0),
            (Metric::DebugValuesPeak, 0.0),
            (Metric::DebugValuesOut, 0.0),
            (Metric::Work, 2.0),
            (Metric::DeadDebugValues, 0.0),
        ]))
    }
}

impl Tolerances {
    /// Parses `METRIC=PERCENT`.
    pub fn parse_one(text: &str) -> Result<(Metric, f64)> {
        let (name, percent) = text.split_once('=').context("expected METRIC=PERCENT")?;
        let metric = Metric::ALL.into_iter().find(|metric| metric.name() == name);
        let metric =
            metric.ok_or_else(|| unknown("metric", name, Metric::ALL.map(Metric::name)))?;
        let number = percent.trim_end_matches('%').parse::<f64>().ok();
        let number = number.filter(|number| number.is_finite() && *number >= 0.0);
        Ok((
            metric,
            number.with_context(|| format!("`{percent}` is not a percentage of zero or more"))?,
        ))
    }

    pub fn with(mut self, overrides: &[(Metric, f64)]) -> Self {
        self.0.extend(overrides.iter().copied());
        self
    }

    pub fn judges(&self, metric: Metric) -> bool {
        self.0.contains_key(&metric)
    }

    /// The tolerance of `metric`, or `None` if it is not judged on a point with or without a heap.
    pub(super) fn percent(&self, metric: Metric, has_heap: bool) -> Option<f64> {
        let stands_in = metric == Metric::PeakRssBytes && !has_heap;
        self.0
            .get(&metric)
            .copied()
            .or(stands_in.then_some(STAND_IN_RSS_PERCENT))
    }
}
