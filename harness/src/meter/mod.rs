//! Meters: the ways to measure a job. Each attaches to it before it runs, and reads figures after.

pub(crate) mod announcement;
mod evidence;
mod heap;
mod instructions;
mod page;
mod phases;
mod probe;
mod rusage;
mod sections;
mod timers;

use anyhow::Result;

use crate::model::Measurement;
use crate::process::{Job, JobOutcome};
pub(crate) use evidence::Evidence;
pub(crate) use instructions::{Instructions, best_counter, check_counter};
pub(crate) use phases::Detail;
pub(crate) use probe::Probe;
pub(crate) use rusage::Rusage;
pub(crate) use sections::DebugSections;
pub(crate) use timers::Timers;

/// One way to measure.
pub(crate) trait Meter {
    fn attach(&self, _job: &mut Job) -> Result<()> {
        Ok(())
    }

    /// Adds its figures. It corrects the outcome where it knows better.
    fn read(&self, outcome: &mut JobOutcome, measurement: &mut Measurement) -> Result<()>;
}

/// Runs `job` under `meters`, which read in order. The measurement has no status yet.
pub(crate) fn run(mut job: Job, meters: &[&dyn Meter]) -> Result<(JobOutcome, Measurement)> {
    meters.iter().try_for_each(|meter| meter.attach(&mut job))?;
    let mut outcome = crate::process::run(job)?;
    let mut measurement = Measurement::default();
    for meter in meters {
        meter.read(&mut outcome, &mut measurement)?;
    }
    // The probe has only now given back what the tool said.
    outcome.check_machine()?;
    Ok((outcome, measurement))
}
