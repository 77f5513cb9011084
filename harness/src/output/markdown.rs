//! `summary.md`, and Markdown in which names stay text.

use anyhow::Result;

use super::page::printable_lines;
use super::{Output, Report, Table, plain, reproduce, tables, wording};
use crate::analysis::Study;
use crate::model::text::{counted, elide, printable};

/// The most that GitHub takes in a comment. It counts characters, of which there are no more than
/// bytes.
const LONGEST_COMMENT: usize = 65_536;
const LONGEST_ITEM: usize = 1_000;
/// Kept free for saying what was left out.
const CLOSING_ROOM: usize = 200;

/// `text` with nothing in it that Markdown would read as markup, a link or the end of a cell.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let text = printable(text);
    // Spaces in front would start a block of code, or hide the start of a list.
    let mut characters = text.trim_start_matches(' ').chars().peekable();
    while let Some(c) = characters.next() {
        let starts_block = escaped.is_empty() && "-+=".contains(c);
        let ends_number = ".)".contains(c)
            && !escaped.is_empty()
            && escaped.bytes().all(|byte| byte.is_ascii_digit())
            && characters.peek().is_none_or(|&next| next == ' ');
        let starts_link =
            (c == '/' && escaped.ends_with(':')) || (c == '.' && escaped.ends_with("www"));
        if r"\`*_[]<>|&~#!$@".contains(c) || starts_block || ends_number || starts_link {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// A block of code in a fence that nothing in it can close. It ends in a newline.
pub(crate) fn code(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}{language}\n{}\n{fence}\n", printable_lines(text))
}

/// The findings, and as many tables as fit in a comment on a pull request.
pub(super) struct Summary;

impl Output for Summary {
    fn files(&self, report: &Report) -> Result<Vec<(String, String)>> {
        let headlines = report.headlines();
        let mut opening = vec!["# dbgstress summary\n\n".to_owned()];
        opening.extend(
            headlines
                .iter()
                .map(|finding| item(&wording::line(finding))),
        );
        let caveats = report
            .caveats()
            .into_iter()
            .map(|caveat| caveat.to_string());
        let remarks = report.remainder(&headlines).into_iter().chain(caveats);
        opening.extend(remarks.map(|text| format!("\n{}\n", escape(&text))));
        let overall = tables::costs_of_debug_info(tables::every_series(report.studies))
            .into_iter()
            .chain(tables::grids(report))
            .chain(tables::forecast(report, usize::MAX));
        opening.extend(overall.map(|table| section("##", &table)));

        let mut text = String::new();
        let mut add = |block: &String| {
            let fits = text.len() + block.len() + CLOSING_ROOM <= LONGEST_COMMENT;
            text += if fits { block } else { "" };
            fits
        };
        let skipped = opening.iter().filter(|block| !add(block)).count();
        let sections = report
            .studies
            .iter()
            .map(|study| study_section(report, study));
        let left = report.studies.len() - sections.take_while(add).count();
        if left + skipped > 0 {
            let sections = counted(left + skipped, "more section");
            text +=
                &format!("\nThis summary is cut to fit a comment. `index.html` has {sections}.\n");
        }
        Ok(vec![("summary.md".to_owned(), text)])
    }
}

fn study_section(report: &Report, study: &Study) -> String {
    let mut text = format!("\n## {}\n\n", escape(&study.title));
    if let Some(description) = tables::description(study) {
        text += &format!("{}\n\n", escape(description));
    }
    text.extend(
        report
            .findings_on(study)
            .into_iter()
            .map(|finding| item(&wording::sourced(finding))),
    );
    text.extend(
        tables::summary(study)
            .iter()
            .map(|table| section("###", table)),
    );
    let mut commands = reproduce::reproduce(study.points());
    let plain = plain::commands(study);
    if !plain.is_empty() {
        commands += &format!("\n\n# The compiler alone:\n{plain}");
    }
    text + "\n" + &code("sh", &commands)
}

fn item(text: &str) -> String {
    format!("- {}\n", escape(&elide(text, LONGEST_ITEM)))
}

/// A table under its title, at a heading's `level`.
pub(super) fn section(level: &str, table: &Table) -> String {
    format!("\n{level} {}\n\n{}", escape(&table.title), table.markdown())
}
