//! `results.csv`: a row for each point, for spreadsheets.

use anyhow::Result;

use super::SweepReport;
use crate::model::text::printable;
use crate::model::{Metric, Point, param_words};

/// The order of the columns is released, so new ones go last.
pub(super) fn text(report: &SweepReport) -> Result<String> {
    let mut columns = vec![
        "workload", "size", "seed", "params", "subject", "passes", "status",
    ];
    for metric in Metric::all() {
        columns.push(metric.name());
        match metric {
            Metric::DeadDebugValues => columns.push("slowest_pass_seconds"),
            Metric::DebuggerAgreement => columns.extend(["debug_info", "timed_in_parallel"]),
            _ => {}
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&columns)?;
    for point in report.series().flat_map(|series| &series.points) {
        writer.write_record(columns.iter().map(|column| cell(point, column)))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn cell(point: &Point, column: &str) -> String {
    let (workload, subject) = (&point.workload, &point.subject);
    match column {
        "workload" => defused(&workload.name),
        "size" => number(point.size),
        "seed" => number(workload.seed),
        "params" => defused(&Vec::from_iter(param_words(&workload.params)).join(" ")),
        "subject" => defused(&subject.series_label()),
        "passes" => defused(&subject.passes.join(",")),
        "status" => point.status().to_string(),
        "slowest_pass_seconds" => number(point.measurement.slowest(Metric::PassSeconds)),
        "debug_info" => subject.debug_info.to_string(),
        "timed_in_parallel" => point.timed_in_parallel.to_string(),
        metric => number(Metric::from_name(metric).and_then(|metric| metric.of(point))),
    }
}

fn number(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. In many
/// locales a semicolon starts a cell, and there our quotes around a comma protect nothing.
fn defused(text: &str) -> String {
    let defuse = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        match start.starts_with(['=', '+', '-', '@']) {
            true => format!("'{cell}"),
            false => cell.to_owned(),
        }
    };
    Vec::from_iter(printable(text).split(';').map(defuse)).join(";")
}
