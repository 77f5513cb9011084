//! The size at which each series would outgrow a memory budget.

use super::{Cell, Table};
use crate::analysis::fit::{Budget, Forecast};
use crate::model::text::{count, figure};
use crate::output::series::Series;
use crate::output::workload::Workload;
use crate::store::{Metric, Unit};

pub(in crate::output) fn forecast(workloads: &[Workload], budget: Budget) -> Option<Table> {
    let row = |workload: &Workload, series: &Series| {
        let fit = series.fit(Metric::PeakHeapBytes)?;
        let (size, basis) = match fit.forecast(budget) {
            Forecast::AlreadyOver { size } => (format!("≤ {}", count(size)), "already over"),
            Forecast::Interpolated { size } => (rough(size), "among measured sizes"),
            Forecast::Extrapolated { size } => (rough(size), "extrapolation"),
            Forecast::Never => ("never".to_owned(), "extrapolation"),
            Forecast::Unknown => ("unknown".to_owned(), "no fit"),
        };
        let largest = fit.sizes.last().map(|&size| count(size));
        Some(vec![
            ("shape", Cell::text(&workload.title).linked(&workload.slug)),
            ("subject", Cell::subject(&series.label)),
            ("heap", super::growth::class(series, Metric::PeakHeapBytes)),
            ("measured up to", Cell::figure(largest)),
            ("over budget at size", Cell::figure(Some(size))),
            ("basis", Cell::text(basis)),
        ])
    };
    let rows = workloads
        .iter()
        .flat_map(|workload| workload.series.iter().filter_map(|s| row(workload, s)));
    let title = format!(
        "Forecast for a budget of {} at {}× overhead",
        figure(Unit::Bytes, budget.bytes as f64),
        budget.overhead
    );
    let note = "An extrapolation of the fitted curves, not a measurement: \
                the further past the measured sizes, the less sure.";
    Some(Table::new(title, rows)?.noting(note))
}

/// Two significant digits, since a forecast has no more.
fn rough(size: u64) -> String {
    let unit = 10u64.pow(size.ilog10().saturating_sub(1));
    format!("≈ {}", count((size + unit / 2) / unit * unit))
}
