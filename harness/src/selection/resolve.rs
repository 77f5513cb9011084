//! Validates a plan. Whatever can be refused is refused here, before anything is measured.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use dbgstress_passes::Pass;

use super::defaults::{DEFAULT_LIMITS, DEFAULT_SAMPLES, DEFAULT_SEED, default_passes};
use super::{Entry, Experiment, Origin, Plan, Selection, Series, Source, SubjectSpec, Workload};
use super::{parse_module, read_input, values};
use crate::process::Limits;
use crate::subject::builtin::{Builtin, parse_passes};
use crate::subject::tool::{Driver, Tool};
use crate::subject::{Kind, Subject, SubjectName};

impl Plan {
    pub fn resolve(&self) -> Result<Selection> {
        let mut subjects = Subjects::default();
        let mut experiments = indexmap::IndexMap::<_, Experiment>::new();
        for entry in &self.entries {
            let sizes = sizes_of(entry)?;
            check_llc_passes(entry)?;
            for spec in &entry.subjects {
                let subject = subjects.resolve(spec, entry)?;
                let workload = self.workload_of(entry)?;
                let key = workload.series_key(&subject);
                experiments
                    .entry((key.workload, key.seed, key.params))
                    .or_insert(Experiment {
                        workload,
                        series: Vec::new(),
                    })
                    .add(subject, &sizes);
            }
        }
        experiments.values().try_for_each(check_file)?;
        Ok(Selection {
            experiments: experiments.into_values().collect(),
            limits: Limits {
                memory_bytes: self
                    .memory_limit_bytes
                    .unwrap_or(DEFAULT_LIMITS.memory_bytes),
                timeout: self.timeout.unwrap_or(DEFAULT_LIMITS.timeout),
            },
            samples: self.samples.unwrap_or(DEFAULT_SAMPLES),
            agreement: true,
        })
    }

    fn workload_of(&self, entry: &Entry) -> Result<Workload> {
        let params = values::params(&entry.params)?;
        Ok(match &entry.origin {
            &Origin::Shape(shape) => Workload {
                name: shape.name().to_owned(),
                source: Source::Shape {
                    shape,
                    seed: entry.seed.unwrap_or(DEFAULT_SEED),
                    params,
                },
            },
            Origin::File { path, name } => Workload {
                name: name.clone().unwrap_or_else(|| self.name_of(path)),
                source: Source::File(path.clone()),
            },
        })
    }

    /// A file goes by its own name, or by its path if that name is also another workload's.
    fn name_of(&self, path: &Path) -> String {
        let name = path.file_name().unwrap_or_default();
        let mut paths = self.entries.iter().filter_map(|entry| entry.origin.path());
        if values::shape(&name.to_string_lossy()).is_ok() {
            Path::new(".").join(path).display().to_string()
        } else if paths.any(|other| other != path && other.file_name() == Some(name)) {
            path.display().to_string()
        } else {
            name.display().to_string()
        }
    }
}

impl Experiment {
    fn add(&mut self, subject: Subject, sizes: &[Option<u32>]) {
        let is_same = |series: &Series| {
            series.subject.label == subject.label && series.subject.passes == subject.passes
        };
        let index = self
            .series
            .iter()
            .position(is_same)
            .unwrap_or(self.series.len());
        if index == self.series.len() {
            self.series.push(Series {
                subject,
                sizes: Vec::new(),
            });
        }
        let all = &mut self.series[index].sizes;
        all.extend(sizes);
        all.sort_unstable();
        all.dedup();
    }
}

fn sizes_of(entry: &Entry) -> Result<Vec<Option<u32>>> {
    let Some(shape) = entry.origin.shape() else {
        return Ok(vec![None]);
    };
    let sizes = if entry.sizes.is_empty() {
        shape.default_sizes()
    } else {
        &entry.sizes
    };
    let (name, max) = (shape.name(), shape.max_size());
    for size in sizes {
        ensure!(
            (1..=max).contains(size),
            "size {size} is outside the limits of {name}: 1 to {max}"
        );
    }
    Ok(sizes.iter().copied().map(Some).collect())
}

/// Beside other subjects the passes are meant for those. Alone, llc would ignore them silently.
fn check_llc_passes(entry: &Entry) -> Result<()> {
    let Some(text) = &entry.passes else {
        return Ok(());
    };
    let passes = values::pipeline(text)?;
    let ignores = |spec: &SubjectSpec| {
        matches!(spec.name, SubjectName::Tool(Driver::Llc, _))
            && Driver::Llc.passes(&passes, &spec.args) != passes
    };
    ensure!(
        passes == [Pass::BranchFolding.name()] || !entry.subjects.iter().all(ignores),
        "llc cannot run the passes `{text}`: its pipeline is fixed. \
         To choose where it stops, use --subject-arg SUBJECT=-stop-after=PASS"
    );
    Ok(())
}

/// Beside a real tool, which may well read it, bitcode only makes the built-in points `rejected`.
fn check_file(experiment: &Experiment) -> Result<()> {
    let Source::File(path) = &experiment.workload.source else {
        return Ok(());
    };
    let bytes = read_input(path)?;
    let mut builtins = experiment
        .series
        .iter()
        .map(|series| matches!(series.subject.kind, Kind::Builtin(_)));
    let must_read = if dbgstress_ir::is_bitcode(&bytes) {
        builtins.all(|is| is)
    } else {
        builtins.any(|is| is)
    };
    if must_read {
        parse_module(path, &bytes)?;
    }
    Ok(())
}

/// Finds each tool once, and checks each of its pipelines once.
#[derive(Default)]
struct Subjects {
    meanings: HashMap<String, (String, Vec<String>)>,
    tools: HashMap<String, Rc<Tool>>,
    checked: HashSet<(String, Vec<String>)>,
}

impl Subjects {
    fn resolve(&mut self, spec: &SubjectSpec, entry: &Entry) -> Result<Subject> {
        let (label, name) = (spec.label.clone(), spec.name.to_string());
        let meaning = (name.clone(), spec.args.clone());
        ensure!(
            *self
                .meanings
                .entry(label.clone())
                .or_insert(meaning.clone())
                == meaning,
            "`{label}` stands for two programs or two sets of arguments; give each its own label"
        );
        let default = default_passes(entry.origin.shape(), &spec.name);
        let mut passes = values::pipeline(entry.passes.as_deref().unwrap_or(default))?;
        let kind = match &spec.name {
            &SubjectName::Builtin(options) => {
                ensure!(
                    spec.args.is_empty(),
                    "{label} is built in and takes no arguments"
                );
                Kind::Builtin(Builtin {
                    options,
                    passes: parse_passes(&passes)?,
                })
            }
            SubjectName::Tool(driver, program) => {
                if !self.tools.contains_key(&label) {
                    let tool = Tool::find(*driver, program, spec.args.clone())?;
                    self.tools.insert(label.clone(), Rc::new(tool));
                }
                let tool = Rc::clone(&self.tools[&label]);
                passes = driver.passes(&passes, &spec.args);
                if self.checked.insert((label.clone(), passes.clone())) {
                    tool.check_command_line(&passes)
                        .with_context(|| format!("{label} refuses its command line"))?;
                }
                Kind::Tool(tool)
            }
        };
        Ok(Subject {
            label,
            name,
            passes,
            kind,
        })
    }
}
