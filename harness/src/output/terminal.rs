//! The summary that a run prints.

use comfy_table::{CellAlignment, presets};

use super::Outline;
use super::tables::{self, Cell, Table};
use crate::model::text::elide;

/// Mangled names run to hundreds of characters; the page has them whole.
const WIDEST_CELL: usize = 64;
const PROSE_WIDTH: usize = 100;

pub(super) fn summary(outline: &Outline) -> String {
    let mut blocks = Vec::new();
    let mut notes = indexmap::IndexSet::new();
    for workload in outline.workloads {
        for table in tables::summary(workload) {
            let title = format!("{}: {}", workload.title, table.title.to_lowercase());
            blocks.push(format!("{title}\n{}", draw(&table)));
            notes.insert(table.note);
        }
    }
    notes.extend(outline.sink_note().map(str::to_owned));
    notes.shift_remove("");
    if !notes.is_empty() {
        let notes = notes.iter().map(|note| textwrap::fill(note, PROSE_WIDTH));
        blocks.push(notes.collect::<Vec<_>>().join("\n"));
    }
    if let Some(table) = outline.forecast() {
        let note = textwrap::fill(&table.note, PROSE_WIDTH);
        blocks.push(format!("{}\n{}\n{note}", table.title, draw(&table)));
    }

    // The findings come last, where the eye is when a run ends.
    let bullet = textwrap::Options::new(PROSE_WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent("- ")
        .subsequent_indent("  ");
    let findings = outline.headlines().into_iter();
    let findings = findings.map(|finding| textwrap::fill(&finding.line(), &bullet));
    blocks.push(findings.collect::<Vec<_>>().join("\n"));
    blocks.join("\n\n") + "\n"
}

fn draw(table: &Table) -> String {
    let cell = |cell: &Cell| {
        let alignment = if cell.is_figure {
            CellAlignment::Right
        } else {
            CellAlignment::Left
        };
        comfy_table::Cell::new(elide(&cell.text, WIDEST_CELL)).set_alignment(alignment)
    };
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(presets::NOTHING);
    drawn.set_header(table.header.iter().map(cell));
    drawn.add_rows(table.rows.iter().map(|row| row.iter().map(cell)));
    for column in drawn.column_iter_mut() {
        column.set_padding((2, 0));
    }
    drawn.trim_fmt()
}
