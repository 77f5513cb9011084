//! The summary that a run prints.

use indexmap::IndexSet;

use super::{Report, tables, wording};
use crate::analysis::findings::{Fact, Finding, Trouble};
use crate::model::text::elide;

const PROSE_WIDTH: usize = 100;
/// With the report's path and the next command, the summary then fits a screen of 50 lines.
const MOST_LINES: usize = 45;
const MOST_FORECASTS: usize = 10;
const MOST_NOTES: usize = 3;
/// A mangled name or a tool's note can be of any length; the page has it whole.
const LONGEST_PARAGRAPH: usize = 7 * PROSE_WIDTH;

pub(super) fn summary(report: &Report, with_tables: bool) -> String {
    let most_forecasts = if with_tables {
        usize::MAX
    } else {
        MOST_FORECASTS
    };
    let mut headlines = report.headlines();
    let mut ending = vec![small_print(report, &headlines)];
    if let Some(table) = tables::forecast(report, most_forecasts) {
        ending.push(format!(
            "{}\n{}\n{}",
            table.title,
            table.terminal(),
            paragraph(&table.note)
        ));
    }
    loop {
        let bullets = headlines
            .iter()
            .map(|finding| bullet(&elide(&wording::line(finding), LONGEST_PARAGRAPH)));
        let findings: Vec<_> = bullets.chain(report.remainder(&headlines)).collect();
        let mut blocks = vec![findings.join("\n")];
        blocks.extend(
            with_tables
                .then(|| all_tables(report))
                .into_iter()
                .flatten(),
        );
        blocks.extend(ending.iter().cloned());
        blocks.retain(|block| !block.is_empty());
        let text = blocks.join("\n\n") + "\n";
        if with_tables || text.lines().count() <= MOST_LINES || headlines.len() <= 1 {
            return text;
        }
        headlines.pop();
    }
}

/// One item of a list, wrapped, without a final newline.
fn bullet(text: &str) -> String {
    textwrap::fill(
        text,
        wrapping().initial_indent("- ").subsequent_indent("  "),
    )
}

fn paragraph(text: &str) -> String {
    textwrap::fill(&elide(text, LONGEST_PARAGRAPH), wrapping())
}

fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(PROSE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// The caveats, and the first few notes of the measurements, each once.
fn small_print(report: &Report, headlines: &[&Finding]) -> String {
    let note = |finding: &Finding| match finding.fact {
        Fact::Trouble(Trouble::Note(note), _) => Some(note.to_owned()),
        _ => None,
    };
    let mut told: IndexSet<_> = headlines
        .iter()
        .filter_map(|finding| note(finding))
        .collect();
    let notes = report
        .findings
        .iter()
        .filter(|f| note(f).is_some_and(|note| told.insert(note)));
    let notes = notes.take(MOST_NOTES).map(wording::line);
    let caveats = report
        .caveats()
        .into_iter()
        .map(|caveat| caveat.to_string());
    let paragraphs: Vec<_> = caveats.chain(notes).map(|text| paragraph(&text)).collect();
    paragraphs.join("\n")
}

fn all_tables(report: &Report) -> Vec<String> {
    let mut blocks = Vec::new();
    let mut notes = IndexSet::new();
    for study in report.studies {
        for table in tables::summary(study) {
            let mut title = table.title.clone();
            title[..1].make_ascii_lowercase();
            blocks.push(format!("{}: {title}\n{}", study.title, table.terminal()));
            notes.insert(paragraph(&table.note));
        }
    }
    notes.shift_remove("");
    blocks.push(Vec::from_iter(notes).join("\n"));
    blocks
}
