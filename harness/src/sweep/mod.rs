//! Measures every point of a selection.

mod ascent;
mod climb;
pub(crate) mod folder;
mod record;
mod resample;

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use anyhow::{Error, Result};
use std_semaphore::Semaphore;

use crate::model::text::{elide, printable};
use crate::model::{Metric, Point, SeriesKey, SubjectId};
use crate::output::progress::Progress;
use crate::process::{in_order, locked};
use crate::selection::Selection;
pub(crate) use resample::resample_suspects;

const LONGEST_DETAIL: usize = 200;

/// Gets each new point as it ends.
pub(crate) type OnPoint<'a> = &'a mut (dyn FnMut(&Point) -> Result<()> + Send);

/// What a sweep measured, and the first error that ended a workload early.
pub(crate) struct Swept<T> {
    pub measured: T,
    pub error: Option<Error>,
}

/// What the workloads of a sweep share.
struct Sweep<'a> {
    selection: &'a Selection,
    earlier: Mutex<HashMap<(SeriesKey, Option<u32>), Point>>,
    on_point: Mutex<OnPoint<'a>>,
    progress: Progress,
    /// Subjects that were reported to lack a heap figure.
    unprobed: Mutex<HashSet<String>>,
    /// Keeps the programs that run at once to `--jobs`, whichever workloads they are of.
    slots: Semaphore,
}

/// Measures the selection's points, except those in `earlier`, and returns them all. An error in
/// one workload does not stop the others.
pub(crate) fn sweep<'a>(
    selection: &'a Selection,
    earlier: Vec<Point>,
    on_point: OnPoint<'a>,
) -> Swept<Vec<Point>> {
    let keyed = |point: Point| ((point.series_key(), point.size), point);
    let planned = selection.lanes().map(|(_, lane)| lane.sizes.len() as u64);
    let sweep = Sweep {
        selection,
        earlier: Mutex::new(earlier.into_iter().map(keyed).collect()),
        on_point: Mutex::new(on_point),
        progress: Progress::new(planned.sum()),
        unprobed: Mutex::default(),
        slots: Semaphore::new(selection.jobs.try_into().unwrap_or(isize::MAX)),
    };
    let (mut measured, mut errors) = (Vec::new(), Vec::new());
    let ascend = |index| ascent::ascend(&sweep, index);
    let indices = 0..selection.experiments.len();
    let all = in_order(selection.jobs, indices, ascend, |swept| {
        measured.extend(swept.measured);
        errors.extend(swept.error);
        Ok(())
    });
    measured.extend(locked(&sweep.earlier).drain().map(|(_, point)| point));
    let mut errors = errors.into_iter().chain(all.err());
    let error = errors.next();
    errors.for_each(|later| sweep.progress.say(&format!("error: {later:#}")));
    Swept { measured, error }
}

impl Sweep<'_> {
    /// Hands a new point on, and says at once what the user would not want to learn only at the end.
    fn end_point(&self, point: &Point) -> Result<()> {
        locked(&self.on_point)(point)?;
        self.progress.inc(1);
        let is_news = !point.is_ok()
            || (Metric::PeakHeapBytes.of(point).is_none()
                && locked(&self.unprobed).insert(point.subject.label.clone()));
        if is_news {
            let title = title(&point.workload.name, point.size, &point.subject);
            let mut lines = format!("  {title}: {}", point.status());
            // At a limit the tool was cut off, and what it had printed explains nothing.
            let said =
                (point.measurement.stderr_tail.iter()).filter(|_| !point.status().is_limit());
            let said = said.filter_map(|tail| tail.lines().next());
            for detail in point.measurement.note.as_deref().into_iter().chain(said) {
                lines += &format!("\n    {}", printable(&elide(detail, LONGEST_DETAIL)));
            }
            self.progress.say(&lines);
        }
        Ok(())
    }
}

fn title(workload: &str, size: Option<u32>, subject: &SubjectId) -> String {
    let size = size.map(|size| format!(" {size}")).unwrap_or_default();
    printable(&format!("{workload}{size}, {}", subject.series_label()))
}
