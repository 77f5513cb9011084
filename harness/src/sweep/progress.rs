//! Progress on standard error: a bar on a terminal, a line a workload anywhere else.

use std::collections::HashSet;
use std::sync::Mutex;

use super::locked;
use crate::model::text::printable;
use crate::model::{Metric, Point, SubjectId};
use crate::output::progress::Progress;
use crate::selection::{Experiment, Reach, Selection};

pub(super) struct SweepProgress {
    bar: Progress,
    /// Subjects that were reported to lack a heap figure.
    unprobed: Mutex<HashSet<String>>,
}

impl SweepProgress {
    pub fn new(selection: &Selection) -> Self {
        Self {
            bar: Progress::new(planned(&selection.experiments)),
            unprobed: Mutex::default(),
        }
    }

    pub fn begin_workload(&self, selection: &Selection, index: usize) {
        if !self.bar.is_hidden() {
            return;
        }
        let (all, experiment) = (&selection.experiments, &selection.experiments[index]);
        let name = printable(&experiment.workload.id().name);
        if experiment
            .lanes
            .iter()
            .any(|lane| lane.reach == Reach::Climb)
        {
            eprintln!("measuring {name} (climbing until its growth is plain)");
        } else {
            let (first, last) = (planned(&all[..index]) + 1, planned(&all[..=index]));
            eprintln!(
                "measuring {name} (points {first} to {last} of {})",
                planned(all)
            );
        }
    }

    pub fn begin_point(&self, workload: &str, size: Option<u32>, subject: &SubjectId) {
        self.bar.set_message(&title(workload, size, subject));
    }

    pub fn lengthen(&self, points: usize) {
        self.bar.lengthen(points as u64);
    }

    pub fn say(&self, line: &str) {
        self.bar.say(line);
    }

    pub fn advance(&self, points: usize) {
        self.bar.advance(points as u64);
    }

    /// Says at once what the user would not want to learn only at the end.
    pub fn end_point(&self, point: &Point) {
        self.advance(1);
        let is_news = !point.is_ok()
            || (Metric::PeakHeapBytes.of(point).is_none()
                && locked(&self.unprobed).insert(point.subject.label.clone()));
        if !is_news {
            return;
        }
        let mut line = format!(
            "{}: {}",
            title(&point.workload.name, point.size, &point.subject),
            point.status()
        );
        let stderr = point
            .measurement
            .stderr_tail
            .as_deref()
            .and_then(|tail| tail.lines().next());
        // At a limit the tool was cut off, and what it had printed explains nothing.
        let stderr = stderr.filter(|_| !point.status().is_limit());
        for detail in [point.measurement.note.as_deref(), stderr]
            .into_iter()
            .flatten()
        {
            let detail: String = detail.chars().take(200).collect();
            line += &format!("\n    {}", printable(&detail));
        }
        self.say(&format!("  {line}"));
    }
}

fn title(workload: &str, size: Option<u32>, subject: &SubjectId) -> String {
    let size = size.map(|size| format!(" {size}")).unwrap_or_default();
    printable(&format!("{workload}{size}, {}", subject.series_label()))
}

/// The points that are known beforehand.
fn planned(experiments: &[Experiment]) -> u64 {
    let lanes = experiments.iter().flat_map(|experiment| &experiment.lanes);
    lanes.map(|lane| lane.sizes.len() as u64).sum()
}
