//! Counts what is in a tool's printed output. That can be huge, so a child does it, under limits.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::Result;
use dbgstress_ir::{Census, Module};
use serde::{Deserialize, Serialize};

use super::{Call, Purpose};
use crate::model::{Measurement, Metric, Status};
use crate::process::child_task::ChildTask;

/// A larger output is only scanned for debug values.
const CENSUS_MAX_BYTES: u64 = 512 << 20;
/// Past either of these, in and out together, executing the module to find the debugger agreement
/// would slow the sweep down.
const AGREEMENT_MAX_INSTRUCTIONS: u64 = 40_000;
const AGREEMENT_MAX_DEBUG_VALUES: u64 = 1_200_000;

/// How the line of a debug value starts.
const IR_VALUES: &[&str] = &[
    "#dbg_value(",
    "#dbg_assign(",
    "call void @llvm.dbg.value(",
    "call void @llvm.dbg.assign(",
];
const MACHINE_VALUES: &[&str] = &["DBG_VALUE ", "DBG_VALUE_LIST ", "DBG_INSTR_REF "];

/// What a tool prints once its passes have run.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Printed {
    Ir,
    MachineIr,
    Nothing,
}

/// Counts a module before and after the passes. Each reply holds more than the one before.
#[derive(Serialize, Deserialize)]
pub(crate) struct Count {
    before: PathBuf,
    after: PathBuf,
    printed: Printed,
    agreement: bool,
}

impl Count {
    pub(super) fn of(call: &Call, printed: Printed) -> Result<Measurement> {
        let count = Self {
            before: call.output_of(Purpose::Load),
            after: call.output_of(Purpose::Print),
            printed,
            agreement: call.agreement && call.id.debug_info,
        };
        let mut answer = count.send(call.limits)?;
        let mut counted = answer.replies.pop().unwrap_or_default();
        if answer.status != Status::Ok {
            let status = answer.status;
            counted.add_note(&format!("Counting the output ended as `{status}`."));
        }
        Ok(counted)
    }

    /// The module in `text`, unless a note says why not.
    fn module(&self, text: &Path, counted: &mut Measurement) -> Result<Option<Module>> {
        let length = text.metadata().map_or(0, |file| file.len());
        if self.printed != Printed::Ir || length == 0 {
            return Ok(None);
        }
        let reason = match length {
            CENSUS_MAX_BYTES.. => "it is too large".to_owned(),
            _ => match dbgstress_ir::read(&fs::read(text)?) {
                Ok(module) => return Ok(Some(module)),
                Err(error) => format!("line {}: {}", error.line, error.cause),
            },
        };
        if counted.note.is_none() {
            counted.add_note(&format!(
                "The tool's output cannot be read ({reason}), so only its debug values are counted."
            ));
        }
        Ok(None)
    }
}

impl ChildTask for Count {
    const COMMAND: &str = "__count";
    type Reply = Measurement;

    fn perform(self, reply: &mut dyn FnMut(&Measurement) -> Result<()>) -> Result<()> {
        let mut counted = Measurement::default();
        // Machine IR comes with the IR that it was made from, which counts only until there is a body.
        let has_body =
            self.printed == Printed::MachineIr && count_lines(&self.after, &["bb.0"])? > Some(0);
        let left = if has_body { MACHINE_VALUES } else { IR_VALUES };
        counted.count(Metric::DebugValuesIn, count_lines(&self.before, IR_VALUES)?);
        counted.count(Metric::DebugValuesOut, count_lines(&self.after, left)?);
        if self.printed == Printed::Nothing {
            counted.add_note(
                "The whole back end leaves an object, in which debug values cannot be counted.",
            );
        }
        reply(&counted)?;

        let before = self.module(&self.before, &mut counted)?;
        let after = self.module(&self.after, &mut counted)?;
        let census = |module: &Option<Module>| module.as_ref().map(Module::census);
        record_censuses(
            census(&before).as_ref(),
            census(&after).as_ref(),
            &mut counted,
        );
        reply(&counted)?;

        if let (Some(before), Some(after), true) = (&before, &after, self.agreement) {
            record_agreement(|| Ok(before.clone()), after, &mut counted)?;
            reply(&counted)?;
        }
        // The process is about to end, and gives the memory back at once.
        std::mem::forget((before, after));
        Ok(())
    }
}

/// Records what the module held before the passes and after them, as far as that is known.
pub(super) fn record_censuses(given: Option<&Census>, left: Option<&Census>, to: &mut Measurement) {
    if let Some(given) = given {
        to.count(Metric::DebugValuesIn, given.debug_values);
        to.count(Metric::DebugDeclaresIn, given.debug_declares);
        to.count(Metric::BlocksIn, given.blocks);
        to.count(Metric::InstructionsIn, given.instructions);
    }
    if let Some(left) = left {
        to.count(Metric::DebugValuesOut, left.debug_values);
        to.count(Metric::BlocksOut, left.blocks);
        to.count(Metric::InstructionsOut, left.instructions);
        to.count(Metric::DeadBlocks, left.dead_blocks);
        to.count(Metric::DeadDebugValues, left.dead_debug_values);
    }
}

/// Adds the debugger agreement, if the counts say that it is quick to find.
pub(super) fn record_agreement(
    before: impl FnOnce() -> Result<Module>,
    after: &Module,
    counted: &mut Measurement,
) -> Result<()> {
    let total = |a, b| (counted.get(a).unwrap_or(0.0) + counted.get(b).unwrap_or(0.0)) as u64;
    if total(Metric::InstructionsIn, Metric::InstructionsOut) <= AGREEMENT_MAX_INSTRUCTIONS
        && total(Metric::DebugValuesIn, Metric::DebugValuesOut) <= AGREEMENT_MAX_DEBUG_VALUES
    {
        let agreement = dbgstress_ir::debugger_agreement(&before()?, after);
        counted.record(Metric::DebuggerAgreement, agreement);
    }
    Ok(())
}

/// The lines that have one of `starts`. `None` if the tool printed nothing at all.
fn count_lines(text: &Path, starts: &[&str]) -> Result<Option<u64>> {
    let (mut count, file) = (None, File::open(text).into_iter());
    for line in file.flat_map(|file| BufReader::new(file).split(b'\n')) {
        let line = line?;
        let line = line.trim_ascii_start();
        let line = line.strip_prefix(b"tail ").unwrap_or(line);
        let matches = (starts.iter()).any(|start| line.starts_with(start.as_bytes()));
        *count.get_or_insert(0) += u64::from(matches);
    }
    Ok(count)
}
