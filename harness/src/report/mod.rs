//! Where a command leaves its results: an output folder, and the script of a bug report in it.

pub(crate) mod bug_report;
mod folder;
mod numbering;
mod script;

pub(crate) use folder::{OutputFolder, Owner};
pub(crate) use script::{PLUGIN, Script};
