//! Follows a command and all that it starts, as a debugger does. No absolute path, cleared
//! environment or static linking gets past that. A process is held only as it starts and ends.

#![allow(unsafe_code)]

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use libc::c_int;
use nix::sys::ptrace::{self, Options};
use nix::unistd::Pid;

use super::Ending;

/// What is told of a followed command. An error ends it.
pub(crate) trait Observer {
    /// `process` has loaded a program, and waits. Returns whether to call [`Self::ends`] for it.
    fn starts(&mut self, process: Traced) -> Result<bool>;
    /// `process` is about to end, and still has its memory.
    fn ends(&mut self, process: Traced) -> Result<()>;
    /// `cpu_seconds` include those of the children that it waited for.
    fn has_ended(&mut self, process: Traced, ending: Ending, cpu_seconds: f64) -> Result<()>;
}

/// A followed process. What cannot be read of it is `None`, as it may be killed at any time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Traced(c_int);

const FOLLOWING: Options = Options::PTRACE_O_TRACEFORK
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEEXEC)
    .union(Options::PTRACE_O_EXITKILL);

/// Runs `command` on our own streams and terminal, and returns its ending and its CPU seconds. It
/// dies if we do. What it leaves running, such as a cache's server, is let go.
pub(crate) fn follow(command: Command, observer: &mut impl Observer) -> Result<(Ending, f64)> {
    let root = spawn(command)?;
    let _grace = super::interrupt::grace(root.0);
    let mut alive = HashSet::from([root]);
    let result = loop {
        let (process, status, cpu_seconds) = wait()?;
        let Some(ending) = ending_in(status) else {
            alive.insert(process);
            match status >> 16 {
                libc::PTRACE_EVENT_EXEC => {
                    let mut options = FOLLOWING;
                    options.set(Options::PTRACE_O_TRACEEXIT, observer.starts(process)?);
                    let _ = ptrace::setoptions(process.pid(), options);
                }
                libc::PTRACE_EVENT_EXIT => observer.ends(process)?,
                _ => {}
            }
            process.resume(libc::PTRACE_CONT as _, status);
            continue;
        };
        alive.remove(&process);
        observer.has_ended(process, ending, cpu_seconds)?;
        if process == root {
            break (ending, cpu_seconds);
        }
    };
    for process in alive {
        let _ = ptrace::interrupt(process.pid());
    }
    // This fails once nothing is followed any more.
    while let Ok((process, status, _)) = wait() {
        process.resume(libc::PTRACE_DETACH as _, status);
    }
    Ok(result)
}

/// The child waits until we have attached. `spawn` returns only after that, so it has its own thread.
fn spawn(mut command: Command) -> Result<Traced> {
    let program = command.get_program().display().to_string();
    let (mut ours, mut theirs) = UnixStream::pair()?;
    let wait_for_us = move || {
        theirs.write_all(&std::process::id().to_ne_bytes())?;
        let mut is_attached = [0];
        theirs.read_exact(&mut is_attached)?;
        (is_attached == [1])
            .then_some(())
            .ok_or(io::Error::from_raw_os_error(libc::EPERM))
    };
    // SAFETY: the closure only makes system calls, which are safe between fork and exec.
    unsafe { command.pre_exec(wait_for_us) };
    let spawning = std::thread::spawn(move || command.spawn());
    let mut pid = [0; 4];
    let attached = ours.read_exact(&mut pid).ok().map(|()| {
        let attached = ptrace::seize(Pid::from_raw(c_int::from_ne_bytes(pid)), FOLLOWING);
        let _ = ours.write_all(&[attached.is_ok().into()]);
        attached
    });
    let spawned = spawning.join().expect("spawning does not panic");
    attached.transpose().context(
        "a build is followed through ptrace, which this system forbids or a debugger already uses; \
         give --compile-commands instead",
    )?;
    let child = spawned.with_context(|| format!("cannot run `{program}`"))?;
    Ok(Traced(child.id() as c_int))
}

/// The next process that has stopped or ended, of those that this thread follows.
fn wait() -> io::Result<(Traced, c_int, f64)> {
    loop {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, and both pointers are to locals.
        let (pid, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            let flags = libc::__WALL | libc::__WNOTHREAD;
            (libc::wait4(-1, &mut status, flags, &mut usage), usage)
        };
        let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
        match io::Error::last_os_error() {
            _ if pid > 0 => {
                return Ok((
                    Traced(pid),
                    status,
                    seconds(usage.ru_utime) + seconds(usage.ru_stime),
                ));
            }
            error if error.kind() == io::ErrorKind::Interrupted => {}
            error => return Err(error),
        }
    }
}

