//! The tables of a sweep's report.

mod debug_cost;
mod figures;
mod findings;
mod forecast;
mod growth;
mod passes;
mod setup;
mod trade_off;

pub(super) use figures::{every_point, outcome};
pub(super) use findings::{costs_of_debug_info, every_series, growths};
pub(super) use forecast::forecast;
pub(super) use growth::grids;
pub(super) use setup::{description, runs, subjects};

use super::wording::{measured, parallel_mark, stand_in_mark};
use super::{Cell, Table};
use crate::analysis::{Series, Study};
use crate::model::{Metric, Point};

/// The tables that sum a workload up, where there is no room for every figure.
pub(super) fn summary(study: &Study) -> Vec<Table> {
    let first = if study.has_sizes() {
        growth::overview(study)
    } else {
        outcome(study)
    };
    let functions = figures::costliest_functions(study).filter(|_| !study.has_sizes());
    let tables = [
        first,
        debug_cost::debug_costs(study),
        passes::costliest_passes(study),
        functions,
        trade_off::trade_offs(study),
    ];
    tables.into_iter().flatten().collect()
}

/// The class of `metric`, marked if it is not what its heading leads one to expect.
fn class(series: &Series, metric: Metric) -> Cell {
    let cell = Cell::class(series.growth(metric)).marked(stand_in_mark(metric));
    cell.marked(parallel_mark(metric.unit(), &series.points))
}

/// The point's figure, marked in the same way.
fn figure_of(point: &Point, metric: Metric) -> Cell {
    let text = metric
        .of(point)
        .map(|value| measured(metric.unit(), value, point));
    Cell::figure(text).marked(stand_in_mark(metric))
}
