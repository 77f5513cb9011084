//! What `blame` prints, and its page.

pub(crate) mod budget;
mod bug_report;
pub(super) mod causes;
pub(crate) mod next;
mod project;
pub(crate) mod remedies;
mod sentences;
mod tables;

use anyhow::Result;

use super::Page;
use super::plot::memory_over_compile;
use crate::model::Status;
use crate::model::blame::BlamedUnit;
use crate::model::text::shell_words;
pub(crate) use bug_report::{bug_report, reproduction};
pub(crate) use project::{nothing_was_compiled, project_page, show_progress};
pub(crate) use tables::cause;

const TERMINAL_PASSES: usize = 6;
const PAGE_PASSES: usize = 30;

/// The page of one unit. A `reproducer` is the sentences about it, and its script. `blame` prints the
/// first three parts one by one, as they become known.
pub(crate) fn unit_page(unit: &BlamedUnit, reproducer: Option<(&[String], &str)>) -> Result<Page> {
    let mut page = Page::new(&format!("What -g costs {}", unit.name));
    page.append(unit_verdict(unit))
        .append(unit_details(unit)?)
        .append(remedies::part("Remedies", unit));
    let files = page.in_files();
    if let Some(said) = last_words(unit) {
        files.heading("What the compiler said").code(said);
    }
    if let Some((sentences, script)) = reproducer {
        files
            .heading("To reproduce")
            .notes([sentences.join(" ")])
            .shell(script)
            .notes(["The input and the script are in the bug report's folder, beside this page."]);
    }
    let command = shell_words(&unit.command);
    files
        .heading("The command")
        .shell(&command)
        .notes(&unit.version);
    Ok(page)
}

/// The part that is known before the causes are.
pub(crate) fn unit_verdict(unit: &BlamedUnit) -> Page {
    let mut part = Page::default();
    part.paragraphs(sentences::of_unit(unit))
        .paragraphs(causes::size(unit));
    part
}

/// The causes and the passes.
pub(crate) fn unit_details(unit: &BlamedUnit) -> Result<Page> {
    let mut part = causes::part(unit);
    if let Some(both) = unit.comparison() {
        let curves = [
            ("with -g", &both.with.memory_curve[..]),
            ("without", &both.without.memory_curve[..]),
        ];
        let title = match both.has_heap() {
            true => "Heap",
            false => "Peak RSS so far",
        };
        let marked = unit.worst_place().map(|place| place.pass.as_str());
        part.plots(memory_over_compile(title, &curves, marked)?);
    }
    part.tables(tables::passes(unit, PAGE_PASSES).map(|table| table.brief(TERMINAL_PASSES)));
    part.in_files().tables(tables::totals(unit));
    part.paragraphs(&unit.notes);
    Ok(part)
}

/// What a compiler that crashed with debug info wrote last.
fn last_words(unit: &BlamedUnit) -> Option<&str> {
    let with = unit.comparison()?.with;
    with.stderr_tail
        .as_deref()
        .filter(|_| with.status == Status::Crashed)
}
