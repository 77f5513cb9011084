//! `growth.json`: every fit, for programs.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::Outline;
use crate::analysis::fit::{Budget, Fit, Forecast, Growth};
use crate::store::{FORMAT, Metric};

#[derive(Serialize)]
struct StoredFit<'a> {
    workload: &'a str,
    subject: &'a str,
    metric: &'static str,
    class: &'static str,
    #[serde(flatten)]
    rate: Rate,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    seed: Option<u64>,
    params: &'a BTreeMap<String, u32>,
    passes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    forecast: Option<StoredForecast>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Rate {
    /// Null if the fit is inconclusive.
    Exponent(Option<f64>),
    Base(f64),
}

#[derive(Serialize)]
struct StoredForecast {
    budget_bytes: u64,
    overhead: f64,
    /// Null if the budget is never crossed.
    size: Option<u64>,
    extrapolated: bool,
}

/// One fit to a line, so that the file greps and diffs well.
pub(super) fn fits(outline: &Outline) -> Result<String> {
    let mut lines = Vec::new();
    for series in outline.workloads.iter().flat_map(|w| &w.series) {
        let memory = series.metric_for(Metric::PeakHeapBytes);
        for fit in &series.fits {
            let budget = outline.budget.filter(|_| fit.metric == memory);
            lines.push(serde_json::to_string(&stored(fit, budget))?);
        }
    }
    let fits = lines.join(",\n");
    Ok(format!(
        "{{\"format\": {FORMAT}, \"fits\": [\n{fits}\n]}}\n"
    ))
}

fn stored(fit: &Fit, budget: Option<Budget>) -> StoredFit<'_> {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    StoredFit {
        workload: &fit.key.workload,
        subject: &fit.key.subject,
        metric: fit.metric.name(),
        class: fit.growth.class(),
        rate: match fit.growth.base() {
            Some(base) => Rate::Base(rounded(base)),
            None => Rate::Exponent(fit.growth.exponent().map(rounded)),
        },
        reason: match fit.growth {
            Growth::Inconclusive { doubt } => Some(doubt.reason()),
            _ => None,
        },
        seed: fit.key.seed,
        params: &fit.key.params,
        passes: &fit.key.passes,
        forecast: budget.and_then(|budget| forecast(fit, budget)),
    }
}

fn forecast(fit: &Fit, budget: Budget) -> Option<StoredForecast> {
    let (size, extrapolated) = match fit.forecast(budget) {
        Forecast::AlreadyOver { size } => (Some(size.into()), false),
        Forecast::Interpolated { size } => (Some(size), false),
        Forecast::Extrapolated { size } => (Some(size), true),
        Forecast::Never => (None, true),
        Forecast::Unknown => return None,
    };
    Some(StoredForecast {
        budget_bytes: budget.bytes,
        overhead: budget.overhead,
        size,
        extrapolated,
    })
}
