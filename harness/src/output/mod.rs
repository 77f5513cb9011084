//! Turns results into what people read: a terminal summary, a page, and the files beside it.
//!
//! ```text
//! studies, findings ─► sentences, tables, plots ─► html, markdown, terminal
//! ```
//!
//! Sentences and tables are plain text. Each output format escapes it for itself.

mod bencher;
pub(crate) mod benchmarks;
pub(crate) mod blame;
pub(crate) mod bug_report;
mod csv;
mod github;
mod growth_json;
mod html;
pub(crate) mod hunt;
pub(crate) mod markdown;
mod next;
mod page;
mod plain;
pub(crate) mod plot;
pub(crate) mod progress;
mod report;
pub(crate) mod reproduce;
mod table;
mod tables;
mod terminal;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod verdict;
pub(crate) mod verify;
mod wording;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::analysis::{Budget, studies};
use crate::model::Results;
use crate::store::{create_folder, write_atomically};
pub(crate) use page::Page;
use report::Report;
pub(crate) use table::{Cell, Table};

/// One format of a report.
trait Output {
    /// The name and the contents of each file.
    fn files(&self, report: &Report) -> Result<Vec<(String, String)>>;
}

const OUTPUTS: &[&dyn Output] = &[
    &growth_json::GrowthJson,
    &csv::Csv,
    &markdown::Summary,
    &html::Html,
];

/// Writes the page, its plots, `summary.md`, `results.csv` and `growth.json` into `folder`, and
/// returns the page's path.
pub(crate) fn write(folder: &Path, results: &Results, budget: Option<Budget>) -> Result<PathBuf> {
    let studies = studies(&results.points);
    let report = Report::new(&studies, &results.runs, budget);
    create_folder(folder)?;
    plot::remove_old_plots(folder)?;
    for output in OUTPUTS {
        for (name, contents) in output.files(&report)? {
            let path = folder.join(&name);
            // Our own plots are gone by now.
            anyhow::ensure!(
                !name.ends_with(".svg") || !path.exists(),
                "{} is not a plot of ours, and would be replaced; move it, and run `dbgstress report` on the folder",
                path.display()
            );
            write_atomically(&path, contents.as_bytes())?;
        }
    }
    Ok(folder.join(page::FILE_NAME))
}

/// The findings that a run prints, and with `tables` each workload's tables after them. It ends in
/// a newline.
pub(crate) fn terminal(results: &Results, budget: Option<Budget>, tables: bool) -> String {
    let studies = studies(&results.points);
    terminal::summary(&Report::new(&studies, &results.runs, budget), tables)
}

/// The two tables of a bare `dbgstress`.
pub(crate) fn first_look(results: &Results) -> String {
    let studies = studies(&results.points);
    terminal::first_look(&Report::new(&studies, &results.runs, None))
}

/// One line of shell that follows up the most important finding.
pub(crate) fn next_command(results: &Results) -> Option<String> {
    let studies = studies(&results.points);
    next::command(&Report::new(&studies, &results.runs, None))
}
