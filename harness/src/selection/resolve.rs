//! Validates a plan. Whatever can be refused is refused here, before anything is measured.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indexmap::IndexMap;

use super::defaults::{DEFAULT_SAMPLES, DEFAULT_SEED, default_subjects};
use super::plan::PlanEntry;
use super::runners::ReadyRunners;
use super::{Experiment, Lane, Plan, Reach, Selection};
use crate::model::{Limits, Origin, WorkloadId};
use crate::runner::{Runner, Settings};
use crate::workload::{self, Sizes, Workload, file, shape};

/// Where a climb starts. Even a family that doubles with each size is small here.
const FIRST_SIZE: u32 = 4;

impl Plan {
    pub fn resolve(&self) -> Result<Selection> {
        let limits = self.limits();
        let mut runners = ReadyRunners::default();
        let mut experiments = IndexMap::<_, Experiment>::new();
        let workloads = self.workloads()?;
        self.check_params_are_read(&workloads)?;
        for (entry, workload) in self.entries.iter().zip(workloads) {
            let (sizes, reach) = sizes_of(entry, &*workload)?;
            let id = workload.id().clone();
            let resolved = runners.resolve(&entry.subjects, entry, &*workload)?;
            let experiment = experiments.entry((id.name, id.seed, id.params));
            let experiment = experiment.or_insert(Experiment {
                workload,
                lanes: Vec::new(),
            });
            resolved
                .into_iter()
                .for_each(|runner| experiment.add(runner, &sizes, reach));
        }
        for experiment in experiments.values() {
            check_file(experiment, limits)?;
        }
        Ok(Selection {
            experiments: experiments.into_values().collect(),
            settings: Settings {
                limits,
                agreement: true,
                ..Settings::default()
            },
            samples: self.samples.unwrap_or(DEFAULT_SAMPLES),
            jobs: self.jobs.unwrap_or(1),
        })
    }

    /// A template that has a default for a parameter would not notice a misspelt one.
    fn check_params_are_read(&self, workloads: &[Arc<dyn Workload>]) -> Result<()> {
        let is_new_family = |entry: &&PlanEntry| {
            matches!(entry.origin, Origin::Family(_)) && entry.stored_name.is_none()
        };
        for name in
            (self.entries.iter().filter(is_new_family)).flat_map(|entry| entry.params.keys())
        {
            ensure!(
                workloads
                    .iter()
                    .any(|workload| workload.id().params.contains_key(name)),
                "no selected workload reads the parameter `{name}`"
            );
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        self.limits.or(Limits::default())
    }

    /// Gives each entry without subjects its workload's own.
    pub(super) fn fill_subjects(&mut self) -> Result<()> {
        let mut by_kind = HashMap::new();
        for (workload, entry) in self.workloads()?.iter().zip(&mut self.entries) {
            if entry.subjects.is_empty() {
                let kind = (
                    workload.language(),
                    workload.shape().map(|shape| shape.name()),
                );
                if let std::collections::hash_map::Entry::Vacant(place) = by_kind.entry(kind) {
                    place.insert(default_subjects(&**workload)?);
                }
                entry.subjects.clone_from(&by_kind[&kind]);
            }
        }
        Ok(())
    }

    /// Each entry's workload. One goes by its short name, unless that is also another's.
    fn workloads(&self) -> Result<Vec<Arc<dyn Workload>>> {
        let mut namesakes = HashMap::<_, indexmap::IndexSet<_>>::new();
        let origins = self.entries.iter().map(|entry| &entry.origin);
        for origin in origins.chain(&self.planned_files) {
            namesakes
                .entry(workload::short_name(origin))
                .or_default()
                .insert(origin);
        }
        let open = |entry: &PlanEntry| {
            let short = workload::short_name(&entry.origin);
            let name = match (&entry.stored_name, &entry.origin) {
                (Some(name), _) => name.clone(),
                (_, Origin::Input(path)) if shape::named(&short).is_ok() => {
                    Path::new(".").join(path).display().to_string()
                }
                _ if namesakes[&short].len() == 1 => short,
                (_, Origin::Input(path)) => path.display().to_string(),
                (_, origin) => origin.flag().1,
            };
            let asked = WorkloadId {
                name,
                origin: entry.origin.clone(),
                seed: Some(entry.seed.unwrap_or(DEFAULT_SEED)),
                params: entry.params.clone(),
            };
            workload::open(asked, self.limits())
        };
        self.entries.iter().map(open).collect()
    }
}

impl Experiment {
    fn add(&mut self, runner: Arc<Runner>, sizes: &[Option<u32>], reach: Reach) {
        let known = self
            .lanes
            .iter()
            .position(|lane| lane.runner.id == runner.id);
        let index = known.unwrap_or(self.lanes.len());
        if known.is_none() {
            self.lanes.push(Lane {
                runner,
                sizes: Vec::new(),
                reach,
            });
        }
        let lane = &mut self.lanes[index];
        lane.reach = lane.reach.max(reach);
        lane.sizes.extend(sizes);
        lane.sizes.sort_unstable();
        lane.sizes.dedup();
    }
}

fn sizes_of(entry: &PlanEntry, workload: &dyn Workload) -> Result<(Vec<Option<u32>>, Reach)> {
    let (sizes, reach) = match workload.sizes() {
        Sizes::None => return Ok((vec![None], Reach::Fixed)),
        _ if !entry.sizes.is_empty() => (entry.sizes.clone(), Reach::Fixed),
        Sizes::Only(sizes) => (sizes, Reach::Fixed),
        Sizes::Usual(sizes) => (sizes, Reach::Extend),
        Sizes::Unknown => (vec![FIRST_SIZE], Reach::Climb),
    };
    ensure!(!sizes.is_empty(), "{} has no sizes", workload.id().name);
    sizes
        .iter()
        .try_for_each(|&size| workload.check_size(size))?;
    Ok((sizes.into_iter().map(Some).collect(), reach))
}

/// Beside a real tool, which may well read it, bitcode only makes the built-in points `rejected`.
fn check_file(experiment: &Experiment, limits: Limits) -> Result<()> {
    let Origin::Input(path) = &experiment.workload.id().origin else {
        return Ok(());
    };
    let mut lanes = experiment.lanes.iter();
    let must_read = match file::is_bitcode(path)? {
        true => !lanes.any(|lane| lane.runner.kind.has_program()),
        false => !lanes.all(|lane| lane.runner.kind.has_program()),
    };
    if must_read {
        file::check_readable(path, limits)
    } else {
        Ok(())
    }
}
