//! How the flags change a plan. Workloads and subjects narrow a plan that has them and join one
//! that does not. Every other flag overrides it.

use anyhow::{Context, Result, ensure};

use super::defaults::default_subjects;
use super::plan::{PlanEntry, expanded, is_same};
use super::{Selection, SelectionFlags, SweepPlan, suite};
use crate::model::{Origin, SubjectId};

impl SelectionFlags {
    /// The sweep that the flags ask for, validated.
    pub fn resolve(&self) -> Result<Selection> {
        self.plan()?.resolve()
    }

    /// The suite, or else the default sweep, as the flags change it.
    pub fn plan(&self) -> Result<SweepPlan> {
        self.apply_to(self.starting_plan()?)
    }

    /// The same with the subject `reference` on every workload, and that subject's label.
    pub fn plan_against(&self, reference: &str) -> Result<(SweepPlan, String)> {
        let mut plan = self.narrowed(self.starting_plan()?)?;
        let labelled = plan.subjects().find(|spec| spec.label == reference);
        let spec = labelled.map_or_else(|| SubjectId::parse(reference), |spec| Ok(spec.clone()))?;
        for entry in &mut plan.entries {
            entry.subjects.push(spec.clone());
        }
        Ok((self.with_subject_args(plan)?, spec.label))
    }

    pub fn apply_to(&self, plan: SweepPlan) -> Result<SweepPlan> {
        self.with_subject_args(self.narrowed(plan)?)
    }

    fn starting_plan(&self) -> Result<SweepPlan> {
        match &self.suite {
            Some(path) => suite::load(path),
            None if self.names_workloads() => Ok(SweepPlan::default()),
            None => Ok(SweepPlan::standard()),
        }
    }

    fn narrowed(&self, mut plan: SweepPlan) -> Result<SweepPlan> {
        let is_file = |entry: &PlanEntry| matches!(entry.origin, Origin::Input(_));
        let files = plan.entries.iter().filter(|entry| is_file(entry));
        plan.planned_files = files.map(|entry| entry.origin.clone()).collect();
        if self.names_workloads() {
            self.narrow_workloads(&mut plan.entries)?;
        }
        if !self.all_subjects().is_empty() {
            self.narrow_subjects(&mut plan.entries);
        }
        ensure!(
            self.sizes.is_empty() || !plan.entries.iter().all(is_file),
            "--sizes applies to shapes and families, and only files are selected"
        );
        for entry in &mut plan.entries {
            if !self.sizes.is_empty() {
                entry.sizes = self.sizes.clone();
            }
            entry.passes = self.passes.clone().or(entry.passes.take());
            entry.debug_info = self.debug_info.or(entry.debug_info);
            entry.seed = self.seed.or(entry.seed);
            entry.params.extend(self.params.iter().cloned());
        }
        for (workload, entry) in plan.workloads()?.iter().zip(&mut plan.entries) {
            if entry.subjects.is_empty() {
                entry.subjects = default_subjects(workload)?;
            }
        }
        plan.samples = self.samples.or(plan.samples);
        plan.jobs = self.jobs.map(usize::from);
        plan.limits = self.limits.or(plan.limits);
        Ok(plan)
    }

    fn narrow_workloads(&self, entries: &mut Vec<PlanEntry>) -> Result<()> {
        let planned = std::mem::take(entries);
        for origin in expanded(self.origins(), &self.all_subjects())? {
            let own = planned
                .iter()
                .filter(|entry| is_same(&entry.origin, &origin));
            match Vec::from_iter(own.cloned()) {
                own if own.is_empty() => entries.push(PlanEntry::new(origin)),
                own => entries.extend(own),
            }
        }
        Ok(())
    }

    fn narrow_subjects(&self, entries: &mut Vec<PlanEntry>) {
        let planned = Vec::from_iter(entries.iter().flat_map(|entry| entry.subjects.clone()));
        for entry in entries.iter_mut() {
            let own = std::mem::take(&mut entry.subjects);
            for chosen in &self.all_subjects() {
                let is_chosen = |spec: &&SubjectId| spec.label == chosen.label;
                if let Some(spec) = own.iter().find(is_chosen) {
                    entry.subjects.push(SubjectId {
                        args: spec.args.clone(),
                        ..chosen.clone()
                    });
                } else if own.is_empty() || !planned.iter().any(|spec| is_chosen(&spec)) {
                    entry.subjects.push(chosen.clone());
                }
            }
        }
        entries.retain(|entry| !entry.subjects.is_empty());
    }

    fn with_subject_args(&self, mut plan: SweepPlan) -> Result<SweepPlan> {
        let specs = plan.entries.iter_mut().flat_map(|one| &mut one.subjects);
        set_subject_args(&self.subject_args, specs)?;
        Ok(plan)
    }
}

/// Gives each subject the arguments that `--subject-arg` has for its label, if it has any.
pub(crate) fn set_subject_args<'a>(
    flags: &[String],
    specs: impl IntoIterator<Item = &'a mut SubjectId>,
) -> Result<()> {
    let specs = Vec::from_iter(specs);
    let arg_for = |spec: &SubjectId, flag: &str| {
        let arg = flag.strip_prefix(&spec.label)?.strip_prefix('=')?;
        Some(arg.to_owned())
    };
    for flag in flags {
        let arg = specs.iter().find_map(|spec| arg_for(spec, flag));
        arg.with_context(|| {
            format!("--subject-arg {flag} does not begin with a selected subject and `=`")
        })?;
    }
    for spec in specs {
        let args = Vec::from_iter(flags.iter().filter_map(|flag| arg_for(spec, flag)));
        if !args.is_empty() {
            spec.args = args;
        }
    }
    Ok(())
}
