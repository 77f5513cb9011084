//! Runs a tool for what it makes or says, and not for what it costs.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::model::Limits;
use crate::process::{self, Job, Scratch};

/// Keeps a compiler's temporary files where they are removed, even if it is killed. After a crash
/// LLVM would start a symbolizer, whose memory is not the tool's. ccache may stand in for a compiler
/// under its name.
pub(crate) fn contain(job: &mut Job, temporary: &Scratch) {
    job.set_env("TMPDIR", temporary.folder().display());
    job.set_env("LLVM_DISABLE_SYMBOLIZATION", 1);
    job.set_env("CCACHE_DISABLE", 1);
}

/// Runs a job that only makes a file. A limit that was set to stop a compile early should not stop
/// this too.
pub(crate) fn run_unmeasured(mut job: Job) -> Result<()> {
    let (program, least, temporary) = (job.words[0].clone(), Limits::default(), Scratch::new()?);
    job.rss_limit_bytes = job.rss_limit_bytes.max(least.memory_bytes);
    job.timeout = job.timeout.max(least.timeout);
    contain(&mut job, &temporary);
    let outcome = process::run(job)?;
    let name = Path::new(&program).file_name().unwrap_or_default();
    let said = outcome.stderr.lines().find(|line| line.contains("error"));
    let said = said.map(|line| format!(": {}", outcome.secrets.hidden_in(line)));
    let said = said.unwrap_or_default();
    ensure!(
        outcome.succeeded(),
        "{} {}{said}",
        name.display(),
        outcome.ending
    );
    Ok(())
}

/// The standard output of a quick command.
pub(crate) fn printed_by<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<String> {
    let scratch = Scratch::new()?;
    let mut job = Job::new(words, Limits::default());
    job.stdout = Some(scratch.path("printed"));
    run_unmeasured(job)?;
    Ok(String::from_utf8_lossy(&std::fs::read(scratch.path("printed"))?).into_owned())
}
