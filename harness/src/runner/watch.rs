//! Runs one compile under the meters. Every figure of a real tool comes from here.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{announcing, sides};
use crate::compile::Compile;
use crate::meter::{DebugSections, Detail, Probe, pass_seconds};
use crate::model::{Limits, Measurement, Metric, Status};
use crate::process::{self, JobOutcome, Scratch};
use crate::toolchain::{BISECT_LIMIT, failure};

/// How a compile is watched.
#[derive(Clone, Copy)]
pub(crate) struct Watch {
    pub limits: Limits,
    pub probe: ProbeMode,
    /// Whether the tool is asked to announce its passes.
    pub announces: bool,
    /// Whether bisection also numbers the optimizer's runs, so that a module can be taken before one.
    pub numbers: bool,
    pub detail: Detail,
    /// Whether totals that announcing has distorted are worth a second run.
    pub needs_totals: bool,
}

/// What the probe can see of a tool.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ProbeMode {
    /// Its heap, as far as is known. The memory limit applies to that.
    Heap,
    /// Its announcements at most. The memory limit applies to its RSS.
    Rss,
    /// The probe is left out, for this reason.
    Off(&'static str),
}

/// What came of a watched compile.
pub(crate) struct Watched {
    pub measurement: Measurement,
    pub outcome: JobOutcome,
    /// `None` if the tool announced nothing, else its back end's list of passes, if any.
    pub pipeline: Option<String>,
    /// The files that it wrote if it succeeded, which last as long as the output's folder.
    written: Vec<PathBuf>,
}

impl Watched {
    /// Rejects the run of `compile` unless its output is what that side of a comparison should write.
    pub fn into_side(mut self, compile: &Compile) -> Self {
        if self.measurement.is_ok()
            && let Some(objection) = sides::objection(compile, &self.written)
        {
            self.measurement = Measurement::ended(Status::Rejected);
            self.measurement.add_note(objection);
        }
        self
    }
}

impl Watch {
    /// The watch that tells most.
    pub fn closest(limits: Limits, detail: Detail) -> Self {
        Self {
            limits,
            probe: ProbeMode::Heap,
            announces: true,
            numbers: false,
            detail,
            needs_totals: true,
        }
    }

    /// A run as a person would make it, with the figures that `time` gives.
    pub fn bare(limits: Limits) -> Self {
        Self {
            probe: ProbeMode::Off("this run is meant to be without it"),
            ..Self::closest(limits, Detail::Passes).quiet()
        }
    }

    fn quiet(mut self) -> Self {
        self.announces = false;
        self
    }

    /// Calls `run` under this watch. Watching must not change whether a tool works, so after a
    /// failure it looks for a lesser watch under which there is none, and returns the one that counts.
    pub fn settle(self, run: impl Fn(Self) -> Result<Watched>) -> Result<(Self, Watched)> {
        let works = |watched: &Watched| {
            watched.outcome.succeeded() || watched.measurement.status.is_limit()
        };
        let watched = run(self)?;
        if works(&watched) || matches!(self.probe, ProbeMode::Off(_)) {
            return Ok((self, watched));
        }
        let quiet = self.quiet();
        let unprobed = Self {
            probe: ProbeMode::Off("the program fails with it loaded, as sanitizer builds do"),
            ..quiet
        };
        let alone = run(unprobed)?;
        if alone.measurement.status == Status::Crashed
            && watched.measurement.status == Status::Crashed
        {
            return Ok((self, watched));
        }
        if works(&alone)
            && self.announces
            && let probed = run(quiet)?
            && works(&probed)
        {
            return Ok((quiet, probed));
        }
        Ok((unprobed, alone))
    }

