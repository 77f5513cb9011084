//! The tables of one workload.

use dbgstress_passes::Cleanup;
use indexmap::IndexSet;

use super::{class, figure_of, subject_row};
use crate::analysis::{Excess, Series, Study, TradeOff, common_size};
use crate::model::text::{count, figure, list, ratio};
use crate::model::{FunctionCost, Metric, Point, RESOURCES, Unit};
use crate::output::wording::{at_size, signed};
use crate::output::{Cell, Page, Row, Table};

const COSTLIEST_FUNCTIONS: usize = 5;
/// So many passes are shown for memory, and as many for time.
const COSTLIEST_PASSES: usize = 2;

pub(super) fn add_tables(page: &mut Page, study: &Study) {
    let size = common_size(&study.panel(None));
    let side_by_side = figures(&format!("Figures{}", at_size(size)), study, Some(size));
    if study.has_sizes() {
        page.tables(growth(study)).in_html().tables(side_by_side);
    } else {
        page.tables(side_by_side).tables(costliest_functions(study));
    }
    page.tables(debug_costs(study))
        .tables(costliest_passes(study))
        .tables(trade_offs(study));
    if study.has_sizes() {
        let title = "Every point";
        page.folded(title).tables(figures(title, study, None));
    }
}

/// Each subject's classes, its figures at its largest size, and their ratios.
fn growth(study: &Study) -> Option<Table> {
    let row = |series: &Series| {
        let (memory, time) = (series.memory_metric(), series.time_metric());
        let largest = series.finished().next_back();
        let pair = (study.reference(series)).and_then(|other| series.beside(other).next_back());
        let against = |metric: Metric| ratio(metric.of(pair?.0)?, metric.of(pair?.1)?);
        let size = largest.and_then(|point| point.size);
        let stop = series
            .stop()
            .and_then(|stop| Some((stop.status().name(), stop.size?)));
        let shared = pair.and_then(|(own, _)| own.size.filter(|_| own.size != size));
        let remarks = stop.into_iter().chain(shared.map(|size| ("ratios", size)));
        let remarks = remarks.map(|(what, size)| format!("{what} at {}", count(size)));
        let heap = largest.map(|point| figure_of(point, memory));
        subject_row(series)
            .cell("Heap", class(series, memory))
            .cell("Work", class(series, Metric::Work))
            .cell("Instructions", class(series, Metric::ExecutedInstructions))
            .cell("Time", class(series, time))
            .figure("Size", size.map(count))
            .figure("Peak heap", heap.map(|heap| heap.text))
            .figure("Heap ratio", against(memory))
            .figure("Work ratio", against(Metric::Work))
            .figure("Time ratio", against(time))
            .text("Remark", Vec::from_iter(remarks).join(", "))
    };
    let references = study.series.iter().filter_map(|s| study.reference(s));
    let names = references.map(|other| match other.variant().and_then(|v| v.cleanup) {
        Some(Cleanup::Off) => "the same subject without cleanup",
        _ => &other.label,
    });
    let names = Vec::from_iter(IndexSet::<_>::from_iter(names)).join(", or ");
    let note = format!("Ratios are against {names}, at the largest size that both finished.");
    let table = Table::new("Growth", study.series.iter().map(row))?;
    Some(table.noting(if names.is_empty() { "" } else { &note }))
}

