//! Has `llvm-reduce` shrink a reproducer's module, for as long as the claim holds.
//!
//! Its test is this binary, which keeps each module that passes. So the best one so far survives
//! when the time is up.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::claim::Claim;
use super::tools::Tools;
use super::{Finding, Form, Reproducer};
use crate::blame::command::{Compile, Tool};
use crate::blame::measure::watch;
use crate::model::text::{figure, path_word, shell_words};
use crate::model::{Limits, Unit};
use crate::process::child_task::ChildTask;
use crate::process::{self, Ending, Job, Scratch};
use crate::store::write_atomically;

/// A smaller module keeps this share of the excess that the unreduced one has.
const KEPT_SHARE: f64 = 0.7;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(5);
const CANDIDATE: &str = "candidate";
/// The smallest module that has passed, after a line with its cost.
const BEST: &str = "best";

/// One test of the module `CANDIDATE` in `folder`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Trial {
    folder: PathBuf,
    is_llc: bool,
    program: String,
    version: String,
    flags: Vec<String>,
    claim: Claim,
    memory_bytes: u64,
    timeout: Duration,
    /// Whether the unreduced module hits a limit. If not, one that does shows some other fault.
    is_cut_off: bool,
}

impl ChildTask for Trial {
    const COMMAND: &str = "__reduce-trial";
    type Reply = ();

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let compile = Compile {
            tool: if self.is_llc { Tool::Llc } else { Tool::Opt },
            folder: self.folder.clone(),
            program: self.program,
            version: self.version,
            flags: self.flags,
            input: CANDIDATE.to_owned(),
            ..Compile::default()
        };
        let limits = Limits {
            memory_bytes: self.memory_bytes,
            timeout: self.timeout,
        };
        let measured = watch(&compile, true, limits, true)?;
        ensure!(
            self.is_cut_off || !measured.status.is_limit(),
            "the module hits a limit"
        );
        let cost = self.claim.shown_by(&measured, KEPT_SHARE);
        let cost = cost.context("the module does not show it")?;
        let best = [
            format!("{cost}\n").into_bytes(),
            fs::read(compile.input_path())?,
        ]
        .concat();
        write_atomically(&self.folder.join(BEST), &best)
    }
}

impl Reproducer {
    /// Shrinks the module for at most `budget`. If that cannot be done, its sentences say why.
    /// Meanwhile the smallest module so far is kept at `so_far`, where it survives an interrupt.
    pub fn reduce(&mut self, finding: &Finding, budget: Duration, so_far: &Path) {
        match self.try_to_reduce(finding, budget, so_far) {
            Ok(sentence) => self.history[0] += &format!(" {sentence}"),
            Err(why) => self
                .history
                .push(format!("It was not reduced, since {why:#}.")),
        }
        let _ = fs::remove_file(so_far);
    }

    fn try_to_reduce(
        &mut self,
        finding: &Finding,
        budget: Duration,
        so_far: &Path,
    ) -> Result<String> {
        let file = self.file.as_mut().filter(|_| self.form == Form::Module);
        let (name, module) = file.context("llvm-reduce needs a module")?;
        let (program, scratch) = (
            Tools::of(&finding.pair.compile)?.find("llvm-reduce")?,
            Scratch::new()?,
        );
        let trial = Trial {
            folder: scratch.folder().to_owned(),
            is_llc: self.compile.tool == Tool::Llc,
            program: self.compile.program.clone(),
            version: self.compile.version.clone(),
            flags: self.compile.flags.clone(),
            claim: self.claim.clone(),
            memory_bytes: finding.limits.memory_bytes,
            timeout: finding.limits.timeout,
            is_cut_off: self.is_cut_off,
        };
        let candidate = shell_words([path_word(&scratch.path(CANDIDATE))]);
        let test = format!(
            "cp -- \"$1\" {candidate} && exec {}\n",
            shell_words(trial.words()?)
        );
        let test = scratch.write("test.sh", format!("#!/bin/sh\n{test}"))?;
        fs::set_permissions(&test, Permissions::from_mode(0o755))?;
        let words = [program, format!("--test={}", test.display()), name.clone()];
        scratch.write(name, &module)?;
        // The limit on memory is each trial's own.
        let mut job = Job::new(
            words,
            Limits {
                memory_bytes: u64::MAX,
                timeout: budget,
            },
        );
        job.folder = Some(scratch.folder().to_owned());
        job.set_env("TMPDIR", scratch.folder().display());

        let size = |bytes: usize| figure(Unit::Bytes, bytes as f64);
        let outcome = with_progress(job, || match best(&scratch) {
            Some((_, best)) => {
                // The final write reports a folder that cannot be written to.
                let _ = write_atomically(so_far, &best);
                best.len()
            }
            None => module.len(),
        })?;
        let (cost, best) = best(&scratch).with_context(|| match outcome.ending {
            Ending::TimedOut => "the time was up before the first test had ended".to_owned(),
            _ => format!("llvm-reduce {}", outcome.complaint()),
        })?;
        let ending = match outcome.ending {
            Ending::Exited(0) => String::new(),
            Ending::TimedOut => ", until the time was up".to_owned(),
            other => format!(", until it {other}"),
        };
        ensure!(
            best.len() < module.len(),
            "llvm-reduce found nothing to remove{ending}"
        );
        let sentence = format!(
            "Then llvm-reduce took it from {} to {}{ending}.",
            size(module.len()),
            size(best.len())
        );
        (*module, self.claim.cost) = (best, cost);
        Ok(sentence)
    }
}

fn best(scratch: &Scratch) -> Option<(f64, Vec<u8>)> {
    let mut line = fs::read(scratch.path(BEST)).ok()?;
    let module = line.split_off(line.iter().position(|&byte| byte == b'\n')? + 1);
    Some((str::from_utf8(&line).ok()?.trim().parse().ok()?, module))
}

/// Runs `job`, and every few seconds says how small the module has become, if that has changed.
fn with_progress(job: Job, size: impl Fn() -> usize + Sync) -> Result<process::Outcome> {
    let (started, budget) = (Instant::now(), humantime::format_duration(job.timeout));
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let size = &size;
        scope.spawn(move || {
            let mut shown = None;
            loop {
                let bytes = size();
                if shown.replace(bytes) != Some(bytes) {
                    let (seconds, bytes) = (
                        started.elapsed().as_secs(),
                        figure(Unit::Bytes, bytes as f64),
                    );
                    eprintln!("reducing: {bytes} after {seconds}s of {budget}");
                }
                if ended.recv_timeout(PROGRESS_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        let outcome = process::run(job);
        drop(running);
        outcome
    })
}
