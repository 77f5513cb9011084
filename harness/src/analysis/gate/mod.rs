//! The regression gate: compares a sweep with a baseline, or its subjects with one of them.
//!
//! A pass means that everything was measured and nothing got worse, and the verdict lists what was
//! not judged. Nothing here runs a program, and `output::verdict` has the wording.

mod compare;
mod cpu_time;
mod explain;
mod figures;
mod pairing;
mod passes;
#[cfg(test)]
pub(crate) mod tests;
mod update;
mod verdict;

pub(crate) use compare::{against_baseline, against_subject};
pub(crate) use cpu_time::{FIRST_SAMPLES, suspects};
pub(crate) use update::{Update, check_tolerances};
pub(crate) use verdict::{
    Change, Gap, GateOutcome, GateVerdict, Kind, Reference, SeriesDifference, Unjudged,
};
