//! The tables of one unit.

use super::sentences::memory_name;
use crate::compare::Costs;
use crate::model::blame::BlamedUnit;
use crate::model::text::{capitalized, figure};
use crate::model::{Measurement, Metric, RESOURCES, Stage, Status, Unit};
use crate::output::table::Row;
use crate::output::{Cell, Table};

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

fn amount(resource: Unit, value: f64) -> Cell {
    Cell::figure(if value > 0.0 {
        figure(resource, value)
    } else {
        "0".to_owned()
    })
}

fn costs([memory, time]: [Costs; 2]) -> Row {
    vec![
        ("Memory, -g", amount(Unit::Bytes, memory.with)),
        ("without", amount(Unit::Bytes, memory.without)),
        ("Time, -g", amount(Unit::Seconds, time.with)),
        ("without", amount(Unit::Seconds, time.without)),
    ]
}

/// At most `most` passes, ranked by what debug info adds to them.
pub(super) fn passes(unit: &BlamedUnit, most: usize) -> Option<Table> {
    let both = unit.comparison()?;
    let row = |(pass, _): (&str, f64)| {
        let stage = STAGES[both.stage(pass).unwrap_or_default() as usize].1;
        let names = vec![("Pass", Cell::text(pass)), ("Stage", Cell::text(stage))];
        [
            names,
            costs(RESOURCES.map(|resource| both.of_pass(pass, resource))),
        ]
        .concat()
    };
    let listed = (both.ranked_passes().into_iter()).filter(|&(_, share)| share > LISTED_SHARE);
    let memory = match both
        .with
        .phases
        .iter()
        .any(|phase| phase.held_bytes.is_some())
    {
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
        let mut row = [vec![("Stage", Cell::text(capitalized(name)))], costs(sums)].concat();
        row[1].0 = "Rise of the peak, -g";
        Some(row)
    };
    Table::new("Stages", STAGES.into_iter().filter_map(row))
}

pub(super) fn totals(unit: &BlamedUnit) -> Option<Table> {
    let row = |(name, side): (&str, &Measurement)| {
        let cell = |metric: Metric| {
            Cell::figure(side.get(metric).map(|value| figure(metric.unit(), value)))
        };
        vec![
            ("Compile", Cell::text(name)),
            ("Peak heap", cell(Metric::PeakHeapBytes)),
            ("Peak RSS", cell(Metric::PeakRssBytes)),
            ("CPU time", cell(Metric::CpuSeconds)),
            ("Ending", ending(side.status)),
        ]
    };
    let sides = ["With -g", "Without"].into_iter().zip(unit.sides.as_ref()?);
    Table::new("Totals", sides.map(row))
}

pub(super) fn ending(status: Status) -> Cell {
    Cell::text(if status == Status::Ok {
        ""
    } else {
        status.name()
    })
}

/// The line of an error that says most.
pub(in crate::output) fn cause(error: &str) -> &str {
    let compilers = error.lines().find(|line| line.contains("error"));
    compilers.or(error.lines().next()).unwrap_or_default()
}
