//! `results.csv`: a row for each point, for spreadsheets.

use anyhow::Result;

use super::SweepReport;
use crate::model::text::printable;
use crate::model::{Metric, Point};

/// A column. Their order is released, so new ones go last.
#[derive(Clone, Copy)]
enum Column {
    Other(&'static str, fn(&Point) -> String),
    Metric(Metric),
}

use Column::Other;

const IDENTITY: [Column; 7] = [
    Other("workload", |p| defused(&p.workload.name)),
    Other("size", |p| number(p.size)),
    Other("seed", |p| number(p.workload.seed)),
    Other("params", params),
    Other("subject", |p| defused(&p.subject.series_label())),
    Other("passes", |p| defused(&p.subject.passes.join(","))),
    Other("status", |p| p.status().to_string()),
];

/// The columns that stand among the metrics, each after the one named.
const AMONG_METRICS: [(Metric, Column); 3] = [
    (
        Metric::DeadDebugValues,
        Other("slowest_pass_seconds", |p| {
            number(p.measurement.slowest(Metric::PassSeconds))
        }),
    ),
    (
        Metric::DebuggerAgreement,
        Other("debug_info", |p| p.subject.debug_info.to_string()),
    ),
    (
        Metric::DebuggerAgreement,
        Other("timed_in_parallel", |p| p.timed_in_parallel.to_string()),
    ),
];

pub(super) fn text(report: &SweepReport) -> Result<String> {
    let mut columns = IDENTITY.to_vec();
    for metric in Metric::all() {
        columns.push(Column::Metric(metric));
        columns.extend(AMONG_METRICS.iter().filter(|c| c.0 == metric).map(|c| c.1));
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.iter().map(|column| match column {
        Other(name, _) => name,
        Column::Metric(metric) => metric.name(),
    }))?;
    for point in report.series().flat_map(|series| &series.points) {
        writer.write_record(columns.iter().map(|column| match column {
            Other(_, value) => value(point),
            Column::Metric(metric) => number(metric.of(point)),
        }))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn params(point: &Point) -> String {
    let params = point
        .workload
        .params
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    defused(&params.collect::<Vec<_>>().join(" "))
}

fn number(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. In many
/// locales a semicolon starts a cell, and there our quotes around a comma protect nothing.
fn defused(text: &str) -> String {
    let defuse = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let guard = if start.starts_with(['=', '+', '-', '@']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{cell}")
    };
    printable(text)
        .split(';')
        .map(defuse)
        .collect::<Vec<_>>()
        .join(";")
}
