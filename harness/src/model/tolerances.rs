//! Which metrics the gate judges, and how far each may rise.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::{Metric, Point, Provenance};

/// RSS moves from run to run.
const RSS_PERCENT: f64 = 15.0;

/// The percentage by which each judged metric may rise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tolerances(pub BTreeMap<Metric, f64>);

impl Default for Tolerances {
    /// Figures that repeat. The margins allow for another toolchain's container layouts.
    fn default() -> Self {
        Self(BTreeMap::from([
            (Metric::PeakHeapBytes, 2.0),
            (Metric::PassPeakHeapBytes, 2.0),
            (Metric::DebugValuesPeak, 0.0),
            (Metric::DebugValuesOut, 0.0),
            (Metric::Work, 2.0),
            (Metric::CfgSteps, 2.0),
            (Metric::DeadDebugValues, 0.0),
            (Metric::ExecutedInstructions, 2.0),
        ]))
    }
}

impl Tolerances {
    /// Parses `METRIC=PERCENT`.
    pub fn parse_one(text: &str) -> Result<(Metric, f64)> {
        let (name, percent) = text.split_once('=').context("expected METRIC=PERCENT")?;
        let metric = Metric::named(name)?;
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

    /// The tolerance of `metric` on `point`, or `None` if it is not judged there. A real tool's RSS
    /// always is, since only that shows memory which does not come from `malloc`.
    pub fn percent(&self, metric: Metric, point: &Point) -> Option<f64> {
        let is_real_rss =
            metric == Metric::PeakRssBytes && point.subject.name.provenance() == Provenance::Real;
        let set = self.0.get(&metric).copied();
        set.or(is_real_rss.then_some(RSS_PERCENT))
    }
}
