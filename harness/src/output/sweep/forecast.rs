//! The size at which each series would outgrow a memory budget.

use super::{SweepReport, class, program_row};
use crate::analysis::{Series, Study};
use crate::model::Quantity;
use crate::model::text::{count, figure};
use crate::output::Table;

const TERMINAL_ROWS: usize = 10;

/// Those that outgrow the budget soonest come first.
pub(super) fn table(report: &SweepReport, is_whole: bool) -> Option<Table> {
    let budget = report.budget?;
    let mut all = Vec::from_iter(report.every_series().filter(|(study, _)| study.has_sizes()));
    let size = |series: &Series| series.forecast(budget)?.size;
    all.sort_by_key(|(_, series)| size(series).unwrap_or(u64::MAX));
    let row = |(study, series): (&Study, &Series)| {
        let size = match series.forecast(budget).map(|forecast| forecast.size) {
            Some(Some(size)) => rough(size),
            Some(None) => "never".to_owned(),
            None => "unknown".to_owned(),
        };
        let largest = series.finished().next_back().and_then(|point| point.size);
        program_row(study, series)
            .cell("Heap", class(series, series.memory_metric()))
            .figure("Measured up to", largest.map(count))
            .figure("Over budget at size", size)
    };
    let (bytes, overhead) = (
        figure(Quantity::Bytes, budget.bytes as f64),
        budget.overhead,
    );
    let title = format!("Forecast for a budget of {bytes} at {overhead}× overhead");
    let note = "An extrapolation of the fitted curves, not a measurement: \
                the further past the measured sizes, the less sure.";
    let table = Table::new(title, all.into_iter().map(row))?.noting(note);
    Some(table.brief(if is_whole { usize::MAX } else { TERMINAL_ROWS }))
}

/// Two significant digits, since a forecast has no more.
fn rough(size: u64) -> String {
    let quantity = 10u64.pow(size.ilog10().saturating_sub(1));
    format!("≈ {}", count((size + quantity / 2) / quantity * quantity))
}