    /// Measures `compile`, which writes `output`. The totals are the compiler's own: where announcing
    /// the passes has distorted them, they come from a second run that announces nothing.
    pub fn measure_into(self, compile: &Compile, output: &Path) -> Result<Watched> {
        let mut watched = self.run(compile, output)?;
        if self.needs_totals && announcing::distorts(&watched.measurement) {
            // An incremental build would find its work done.
            let elsewhere = Scratch::new()?;
            let output = if watched.outcome.succeeded() {
                &elsewhere.path("output")
            } else {
                output
            };
            let quiet = self.quiet().run(compile, output)?;
            announcing::take_totals(&mut watched.measurement, quiet.measurement);
            if !watched.outcome.succeeded() {
                watched.written = quiet.written;
            }
            watched.outcome = quiet.outcome;
        }
        Ok(watched)
    }

    fn announcing_flags(self, compile: &Compile) -> Vec<String> {
        let (tool, own) = (&compile.tool, &compile.arguments.flags);
        if !self.announces {
            return Vec::new();
        }
        let mut flags = tool.kind.announcing_flags(tool, own);
        // A limit of the user's own numbers the passes too, and must stay in force.
        let has_limit = (own.iter().chain(&flags)).any(|flag| flag.contains(BISECT_LIMIT));
        if self.numbers && !has_limit {
            let numbering = tool.kind.to_llvm(&format!("{BISECT_LIMIT}=-1"));
            flags.extend(numbering.unwrap_or_default());
        }
        flags
    }

    /// One run, whatever announcing does to its totals.
    pub fn run(self, compile: &Compile, output: &Path) -> Result<Watched> {
        let temporary = Scratch::new()?;
        let announcing = self.announcing_flags(compile);
        let mut job = compile
            .with_flags(&announcing)
            .job(output, &temporary, self.limits)?;
        if self.announces {
            compile.tool.kind.announce_in(&mut job);
        }
        if self.probe == ProbeMode::Heap {
            job.rss_limit_bytes = self.limits.rss_backstop();
        }
        let input_bytes = compile.input_path().metadata().map_or(0, |file| file.len());
        let probe = match self.probe {
            ProbeMode::Off(reason) => Err(reason),
            _ if !Probe::IS_BUILT => Err("this system does not use glibc"),
            _ => Ok(Probe::new(self.limits, input_bytes, self.detail)?),
        };
        probe.iter().try_for_each(|probe| probe.attach(&mut job))?;
        let sections = DebugSections::before_writing(output);
        let (mut outcome, mut figures) = (process::run(job)?, Measurement::default());
        figures.count(Metric::PeakRssBytes, outcome.peak_rss_bytes);
        figures.record(Metric::CpuSeconds, outcome.cpu_seconds);
        let mut pipeline = None;
        match probe {
            Ok(probe) => pipeline = probe.read(&mut outcome, &mut figures)?,
            Err(reason) => figures.add_note(&Probe::stand_in_note(reason)),
        }
        // A user's own `-time-passes` must not add a second sample, taken by another method.
        if figures.get(Metric::PassSeconds).is_none() {
            figures.record(Metric::PassSeconds, pass_seconds(&outcome.stderr));
        }
        let written = outcome.succeeded().then(|| sections.read(&mut figures));
        let mut measurement = with_ending(figures, failure::classify(&outcome));
        if pipeline.is_none() && !announcing.is_empty() {
            announcing::read_unheard(&outcome.stderr, &mut measurement);
        }
        if measurement.status == Status::Crashed {
            measurement.running =
                failure::place_of_crash(&outcome.stderr, measurement.running.take());
        }
        Ok(Watched {
            measurement,
            outcome,
            pipeline,
            written: written.unwrap_or_default(),
        })
    }
}

/// `figures` with the status and the note of `ending`, less those that mean nothing for that status.
fn with_ending(mut figures: Measurement, ending: Measurement) -> Measurement {
    if ending.status == Status::Rejected {
        return ending;
    }
    figures.retain(|metric| ending.is_ok() || metric != Metric::PassSeconds);
    let later_note = std::mem::replace(&mut figures.note, ending.note);
    later_note.iter().for_each(|note| figures.add_note(note));
    (figures.status, figures.stderr_tail) = (ending.status, ending.stderr_tail);
    figures
}
