//! The measured figures themselves.

use indexmap::IndexMap;

use super::{Cell, Table, figure_of};
use crate::analysis::{Series, Study, common_size};
use crate::model::text::{count, figure};
use crate::model::{FunctionCost, Metric, Point, Unit};
use crate::output::table::Row;
use crate::output::wording::{at_size, measured};

const COSTLIEST_SHOWN: usize = 5;

/// Every subject side by side at one size, or on one file.
pub(in crate::output) fn outcome(study: &Study) -> Option<Table> {
    let size = common_size(&study.panel(None));
    let rows = study.series.iter().filter_map(|series| {
        let point = series.points.iter().find(|point| point.size == size)?;
        let mut row = vec![("subject", Cell::subject(&series.label))];
        row.extend(costs(series, point).into_iter().chain(output(point)));
        Some(row)
    });
    Table::new(format!("Figures{}", at_size(size)), rows)
}

/// A row for each size of each subject.
pub(in crate::output) fn every_point(study: &Study) -> Option<Table> {
    let row = |series: &Series, point: &Point| {
        let mut row = vec![
            ("subject", Cell::text(&series.label)),
            ("size", Cell::figure(point.size.map(count))),
        ];
        row.extend(costs(series, point));
        let slowest = point.measurement.slowest(series.time_metric());
        let slowest = slowest.map(|seconds| measured(Unit::Seconds, seconds, point));
        row.push(("slowest sample", Cell::figure(slowest)));
        row.push(("debug values", debug_values(point)));
        row
    };
    let all = study.series.iter();
    let rows = all.flat_map(|series| series.points.iter().map(|point| row(series, point)));
    Table::new("Every point", rows)
}

fn costs(series: &Series, point: &Point) -> Row {
    let mut heap = figure_of(point, series.memory_metric());
    if !point.is_ok() && !heap.text.is_empty() {
        heap.text.insert_str(0, "≥ ");
    }
    let status = if point.is_ok() {
        ""
    } else {
        point.status().name()
    };
    vec![
        ("status", Cell::text(status)),
        ("input heap", figure_of(point, Metric::InputHeapBytes)),
        ("peak heap", heap),
        ("work", figure_of(point, Metric::Work)),
        ("executed", figure_of(point, Metric::ExecutedInstructions)),
        ("time", figure_of(point, series.time_metric())),
        (
            "debug sections",
            unless_zero(point, Metric::DebugSectionBytes),
        ),
    ]
}

/// Releases differ in more than their cleanup, so what became of the code stands beside the costs.
fn output(point: &Point) -> Row {
    let stages = |metrics: [Metric; 2]| course(&metrics.map(|metric| metric.of(point)));
    vec![
        ("debug values", debug_values(point)),
        (
            "debug declares",
            unless_zero(point, Metric::DebugDeclaresIn),
        ),
        ("blocks", stages([Metric::BlocksIn, Metric::BlocksOut])),
        (
            "instructions",
            stages([Metric::InstructionsIn, Metric::InstructionsOut]),
        ),
        ("dead blocks", unless_zero(point, Metric::DeadBlocks)),
        ("dead values", unless_zero(point, Metric::DeadDebugValues)),
        ("agreement", figure_of(point, Metric::DebuggerAgreement)),
    ]
}

fn unless_zero(point: &Point, metric: Metric) -> Cell {
    let value = metric.of(point).filter(|&value| value > 0.0);
    Cell::figure(value.map(|value| figure(metric.unit(), value)))
}

fn debug_values(point: &Point) -> Cell {
    let [given, peak, left] = [
        Metric::DebugValuesIn,
        Metric::DebugValuesPeak,
        Metric::DebugValuesOut,
    ]
    .map(|metric| metric.of(point));
    match peak {
        Some(_) => course(&[given, peak, left]),
        None => course(&[given, left]),
    }
}

/// `in → out`, or `in → peak → out`, with `?` for a stage that is unknown.
fn course(stages: &[Option<f64>]) -> Cell {
    let shown =
        |stage: &Option<f64>| stage.map_or_else(|| "?".to_owned(), |n| figure(Unit::Count, n));
    let text = stages.iter().map(shown).collect::<Vec<_>>().join(" → ");
    Cell::figure(stages.iter().any(Option::is_some).then_some(text))
}

/// The functions of a file that cost most, each under the subject that it costs most.
pub(super) fn costliest_functions(file: &Study) -> Option<Table> {
    let cost = |function: &FunctionCost| function.work.saturating_add(function.cfg_steps);
    let mut worst = IndexMap::<_, (&FunctionCost, &Series)>::new();
    for series in &file.series {
        for function in series
            .finished()
            .flat_map(|p| &p.measurement.costliest)
            .flatten()
        {
            let entry = worst.entry(&function.name).or_insert((function, series));
            if cost(function) > cost(entry.0) {
                *entry = (function, series);
            }
        }
    }
    worst.sort_by(|_, a, _, b| cost(b.0).cmp(&cost(a.0)));
    let row = |&(function, series): &(&FunctionCost, &Series)| {
        let values = [function.debug_values_in, function.debug_values_peak];
        vec![
            ("costliest under", Cell::subject(&series.label)),
            ("work", Cell::figure(count(function.work))),
            ("CFG steps", Cell::figure(count(function.cfg_steps))),
            ("values in → peak", course(&values.map(|n| Some(n as f64)))),
            ("function", Cell::text(&function.name)),
        ]
    };
    let rows = worst.values().take(COSTLIEST_SHOWN).map(row);
    Table::new("Functions that cost most", rows)
}
