//! The terminal's summary, the page and `blame.json`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::IndexSet;

use super::bug_report::FOLDER as BUG_REPORT;
use super::{Pair, sentences, tables};
use crate::model::Status;
use crate::model::text::{printable, shell_words};
use crate::output::plot::memory_over_compile;
use crate::output::{Page, Table};
use crate::store::blame::{BlamedUnit, save};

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

/// Writes `blame.json` and the page of one unit, and returns the page's path.
pub(crate) fn write_unit(
    folder: &Path,
    pair: &Pair,
    unit: &BlamedUnit,
    reproducer: Option<(&[String], &str)>,
) -> Result<PathBuf> {
    save(folder, std::slice::from_ref(unit))?;
    let running = unit.with.as_ref().and_then(|with| with.running.as_ref());
    let culprit = unit.worst_resource().and_then(|worst| unit.culprit(worst));
    let marked = running.or(culprit.map(|culprit| &culprit.location));
    let curves = [
        ("with -g", &pair.with.memory_curve[..]),
        ("without", &pair.without.memory_curve[..]),
    ];
    let title = if unit.has_heap() {
        "Heap"
    } else {
        "Peak RSS so far"
    };
    let plot = memory_over_compile(title, &curves, marked.map(|marked| marked.pass.as_str()))?;

    let mut page = Page::new(&format!("What -g costs {}", unit.input));
    page.findings(sentences::of_unit(unit)).plots(plot);
    page.tables(tables::passes(unit, PAGE_PASSES))
        .tables(tables::stages(unit))
        .tables(tables::totals(unit));
    if let Some(said) = last_words(unit) {
        page.heading("What the compiler said").code(said);
    }
    if let Some((sentences, script)) = reproducer {
        page.heading("To reproduce")
            .note(&sentences.join(" "))
            .code(script)
            .note(&format!(
                "The input and the script are in {BUG_REPORT}, beside this page."
            ));
    }
    page.heading("The command")
        .code(&shell_words(&unit.command))
        .note(&pair.compile.version);
    for note in &unit.notes {
        page.note(note);
    }
    page.write(folder)
}

/// What a compiler that crashed with debug info wrote last.
pub(super) fn last_words(unit: &BlamedUnit) -> Option<&str> {
    let with = unit
        .with
        .as_ref()
        .filter(|with| with.status == Status::Crashed)?;
    with.stderr_tail.as_deref()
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

/// Writes `blame.json` and the page of the ranked `units`, and returns the page's path.
pub(crate) fn write_project(folder: &Path, units: &[BlamedUnit]) -> Result<PathBuf> {
    save(folder, units)?;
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
    page.write(folder)
}
