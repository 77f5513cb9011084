//! The built-in passes as a subject. They run in a child process, and measure themselves.

mod child;

use std::path::Path;

use anyhow::{Result, ensure};
use dbgstress_generators::Shape;
use dbgstress_ir::Census;
use dbgstress_passes::{Pass, Stats};

use super::count::record_censuses;
use super::{Call, PassRequest, Purpose, Subject};
use crate::compile::Compile;
use crate::heap;
use crate::model::suggest::unknown;
use crate::model::{FunctionCost, Measurement, Metric, Status, SubjectName};
use crate::process::child_task::{Answer, ChildTask};
use crate::process::{self, Job};
use crate::toolchain::{Other, Tool, failure};
pub(crate) use child::RunPasses;

pub(super) struct Builtin;

impl Subject for Builtin {
    fn kind(&self) -> &'static str {
        SubjectName::BUILTIN
    }

    fn has_program(&self) -> bool {
        false
    }

    fn tool(&self, name: &SubjectName) -> Result<Tool> {
        let mut tool = Tool::assumed(&name.program, &Other);
        tool.version = format!("dbgstress {}", env!("CARGO_PKG_VERSION"));
        Ok(tool)
    }

    fn passes_for(&self, shape: Shape) -> &'static str {
        shape.pass()
    }

    fn compile(&self, _: &Call) -> Result<Option<Compile>> {
        Ok(None)
    }

    fn passes(&self, request: &PassRequest) -> Result<Vec<String>> {
        let PassRequest { name, args, .. } = request;
        ensure!(args.is_empty(), "{name} is built in and takes no arguments");
        parse_passes(request.passes)?;
        Ok(request.passes.to_vec())
    }
}

/// One timed run. With a `profile` it is under dhat, which writes that file.
pub(crate) fn run(call: &Call, profile: Option<&Path>) -> Result<Measurement> {
    let task = RunPasses {
        subject: call.id.clone(),
        input: call.input.to_owned(),
        memory_limit_bytes: call.limits.memory_bytes,
        counts: call.purpose == Purpose::Measure,
        agreement: call.agreement,
        profile: profile.map(Into::into),
    };
    let mut job = Job::new(task.words()?, call.limits.relaxed(1));
    job.stdout = Some(call.output());
    if profile.is_some() {
        job.set_env(heap::DHAT_VARIABLE.to_str()?, 1);
    }
    let outcome = &process::run(job)?;
    let mut answer = Answer::<Measurement>::read(outcome, &call.output())?;
    if let Some(mut measured) = answer.replies.pop()
        && answer.status != Status::Crashed
    {
        if answer.status != Status::Ok {
            measured.add_note("Finding the debugger agreement ran into a limit.");
        }
        return Ok(measured);
    }
    let mut ended = Measurement::ended(answer.status);
    ended.stderr_tail = outcome.stderr_tail();
    ended.count(Metric::PeakRssBytes, outcome.peak_rss_bytes);
    ended.count(Metric::PeakHeapBytes, answer.heap_at_limit);
    if answer.status == Status::Crashed {
        ended.note = failure::classify(outcome).note;
    }
    Ok(ended)
}

/// Parses pass names. No names means no passes.
pub(crate) fn parse_passes(names: &[String]) -> Result<Vec<Pass>> {
    let known = || Pass::ALL.iter().copied().map(|pass| pass.name());
    let parse = |name: &String| {
        Pass::from_name(name).ok_or_else(|| unknown("built-in pass", name, known()))
    };
    names.iter().map(parse).collect()
}

/// What the passes counted.
pub(crate) fn counters(stats: &Stats, before: &Census, after: &Census) -> Measurement {
    let mut counted = Measurement::default();
    record_censuses(Some(before), Some(after), &mut counted);
    for (metric, count) in [
        (Metric::DebugValuesIn, stats.debug_values_in),
        (Metric::DebugValuesPeak, stats.debug_values_peak),
        (Metric::DebugValuesOut, stats.debug_values_out),
        (Metric::RecordsScanned, stats.records_scanned),
        (Metric::RecordsMoved, stats.records_moved),
        (Metric::RecordsCloned, stats.records_cloned),
        (Metric::Work, stats.work()),
        (Metric::CfgSteps, stats.cfg_steps),
    ] {
        counted.count(metric, count);
    }
    let costliest = stats.costliest.iter().map(|function| FunctionCost {
        name: function.name.clone(),
        debug_values_in: function.debug_values_in,
        debug_values_peak: function.debug_values_peak,
        work: function.work,
        cfg_steps: function.cfg_steps,
    });
    counted.costliest = Some(costliest.collect());
    counted
}
