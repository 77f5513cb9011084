//! Runs a tool for what it makes or says, and not for what it costs.

use anyhow::{Result, bail};

use super::words::{file_name, text_of};
use crate::model::Limits;
use crate::process::{self, Job, Memo, Scratch};

/// Keeps a compiler's temporary files where they are removed, even if it is killed. After a crash
/// LLVM would start a symbolizer, whose memory is not the tool's. ccache may stand in for a compiler
/// under its name.
pub(crate) fn contain(job: &mut Job, temporary: &Scratch) {
    job.set_env("TMPDIR", temporary.folder().display());
    job.set_env("LLVM_DISABLE_SYMBOLIZATION", 1);
    job.set_env("CCACHE_DISABLE", 1);
}

/// Runs a job for the files that it makes, and returns what it prints. A limit that was set to stop a
/// compile early should not stop this too.
pub(crate) fn run_unmeasured(mut job: Job) -> Result<String> {
    let (program, least, temporary) = (job.words[0].clone(), Limits::default(), Scratch::new()?);
    job.rss_limit_bytes = job.rss_limit_bytes.max(least.memory_bytes);
    job.timeout = job.timeout.max(least.timeout);
    job.stdout.get_or_insert(temporary.path("printed"));
    contain(&mut job, &temporary);
    let outcome = process::run(job)?;
    if !outcome.succeeded() {
        let said = outcome.stderr.lines().find(|line| line.contains("error"));
        let said = said.map(|line| format!(": {}", outcome.secrets.hidden_in(line)));
        let said = said.unwrap_or_default();
        bail!("{} {}{said}", file_name(&program), outcome.ending);
    }
    Ok(text_of(&temporary.path("printed")))
}

/// What a tool says of itself to `words`. It is asked only once, even if it refuses.
pub(crate) fn answer_to(words: &[&str]) -> Result<String> {
    static ANSWERS: Memo<String, Result<String, String>> = Memo::new();
    let ask = || run_unmeasured(Job::new(words.iter().copied(), Limits::default()));
    let answer = ANSWERS.get(words.join("\0"), || {
        Ok(ask().map_err(|why| format!("{why:#}")))
    });
    Ok(answer?.map_err(anyhow::Error::msg)?.trim().to_owned())
}
