//! `results.csv`: a row for each point, for spreadsheets.

use anyhow::Result;

use crate::store::{Metric, Point};

pub(super) fn results(points: &[Point]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(row(&Point::default()).iter().map(|(name, _)| name))?;
    for point in points {
        writer.write_record(row(point).iter().map(|(_, value)| value))?;
    }
    Ok(writer.into_inner()?)
}

fn row(point: &Point) -> Vec<(&'static str, String)> {
    let params = point
        .params
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    let slowest = point.slowest_seconds();
    let counters = &point.counters;
    let mut row = vec![
        ("workload", text(&point.workload)),
        ("size", number(point.size)),
        ("seed", number(point.seed)),
        ("params", text(&params.collect::<Vec<_>>().join(" "))),
        ("subject", text(&point.subject)),
        ("passes", text(&point.passes.join(","))),
        ("status", text(point.status.name())),
    ];
    row.extend(Metric::ALL.map(|metric| (metric.name(), number(metric.of(point)))));
    row.extend([
        ("slowest_pass_seconds", number(slowest)),
        ("blocks_in", number(counters.blocks_in)),
        ("blocks_out", number(counters.blocks_out)),
        ("instructions_in", number(counters.instructions_in)),
        ("instructions_out", number(counters.instructions_out)),
        ("debugger_agreement", number(point.debugger_agreement)),
    ]);
    row
}

fn number(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn text(text: &str) -> String {
    let text = crate::model::text::printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}
