//! The supervisor's descendants, as `/proc` shows them. A tool may be a wrapper script, so the
//! process that matters is not always the one that was started.

use anyhow::Result;
use procfs::process::{Process, Stat};
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

/// The highest peak RSS among the live descendants, in bytes.
pub(super) fn largest_rss() -> u64 {
    let mut largest = 0;
    let mut pending = children(getpid());
    while let Some(pid) = pending.pop() {
        let status = process(pid).and_then(|process| process.status().ok());
        largest = largest.max(status.and_then(|status| status.vmhwm).unwrap_or(0) << 10);
        pending.extend(children(pid));
    }
    largest
}

/// The page faults of the descendants that have ended and been waited for.
pub(super) fn faults_of_reaped() -> Result<u64> {
    let stat = own_stat()?;
    Ok(stat.cminflt + stat.cmajflt)
}

/// Kills and reaps what the program left behind, and returns its CPU seconds. Each death hands us
/// that process's own children.
pub(super) fn kill_orphans() -> f64 {
    let reaped_ticks = || own_stat().map_or(0, |stat| stat.cutime + stat.cstime);
    let kill = |&pid: &Pid| {
        kill_process(pid, Signal::KILL).is_ok() && waitpid(Some(pid), WaitOptions::empty()).is_ok()
    };
    let before = reaped_ticks();
    while children(getpid()).into_iter().filter(kill).count() > 0 {}
    (reaped_ticks() - before) as f64 / procfs::ticks_per_second() as f64
}

fn own_stat() -> procfs::ProcResult<Stat> {
    Process::myself()?.stat()
}

fn process(pid: Pid) -> Option<Process> {
    Process::new(pid.as_raw_pid()).ok()
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = process(parent).and_then(|process| process.tasks().ok());
    let lists = (threads.into_iter().flatten().flatten()).flat_map(|thread| thread.children());
    let pids = lists.flatten();
    pids.filter_map(|pid| Pid::from_raw(pid as i32)).collect()
}
