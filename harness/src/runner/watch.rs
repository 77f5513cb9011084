//! Runs a compiler under the meters that every real tool gets.

use anyhow::Result;

use crate::meter::{self, Detail, Meter, Probe, Rusage};
use crate::model::{Limits, Measurement, Metric, Status};
use crate::process::{Job, Outcome, Scratch};
use crate::subject::failure;

/// How a job is watched.
#[derive(Clone, Copy)]
pub(crate) struct Watch {
    pub limits: Limits,
    pub sight: Sight,
    /// The input's length, which explains some of the RSS.
    pub input_bytes: u64,
    pub detail: Detail,
}

/// What the probe can see of a tool.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sight {
    /// Its heap, as far as is known. The memory limit applies to that.
    Heap,
    /// Its announcements at most. The memory limit applies to its RSS.
    Rss,
    /// The probe is left out, for this reason.
    Nothing(&'static str),
}

/// What came of a watched job.
pub(crate) struct Watched {
    pub measurement: Measurement,
    pub outcome: Outcome,
    /// `None` if the tool announced nothing, else its back end's list of passes, if any.
    pub pipeline: Option<String>,
}

impl Watch {
    /// Runs `job` under the probe, the kernel's accounting and `more`.
    pub fn run(self, mut job: Job, more: &[&dyn Meter]) -> Result<Watched> {
        let temporary = Scratch::new()?;
        contain(&mut job, &temporary);
        job.timeout = self.limits.timeout;
        job.rss_limit_bytes = match self.sight {
            Sight::Heap => self.limits.rss_backstop(),
            _ => self.limits.memory_bytes,
        };
        let probe = match self.sight {
            Sight::Nothing(reason) => Err(reason),
            _ if !Probe::IS_BUILT => Err("this system does not use glibc"),
            _ => Ok(Probe::new(self.limits, self.input_bytes, self.detail)?),
        };
        let mut meters: Vec<&dyn Meter> = vec![&Rusage];
        meters.extend(probe.iter().map(|probe| probe as &dyn Meter));
        meters.extend(more);
        let (outcome, mut figures) = meter::run(job, &meters)?;
        if let Err(reason) = probe {
            figures.add_note(&Probe::stand_in_note(reason));
        }
        Ok(Watched {
            measurement: with_ending(figures, failure::classify(&outcome)),
            pipeline: probe.ok().and_then(|probe| probe.pipeline()),
            outcome,
        })
    }
}

/// Keeps a compiler's temporary files where they are removed, even if it is killed. After a crash
/// LLVM would start a symbolizer, whose memory is not the tool's.
pub(super) fn contain(job: &mut Job, temporary: &Scratch) {
    job.set_env("TMPDIR", temporary.folder().display());
    job.set_env("LLVM_DISABLE_SYMBOLIZATION", 1);
}

/// `ending`, with those of `figures` that mean something for its status.
fn with_ending(mut figures: Measurement, mut ending: Measurement) -> Measurement {
    if ending.status == Status::Rejected {
        return ending;
    }
    figures.retain(|metric| ending.is_ok() || metric != Metric::PassSeconds);
    ending.phases = std::mem::take(&mut figures.phases);
    ending.memory_curve = std::mem::take(&mut figures.memory_curve);
    ending.numbered_runs = std::mem::take(&mut figures.numbered_runs);
    ending.announcing_seconds = figures.announcing_seconds;
    ending.running = figures.running.take();
    ending.absorb(figures);
    ending
}
