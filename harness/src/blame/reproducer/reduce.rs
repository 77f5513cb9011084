//! Has `llvm-reduce` shrink a reproducer's module, for as long as it passes the test.
//!
//! Its test is this binary, which keeps each module that passes. So the best one so far survives
//! when the time is up.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Reproducer, numbered};
use crate::compare::ReproductionTest;
use crate::compile::Compile;
use crate::meter::Detail;
use crate::model::blame::{Reduction, ReproducerSource};
use crate::model::text::{figure, path_word, shell_words};
use crate::model::{Limits, Unit};
use crate::process::child_task::ChildTask;
use crate::process::{self, Ending, Job, Scratch};
use crate::store::write_atomically;
use crate::toolchain::{Input, Tool};

/// A smaller module keeps this share of the excess that the unreduced one has.
const KEPT_SHARE: f64 = 0.7;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(5);
const CANDIDATE: &str = "candidate";
/// The smallest module that has passed, after a line with its cost.
const BEST: &str = "best";

/// One test of a module.
#[derive(Serialize, Deserialize)]
pub(crate) struct TestCandidate {
    compile: Compile,
    test: ReproductionTest,
    limits: Limits,
    /// Whether the unreduced module hits a limit. If not, one that does shows some other fault.
    is_cut_off: bool,
}

impl ChildTask for TestCandidate {
    const COMMAND: &str = "__test-candidate";
    type Reply = ();

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let compile = self.compile;
        let measured = numbered(&compile, Detail::Functions, self.limits)?;
        ensure!(
            self.is_cut_off || !measured.status.is_limit(),
            "the module hits a limit"
        );
        let cost = self.test.shown_by(&measured, KEPT_SHARE);
        let cost = cost.context("the module does not show it")?;
        let mut best = format!("{cost}\n").into_bytes();
        best.extend(fs::read(compile.input_path())?);
        write_atomically(&compile.folder.join(BEST), &best)
    }
}

impl Reproducer {
    /// Shrinks the module for at most `budget`. If that cannot be done, its history says why.
    /// Meanwhile the smallest module so far is kept at `so_far`, where it survives an interrupt.
    pub fn reduce(&mut self, limits: Limits, budget: Duration, so_far: &Path) {
        let reduction = self.try_to_reduce(limits, budget, so_far);
        self.history.reduction = Some(reduction.map_err(|why| format!("{why:#}")));
        let _ = fs::remove_file(so_far);
    }

    fn try_to_reduce(
        &mut self,
        limits: Limits,
        budget: Duration,
        so_far: &Path,
    ) -> Result<Reduction> {
        let is_module = matches!(self.history.source, ReproducerSource::Module(..));
        let file = self.file.as_mut().filter(|_| is_module);
        let (name, module) = file.context("llvm-reduce needs a module")?;
        let program = Tool::identify(&self.compile.tool.program)?.sibling("llvm-reduce", &[])?;
        let scratch = Scratch::new()?;
        let task = TestCandidate {
            compile: Compile {
                folder: scratch.folder().to_owned(),
                input: Input::new(CANDIDATE),
                ..self.compile.clone()
            },
            test: self.test.clone(),
            limits,
            is_cut_off: self.history.is_cut_off,
        };
        let candidate = shell_words([path_word(&scratch.path(CANDIDATE))]);
        let command = shell_words(task.words()?);
        let test = format!("#!/bin/sh\ncp -- \"$1\" {candidate} && exec {command}\n");
        let test = scratch.write("test.sh", test)?;
        fs::set_permissions(&test, Permissions::from_mode(0o755))?;
        let words = [program, format!("--test={}", test.display()), name.clone()];
        scratch.write(name, &module)?;
        let mut job = Job::new(words, limits);
        // The limit on memory is each test's own.
        (job.rss_limit_bytes, job.timeout) = (u64::MAX, budget);
        job.folder = Some(scratch.folder().to_owned());
        job.set_env("TMPDIR", scratch.folder().display());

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
        ensure!(
            best.len() < module.len(),
            "llvm-reduce found nothing to remove before it {}",
            outcome.ending
        );
        let reduction = Reduction {
            bytes: [module.len(), best.len()],
            interruption: (!outcome.succeeded()).then(|| outcome.ending.to_string()),
        };
        (*module, self.history.cost) = (best, cost);
        Ok(reduction)
    }
}

fn best(scratch: &Scratch) -> Option<(f64, Vec<u8>)> {
    let mut line = fs::read(scratch.path(BEST)).ok()?;
    let module = line.split_off(line.iter().position(|&byte| byte == b'\n')? + 1);
    Some((str::from_utf8(&line).ok()?.trim().parse().ok()?, module))
}

/// Runs `job`, and every few seconds says how small the module has become, if that has changed.
fn with_progress(job: Job, size: impl Fn() -> usize) -> Result<process::JobOutcome> {
    let (started, budget) = (Instant::now(), humantime::format_duration(job.timeout));
    let ((sender, outcome), mut shown) = (mpsc::channel(), None);
    std::thread::spawn(move || sender.send(process::run(job)));
    loop {
        let (bytes, seconds) = (size(), started.elapsed().as_secs());
        if shown.replace(bytes) != Some(bytes) {
            let bytes = figure(Unit::Bytes, bytes as f64);
            eprintln!("reducing: {bytes} after {seconds}s of {budget}");
        }
        match outcome.recv_timeout(PROGRESS_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {}
            outcome => return outcome?,
        }
    }
}
