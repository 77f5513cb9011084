//! What was measured, and where.

use indexmap::IndexMap;

use super::{Cell, Table};
use crate::model::text::{count, figure};
use crate::output::series::{SINK_NOTE, Series};
use crate::output::workload::Workload;
use crate::store::{Run, Unit};

pub(in crate::output) fn subjects(workloads: &[Workload], runs: &[Run]) -> Option<Table> {
    let all = workloads.iter().flat_map(|workload| &workload.series);
    let subjects: IndexMap<_, _> = all.map(|series| (&series.label, series)).collect();
    let rows = subjects.values().map(|series| {
        let mut records = runs.iter().flat_map(|run| &run.subjects);
        let record = records.find(|record| record.subject == series.points[0].subject);
        vec![
            ("subject", Cell::subject(&series.label)),
            ("version", Cell::text(record.map_or("", |r| &r.version))),
            ("meaning", Cell::text(meaning(series))),
        ]
    });
    Table::new("Subjects", rows)
}

fn meaning(series: &Series) -> String {
    let Some(builtin) = series.builtin() else {
        let point = series.points[0];
        let words = [
            &[point.unlabelled_subject().to_owned()],
            &point.subject_args[..],
        ]
        .concat();
        return format!("Real LLVM: {}", words.join(" "));
    };
    let cleanup = match builtin.cleanup {
        "off" => "No cleanup of redundant debug values, as in LLVM 10.",
        "in-loop" => "Cleanup during the sweep, as in LLVM 11 to 19.",
        "at-end" => "One cleanup at the end, as in LLVM 20 to 22.",
        "amortized" => {
            "Cleanup before a clone, when clones have tripled the debug values, and at the end."
        }
        _ => "",
    };
    let mut sentences = vec![cleanup];
    if builtin.sink {
        sentences.push(SINK_NOTE);
    }
    if !builtin.salvage {
        sentences.push("Branch folding drops an empty block's debug values.");
    }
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
            bytes(run.memory_limit_bytes),
            run.timeout_seconds
        );
        vec![
            ("started", Cell::text(&run.started)),
            ("dbgstress", Cell::text(&run.dbgstress_version)),
            ("samples", Cell::figure(Some(count(run.samples)))),
            ("limits", Cell::text(limits)),
            ("machine", Cell::text(hardware)),
            ("command", Cell::text(&run.command)),
        ]
    });
    Table::new("Runs", rows)
}
