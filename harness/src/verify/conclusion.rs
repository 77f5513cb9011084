//! What checking one subject on one program came to, and how that adds up over a series.

use serde::{Deserialize, Serialize};

use crate::model::verify::{Failure, Note, Summary};
use crate::model::{Measurement, Status};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Conclusion {
    Held(Extent),
    Failed(Failure),
    HitLimit(Status),
    /// A real tool refused the input, or made something that cannot be compared.
    Unreadable(String),
}

/// What was checked, where no check failed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub had_debug_info: bool,
    /// A real tool's output is not executed, so it has none.
    pub functions: Vec<Executed>,
    /// The debugger agreement of a real tool's IR with its input, or why it is unknown.
    pub agreement: Option<Result<f64, String>>,
}

/// How far one function could be executed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Executed {
    pub name: String,
    /// What it has that keeps it from counting as passed.
    pub reservation: Option<String>,
    pub blocks: usize,
    pub blocks_executed: usize,
}

impl Conclusion {
    pub fn failed(cause: String) -> Self {
        Self::Failed(Failure::new(cause, String::new(), None))
    }

    pub fn held(had_debug_info: bool, agreement: Option<Result<f64, String>>) -> Self {
        Self::Held(Extent {
            had_debug_info,
            functions: Vec::new(),
            agreement,
        })
    }

    /// The conclusion on a process that did not end well, having `said` something.
    pub fn of_ending(status: Status, said: Option<String>) -> Self {
        let said = said.unwrap_or_default();
        match status {
            Status::MemoryLimit | Status::Timeout => Self::HitLimit(status),
            Status::Rejected => Self::Unreadable(said),
            Status::Crashed | Status::Ok => {
                Self::Failed(Failure::new("the subject crashed".to_owned(), said, None))
            }
        }
    }
}

impl From<Box<Measurement>> for Conclusion {
    fn from(ending: Box<Measurement>) -> Self {
        Self::of_ending(ending.status, ending.stderr_tail.or(ending.note))
    }
}

impl Summary {
    pub(super) fn add(&mut self, size: Option<u32>, conclusion: Conclusion) {
        self.notes.insert(match conclusion {
            Conclusion::Held(extent) => return self.add_extent(size, extent),
            Conclusion::HitLimit(status) => Note::HitLimit(size, status),
            Conclusion::Unreadable(cause) => Note::Unreadable(size, cause),
            Conclusion::Failed(_) => unreachable!("a failure ends its series"),
        });
        self.unchecked += 1;
    }

    fn add_extent(&mut self, size: Option<u32>, held: Extent) {
        match held.agreement {
            Some(Ok(share)) if self.agreement.is_none_or(|low| share < low.0) => {
                self.agreement = Some((share, size));
            }
            Some(Err(reason)) => self.notes.extend([Note::NoAgreement(size, reason)]),
            _ => {}
        }
        let is_real_tool = held.functions.is_empty();
        if !held.had_debug_info && (size.is_none() || is_real_tool) {
            self.notes.insert(Note::NoDebugInfo);
        }
        let is_exact = held.functions.iter().all(|one| one.reservation.is_none());
        match is_exact && (held.had_debug_info || !is_real_tool) {
            true => self.passed += 1,
            false => self.partly_checked += 1,
        }
        for one in held.functions {
            self.blocks += one.blocks;
            self.blocks_executed += one.blocks_executed;
            match one.reservation {
                Some(why) => self.reservations.entry(why).or_default().extend([one.name]),
                None => self.functions_passed += 1,
            }
        }
    }
}
