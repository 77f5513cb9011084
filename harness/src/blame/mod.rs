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
pub(crate) mod patch;
pub(crate) mod project;
pub(crate) mod publish;
pub(crate) mod remedies;
mod repeats;
pub(crate) mod reproducer;

use anyhow::Result;

use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::{Limits, Symptom};
use crate::output::progress::Progress;
pub(crate) use measure::{Measured, Outputs, Passes, default_limits, measure};

/// Adds the causes and the remedies for `goal` to what was `measured` of `compile`, with at most
/// `jobs` compiles at once.
pub(crate) fn examine(
    compile: &Compile,
    Measured { mut unit, outputs }: Measured,
    goal: Option<Symptom>,
    limits: Limits,
    jobs: usize,
    progress: &Progress,
) -> Result<BlamedUnit> {
    causes::explain(compile, &mut unit, outputs.folders().with, limits, || ());
    unit.goal = goal;
    unit.remedies = Some(remedies::measure(
        compile, &unit, &outputs, limits, jobs, progress,
    )?);
    Ok(unit)
}
