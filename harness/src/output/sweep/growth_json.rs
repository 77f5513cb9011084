//! `growth.json`: every fit and every culprit, for programs.

use serde_json::{Value, json};

use super::SweepReport;
use crate::analysis::growth::{Fit, Growth};
use crate::analysis::{MemoryBudget, Provenance, Series, Study};
use crate::model::Metric::{self, CpuSeconds, PassSeconds, PeakHeapBytes, PeakRssBytes};
use crate::store::FORMAT;

/// The metrics that are shared out among the passes.
const ATTRIBUTED: [Metric; 4] = [PeakHeapBytes, PeakRssBytes, PassSeconds, CpuSeconds];

/// One entry to a line, so that the file greps and diffs well.
pub(super) fn text(report: &SweepReport) -> String {
    let (mut fits, mut culprits) = (Vec::new(), Vec::new());
    for (study, series) in report.every_series() {
        let (workload, subject) = (study.workload(), series.subject());
        for (metric, fit) in Metric::all().filter_map(|m| Some((m, series.fit(m)?))) {
            let entry = json!({
                "workload": workload.name,
                "seed": workload.seed,
                "params": workload.params,
                "subject": subject.series_label(),
                "passes": subject.passes,
                "metric": metric.name(),
                "class": fit.growth.class(),
            });
            if ATTRIBUTED.contains(&metric) && fit.growth.blows_up() {
                culprits.push(with_culprit(entry.clone(), study, series, metric));
            }
            let budget = report.budget.filter(|_| metric == series.memory_metric());
            fits.push(with_fit(entry, fit, series, budget));
        }
    }
    let (fits, culprits) = (fits.join(",\n"), culprits.join(",\n"));
    format!("{{\"format\": {FORMAT}, \"fits\": [\n{fits}\n], \"culprits\": [\n{culprits}\n]}}\n")
}

/// An exponent that is unknown or unbounded is null.
fn with_fit(mut entry: Value, fit: &Fit, series: &Series, budget: Option<MemoryBudget>) -> String {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    match fit.growth.base() {
        Some(base) => entry["base"] = json!(rounded(base)),
        None => entry["exponent"] = json!(fit.growth.exponent().map(rounded)),
    }
    if let Growth::Inconclusive { doubt } = fit.growth {
        entry["reason"] = json!(doubt.to_string());
    }
    let interval = (fit.exponent_interval).map(|(low, high)| [low, high].map(rounded));
    entry["exponent_interval"] = json!(interval);
    if let Some(budget) = budget
        && let Some(forecast) = series.forecast(budget)
    {
        entry["forecast"] = json!({
            "budget_bytes": budget.bytes,
            "overhead": budget.overhead,
            "size": forecast.size,
            "extrapolated": forecast.is_extrapolated,
        });
    }
    entry.to_string()
}

fn with_culprit(mut entry: Value, study: &Study, series: &Series, metric: Metric) -> String {
    let passes = study.culprits(series, metric.quantity());
    let fit = (passes.first()).and_then(|pass| series.pass_fit(pass, metric.quantity()));
    // The built-in passes announce nothing, but one that runs alone is the only suspect.
    let alone = match &series.subject().passes[..] {
        [only] if series.provenance == Provenance::Builtin => Some(only),
        _ => None,
    };
    entry["pass"] = json!(passes.first().or(alone));
    entry["pass_class"] = json!(fit.map(|fit| fit.growth.class()));
    entry["guilty_passes"] = json!(passes);
    entry.to_string()
}
