//! `growth.json`: every fit and every culprit, for programs.

use anyhow::Result;
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::SweepReport;
use crate::analysis::growth::{Fit, Growth};
use crate::analysis::{MemoryBudget, Provenance, Series, Study};
use crate::model::Metric::{self, CpuSeconds, PassSeconds, PeakHeapBytes, PeakRssBytes};
use crate::store::FORMAT;

/// The metrics that are shared out among the passes.
const ATTRIBUTED: [Metric; 4] = [PeakHeapBytes, PeakRssBytes, PassSeconds, CpuSeconds];

type Fields = Vec<(&'static str, Value)>;

/// One entry to a line, so that the file greps and diffs well.
pub(super) fn text(report: &SweepReport) -> Result<String> {
    let (mut fits, mut culprits) = (Vec::new(), Vec::new());
    for (study, series) in report.every_series() {
        for (metric, fit) in Metric::all().filter_map(|m| Some((m, series.fit(m)?))) {
            let mut fields = of_fit(fit);
            let budget = report.budget.filter(|_| metric == series.memory_metric());
            fields.extend(budget.and_then(|budget| forecast(series, budget)));
            fits.push(entry(series, metric, fit, fields)?);
            if ATTRIBUTED.contains(&metric) && fit.growth.blows_up() {
                culprits.push(entry(series, metric, fit, culprit(study, series, metric))?);
            }
        }
    }
    let (fits, culprits) = (fits.join(",\n"), culprits.join(",\n"));
    Ok(format!(
        "{{\"format\": {FORMAT}, \"fits\": [\n{fits}\n], \"culprits\": [\n{culprits}\n]}}\n"
    ))
}

/// `fields` among those that tell one series from another.
fn entry(series: &Series, metric: Metric, fit: &Fit, fields: Fields) -> Result<String> {
    let (workload, subject) = (&series.points[0].workload, series.subject());
    let mut entry = IndexMap::from([
        ("workload", json!(workload.name)),
        ("subject", json!(subject.series_label())),
        ("metric", json!(metric.name())),
        ("class", json!(fit.growth.class())),
    ]);
    entry.extend(fields);
    entry.insert("seed", json!(workload.seed));
    entry.insert("params", json!(workload.params));
    entry.insert("passes", json!(subject.passes));
    Ok(serde_json::to_string(&entry)?)
}

/// An exponent that is unknown or unbounded is null.
fn of_fit(fit: &Fit) -> Fields {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let mut fields = vec![match fit.growth.base() {
        Some(base) => ("base", json!(rounded(base))),
        None => ("exponent", json!(fit.growth.exponent().map(rounded))),
    }];
    if let Growth::Inconclusive { doubt } = fit.growth {
        fields.push(("reason", json!(doubt.to_string())));
    }
    let interval = (fit.exponent_interval).map(|(low, high)| [low, high].map(rounded));
    fields.push(("exponent_interval", json!(interval)));
    fields
}

fn culprit<'a>(study: &Study<'a>, series: &Series<'a>, metric: Metric) -> Fields {
    let passes = study.culprits(series, metric.unit());
    let fit = (passes.first()).and_then(|pass| series.pass_fit(pass, metric.unit()));
    // The built-in passes announce nothing, but one that runs alone is the only suspect.
    let alone = match &series.subject().passes[..] {
        [only] if series.provenance == Provenance::Builtin => Some(only),
        _ => None,
    };
    vec![
        ("pass", json!(passes.first().or(alone))),
        ("pass_class", json!(fit.map(|fit| fit.growth.class()))),
        ("guilty_passes", json!(passes)),
    ]
}

fn forecast(series: &Series, budget: MemoryBudget) -> Option<(&'static str, Value)> {
    let forecast = series.forecast(budget)?;
    let fields = json!({
        "budget_bytes": budget.bytes,
        "overhead": budget.overhead,
        "size": forecast.size,
        "extrapolated": forecast.is_extrapolated,
    });
    Some(("forecast", fields))
}
