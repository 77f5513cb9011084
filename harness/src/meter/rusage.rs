//! What the kernel accounts for every process.

use anyhow::Result;

use super::Meter;
use crate::model::{Measurement, Metric};
use crate::process::JobOutcome;

pub(crate) struct Rusage;

impl Meter for Rusage {
    fn read(&self, outcome: &mut JobOutcome, measurement: &mut Measurement) -> Result<()> {
        measurement.count(Metric::PeakRssBytes, outcome.peak_rss_bytes);
        measurement.record(Metric::CpuSeconds, outcome.cpu_seconds);
        Ok(())
    }
}
