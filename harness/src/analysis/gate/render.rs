//! A verdict for a terminal, and for a pull request.

use super::Verdict;
use super::finding::{Finding, Kind};
use crate::model::text::printable;
use crate::output::markdown;

/// Keeps the Markdown well inside the 65,536 characters of a comment on GitHub.
const MARKDOWN_ROWS_PER_KIND: usize = 40;

impl Verdict {
    /// One line a finding, failures last, where a CI log is read first; then the outcome.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for finding in Kind::ALL
            .into_iter()
            .rev()
            .flat_map(|kind| self.of_kind(kind))
        {
            let Finding {
                kind,
                workload,
                subject,
                what,
                old,
                new,
                remark,
                ..
            } = finding;
            let sizes = match finding.sizes.len() {
                0 => String::new(),
                1 => format!(", size {}", finding.size_list()),
                _ => format!(", sizes {}", finding.size_list()),
            };
            let remark = if remark.is_empty() {
                String::new()
            } else {
                format!(" ({remark})")
            };
            let line = format!(
                "{}: {workload}, {subject}{sizes}: {what} {old} -> {new}{remark}",
                kind.name()
            );
            text += &format!("{}\n", printable(&line));
        }
        format!(
            "{text}check {}: {}\n",
            self.outcome(),
            printable(&self.tally())
        )
    }

    pub fn markdown(&self) -> String {
        let mut text = format!(
            "## dbgstress check {}\n\n{}.\n",
            self.outcome(),
            markdown::escape(&self.tally())
        );
        for kind in Kind::ALL {
            let rows: Vec<_> = self.of_kind(kind).map(Finding::row).collect();
            if rows.is_empty() {
                continue;
            }
            let (shown, rest) = rows.split_at(rows.len().min(MARKDOWN_ROWS_PER_KIND));
            let header = [
                "Workload", "Subject", "Size", "What", "Old", "New", "Change",
            ];
            text += &format!(
                "\n### {} ({})\n\n{}",
                kind.name(),
                rows.len(),
                markdown::table(&header, shown)
            );
            if !rest.is_empty() {
                text += &format!("\nThe log has {} more.\n", rest.len());
            }
        }
        text
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.kind == kind)
    }

    fn outcome(&self) -> &'static str {
        if self.fails() { "failed" } else { "passed" }
    }

    fn tally(&self) -> String {
        let points = if self.compared == 1 {
            "point"
        } else {
            "points"
        };
        let mut tally = format!(
            "{} {points} compared with {}",
            self.compared, self.reference
        );
        for kind in Kind::ALL {
            if let count @ 1.. = self.of_kind(kind).count() {
                tally += &format!("; {}: {count}", kind.name());
            }
        }
        tally
    }
}

impl Finding {
    fn size_list(&self) -> String {
        self.sizes
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn row(&self) -> Vec<String> {
        let cells = [
            &self.workload,
            &self.subject,
            &self.size_list(),
            &self.what,
            &self.old,
            &self.new,
            &self.remark,
        ];
        cells.map(String::clone).to_vec()
    }
}
