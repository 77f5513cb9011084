//! Real `opt` and `llc` as subjects.
//!
//! A point takes several runs, because each figure would spoil another:
//!
//! | Run | Passes | Output | Gives |
//! |---|---|---|---|
//! | timed, once a sample | yes | none | status, time, heap |
//! | load | no | IR, verified | whether the input is accepted, counts in |
//! | idle | no | none | the input's heap |
//! | count | yes | IR | counts out |

mod count;
mod driver;
mod failure;
mod identity;
mod probe;
mod timing;

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Input, add_note, read_from_start};
use crate::process::{self, Ending, Job, Limits, Outcome};
use crate::store::{Point, Status};
pub(crate) use driver::Driver;
use driver::Output;
pub(crate) use identity::tools_on_path;
use probe::Probe;

/// Printing millions of records can take longer than making them, and is not what is measured.
const PRINTING_TIMEOUT_FACTOR: u32 = 4;

/// A program that was found and identified.
pub(crate) struct Tool {
    pub driver: Driver,
    program: PathBuf,
    pub args: Vec<String>,
    pub version: String,
    pub build: String,
    /// Why the heap probe cannot be used, if it cannot.
    pub unprobeable: Option<&'static str>,
}

impl Tool {
    /// Fails if the tool does not know a pass or an argument, which would fail every point alike.
    pub fn check_command_line(&self, passes: &[String]) -> Result<()> {
        let args = self.driver.args(passes, &self.args, Output::None);
        let job = Job::new(&self.program, args, identity::QUERY_LIMITS);
        let outcome = process::run(job, Some(&process::scratch_file()?), None)?;
        match failure::usage_error(&outcome) {
            Some(line) => bail!("{line}"),
            None => Ok(()),
        }
    }

    /// Runs `passes` on `bytes` and returns what the tool prints (IR from opt, MIR from llc), or a
    /// point that says how it failed.
    pub fn transform(
        &self,
        passes: &[String],
        bytes: &[u8],
        limits: Limits,
    ) -> Result<Result<Vec<u8>, Box<Point>>> {
        let args = self.driver.args(passes, &self.args, Output::Text);
        let output = process::scratch_file()?;
        let (point, _) = self.run_probed(args, &Input::new(bytes)?, Some(&output), limits)?;
        Ok(match point.status {
            Status::Ok => Ok(read_from_start(&output)?),
            _ => Err(Box::new(point)),
        })
    }

    pub(super) fn sample(&self, passes: &[String], input: &Input, limits: Limits) -> Result<Point> {
        let args = self.driver.args(passes, &self.args, Output::Timing);
        let (mut point, outcome) = self.run_probed(args, input, None, limits)?;
        if point.status == Status::Ok {
            point.pass_seconds = timing::pass_seconds(&outcome.stderr).map(|time| vec![time]);
        }
        Ok(point)
    }

    pub(super) fn measure(
        &self,
        passes: &[String],
        input: &Input,
        limits: Limits,
    ) -> Result<Point> {
        let mut point = self.sample(passes, input, limits)?;
        if point.status.is_limit() || point.status == Status::Rejected {
            return Ok(point);
        }
        // The timed run skips the verifier, so bad input may have crashed it or slipped through.
        let (loaded, text) = self.print(&[], input, limits)?;
        if loaded.status == Status::Rejected {
            return Ok(loaded);
        }
        if point.status != Status::Ok {
            return Ok(point);
        }
        if point.pass_seconds.is_none() && !passes.is_empty() {
            add_note(&mut point, "The tool printed no timing report.");
        }
        if loaded.status == Status::Ok {
            count::input(&text, self.driver, &mut point.counters)?;
        }
        self.measure_input_heap(&mut point, input, limits)?;

        let (printed, text) = self.print(passes, input, limits)?;
        if printed.status == Status::Ok {
            count::output(&text, self.driver, &mut point.counters)?;
        } else {
            let note = format!(
                "The run that counts the output ended as `{}`.",
                printed.status
            );
            add_note(&mut point, &note);
            point.stderr_tail = printed.stderr_tail;
        }
        Ok(point)
    }

    fn measure_input_heap(&self, point: &mut Point, input: &Input, limits: Limits) -> Result<()> {
        let Some(peak) = point.peak_heap_bytes else {
            return Ok(());
        };
        let args = self.driver.args(&[], &self.args, Output::None);
        let (idle, _) = self.run_probed(args, input, None, limits)?;
        point.input_heap_bytes = idle.peak_heap_bytes.filter(|_| idle.status == Status::Ok);
        let parser_dominates = point
            .input_heap_bytes
            .is_some_and(|idle| peak <= idle + idle / 100);
        if parser_dominates && !input.is_bitcode {
            add_note(
                point,
                "The peak is the text parser's, not the passes'; bitcode input lowers it.",
            );
        }
        Ok(())
    }

    /// A run that is not measured, and prints the module into a file.
    fn print(&self, passes: &[String], input: &Input, limits: Limits) -> Result<(Point, File)> {
        let text = process::scratch_file()?;
        let job = Job {
            rss_limit_bytes: limits.rss_backstop(),
            timeout: limits.timeout.saturating_mul(PRINTING_TIMEOUT_FACTOR),
            ..Job::new(
                &self.program,
                self.driver.args(passes, &self.args, Output::Text),
                limits,
            )
        };
        let outcome = process::run(job, Some(&input.file), Some(&text))?;
        Ok((failure::classify(&outcome), text))
    }

    /// Runs the tool under the probe or, failing that, under a limit on its RSS.
    fn run_probed(
        &self,
        args: Vec<String>,
        input: &Input,
        output: Option<&File>,
        limits: Limits,
    ) -> Result<(Point, Outcome)> {
        let mut job = Job::new(&self.program, args, limits);
        let probe = match self.unprobeable {
            None => Ok(Probe::attach_to(&mut job, limits)?),
            Some(reason) => Err(reason),
        };
        let mut outcome = process::run(job, Some(&input.file), output)?;
        let heap = match probe {
            Ok(probe) => probe.read(outcome.peak_rss_bytes, input.length)?,
            Err(reason) => Err(reason),
        };
        let over_limit = match heap {
            Ok(heap) => heap.limit_hit,
            Err(_) => outcome.peak_rss_bytes > limits.memory_bytes,
        };
        if over_limit {
            outcome.ending = Ending::OverMemoryLimit;
        }
        let mut point = failure::classify(&outcome);
        if point.status == Status::Rejected {
            return Ok((point, outcome));
        }
        point.peak_rss_bytes = Some(outcome.peak_rss_bytes);
        match heap {
            Ok(heap) => {
                point.peak_heap_bytes = Some(heap.peak_bytes);
                point.allocated_bytes = Some(heap.allocated_bytes);
                point.allocations = Some(heap.allocations);
            }
            Err(reason) => {
                let note = format!("The heap probe cannot attach ({reason}); peak RSS stands in.");
                add_note(&mut point, &note);
            }
        }
        Ok((point, outcome))
    }
}
