//! The regression gate: compares a sweep with a baseline, or its subjects with one of them.

mod baseline;
mod compare;
mod finding;
mod render;
#[cfg(test)]
mod tests;
mod tolerance;

pub(crate) use baseline::{Baseline, SeriesRecord, records};
pub(crate) use compare::{against_baseline, against_subject};
pub(crate) use finding::Verdict;
pub(crate) use tolerance::Tolerances;
