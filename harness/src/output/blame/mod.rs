//! What `blame` prints, and its page.

mod bug_report;
mod paste;
pub(crate) mod remedies;
mod sentences;
mod tables;

use anyhow::Result;
use indexmap::IndexSet;

use super::plot::memory_over_compile;
use super::progress::Progress;
use super::{Page, Table};
use crate::model::Status;
use crate::model::blame::BlamedUnit;
use crate::model::text::{printable, shell_words};
pub(crate) use bug_report::{bug_report, reproduction};

const TERMINAL_PASSES: usize = 6;
const TERMINAL_FILES: usize = 10;
const PAGE_PASSES: usize = 30;

/// Sentences are never wrapped or cut, so that a function's name can be copied whole.
fn terminal(sentences: &[String], tables: [Option<Table>; 2], notes: &[String]) -> String {
    let lines =
        |lines: &[String]| Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n");
    let mut blocks = vec![lines(sentences)];
    blocks.extend(tables.iter().flatten().map(Table::terminal));
    blocks.push(lines(notes));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

pub(crate) fn unit_summary(unit: &BlamedUnit) -> String {
    let tables = [tables::passes(unit, TERMINAL_PASSES), tables::stages(unit)];
    terminal(&sentences::of_unit(unit), tables, &unit.notes)
}

/// The page of one unit. A `reproducer` is the sentences about it, and its script.
pub(crate) fn unit_page(unit: &BlamedUnit, reproducer: Option<(&[String], &str)>) -> Result<Page> {
    let mut plot = None;
    if let Some(both) = unit.comparison() {
        let curves = [
            ("with -g", &both.with.memory_curve[..]),
            ("without", &both.without.memory_curve[..]),
        ];
        let title = if both.has_heap() {
            "Heap"
        } else {
            "Peak RSS so far"
        };
        let marked = unit.worst_place().map(|place| place.pass.as_str());
        plot = memory_over_compile(title, &curves, marked)?;
    }

    let mut page = Page::new(&format!("What -g costs {}", unit.name));
    page.findings(sentences::of_unit(unit)).plots(plot);
    page.tables(tables::passes(unit, PAGE_PASSES))
        .tables(tables::stages(unit))
        .tables(tables::totals(unit));
    remedies::add_to(&mut page, "Remedies", unit)?;
    if let Some(said) = last_words(unit) {
        page.heading("What the compiler said").code(said);
    }
    if let Some((sentences, script)) = reproducer {
        page.heading("To reproduce")
            .note(&sentences.join(" "))
            .code(script)
            .note("The input and the script are in the bug report's folder, beside this page.");
    }
    page.heading("The command")
        .code(&shell_words(&unit.command))
        .note(unit.version.as_deref().unwrap_or_default());
    for note in &unit.notes {
        page.note(note);
    }
    Ok(page)
}

/// What a compiler that crashed with debug info wrote last.
fn last_words(unit: &BlamedUnit) -> Option<&str> {
    let with = unit.comparison()?.with;
    with.stderr_tail
        .as_deref()
        .filter(|_| with.status == Status::Crashed)
}

fn project_notes(units: &[BlamedUnit]) -> Vec<String> {
    let notes: IndexSet<_> = units.iter().flat_map(|unit| &unit.notes).collect();
    let with_count = |note: &String| match units
        .iter()
        .filter(|unit| unit.notes.contains(note))
        .count()
    {
        count if count == units.len() => note.clone(),
        count => format!("For {count} of the files: {note}"),
    };
    notes.into_iter().map(with_count).collect()
}

pub(crate) fn project_summary(units: &[BlamedUnit]) -> String {
    let tables = [
        tables::files(units, TERMINAL_FILES, false),
        tables::failures(units, TERMINAL_FILES),
    ];
    terminal(&sentences::of_project(units), tables, &project_notes(units))
}

/// The command that looks into the costliest of the ranked `units`.
pub(crate) fn next_command(units: &[BlamedUnit]) -> Option<String> {
    let unit = units.first().filter(|unit| unit.error.is_none())?;
    let is_another = |word: &&String| {
        **word != unit.input
            && units
                .iter()
                .any(|other| other.command == unit.command && other.input == **word)
    };
    let words = unit.command.iter().filter(|word| !is_another(word));
    let folder = shell_words([unit.directory.display().to_string()]);
    Some(printable(&format!(
        "dbgstress blame --directory {folder} -- {}",
        shell_words(words)
    )))
}

/// The page of the ranked `units`.
pub(crate) fn project_page(units: &[BlamedUnit]) -> Page {
    let mut page = Page::new("What -g costs each file");
    page.findings(sentences::of_project(units));
    if let Some(command) = next_command(units) {
        page.note("This command looks into the first file, and writes its bug report:")
            .code(&command);
    }
    page.tables(tables::files(units, usize::MAX, true))
        .tables(tables::failures(units, usize::MAX));
    for note in project_notes(units) {
        page.note(&note);
    }
    page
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
