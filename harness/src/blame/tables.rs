//! The tables of one unit, and of a project.

use super::sentences::memory_name;
use super::unit::RESOURCES;
use crate::model::text::{capitalized, figure, ratio};
use crate::model::{Status, Unit};
use crate::output::{Cell, Table};
use crate::store::blame::{BlamedUnit, Cost, PassCost, Side, Stage};

const STAGES: [(Stage, &str); 4] = [
    (Stage::FrontEnd, "front end"),
    (Stage::Optimizer, "optimizer"),
    (Stage::BackEnd, "back end"),
    (Stage::Emission, "emission"),
];
/// A pass is listed if debug info adds this share of a total to it.
const LISTED_SHARE: f64 = 0.005;

type Row = Vec<(&'static str, Cell)>;

fn amount(resource: Unit, value: f64) -> Cell {
    Cell::figure(if value > 0.0 {
        figure(resource, value)
    } else {
        "0".to_owned()
    })
}

fn costs(with: Cost, without: Cost) -> Row {
    vec![
        ("Memory, -g", amount(Unit::Bytes, with.of(Unit::Bytes))),
        ("without", amount(Unit::Bytes, without.of(Unit::Bytes))),
        ("Time, -g", amount(Unit::Seconds, with.seconds)),
        ("without", amount(Unit::Seconds, without.seconds)),
    ]
}

/// At most `most` passes, ranked by what debug info adds to them.
pub(super) fn passes(unit: &BlamedUnit, most: usize) -> Option<Table> {
    let matters = |pass: &&PassCost| {
        RESOURCES.into_iter().any(|resource| {
            unit.totals(resource)
                .is_some_and(|[total, _]| pass.excess(resource) > LISTED_SHARE * total)
        })
    };
    let row = |pass: &PassCost| {
        let stage = STAGES[pass.stage as usize].1;
        [
            vec![
                ("Pass", Cell::text(&pass.pass)),
                ("Stage", Cell::text(stage)),
            ],
            costs(pass.with, pass.without),
        ]
        .concat()
    };
    let table = Table::new(
        "Passes",
        unit.passes.iter().filter(matters).take(most).map(row),
    )?;
    Some(table.noting(format!(
        "Ranked by what -g adds. A pass's memory is how far it raised the peak {}.",
        memory_name(unit)
    )))
}

pub(super) fn stages(unit: &BlamedUnit) -> Option<Table> {
    let sum = |a: Cost, b: Cost| Cost {
        memory_rise_bytes: a.memory_rise_bytes + b.memory_rise_bytes,
        seconds: a.seconds + b.seconds,
    };
    let row = |(stage, name): (Stage, &str)| {
        let passes = unit.passes.iter().filter(|pass| pass.stage == stage);
        let sides = passes.map(|pass| (pass.with, pass.without));
        let (with, without) = sides.reduce(|a, b| (sum(a.0, b.0), sum(a.1, b.1)))?;
        Some(
            [
                vec![("Stage", Cell::text(capitalized(name)))],
                costs(with, without),
            ]
            .concat(),
        )
    };
    Table::new("Stages", STAGES.into_iter().filter_map(row))
}

pub(super) fn totals(unit: &BlamedUnit) -> Option<Table> {
    let row = |(name, side): (&str, &Side)| {
        let bytes =
            |bytes: Option<u64>| Cell::figure(bytes.map(|bytes| figure(Unit::Bytes, bytes as f64)));
        vec![
            ("Compile", Cell::text(name)),
            ("Peak heap", bytes(side.peak_heap_bytes)),
            ("Peak RSS", bytes(Some(side.peak_rss_bytes))),
            ("CPU time", amount(Unit::Seconds, side.cpu_seconds)),
            ("Ending", Cell::text(ending(side.status))),
        ]
    };
    Table::new(
        "Totals",
        ["With -g", "Without"]
            .into_iter()
            .zip(unit.sides()?)
            .map(row),
    )
}

fn ending(status: Status) -> &'static str {
    if status == Status::Ok {
        ""
    } else {
        status.name()
    }
}

/// The first `most` of the measured `units`. With `is_wide` each has its guilty function too.
pub(super) fn files(units: &[BlamedUnit], most: usize, is_wide: bool) -> Option<Table> {
    let row = |unit: &BlamedUnit| {
        let [with, _] = unit.sides()?;
        let [memory, time] = RESOURCES.map(|resource| {
            let [with, without] = unit.totals(resource).unwrap_or_default();
            let sign = if with < without { '−' } else { '+' };
            [
                format!("{sign}{}", figure(resource, (with - without).abs())),
                ratio(with, without).unwrap_or_default(),
            ]
            .map(Cell::figure)
        });
        let culprit = |resource| unit.culprit(resource).map(|culprit| &culprit.location);
        let worst = with
            .running
            .as_ref()
            .or_else(|| culprit(unit.worst_resource()?));
        let mut row = vec![("File", Cell::text(&unit.input))];
        row.extend(
            ["Memory", ""]
                .into_iter()
                .zip(memory)
                .chain(["Time", ""].into_iter().zip(time)),
        );
        row.push(("Ending", Cell::text(ending(with.status))));
        row.push(("Culprit", Cell::text(worst.map_or("", |worst| &worst.pass))));
        let function = worst
            .and_then(|worst| worst.function.as_deref())
            .filter(|_| is_wide);
        row.push(("Function", Cell::text(function.unwrap_or_default())));
        Some(row)
    };
    let table = Table::new("Files", units.iter().filter_map(row).take(most))?;
    Some(table.noting("What -g adds to each file's peak memory and CPU time. Memory is the heap where it could be counted, and RSS elsewhere."))
}

pub(super) fn failures(units: &[BlamedUnit], most: usize) -> Option<Table> {
    let row = |unit: &BlamedUnit| {
        Some(vec![
            ("Not measured", Cell::text(&unit.input)),
            ("Why", Cell::text(cause(unit.error.as_ref()?))),
        ])
    };
    Table::new("Failures", units.iter().filter_map(row).take(most))
}

/// The line of an error that says most.
pub(super) fn cause(error: &str) -> &str {
    let compilers = error.lines().find(|line| line.contains("error"));
    compilers.or(error.lines().next()).unwrap_or_default()
}
