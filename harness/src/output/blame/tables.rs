//! The tables of one unit.

use super::sentences::memory_name;
use crate::model::blame::BlamedUnit;
use crate::model::text::figure;
use crate::model::{Measurement, Metric, Quantity, RESOURCES, Status};
use crate::output::{Row, Table};

/// A pass is listed if debug info adds this share of a total to it.
const LISTED_SHARE: f64 = 0.005;

/// At most `most` passes, ranked by what debug info adds to them.
pub(super) fn passes(unit: &BlamedUnit, most: usize) -> Option<Table> {
    let both = unit.comparison()?;
    let shown = |resource, value: f64| match value > 0.0 {
        true => figure(resource, value),
        false => "0".to_owned(),
    };
    let row = |(pass, _): (&str, f64)| {
        let stage = both.stage(pass).unwrap_or_default().to_string();
        let [memory, time] = RESOURCES.map(|resource| both.of_pass(pass, resource));
        Row::new()
            .text("Pass", pass)
            .text("Stage", stage.replace('-', " "))
            .figure("Memory, -g", shown(Quantity::Bytes, memory.with))
            .figure("without", shown(Quantity::Bytes, memory.without))
            .figure("Time, -g", shown(Quantity::Seconds, time.with))
            .figure("without", shown(Quantity::Seconds, time.without))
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

pub(super) fn totals(unit: &BlamedUnit) -> Option<Table> {
    let row = |(name, side): (&str, &Measurement)| {
        Row::new()
            .text("Compile", name)
            .amount(
                "Peak heap",
                Quantity::Bytes,
                side.get(Metric::PeakHeapBytes),
            )
            .amount("Peak RSS", Quantity::Bytes, side.get(Metric::PeakRssBytes))
            .amount("CPU time", Quantity::Seconds, side.get(Metric::CpuSeconds))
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
