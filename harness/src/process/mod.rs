//! Runs one program under limits, and makes sure that it does not outlive the harness.
//!
//! ```text
//! harness ──job, then an open pipe──► supervisor ──► the program, in its own process group
//!         ◄────────outcome───────────
//! ```
//!
//! The supervisor is a second copy of this binary. It exists for two reasons. A process's peak RSS
//! starts from that of the process which forked it, and the supervisor is always small. And when
//! the harness dies, even by SIGKILL, the pipe closes and the supervisor kills the program.
//! All files here are unnamed, so a kill leaves nothing to clean up either.

mod supervisor;
mod tree;

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use signal_hook::consts::{SIGINT, SIGTERM};

pub(crate) use supervisor::{own_peak_rss, supervise};

/// The hidden subcommand that runs [`supervise`].
pub(crate) const SUPERVISE_COMMAND: &str = "__supervise";

/// What one run of a subject may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub memory_bytes: u64,
    pub timeout: Duration,
}

impl Limits {
    /// The RSS at which to kill a process whose heap is counted and limited by other means. It
    /// leaves room for code and for the allocator's overhead.
    pub fn rss_backstop(self) -> u64 {
        let overhead = self.memory_bytes / 2 + (256 << 20);
        self.memory_bytes.saturating_add(overhead)
    }
}

/// A program to run.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub program: OsString,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    pub rss_limit_bytes: u64,
    pub timeout: Duration,
}

impl Job {
    /// A job whose memory limit applies to its RSS.
    pub fn new(program: &Path, args: Vec<String>, limits: Limits) -> Self {
        Self {
            program: program.into(),
            args,
            env: Vec::new(),
            rss_limit_bytes: limits.memory_bytes,
            timeout: limits.timeout,
        }
    }
}

/// How a job went.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub ending: Ending,
    pub peak_rss_bytes: u64,
    /// Standard error, or its last few megabytes.
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    TimedOut,
    OverMemoryLimit,
}

impl Outcome {
    /// The end of standard error, in whole lines where it has them.
    pub fn stderr_tail(&self) -> Option<String> {
        const TAIL_BYTES: usize = 8 << 10;
        let stderr = self.stderr.trim_end();
        let mut tail =
            &stderr[stderr.ceil_char_boundary(stderr.len().saturating_sub(TAIL_BYTES))..];
        if tail.len() < stderr.len() {
            tail = tail.split_once('\n').map_or(tail, |(_, whole)| whole);
        }
        (!tail.is_empty()).then(|| tail.to_owned())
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

#[derive(Serialize, Deserialize)]
struct Request {
    job: Job,
    /// Descriptors that the supervisor inherits.
    stdin: Option<RawFd>,
    stdout: Option<RawFd>,
}

static SUPERVISOR: Mutex<Option<Child>> = Mutex::new(None);
static INTERRUPT_HINT: OnceLock<String> = OnceLock::new();

/// Runs `job` to its end or to a limit. A stream without a file is `/dev/null`.
pub(crate) fn run(job: Job, stdin: Option<&File>, stdout: Option<&File>) -> Result<Outcome> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(handle_interrupts);

    let program = PathBuf::from(&job.program);
    // Unlike the originals, these duplicates stay open across `exec`.
    let stdin = stdin.map(rustix::io::dup).transpose()?;
    let stdout = stdout.map(rustix::io::dup).transpose()?;
    let request = Request {
        job,
        stdin: stdin.as_ref().map(AsRawFd::as_raw_fd),
        stdout: stdout.as_ref().map(AsRawFd::as_raw_fd),
    };
    let mut reply = String::new();
    let mut replies = {
        let mut slot = supervisor();
        let child = Command::new(own_binary()?)
            .arg(SUPERVISE_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()
            .context("cannot start dbgstress again; was it rebuilt or removed while it ran?")?;
        let child = slot.insert(child);
        let lifeline = child.stdin.as_mut().expect("stdin is piped");
        lifeline.write_all((serde_json::to_string(&request)? + "\n").as_bytes())?;
        child.stdout.take().expect("stdout is piped")
    };
    replies.read_to_string(&mut reply)?;
    if let Some(mut child) = supervisor().take() {
        child.wait()?;
    }
    serde_json::from_str::<Result<Outcome, String>>(&reply)
        .context("the supervising process died")?
        .map_err(|cause| anyhow!("cannot run {}: {cause}", program.display()))
}

pub(crate) fn own_binary() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find the dbgstress binary")
}

/// An unnamed file for a job to read or write.
pub(crate) fn scratch_file() -> Result<File> {
    tempfile::tempfile().context("cannot create a temporary file")
}

/// Sets what to tell the user after Ctrl-C.
pub(crate) fn set_interrupt_hint(hint: String) {
    let _ = INTERRUPT_HINT.set(hint);
}

/// Lets a closed pipe end the process quietly, as it ends `cat`.
#[allow(unsafe_code)]
pub(crate) fn die_on_closed_pipe() {
    // SAFETY: restoring a signal's default action installs no handler.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
}

fn supervisor() -> MutexGuard<'static, Option<Child>> {
    SUPERVISOR.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The supervisor would notice our death anyway. Waiting for it means that the program is gone by
/// the time the shell's prompt is back.
fn handle_interrupts() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else {
            return;
        };
        // The lock is held to the end, so that the killed job is never taken for a result.
        let mut slot = supervisor();
        if let Some(child) = slot.as_mut() {
            // `wait` closes the child's standard input first.
            let _ = child.wait();
        }
        if let Some(hint) = INTERRUPT_HINT.get() {
            eprintln!("\n{hint}");
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}
