//! The one way to measure. [`Watch`] runs a compile under the meters, and a [`Runner`] makes the
//! compiles of one subject.
//!
//! A compiler of source runs once a sample. A point of `opt` or `llc` takes more runs, because each
//! figure would spoil another:
//!
//! | Run | Passes | Output | Gives |
//! |---|---|---|---|
//! | measure, once a sample | yes | none | status, time, heap, phases |
//! | load | no | IR, verified | whether the input is accepted, counts in |
//! | idle | no | none | the input's heap |
//! | print | yes | IR | counts out |

mod announcing;
mod preflight;
mod sides;
mod untimed_runs;
mod variants;
mod watch;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::compile::Compile;
use crate::model::{
    Counter, Language, Limits, Measurement, Metric, Point, Status, SubjectId, SubjectRecord,
    WorkloadId,
};
use crate::process::{Fault, Scratch};
use crate::subject::{Call, Purpose, Subject, builtin};
use crate::toolchain::Tool;
use crate::workload::{Made, Program};

pub(crate) use announcing::{distorts as is_distorted_by_announcing, take_totals};
pub(crate) use watch::{ProbeMode, Watch, Watched};

/// A subject that was found, identified and tried.
#[derive(Clone)]
pub(crate) struct Runner {
    pub id: SubjectId,
    pub tool: Tool,
    pub build: String,
    pub kind: &'static dyn Subject,
    plugin: Option<PathBuf>,
    /// The closest watch under which it works.
    watch: Watch,
    /// The passes that its back end listed.
    pipeline: String,
}

/// What a measurement may use, and which of the costly figures it takes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub limits: Limits,
    /// Whether to find the debugger agreement, which often takes longer than all else.
    pub agreement: bool,
    /// Whether to leave out the untimed runs, which count debug values and the like.
    pub skips_counts: bool,
    /// What counts a real tool's instructions, if anything does.
    pub counter: Option<Counter>,
}

impl From<Limits> for Settings {
    fn from(limits: Limits) -> Self {
        Self {
            limits,
            ..Self::default()
        }
    }
}

impl Runner {
    /// Takes the first sample of each time, and every other figure.
    pub fn measure(&self, program: &Program, settings: Settings) -> Result<Measurement> {
        let (input, scratch) = match self.own_input(program, settings.limits)? {
            Ok(input) => (input, Scratch::new()?),
            Err(ending) => return Ok(*ending),
        };
        let call = self.call(Purpose::Measure, &input, &scratch, settings);
        if let Some(refusal) = self.refusal_as_twin(&call, &input)? {
            return Ok(refusal);
        }
        let mut measured = self.timed(&call)?;
        if !settings.skips_counts && matches!(measured.status, Status::Ok | Status::Crashed) {
            self.add_counts(&call, &input, &mut measured)?;
        }
        if let Some(counter) = settings.counter.filter(|_| measured.is_ok())
            && self.kind.has_program()
        {
            self.add_instructions(counter, &call, &input, &mut measured)?;
        }
        if measured.status != Status::Rejected {
            measured.count(Metric::InputBytes, input.length);
        }
        Ok(measured)
    }

    /// One timed run, and none of the others.
    pub fn sample(&self, program: &Program, limits: Limits) -> Result<Measurement> {
        let scratch = Scratch::new()?;
        match self.own_input(program, limits)? {
            Ok(input) => self.timed(&self.call(Purpose::Sample, &input, &scratch, limits.into())),
            Err(ending) => Ok(*ending),
        }
    }

    /// What the subject's plain command writes (IR, machine IR or an object), or how it failed.
    pub fn product(
        &self,
        program: &Program,
        limits: Limits,
    ) -> Result<Result<Vec<u8>, Box<Measurement>>> {
        let (input, scratch) = match self.own_input(program, limits)? {
            Ok(input) => (input, Scratch::new()?),
            Err(ending) => return Ok(Err(ending)),
        };
        let call = self.call(Purpose::Plain, &input, &scratch, limits.into());
        let measured = self.watch(&call)?.measurement;
        if !measured.is_ok() {
            return Ok(Err(Box::new(measured)));
        }
        let written = std::fs::read(call.output()).map(Ok);
        written.with_context(|| format!("{} wrote no output", self.id.label))
    }

