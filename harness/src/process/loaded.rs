//! Finds the files whose code a command runs. It watches as a debugger does, which no wrapper,
//! cleared environment or static linking gets past.

#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::Signal;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use procfs::process::{MMPermissions, MMapPath, Process};
use serde::{Deserialize, Serialize};

use super::Job;
use super::child_task::ChildTask;

/// Runs a job, and replies with each program and library that any of its processes had mapped.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListLoaded(pub Job);

#[derive(Serialize, Deserialize)]
pub(crate) enum Loaded {
    Program(PathBuf),
    Library(PathBuf),
}

impl ChildTask for ListLoaded {
    const COMMAND: &str = "__loaded";
    type Reply = Loaded;

    fn perform(self, reply: &mut dyn FnMut(&Loaded) -> Result<()>) -> Result<()> {
        let Self(job) = self;
        let mut command = super::supervisor::command_for(&job)?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let root = spawn_traced(command)?;
        waitpid(root, None)?;
        let follow = Options::PTRACE_O_TRACEFORK
            | Options::PTRACE_O_TRACEVFORK
            | Options::PTRACE_O_TRACEEXEC
            | Options::PTRACE_O_TRACEEXIT;
        ptrace::setoptions(root, follow)?;
        // A wrapper that replaces itself is seen only now, as it starts.
        mapped_by(root).iter().try_for_each(&mut *reply)?;
        ptrace::cont(root, None)?;

        while let Ok(status) = waitpid(None, Some(WaitPidFlag::__WALL)) {
            let (pid, signal) = match status {
                WaitStatus::PtraceEvent(pid, ..) => {
                    mapped_by(pid).iter().try_for_each(&mut *reply)?;
                    (pid, None)
                }
                // A new process starts with a SIGSTOP that is meant for us.
                WaitStatus::Stopped(pid, signal) => (
                    pid,
                    Some(signal).filter(|&signal| signal != Signal::SIGSTOP),
                ),
                WaitStatus::Exited(pid, _) | WaitStatus::Signaled(pid, ..) if pid == root => break,
                _ => continue,
            };
            // It may have been killed since it stopped.
            let _ = ptrace::cont(pid, signal);
        }
        Ok(())
    }
}

fn spawn_traced(mut command: Command) -> Result<Pid> {
    // SAFETY: the closure makes one system call, which is safe between fork and exec.
    unsafe { command.pre_exec(|| Ok(ptrace::traceme()?)) };
    let child = command.spawn().context("this system forbids ptrace")?;
    Ok(Pid::from_raw(child.id() as i32))
}

fn mapped_by(pid: Pid) -> Vec<Loaded> {
    let Ok(process) = Process::new(pid.as_raw()) else {
        return Vec::new();
    };
    let program = process.exe().ok();
    let maps = process.maps().into_iter().flatten();
    let code = maps.filter(|map| map.perms.contains(MMPermissions::EXECUTE));
    code.filter_map(|map| match map.pathname {
        MMapPath::Path(path) if Some(&path) == program.as_ref() => Some(Loaded::Program(path)),
        MMapPath::Path(path) => Some(Loaded::Library(path)),
        _ => None,
    })
    .collect()
}
