//! What debug info costs.

use super::{Cell, Table};
use crate::analysis::{DebugCost, Excess, Series, Study};
use crate::model::Unit;
use crate::model::text::{count, figure, list, ratio};
use crate::output::table::Row;
use crate::output::wording::{measured, signed};

/// For each subject with a twin, a row each for memory, time and the debug sections.
pub(super) fn debug_costs(study: &Study) -> Option<Table> {
    let mut rows = Vec::new();
    for series in &study.series {
        if let Some(cost) = study.debug_cost(series) {
            let excesses = cost.memory.iter().chain(&cost.time);
            rows.extend(excesses.map(|excess| row(series, &cost, Some(excess))));
            rows.extend(cost.section_bytes.map(|_| row(series, &cost, None)));
        }
    }
    Table::new("What -g costs", rows)
}

/// Without an excess, the row is of the debug sections, which are all difference.
fn row(series: &Series, cost: &DebugCost, excess: Option<&Excess>) -> Row {
    let unit = excess.map_or(Unit::Bytes, |excess| excess.metric.unit());
    let sections = cost.section_bytes.map(|bytes| figure(Unit::Bytes, bytes));
    let fit = excess.map_or(&cost.section_fit, |excess| &excess.fit);
    let culprits = excess.iter().flat_map(|excess| &excess.culprits);
    let culprits = culprits
        .map(|culprit| format!("{} ({})", culprit.place.pass, signed(unit, culprit.excess)));
    vec![
        ("subject", Cell::subject(&series.label)),
        ("size", Cell::figure(cost.with.size.map(count))),
        (
            "figure",
            Cell::text(excess.map_or("debug sections", |e| e.metric.title())),
        ),
        (
            "without",
            Cell::figure(excess.map(|e| measured(unit, e.costs.without, cost.without))),
        ),
        (
            "with",
            Cell::figure(
                excess
                    .map(|e| measured(unit, e.costs.with, cost.with))
                    .or(sections),
            ),
        ),
        (
            "ratio",
            Cell::figure(excess.and_then(|e| ratio(e.costs.with, e.costs.without))),
        ),
        (
            "difference",
            Cell::figure(excess.map(|e| signed(unit, e.costs.excess()))),
        ),
        (
            "its growth",
            Cell::class(fit.as_ref().map(|fit| fit.growth)),
        ),
        ("largest excess", Cell::text(list(culprits))),
    ]
}
