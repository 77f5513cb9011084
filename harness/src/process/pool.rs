//! Keeps a number of tasks running at once, for a caller that decides what comes next as they end.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};

use anyhow::Result;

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

/// Does `work` on `jobs` items at a time, and gives `take` the results in the items' order.
pub(crate) fn in_order<Item: Send, Done: Send>(
    jobs: usize,
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (mut pool, work) = (Pool::new(scope, jobs), &work);
        let (mut items, mut early, mut due) = (items.into_iter().enumerate(), HashMap::new(), 0);
        loop {
            while pool.has_room()
                && let Some((index, item)) = items.next()
            {
                pool.start(move || (index, work(item)));
            }
            let Some((index, done)) = pool.next_result() else {
                return Ok(());
            };
            early.insert(index, done);
            while let Some(done) = early.remove(&due) {
                take(done)?;
                due += 1;
            }
        }
    })
}

/// How many jobs this machine can run at once.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
