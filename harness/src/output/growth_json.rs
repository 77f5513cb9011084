//! `growth.json`: every fit and every culprit, for programs.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::{Output, Report};
use crate::analysis::growth::{Fit, Growth};
use crate::analysis::{Budget, Forecast, Series, Study};
use crate::model::Metric;
use crate::store::FORMAT;

/// The metrics that are shared out among the passes.
const ATTRIBUTED: [Metric; 4] = [
    Metric::PeakHeapBytes,
    Metric::PeakRssBytes,
    Metric::PassSeconds,
    Metric::CpuSeconds,
];

pub(super) struct GrowthJson;

#[derive(Serialize)]
struct StoredFit<'a> {
    workload: &'a str,
    subject: String,
    metric: &'static str,
    class: &'static str,
    #[serde(flatten)]
    rate: Rate,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// An end that is unbounded is null.
    exponent_interval: Option<[f64; 2]>,
    #[serde(flatten)]
    settings: Settings<'a>,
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

#[derive(Serialize)]
struct StoredCulprit<'a> {
    workload: &'a str,
    subject: String,
    metric: &'static str,
    pass: Option<String>,
    class: &'static str,
    pass_class: Option<&'static str>,
    /// `pass`, and every other with a large share.
    guilty_passes: Vec<String>,
    #[serde(flatten)]
    settings: Settings<'a>,
}

/// What tells apart the series of one workload and subject.
#[derive(Serialize)]
struct Settings<'a> {
    seed: Option<u64>,
    params: &'a BTreeMap<String, u32>,
    passes: &'a [String],
}

impl Output for GrowthJson {
    /// One entry to a line, so that the file greps and diffs well.
    fn files(&self, report: &Report) -> Result<Vec<(String, String)>> {
        let (mut fits, mut culprits) = (Vec::new(), Vec::new());
        for study in report.studies {
            for series in &study.series {
                for (metric, fit) in Metric::all().filter_map(|m| Some((m, series.fit(m)?))) {
                    fits.push(serde_json::to_string(&stored(
                        series,
                        metric,
                        fit,
                        report.budget,
                    ))?);
                    if ATTRIBUTED.contains(&metric) && fit.growth.blows_up() {
                        culprits.push(serde_json::to_string(&culprit(study, series, metric, fit))?);
                    }
                }
            }
        }
        let (fits, culprits) = (fits.join(",\n"), culprits.join(",\n"));
        let json = format!(
            "{{\"format\": {FORMAT}, \"fits\": [\n{fits}\n], \"culprits\": [\n{culprits}\n]}}\n"
        );
        Ok(vec![("growth.json".to_owned(), json)])
    }
}

fn stored<'a>(
    series: &Series<'a>,
    metric: Metric,
    fit: &Fit,
    budget: Option<Budget>,
) -> StoredFit<'a> {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let budget = budget.filter(|_| metric == series.memory_metric());
    StoredFit {
        workload: &series.points[0].workload.name,
        subject: series.subject().series_label(),
        metric: metric.name(),
        class: fit.growth.class(),
        rate: match fit.growth.base() {
            Some(base) => Rate::Base(rounded(base)),
            None => Rate::Exponent(fit.growth.exponent().map(rounded)),
        },
        reason: match fit.growth {
            Growth::Inconclusive { doubt } => Some(doubt.reason()),
            _ => None,
        },
        exponent_interval: fit
            .exponent_interval
            .map(|(low, high)| [low, high].map(rounded)),
        settings: settings(series),
        forecast: budget.and_then(|budget| forecast(series, budget)),
    }
}

fn culprit<'a>(
    study: &Study<'a>,
    series: &Series<'a>,
    metric: Metric,
    fit: &Fit,
) -> StoredCulprit<'a> {
    let passes = study.culprits(series, metric.unit());
    let pass = passes.first().cloned();
    let pass_fit = pass
        .as_ref()
        .and_then(|pass| series.pass_fit(pass, metric.unit()));
    // The built-in passes announce nothing, but one that runs alone is the only suspect.
    let alone = match &series.subject().passes[..] {
        [only] if series.subject().name.is_builtin() => Some(only.clone()),
        _ => None,
    };
    StoredCulprit {
        workload: &series.points[0].workload.name,
        subject: series.subject().series_label(),
        metric: metric.name(),
        pass: pass.or(alone),
        guilty_passes: passes,
        class: fit.growth.class(),
        pass_class: pass_fit.map(|fit| fit.growth.class()),
        settings: settings(series),
    }
}

fn settings<'a>(series: &Series<'a>) -> Settings<'a> {
    let workload = &series.points[0].workload;
    Settings {
        seed: workload.seed,
        params: &workload.params,
        passes: &series.subject().passes,
    }
}

fn forecast(series: &Series, budget: Budget) -> Option<StoredForecast> {
    let (size, extrapolated) = match series.forecast(budget) {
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
