//! The outcome of checking one subject on one module.

use serde::{Deserialize, Serialize};

use crate::store::Status;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Verdict {
    /// No check failed. A real tool's output is not executed, so it has no functions here.
    Held {
        had_debug_info: bool,
        functions: Vec<Executed>,
    },
    Failed(String),
    HitLimit(Status),
    /// A real tool refused the input, or made something that the reader cannot follow.
    Unreadable(String),
}

/// How far one function could be executed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Executed {
    pub name: String,
    /// What it has that keeps it from counting as passed.
    pub reservation: Option<String>,
    pub blocks: usize,
    pub blocks_executed: usize,
}

impl Verdict {
    /// The verdict on a process that did not end well.
    pub fn of_ending(status: Status, stderr: Option<String>) -> Self {
        let stderr = stderr.unwrap_or_default();
        match status {
            Status::MemoryLimit | Status::Timeout => Verdict::HitLimit(status),
            Status::Rejected => Verdict::Unreadable(stderr),
            Status::Crashed | Status::Ok => {
                Verdict::Failed(format!("the subject crashed\n{stderr}"))
            }
        }
    }
}
