//! A program to run, and how it went.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::model::{Limits, Secrets};

/// A program to run. A stream without a file is `/dev/null`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The program, then its arguments.
    pub words: Vec<String>,
    pub env: Vec<(String, String)>,
    /// The variables of ours that it does not inherit.
    pub unset: Vec<String>,
    /// Where it runs, if not where the harness does.
    pub folder: Option<PathBuf>,
    pub stdin: Option<PathBuf>,
    pub stdout: Option<PathBuf>,
    pub rss_limit_bytes: u64,
    pub timeout: Duration,
    /// Whether to read the hardware's counter of instructions.
    pub counts_instructions: bool,
    /// The only folders in which it may write. It is not confined if there is none.
    pub writable: Vec<PathBuf>,
    /// As `ulimit -v` sets it.
    pub address_space_bytes: Option<u64>,
    /// Paths in `env` to open files of ours. A confined program may not look into this process, so it
    /// gets them from its supervisor.
    pub lent_files: Vec<String>,
    /// What must not be repeated of its messages.
    #[serde(skip)]
    pub secrets: Secrets,
}

/// How a job went. Its figures cover the program and the children that it waited for.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct JobOutcome {
    pub ending: Ending,
    /// That of the largest process.
    pub peak_rss_bytes: u64,
    /// User and system time, which a busy machine disturbs far less than it does wall time.
    pub cpu_seconds: f64,
    pub page_faults: u64,
    pub instructions: Option<u64>,
    /// Standard error, or its last few megabytes.
    pub stderr: String,
    #[serde(skip)]
    pub secrets: Secrets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    TimedOut,
    OverMemoryLimit,
}

impl Job {
    /// A job whose memory limit applies to its RSS.
    pub fn new(words: impl IntoIterator<Item = impl Into<String>>, limits: Limits) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            rss_limit_bytes: limits.memory_bytes,
            timeout: limits.timeout,
            ..Self::default()
        }
    }

    /// Lets it write nothing but temporary files of ours.
    pub fn confine(&mut self) -> Result<()> {
        self.writable.push(super::scratch::root()?);
        Ok(())
    }

    pub fn set_env(&mut self, name: &str, value: impl ToString) {
        self.env.push((name.to_owned(), value.to_string()));
    }
}

impl JobOutcome {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// The end of standard error, in whole lines where it has them, and without any secret.
    pub fn stderr_tail(&self) -> Option<String> {
        const TAIL_BYTES: usize = 8 << 10;
        let stderr = self.stderr.trim_end();
        let mut tail =
            &stderr[stderr.ceil_char_boundary(stderr.len().saturating_sub(TAIL_BYTES))..];
        if tail.len() < stderr.len() {
            tail = tail.split_once('\n').map_or(tail, |(_, whole)| whole);
        }
        (!tail.is_empty()).then(|| self.secrets.hidden_in(tail))
    }

    /// `exited with status 1`, and on further lines what it said.
    pub fn complaint(&self) -> String {
        match self.stderr_tail() {
            Some(tail) => format!("{}:\n{tail}", self.ending),
            None => self.ending.to_string(),
        }
    }
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Exited(status) => write!(f, "exited with status {status}"),
            Self::Signalled(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(f, "was ended by {name}"),
                None => write!(f, "was ended by signal {signal}"),
            },
            Self::TimedOut => f.write_str("ran out of time"),
            Self::OverMemoryLimit => f.write_str("ran out of memory"),
        }
    }
}
