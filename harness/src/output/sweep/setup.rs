//! What was measured, where, and what the words mean.

use dbgstress_generators::Shape;
use indexmap::IndexMap;

use super::{SweepReport, subject_row};
use crate::analysis::{Provenance, Series, Study};
use crate::model::text::{count, figure, shell_words};
use crate::model::{Origin, Quantity, Run};
use crate::output::wording::{PRUNE_MEANING, SALVAGE_MEANING, SINK_NOTE, cleanup_meaning};
use crate::output::{Page, Row, Table};

/// A term and its meaning on each line.
const TERMS: &str = "\
Peak heap: The most bytes held at once. For a real compiler it is the whole process's. (RSS) marks resident memory, where the heap could not be counted.
Input heap: The heap that the input takes with no pass run.
Work: Debug records scanned, moved and cloned. Only the built-in passes count it.
Time: The fastest sample of the passes alone, without parsing. (CPU) marks the CPU time of a whole compile.
/g0: The same subject without debug info.
Debug values: In the input → at the peak → in the output. A real compiler shows its peak only with our plugin.
Dead blocks, dead values: Unreachable blocks left in the output, and the debug values in them.
Agreement: The share of executed steps at which a debugger still shows the input program's value.
Grids: Each cell says how the figure grows with the size, and links to its workload's plots. An empty cell was not measured.
Plots: Vertical axes are logarithmic. A solid line is a fitted curve; a dotted one only joins points whose growth is inconclusive. Curves that coincide share a striped line, with their markers side by side.";

pub(super) fn add_to(page: &mut Page, report: &SweepReport) {
    let runs = &report.results.runs;
    let subjects: IndexMap<_, _> = report.series().map(|one| (&one.label, one)).collect();
    let subjects = subjects.into_values().map(|series| {
        let label = series.subject().series_label();
        let mut records = runs.iter().flat_map(|run| &run.subjects);
        let record = records.find(|record| record.subject == label);
        subject_row(series)
            .text("Version", record.map_or("", |record| &record.version))
            .text("Meaning", meaning(series))
    });
    page.section("Set-up and terms", "_setup")
        .tables(Table::new("Subjects", subjects))
        .tables(Table::new("Runs", runs.iter().map(run_row)))
        .terms(TERMS.lines().filter_map(|line| line.split_once(": ")));
}

/// What the workload stresses, if it is a shape.
pub(super) fn description(study: &Study) -> Option<&'static str> {
    match &study.workload().origin {
        Origin::Shape(name) => Shape::from_name(name).map(Shape::stresses),
        _ => None,
    }
}

fn meaning(series: &Series) -> String {
    let subject = series.subject();
    let program = format!("{} {}", subject.name.program, shell_words(&subject.args));
    let opening = match (series.provenance, series.variant()) {
        (Provenance::Builtin, _) => "The built-in passes.".to_owned(),
        (_, Some(_)) => format!("Real LLVM with our plugin: {}.", program.trim_end()),
        (_, None) => format!("A real compiler: {}.", program.trim_end()),
    };
    let mut sentences = vec![opening.as_str()];
    if let Some(variant) = series.variant() {
        let stock = "The plugin leaves the cleanup as it is.";
        sentences.push(variant.cleanup.map_or(stock, cleanup_meaning));
        sentences.extend(variant.sink.then_some(SINK_NOTE));
        sentences.extend((!variant.salvage).then_some(SALVAGE_MEANING));
        sentences.extend(variant.prune.then_some(PRUNE_MEANING));
    }
    sentences.extend((!subject.debug_info).then_some("Without debug info."));
    sentences.join(" ")
}

fn run_row(run: &Run) -> Row {
    let (machine, bytes) = (&run.machine, |bytes| figure(Quantity::Bytes, bytes as f64));
    let (cpu, cores, memory) = (&machine.cpu, machine.cores, bytes(machine.memory_bytes));
    let hardware = format!(
        "{cpu}, {cores} cores, {memory}, {} {}",
        machine.os, machine.arch
    );
    let seconds = run.limits.timeout.as_secs_f64();
    let limits = format!("{}, {seconds} s", bytes(run.limits.memory_bytes));
    Row::new()
        .text("Started", &run.started)
        .text("dbgstress", &run.dbgstress_version)
        .figure("Samples", count(run.samples))
        .text("Limits", limits)
        .text("Machine", hardware)
        .text("Command", &run.command)
}
