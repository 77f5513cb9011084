//! The built-in passes as a subject. They run in a child process: see [`child`].

pub(crate) mod child;

use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use dbgstress_ir::Census;
use dbgstress_passes::{Options, Pass, Stats};

use super::{Input, SubjectName, add_note, read_from_start, short_hash};
use crate::heap;
use crate::model::suggest::unknown;
use crate::process::{self, Ending, Job, Limits};
use crate::store::{Counters, FunctionCost, Point, Status};
use child::{Request, Task};

pub(super) const VERSION: &str = concat!("dbgstress ", env!("CARGO_PKG_VERSION"));

#[derive(Clone)]
pub(crate) struct Builtin {
    pub options: Options,
    pub passes: Vec<Pass>,
}

impl Builtin {
    pub(super) fn measure(&self, input: &Input, limits: Limits, agreement: bool) -> Result<Point> {
        self.run_child(Task::Measure { agreement }, input, limits)
    }

    pub(super) fn sample(&self, input: &Input, limits: Limits) -> Result<Point> {
        self.run_child(Task::Sample, input, limits)
    }

    /// Runs the passes under dhat, which writes its profile to `path`.
    pub fn profile(&self, input: &Input, limits: Limits, path: &Path) -> Result<Point> {
        self.run_child(Task::Profile(path.into()), input, limits)
    }

    fn run_child(&self, task: Task, input: &Input, limits: Limits) -> Result<Point> {
        let mut env = Vec::new();
        if let Task::Profile(_) = task {
            env.push((heap::DHAT_VARIABLE.to_str()?.to_owned(), "1".to_owned()));
        }
        let request = Request {
            task,
            subject: SubjectName::Builtin(self.options).to_string(),
            passes: self
                .passes
                .iter()
                .map(|pass| pass.name().to_owned())
                .collect(),
            memory_limit_bytes: limits.memory_bytes,
        };
        let job = Job {
            program: process::own_binary()?.into(),
            args: vec![child::COMMAND.to_owned(), serde_json::to_string(&request)?],
            env,
            rss_limit_bytes: limits.rss_backstop(),
            timeout: limits.timeout,
        };
        let stdout = process::scratch_file()?;
        let outcome = process::run(job, Some(&input.file), Some(&stdout))?;
        let stdout = String::from_utf8(read_from_start(&stdout)?)?;

        let status = status_of(outcome.ending);
        let mut lines = stdout.lines().rev();
        let measured = lines.find_map(|line| serde_json::from_str::<Point>(line).ok());
        if let Some(mut point) = measured.filter(|_| status != Status::Crashed) {
            if status != Status::Ok {
                add_note(
                    &mut point,
                    "Finding the debugger agreement ran into a limit.",
                );
            }
            return Ok(point);
        }
        let mut point = Point {
            status,
            peak_heap_bytes: stdout
                .lines()
                .last()
                .and_then(|peak| peak.trim().parse().ok()),
            peak_rss_bytes: Some(outcome.peak_rss_bytes),
            stderr_tail: outcome.stderr_tail(),
            ..Point::default()
        };
        if status == Status::Crashed {
            add_note(&mut point, &format!("The process {}.", outcome.ending));
        }
        Ok(point)
    }
}

/// What the ending of one of our own child processes means.
pub(crate) fn status_of(ending: Ending) -> Status {
    match ending {
        Ending::Exited(0) => Status::Ok,
        Ending::Exited(heap::LIMIT_EXIT_STATUS) | Ending::OverMemoryLimit => Status::MemoryLimit,
        Ending::TimedOut => Status::Timeout,
        Ending::Exited(crate::cli::BAD_INPUT) => Status::Rejected,
        Ending::Exited(_) | Ending::Signalled(_) => Status::Crashed,
    }
}

/// Parses pass names. No names means no passes.
pub(crate) fn parse_passes(names: &[String]) -> Result<Vec<Pass>> {
    let known = || Pass::ALL.iter().copied().map(|pass| pass.name());
    let parse = |name: &String| {
        Pass::from_name(name).ok_or_else(|| unknown("built-in pass", name, known()))
    };
    names.iter().map(parse).collect()
}

/// The stored form of what the passes counted.
pub(crate) fn counters(stats: &Stats, before: &Census, after: &Census) -> Counters {
    let costliest = stats.costliest.iter().map(|function| FunctionCost {
        name: function.name.clone(),
        debug_values_in: function.debug_values_in,
        debug_values_peak: function.debug_values_peak,
        work: function.work,
        cfg_steps: function.cfg_steps,
    });
    Counters {
        debug_values_in: Some(stats.debug_values_in),
        debug_values_peak: Some(stats.debug_values_peak),
        debug_values_out: Some(stats.debug_values_out),
        records_scanned: Some(stats.records_scanned),
        records_moved: Some(stats.records_moved),
        records_cloned: Some(stats.records_cloned),
        work: Some(stats.work()),
        cfg_steps: Some(stats.cfg_steps),
        blocks_in: Some(before.blocks),
        blocks_out: Some(after.blocks),
        instructions_in: Some(before.instructions),
        instructions_out: Some(after.instructions),
        dead_blocks: Some(after.dead_blocks),
        dead_debug_values: Some(after.dead_debug_values),
        costliest: Some(costliest.collect()),
    }
}

/// A hash of this binary.
pub(super) fn build() -> Result<&'static str> {
    static BUILD: OnceLock<String> = OnceLock::new();
    if let Some(build) = BUILD.get() {
        return Ok(build);
    }
    let mut hasher = blake3::Hasher::new();
    File::open(process::own_binary()?)
        .and_then(|binary| hasher.update_reader(binary))
        .context("cannot read the dbgstress binary")?;
    Ok(BUILD.get_or_init(|| short_hash(hasher.finalize())))
}
