//! A hunt's tables.

use super::wording::{clock, shown, sides};
use crate::hunt::figures::Gauge;
use crate::hunt::verdict::Verdict;
use crate::model::hunt::{Find, Hunt, Outing, Quarry, Rung};
use crate::model::text::{capitalized, count, figure};
use crate::model::{Measurement, Metric};
use crate::output::{Cell, Table};

pub(super) fn finds(hunt: &Hunt) -> Option<Table> {
    let [suspect, control] = sides(&hunt.quarry).map(|side| Cell::figure(capitalized(&side)));
    let header = vec![
        Cell::text("Kind"),
        Cell::text("Pass"),
        Cell::text("Excess"),
        Cell::figure("Size".to_owned()),
        suspect,
        control,
        Cell::text("Debug sections"),
    ];
    let row = |find: &Find| {
        let verdict = Verdict::of(&hunt.quarry, find);
        let [suspect, control] = shown(find).unwrap_or_default();
        vec![
            Cell::text(find.target.symptom.to_string()),
            Cell::text(find.target.pass.as_deref().unwrap_or_default()),
            Cell::class(verdict.as_ref().map(|verdict| verdict.excess)),
            Cell::figure(count(find.size())),
            Cell::figure(suspect),
            Cell::figure(control),
            Cell::class(verdict.and_then(|verdict| verdict.sections)),
        ]
    };
    let table = Table::with_header("Findings", header, hunt.finds.iter().map(row).collect())?;
    Some(table.noting("Memory is the peak RSS and time is CPU time, both of the whole compile."))
}

pub(super) fn outings(hunt: &Hunt) -> Option<Table> {
    let row = |outing: &Outing| {
        vec![
            ("Seed", Cell::figure(outing.seed.to_string())),
            (
                "Search",
                Cell::text(if outing.is_guided {
                    "guided"
                } else {
                    "unguided"
                }),
            ),
            ("Families", Cell::figure(count(outing.tried))),
            ("Minutes", Cell::figure(clock(outing.seconds))),
            ("CPU minutes", Cell::figure(clock(outing.cpu_seconds))),
            ("Jobs", Cell::figure(outing.jobs.to_string())),
            ("Processor", Cell::text(&outing.machine.cpu)),
        ]
    };
    Table::new("Runs", hunt.outings.iter().map(row))
}

/// A cost at each size. `None` for any other finding.
pub(super) fn ladder(quarry: &Quarry, find: &Find) -> Option<Table> {
    let unit = find.target.symptom.unit()?;
    let (gauge, pass) = (
        Gauge::of(unit, find.proof.rungs.last()?),
        find.target.pass.as_deref(),
    );
    let [suspect, control] = sides(quarry);
    let whole = capitalized(gauge.metric.title());
    let header = [
        "Size".to_owned(),
        format!("{whole} {suspect}"),
        format!("{whole} {control}"),
        format!("The pass {suspect}"),
        format!("The pass {control}"),
        "Debug sections".to_owned(),
    ];
    let of = |metric: Metric, side: &Measurement| Some(figure(metric.unit(), side.get(metric)?));
    let in_pass = |side: &Measurement| pass.map(|_| figure(unit, gauge.read(side, pass)));
    let row = |rung: &Rung| {
        let cells = [
            Some(count(rung.size)),
            of(gauge.metric, &rung.suspect),
            of(gauge.metric, &rung.control),
            in_pass(&rung.suspect),
            in_pass(&rung.control),
            of(Metric::DebugSectionBytes, &rung.suspect),
        ];
        cells.map(Cell::figure).to_vec()
    };
    let rows = find.proof.rungs.iter().map(row).collect();
    let table = Table::with_header("Measurements", header.map(Cell::figure).to_vec(), rows)?;
    Some(table.noting("These runs were measured by pass, which takes some time itself."))
}
