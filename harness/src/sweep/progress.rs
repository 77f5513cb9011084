//! Progress on standard error: a bar on a terminal, a line a workload anywhere else.

use std::collections::HashSet;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::model::text::printable;
use crate::selection::{Selection, Series};
use crate::store::{Point, Status};

const BAR: &str = "[{bar:24}] {pos}/{len} {elapsed:>3} {wide_msg}";

pub(super) struct Progress {
    bar: ProgressBar,
    /// Subjects that were reported to lack a heap figure.
    unprobed: HashSet<String>,
}

impl Progress {
    pub fn new(selection: &Selection) -> Self {
        let points = selection
            .series()
            .map(|(_, series)| series.sizes.len() as u64);
        let style = ProgressStyle::with_template(BAR).expect("the template is valid");
        let bar = ProgressBar::new(points.sum())
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            unprobed: HashSet::new(),
        }
    }

    pub fn begin_workload(&self, name: &str, series: &[Series]) {
        if self.bar.is_hidden() {
            let first = self.bar.position() + 1;
            let count: u64 = series.iter().map(|series| series.sizes.len() as u64).sum();
            let (last, total) = (first + count - 1, self.bar.length().unwrap_or(0));
            eprintln!(
                "measuring {} (points {first} to {last} of {total})",
                printable(name)
            );
        }
    }

    pub fn begin_point(&self, workload: &str, size: Option<u32>, subject: &str) {
        self.bar.set_message(title(workload, size, subject));
    }

    pub fn advance(&self, points: usize) {
        self.bar.inc(points as u64);
    }

    /// Says at once what the user would not want to learn only at the end.
    pub fn end_point(&mut self, point: &Point) {
        self.advance(1);
        let is_news = point.status != Status::Ok
            || (point.peak_heap_bytes.is_none() && self.unprobed.insert(point.subject.clone()));
        if !is_news {
            return;
        }
        let mut line = format!(
            "{}: {}",
            title(&point.workload, point.size, &point.subject),
            point.status
        );
        let stderr = point
            .stderr_tail
            .as_deref()
            .and_then(|tail| tail.lines().next());
        // At a limit the tool was cut off, and what it had printed explains nothing.
        let stderr = stderr.filter(|_| !point.status.is_limit());
        for detail in [point.note.as_deref(), stderr].into_iter().flatten() {
            let detail: String = detail.chars().take(200).collect();
            line += &format!("\n    {}", printable(&detail));
        }
        self.bar.suspend(|| eprintln!("  {line}"));
    }
}

fn title(workload: &str, size: Option<u32>, subject: &str) -> String {
    let size = size.map(|size| format!(" {size}")).unwrap_or_default();
    printable(&format!("{workload}{size}, {subject}")).to_string()
}
