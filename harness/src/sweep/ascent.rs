//! Goes up one workload's sizes. A series stops at its first limit.

use std::collections::BTreeSet;
use std::mem::take;

use anyhow::{Result, ensure};

use super::{Sweep, Swept, climb, title};
use crate::model::{Measurement, Point, SeriesKey};
use crate::process::{in_order, locked};
use crate::selection::{Experiment, Lane};
use crate::workload::{Made, SizeChoice};

struct Ascent<'a, 'sweep> {
    sweep: &'a Sweep<'sweep>,
    experiment: &'a Experiment,
    points: Vec<Point>,
}

/// A point that is under way.
#[derive(Clone, Copy)]
struct Case<'a> {
    lane: &'a Lane,
    size: Option<u32>,
    made: &'a Made,
}

/// Measures the experiment with this index.
pub(super) fn ascend(sweep: &Sweep, index: usize) -> Swept<Vec<Point>> {
    let all = &sweep.selection.experiments;
    let (experiment, points) = (&all[index], Vec::new());
    let (name, number, count) = (&experiment.workload.id.name, index + 1, all.len());
    (sweep.progress).begin(&format!("measuring {name} ({number} of {count})"));
    let mut ascent = Ascent {
        sweep,
        experiment,
        points,
    };
    let error = ascent.measure_all().err();
    let measured = ascent.points;
    Swept { measured, error }
}

impl Ascent<'_, '_> {
    fn measure_all(&mut self) -> Result<()> {
        let lanes = &self.experiment.lanes;
        let sizes = BTreeSet::from_iter(lanes.iter().flat_map(|lane| lane.sizes.iter().copied()));
        // With more jobs than lanes, several sizes must run at once to use them.
        let together = self.sweep.selection.jobs.div_ceil(lanes.len());
        for sizes in Vec::from_iter(sizes).chunks(together) {
            self.measure(sizes, |lane, size| lane.sizes.contains(&size))?;
        }
        let climbs = |lane: &&Lane| lane.choice == SizeChoice::Climb;
        let limits = self.sweep.selection.settings.limits;
        let climbers = Vec::from_iter(lanes.iter().filter(climbs).map(|lane| &lane.runner.id));
        while let Some(size) = climb::next_size(&climbers, &self.points, limits) {
            self.sweep.progress.inc_length(climbers.len() as u64);
            self.measure(&[Some(size)], |lane, _| climbs(&lane))?;
        }
        Ok(())
    }

    fn has_stopped(&self, lane: &Lane, size: Option<u32>) -> bool {
        let is_stop = |point: &Point| point.subject == lane.runner.id && point.status().is_limit();
        (self.points.iter()).any(|point| is_stop(point) && point.size < size)
    }

    fn measure(
        &mut self,
        sizes: &[Option<u32>],
        has_size: impl Fn(&Lane, Option<u32>) -> bool,
    ) -> Result<()> {
        let (sweep, experiment) = (self.sweep, self.experiment);
        let (mut programs, mut failure) = (Vec::new(), Ok(()));
        for &size in sizes {
            let lanes = experiment.lanes.iter().filter(|lane| has_size(lane, size));
            let (stopped, due): (Vec<_>, Vec<_>) =
                lanes.partition(|lane| self.has_stopped(lane, size));
            sweep.progress.inc(stopped.len() as u64);
            if due.is_empty() {
                continue;
            }
            let limits = sweep.selection.settings.limits;
            let _slot = sweep.slots.access();
            match experiment.workload.make(size, limits) {
                Ok(made) => programs.push((size, made, due)),
                Err(error) => {
                    failure = Err(error);
                    break;
                }
            }
        }
        let mut cases = Vec::new();
        for &(size, ref made, ref lanes) in &programs {
            for &lane in lanes {
                if !self.resume(lane, size, made)? {
                    cases.push((Case { lane, size, made }, None));
                }
            }
        }
        self.sample(cases).and(failure)
    }

    /// Takes over the point from an earlier run, if that has it.
    fn resume(&mut self, lane: &Lane, size: Option<u32>, made: &Made) -> Result<bool> {
        let key = SeriesKey::new(&self.experiment.workload.id, &lane.runner.id);
        let key = (key, size);
        let Some(point) = locked(&self.sweep.earlier).remove(&key) else {
            return Ok(false);
        };
        let is_same = made.iter().all(|program| point.has_input(&program.hash));
        self.points.push(point);
        ensure!(is_same, "cannot resume: {} has changed", key.0.workload);
        self.sweep.progress.inc(1);
        Ok(true)
    }

    /// Subjects take turns sample by sample, so that a slow minute costs them all alike.
    fn sample<'made>(&mut self, mut cases: Vec<(Case<'made>, Option<Measurement>)>) -> Result<()> {
        let (sweep, workload) = (self.sweep, &self.experiment.workload.id);
        let (selection, limits) = (sweep.selection, sweep.selection.settings.limits);
        let step = |(case, so_far): (Case<'made>, _)| {
            let runner = &case.lane.runner;
            let _slot = sweep.slots.access();
            (sweep.progress).set_message(&title(&workload.name, case.size, &runner.id));
            let measured = match (case.made, so_far) {
                (Err(ending), _) => Ok((**ending).clone()),
                (Ok(program), None) => runner.measure(program, selection.settings),
                (Ok(program), Some(so_far)) => {
                    Ok(with_sample(so_far, runner.sample(program, limits)?))
                }
            };
            anyhow::Ok((case, measured?))
        };
        for sample in 1..=selection.samples {
            in_order(selection.jobs, take(&mut cases), step, |stepped| {
                let (case @ Case { lane, size, made }, measured) = stepped?;
                if self.has_stopped(lane, size) {
                    sweep.progress.inc(1);
                } else if sample < selection.samples && measured.is_ok() {
                    cases.push((case, Some(measured)));
                } else {
                    let program = made.as_ref().ok();
                    let mut point = lane.runner.point(workload, size, program, limits, measured);
                    point.timed_in_parallel = selection.jobs > 1;
                    sweep.end_point(&point)?;
                    self.points.push(point);
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

/// A run that fails replaces the point.
pub(super) fn with_sample(mut so_far: Measurement, sample: Measurement) -> Measurement {
    if !sample.is_ok() {
        return sample;
    }
    so_far.add_sample(&sample);
    so_far
}
