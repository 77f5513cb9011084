//! The process that stands between the harness and a measured program.

#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use rustix::process::{Pid, Resource, Rlimit, Signal};
use serde::{Deserialize, Serialize};
use wait4::{ResUse, Wait4};

use super::trace::ending_in;
use super::{Ending, Job, JobOutcome, confinement, counter, janitor, tree};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Enough for the timing report of a long pipeline.
const STDERR_BYTES: usize = 4 << 20;
/// How long to wait for the end of standard error once every process is dead.
const STDERR_GRACE: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
pub(super) struct SupervisorRequest {
    pub job: Job,
    /// The root of the harness's temporary files.
    pub scratch: PathBuf,
}

enum SupervisorEvent {
    Ended(io::Result<ResUse>),
    HarnessGone,
}

/// Reads a request from standard input, runs it, and writes the outcome to standard output.
pub(crate) fn supervise() -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    if !line.ends_with('\n') {
        // The harness died as it asked.
        return Ok(());
    }
    let SupervisorRequest { mut job, scratch } = serde_json::from_str(&line)?;
    // Whatever a killed program leaves is then removed with the rest.
    job.env
        .insert(0, ("TMPDIR".to_owned(), scratch.display().to_string()));
    let outcome = janitor::hold(&scratch)
        .context("the temporary folder is gone")
        .and_then(|_held| borrow_files(&mut job).and_then(|_open| watch(&job)));
    if let Some(outcome) = outcome.map_err(|error| format!("{error:#}")).transpose() {
        serde_json::to_writer(io::BufWriter::new(io::stdout()), &outcome)?;
    }
    Ok(())
}

/// Opens the files that `job` is lent, and has it find them in this process.
fn borrow_files(job: &mut Job) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for path in &job.lent_files {
        let file = File::options().read(true).write(true).open(path)?;
        for (_, list) in &mut job.env {
            if list.split(':').next() == Some(path) {
                list.replace_range(..path.len(), &path_of_open(&file));
            }
        }
        files.push(file);
    }
    Ok(files)
}

/// A path that works in this process's descendants, and that needs no cleaning up.
pub(crate) fn path_of_open(file: &File) -> String {
    format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd())
}

/// The command that starts `job`, with its standard input.
pub(super) fn command_for(job: &Job) -> Result<Command> {
    let (program, args) = job.words.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    for name in &job.unset {
        command.env_remove(name);
    }
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;
    command
        .args(args)
        .envs(job.env.iter().cloned())
        .stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    Ok(command)
}

/// Returns `None` if the harness went away first.
fn watch(job: &Job) -> Result<Option<JobOutcome>> {
    let mut command = command_for(job)?;
    let stdout = job.stdout.as_ref().map(File::create).transpose()?;
    command
        .stdout(stdout.map_or_else(Stdio::null, Stdio::from))
        .stderr(Stdio::piped())
        .process_group(0);
    tie_to_this_process(&mut command, job.address_space_bytes)?;
    // A crash is a result here; a core file of gigabytes is not wanted with it.
    let no_core = Rlimit {
        current: Some(0),
        maximum: Some(0),
    };
    rustix::process::setrlimit(Resource::Core, no_core)?;
    let counter = (job.counts_instructions).then(counter::of_instructions);
    let mut counter = counter.transpose()?;

    confinement::enter(job)?;
    let started = Instant::now();
    let mut child = command.spawn()?;
    let pid = Pid::from_child(&child);
    let stderr = child.stderr.take().expect("stderr is piped");
    let (stderr_sender, stderr_receiver) = mpsc::channel();
    thread::spawn(move || stderr_sender.send(last_bytes(stderr)));
    let (sender, news) = mpsc::channel();
    let lifeline = sender.clone();
    thread::spawn(move || sender.send(SupervisorEvent::Ended(child.wait4())));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        lifeline.send(SupervisorEvent::HarnessGone)
    });

    let mut limit = None;
    let mut harness_gone = false;
    let mut peak_rss_bytes = 0;
    let ResUse { status, rusage } = loop {
        match news.recv_timeout(POLL_INTERVAL) {
            Ok(SupervisorEvent::Ended(ending)) => break ending?,
            Ok(SupervisorEvent::HarnessGone) => harness_gone = true,
            Err(RecvTimeoutError::Timeout) => {
                peak_rss_bytes = peak_rss_bytes.max(tree::largest_rss());
                if peak_rss_bytes > job.rss_limit_bytes {
                    limit.get_or_insert(Ending::OverMemoryLimit);
                } else if started.elapsed() > job.timeout {
                    limit.get_or_insert(Ending::TimedOut);
                }
            }
            Err(error) => return Err(error.into()),
        }
        if harness_gone || limit.is_some() {
            let _ = rustix::process::kill_process_group(pid, Signal::KILL);
            let _ = rustix::process::kill_process(pid, Signal::KILL);
        }
    };
    let page_faults = tree::faults_of_reaped()?;
    let orphans_seconds = tree::kill_orphans();
    if harness_gone {
        return Ok(None);
    }
    peak_rss_bytes = peak_rss_bytes.max(rusage.maxrss);
    if peak_rss_bytes > job.rss_limit_bytes {
        limit.get_or_insert(Ending::OverMemoryLimit);
    }
    Ok(Some(JobOutcome {
        ending: (limit.or(ending_in(status.into_raw()))).context("the program has not ended")?,
        peak_rss_bytes,
        cpu_seconds: (rusage.utime + rusage.stime).as_secs_f64() + orphans_seconds,
        page_faults,
        instructions: counter.as_mut().and_then(counter::whole_count),
        stderr: (stderr_receiver.recv_timeout(STDERR_GRACE)).unwrap_or_default(),
        secrets: Default::default(),
    }))
}

/// Has orphaned descendants come to us, and the program die with us if we are killed too.
fn tie_to_this_process(command: &mut Command, address_space: Option<u64>) -> io::Result<()> {
    use rustix::process::{
        getpid, set_child_subreaper, set_parent_process_death_signal, setrlimit,
    };
    set_child_subreaper(Some(getpid()))?;
    let prepare = move || {
        if address_space.is_some() {
            setrlimit(
                Resource::As,
                Rlimit {
                    current: address_space,
                    maximum: address_space,
                },
            )?;
        }
        Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
    };
    // SAFETY: the closure only makes system calls, which are safe between fork and exec.
    unsafe { command.pre_exec(prepare) };
    Ok(())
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
