//! The summary that a run prints.

use indexmap::IndexSet;

use super::{Report, Table, tables, wording};
use crate::analysis::findings::{Fact, Finding, Rank, Trouble};
use crate::analysis::{Provenance, Series};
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
        ending.push(titled(&table));
    }
    loop {
        let bullets = headlines.iter().filter_map(|finding| match with_tables {
            true => Some(wording::line(finding)),
            false => sentence(finding),
        });
        let bullets = bullets.map(|text| bullet(&elide(&text, LONGEST_PARAGRAPH)));
        let findings: Vec<_> = bullets.chain(report.remainder(&headlines)).collect();
        let mut blocks = Vec::from_iter(
            finding_tables(&headlines)
                .filter(|_| !with_tables)
                .map(|table| titled(&table)),
        );
        blocks.push(findings.join("\n"));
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

/// What a bare `dbgstress` prints: the core experiment, and what `-g` costs this machine's compilers.
pub(super) fn first_look(report: &Report) -> String {
    let shapes = || {
        tables::every_series(report.studies)
            .filter(|(_, series)| !series.subject().passes.is_empty())
    };
    let passes = match Provenance::shared_by(shapes().map(|(_, series)| series)) {
        Some(Provenance::Builtin) => "Our own jump threading",
        _ => "LLVM's jump threading",
    };
    let title = format!(
        "{passes} on generated IR: without the cleanup (off), with it (in-loop) and with ours (amortized)"
    );
    let costs =
        tables::costs_of_debug_info(tables::every_series(report.studies)).map(|table| Table {
            title: "What -g costs this machine's compilers, on programs that were made to hurt"
                .to_owned(),
            ..table
        });
    let warnings = report
        .headlines()
        .into_iter()
        .filter(|finding| finding.rank == Rank::Warning);
    let small_print = warnings.map(wording::line).chain(
        report
            .caveats()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
    );
    let tables = tables::growths(&title, shapes())
        .into_iter()
        .chain(costs)
        .map(|table| titled(&table) + "\n\n");
    String::from_iter(tables.chain(small_print.map(|text| paragraph(&text) + "\n")))
}

fn titled(table: &Table) -> String {
    format!(
        "{}\n{}\n{}",
        table.title,
        table.terminal(),
        paragraph(&table.note)
    )
    .trim_end()
    .to_owned()
}

/// What debug info costs, and each blow-up beside the peer that does best.
fn finding_tables(findings: &[&Finding]) -> impl Iterator<Item = Table> {
    let (mut costs, mut growths) = (Vec::new(), Vec::<(_, &Series)>::new());
    for (study, fact) in findings
        .iter()
        .filter_map(|finding| Some((finding.study?, &finding.fact)))
    {
        match fact {
            Fact::DebugCost(effect) => costs.push((study, effect.series)),
            Fact::BlowUp(blow_up) => {
                for series in [Some(blow_up.most), blow_up.least]
                    .into_iter()
                    .flatten()
                    .map(|figure| figure.series)
                {
                    if !growths
                        .iter()
                        .any(|(_, known)| std::ptr::eq(*known, series))
                    {
                        growths.push((study, series));
                    }
                }
            }
            _ => {}
        }
    }
    let growths = tables::growths(
        "What blows up, and the subject that does best on it",
        growths,
    );
    tables::costs_of_debug_info(costs)
        .into_iter()
        .chain(growths)
}

/// What the tables leave unsaid of a finding.
fn sentence(finding: &Finding) -> Option<String> {
    match &finding.fact {
        Fact::DebugCost(effect)
            if effect.twin.blows_up(effect.twin.memory_metric())
                || effect.twin.blows_up(effect.twin.time_metric()) =>
        {
            Some(format!(
                "{}: It blows up without -g too, under {}.",
                finding.study?.title, effect.series.label
            ))
        }
        Fact::DebugCost(effect) => {
            let stays = wording::peak_stays(
                effect.cost.comparison(),
                &effect.cost.memory.as_ref()?.culprits,
            )?;
            Some(format!("{}: {stays}", finding.study?.title))
        }
        Fact::BlowUp(blow_up) if blow_up.first_bad.is_none() => None,
        _ => Some(wording::line(finding)),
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
