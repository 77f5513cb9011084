//! The tables of one unit.

use super::sentences::memory_name;
use crate::compare::Costs;
use crate::model::blame::BlamedUnit;
use crate::model::text::{capitalized, figure};
use crate::model::{Measurement, Metric, RESOURCES, Stage, Status, Unit};
use crate::output::{Row, Table};

const STAGES: [(Stage, &str); 6] = [
    (Stage::FrontEnd, "front end"),
    (Stage::Optimizer, "optimizer"),
    (Stage::BackEnd, "back end"),
    (Stage::Emission, "emission"),
    (Stage::Assembler, "assembler"),
    (Stage::Linker, "linker"),
];
/// A pass is listed if debug info adds this share of a total to it.
const LISTED_SHARE: f64 = 0.005;

fn with_costs(row: Row, memory_heading: &str, [memory, time]: [Costs; 2]) -> Row {
    let shown = |resource, value: f64| match value > 0.0 {
        true => figure(resource, value),
        false => "0".to_owned(),
    };
    row.figure(memory_heading, shown(Unit::Bytes, memory.with))
        .figure("without", shown(Unit::Bytes, memory.without))
        .figure("Time, -g", shown(Unit::Seconds, time.with))
        .figure("without", shown(Unit::Seconds, time.without))
}

/// At most `most` passes, ranked by what debug info adds to them.
pub(super) fn passes(unit: &BlamedUnit, most: usize) -> Option<Table> {
    let both = unit.comparison()?;
    let row = |(pass, _): (&str, f64)| {
        let stage = STAGES[both.stage(pass).unwrap_or_default() as usize].1;
        let costs = RESOURCES.map(|resource| both.of_pass(pass, resource));
        let names = Row::new().text("Pass", pass).text("Stage", stage);
        with_costs(names, "Memory, -g", costs)
    };
    let listed = (both.ranked_passes().into_iter()).filter(|&(_, share)| share > LISTED_SHARE);
    let is_held = (both.with.phases.iter()).any(|phase| phase.held_bytes.is_some());
    let memory = match is_held {
        true => "the most that it held at once".to_owned(),
        false => format!("how far it raised the peak {}", memory_name(both)),
    };
    let table = Table::new("Passes", listed.take(most).map(row))?;
    Some(table.noting(format!(
        "Ranked by what -g adds. A pass's memory is {memory}."
    )))
}

pub(super) fn stages(unit: &BlamedUnit) -> Option<Table> {
    let both = unit.comparison()?;
    let row = |(stage, name): (Stage, &str)| {
        both.passes()
            .iter()
            .find(|pass| both.stage(pass) == Some(stage))?;
        let sums = RESOURCES.map(|resource| {
            let [with, without] = [both.with, both.without].map(|side| {
                let phases = side.phases.iter().filter(|phase| phase.stage == stage);
                phases.map(|phase| phase.share.of(resource)).sum()
            });
            Costs { with, without }
        });
        let row = Row::new().text("Stage", capitalized(name));
        Some(with_costs(row, "Rise of the peak, -g", sums))
    };
    Table::new("Stages", STAGES.into_iter().filter_map(row))
}

pub(super) fn totals(unit: &BlamedUnit) -> Option<Table> {
    let row = |(name, side): (&str, &Measurement)| {
        Row::new()
            .text("Compile", name)
            .amount("Peak heap", Unit::Bytes, side.get(Metric::PeakHeapBytes))
            .amount("Peak RSS", Unit::Bytes, side.get(Metric::PeakRssBytes))
            .amount("CPU time", Unit::Seconds, side.get(Metric::CpuSeconds))
            .text("Ending", ending(side.status))
    };
    let sides = ["With -g", "Without"].into_iter().zip(unit.comparison()?);
    Table::new("Totals", sides.map(row))
}

pub(super) fn ending(status: Status) -> &'static str {
    match status {
        Status::Ok => "",
        _ => status.name(),
    }
}

/// The line of an error that says most.
pub(crate) fn cause(error: &str) -> &str {
    // A driver's last line only says that its linker failed.
    let is_telling = |line: &&str| {
        ["error", "relocation", "undefined reference"]
            .iter()
            .any(|mark| line.contains(mark))
            && !["collect2", "linker command failed"]
                .iter()
                .any(|mark| line.contains(mark))
    };
    let compilers = error.lines().find(is_telling);
    compilers.or(error.lines().next()).unwrap_or_default()
}
