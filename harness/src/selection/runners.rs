//! Turns subjects into runners. Each is tried once, however many workloads it has.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use dbgstress_passes::Pass;

use super::SubjectSpec;
use super::plan::PlanEntry;
use crate::model::{Language, SubjectId, SubjectName, pipeline};
use crate::runner::Runner;
use crate::subject::{self, PassRequest};
use crate::workload::{Sizes, Workload};

#[derive(Default)]
pub(super) struct ReadyRunners {
    meanings: HashMap<String, (SubjectName, Vec<String>)>,
    ready: HashMap<(SubjectId, Language), Arc<Runner>>,
}

impl ReadyRunners {
    /// The runners of `specs` on one entry's workload, twins included.
    pub fn resolve(
        &mut self,
        specs: &[SubjectSpec],
        entry: &PlanEntry,
        workload: &dyn Workload,
    ) -> Result<Vec<Arc<Runner>>> {
        let mut runners = Vec::new();
        for spec in specs {
            let meaning = (spec.name.clone(), spec.args.clone());
            ensure!(
                *self
                    .meanings
                    .entry(spec.label.clone())
                    .or_insert(meaning.clone())
                    == meaning,
                "`{}` stands for two programs or two sets of arguments; give each its own label",
                spec.label
            );
            subject::check_language(&spec.name, workload.language(), &workload.id().name)?;
            let kind = subject::kind_of(&spec.name)?;
            let default = (workload.shape())
                .map_or(Pass::JumpThreading.name(), |shape| kind.passes_for(shape));
            let request = PassRequest {
                name: &spec.name,
                args: &spec.args,
                passes: &pipeline(entry.passes.as_deref().unwrap_or(default))?,
                is_explicit: entry.passes.is_some(),
                is_family: workload.shape().is_none() && workload.sizes() != Sizes::None,
            };
            let passes = kind.passes(&request)?;
            for &debug_info in entry
                .debug_info
                .unwrap_or(kind.debug_info(&spec.name))
                .sides()
            {
                let id = SubjectId {
                    label: spec.label.clone(),
                    name: spec.name.clone(),
                    args: spec.args.clone(),
                    passes: passes.clone(),
                    debug_info,
                };
                runners.push(self.runner(id, workload.language())?);
            }
        }
        // What a baseline holds was accepted when it was recorded.
        if entry.stored_name.is_none() {
            check_passes_are_used(entry, &runners)?;
            runners.iter().try_for_each(|runner| runner.check_stop())?;
        }
        Ok(runners)
    }

    fn runner(&mut self, id: SubjectId, language: Language) -> Result<Arc<Runner>> {
        let key = (id, language);
        if !self.ready.contains_key(&key) {
            let runner = Runner::new(key.0.clone(), language)?;
            self.ready.insert(key.clone(), Arc::new(runner));
        }
        Ok(Arc::clone(&self.ready[&key]))
    }
}

/// Beside other subjects the passes are meant for those. Alone, a subject whose pipeline is fixed
/// would ignore them silently.
fn check_passes_are_used(entry: &PlanEntry, runners: &[Arc<Runner>]) -> Result<()> {
    let (Some(text), [first, ..]) = (&entry.passes, runners) else {
        return Ok(());
    };
    let asked = pipeline(text)?;
    let advice = |runner: &Arc<Runner>| runner.kind.advice_if_ignored(&runner.id.passes, &asked);
    match advice(first) {
        Some(instead) if runners.iter().all(|runner| advice(runner).is_some()) => bail!(
            "{} cannot run the passes `{text}`: its pipeline is fixed. {instead}",
            first.id.label
        ),
        _ => Ok(()),
    }
}
