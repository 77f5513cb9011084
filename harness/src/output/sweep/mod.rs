//! The report of a sweep: its page, and the files for programs beside it.

mod benchmarks;
mod csv;
mod details;
mod first_look;
mod forecast;
mod growth_json;
mod overview;
mod plain;
mod setup;
mod warnings;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::plot::{self, Styles};
use super::reproduce::command_for;
use super::wording::stand_in_mark;
use super::{Cell, Page, Row};
use crate::analysis::{MemoryBudget, Provenance, Series, Study, findings, studies};
use crate::model::text::counted;
use crate::model::{Metric, Point, Results};
use crate::store::write_atomically;

/// With more subjects than this, built-in and real ones get plots and grids of their own.
const MOST_SUBJECTS_TOGETHER: usize = 8;

/// A sweep's points, grouped and fitted.
pub(crate) struct SweepReport<'a> {
    results: &'a Results,
    studies: Vec<Study<'a>>,
    budget: Option<MemoryBudget>,
}

impl<'a> SweepReport<'a> {
    pub fn new(results: &'a Results, budget: Option<MemoryBudget>) -> Self {
        Self {
            results,
            studies: studies(&results.points),
            budget,
        }
    }

    /// Its page. The terminal shows the opening, and with `all_tables` each workload's tables too.
    pub fn page(&self, all_tables: bool) -> Result<Page> {
        let (mut page, findings) = (Page::new("dbgstress report"), findings(&self.studies));
        page.markers = Styles::new(self.series());
        page.in_html().notes([format!(
            "How compilers' memory and time grow with debug info: {} on {}.",
            counted(self.results.points.len(), "point"),
            counted(self.studies.len(), "workload")
        )]);
        warnings::add_warnings(&mut page, self);
        page.tables(overview::costs("What -g costs", self))
            .tables(overview::worst_growths(self, &findings))
            .paragraphs(findings.first().map(overview::worst));
        warnings::add_small_print(&mut page, self, !all_tables);
        page.in_files().tables(overview::grids(self));
        page.tables(forecast::table(self, all_tables));
        for study in &self.studies {
            let section = self.section(study, &page.markers)?;
            match all_tables {
                true => page.append(section),
                false => page.in_files().append(section),
            };
        }
        setup::add_to(page.in_html(), self);
        Ok(page)
    }

    /// Writes `page`, its plots and the files for programs, and returns the path of `index.html`.
    pub fn write(&self, folder: &Path, page: &Page) -> Result<PathBuf> {
        let [bencher, github] = benchmarks::json(&self.results.points);
        for (name, contents) in [
            ("growth.json", growth_json::text(self)),
            ("results.csv", csv::text(self)?),
            ("bencher.json", format!("{bencher}\n")),
            ("github-benchmark.json", format!("{github}\n")),
        ] {
            write_atomically(&folder.join(name), contents.as_bytes())?;
        }
        page.write_plots(folder)?;
        page.write_with_summary(folder)
    }

    fn section(&self, study: &Study, styles: &Styles) -> Result<Page> {
        let mut page = Page::default();
        page.section(&study.title, &study.slug);
        page.in_files().paragraphs(setup::description(study));
        for panel in self.panels() {
            page.plots(plot::plots(study, panel, styles)?);
        }
        details::add_tables(&mut page, study);
        page.notes(warnings::of_study(study));
        for series in &study.series {
            let failure = series.stop().filter(|stop| !stop.status().is_limit());
            if let Some(said) = failure.and_then(|stop| stop.measurement.stderr_tail.as_ref()) {
                let title = format!("What {} wrote before it failed", series.label);
                page.folded(&title).code(said);
            }
        }
        let mut commands = command_for("run", study.points());
        let plain = plain::commands(study);
        if !plain.is_empty() {
            commands += &format!("\n\n# The compiler alone:\n{plain}");
        }
        page.in_files().paragraph("To reproduce:").shell(&commands);
        Ok(page)
    }

    fn series(&self) -> impl Iterator<Item = &Series<'_>> {
        self.every_series().map(|(_, series)| series)
    }

    fn every_series(&self) -> impl Iterator<Item = (&Study<'_>, &Series<'_>)> {
        let studies = self.studies.iter();
        studies.flat_map(|study| study.series.iter().map(move |series| (study, series)))
    }

    /// The groups in which subjects share a plot or a grid: `None` is all of them.
    fn panels(&self) -> Vec<Option<Provenance>> {
        let labels: HashSet<_> = self.series().map(|series| &series.label).collect();
        match Provenance::shared_by(self.series()) {
            None if labels.len() > MOST_SUBJECTS_TOGETHER => {
                vec![Some(Provenance::Real), Some(Provenance::Builtin)]
            }
            _ => vec![None],
        }
    }
}

fn subject_row(series: &Series) -> Row {
    Row::new().cell("Subject", Cell::subject(&series.label))
}

fn program_row(study: &Study, series: &Series) -> Row {
    Row::new()
        .cell("Program", Cell::text(&study.title).linked(&study.slug))
        .cell("Subject", Cell::subject(&series.label))
}

/// The class of `metric`, marked if it is not what its heading leads one to expect.
fn class(series: &Series, metric: Metric) -> Cell {
    Cell::class(series.growth(metric)).marked(stand_in_mark(metric))
}

/// The point's figure, marked in the same way.
fn figure_of(point: &Point, metric: Metric) -> Cell {
    let text = |value| crate::model::text::figure(metric.quantity(), value);
    Cell::figure(metric.of(point).map(text)).marked(stand_in_mark(metric))
}
