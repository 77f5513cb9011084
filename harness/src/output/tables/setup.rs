//! What was measured, and where.

use dbgstress_generators::Shape;
use dbgstress_passes::Cleanup;
use indexmap::IndexMap;

use super::{Cell, Table};
use crate::analysis::{Series, Study};
use crate::model::text::{count, figure, shell_words};
use crate::model::{Origin, Run, SubjectName, Unit};
use crate::output::Report;
use crate::output::wording::SINK_NOTE;

/// What the workload stresses, if it is a shape.
pub(in crate::output) fn description(study: &Study) -> Option<&'static str> {
    match &study.workload().origin {
        Origin::Shape(name) => Shape::from_name(name).map(Shape::stresses),
        _ => None,
    }
}

pub(in crate::output) fn subjects(report: &Report) -> Option<Table> {
    let subjects: IndexMap<_, _> = report
        .series()
        .map(|series| (&series.label, series))
        .collect();
    let rows = subjects.values().map(|series| {
        let label = series.subject().series_label();
        let mut records = report.runs.iter().flat_map(|run| &run.subjects);
        let record = records.find(|record| record.subject == label);
        vec![
            ("subject", Cell::subject(&series.label)),
            ("version", Cell::text(record.map_or("", |r| &r.version))),
            ("meaning", Cell::text(meaning(series))),
        ]
    });
    Table::new("Subjects", rows)
}

fn meaning(series: &Series) -> String {
    let subject = series.subject();
    let program = format!("{} {}", subject.name.program, shell_words(&subject.args));
    let opening = match subject.name.kind.as_str() {
        SubjectName::BUILTIN => "The built-in passes.".to_owned(),
        SubjectName::PLUGIN => format!("Real LLVM with our plugin: {}.", program.trim_end()),
        _ => format!("A real compiler: {}.", program.trim_end()),
    };
    let mut sentences = vec![opening.as_str()];
    if let Some(variant) = series.variant() {
        sentences.extend(match variant.cleanup {
            None => Some("The plugin leaves the cleanup as it is."),
            Some(Cleanup::Off) => Some("No cleanup of redundant debug values."),
            Some(Cleanup::InLoop) => Some("Cleanup during the sweep."),
            Some(Cleanup::AtEnd) => Some("One cleanup at the end."),
            Some(Cleanup::First) => Some("One cleanup before the pass, and one at the end."),
            Some(Cleanup::Amortized) => Some("Cleanup before a clone, when clones have tripled the debug values, and at the end."),
            Some(_) => None,
        });
        sentences.extend(variant.sink.then_some(SINK_NOTE));
        sentences.extend(
            (!variant.salvage).then_some("Branch folding drops an empty block's debug values."),
        );
        sentences.extend(
            variant
                .prune
                .then_some("The records of inlined calls with no instruction left are dropped."),
        );
    }
    sentences.extend((!subject.debug_info).then_some("Without debug info."));
    sentences.join(" ")
}

pub(in crate::output) fn runs(runs: &[Run]) -> Option<Table> {
    let bytes = |bytes: u64| figure(Unit::Bytes, bytes as f64);
    let rows = runs.iter().map(|run| {
        let machine = &run.machine;
        let hardware = format!(
            "{}, {} cores, {}, {} {}",
            machine.cpu,
            machine.cores,
            bytes(machine.memory_bytes),
            machine.os,
            machine.arch
        );
        let limits = format!(
            "{}, {} s",
            bytes(run.limits.memory_bytes),
            run.limits.timeout.as_secs_f64()
        );
        vec![
            ("started", Cell::text(&run.started)),
            ("dbgstress", Cell::text(&run.dbgstress_version)),
            ("samples", Cell::figure(count(run.samples))),
            ("limits", Cell::text(limits)),
            ("machine", Cell::text(hardware)),
            ("command", Cell::text(&run.command)),
        ]
    });
    Table::new("Runs", rows)
}
