//! `summary.md`, and Markdown in which names stay text.

use super::Outline;
use super::tables::{self, Cell, Table};
use crate::model::text::printable;

/// `text` with nothing in it that Markdown would read as markup, a link or the end of a cell.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        let starts_block = escaped.is_empty() && "-+=".contains(c);
        let starts_link =
            (c == '/' && escaped.ends_with(':')) || (c == '.' && escaped.ends_with("www"));
        if r"\`*_[]<>|&~#!$@".contains(c) || starts_block || starts_link {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// A table of escaped cells, ending in a newline.
pub(crate) fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let mut table = line(header.iter().map(|cell| escape(cell)).collect());
    table += &line(vec!["---".to_owned(); header.len()]);
    for row in rows {
        table += &line(row.iter().map(|cell| escape(cell)).collect());
    }
    table
}

/// The findings and the tables that fit in a pull request.
pub(super) fn summary(outline: &Outline) -> String {
    let mut text = "# dbgstress summary\n\n".to_owned();
    for finding in outline.headlines() {
        text += &format!("- {}\n", escape(&finding.line()));
    }
    if let Some(note) = outline.sink_note() {
        text += &format!("\n{}\n", escape(note));
    }
    for grid in outline.grids().iter().chain(&outline.forecast()) {
        text += &section("##", grid);
    }
    for workload in outline.workloads {
        text += &format!("\n## {}\n\n", escape(&workload.title));
        if let Some(description) = workload.description() {
            text += &format!("{}\n\n", escape(description));
        }
        for finding in outline.findings_on(workload) {
            text += &format!("- {}\n", escape(&finding.sourced_text()));
        }
        for table in tables::summary(workload) {
            text += &section("###", &table);
        }
    }
    text
}

fn section(level: &str, source: &Table) -> String {
    let header: Vec<_> = source
        .header
        .iter()
        .map(|cell| cell.text.as_str())
        .collect();
    let texts = |row: &Vec<Cell>| row.iter().map(|cell| cell.text.clone()).collect();
    let rows: Vec<_> = source.rows.iter().map(texts).collect();
    let mut text = format!(
        "\n{level} {}\n\n{}",
        escape(&source.title),
        table(&header, &rows)
    );
    if !source.note.is_empty() {
        text += &format!("\n{}\n", escape(&source.note));
    }
    text
}
