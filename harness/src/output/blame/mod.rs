//! What `blame` prints, and its page.

pub(crate) mod budget;
mod bug_report;
pub(super) mod causes;
pub(crate) mod next;
mod paste;
mod project;
pub(crate) mod remedies;
mod sentences;
mod tables;

use anyhow::Result;

use super::plot::memory_over_compile;
use super::{Page, Table};
use crate::model::Status;
use crate::model::blame::BlamedUnit;
use crate::model::text::{printable, shell_words};
pub(crate) use bug_report::{bug_report, reproduction};
pub(crate) use project::{nothing_was_compiled, project_page, project_summary, show_progress};
pub(super) use tables::cause;

const TERMINAL_PASSES: usize = 6;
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
    unit_verdict(unit) + &unit_details(unit)
}

/// The part of a summary that is known before the causes are.
pub(crate) fn unit_verdict(unit: &BlamedUnit) -> String {
    let sentences = sentences::of_unit(unit)
        .into_iter()
        .chain(causes::size(unit));
    terminal(&Vec::from_iter(sentences), [None, None], &[])
}

/// The rest of it.
pub(crate) fn unit_details(unit: &BlamedUnit) -> String {
    let tables = [tables::passes(unit, TERMINAL_PASSES), tables::stages(unit)];
    let blocks = causes::terminal(unit)
        .into_iter()
        .chain([terminal(&[], tables, &unit.notes)]);
    let blocks = blocks.filter(|block| !block.trim().is_empty());
    blocks
        .map(|block| format!("\n{}\n", block.trim_end()))
        .collect()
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
    page.findings(
        sentences::of_unit(unit)
            .into_iter()
            .chain(causes::size(unit)),
    );
    page.tables(causes::page_tables(unit)).plots(plot);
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
