//! Follows a command and all that it starts, as a debugger does. No absolute path, cleared
//! environment or static linking gets past that. A process is held only as it starts and ends.

#![allow(unsafe_code)]

use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use libc::c_int;
use nix::sys::ptrace::{self, Options};
use nix::unistd::Pid;

use super::leak_check::{self, LeakCheckers};
pub(crate) use super::traced::Traced;
use super::{Ending, Job};

/// What is told of a followed command. An error ends it.
pub(crate) trait Observer {
    /// Whether to call [`Self::has_called`], which makes every system call slow.
    const HEARS_CALLS: bool = false;

    /// `process` has loaded a program, and waits.
    fn starts(&mut self, _process: Traced) -> Result<()> {
        Ok(())
    }

    /// A process or a thread is about to end, and unless it was killed it still has its memory.
    /// `ending` is `None` if it had to be let go before that.
    fn ends(&mut self, _process: Traced, _ending: Option<Ending>) -> Result<()> {
        Ok(())
    }

    fn has_called(&mut self, _process: Traced, _call: SystemCall) -> Result<()> {
        Ok(())
    }
}

/// A system call that has returned.
#[derive(Clone, Copy)]
pub(crate) struct SystemCall {
    pub number: i64,
    pub arguments: [u64; 6],
    /// An error is its number, negated.
    pub result: i64,
}

const FOLLOWING: Options = Options::PTRACE_O_TRACEFORK
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEEXEC)
    .union(Options::PTRACE_O_TRACEEXIT)
    .union(Options::PTRACE_O_TRACESYSGOOD)
    .union(Options::PTRACE_O_EXITKILL);
const AT_SYSTEM_CALL: c_int = libc::SIGTRAP | 0x80;
const ANY: c_int = -1;

/// Runs `command` on our own streams and terminal, and returns its ending and its CPU seconds. It
/// dies if we do. What it leaves running, such as a cache's server, is let go.
///
/// A process is let go just before it ends. Otherwise its end would come to us first, and its parent
/// could hear of it through a pidfd before there was anything to wait for.
pub(crate) fn follow<O: Observer>(mut command: Command, observer: &mut O) -> Result<(Ending, f64)> {
    let mut leak_checkers = LeakCheckers::switched_off_in(&mut command);
    let root = spawn(command)?;
    let _grace = super::interrupt::grace(root.0);
    let (mut followed, mut calls) = (HashSet::from([root]), HashMap::new());
    let result = loop {
        let (process, status, cpu_seconds) = wait(ANY, libc::__WALL)?;
        if let Some(ending) = ending_in(status) {
            if followed.remove(&process) {
                observer.ends(process, Some(ending))?;
            }
            if process == root {
                break (ending, cpu_seconds);
            }
            continue;
        }
        followed.insert(process);
        let mut stays = true;
        match status >> 16 {
            libc::PTRACE_EVENT_EXEC => {
                leak_checkers.note_start(process);
                observer.starts(process)?;
            }
            libc::PTRACE_EVENT_EXIT => {
                let status = ptrace::getevent(Pid::from_raw(process.0)).ok();
                observer.ends(process, status.and_then(|code| ending_in(code as c_int)))?;
                stays = false;
            }
            0 if libc::WSTOPSIG(status) == AT_SYSTEM_CALL => {
                match finished_call(process, &mut calls) {
                    Some(call) if leak_check::is_announced_by(call) => {
                        observer.ends(process, None)?;
                        let mut others = process.threads();
                        others.retain(|&other| other != process && followed.remove(&other));
                        others.into_iter().for_each(let_go);
                        stays = false;
                    }
                    Some(call) => observer.has_called(process, call)?,
                    None => {}
                }
            }
            _ => {}
        }
        let request = if !stays {
            followed.remove(&process);
            libc::PTRACE_DETACH
        } else if O::HEARS_CALLS || leak_checkers.includes(process) {
            libc::PTRACE_SYSCALL
        } else {
            libc::PTRACE_CONT
        };
        resume(process, request as _, status);
    };
    for process in followed {
        let _ = ptrace::interrupt(Pid::from_raw(process.0));
    }
    // This fails once nothing is followed any more.
    while let Ok((process, status, _)) = wait(ANY, libc::__WCLONE) {
        resume(process, libc::PTRACE_DETACH as _, status);
    }
    Ok(result)
}

/// Follows `job`, and discards what it prints. Its limits are the caller's to keep.
pub(super) fn follow_job(job: &Job, observer: &mut impl Observer) -> Result<()> {
    let mut command = super::supervisor::command_for(job)?;
    command.stdout(Stdio::null()).stderr(Stdio::null());
    follow(command, observer).map(drop)
}

/// Stops following a thread that is running.
fn let_go(thread: Traced) {
    let _ = ptrace::interrupt(Pid::from_raw(thread.0));
    if let Ok((_, status, _)) = wait(thread.0, libc::__WALL) {
        resume(thread, libc::PTRACE_DETACH as _, status);
    }
}

/// Ends the stop that `status` tells of. A signal is passed on, and Ctrl-Z stays in force.
fn resume(process: Traced, mut request: i64, status: c_int) {
    let (event, signal) = (status >> 16, libc::WSTOPSIG(status));
    let is_suspended = event == libc::PTRACE_EVENT_STOP && signal != libc::SIGTRAP;
    if is_suspended && request != libc::PTRACE_DETACH as i64 {
        request = libc::PTRACE_LISTEN as i64;
    }
    let is_real = event == 0 && signal != AT_SYSTEM_CALL;
    let signal = if is_real { signal as usize } else { 0 };
    // SAFETY: these requests take no pointer. nix's own cannot pass on a real-time signal.
    unsafe { libc::ptrace(request as _, process.0, 0_usize, signal) };
}

/// The call from which `process` is returning. One that it is entering goes into `begun`.
fn finished_call(process: Traced, begun: &mut HashMap<Traced, SystemCall>) -> Option<SystemCall> {
    // SAFETY: the kernel writes at most `size` bytes into a local of plain integers, so whichever
    // member of its union is read holds valid ones.
    let (is_entry, entry, exit) = unsafe {
        let mut info: libc::ptrace_syscall_info = std::mem::zeroed();
        let size = size_of_val(&info);
        libc::ptrace(libc::PTRACE_GET_SYSCALL_INFO, process.0, size, &mut info);
        let is_entry = info.op == libc::PTRACE_SYSCALL_INFO_ENTRY;
        (is_entry, info.u.entry, info.u.exit)
    };
    if is_entry {
        let call = SystemCall {
            number: entry.nr as i64,
            arguments: entry.args,
            result: 0,
        };
        begun.insert(process, call);
        return None;
    }
    let result = exit.sval;
    (begun.remove(&process)).map(|call| SystemCall { result, ..call })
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

/// The next stop or end of the process `pid`, or of [`ANY`] that this thread follows.
/// Waits for a followed process, and with `__WALL` in `flags` for a child of our own too.
fn wait(pid: c_int, flags: c_int) -> io::Result<(Traced, c_int, f64)> {
    loop {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, and both pointers are to locals.
        let (pid, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            let flags = flags | libc::__WNOTHREAD;
            (libc::wait4(pid, &mut status, flags, &mut usage), usage)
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

pub(super) fn ending_in(status: c_int) -> Option<Ending> {
    let exited = libc::WIFEXITED(status).then(|| Ending::Exited(libc::WEXITSTATUS(status)));
    exited.or(libc::WIFSIGNALED(status).then(|| Ending::Signalled(libc::WTERMSIG(status))))
}
