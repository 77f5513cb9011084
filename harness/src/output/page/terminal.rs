//! A page on a terminal.

use std::collections::HashSet;

use comfy_table::{CellAlignment, presets};

use super::{Block, Medium, Page};
use crate::model::text::{counted, elide};
use crate::output::Cell;

const WIDTH: usize = 100;
/// Mangled names run to hundreds of characters; the files have them whole.
const WIDEST_CELL: usize = 64;

impl Page {
    /// Whole lines. An empty one sets off each table and heading.
    pub fn terminal(&self) -> String {
        let (mut text, mut is_gap_due) = (String::new(), false);
        let mut notes = HashSet::new();
        for block in self.blocks_in(Medium::Terminal) {
            let lines = match block {
                Block::Heading(text, _) => format!("== {text} =="),
                Block::Paragraph(text) => text.clone(),
                Block::Warning(text) => format!("Warning: {text}"),
                Block::Note(text) => wrapped(text, "", ""),
                Block::List(items) => textwrap::indent(&items.join("\n"), "  "),
                Block::Code(_, text) => textwrap::indent(text, "  "),
                Block::Terms(all) => terms(all),
                Block::Table(table) => {
                    let (shown, left) = table.first_rows(table.terminal_rows);
                    let mut lines = format!("{}\n{}", table.title, columns(&table.header, shown));
                    if left > 0 {
                        lines += &format!("\n  … and {} in the report", counted(left, "more row"));
                    }
                    if !table.note.is_empty() && notes.insert(&table.note) {
                        lines += &format!("\n{}", table.note);
                    }
                    lines
                }
                Block::Gap => {
                    is_gap_due = true;
                    continue;
                }
                Block::Plots(_) | Block::Folded(_) | Block::Only(..) => continue,
            };
            let stands_apart = matches!(block, Block::Heading(..) | Block::Table(_));
            if is_gap_due || (stands_apart && !text.is_empty()) {
                text.push('\n');
            }
            text += &(lines + "\n");
            is_gap_due = matches!(block, Block::Table(_));
        }
        text
    }
}

fn wrapped(text: &str, first_indent: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false)
        .initial_indent(first_indent)
        .subsequent_indent(indent);
    textwrap::fill(text, options)
}

fn terms(all: &[(String, String)]) -> String {
    let widths = all.iter().map(|(name, _)| name.chars().count());
    let width = widths.max().unwrap_or(0);
    let column = |name: &str| format!("  {name:width$}  ");
    let term = |(name, text): &(String, String)| wrapped(text, &column(name), &column(""));
    Vec::from_iter(all.iter().map(term)).join("\n")
}

fn columns(header: &[Cell], rows: &[Vec<Cell>]) -> String {
    let cell = |cell: &Cell| {
        let drawn = comfy_table::Cell::new(match cell.is_whole {
            true => cell.text.clone(),
            false => elide(&cell.text, WIDEST_CELL),
        });
        drawn.set_alignment(match cell.is_figure {
            true => CellAlignment::Right,
            false => CellAlignment::Left,
        })
    };
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(presets::NOTHING);
    drawn.set_header(header.iter().map(cell));
    drawn.add_rows(rows.iter().map(|row| row.iter().map(cell)));
    for column in drawn.column_iter_mut() {
        column.set_padding((2, 0));
    }
    drawn.trim_fmt()
}
