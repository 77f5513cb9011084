//! The closer look that a project's worst few units get.

use anyhow::Result;

use super::Project;
use crate::blame::examine;
use crate::compare::Thresholds;
use crate::model::Limits;
use crate::model::blame::BlamedUnit;
use crate::output::progress::Progress;

/// The places of the first `count` of the ranked `units` to which debug info does something of note.
pub(crate) fn worst_units(units: &[BlamedUnit], count: usize) -> Vec<usize> {
    let symptom = |index: usize| units[index].comparison()?.symptom(Thresholds::NOTABLE);
    (0..units.len())
        .filter(|&index| symptom(index).is_some())
        .take(count)
        .collect()
}

/// The unit called `name`, with its causes and remedies. It is measured again, since a ranking keeps
/// neither its functions nor its output.
pub(crate) fn cure(
    project: &Project,
    name: &str,
    limits: Limits,
    jobs: usize,
) -> Result<BlamedUnit> {
    let compile = project.unit_named(name)?.compile()?;
    let unit = examine(&compile, limits, jobs, &Progress::new(0))?;
    Ok(BlamedUnit {
        name: name.to_owned(),
        ..unit
    })
}