    /// One run of the subject's plain command with no probe in it, so with the figures of `time`.
    pub fn bare(&self, program: &Program, limits: Limits) -> Result<Measurement> {
        let (compile, scratch) = (self.plain_compile(program)?, Scratch::new()?);
        let watched = Watch::bare(limits.relaxed(1)).run(&compile, &scratch.path("output"))?;
        Ok(watched.measurement)
    }

    /// Runs the built-in passes under dhat, which writes its profile to `path`.
    pub fn profile(&self, program: &Program, limits: Limits, path: &Path) -> Result<Measurement> {
        let scratch = Scratch::new()?;
        let call = self.call(Purpose::Sample, program, &scratch, limits.into());
        builtin::run(&call, Some(path))
    }

    /// `measurement`, with all that says what was measured. `program` is `None` if it could not be made.
    pub fn point(
        &self,
        workload: &WorkloadId,
        size: Option<u32>,
        program: Option<&Program>,
        limits: Limits,
        measurement: Measurement,
    ) -> Point {
        Point {
            input_hash: program.map_or_else(String::new, |program| program.hash.clone()),
            saved_hash: program.and_then(|program| program.saved_hash.clone()),
            build: self.build.clone(),
            limits: Some(limits),
            measurement,
            ..Point::new(workload, &self.id, size)
        }
    }

    pub fn record(&self) -> SubjectRecord {
        SubjectRecord {
            subject: self.id.series_label(),
            version: self.tool.version.clone(),
            build: self.build.clone(),
        }
    }

    /// The program, which for a twin has no debug info.
    fn own_input(&self, program: &Program, limits: Limits) -> Result<Made> {
        if self.id.debug_info || program.language != Language::Ir {
            return Ok(Ok(program.clone()));
        }
        program.stripped(Some(&self.tool).filter(|_| self.kind.has_program()), limits)
    }

    /// A compiler of source is held to all that [`Compile::twin`] asks.
    fn refusal_as_twin(&self, call: &Call, program: &Program) -> Result<Option<Measurement>> {
        if self.id.debug_info || program.language == Language::Ir {
            return Ok(None);
        }
        let with = Compile {
            has_debug_info: true,
            ..self.compile(call)?
        };
        Ok(match with.twin(call.limits) {
            Err(why) if !why.is::<Fault>() => {
                let mut refusal = Measurement::ended(Status::Rejected);
                refusal.add_note(&format!("{why:#}."));
                Some(refusal)
            }
            twin => twin?.err().map(|ending| *ending),
        })
    }

    fn call<'a>(
        &'a self,
        purpose: Purpose,
        program: &'a Program,
        scratch: &'a Scratch,
        settings: Settings,
    ) -> Call<'a> {
        Call {
            id: &self.id,
            tool: &self.tool,
            purpose,
            input: &program.path,
            folder: scratch.folder(),
            limits: settings.limits,
            agreement: settings.agreement,
            announces: self.watch.announces && purpose.is_timed(),
            plugin: self.plugin.as_deref(),
        }
    }

    fn compile(&self, call: &Call) -> Result<Compile> {
        let compile = self.kind.compile(call)?;
        compile.with_context(|| format!("{} has no `{}` run", self.id.label, call.purpose))
    }

    fn timed(&self, call: &Call) -> Result<Measurement> {
        match self.kind.has_program() {
            true => Ok(self.watch(call)?.measurement),
            false => builtin::run(call, None),
        }
    }

    fn watch(&self, call: &Call) -> Result<Watched> {
        let watch = Watch {
            limits: call.limits,
            announces: call.announces,
            ..self.watch
        };
        let compile = self.compile(call)?;
        let watched = watch.measure_into(&compile, &call.output())?;
        Ok(match call.purpose {
            Purpose::Idle => watched,
            _ => watched.into_side(&compile),
        })
    }
}
