//! What `verify` has found.

use std::path::PathBuf;

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::Status;

/// What the checks of one series came to.
#[derive(Default)]
pub(crate) struct Summary {
    pub subject: String,
    pub workload: String,
    /// Modules on which every check held, with every function executed exactly.
    pub passed: u64,
    /// Modules on which nothing failed, but not all could be executed or compared.
    pub partly_checked: u64,
    /// Modules that hit a limit or could not be read.
    pub unchecked: u64,
    pub counterexample: Option<Counterexample>,
    pub functions_passed: u64,
    pub blocks: usize,
    pub blocks_executed: usize,
    /// The lowest debugger agreement, and the size at which it was found.
    pub agreement: Option<(f64, Option<u32>)>,
    /// The functions that were not executed exactly, by what they have.
    pub reservations: IndexMap<String, IndexSet<String>>,
    pub notes: IndexSet<Note>,
}

pub(crate) struct Counterexample {
    /// The smallest failing size of a shape or a family.
    pub size: Option<u32>,
    pub failure: Failure,
    /// The first pass after which a function differs, or why that is unknown.
    pub pass: Option<Result<SwayedPass>>,
    pub command: String,
    /// A real compiler's bug report.
    pub report: Option<Result<PathBuf>>,
}

/// The pass that makes other code with debug info.
pub(crate) struct SwayedPass {
    pub name: String,
    /// Bisection's number for its run, if the code is alike up to that run and differs with it.
    pub confirmed_run: Option<u32>,
}

/// What limits the worth of a series' checks. Most hold the size at which it happened.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Note {
    NoAgreement(Option<u32>, String),
    NoDebugInfo,
    HitLimit(Option<u32>, Status),
    /// With all that the subject said.
    Unreadable(Option<u32>, String),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    /// One line.
    pub cause: String,
    /// A diff, or what the subject said.
    pub listing: String,
    /// What debug info changed, if that is the failure.
    pub changed: Option<Changed>,
    /// Whether our plugin is to blame, so that there is nothing to tell the compiler's maintainers.
    pub is_ours: bool,
}

impl Failure {
    pub fn new(cause: String, listing: String, changed: Option<Changed>) -> Self {
        Self {
            cause,
            listing,
            changed,
            is_ours: false,
        }
    }
}

/// Each holds a name as the compiler spells it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Changed {
    /// A function or a global of a module.
    Ir(String),
    /// A function of an object.
    Code(String),
    /// A section of an object.
    Data(String),
    /// A section of an object whose bytes are alike.
    Relocations(String),
    /// A symbol that a linker would treat otherwise.
    Binding(String),
}

impl Changed {
    /// The function in whose passes to look for the cause.
    pub fn function(&self) -> Option<&str> {
        match self {
            Self::Ir(name) | Self::Code(name) => Some(name),
            Self::Binding(_) => None,
            Self::Data(section) | Self::Relocations(section) => {
                section.strip_prefix(".gcc_except_table.")
            }
        }
    }
}

/// A part that the two objects do not have alike.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Difference {
    pub part: Part,
    /// As the object spells it, so perhaps mangled.
    pub name: String,
    pub changed: Changed,
    /// Its bytes in the first object and in the second. `None` where it is missing.
    pub sizes: [Option<u64>; 2],
    /// How a linker sees it in each, such as `global` and `weak`, if that differs.
    pub bindings: Option<[String; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Function,
    Variable,
    /// A section in which no one symbol is to blame.
    Section,
}
