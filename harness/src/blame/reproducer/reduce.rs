//! Has `llvm-reduce` shrink a reproducer's module, for as long as it passes the test.
//!
//! Each module that passes is kept, so the best one so far survives when the time is up.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Reproducer, numbered};
use crate::compare::ReproductionTest;
use crate::compile::Compile;
use crate::meter::Detail;
use crate::model::blame::{Reduction, ReproducerSource};
use crate::model::text::{figure, shell_words};
use crate::model::{Limits, Quantity};
use crate::output::progress::Progress;
use crate::process::child_task::ChildTask;
use crate::process::{self, Ending, Job, Scratch};
use crate::store::write_atomically;
use crate::toolchain::{Input, Tool};

/// A smaller module keeps this share of the excess that the unreduced one has.
const KEPT_SHARE: f64 = 0.7;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(5);
/// The module that a test finds in its folder.
pub(crate) const CANDIDATE: &str = "candidate";
/// The smallest module that has passed, after the line that its test printed.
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
    type Reply = f64;

    fn perform(self, reply: &mut dyn FnMut(&f64) -> Result<()>) -> Result<()> {
        let measured = numbered(&self.compile, Detail::Functions, self.limits)?;
        ensure!(
            self.is_cut_off || !measured.status.is_limit(),
            "the module hits a limit"
        );
        let cost = self.test.shown_by(&measured, KEPT_SHARE);
        reply(&cost.context("the module does not show it")?)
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
        let task = TestCandidate {
            compile: Compile {
                folder: PathBuf::new(),
                input: Input::new(CANDIDATE),
                ..self.compile.clone()
            },
            test: self.test.clone(),
            limits,
            is_cut_off: self.history.is_cut_off,
        };
        // The limit on memory is each test's own.
        let limits = Limits {
            memory_bytes: u64::MAX,
            timeout: budget,
        };
        let tool = Tool::identify(&self.compile.tool.program)?;
        let (test, bar) = (shell_words(task.words()?), Progress::new(0));
        let (reduction, cost) =
            llvm_reduce(&tool, (name, module), &test, limits, Some(so_far), &bar)?;
        self.history.cost = cost.trim().parse()?;
        Ok(reduction)
    }
}

/// Shrinks a named module with the `llvm-reduce` that came with `tool`. `test` is a shell command that
/// succeeds and prints one line if it would keep the [`CANDIDATE`]. Returns that line too.
pub(crate) fn llvm_reduce(
    tool: &Tool,
    (name, module): (&str, &mut Vec<u8>),
    test: &str,
    limits: Limits,
    so_far: Option<&Path>,
    progress: &Progress,
) -> Result<(Reduction, String)> {
    let (program, scratch) = (tool.sibling("llvm-reduce", &[])?, Scratch::new()?);
    let keep = format!("cat {CANDIDATE} >> passed && mv passed {BEST}");
    let test = format!("#!/bin/sh\ncp -- \"$1\" {CANDIDATE} && {{ {test}; }} > passed && {keep}\n");
    let test = scratch.write("test.sh", test)?;
    fs::set_permissions(&test, Permissions::from_mode(0o755))?;
    scratch.write(name, &module)?;
    let mut job = Job::new(
        [&program, &format!("--test={}", test.display()), name],
        limits,
    );
    job.folder = Some(scratch.folder().to_owned());
    crate::toolchain::contain(&mut job, &scratch);

    let outcome = with_progress(job, progress, || match best(&scratch) {
        Some((_, best)) => {
            // The final write reports a folder that cannot be written to.
            let _ = so_far.map(|so_far| write_atomically(so_far, &best));
            best.len()
        }
        None => module.len(),
    })?;
    let (line, best) = best(&scratch).with_context(|| match outcome.ending {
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
    *module = best;
    Ok((reduction, line))
}

fn best(scratch: &Scratch) -> Option<(String, Vec<u8>)> {
    let mut line = fs::read(scratch.path(BEST)).ok()?;
    let module = line.split_off(line.iter().position(|&byte| byte == b'\n')? + 1);
    Some((String::from_utf8(line).ok()?, module))
}

/// Runs `job`, and every few seconds says how small the module has become, if that has changed.
fn with_progress(
    job: Job,
    bar: &Progress,
    size: impl Fn() -> usize,
) -> Result<process::JobOutcome> {
    let (started, budget) = (Instant::now(), humantime::format_duration(job.timeout));
    let ((sender, outcome), mut shown) = (mpsc::channel(), None);
    std::thread::spawn(move || sender.send(process::run(job)));
    loop {
        let (bytes, seconds) = (size(), started.elapsed().as_secs());
        if shown.replace(bytes) != Some(bytes) {
            let bytes = figure(Quantity::Bytes, bytes as f64);
            bar.begin(&format!("reducing: {bytes} after {seconds}s of {budget}"));
        }
        match outcome.recv_timeout(PROGRESS_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {}
            outcome => return outcome?,
        }
    }
}
