//! What `blame` prints of a project, and its page.

mod sentences;
mod spread;

use anyhow::Result;

use indexmap::IndexMap;

use super::{causes, remedies, tables, terminal, unit_verdict};
use crate::compare::Comparison;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::{demangled, figure, printable, ratio};
use crate::model::{Metric, RESOURCES, Status, Unit};
use crate::output::progress::Progress;
use crate::output::wording::signed;
use crate::output::{Cell, Page, Table};
pub(crate) use sentences::nothing_was_compiled;
pub(super) use sentences::{build_failure, gaps};

const TERMINAL_UNITS: usize = 10;

/// A failure gets a line and no cell, since a cell may be cut.
pub(crate) fn project_summary(ranking: &Ranking) -> String {
    let units = &ranking.units;
    let failures = failures(units)
        .take(TERMINAL_UNITS)
        .map(|(name, why)| format!("Not measured: {name}: {why}"));
    let notes = Vec::from_iter(failures.chain(notes(units)));
    let ranked = terminal(
        &sentences::of_project(ranking),
        [files(units, TERMINAL_UNITS, false), None],
        &notes,
    );
    let closer = |unit: &BlamedUnit| {
        let causes = causes::terminal(unit)
            .into_iter()
            .map(|block| format!("\n{}\n", block.trim_end()));
        format!(
            "\n== {} ==\n{}{}{}",
            printable(&unit.name),
            unit_verdict(unit),
            String::from_iter(causes),
            remedies::summary(unit)
        )
    };
    ranked + &String::from_iter(cured(units).map(closer))
}

fn cured(units: &[BlamedUnit]) -> impl Iterator<Item = &BlamedUnit> {
    units.iter().filter(|unit| unit.remedies.is_some())
}

/// The page of a project. `next` is the step that follows.
pub(crate) fn project_page(ranking: &Ranking, next: Option<&str>) -> Result<Page> {
    let (mut page, units) = (Page::new("What -g costs each unit"), &ranking.units);
    page.findings(sentences::of_project(ranking));
    if let Some(step) = next {
        page.note("Next:").code(step);
    }
    let failure = |(name, why): (&str, &str)| {
        vec![("Not measured", Cell::text(name)), ("Why", Cell::text(why))]
    };
    page.tables(spread::tables(units))
        .tables(files(units, usize::MAX, true))
        .tables(Table::new("Failures", failures(units).map(failure)));
    for note in notes(units) {
        page.note(&note);
    }
    for unit in cured(units) {
        page.heading(&unit.name)
            .findings(super::sentences::of_unit(unit))
            .tables(causes::page_tables(unit));
        remedies::add_to(&mut page, &format!("Remedies for {}", unit.name), unit)?;
    }
    Ok(page)
}

/// A bar on a terminal, and a line a file anywhere else. Trouble gets a line at once.
pub(crate) fn show_progress(bar: &Progress, unit: &BlamedUnit) {
    bar.advance(1);
    let stopped = unit
        .comparison()
        .map(|both| both.with.status)
        .filter(|&status| status != Status::Ok);
    let trouble = unit
        .error
        .as_deref()
        .map(tables::cause)
        .or(stopped.map(Status::name));
    if bar.is_hidden() || trouble.is_some() {
        let trouble = trouble
            .map(|trouble| format!(": {trouble}"))
            .unwrap_or_default();
        bar.say(&printable(&format!(
            "[{}/{}] {}{trouble}",
            bar.position(),
            bar.length(),
            unit.name
        )));
    }
}

fn notes(units: &[BlamedUnit]) -> Vec<String> {
    let mut counts = IndexMap::<_, usize>::new();
    for note in units.iter().flat_map(|unit| &unit.notes) {
        *counts.entry(note).or_default() += 1;
    }
    let with_count = |(note, count): (&String, usize)| match count == units.len() {
        true => note.clone(),
        false => format!("For {count} of the units: {note}"),
    };
    counts.into_iter().map(with_count).collect()
}

fn failures(units: &[BlamedUnit]) -> impl Iterator<Item = (&str, &str)> {
    units
        .iter()
        .filter_map(|unit| Some((unit.name.as_str(), tables::cause(unit.error.as_ref()?))))
}

fn debug_bytes(unit: &BlamedUnit) -> Option<f64> {
    unit.comparison()?.with.get(Metric::DebugSectionBytes)
}

/// The first `most` of the measured `units`. With `is_wide` each has its guilty function too.
fn files(units: &[BlamedUnit], most: usize, is_wide: bool) -> Option<Table> {
    let row = |unit: &BlamedUnit| {
        let (both, worst): (Comparison, _) = (unit.comparison()?, unit.worst_place());
        let mut row = vec![("Unit", Cell::text(&unit.name))];
        for (resource, heading) in RESOURCES.into_iter().zip(["Memory", "Time"]) {
            let totals = both.totals(resource);
            row.push((heading, Cell::figure(signed(resource, totals.excess()))));
            row.push(("", Cell::figure(ratio(totals.with, totals.without))));
        }
        let function = worst
            .and_then(|worst| worst.function.as_deref())
            .filter(|_| is_wide);
        row.extend([
            (
                "Debug info",
                Cell::figure(debug_bytes(unit).map(|bytes| figure(Unit::Bytes, bytes))),
            ),
            ("Ending", tables::ending(both.with.status)),
            ("Culprit", Cell::text(worst.map_or("", |worst| &worst.pass))),
            (
                "Function",
                Cell::text(function.map(demangled).unwrap_or_default()),
            ),
        ]);
        Some(row)
    };
    let table = Table::new("Units", units.iter().filter_map(row).take(most))?;
    Some(table.noting("What -g adds to each unit's peak memory and CPU time. Memory is the heap where it could be counted, and RSS elsewhere."))
}
