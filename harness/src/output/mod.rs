//! Turns results into what people read: a terminal summary, a page, and the files beside it.
//!
//! ```text
//! points ─► workloads, fitted ─► findings, tables, plots ─► html, markdown, terminal
//! ```
//!
//! Findings and tables are plain text. Each output format escapes it for itself.

mod bencher;
pub(crate) mod benchmarks;
mod csv;
mod findings;
mod github;
mod growth_json;
mod html;
pub(crate) mod markdown;
mod plot;
mod series;
mod tables;
mod terminal;
#[cfg(test)]
mod tests;

mod trade_off;
mod workload;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::analysis::fit::Budget;
use crate::store::{Results, Run, write_atomically};
use findings::Finding;
use series::{SINK_NOTE, Series};
use tables::Table;
use workload::Workload;

/// Writes the page, its plots, `summary.md`, `results.csv` and `growth.json` into `folder`, and
/// returns the page's path.
pub(crate) fn write(folder: &Path, results: &Results, budget: Option<Budget>) -> Result<PathBuf> {
    let workloads = workload::workloads(&results.points);
    let outline = Outline::new(&workloads, &results.runs, budget);
    let page = html::Page::new(&outline)?;

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    remove_old_plots(folder).with_context(|| format!("cannot tidy {}", folder.display()))?;
    let save = |name: &str, contents: &[u8]| write_atomically(&folder.join(name), contents);
    for plot in page.plots() {
        save(&format!("{}.svg", plot.name), plot.svg.as_bytes())?;
    }
    save("growth.json", growth_json::fits(&outline)?.as_bytes())?;
    save("results.csv", &csv::results(&results.points)?)?;
    save("summary.md", markdown::summary(&outline).as_bytes())?;
    save("index.html", page.html()?.as_bytes())?;
    Ok(folder.join("index.html"))
}

/// The tables and findings that a run prints, as plain text that ends in a newline.
pub(crate) fn terminal(results: &Results, budget: Option<Budget>) -> String {
    let workloads = workload::workloads(&results.points);
    terminal::summary(&Outline::new(&workloads, &results.runs, budget))
}

/// An earlier report's plots would pass for current ones. Anyone else's drawings stay.
fn remove_old_plots(folder: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if plot::is_plot_file(&path) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// What every output format draws on.
struct Outline<'a> {
    workloads: &'a [Workload<'a>],
    runs: &'a [Run],
    findings: Vec<Finding<'a>>,
    budget: Option<Budget>,
}

impl<'a> Outline<'a> {
    fn new(workloads: &'a [Workload], runs: &'a [Run], budget: Option<Budget>) -> Self {
        Self {
            workloads,
            runs,
            findings: findings::findings(workloads, runs),
            budget,
        }
    }

    fn headlines(&self) -> Vec<&Finding<'a>> {
        findings::headlines(&self.findings)
    }

    fn findings_on(&self, workload: &Workload) -> Vec<&Finding<'a>> {
        let all = self.findings.iter();
        all.filter(|finding| finding.is_about(workload)).collect()
    }

    fn grids(&self) -> Vec<Table> {
        tables::grids(self.workloads)
    }

    fn forecast(&self) -> Option<Table> {
        tables::forecast(self.workloads, self.budget?)
    }

    fn sink_note(&self) -> Option<&'static str> {
        let mut all = self.workloads.iter().flat_map(|workload| &workload.series);
        all.any(Series::sinks).then_some(SINK_NOTE)
    }
}
