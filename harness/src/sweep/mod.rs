//! Measures every point of a selection.

mod ascent;
mod climb;
pub(crate) mod folder;
mod progress;
mod record;
mod resample;
mod semaphore;

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::{Error, Result};

use crate::model::{Point, SeriesKey};
use crate::process::in_order;
use crate::selection::Selection;
use ascent::Ascent;
use progress::SweepProgress;
pub(crate) use resample::resample_suspects;
use semaphore::Semaphore;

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
    progress: SweepProgress,
    slots: Semaphore,
}

/// Measures the selection's points, except those in `earlier`, and returns them all. An error in
/// one workload does not stop the others.
pub(crate) fn sweep<'a>(
    selection: &'a Selection,
    earlier: Vec<Point>,
    on_point: OnPoint<'a>,
) -> Swept<Vec<Point>> {
    let earlier = earlier
        .into_iter()
        .map(|point| ((point.series_key(), point.size), point));
    let sweep = Sweep {
        selection,
        earlier: Mutex::new(earlier.collect()),
        on_point: Mutex::new(on_point),
        progress: SweepProgress::new(selection),
        slots: Semaphore::new(selection.jobs),
    };
    let (mut measured, mut error) = (Vec::new(), None);
    let ascend = |index: usize| Ascent::new(&sweep, index).run();
    let all = in_order(
        selection.jobs,
        0..selection.experiments.len(),
        ascend,
        |swept| {
            measured.extend(swept.measured);
            match (&error, swept.error) {
                (Some(_), Some(later)) => sweep.progress.say(&format!("error: {later:#}")),
                (None, first) => error = first,
                _ => {}
            }
            Ok(())
        },
    );
    measured.extend(locked(&sweep.earlier).drain().map(|(_, point)| point));
    Swept {
        measured,
        error: error.or(all.err()),
    }
}

/// A panic under a lock ends the whole sweep, so what it guards is never used again.
fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
