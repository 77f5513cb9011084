//! The runs of a point that are not timed: for its counts, and for its executed instructions.

use anyhow::Result;

use super::Runner;
use crate::meter::Instructions;
use crate::model::{Counter, Measurement, Metric, Status};
use crate::process::{self, Scratch};
use crate::subject::{Call, Purpose};
use crate::toolchain::failure;
use crate::workload::Program;

/// Printing millions of records can take longer than making them, and is not what is measured.
const PRINTING_TIMEOUT_FACTOR: u32 = 4;

impl Runner {
    /// Adds what the subject can tell of the module before and after its passes.
    pub(super) fn add_counts(
        &self,
        timed: &Call,
        input: &Program,
        measured: &mut Measurement,
    ) -> Result<()> {
        let limits = timed.limits.relaxed(PRINTING_TIMEOUT_FACTOR);
        let call = |purpose| timed.untimed(purpose, limits);
        let ending = |purpose| -> Result<Option<Measurement>> {
            let (call, temporary) = (call(purpose), Scratch::new()?);
            let Some(compile) = self.kind.compile(&call)? else {
                return Ok(None);
            };
            let job = compile.job(&call.output(), &temporary, call.limits)?;
            Ok(Some(failure::classify(&process::run(job)?)))
        };
        // The timed run skips the verifier, so bad input may have crashed it or slipped through.
        let loaded = ending(Purpose::Load)?;
        if let Some(refusal) = loaded.as_ref().filter(|run| run.status == Status::Rejected) {
            *measured = refusal.clone();
        }
        if !measured.is_ok() {
            return Ok(());
        }
        if loaded.is_some() {
            if measured.get(Metric::PassSeconds).is_none() && !self.id.passes.is_empty() {
                measured.add_note("The tool announced no pass, and printed no timing report.");
            }
            self.add_input_heap(&timed.untimed(Purpose::Idle, timed.limits), input, measured)?;
        }
        let printed = ending(Purpose::Print)?;
        if loaded.is_none() && printed.is_none() {
            return Ok(());
        }
        for (purpose, ending) in [(Purpose::Load, loaded), (Purpose::Print, printed)] {
            if let Some(failed) = ending.filter(|ending| !ending.is_ok()) {
                // Half a module would give a plausible count, and a wrong one.
                let _ = std::fs::remove_file(call(purpose).output());
                let status = failed.status;
                measured.add_note(&format!(
                    "A run that counts the module ended as `{status}`."
                ));
                measured.stderr_tail = failed.stderr_tail;
            }
        }
        if self.plugin.is_some() {
            // If this fails it writes no counts, and `count` says so.
            ending(Purpose::Follow)?;
        }
        measured.absorb(self.kind.count(&call(Purpose::Print))?);
        Ok(())
    }

    fn add_input_heap(
        &self,
        idle: &Call,
        input: &Program,
        measured: &mut Measurement,
    ) -> Result<()> {
        let Some(peak) = measured.get(Metric::PeakHeapBytes) else {
            return Ok(());
        };
        let idle = self.watch(idle)?.measurement;
        if let Some(idle) = idle.get(Metric::PeakHeapBytes).filter(|_| idle.is_ok()) {
            measured.record(Metric::InputHeapBytes, idle);
            if peak <= 1.01 * idle && !input.is_bitcode {
                measured.add_note(
                    "The peak is the text parser's, not the passes'; bitcode input lowers it.",
                );
            }
        }
        Ok(())
    }

    /// Adds the instructions of the work, less those of starting up and reading the input.
    pub(super) fn add_instructions(
        &self,
        counter: Counter,
        timed: &Call,
        input: &Program,
        measured: &mut Measurement,
    ) -> Result<()> {
        let work = timed.untimed(Purpose::Work, timed.limits.relaxed(1));
        let mut idle = work.untimed(Purpose::Idle, work.limits);
        let empty = Program::empty(input.language)?;
        if self.kind.compile(&idle)?.is_none() {
            (idle.purpose, idle.input) = (Purpose::Work, &empty.path);
        }
        // Set even if the count fails, so that the gate can tell a lost count from one not asked for.
        measured.counter = Some(counter);
        let mut counts = Vec::new();
        for call in [work, idle] {
            let temporary = Scratch::new()?;
            let mut job = (self.compile(&call)?).job(&call.output(), &temporary, call.limits)?;
            let meter = Instructions::attached_to(&mut job, counter)?;
            let outcome = process::run(job)?;
            let Some(count) = meter.read(&outcome)? else {
                measured.add_note(&format!(
                    "The run that counts instructions {}, and gave no count.",
                    outcome.ending
                ));
                measured.stderr_tail = outcome.stderr_tail();
                return Ok(());
            };
            counts.push(count);
        }
        let in_passes = counts[0].saturating_sub(counts[1]);
        measured.count(Metric::ExecutedInstructions, in_passes);
        Ok(())
    }
}
