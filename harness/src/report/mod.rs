//! Where a command leaves its results: an output folder, and the script of a bug report in it.

mod folder;
mod numbering;
mod script;

pub(crate) use folder::{OutputFolder, Owner};
pub(crate) use script::Script;
