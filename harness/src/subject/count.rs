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

const IR_RECORDS: [&str; 2] = ["#dbg_value(", "#dbg_assign("];
const IR_INTRINSICS: [&str; 2] = ["@llvm.dbg.value(", "@llvm.dbg.assign("];
const MACHINE_INSTRUCTIONS: [&str; 3] = ["DBG_VALUE ", "DBG_VALUE_LIST ", "DBG_INSTR_REF "];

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
            counted.add_note(&format!(
                "Counting the output ended as `{}`.",
                answer.status
            ));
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
        let is_machine = self.printed == Printed::MachineIr
            && count_lines(&self.after, is_machine_block)? > Some(0);
        let is_debug_value = if is_machine {
            is_machine_debug_value
        } else {
            is_ir_debug_value
        };
        for (metric, count) in [
            (
                Metric::DebugValuesIn,
                count_lines(&self.before, is_ir_debug_value)?,
            ),
            (
                Metric::DebugValuesOut,
                count_lines(&self.after, is_debug_value)?,
            ),
        ] {
            count
                .into_iter()
                .for_each(|count| counted.count(metric, count));
        }
        if self.printed == Printed::Nothing {
            counted.add_note(
                "The whole back end leaves an object, in which debug values cannot be counted.",
            );
        }
        reply(&counted)?;

        let before = self.module(&self.before, &mut counted)?;
        before
            .iter()
            .for_each(|module| record_given(&module.census(), &mut counted));
        let after = self.module(&self.after, &mut counted)?;
        after
            .iter()
            .for_each(|module| record_left(&module.census(), &mut counted));
        reply(&counted)?;

        if let Some((before, after)) = before
            .as_ref()
            .zip(after.as_ref())
            .filter(|_| self.agreement)
        {
            record_agreement(|| Ok(before.clone()), after, &mut counted)?;
            reply(&counted)?;
        }
        // The process is about to end, and gives the memory back at once.
        std::mem::forget((before, after));
        Ok(())
    }
}

pub(super) fn record_given(census: &Census, counted: &mut Measurement) {
    counted.count(Metric::DebugValuesIn, census.debug_values);
    counted.count(Metric::DebugDeclaresIn, census.debug_declares);
    counted.count(Metric::BlocksIn, census.blocks);
    counted.count(Metric::InstructionsIn, census.instructions);
}

pub(super) fn record_left(census: &Census, counted: &mut Measurement) {
    counted.count(Metric::DebugValuesOut, census.debug_values);
    counted.count(Metric::BlocksOut, census.blocks);
    counted.count(Metric::InstructionsOut, census.instructions);
    counted.count(Metric::DeadBlocks, census.dead_blocks);
    counted.count(Metric::DeadDebugValues, census.dead_debug_values);
}

/// Adds the debugger agreement, if the counts say that it is quick to find.
pub(super) fn record_agreement(
    before: impl FnOnce() -> Result<Module>,
    after: &Module,
    counted: &mut Measurement,
) -> Result<()> {
    let total = |metrics: [Metric; 2]| {
        metrics
            .iter()
            .filter_map(|&metric| counted.get(metric))
            .sum::<f64>() as u64
    };
    if total([Metric::InstructionsIn, Metric::InstructionsOut]) <= AGREEMENT_MAX_INSTRUCTIONS
        && total([Metric::DebugValuesIn, Metric::DebugValuesOut]) <= AGREEMENT_MAX_DEBUG_VALUES
        && let Some(agreement) = dbgstress_ir::debugger_agreement(&before()?, after)
    {
        counted.record(Metric::DebuggerAgreement, agreement);
    }
    Ok(())
}

/// `None` if the tool printed nothing at all.
fn count_lines(text: &Path, matches: fn(&str) -> bool) -> Result<Option<u64>> {
    let mut count = None;
    for line in File::open(text)
        .into_iter()
        .flat_map(|file| BufReader::new(file).split(b'\n'))
    {
        *count.get_or_insert(0) += u64::from(matches(String::from_utf8_lossy(&line?).trim_start()));
    }
    Ok(count)
}

fn is_ir_debug_value(line: &str) -> bool {
    let callee = line.trim_start_matches("tail ").strip_prefix("call void ");
    starts_with_any(line, &IR_RECORDS)
        || callee.is_some_and(|callee| starts_with_any(callee, &IR_INTRINSICS))
}

fn is_machine_debug_value(line: &str) -> bool {
    starts_with_any(line, &MACHINE_INSTRUCTIONS)
}

fn is_machine_block(line: &str) -> bool {
    line.starts_with("bb.0")
}

fn starts_with_any(line: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| line.starts_with(prefix))
}
