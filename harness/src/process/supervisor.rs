//! The process that stands between the harness and a measured program.

#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::{Ending, Outcome, Request, tree};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Enough for the timing report of a long pipeline.
const STDERR_BYTES: usize = 4 << 20;
/// How long to wait for the end of standard error once every process is dead.
const STDERR_GRACE: Duration = Duration::from_secs(5);
/// Bytes in a unit of `ru_maxrss`.
const RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

enum Event {
    Ended(ExitStatus, u64),
    HarnessGone,
}

/// Reads a request from standard input, runs it, and writes the outcome to standard output.
pub(crate) fn supervise() -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let outcome = watch(serde_json::from_str(&line)?).map_err(|error| error.to_string());
    if let Some(outcome) = outcome.transpose() {
        println!("{}", serde_json::to_string(&outcome)?);
    }
    Ok(())
}

/// Returns `None` if the harness went away first.
fn watch(Request { job, stdin, stdout }: Request) -> io::Result<Option<Outcome>> {
    let mut command = Command::new(&job.program);
    command
        .args(&job.args)
        .envs(job.env)
        .stdin(inherited(stdin)?)
        .stdout(inherited(stdout)?)
        .stderr(Stdio::piped())
        .process_group(0);
    tie_to_this_process(&mut command)?;
    // A crash is a result here; a core file of gigabytes is not wanted with it.
    let no_core = Rlimit {
        current: Some(0),
        maximum: Some(0),
    };
    rustix::process::setrlimit(Resource::Core, no_core)?;

    let started = Instant::now();
    let mut child = command.spawn()?;
    let pid = Pid::from_child(&child);
    let stderr = child.stderr.take().expect("stderr is piped");
    let (stderr_sender, stderr_receiver) = mpsc::channel();
    thread::spawn(move || stderr_sender.send(last_bytes(stderr)));
    let (sender, events) = mpsc::channel();
    let lifeline = sender.clone();
    thread::spawn(move || sender.send(wait_with_peak_rss(pid)));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        lifeline.send(Event::HarnessGone)
    });

    let mut limit = None;
    let mut harness_gone = false;
    let mut peak_rss_bytes = 0;
    let status = loop {
        match events.recv_timeout(POLL_INTERVAL) {
            Ok(Event::Ended(status, rss)) => {
                peak_rss_bytes = peak_rss_bytes.max(rss);
                break status;
            }
            Ok(Event::HarnessGone) => harness_gone = true,
            Err(RecvTimeoutError::Timeout) => {
                peak_rss_bytes = peak_rss_bytes.max(tree::largest_rss());
                if peak_rss_bytes > job.rss_limit_bytes {
                    limit.get_or_insert(Ending::OverMemoryLimit);
                } else if started.elapsed() > job.timeout {
                    limit.get_or_insert(Ending::TimedOut);
                }
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        if harness_gone || limit.is_some() {
            let _ = rustix::process::kill_process_group(pid, Signal::KILL);
            let _ = child.kill();
        }
    };
    tree::kill_orphans();
    if harness_gone {
        return Ok(None);
    }
    if peak_rss_bytes > job.rss_limit_bytes {
        limit.get_or_insert(Ending::OverMemoryLimit);
    }
    let ending = limit.unwrap_or(match status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Signalled(status.signal().unwrap_or_default()),
    });
    let stderr = stderr_receiver
        .recv_timeout(STDERR_GRACE)
        .unwrap_or_default();
    Ok(Some(Outcome {
        ending,
        peak_rss_bytes,
        stderr,
    }))
}

fn inherited(descriptor: Option<RawFd>) -> io::Result<Stdio> {
    let Some(descriptor) = descriptor else {
        return Ok(Stdio::null());
    };
    // SAFETY: the harness left this descriptor open for us, and nothing else here owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.rewind()?;
    // The clone closes on `exec`, so the program sees the file only as a standard stream.
    Ok(file.try_clone()?.into())
}

/// Has orphaned descendants come to us, and the program die with us if we are killed too.
#[cfg(target_os = "linux")]
fn tie_to_this_process(command: &mut Command) -> io::Result<()> {
    use rustix::process::{getpid, set_child_subreaper, set_parent_process_death_signal};
    set_child_subreaper(Some(getpid()))?;
    // SAFETY: the closure makes one system call, which is safe between fork and exec.
    unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn tie_to_this_process(_: &mut Command) -> io::Result<()> {
    Ok(())
}

fn wait_with_peak_rss(pid: Pid) -> Event {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call. No signal handler
    // is installed here, so the call is not interrupted.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(pid.as_raw_nonzero().get(), &mut status, 0, &mut usage);
        usage
    };
    Event::Ended(
        ExitStatus::from_raw(status),
        usage.ru_maxrss as u64 * RSS_UNIT,
    )
}

/// This process's peak RSS so far, in bytes.
pub(crate) fn own_peak_rss() -> u64 {
    // SAFETY: all zeros is a valid `rusage`, and the pointer outlives the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    };
    usage.ru_maxrss as u64 * RSS_UNIT
}

fn last_bytes(mut stream: ChildStderr) -> String {
    let mut kept = VecDeque::new();
    let mut chunk = [0; 16 << 10];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
    String::from_utf8_lossy(kept.make_contiguous()).into_owned()
}
