//! `index.html`: one file, with no script and nothing to fetch.

use anyhow::Result;
use askama::Template;

use super::Outline;
use super::findings::{Finding, Kind};
use super::plot::{self, Plot, Style, Styles};
use super::series::{self, Source};
use super::tables::{self, Cell, Table};
use super::workload::{Workload, panels};
use crate::analysis::fit::Growth;
use crate::model::text::{count, printable};
use crate::store;

/// A longer cell wraps, so that a mangled name does not stretch its table.
const LONGEST_UNBROKEN: usize = 36;

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
pub(super) struct Page<'a> {
    outline: &'a Outline<'a>,
    styles: Styles,
    sections: Vec<Section<'a>>,
    setup: Vec<Table>,
}

struct Section<'a> {
    workload: &'a Workload<'a>,
    findings: Vec<&'a Finding<'a>>,
    details: Vec<&'a Finding<'a>>,
    /// The plots of each panel.
    panels: Vec<Vec<Plot>>,
    tables: Vec<Table>,
    every_point: Option<Table>,
    /// Each failed subject's label, and the end of its standard error.
    failures: Vec<(&'a str, String)>,
    command: String,
}

impl<'a> Page<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Result<Self> {
        let styles = Styles::new(outline.workloads);
        let section = |workload| Section::new(outline, workload, &styles);
        let sections = outline
            .workloads
            .iter()
            .map(section)
            .collect::<Result<_>>()?;
        let setup = [
            tables::subjects(outline.workloads, outline.runs),
            tables::runs(outline.runs),
        ];
        Ok(Self {
            outline,
            styles,
            sections,
            setup: setup.into_iter().flatten().collect(),
        })
    }

    pub fn plots(&self) -> impl Iterator<Item = &Plot> {
        self.sections.iter().flat_map(|s| &s.panels).flatten()
    }

    pub fn html(&self) -> Result<String> {
        Ok(self.render()?)
    }

    fn scope(&self) -> String {
        let counted = |n: usize, noun| {
            format!(
                "{} {noun}{}",
                count(n as u64),
                if n == 1 { "" } else { "s" }
            )
        };
        let workloads = self.outline.workloads;
        let points = workloads.iter().flat_map(Workload::points).count();
        format!(
            "{} on {}",
            counted(points, "point"),
            counted(workloads.len(), "workload")
        )
    }

    fn only_source(&self) -> Option<Source> {
        series::only_source(self.outline.workloads.iter().flat_map(|w| &w.series))
    }

    fn marker(&self, cell: &Cell) -> Option<Style> {
        Some(self.styles.of(cell.subject.as_ref()?))
    }
}

impl<'a> Section<'a> {
    fn new(outline: &'a Outline<'a>, workload: &'a Workload, styles: &Styles) -> Result<Self> {
        let findings = outline.findings_on(workload).into_iter();
        let (details, findings) = findings.partition(|finding| finding.kind == Kind::Detail);
        let panels = panels(outline.workloads).into_iter();
        let panels = panels.map(|panel| plot::plots(workload, panel, styles));
        let mut tables = tables::summary(workload);
        let mut every_point = None;
        if workload.is_shape() {
            tables.extend(tables::outcome(workload));
            every_point = tables::every_point(workload);
        }
        let failures = workload.series.iter().filter_map(|series| {
            let stop = series.stop().filter(|stop| !stop.status.is_limit())?;
            let lines: Vec<_> = stop.stderr_tail.as_ref()?.lines().map(printable).collect();
            Some((series.label.as_str(), lines.join("\n")))
        });
        Ok(Self {
            workload,
            findings,
            details,
            panels: panels.collect::<Result<_>>()?,
            tables,
            every_point,
            failures: failures.collect(),
            command: store::reproduce(workload.points()),
        })
    }
}

/// A cell's class in the style sheet. Most cells are figures, so those need none.
fn class(cell: &Cell) -> Option<&'static str> {
    match cell.growth {
        Some(Growth::Inconclusive { .. }) => Some("unsure"),
        Some(growth) if growth.is_worse_than(Growth::Cubic) => Some("worst"),
        Some(growth) if growth.blows_up() => Some("bad"),
        Some(_) => Some("good"),
        None if cell.is_figure => None,
        None if cell.text.chars().count() > LONGEST_UNBROKEN => Some("long"),
        None => Some("t"),
    }
}
