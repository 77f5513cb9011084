//! The size at which each series would outgrow a memory budget.

use super::{Cell, Table, class};
use crate::analysis::{Forecast, Series, Study};
use crate::model::Unit;
use crate::model::text::{count, figure};
use crate::output::Report;

/// If there are more series than `most_rows`, those that outgrow the budget soonest are kept.
pub(in crate::output) fn forecast(report: &Report, most_rows: usize) -> Option<Table> {
    let budget = report.budget?;
    let studies = report.studies.iter().filter(|study| study.has_sizes());
    let all = studies.flat_map(|study| study.series.iter().map(move |series| (study, series)));
    let mut all: Vec<_> = all
        .map(|(study, series)| (study, series, series.forecast(budget)))
        .collect();
    let mut note = "An extrapolation of the fitted curves, not a measurement: \
                    the further past the measured sizes, the less sure."
        .to_owned();
    if all.len() > most_rows {
        all.sort_by_key(|(_, _, forecast)| match *forecast {
            Forecast::AlreadyOver { size } => size.into(),
            Forecast::Interpolated { size } | Forecast::Extrapolated { size } => size,
            Forecast::Never | Forecast::Unknown => u64::MAX,
        });
        note += &format!(
            " These cross the budget first; the report has all {}.",
            all.len()
        );
        all.truncate(most_rows);
    }
    let row = |(study, series, forecast): (&Study, &Series, _)| {
        let (size, basis) = match forecast {
            Forecast::AlreadyOver { size } => (format!("≤ {}", count(size)), "already over"),
            Forecast::Interpolated { size } => (rough(size), "among measured sizes"),
            Forecast::Extrapolated { size } => (rough(size), "extrapolation"),
            Forecast::Never => ("never".to_owned(), "extrapolation"),
            Forecast::Unknown => ("unknown".to_owned(), "no fit"),
        };
        let metric = series.memory_metric();
        vec![
            ("workload", Cell::text(&study.title).linked(&study.slug)),
            ("subject", Cell::subject(&series.label)),
            ("heap", class(series, metric)),
            (
                "measured up to",
                Cell::figure(series.sizes(metric).pop().map(count)),
            ),
            ("over budget at size", Cell::figure(size)),
            ("basis", Cell::text(basis)),
        ]
    };
    let title = format!(
        "Forecast for a budget of {} at {}× overhead",
        figure(Unit::Bytes, budget.bytes as f64),
        budget.overhead
    );
    Some(Table::new(title, all.into_iter().map(row))?.noting(note))
}

/// Two significant digits, since a forecast has no more.
fn rough(size: u64) -> String {
    let unit = 10u64.pow(size.ilog10().saturating_sub(1));
    format!("≈ {}", count((size + unit / 2) / unit * unit))
}
