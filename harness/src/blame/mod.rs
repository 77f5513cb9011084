//! From a compile command to the pass and the function that debug info makes costly.
//!
//! ```text
//! words ─► Compile ─► Pair of measurements ─► BlamedUnit ─► sentences, tables, page
//!                              └────────────► Reproducer ─► a bug report's folder
//! ```

mod bug_report;
pub(crate) mod command;
pub(crate) mod database;
mod measure;
pub(crate) mod present;
pub(crate) mod project;
pub(crate) mod reproducer;
mod sentences;
mod tables;
mod unit;
mod verdict;

pub(crate) use bug_report::{remove_old_bug_report, write_bug_report};
pub(crate) use measure::{Pair, default_limits};
