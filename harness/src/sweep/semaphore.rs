//! Keeps the programs that run at once to `--jobs`, whichever workloads they are of.

use std::sync::{Condvar, Mutex};

use crate::process::locked;

pub(super) struct Semaphore {
    free: Mutex<usize>,
    freed: Condvar,
}

impl Semaphore {
    pub fn new(jobs: usize) -> Self {
        Self {
            free: Mutex::new(jobs),
            freed: Condvar::new(),
        }
    }

    /// Waits for a turn, and does `work` in it.
    pub fn take<T>(&self, work: impl FnOnce() -> T) -> T {
        let waited = self.freed.wait_while(locked(&self.free), |free| *free == 0);
        let mut free = waited.expect("nothing panics under this lock");
        *free -= 1;
        drop(free);
        let done = work();
        *locked(&self.free) += 1;
        self.freed.notify_one();
        done
    }
}
