//! The flags that `run`, `check` and `verify` share, and how they change a plan.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use dbgstress_generators::Shape;

use super::defaults::default_subjects;
use super::{Entry, Origin, Plan, Selection, SubjectSpec, suite, values};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "What to measure")]
pub(crate) struct SelectionFlags {
    /// Shapes to generate [default: all but `random`]
    #[arg(long = "shape", value_name = "A,B", value_delimiter = ',', value_parser = values::shape)]
    pub shapes: Vec<Shape>,
    /// A .ll file, a .bc file (real tools only), or a folder of them; may be repeated
    #[arg(long = "input", value_name = "PATH", value_hint = ValueHint::AnyPath, num_args = 1..)]
    pub inputs: Vec<PathBuf>,
    /// builtin:CLEANUP[+sink][+no-salvage], opt:PROGRAM or llc:PROGRAM, each with an optional
    /// LABEL= in front [default: the shape's own; see `dbgstress list`]
    #[arg(long = "subject", value_name = "S,T", value_delimiter = ',', value_parser = SubjectSpec::parse)]
    pub subjects: Vec<SubjectSpec>,
    /// An extra argument for one real tool; may be repeated
    #[arg(long = "subject-arg", value_name = "SUBJECT=ARG")]
    pub subject_args: Vec<String>,
    /// Built-in passes, any pipeline of a real opt, or `none` [default: the shape's own;
    /// jump-threading for a file]
    #[arg(long, value_name = "P,Q")]
    pub passes: Option<String>,
    /// Sizes of the shapes [default: each shape's own]
    #[arg(long, value_name = "N,M", value_delimiter = ',')]
    pub sizes: Vec<u32>,
    /// Seed of the shapes [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A parameter of the shapes; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    pub params: Vec<(String, u32)>,
    /// A TOML file of sweeps, which the other flags narrow or override
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub suite: Option<PathBuf>,
    /// How many times to time each point [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub samples: Option<u32>,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct LimitFlags {
    /// The most heap that one run of a subject may hold [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory_limit: Option<u64>,
    /// The longest that one run of a subject may take [default: 30s]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub timeout: Option<Duration>,
}

impl SelectionFlags {
    /// The sweep that the flags ask for, validated.
    pub fn resolve(&self) -> Result<Selection> {
        self.plan()?.resolve()
    }

    /// The suite, or else the default sweep, as the flags change it.
    pub fn plan(&self) -> Result<Plan> {
        match &self.suite {
            Some(path) => self.apply_to(suite::load(path)?),
            None if self.names_workloads() => self.apply_to(Plan::default()),
            None => self.apply_to(Plan::standard()),
        }
    }

    /// Workloads and subjects narrow a plan that has them and join one that does not. Every other
    /// flag overrides it.
    pub fn apply_to(&self, mut plan: Plan) -> Result<Plan> {
        if self.names_workloads() {
            self.narrow_workloads(&mut plan.entries)?;
        }
        if !self.subjects.is_empty() {
            self.narrow_subjects(&mut plan.entries);
        }
        ensure!(
            self.sizes.is_empty()
                || plan
                    .entries
                    .iter()
                    .any(|entry| entry.origin.shape().is_some()),
            "--sizes applies to shapes, and only files are selected"
        );
        for entry in &mut plan.entries {
            if entry.subjects.is_empty() {
                let names = default_subjects(entry.origin.shape());
                entry.subjects = names
                    .iter()
                    .map(|name| SubjectSpec::parse(name))
                    .collect::<Result<_>>()?;
            }
            if !self.sizes.is_empty() {
                entry.sizes = self.sizes.clone();
            }
            entry.passes = self.passes.clone().or(entry.passes.take());
            entry.seed = self.seed.or(entry.seed);
            entry.params.extend(self.params.iter().cloned());
        }
        plan.samples = self.samples.or(plan.samples);
        plan.memory_limit_bytes = self.limits.memory_limit.or(plan.memory_limit_bytes);
        plan.timeout = self.limits.timeout.or(plan.timeout);
        self.set_subject_args(&mut plan)?;
        Ok(plan)
    }

    pub fn names_workloads(&self) -> bool {
        !self.shapes.is_empty() || !self.inputs.is_empty()
    }

    fn narrow_workloads(&self, entries: &mut Vec<Entry>) -> Result<()> {
        let planned = std::mem::take(entries);
        for origin in Origin::all(&self.shapes, &self.inputs)? {
            let count = entries.len();
            entries.extend(
                planned
                    .iter()
                    .filter(|entry| entry.origin.is(&origin))
                    .cloned(),
            );
            if entries.len() == count {
                entries.push(Entry::new(origin));
            }
        }
        Ok(())
    }

    fn narrow_subjects(&self, entries: &mut Vec<Entry>) {
        let planned: Vec<_> = entries
            .iter()
            .flat_map(|entry| entry.subjects.clone())
            .collect();
        for entry in entries.iter_mut() {
            let own = std::mem::take(&mut entry.subjects);
            for chosen in &self.subjects {
                let is_chosen = |spec: &&SubjectSpec| spec.label == chosen.label;
                if let Some(spec) = own.iter().find(is_chosen) {
                    entry.subjects.push(SubjectSpec {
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

    fn set_subject_args(&self, plan: &mut Plan) -> Result<()> {
        let mut specs: Vec<_> = plan
            .entries
            .iter_mut()
            .flat_map(|entry| &mut entry.subjects)
            .collect();
        let arg_for = |spec: &SubjectSpec, flag: &str| {
            Some(
                flag.strip_prefix(&spec.label)?
                    .strip_prefix('=')?
                    .to_owned(),
            )
        };
        for flag in &self.subject_args {
            specs
                .iter()
                .find_map(|spec| arg_for(spec, flag))
                .with_context(|| {
                    format!("--subject-arg {flag} does not begin with a selected subject and `=`")
                })?;
        }
        for spec in &mut specs {
            let args: Vec<_> = self
                .subject_args
                .iter()
                .filter_map(|flag| arg_for(spec, flag))
                .collect();
            if !args.is_empty() {
                spec.args = args;
            }
        }
        Ok(())
    }
}
