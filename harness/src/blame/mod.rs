//! From a compile command to the passes and the functions that debug info makes costly.
//!
//! ```text
//! words ─► Compile ─► two measurements ─► BlamedUnit ─► sentences, tables, page
//!                                             └───────► Reproducer ─► a bug report's folder
//! ```

pub(crate) mod build;
pub(crate) mod causes;
pub(crate) mod database;
mod measure;
pub(crate) mod project;
pub(crate) mod publish;
pub(crate) mod remedies;
pub(crate) mod reproducer;

pub(crate) use measure::{Measured, default_limits, measure_and_keep};
