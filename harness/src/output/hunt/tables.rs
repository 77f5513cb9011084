//! A hunt's tables.

use super::wording::{clock, shown, sides};
use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::compare::part_figure;
use crate::model::hunt::{Find, Hunt, HuntRun, SizePair, SubjectPair};
use crate::model::text::{capitalized, count, figure, percent};
use crate::model::{Measurement, Metric, Symptom};
use crate::output::{Cell, Table};

pub(super) fn finds(hunt: &Hunt) -> Option<Table> {
    let [suspect, control] = sides(&hunt.subjects).map(|side| Cell::figure(capitalized(&side)));
    let header = vec![
        Cell::text("Kind"),
        Cell::text("Pass"),
        Cell::text("Excess"),
        Cell::figure("Size".to_owned()),
        suspect,
        control,
        Cell::text("Flags"),
        Cell::text("Remedy"),
    ];
    let row = |find: &Find| {
        let fitted = ExcessGrowth::of(&hunt.subjects, find);
        let [suspect, control] = shown(find).unwrap_or_default();
        vec![
            Cell::text(find.target.symptom.to_string()),
            Cell::text(find.target.pass.as_deref().unwrap_or_default()),
            Cell::class(fitted.as_ref().map(|fitted| fitted.excess)),
            Cell::figure(count(find.size())),
            Cell::figure(suspect),
            Cell::figure(control),
            Cell::text(find.proof.family.flags.join(" ")),
            Cell::text(
                find.advice
                    .iter()
                    .find_map(|advice| advice.remedy.as_ref())
                    .map_or("", |remedy| &remedy.name),
            ),
        ]
    };
    let table = Table::with_header("Findings", header, hunt.finds.iter().map(row).collect())?;
    Some(table.noting("Memory is the peak RSS and time is CPU time, both of the whole compile. A size is that of all the debug sections."))
}

pub(super) fn causes(find: &Find) -> Option<Table> {
    crate::output::blame::causes::first_table(&find.advice.as_ref()?.causes)
}

pub(super) fn runs(hunt: &Hunt) -> Option<Table> {
    let row = |run: &HuntRun| {
        vec![
            ("Seed", Cell::figure(run.seed.to_string())),
            (
                "Search",
                Cell::text(if run.is_guided { "guided" } else { "unguided" }),
            ),
            ("Families", Cell::figure(count(run.tried))),
            (
                "Pairs of pieces",
                Cell::figure(run.pairs_tried.map(percent)),
            ),
            ("Minutes", Cell::figure(clock(run.seconds))),
            ("CPU minutes", Cell::figure(clock(run.cpu_seconds))),
            ("Jobs", Cell::figure(run.jobs.to_string())),
            ("Processor", Cell::text(&run.machine.cpu)),
        ]
    };
    Table::new("Runs", hunt.runs.iter().map(row))
}

/// A cost at each size. `None` for any other finding.
pub(crate) fn ladder(subjects: &SubjectPair, find: &Find) -> Option<Table> {
    let unit = find.target.symptom.unit()?;
    let (metric, pass) = (
        find.proof.pairs.last()?.comparison().metric(unit),
        find.target
            .pass
            .as_deref()
            .filter(|_| find.target.symptom != Symptom::Size),
    );
    let [suspect, control] = sides(subjects);
    let whole = capitalized(metric.title());
    let header = [
        "Size".to_owned(),
        format!("{whole} {suspect}"),
        format!("{whole} {control}"),
        format!("The pass {suspect}"),
        format!("The pass {control}"),
        "Debug sections".to_owned(),
        "Code and data".to_owned(),
    ];
    let of = |metric: Metric, side: &Measurement| Some(figure(metric.unit(), side.get(metric)?));
    let in_pass = |side: &Measurement| pass.map(|_| figure(unit, part_figure(side, pass, metric)));
    let row = |pair: &SizePair| {
        let cells = [
            Some(count(pair.size)),
            of(metric, &pair.suspect),
            of(metric, &pair.control),
            in_pass(&pair.suspect),
            in_pass(&pair.control),
            of(Metric::DebugSectionBytes, &pair.suspect),
            of(Metric::CodeBytes, &pair.control),
        ];
        cells.map(Cell::figure).to_vec()
    };
    let rows = find.proof.pairs.iter().map(row).collect();
    let table = Table::with_header("Measurements", header.map(Cell::figure).to_vec(), rows)?;
    Some(table.noting("These runs were measured by pass, which takes some time itself."))
}
