//! Meters: the ways to measure a job. Each is made before it runs, and read after.

pub(crate) mod announcement;
mod evidence;
mod heap;
mod instructions;
mod page;
mod phases;
mod probe;
mod sections;
mod timers;

pub(crate) use evidence::Evidence;
pub(crate) use instructions::{Instructions, best_counter, check_counter};
pub(crate) use phases::Detail;
pub(crate) use probe::Probe;
pub(crate) use sections::DebugSections;
pub(crate) use timers::pass_seconds;
