//! The measured figures themselves.

use indexmap::IndexMap;

use super::{Cell, Row, Table};
use crate::model::text::{count, figure, percent};
use crate::output::series::Series;
use crate::output::workload::{Workload, common_size};
use crate::store::{FunctionCost, Metric, Point, Status, Unit};

const COSTLIEST_SHOWN: usize = 5;

/// Every subject side by side at one size, or on one file.
pub(in crate::output) fn outcome(workload: &Workload) -> Option<Table> {
    let size = common_size(&workload.panel(None));
    let rows = workload.series.iter().filter_map(|series| {
        let point = series.points.iter().find(|point| point.size == size)?;
        let mut row = vec![("subject", Cell::subject(&series.label))];
        row.extend(costs(series, point).into_iter().chain(output(point)));
        Some(row)
    });
    let title = match size {
        Some(size) => format!("Figures at size {}", count(size)),
        None => "Figures".to_owned(),
    };
    Table::new(title, rows)
}

/// A row for each point of a shape.
pub(in crate::output) fn every_point(shape: &Workload) -> Option<Table> {
    let row = |series: &Series, point: &Point| {
        let mut row = vec![
            ("subject", Cell::text(&series.label)),
            ("size", Cell::figure(point.size.map(count))),
        ];
        row.extend(costs(series, point));
        let slowest = point.slowest_seconds();
        let slowest = slowest.map(|seconds| figure(Unit::Seconds, seconds));
        row.push(("slowest sample", Cell::figure(slowest)));
        row.push(("debug values", debug_values(point)));
        row
    };
    let all = shape.series.iter();
    let rows = all.flat_map(|series| series.points.iter().map(|point| row(series, point)));
    Table::new("Every point", rows)
}

fn costs(series: &Series, point: &Point) -> Row {
    let of = |metric: Metric| metric.of(point).map(|value| figure(metric.unit(), value));
    let is_ok = point.status == Status::Ok;
    let heap = of(series.metric_for(Metric::PeakHeapBytes)).map(|bytes| {
        let bound = if is_ok { "" } else { "≥ " };
        format!(
            "{bound}{bytes}{}",
            series.stand_in_mark(Metric::PeakHeapBytes)
        )
    });
    let status = if is_ok { "" } else { point.status.name() };
    vec![
        ("status", Cell::text(status)),
        ("input heap", Cell::figure(of(Metric::InputHeapBytes))),
        ("peak heap", Cell::figure(heap)),
        ("work", Cell::figure(of(Metric::Work))),
        ("time", Cell::figure(of(Metric::PassSeconds))),
    ]
}

/// Releases differ in more than their cleanup, so what became of the code stands beside the costs.
fn output(point: &Point) -> Row {
    let counters = &point.counters;
    let dead = |left: Option<u64>| Cell::figure(left.filter(|&left| left > 0).map(count));
    let instructions = [counters.instructions_in, counters.instructions_out];
    vec![
        ("debug values", debug_values(point)),
        ("blocks", course(&[counters.blocks_in, counters.blocks_out])),
        ("instructions", course(&instructions)),
        ("dead blocks", dead(counters.dead_blocks)),
        ("dead values", dead(counters.dead_debug_values)),
        (
            "agreement",
            Cell::figure(point.debugger_agreement.map(percent)),
        ),
    ]
}

fn debug_values(point: &Point) -> Cell {
    let counters = &point.counters;
    course(&[
        counters.debug_values_in,
        counters.debug_values_peak,
        counters.debug_values_out,
    ])
}

/// `in → out`, or `in → peak → out`.
fn course(stages: &[Option<u64>]) -> Cell {
    let known: Vec<_> = stages.iter().flatten().map(|&stage| count(stage)).collect();
    Cell::figure(Some(known.join(" → ")))
}

/// The functions of a file that cost most, each under the subject that it costs most.
pub(in crate::output) fn costliest_functions(file: &Workload) -> Option<Table> {
    let cost = |function: &FunctionCost| function.work.saturating_add(function.cfg_steps);
    let mut worst = IndexMap::<_, (&FunctionCost, &Series)>::new();
    for series in &file.series {
        for function in series
            .finished()
            .flat_map(|p| &p.counters.costliest)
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
            ("work", Cell::figure(Some(count(function.work)))),
            ("CFG steps", Cell::figure(Some(count(function.cfg_steps)))),
            ("values in → peak", course(&values.map(Some))),
            ("function", Cell::text(&function.name)),
        ]
    };
    let rows = worst.values().take(COSTLIEST_SHOWN).map(row);
    Table::new("Functions that cost most", rows)
}
