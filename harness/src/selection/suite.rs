//! Suites: sweeps that a team keeps in a TOML file.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::{Entry, Origin, Plan, SubjectSpec, values};
use crate::store::{FORMAT, check_format, read_text};
use crate::subject::SubjectName;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Suite {
    #[serde(rename = "format")]
    _format: Option<u32>,
    samples: Option<NonZeroU32>,
    memory_limit: Option<String>,
    timeout: Option<String>,
    #[serde(default)]
    sweep: Vec<Sweep>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Sweep {
    shapes: Vec<String>,
    inputs: Vec<PathBuf>,
    subjects: Vec<Subject>,
    passes: Option<Vec<String>>,
    sizes: Vec<u32>,
    seed: Option<u64>,
    params: BTreeMap<String, u32>,
}

enum Subject {
    Name(String),
    Table(SubjectTable),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SubjectTable {
    name: String,
    label: Option<String>,
    #[serde(default)]
    args: Vec<String>,
}

// `#[serde(untagged)]` would hide which key is unknown.
impl<'de> Deserialize<'de> for Subject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .string(|name| Ok(Self::Name(name.to_owned())))
            .map(|table| table.deserialize().map(Self::Table))
            .deserialize(deserializer)
    }
}

pub(super) fn load(path: &Path) -> Result<Plan> {
    let folder = path.parent().unwrap_or(Path::new(""));
    parse(&read_text(path)?, folder).with_context(|| path.display().to_string())
}

/// Paths in a suite start from its `folder`, so that it means the same from anywhere.
fn parse(text: &str, folder: &Path) -> Result<Plan> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u32>,
    }
    check_format(toml::from_str::<Header>(text)?.format.unwrap_or(FORMAT))?;
    let suite: Suite = toml::from_str(text)?;
    ensure!(!suite.sweep.is_empty(), "the suite has no [[sweep]]");
    let mut entries = Vec::new();
    for (number, sweep) in (1..).zip(suite.sweep) {
        entries.extend(
            sweep
                .entries(folder)
                .with_context(|| format!("sweep {number}"))?,
        );
    }
    let memory_limit = suite.memory_limit.as_deref().map(values::bytes);
    let timeout = suite.timeout.as_deref().map(values::duration);
    Ok(Plan {
        entries,
        samples: suite.samples.map(NonZeroU32::get),
        memory_limit_bytes: memory_limit.transpose().context("memory-limit")?,
        timeout: timeout.transpose().context("timeout")?,
    })
}

impl Sweep {
    fn entries(self, folder: &Path) -> Result<Vec<Entry>> {
        let shapes: Vec<_> = self
            .shapes
            .iter()
            .map(|name| values::shape(name))
            .collect::<Result<_>>()?;
        let inputs: Vec<_> = self.inputs.iter().map(|input| folder.join(input)).collect();
        let origins = Origin::all(&shapes, &inputs)?;
        ensure!(!origins.is_empty(), "it has neither `shapes` nor `inputs`");
        let subjects = self
            .subjects
            .into_iter()
            .map(|subject| subject.spec(folder));
        let subjects: Vec<_> = subjects.collect::<Result<_>>()?;
        let entry = |origin| Entry {
            origin,
            subjects: subjects.clone(),
            passes: self.passes.as_deref().map(values::pipeline_text),
            sizes: self.sizes.clone(),
            seed: self.seed,
            params: self.params.clone(),
        };
        Ok(origins.into_iter().map(entry).collect())
    }
}

impl Subject {
    fn spec(self, folder: &Path) -> Result<SubjectSpec> {
        let mut spec = match self {
            Self::Name(name) => SubjectSpec::parse(&name)?,
            Self::Table(table) => {
                SubjectSpec::new(table.label.as_deref(), &table.name, table.args)?
            }
        };
        let is_labelled = spec.label != spec.name.to_string();
        if let SubjectName::Tool(_, program) = &mut spec.name
            && program.contains('/')
        {
            *program = folder.join(&*program).display().to_string();
        }
        if !is_labelled {
            spec.label = spec.name.to_string();
        }
        Ok(spec)
    }
}
