//! The opening of a report: tables across workloads, and the worst finding.

use indexmap::{IndexMap, IndexSet};

use super::{SweepReport, class, figure_of, program_row};
use crate::analysis::growth::{FitDoubt, Growth};
use crate::analysis::{Finding, Provenance, Series, Study};
use crate::model::text::{count, figure, list, ratio};
use crate::model::{Metric, Quantity};
use crate::output::wording::{at_size, short_label};
use crate::output::{Cell, Row, Table};

const TERMINAL_ROWS: usize = 12;

/// The one sentence of a report.
pub(super) fn worst(finding: &Finding) -> String {
    let Finding { series, metric, .. } = *finding;
    let against = finding.rival.and_then(|rival| {
        let times = ratio(finding.factor, 1.0)?;
        Some(format!(", {times} that under {}", rival.label))
    });
    format!(
        "Worst: {} under {} ({}){}, with {} at {}{}.",
        finding.study.title,
        series.label,
        series.provenance,
        at_size(finding.size),
        metric.title(),
        figure(metric.quantity(), finding.value),
        against.unwrap_or_default()
    )
}

/// A row for each series that has a twin. If a terminal cannot show all, the costliest come first.
pub(super) fn costs(title: &str, report: &SweepReport) -> Option<Table> {
    let row = |(study, series): (&Study, &Series)| {
        let cost = study.debug_cost(series)?;
        let mut row = program_row(study, series).figure("Size", cost.points.with.size.map(count));
        let (mut passes, mut worst) = (Vec::new(), 0f64);
        for (heading, excess) in [("Memory", &cost.memory), ("Time", &cost.time)] {
            let excess = excess.as_ref()?;
            let (quantity, costs) = (excess.metric.quantity(), excess.costs);
            let growth = excess.growth.filter(|_| excess.is_notable());
            // CPU time is the only time that a whole compile has, so it needs no mark.
            row = match quantity {
                Quantity::Seconds => row.amount(heading, quantity, costs.with),
                _ => row.cell(heading, figure_of(cost.points.with, excess.metric)),
            };
            row = row
                .figure("Ratio", ratio(costs.with, costs.without))
                .cell("Growth", told_class(growth));
            passes.extend(excess.culprits.first().map(|one| one.place.pass.clone()));
            worst = worst.max(costs.ratio());
        }
        passes.dedup();
        Some((worst, row.text("Guilty pass", list(passes))))
    };
    let mut rows = Vec::from_iter(report.every_series().filter_map(row));
    if rows.len() > TERMINAL_ROWS {
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    }
    let table = Table::new(title, rows.into_iter().map(|(_, row)| row))?;
    let note =
        "Figures are with -g, ratios are to those without, and growth is that of the difference.";
    Some(table.noting(note).brief(TERMINAL_ROWS))
}

/// The series that have no twin. Of many, only each workload's worst, beside the peer that does best.
pub(super) fn worst_growths(report: &SweepReport, findings: &[Finding]) -> Option<Table> {
    let is_single = |&(study, series): &(&Study, &Series)| {
        !study.is_twin(series) && study.debug_cost(series).is_none()
    };
    let all = Vec::from_iter(report.every_series().filter(is_single));
    let mut worst = IndexMap::new();
    for one in findings.iter().filter(|f| is_single(&(f.study, f.series))) {
        let key = (&one.study.slug, one.series.provenance);
        worst.entry(key).or_insert(one);
    }
    let table = if all.len() <= TERMINAL_ROWS || worst.is_empty() {
        growths("What each subject takes", all)
    } else {
        let pairs = worst.into_values().flat_map(|one| {
            let both = [one.series].into_iter().chain(one.rival);
            both.map(|series| (one.study, series))
        });
        growths("The worst subject on each program, and the best", pairs)
    };
    Some(table?.brief(TERMINAL_ROWS))
}

/// A row for each of `all`, at the largest size that it finished.
pub(super) fn growths<'a>(
    title: &str,
    all: impl IntoIterator<Item = (&'a Study<'a>, &'a Series<'a>)>,
) -> Option<Table> {
    let row = |(study, series): (&Study, &Series)| {
        let point = series.finished().next_back()?;
        let (memory, effort) = (series.memory_metric(), series.effort_metric());
        let has_pipeline =
            series.subject().passes != [dbgstress_passes::Pass::JumpThreading.name()];
        let mut metrics = [memory, effort].into_iter();
        let blown = metrics.find(|&metric| has_pipeline && series.blows_up(metric));
        let passes = blown.map(|metric| list(study.culprits(series, metric.quantity())));
        let mark = if effort == Metric::Work { " work" } else { "" };
        let row = program_row(study, series)
            .figure("Size", point.size.map(count))
            .cell("Memory", figure_of(point, memory))
            .cell("Growth", class(series, memory))
            .cell("Time", figure_of(point, series.time_metric()))
            .cell("Growth", told_class(series.growth(effort)).marked(mark));
        Some(row.text("Guilty pass", passes.unwrap_or_default()))
    };
    Table::new(title, all.into_iter().filter_map(row))
}

/// Empty for a time that is too short or too disturbed to have a class.
fn told_class(growth: Option<Growth>) -> Cell {
    let untimed =
        [FitDoubt::TooFast, FitDoubt::Disturbed].map(|doubt| Growth::Inconclusive { doubt });
    Cell::class(growth.filter(|growth| !untimed.contains(growth)))
}

/// For each panel, a grid of peak heap, and one of work, or of time where work is not counted.
pub(super) fn grids(report: &SweepReport) -> Vec<Table> {
    let mut grids = Vec::new();
    for panel in report.panels() {
        let mut studies: Vec<_> = report.studies.iter().collect();
        studies.retain(|study| study.has_sizes() && !study.panel(panel).is_empty());
        let all = || studies.iter().flat_map(|study| study.panel(panel));
        let provenance = Provenance::shared_by(all());
        let subjects: IndexSet<_> = all().map(|series| &series.label).collect();
        let effort: (_, fn(&Series) -> Metric) = match provenance {
            Some(Provenance::Builtin) => ("work", |_| Metric::Work),
            _ => ("time", |series| series.time_metric()),
        };
        let memory: fn(&Series) -> Metric = |series| series.memory_metric();
        for (name, metric) in [("peak heap", memory), effort] {
            let row = |study: &&Study| {
                let program = Cell::text(&study.title).linked(&study.slug);
                let mut row = Row::new().cell("Program", program);
                for &label in &subjects {
                    let mut heading = Cell::subject(label);
                    if provenance.is_some() {
                        heading.text = short_label(label).to_owned();
                    }
                    let own = study.series.iter().find(|own| own.label == *label);
                    let cell = own.map(|own| grid_cell(own, metric(own)).linked(&study.slug));
                    row = row.under(heading, cell.unwrap_or_default());
                }
                row
            };
            let whose = provenance.map(|provenance| format!(", {provenance}"));
            let title = format!("Growth of {name}{}", whose.unwrap_or_default());
            grids.extend(Table::new(title, studies.iter().map(row)));
        }
    }
    grids
}

fn grid_cell(series: &Series, metric: Metric) -> Cell {
    match series.stop() {
        Some(stop) if series.finished().next().is_none() => Cell::text(stop.status().name()),
        _ => class(series, metric),
    }
}
