//! Keeps a number of tasks running at once, for a caller that decides what comes next as they end.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};

/// Tasks that each give a `T`.
pub(crate) struct Pool<'scope, 'env, T> {
    scope: &'scope Scope<'scope, 'env>,
    sender: Sender<thread::Result<T>>,
    receiver: Receiver<thread::Result<T>>,
    running: usize,
    jobs: usize,
}

impl<'scope, 'env, T: Send + 'scope> Pool<'scope, 'env, T> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, jobs: usize) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            scope,
            sender,
            receiver,
            running: 0,
            jobs,
        }
    }

    pub fn has_room(&self) -> bool {
        self.running < self.jobs
    }

    pub fn start(&mut self, task: impl FnOnce() -> T + Send + 'scope) {
        let sender = self.sender.clone();
        self.running += 1;
        self.scope.spawn(move || {
            // Nobody listens once the caller has given up.
            let _ = sender.send(catch_unwind(AssertUnwindSafe(task)));
        });
    }

    /// Waits for a task to end. `None` if none is running.
    pub fn next_result(&mut self) -> Option<T> {
        self.running = self.running.checked_sub(1)?;
        let result = self.receiver.recv().ok()?;
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

/// How many jobs this machine can run at once.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
