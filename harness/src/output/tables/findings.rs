//! Findings across workloads, a row each.

use super::{Cell, Table, class, figure_of};
use crate::analysis::{Excess, Series, Study};
use crate::model::text::{count, list, ratio};
use crate::model::{Metric, Unit};
use crate::output::table::Row;
use crate::output::wording::parallel_mark;

/// Each series of `studies`, with its study.
pub(in crate::output) fn every_series<'a>(
    studies: &'a [Study<'a>],
) -> impl Iterator<Item = (&'a Study<'a>, &'a Series<'a>)> {
    studies
        .iter()
        .flat_map(|study| study.series.iter().map(move |series| (study, series)))
}

/// A row for each of `all` that has a twin.
pub(in crate::output) fn costs_of_debug_info<'a>(
    all: impl IntoIterator<Item = (&'a Study<'a>, &'a Series<'a>)>,
) -> Option<Table> {
    let row = |(study, series): (&Study, &Series)| {
        let cost = study.debug_cost(series)?;
        let (mut row, mut passes) = (start(study, series, cost.with.size), Vec::new());
        for (heading, excess) in [("Memory", &cost.memory), ("Time", &cost.time)] {
            let Excess {
                metric,
                costs,
                fit,
                culprits,
            } = excess.as_ref()?;
            let is_notable = excess.as_ref()?.is_notable();
            let growth = fit.as_ref().map(|fit| fit.growth).filter(|_| is_notable);
            let mark = parallel_mark(metric.unit(), &[cost.with]);
            // CPU time is the only time that a whole compile has, so it needs no mark.
            let mut figure = figure_of(cost.with, *metric);
            figure.text = figure.text.replace(" (CPU)", "");
            row.extend([
                (heading, figure),
                ("", Cell::figure(ratio(costs.with, costs.without))),
                ("Growth", Cell::class(growth).marked(mark)),
            ]);
            passes.extend(culprits.first().map(|culprit| culprit.place.pass.clone()));
        }
        passes.dedup();
        row.push(("Guilty pass", Cell::text(list(passes))));
        Some(row)
    };
    let table = Table::new("What -g costs", all.into_iter().filter_map(row))?;
    Some(table.noting("Each figure is with -g, then as a multiple of that without. The growth is that of the difference."))
}

/// A row for each of `all`, at the largest size that it finished.
pub(in crate::output) fn growths<'a>(
    title: &str,
    all: impl IntoIterator<Item = (&'a Study<'a>, &'a Series<'a>)>,
) -> Option<Table> {
    let row = |(study, series): (&Study, &Series)| {
        let point = series.finished().next_back()?;
        let (memory, effort) = (series.memory_metric(), series.effort_metric());
        let mut row = start(study, series, point.size);
        row.extend([
            ("Memory", figure_of(point, memory)),
            ("Growth", class(series, memory)),
            ("Time", figure_of(point, series.time_metric())),
            (
                "Growth",
                class(series, effort).marked(if effort == Metric::Work { " work" } else { "" }),
            ),
        ]);
        let has_pipeline =
            series.subject().passes != [dbgstress_passes::Pass::JumpThreading.name()];
        let unit = if series.blows_up(memory) {
            Unit::Bytes
        } else {
            Unit::Seconds
        };
        let is_asked = has_pipeline && (series.blows_up(memory) || series.blows_up(effort));
        let passes = is_asked.then(|| list(study.culprits(series, unit)));
        row.push(("Guilty pass", Cell::text(passes.unwrap_or_default())));
        Some(row)
    };
    Table::new(title, all.into_iter().filter_map(row))
}

fn start(study: &Study, series: &Series, size: Option<u32>) -> Row {
    vec![
        ("Program", Cell::text(&study.title)),
        ("Subject", Cell::subject(&series.label)),
        ("Size", Cell::figure(size.map(count))),
    ]
}
