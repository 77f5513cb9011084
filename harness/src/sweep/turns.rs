//! Keeps the programs that run at once to `--jobs`, whichever workloads they are of.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};

use super::locked;

/// A channel with room for one token a job.
pub(super) struct Turns {
    begun: SyncSender<()>,
    ended: Mutex<Receiver<()>>,
}

impl Turns {
    pub fn new(jobs: usize) -> Self {
        let (begun, ended) = mpsc::sync_channel(jobs);
        Self {
            begun,
            ended: Mutex::new(ended),
        }
    }

    /// Waits for a turn, and does `work` in it.
    pub fn take<T>(&self, work: impl FnOnce() -> T) -> T {
        self.begun.send(()).expect("the receiver is ours");
        let done = work();
        locked(&self.ended).recv().expect("the sender is ours");
        done
    }
}
