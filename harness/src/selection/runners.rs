//! Turns subjects into runners. Each is tried once, however many workloads it has.

use std::collections::HashMap;

use anyhow::{Result, bail};
use dbgstress_passes::Pass;

use super::plan::PlanEntry;
use crate::model::{Language, SubjectId, pipeline};
use crate::runner::Runner;
use crate::subject::{self, PassRequest};
use crate::workload::Workload;

pub(super) type ReadyRunners = HashMap<(SubjectId, Language), Runner>;

/// The runners of one entry, twins included.
pub(super) fn runners_of(
    entry: &PlanEntry,
    workload: &Workload,
    ready: &mut ReadyRunners,
) -> Result<Vec<Runner>> {
    let (mut runners, shape) = (Vec::new(), workload.shape());
    let is_family = shape.is_none() && !workload.sizes.is_empty();
    for spec in &entry.subjects {
        subject::check_language(&spec.name, workload.language, &workload.id.name)?;
        let kind = subject::kind_of(&spec.name)?;
        let default = shape.map_or(Pass::JumpThreading.name(), |shape| kind.passes_for(shape));
        let passes = kind.passes(&PassRequest {
            name: &spec.name,
            args: &spec.args,
            passes: &pipeline(entry.passes.as_deref().unwrap_or(default))?,
            is_plain_family: is_family && entry.passes.is_none(),
        })?;
        let debug_info = entry.debug_info.unwrap_or(kind.debug_info(&spec.name));
        for &debug_info in debug_info.sides() {
            let id = SubjectId {
                passes: passes.clone(),
                debug_info,
                ..spec.clone()
            };
            let key = (id.clone(), workload.language);
            if !ready.contains_key(&key) {
                ready.insert(key.clone(), Runner::new(id, workload.language)?);
            }
            runners.push(ready[&key].clone());
        }
    }
    // What a baseline holds was accepted when it was recorded.
    if entry.stored_name.is_none() {
        check_passes_are_used(entry, &runners)?;
        runners.iter().try_for_each(Runner::check_stop)?;
    }
    Ok(runners)
}

/// Beside other subjects the passes are meant for those. Alone, a subject whose pipeline is fixed
/// would ignore them silently.
fn check_passes_are_used(entry: &PlanEntry, runners: &[Runner]) -> Result<()> {
    let (Some(text), [first, ..]) = (&entry.passes, runners) else {
        return Ok(());
    };
    let asked = pipeline(text)?;
    let advice = |runner: &Runner| runner.kind.advice_if_ignored(&runner.id.passes, &asked);
    match advice(first) {
        Some(instead) if runners.iter().all(|runner| advice(runner).is_some()) => bail!(
            "{} cannot run the passes `{text}`: its pipeline is fixed. {instead}",
            first.id.label
        ),
        _ => Ok(()),
    }
}