/// A row for each point, or `only` for those of one size. Releases differ in more than their cleanup,
/// so what became of the code stands beside the costs.
fn figures(title: &str, study: &Study, only: Option<Option<u32>>) -> Option<Table> {
    use Metric::*;
    let row = |series: &Series, point: &Point| {
        let stop = (!point.is_ok()).then(|| point.status().name());
        let mut heap = figure_of(point, series.memory_metric());
        if stop.is_some() && !heap.text.is_empty() {
            heap.text.insert_str(0, "≥ ");
        }
        let nonzero = |metric: Metric| metric.of(point).filter(|&value| value > 0.0);
        let stages = |metrics: &[Metric]| course(metrics.iter().map(|metric| metric.of(point)));
        let values = match DebugValuesPeak.of(point) {
            Some(_) => stages(&[DebugValuesIn, DebugValuesPeak, DebugValuesOut]),
            None => stages(&[DebugValuesIn, DebugValuesOut]),
        };
        let slowest = point.measurement.slowest(series.time_metric());
        let row = subject_row(series)
            .figure("Size", point.size.filter(|_| only.is_none()).map(count))
            .text("Status", stop.unwrap_or_default())
            .cell("Input heap", figure_of(point, InputHeapBytes))
            .cell("Peak heap", heap)
            .cell("Work", figure_of(point, Work))
            .cell("Executed", figure_of(point, ExecutedInstructions))
            .cell("Time", figure_of(point, series.time_metric()))
            .amount("Debug sections", Unit::Bytes, nonzero(DebugSectionBytes))
            .figure("Debug values", values);
        if only.is_none() {
            return row.amount("Slowest sample", Unit::Seconds, slowest);
        }
        row.amount("Debug declares", Unit::Count, nonzero(DebugDeclaresIn))
            .figure("Blocks", stages(&[BlocksIn, BlocksOut]))
            .figure("Instructions", stages(&[InstructionsIn, InstructionsOut]))
            .amount("Dead blocks", Unit::Count, nonzero(DeadBlocks))
            .amount("Dead values", Unit::Count, nonzero(DeadDebugValues))
            .cell("Agreement", figure_of(point, DebuggerAgreement))
    };
    let rows = study.series.iter().flat_map(|series| {
        let points = series.points.iter();
        let points = points.filter(|point| only.is_none_or(|size| point.size == size));
        points.map(|point| row(series, point))
    });
    Table::new(title, rows)
}

/// `in → out`, or `in → peak → out`, with `?` for a stage that is unknown.
fn course(stages: impl Iterator<Item = Option<f64>>) -> Option<String> {
    let shown = |stage: Option<f64>| stage.map_or("?".to_owned(), |n| figure(Unit::Count, n));
    let stages = Vec::from_iter(stages.map(shown));
    (stages.iter().any(|stage| stage != "?")).then(|| stages.join(" → "))
}

/// The functions of a file that cost most, each under the subject that it costs most.
fn costliest_functions(file: &Study) -> Option<Table> {
    let mut all = Vec::<(&FunctionCost, &Series)>::new();
    for series in &file.series {
        let functions = series.finished().flat_map(|p| &p.measurement.costliest);
        all.extend(functions.flatten().map(|function| (function, series)));
    }
    all.sort_by_key(|(one, _)| std::cmp::Reverse(one.work.saturating_add(one.cfg_steps)));
    let mut seen = IndexSet::new();
    all.retain(|(function, _)| seen.insert(&function.name));
    let row = |(function, series): (&FunctionCost, &Series)| {
        let values = [function.debug_values_in, function.debug_values_peak];
        Row::new()
            .cell("Costliest under", Cell::subject(&series.label))
            .figure("Work", count(function.work))
            .figure("CFG steps", count(function.cfg_steps))
            .figure("Values in → peak", values.map(count).join(" → "))
            .text("Function", &function.name)
    };
    let rows = all.into_iter().take(COSTLIEST_FUNCTIONS).map(row);
    Table::new("Functions that cost most", rows)
}

