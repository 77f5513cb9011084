//! The page of a sweep, and its plots as files.

use anyhow::Result;
use askama::Template;

use super::page::{FILE_NAME, printable_lines};
use super::plot::{self, Plot, Styles};
use super::{Output, Report, Table, plain, reproduce, tables, wording};
use crate::analysis::findings::{Finding, Rank};
use crate::analysis::{Provenance, Study};
use crate::model::text::counted;

pub(super) struct Html;

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct ReportPage<'a> {
    title: &'static str,
    report: &'a Report<'a>,
    /// Set if every series has the same.
    provenance: Option<Provenance>,
    styles: &'a Styles,
    sections: &'a [Section<'a>],
    setup: Vec<Table>,
}

struct Section<'a> {
    study: &'a Study<'a>,
    findings: Vec<&'a Finding<'a>>,
    details: Vec<&'a Finding<'a>>,
    /// The plots of each panel.
    panels: Vec<Vec<Plot>>,
    tables: Vec<Table>,
    every_point: Option<Table>,
    /// Each failed subject's label, and the end of its standard error.
    failures: Vec<(&'a str, String)>,
    command: String,
    plain_commands: String,
}

impl Output for Html {
    fn files(&self, report: &Report) -> Result<Vec<(String, String)>> {
        let styles = &Styles::new(report.series());
        let sections = report
            .studies
            .iter()
            .map(|study| Section::new(report, study, styles));
        let sections: Vec<_> = sections.collect::<Result<_>>()?;
        let setup = [tables::subjects(report), tables::runs(report.runs)];
        let page = ReportPage {
            title: "dbgstress report",
            report,
            provenance: Provenance::shared_by(report.series()),
            styles,
            sections: &sections,
            setup: setup.into_iter().flatten().collect(),
        };
        let page = (FILE_NAME.to_owned(), page.render()?);
        let plots = sections
            .into_iter()
            .flat_map(|section| section.panels)
            .flatten();
        Ok(plots
            .map(|plot| (plot.file_name(), plot.svg))
            .chain([page])
            .collect())
    }
}

impl ReportPage<'_> {
    fn scope(&self) -> String {
        let studies = self.report.studies;
        let points = studies.iter().flat_map(Study::points).count();
        format!(
            "{} on {}",
            counted(points, "point"),
            counted(studies.len(), "workload")
        )
    }

    fn cells(&self, table: &Table) -> askama::Result<String> {
        table.html_with_markers(self.styles)
    }
}

impl<'a> Section<'a> {
    fn new(report: &'a Report<'a>, study: &'a Study, styles: &Styles) -> Result<Self> {
        let findings = report.findings_on(study).into_iter();
        let (details, findings) = findings.partition(|finding| finding.rank == Rank::Detail);
        let panels = report
            .panels
            .iter()
            .map(|&panel| plot::plots(study, panel, styles));
        let mut tables = tables::summary(study);
        let mut every_point = None;
        if study.has_sizes() {
            tables.extend(tables::outcome(study));
            every_point = tables::every_point(study);
        }
        let failures = study.series.iter().filter_map(|series| {
            let stop = series.stop().filter(|stop| !stop.status().is_limit())?;
            let stderr = stop.measurement.stderr_tail.as_ref()?;
            Some((series.label.as_str(), printable_lines(stderr)))
        });
        Ok(Self {
            study,
            findings,
            details,
            panels: panels.collect::<Result<_>>()?,
            tables,
            every_point,
            failures: failures.collect(),
            command: printable_lines(&reproduce::reproduce(study.points())),
            plain_commands: printable_lines(&plain::commands(study)),
        })
    }
}
