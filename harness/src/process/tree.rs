//! The supervisor's descendants, as Linux's `/proc` shows them. A tool may be a wrapper script, so
//! the process that matters is not always the one that was started.

use std::fs;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

/// The highest peak RSS among the live descendants, in bytes.
pub(super) fn largest_rss() -> u64 {
    let mut largest = 0;
    let mut pending = children(getpid());
    while let Some(pid) = pending.pop() {
        largest = largest.max(peak_rss(pid).unwrap_or(0));
        pending.extend(children(pid));
    }
    largest
}

/// Kills and reaps what the program left behind. Each death hands us that process's own children.
pub(super) fn kill_orphans() {
    let kill = |&pid: &Pid| {
        kill_process(pid, Signal::KILL).is_ok() && waitpid(Some(pid), WaitOptions::empty()).is_ok()
    };
    while children(getpid()).into_iter().filter(kill).count() > 0 {}
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    let pids = lists.split_whitespace();
    pids.filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .collect()
}

fn peak_rss(pid: Pid) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let field = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = field.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}