/// For each subject with a twin, a row each for memory, time and the debug sections.
fn debug_costs(study: &Study) -> Option<Table> {
    let mut rows = Vec::new();
    for series in &study.series {
        let Some(cost) = study.debug_cost(series) else {
            continue;
        };
        // Without an excess, the row is of the debug sections, which are all difference.
        let row = |excess: Option<&Excess>| {
            let metric = excess.map_or(Metric::DebugSectionBytes, |excess| excess.metric);
            let (unit, costs) = (metric.unit(), excess.map(|excess| excess.costs));
            let fit = excess.map_or(&cost.section_fit, |excess| &excess.fit);
            let culprits = (excess.iter().flat_map(|excess| &excess.culprits))
                .map(|one| format!("{} ({})", one.place.pass, signed(unit, one.excess)));
            subject_row(series)
                .figure("Size", cost.points.with.size.map(count))
                .text("Figure", metric.title())
                .amount("Without", unit, costs.map(|costs| costs.without))
                .amount("With", unit, metric.of(cost.points.with))
                .figure("Ratio", costs.and_then(|c| ratio(c.with, c.without)))
                .figure("Difference", costs.map(|c| signed(unit, c.excess())))
                .cell("Its growth", Cell::class(fit.as_ref().map(|f| f.growth)))
                .text("Largest excess", list(culprits))
        };
        rows.extend(cost.memory.iter().chain(&cost.time).map(Some).map(row));
        rows.extend(
            Metric::DebugSectionBytes
                .of(cost.points.with)
                .map(|_| row(None)),
        );
    }
    Table::new("With -g and without", rows)
}

fn costliest_passes(study: &Study) -> Option<Table> {
    let mut rows = Vec::new();
    for series in study.series.iter().filter(|series| !study.is_twin(series)) {
        let Some(point) = series.finished().next_back() else {
            continue;
        };
        let taken =
            |side: &Series, pass: &str, unit| side.pass_figure(side.at(point.size)?, pass, unit);
        let mut passes = IndexSet::new();
        for unit in RESOURCES {
            let cost = |pass: &str| taken(series, pass, unit).unwrap_or(0.0);
            let mut all = Vec::from_iter(point.measurement.phases.iter().map(|p| p.pass.clone()));
            all.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
            passes.extend(all.into_iter().take(COSTLIEST_PASSES));
            passes.extend(study.culprits(series, unit));
        }
        for pass in &passes {
            let mut row = subject_row(series)
                .figure("Size", point.size.map(count))
                .text("Pass", pass);
            for (unit, heading) in RESOURCES.into_iter().zip(["Memory", "Time"]) {
                let without = study.twin(series).and_then(|twin| taken(twin, pass, unit));
                let growth = series.pass_fit(pass, unit).map(|fit| fit.growth);
                row = row
                    .amount(heading, unit, taken(series, pass, unit))
                    .amount("Without -g", unit, without)
                    .cell("Growth", Cell::class(growth));
            }
            rows.push(row);
        }
    }
    let note = "A pass's memory is the most that it added to the heap at once. Where RSS stands in, \
                it is how far the pass raised the peak.";
    Some(Table::new("Passes that cost most", rows)?.noting(note))
}

fn trade_offs(study: &Study) -> Option<Table> {
    let row = |pair: TradeOff| {
        let (memory, agreement) = (pair.series.memory_metric(), pair.agreement);
        let share = |point| Metric::DebuggerAgreement.of(point);
        let (with, without) = agreement.map_or((None, None), |(a, b)| (share(a), share(b)));
        let both = memory.of(pair.with).zip(memory.of(pair.without));
        subject_row(pair.series)
            .text("Feature", pair.feature.to_string())
            .figure("Size", pair.with.size.map(count))
            .cell("Heap without", figure_of(pair.without, memory))
            .cell("With", figure_of(pair.with, memory))
            .figure("Ratio", both.and_then(|both| ratio(both.0, both.1)))
            .amount("Agreement without", Unit::Share, without)
            .amount("With", Unit::Share, with)
            .figure("At size", agreement.and_then(|pair| pair.0.size).map(count))
    };
    let note = "Agreement is the share of executed steps at which a debugger still shows \
                the input program's value. It is not measured on large outputs.";
    let rows = study.trade_offs().into_iter().map(row);
    Some(Table::new("What keeping debug values costs and buys", rows)?.noting(note))
}
