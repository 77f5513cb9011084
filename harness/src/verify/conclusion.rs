//! What checking one subject on one program came to.

use serde::{Deserialize, Serialize};

use crate::model::verify::Failure;
use crate::model::{Measurement, Status};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Conclusion {
    /// No check failed. A real tool's output is not executed, so it has no functions here.
    Held {
        had_debug_info: bool,
        functions: Vec<Executed>,
        /// The debugger agreement of a real tool's IR with its input, or why it is unknown.
        agreement: Option<Result<f64, String>>,
    },
    Failed(Failure),
    HitLimit(Status),
    /// A real tool refused the input, or made something that cannot be compared.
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

impl Conclusion {
    pub fn failed(cause: String) -> Self {
        Self::Failed(Failure {
            cause,
            ..Failure::default()
        })
    }

    pub fn held(had_debug_info: bool, agreement: Option<Result<f64, String>>) -> Self {
        Self::Held {
            had_debug_info,
            functions: Vec::new(),
            agreement,
        }
    }

    /// The conclusion on a process that did not end well, having `said` something.
    pub fn of_ending(status: Status, said: Option<String>) -> Self {
        let said = said.unwrap_or_default();
        match status {
            Status::MemoryLimit | Status::Timeout => Self::HitLimit(status),
            Status::Rejected => Self::Unreadable(said),
            Status::Crashed | Status::Ok => Self::Failed(Failure {
                cause: "the subject crashed".to_owned(),
                listing: said,
                ..Failure::default()
            }),
        }
    }
}

impl From<Box<Measurement>> for Conclusion {
    fn from(ending: Box<Measurement>) -> Self {
        Self::of_ending(ending.status, ending.stderr_tail.or(ending.note))
    }
}
