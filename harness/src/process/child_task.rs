//! Work that this binary does in a child of its own, because it may exhaust memory or time.
//!
//! The child gets its task as an argument, and prints one reply a line. So the replies that it
//! gave before it hit a limit are safe.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Ending, Job, JobOutcome, Scratch, own_binary};
use crate::heap;
use crate::model::{Limits, Status};

/// The exit status for bad usage or input, of a command and of a task alike.
pub(crate) const BAD_INPUT: u8 = 2;

pub(crate) trait ChildTask: Serialize + DeserializeOwned {
    /// The hidden subcommand, which `cli` maps to [`serve`].
    const COMMAND: &str;
    type Reply: Serialize + DeserializeOwned;

    /// Does the work, in the child.
    fn perform(self, reply: &mut dyn FnMut(&Self::Reply) -> Result<()>) -> Result<()>;

    /// The child's command line.
    fn words(&self) -> Result<Vec<String>> {
        let binary = own_binary()?.display().to_string();
        let task = serde_json::to_string(self)?;
        Ok(vec![binary, Self::COMMAND.to_owned(), task])
    }

    /// Does the work in a child whose RSS and time are limited.
    fn send(&self, limits: Limits) -> Result<Answer<Self::Reply>> {
        let scratch = Scratch::new()?;
        let stdout = scratch.path("replies");
        let mut job = Job::new(self.words()?, limits);
        job.stdout = Some(stdout.clone());
        Answer::read(&super::run(job)?, &stdout)
    }
}

/// What came of a task.
pub(crate) struct Answer<Reply> {
    pub replies: Vec<Reply>,
    /// `Rejected` if the task returned an error.
    pub status: Status,
    /// The child's peak heap, if [`heap::set_limit`] ended it.
    pub heap_at_limit: Option<u64>,
    /// The error, or whatever else the child said.
    pub complaint: Option<String>,
}

impl<Reply: DeserializeOwned> Answer<Reply> {
    /// The answer of a child that ended in `outcome`, and printed into the file `stdout`.
    pub fn read(outcome: &JobOutcome, stdout: &Path) -> Result<Self> {
        let printed = std::fs::read(stdout)?;
        let printed = String::from_utf8_lossy(&printed);
        let replies = printed.lines().map(serde_json::from_str);
        let status = match outcome.ending {
            Ending::Exited(0) => Status::Ok,
            Ending::Exited(heap::LIMIT_EXIT_STATUS) | Ending::OverMemoryLimit => {
                Status::MemoryLimit
            }
            Ending::TimedOut => Status::Timeout,
            Ending::Exited(status) if status == i32::from(BAD_INPUT) => Status::Rejected,
            Ending::Exited(_) | Ending::Signalled(_) => Status::Crashed,
        };
        let last_line = printed.lines().last();
        let complaint = outcome.stderr_tail();
        Ok(Self {
            replies: replies.map_while(Result::ok).collect(),
            status,
            heap_at_limit: last_line.and_then(|peak| peak.trim().parse().ok()),
            complaint: complaint.map(|said| said.trim_start_matches("error: ").to_owned()),
        })
    }
}

impl<Reply> Answer<Reply> {
    /// The reply of a task that gives one, or why there is none. `doing` says what the task does.
    pub fn into_reply(mut self, doing: &str) -> Result<Reply, String> {
        self.replies.pop().ok_or_else(|| match self.status {
            Status::MemoryLimit => format!("{doing} hit the memory limit"),
            Status::Timeout => format!("{doing} hit the time limit"),
            _ => (self.complaint).unwrap_or_else(|| format!("{doing} failed")),
        })
    }
}

/// Performs the task that `json` describes.
pub(crate) fn serve<E: ChildTask>(json: &str) -> Result<()> {
    serde_json::from_str::<E>(json)?.perform(&mut |reply| {
        let line = serde_json::to_string(reply)? + "\n";
        Ok(std::io::stdout().write_all(line.as_bytes())?)
    })
}
