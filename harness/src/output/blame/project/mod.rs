//! What `blame` prints of a project, and its page.

mod sentences;
mod settings;

use indexmap::IndexMap;

use super::{causes, remedies, tables, unit_verdict};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::{counted, demangled, printable, ratio};
use crate::model::{Metric, Quantity, RESOURCES, Status};
use crate::output::progress::Progress;
use crate::output::wording::{clause, signed};
use crate::output::{Page, Row, Table};
pub(crate) use sentences::nothing_was_compiled;
pub(super) use sentences::{build_failure, changes, gaps};

const TERMINAL_UNITS: usize = 10;

/// The page of a project. `patch` says how to apply its advice, and `next` is the step that follows.
pub(crate) fn project_page(ranking: &Ranking, patch: Page, next: Option<&str>) -> Page {
    let (mut page, units) = (Page::new("What -g costs each unit"), &ranking.units);
    page.append(settings::part(ranking, patch))
        .paragraphs(sentences::of_project(ranking));
    if let Some(step) = next {
        page.in_files().notes(["Next:"]).code(step);
    }
    // A failure gets a line and no cell, since a terminal may cut a cell.
    let failures = Vec::from_iter(units.iter().filter_map(|unit| {
        let why = tables::cause(unit.error.as_ref()?);
        Some(format!("Not measured: {}: {why}", unit.name))
    }));
    page.in_files().tables(files(units, true)).list(&failures);
    page.on_terminal()
        .tables(files(units, false))
        .paragraphs(failures.iter().take(TERMINAL_UNITS));
    page.paragraphs(notes(units));
    let probes = (ranking.coverage.build.iter())
        .map(|build| build.probes)
        .filter(|&probes| probes > 0);
    page.paragraphs(probes.map(|probes| {
        format!(
            "Left out as probes, which only ask a compiler something or try it out: {}.",
            counted(probes, "command")
        )
    }));
    for unit in units.iter().filter(|unit| unit.remedies.is_some()) {
        let heading = format!("Remedies for {}", unit.name);
        page.heading(&unit.name)
            .append(unit_verdict(unit))
            .append(causes::part(unit));
        // Where the whole build has a recommendation, a unit's own would only compete with it.
        match ranking.coverage.recommended() {
            Some(_) => page.tables(remedies::table(unit)),
            None => page.append(remedies::part(&heading, unit)),
        };
    }
    page
}

/// A bar on a terminal, and a line a file anywhere else. Trouble gets a line at once.
pub(crate) fn show_progress(bar: &Progress, unit: &BlamedUnit) {
    bar.inc(1);
    let status = unit.comparison().map(|both| both.with.status);
    let stop = status
        .filter(|&status| status != Status::Ok)
        .map(Status::name);
    let trouble = unit.error.as_deref().map(tables::cause).or(stop);
    if bar.is_hidden() || trouble.is_some() {
        let (done, all, trouble) = (
            bar.position(),
            bar.length().unwrap_or(0),
            clause(": ", trouble, ""),
        );
        bar.say(&printable(&format!(
            "[{done}/{all}] {}{trouble}",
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

fn debug_bytes(unit: &BlamedUnit) -> Option<f64> {
    unit.comparison()?.with.get(Metric::DebugSectionBytes)
}

fn added_disk(unit: &BlamedUnit) -> Option<f64> {
    (unit.disk_bytes).map(|bytes| bytes.with as f64 - bytes.without as f64)
}

/// The measured `units`. With `is_wide` each has its debug sections and its guilty function too.
fn files(units: &[BlamedUnit], is_wide: bool) -> Option<Table> {
    let row = |unit: &BlamedUnit| {
        let both = unit.comparison()?;
        let mut row = (Row::new().text("Unit", &unit.name)).amount(
            "RSS",
            Quantity::Bytes,
            both.with.get(Metric::PeakRssBytes),
        );
        for (resource, heading) in RESOURCES.into_iter().zip(["Memory", "Time"]) {
            let totals = both.totals(resource);
            row = row
                .figure(heading, signed(resource, totals.excess()))
                .figure(
                    "Ratio",
                    ratio(totals.with, totals.without).filter(|_| is_wide),
                );
        }
        let [memory, time] = RESOURCES.map(|resource| {
            unit.culprits(resource)
                .first()
                .map(|culprit| &culprit.place)
        });
        let (memory, time) = (both.with.running.as_ref().or(memory), time);
        let function = memory
            .or(time)
            .and_then(|place| place.function.as_deref().filter(|_| is_wide));
        let is_sized = is_wide || unit.disk_bytes.is_none();
        let row = row
            .figure(
                "Disk",
                added_disk(unit).map(|bytes| signed(Quantity::Bytes, bytes)),
            )
            .amount(
                "Debug info",
                Quantity::Bytes,
                debug_bytes(unit).filter(|_| is_sized),
            )
            .text("Ending", tables::ending(both.with.status))
            .text("Culprit for memory", memory.map_or("", |place| &place.pass))
            .text("Culprit for time", time.map_or("", |place| &place.pass));
        Some(row.text("Function", function.map(demangled).unwrap_or_default()))
    };
    let table = Table::new("Units", units.iter().filter_map(row))?.brief(TERMINAL_UNITS);
    Some(table.noting("Each unit's peak RSS, and what -g adds to its memory, its CPU time and its files. Memory is the heap where it could be counted, and RSS elsewhere."))
}