fn ending_in(status: c_int) -> Option<Ending> {
    let exited = libc::WIFEXITED(status).then(|| Ending::Exited(libc::WEXITSTATUS(status)));
    exited.or(libc::WIFSIGNALED(status).then(|| Ending::Signalled(libc::WTERMSIG(status))))
}

impl Traced {
    /// The path by which its program was started, then the arguments. For a script that is the
    /// script's path, and not its interpreter's.
    pub fn words(self) -> Option<Vec<String>> {
        let (mut words, started_as) = (self.strings("cmdline")?, self.started_as()?);
        let is_script = words.first() != Some(&started_as);
        let script = (words.iter().take(3)).position(|word| is_script && *word == started_as);
        words.drain(..script.unwrap_or(0));
        *words.first_mut()? = started_as;
        Some(words)
    }

    /// The file whose code it runs, past any link or `#!` line.
    pub fn executable(self) -> Option<PathBuf> {
        fs::read_link(self.file("exe")).ok()
    }

    pub fn folder(self) -> Option<PathBuf> {
        fs::read_link(self.file("cwd")).ok()
    }

    pub fn environment(self) -> Vec<(String, String)> {
        let entries = self.strings("environ").unwrap_or_default();
        let pairs = entries.iter().filter_map(|entry| entry.split_once('='));
        pairs
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect()
    }

    /// `None` for the followed command itself.
    pub fn parent(self) -> Option<Self> {
        let parent = self.status("PPid:")?;
        (parent > 1 && parent != u64::from(std::process::id())).then_some(Self(parent as c_int))
    }

    /// That of this program alone. What `wait` gives starts from the RSS of whoever forked it.
    pub fn peak_rss_bytes(self) -> Option<u64> {
        Some(self.status("VmHWM:")? << 10)
    }

    fn status(self, field: &str) -> Option<u64> {
        let status = self.read("status")?;
        let status = String::from_utf8_lossy(&status);
        status
            .split_once(field)?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    }

    fn started_as(self) -> Option<String> {
        const WORD: usize = size_of::<usize>();
        let vector = self.read("auxv")?;
        let (numbers, _) = vector.as_chunks::<WORD>();
        let is_it = |pair: &&[_]| usize::from_ne_bytes(pair[0]) == libc::AT_EXECFN as usize;
        let Some(pair) = numbers.chunks_exact(2).find(is_it) else {
            // A program for a narrower processor has narrower numbers.
            return Some(self.executable()?.display().to_string());
        };
        let mut path = [0; libc::PATH_MAX as usize];
        let memory = File::open(self.file("mem")).ok()?;
        memory
            .read_at(&mut path, usize::from_ne_bytes(pair[1]) as u64)
            .ok()?;
        Some(String::from_utf8_lossy(path.split(|&byte| byte == 0).next()?).into_owned())
    }

    fn strings(self, file: &str) -> Option<Vec<String>> {
        let bytes = self.read(file)?;
        Some(
            String::from_utf8_lossy(&bytes)
                .split_terminator('\0')
                .map(str::to_owned)
                .collect(),
        )
    }

    /// These files claim to be empty, so `fs::read` would take them in many small steps.
    fn read(self, file: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::with_capacity(8 << 10);
        File::open(self.file(file))
            .ok()?
            .take(u64::MAX)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(bytes)
    }

    fn file(self, name: &str) -> String {
        format!("/proc/{}/{name}", self.0)
    }

    fn pid(self) -> Pid {
        Pid::from_raw(self.0)
    }

    /// Ends the stop that `status` tells of. A signal is passed on, and Ctrl-Z stays in force.
    fn resume(self, mut request: i64, status: c_int) {
        let (event, signal) = (status >> 16, libc::WSTOPSIG(status));
        let is_suspended = event == libc::PTRACE_EVENT_STOP && signal != libc::SIGTRAP;
        if is_suspended && request == libc::PTRACE_CONT as i64 {
            request = libc::PTRACE_LISTEN as i64;
        }
        let signal = if event == 0 { signal as usize } else { 0 };
        // SAFETY: these requests take no pointer. nix's own cannot pass on a real-time signal.
        unsafe { libc::ptrace(request as _, self.0, 0_usize, signal) };
    }
}
