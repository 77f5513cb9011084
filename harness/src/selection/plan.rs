//! A sweep as it was asked for, before defaults and validation.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use dbgstress_generators::Shape;

use super::defaults::default_shapes;
use super::workload::modules_at;
use crate::subject::{SubjectName, split_label};

/// What is `None` or empty takes its default.
#[derive(Default)]
pub(crate) struct Plan {
    pub entries: Vec<Entry>,
    pub samples: Option<u32>,
    pub memory_limit_bytes: Option<u64>,
    pub timeout: Option<Duration>,
}

/// One workload, and what to run on it.
#[derive(Clone)]
pub(crate) struct Entry {
    pub origin: Origin,
    pub subjects: Vec<SubjectSpec>,
    pub passes: Option<String>,
    pub sizes: Vec<u32>,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
}

#[derive(Clone)]
pub(crate) enum Origin {
    Shape(Shape),
    /// A baseline knows the workload's name; otherwise it comes from the path.
    File {
        path: PathBuf,
        name: Option<String>,
    },
}

/// A subject before its program is looked for.
#[derive(Clone)]
pub(crate) struct SubjectSpec {
    pub label: String,
    pub name: SubjectName,
    pub args: Vec<String>,
}

impl Plan {
    /// The default sweep.
    pub fn standard() -> Self {
        let entries = default_shapes()
            .map(Origin::Shape)
            .map(Entry::new)
            .collect();
        Self {
            entries,
            ..Self::default()
        }
    }

    pub fn subjects(&self) -> impl Iterator<Item = &SubjectSpec> {
        self.entries.iter().flat_map(|entry| &entry.subjects)
    }

    /// Runs `subject` on every workload.
    pub fn add_everywhere(&mut self, subject: &SubjectSpec) {
        for entry in &mut self.entries {
            entry.subjects.push(subject.clone());
        }
    }
}

impl Entry {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            subjects: Vec::new(),
            passes: None,
            sizes: Vec::new(),
            seed: None,
            params: BTreeMap::new(),
        }
    }
}

impl Origin {
    /// The given shapes, then the modules at the given files and folders.
    pub(super) fn all(shapes: &[Shape], inputs: &[PathBuf]) -> Result<Vec<Self>> {
        let mut origins: Vec<_> = shapes.iter().copied().map(Self::Shape).collect();
        for input in inputs {
            let paths = modules_at(input)?.into_iter();
            origins.extend(paths.map(|path| Self::File { path, name: None }));
        }
        Ok(origins)
    }

    pub(super) fn shape(&self) -> Option<Shape> {
        match self {
            Self::Shape(shape) => Some(*shape),
            Self::File { .. } => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Shape(_) => None,
            Self::File { path, .. } => Some(path),
        }
    }

    /// Whether both are one shape, or one file however its path is spelt.
    pub(super) fn is(&self, other: &Self) -> bool {
        match (self.path(), other.path()) {
            (Some(a), Some(b)) => {
                a == b
                    || a.canonicalize()
                        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
            }
            _ => self.shape() == other.shape(),
        }
    }
}

impl SubjectSpec {
    /// Parses `[LABEL=]NAME`.
    pub fn parse(text: &str) -> Result<Self> {
        let (label, name) = split_label(text.trim());
        Self::new(label, name, Vec::new())
    }

    pub fn new(label: Option<&str>, name: &str, args: Vec<String>) -> Result<Self> {
        let name: SubjectName = name.parse()?;
        if let Some(label) = label {
            // These separate subjects, labels and names, so such a label could not be typed.
            ensure!(
                !label.is_empty() && !label.contains([',', '=', ':']),
                "the label `{label}` must not be empty, or hold `,`, `=` or `:`"
            );
        }
        let label = label.map_or_else(|| name.to_string(), str::to_owned);
        Ok(Self { label, name, args })
    }
}
