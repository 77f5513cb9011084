//! Turns results into what people read, and into the files beside it.
//!
//! ```text
//! a command's record ─► sentences, tables, plots ─► Page ─► terminal, Markdown, HTML
//! ```

pub(crate) mod blame;
pub(crate) mod bug_report;
pub(crate) mod hunt;
mod page;
pub(crate) mod plot;
pub(crate) mod profile;
pub(crate) mod progress;
pub(crate) mod reproduce;
pub(crate) mod sweep;
mod table;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod verdict;
pub(crate) mod verify;
pub(crate) mod wording;

pub(crate) use page::Page;
pub(crate) use table::{Cell, Row, Table};
