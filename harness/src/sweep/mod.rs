//! Measures every point of a selection.

pub(crate) mod output;
mod progress;
mod record;

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};

use crate::selection::{Experiment, Selection, Series, Workload};
use crate::store::{FORMAT, Point, SeriesKey, Status};
use crate::subject::{Input, Subject};
use progress::Progress;
pub(crate) use record::{check_resumable, describe};

/// Measures the selection's points, except those in `earlier`, and returns them all. `on_point`
/// gets each new one as it ends.
pub(crate) fn sweep(
    selection: &Selection,
    earlier: Vec<Point>,
    on_point: &mut dyn FnMut(&Point) -> Result<()>,
) -> Result<Vec<Point>> {
    let earlier = earlier
        .into_iter()
        .map(|point| ((point.series_key(), point.size), point));
    let mut sweep = Sweep {
        selection,
        earlier: earlier.collect(),
        points: Vec::new(),
        on_point,
        progress: Progress::new(selection),
    };
    for experiment in &selection.experiments {
        sweep.climb(experiment)?;
    }
    Ok(sweep.points)
}

struct Sweep<'a> {
    selection: &'a Selection,
    earlier: HashMap<(SeriesKey, Option<u32>), Point>,
    points: Vec<Point>,
    on_point: &'a mut dyn FnMut(&Point) -> Result<()>,
    progress: Progress,
}

impl Sweep<'_> {
    /// Goes up one workload's sizes. A series stops at its first limit.
    fn climb(&mut self, Experiment { workload, series }: &Experiment) -> Result<()> {
        self.progress.begin_workload(&workload.name, series);
        let sizes: BTreeSet<_> = series
            .iter()
            .flat_map(|series| series.sizes.clone())
            .collect();
        let mut stopped = BTreeSet::new();
        for size in sizes {
            let has_size = |series: &&Series| series.sizes.contains(&size);
            let (skipped, due): (Vec<_>, Vec<_>) = (series.iter().filter(has_size))
                .map(|series| &series.subject)
                .partition(|subject| stopped.contains(&workload.series_key(subject)));
            self.progress.advance(skipped.len());
            if !due.is_empty() {
                let first = self.points.len();
                self.measure_size(workload, size, &due)?;
                let at_limit = self.points[first..]
                    .iter()
                    .filter(|point| point.status.is_limit());
                stopped.extend(at_limit.map(Point::series_key));
            }
        }
        Ok(())
    }

    /// Subjects take turns sample by sample, so that a slow minute costs them all alike.
    fn measure_size(
        &mut self,
        workload: &Workload,
        size: Option<u32>,
        subjects: &[&Subject],
    ) -> Result<()> {
        let Selection {
            limits, samples, ..
        } = *self.selection;
        let input = Input::new(&workload.bytes(size)?)?;
        let mut pending: Vec<(&Subject, Option<Point>)> = Vec::new();
        for &subject in subjects {
            let Some(point) = self.earlier.remove(&(workload.series_key(subject), size)) else {
                pending.push((subject, None));
                continue;
            };
            ensure!(
                point.input_hash == input.hash,
                "cannot resume: {} has changed",
                workload.name
            );
            self.points.push(point);
            self.progress.advance(1);
        }
        for sample in 1..=samples {
            for (subject, so_far) in std::mem::take(&mut pending) {
                self.progress
                    .begin_point(&workload.name, size, &subject.label);
                let figures = match so_far {
                    None => subject.measure(&input, limits, self.selection.agreement)?,
                    Some(figures) => subject.add_sample(figures, &input, limits)?,
                };
                if sample < samples
                    && figures.status == Status::Ok
                    && figures.pass_seconds.is_some()
                {
                    pending.push((subject, Some(figures)));
                    continue;
                }
                self.finish(Point {
                    format: FORMAT,
                    input_hash: input.hash.clone(),
                    build: subject.record()?.build,
                    memory_limit_bytes: Some(limits.memory_bytes),
                    timeout_seconds: Some(limits.timeout.as_secs_f64()),
                    ..workload.identify(subject, size, figures)
                })?;
            }
            if pending.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn finish(&mut self, point: Point) -> Result<()> {
        (self.on_point)(&point)?;
        self.progress.end_point(&point);
        self.points.push(point);
        Ok(())
    }
}
