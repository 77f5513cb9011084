//! What checking one subject on one program came to.

use std::fmt;

use serde::{Deserialize, Serialize};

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

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Failure {
    /// One line.
    pub cause: String,
    /// A diff, or what the subject said.
    pub listing: String,
    /// What debug info changed, if that is the failure.
    pub changed: Option<Changed>,
    /// Whether our plugin is to blame, so that there is nothing to tell the compiler's maintainers.
    pub is_ours: bool,
}

/// Each holds a name as the compiler spells it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Changed {
    /// A function or a global of a module.
    Ir(String),
    /// A function of an object.
    Code(String),
    /// A section of an object.
    Data(String),
    /// A section of an object whose bytes are alike.
    Relocations(String),
}

impl Changed {
    /// The function in whose passes to look for the cause.
    pub fn function(&self) -> Option<&str> {
        match self {
            Self::Ir(name) | Self::Code(name) => Some(name),
            Self::Data(section) | Self::Relocations(section) => {
                section.strip_prefix(".gcc_except_table.")
            }
        }
    }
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

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause)?;
        if self.changed.is_some() && !self.listing.is_empty() {
            f.write_str(" (- without it, + with it)")?;
        }
        (self.listing.lines()).try_for_each(|line| write!(f, "\n{line}"))
    }
}
