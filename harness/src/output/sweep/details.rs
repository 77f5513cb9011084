//! The tables of one workload.

use indexmap::IndexSet;

use super::{class, figure_of, subject_row};
use crate::analysis::{Series, Study};
use crate::model::text::{count, figure, list, percent, ratio};
use crate::model::{FunctionCost, Metric, Point, Quantity, RESOURCES, Symptom};
use crate::output::{Cell, Page, Row, Table};

const COSTLIEST_FUNCTIONS: usize = 5;
/// So many passes are shown for memory, and as many for time.
const COSTLIEST_PASSES: usize = 2;

pub(super) fn add_tables(page: &mut Page, study: &Study) {
    if study.has_sizes() {
        page.tables(growth(study)).tables(costliest_passes(study));
        page.folded("Every point").tables(figures(study));
    } else {
        page.tables(figures(study))
            .tables(costliest_functions(study))
            .tables(costliest_passes(study));
    }
}

/// Each subject's classes, its figures at its largest size, and their ratios at the largest that its reference finished too.
fn growth(study: &Study) -> Option<Table> {
    let row = |series: &Series| {
        let (memory, time) = (series.memory_metric(), series.time_metric());
        let largest = series.finished().next_back();
        let reference = study.reference(series);
        let pair = reference.and_then(|other| series.beside(other).next_back());
        let against = |metric: Metric| ratio(metric.of(pair?.0)?, metric.of(pair?.1)?);
        let size = largest.and_then(|point| point.size);
        let stop = series
            .stop()
            .and_then(|stop| Some((stop.status().name(), stop.size?)));
        let shared = pair.and_then(|(own, _)| own.size.filter(|_| own.size != size));
        let remarks = stop.into_iter().chain(shared.map(|size| ("ratios", size)));
        let remarks = remarks.map(|(what, size)| format!("{what} at {}", count(size)));
        let heap = largest.map(|point| figure_of(point, memory));
        // Large outputs are not executed, so this may be of a smaller size.
        let agreement = series.finished().rev().find_map(|point| {
            let share = percent(Metric::DebuggerAgreement.of(point)?);
            Some(format!("{share} at {}", count(point.size?)))
        });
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
            .text("Against", reference.map_or("", |other| &other.label))
            .figure("Agreement", agreement)
            .text("Remark", Vec::from_iter(remarks).join(", "))
    };
    Table::new("Growth", study.series.iter().map(row))
}

/// A row for each point. Releases differ in more than their cleanup, so what became of the code stands
/// beside the costs.
fn figures(study: &Study) -> Option<Table> {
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
        subject_row(series)
            .figure("Size", point.size.map(count))
            .text("Status", stop.unwrap_or_default())
            .cell("Input heap", figure_of(point, InputHeapBytes))
            .cell("Peak heap", heap)
            .cell("Work", figure_of(point, Work))
            .cell("Executed", figure_of(point, ExecutedInstructions))
            .cell("Time", figure_of(point, series.time_metric()))
            .amount(
                "Debug sections",
                Quantity::Bytes,
                nonzero(DebugSectionBytes),
            )
            .figure("Debug values", values)
            .amount("Debug declares", Quantity::Count, nonzero(DebugDeclaresIn))
            .figure("Blocks", stages(&[BlocksIn, BlocksOut]))
            .figure("Instructions", stages(&[InstructionsIn, InstructionsOut]))
            .amount("Dead blocks", Quantity::Count, nonzero(DeadBlocks))
            .amount("Dead values", Quantity::Count, nonzero(DeadDebugValues))
            .cell("Agreement", figure_of(point, DebuggerAgreement))
    };
    let rows = (study.series.iter()).flat_map(|one| one.points.iter().map(|point| row(one, point)));
    Table::new("Figures", rows)
}

/// `in → out`, or `in → peak → out`, with `?` for a stage that is unknown.
fn course(stages: impl Iterator<Item = Option<f64>>) -> Option<String> {
    let shown = |stage: Option<f64>| stage.map_or("?".to_owned(), |n| figure(Quantity::Count, n));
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

fn costliest_passes(study: &Study) -> Option<Table> {
    let mut rows = Vec::new();
    for series in study.series.iter().filter(|series| !study.is_twin(series)) {
        let Some(point) = series.finished().next_back() else {
            continue;
        };
        let taken = |side: &Series, pass: &str, quantity| {
            side.pass_figure(side.at(point.size)?, pass, quantity)
        };
        let mut passes = IndexSet::new();
        for quantity in RESOURCES {
            let cost = |pass: &str| taken(series, pass, quantity).unwrap_or(0.0);
            let mut all = Vec::from_iter(point.measurement.phases.iter().map(|p| p.pass.clone()));
            all.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
            passes.extend(study.culprits(series, quantity));
            passes.extend(all.into_iter().take(COSTLIEST_PASSES));
        }
        for pass in &passes {
            let mut row = subject_row(series)
                .figure("Size", point.size.map(count))
                .text("Pass", pass);
            for (quantity, heading) in RESOURCES.into_iter().zip(["Memory", "Time"]) {
                let without = study
                    .twin(series)
                    .and_then(|twin| taken(twin, pass, quantity));
                let growth = series.pass_fit(pass, quantity).map(|fit| fit.growth);
                row = row
                    .amount(heading, quantity, taken(series, pass, quantity))
                    .amount("Without -g", quantity, without)
                    .cell("Growth", Cell::class(growth));
            }
            let is_guilty = |&quantity: &Quantity| study.culprits(series, quantity).contains(pass);
            let symptoms = RESOURCES.into_iter().filter(is_guilty).map(Symptom::of);
            rows.push(row.text("Guilty of", list(symptoms.map(|one| one.to_string()))));
        }
    }
    let note = "A pass's memory is the most that it added to the heap at once. Where RSS stands in, \
                it is how far the pass raised the peak.";
    Some(Table::new("Passes that cost most", rows)?.noting(note))
}
