//! Validates a plan. Whatever can be refused is refused here, before anything is measured.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};
use indexmap::IndexMap;

use super::defaults::{DEFAULT_SAMPLES, DEFAULT_SEED};
use super::plan::PlanEntry;
use super::runners::{ReadyRunners, runners_of};
use super::{Experiment, Lane, Selection, SweepPlan};
use crate::model::{Limits, Origin, WorkloadId};
use crate::object_files::ObjectFile;
use crate::runner::{Runner, Settings};
use crate::workload::{self, SizeChoice, Workload, file, shape};

impl SweepPlan {
    pub fn resolve(&self) -> Result<Selection> {
        let (workloads, limits) = (self.workloads()?, self.limits);
        self.check_params_are_read(&workloads)?;
        self.check_labels()?;
        let (mut ready, mut experiments) = (ReadyRunners::new(), IndexMap::new());
        for (entry, workload) in self.entries.iter().zip(workloads) {
            let (sizes, choice) = sizes_of(entry, &workload)?;
            let runners = runners_of(entry, &workload, &mut ready)?;
            let (id, lanes) = (workload.id.clone(), Vec::new());
            let experiment = experiments.entry((id.name, id.seed, id.params));
            let experiment = experiment.or_insert(Experiment { workload, lanes });
            for runner in runners {
                experiment.add(runner, sizes.clone(), choice);
            }
        }
        for experiment in experiments.values() {
            check_file(experiment, limits)?;
        }
        Ok(Selection {
            experiments: experiments.into_values().collect(),
            settings: Settings {
                agreement: true,
                ..limits.into()
            },
            samples: self.samples.unwrap_or(DEFAULT_SAMPLES),
            jobs: self.jobs.unwrap_or(1),
        })
    }

    /// A template that has a default for a parameter would not notice a misspelt one.
    fn check_params_are_read(&self, workloads: &[Workload]) -> Result<()> {
        let is_new_family = |entry: &&PlanEntry| {
            matches!(entry.origin, Origin::Family(_)) && entry.stored_name.is_none()
        };
        let families = self.entries.iter().filter(is_new_family);
        for name in families.flat_map(|entry| entry.params.keys()) {
            let is_read = workloads.iter().any(|one| one.id.params.contains_key(name));
            ensure!(is_read, "no selected workload reads the parameter `{name}`");
        }
        Ok(())
    }

    fn check_labels(&self) -> Result<()> {
        let mut meanings = HashMap::new();
        for subject in self.subjects() {
            let (label, meaning) = (&subject.label, (&subject.name, &subject.args));
            ensure!(
                *meanings.entry(label).or_insert(meaning) == meaning,
                "`{label}` stands for two programs or two sets of arguments; give each its own label"
            );
        }
        Ok(())
    }

    /// Each entry's workload. One goes by its short name, unless that is also another's.
    pub(super) fn workloads(&self) -> Result<Vec<Workload>> {
        let mut namesakes = HashMap::<_, indexmap::IndexSet<_>>::new();
        let origins = self.entries.iter().map(|entry| &entry.origin);
        for origin in origins.chain(&self.planned_files) {
            let short = workload::short_name(origin);
            namesakes.entry(short).or_default().insert(origin);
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
            Workload::open(asked, self.limits)
        };
        self.entries.iter().map(open).collect()
    }
}

impl Experiment {
    fn add(&mut self, runner: Runner, sizes: BTreeSet<Option<u32>>, choice: SizeChoice) {
        match self.lanes.iter_mut().find(|one| one.runner.id == runner.id) {
            Some(lane) => {
                lane.sizes = Vec::from_iter(&sizes | &lane.sizes.drain(..).collect());
                lane.choice = lane.choice.max(choice);
            }
            None => self.lanes.push(Lane {
                runner,
                sizes: Vec::from_iter(sizes),
                choice,
            }),
        }
    }
}

fn sizes_of(entry: &PlanEntry, workload: &Workload) -> Result<(BTreeSet<Option<u32>>, SizeChoice)> {
    let (sizes, choice) = match (&entry.sizes[..], &workload.sizes[..]) {
        (_, []) => return Ok(([None].into(), SizeChoice::Given)),
        ([], own) => (own, workload.choice),
        (given, _) => (given, SizeChoice::Given),
    };
    let checked = |&size: &u32| workload.check_size(size).map(|()| Some(size));
    Ok((sizes.iter().map(checked).collect::<Result<_>>()?, choice))
}

/// Beside a real tool, which may well read it, bitcode only makes the built-in points `rejected`.
fn check_file(experiment: &Experiment, limits: Limits) -> Result<()> {
    let Origin::Input(path) = &experiment.workload.id.origin else {
        return Ok(());
    };
    let mut lanes = experiment.lanes.iter();
    let must_read = match ObjectFile::at(path).is_bitcode() {
        true => !lanes.any(|lane| lane.runner.kind.has_program()),
        false => !lanes.all(|lane| lane.runner.kind.has_program()),
    };
    if must_read {
        file::check_readable(path, limits)?;
    }
    Ok(())
}
