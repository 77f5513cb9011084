//! Goes up one workload's sizes. A series stops at its first limit.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::{Sweep, Swept, climb, locked};
use crate::model::{Measurement, Point};
use crate::process::in_order;
use crate::selection::{Experiment, Lane, Reach};
use crate::workload::Made;

pub(super) struct Ascent<'a, 'sweep> {
    sweep: &'a Sweep<'sweep>,
    experiment: &'a Experiment,
    points: Vec<Point>,
}

/// A point that is under way.
struct Case<'a> {
    lane: &'a Lane,
    size: Option<u32>,
    made: &'a Made,
    so_far: Option<Measurement>,
}

impl<'a, 'sweep> Ascent<'a, 'sweep> {
    pub fn new(sweep: &'a Sweep<'sweep>, index: usize) -> Self {
        sweep.progress.begin_workload(sweep.selection, index);
        let experiment = &sweep.selection.experiments[index];
        Self {
            sweep,
            experiment,
            points: Vec::new(),
        }
    }

    pub fn run(mut self) -> Swept<Vec<Point>> {
        let error = self.measure_all().err();
        Swept {
            measured: self.points,
            error,
        }
    }

    fn measure_all(&mut self) -> Result<()> {
        let lanes = &self.experiment.lanes;
        let sizes = BTreeSet::from_iter(lanes.iter().flat_map(|lane| lane.sizes.iter().copied()));
        // With more jobs than lanes, several sizes must run at once to use them.
        let together = self.sweep.selection.jobs.div_ceil(lanes.len());
        for sizes in Vec::from_iter(sizes).chunks(together) {
            self.measure(sizes, |lane, size| lane.sizes.contains(&size))?;
        }
        let goes_on = |lane: &Lane| lane.reach != Reach::Fixed;
        while let Some(size) = climb::next_size(
            self.experiment,
            &self.points,
            self.sweep.selection.settings.limits,
        ) {
            self.sweep
                .progress
                .lengthen(lanes.iter().filter(|lane| goes_on(lane)).count());
            self.measure(&[Some(size)], |lane, _| goes_on(lane))?;
        }
        Ok(())
    }

    fn has_stopped(&self, lane: &Lane, size: Option<u32>) -> bool {
        let is_stop = |point: &Point| point.subject == lane.runner.id && point.status().is_limit();
        self.points
            .iter()
            .any(|point| is_stop(point) && point.size < size)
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
            sweep.progress.advance(stopped.len());
            if due.is_empty() {
                continue;
            }
            match sweep.slots.take(|| {
                experiment
                    .workload
                    .make(size, sweep.selection.settings.limits)
            }) {
                Ok(made) => programs.push((size, made, due)),
                Err(error) => {
                    failure = Err(error);
                    break;
                }
            }
        }
        let mut cases = Vec::new();
        for (size, made, lanes) in &programs {
            for &lane in lanes {
                if !self.resume(lane, *size, made)? {
                    cases.push(Case {
                        lane,
                        size: *size,
                        made,
                        so_far: None,
                    });
                }
            }
        }
        self.sample(cases).and(failure)
    }

    /// Takes over the point from an earlier run, if that has it.
    fn resume(&mut self, lane: &Lane, size: Option<u32>, made: &Made) -> Result<bool> {
        let key = (self.experiment.key_of(lane), size);
        let Some(point) = locked(&self.sweep.earlier).remove(&key) else {
            return Ok(false);
        };
        let is_same = made.iter().all(|program| point.has_input(&program.hash));
        self.points.push(point);
        ensure!(is_same, "cannot resume: {} has changed", key.0.workload);
        self.sweep.progress.advance(1);
        Ok(true)
    }

    /// Subjects take turns sample by sample, so that a slow minute costs them all alike.
    fn sample<'made>(&mut self, mut cases: Vec<Case<'made>>) -> Result<()> {
        let (sweep, name) = (self.sweep, &self.experiment.workload.id().name);
        let selection = sweep.selection;
        for sample in 1..=selection.samples {
            let step = |mut case: Case<'made>| {
                let measured = sweep.slots.take(|| {
                    sweep
                        .progress
                        .begin_point(name, case.size, &case.lane.runner.id);
                    case.step(sweep)
                });
                (case, measured)
            };
            let mut unfinished = Vec::new();
            in_order(selection.jobs, cases, step, |(case, measured)| {
                let measured = measured?;
                if self.has_stopped(case.lane, case.size) {
                    sweep.progress.advance(1);
                } else if sample < selection.samples && measured.is_ok() {
                    unfinished.push(Case {
                        so_far: Some(measured),
                        ..case
                    });
                } else {
                    self.finish(&case, measured)?;
                }
                Ok(())
            })?;
            cases = unfinished;
        }
        Ok(())
    }

    fn finish(&mut self, case: &Case, measured: Measurement) -> Result<()> {
        let (selection, workload) = (self.sweep.selection, self.experiment.workload.id());
        let program = case.made.as_ref().ok();
        let mut point = (case.lane.runner).point(
            workload,
            case.size,
            program,
            selection.settings.limits,
            measured,
        );
        point.timed_in_parallel = selection.jobs > 1;
        locked(&self.sweep.on_point)(&point)?;
        self.sweep.progress.end_point(&point);
        self.points.push(point);
        Ok(())
    }
}

impl Case<'_> {
    /// Takes one more sample.
    fn step(&mut self, sweep: &Sweep) -> Result<Measurement> {
        let (runner, settings) = (&self.lane.runner, sweep.selection.settings);
        match (self.made, self.so_far.take()) {
            (Err(ending), _) => Ok((**ending).clone()),
            (Ok(program), None) => runner.measure(program, settings),
            (Ok(program), Some(so_far)) => {
                Ok(with_sample(so_far, runner.sample(program, settings)?))
            }
        }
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
