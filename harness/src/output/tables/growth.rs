//! Growth classes: the shape × subject grids, and each shape's classes with their ratios.

use indexmap::{IndexMap, IndexSet};

use super::{Cell, Table};
use crate::model::text::{count, figure, ratio};
use crate::output::plot::plot_name;
use crate::output::series::{Series, Source, only_source};
use crate::output::workload::{Workload, panels};
use crate::store::{Metric, Unit};

/// For each panel, a grid of peak heap, and one of work, or of time where work is not counted.
pub(in crate::output) fn grids(workloads: &[Workload]) -> Vec<Table> {
    let shapes: Vec<_> = workloads.iter().filter(|w| w.is_shape()).collect();
    let mut grids = Vec::new();
    for panel in panels(workloads) {
        let mut all = shapes.iter().flat_map(|shape| shape.panel(panel));
        let effort = if all.all(|series| series.source() == Source::Builtin) {
            ("Work", Metric::Work)
        } else {
            ("Pass time", Metric::PassSeconds)
        };
        for (name, metric) in [("Peak heap", Metric::PeakHeapBytes), effort] {
            grids.extend(grid(name, metric, &shapes, panel));
        }
    }
    grids
}

fn grid(name: &str, metric: Metric, shapes: &[&Workload], panel: Option<Source>) -> Option<Table> {
    let all = shapes.iter().flat_map(|shape| shape.panel(panel));
    let subjects: IndexMap<_, _> = all.map(|series| (&series.label, series)).collect();
    let source = only_source(subjects.values().copied());

    let heading = |series: &&Series| {
        let mut cell = Cell::subject(&series.label);
        if source.is_some() {
            cell.text = series.short_label().to_owned();
        }
        cell
    };
    let mut header = vec![Cell::text("shape")];
    header.extend(subjects.values().map(heading));

    let row = |shape: &&Workload| {
        let cell = |label: &&String| {
            let series = shape.series.iter().find(|series| series.label == **label);
            series.map_or_else(Cell::default, |series| {
                grid_cell(shape, series, metric, panel)
            })
        };
        let mut row = vec![Cell::text(&shape.title).linked(&shape.slug)];
        row.extend(subjects.keys().map(cell));
        row
    };
    let measured = shapes.iter().filter(|shape| !shape.panel(panel).is_empty());
    let title = match source {
        Some(source) => format!("{name}, {}", source.name()),
        None => name.to_owned(),
    };
    Table::with_header(title, header, measured.map(row).collect())
}

fn grid_cell(shape: &Workload, series: &Series, metric: Metric, panel: Option<Source>) -> Cell {
    let is_plotted = |point| series.metric_for(metric).of(point) > Some(0.0);
    let anchor = if series.finished().any(is_plotted) {
        plot_name(shape, metric, panel)
    } else {
        shape.slug.clone()
    };
    match series.stop() {
        Some(stop) if series.finished().next().is_none() => Cell::text(stop.status.name()),
        _ => class(series, metric),
    }
    .linked(anchor)
}

pub(super) fn class(series: &Series, metric: Metric) -> Cell {
    let growth = series.growth(metric);
    let text = growth.map(|growth| format!("{growth}{}", series.stand_in_mark(metric)));
    Cell {
        growth,
        ..Cell::text(text.unwrap_or_default())
    }
}

/// A shape's classes, its figures at each subject's largest size, and their ratios.
pub(in crate::output) fn overview(shape: &Workload) -> Option<Table> {
    let row = |series: &Series| {
        let size = series.finished().next_back().and_then(|point| point.size);
        let heap = series.figure_at(Metric::PeakHeapBytes, size);
        let pair = shape.reference(series).and_then(|reference| {
            let (point, _) = series.beside(reference).last()?;
            Some((reference, point.size))
        });
        let against = |metric| {
            Cell::figure(pair.and_then(|(reference, size)| {
                let alike = series.metric_for(metric) == reference.metric_for(metric);
                let value = series.figure_at(metric, size).filter(|_| alike)?;
                ratio(value, reference.figure_at(metric, size)?)
            }))
        };
        let stop = series
            .stop()
            .and_then(|stop| Some((stop.status, stop.size?)));
        let remark = match (stop, pair) {
            (Some((status, size)), _) => format!("{status} at {}", count(size)),
            (_, Some((_, Some(shared)))) if Some(shared) != size => {
                format!("ratios at {}", count(shared))
            }
            _ => String::new(),
        };
        vec![
            ("subject", Cell::subject(&series.label)),
            ("heap", class(series, Metric::PeakHeapBytes)),
            ("work", class(series, Metric::Work)),
            ("time", class(series, Metric::PassSeconds)),
            ("size", Cell::figure(size.map(count))),
            (
                "peak heap",
                Cell::figure(heap.map(|b| figure(Unit::Bytes, b))),
            ),
            ("heap ratio", against(Metric::PeakHeapBytes)),
            ("work ratio", against(Metric::Work)),
            ("time ratio", against(Metric::PassSeconds)),
            ("remark", Cell::text(remark)),
        ]
    };
    let table = Table::new("Growth", shape.series.iter().map(row))?;
    let mut notes = IndexSet::new();
    for reference in shape.series.iter().filter_map(|s| shape.reference(s)) {
        notes.insert(match reference.builtin() {
            Some(builtin) if builtin.cleanup == "off" => "the same subject without cleanup",
            _ => &reference.label,
        });
    }
    if notes.is_empty() {
        return Some(table);
    }
    let references = Vec::from_iter(notes).join(", or ");
    Some(table.noting(format!(
        "Ratios are against {references}, at the largest size that both finished."
    )))
}
