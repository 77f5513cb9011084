//! Growth classes: the workload × subject grids, and each workload's classes with their ratios.

use dbgstress_passes::Cleanup;
use indexmap::{IndexMap, IndexSet};

use super::{Cell, Table, class, figure_of};
use crate::analysis::{Provenance, Series, Study};
use crate::model::Metric;
use crate::model::text::{count, ratio};
use crate::output::Report;
use crate::output::plot::{self, Topic};
use crate::output::wording::{parallel_mark, short_label};

/// For each panel, a grid of peak heap, and one of work, or of time where work is not counted.
pub(in crate::output) fn grids(report: &Report) -> Vec<Table> {
    let mut grids = Vec::new();
    for &panel in &report.panels {
        let mut studies: Vec<_> = report.studies.iter().collect();
        studies.retain(|study| study.has_sizes() && !study.panel(panel).is_empty());
        let provenance = Provenance::shared_by(studies.iter().flat_map(|study| study.panel(panel)));
        let effort = match provenance {
            Some(Provenance::Builtin) => ("Work", &plot::WORK),
            _ => ("Time", &plot::TIME),
        };
        for (name, topic) in [("Peak heap", &plot::MEMORY), effort] {
            let title = match provenance {
                Some(provenance) => format!("{name}, {}", provenance.name()),
                None => name.to_owned(),
            };
            grids.extend(grid(&title, topic, &studies, panel, provenance.is_some()));
        }
    }
    grids
}

fn grid(
    title: &str,
    topic: &Topic,
    studies: &[&Study],
    panel: Option<Provenance>,
    shortens: bool,
) -> Option<Table> {
    let all = studies.iter().flat_map(|study| study.panel(panel));
    let subjects: IndexMap<_, _> = all.map(|series| (&series.label, series)).collect();
    let heading = |series: &&Series| {
        let mut cell = Cell::subject(&series.label);
        if shortens {
            cell.text = short_label(series).to_owned();
        }
        cell
    };
    let mut header = vec![Cell::text("workload")];
    header.extend(subjects.values().map(heading));

    let row = |study: &&Study| {
        let cell = |label: &&String| {
            let series = study.series.iter().find(|series| series.label == **label);
            series.map_or_else(Cell::default, |series| {
                grid_cell(study, series, topic, panel)
            })
        };
        let mut row = vec![Cell::text(&study.title).linked(&study.slug)];
        row.extend(subjects.keys().map(cell));
        row
    };
    Table::with_header(title, header, studies.iter().map(row).collect())
}

fn grid_cell(study: &Study, series: &Series, topic: &Topic, panel: Option<Provenance>) -> Cell {
    let metric = (topic.metric)(series);
    let is_plotted = series
        .finished()
        .any(|point| point.size > Some(0) && metric.of(point) > Some(0.0));
    let anchor = if is_plotted {
        plot::name(study, topic.word, panel)
    } else {
        study.slug.clone()
    };
    match series.stop() {
        Some(stop) if series.finished().next().is_none() => Cell::text(stop.status().name()),
        _ => class(series, metric),
    }
    .linked(anchor)
}

/// Each subject's classes, its figures at its largest size, and their ratios.
pub(super) fn overview(study: &Study) -> Option<Table> {
    let row = |series: &Series| {
        let (memory, time) = (series.memory_metric(), series.time_metric());
        let largest = series.finished().next_back();
        let pair = study
            .reference(series)
            .and_then(|other| series.beside(other).next_back());
        let against = |metric: Metric| {
            Cell::figure(pair.and_then(|(own, other)| {
                let mark = parallel_mark(metric.unit(), &[own, other]);
                Some(ratio(metric.of(own)?, metric.of(other)?)? + mark)
            }))
        };
        let size = largest.and_then(|point| point.size);
        let stop = series
            .stop()
            .and_then(|stop| Some(format!("{} at {}", stop.status(), count(stop.size?))));
        let shared = pair
            .and_then(|(own, _)| own.size)
            .filter(|&shared| Some(shared) != size);
        let remarks = stop
            .into_iter()
            .chain(shared.map(|size| format!("ratios at {}", count(size))));
        vec![
            ("subject", Cell::subject(&series.label)),
            ("heap", class(series, memory)),
            ("work", class(series, Metric::Work)),
            ("instructions", class(series, Metric::ExecutedInstructions)),
            ("time", class(series, time)),
            ("size", Cell::figure(size.map(count))),
            (
                "peak heap",
                largest.map_or_else(|| Cell::figure(None), |point| figure_of(point, memory)),
            ),
            ("heap ratio", against(memory)),
            ("work ratio", against(Metric::Work)),
            ("time ratio", against(time)),
            ("remark", Cell::text(remarks.collect::<Vec<_>>().join(", "))),
        ]
    };
    let table = Table::new("Growth", study.series.iter().map(row))?;
    let mut notes = IndexSet::new();
    for reference in study.series.iter().filter_map(|s| study.reference(s)) {
        notes.insert(
            match reference.variant().and_then(|variant| variant.cleanup) {
                Some(Cleanup::Off) => "the same subject without cleanup",
                _ => &reference.label,
            },
        );
    }
    if notes.is_empty() {
        return Some(table);
    }
    let references = Vec::from_iter(notes).join(", or ");
    Some(table.noting(format!(
        "Ratios are against {references}, at the largest size that both finished."
    )))
}
