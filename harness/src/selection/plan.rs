//! A sweep as it was asked for, before defaults and validation.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::model::{DebugInfo, Limits, Origin, SubjectId, SubjectName, split_label};
use crate::workload::file::programs_at;
use crate::{subject, workload};

/// What is `None` or empty takes its default.
#[derive(Default)]
pub(crate) struct SweepPlan {
    pub(super) entries: Vec<PlanEntry>,
    /// The files that it had before the flags narrowed it. A namesake keeps its longer name.
    pub(super) planned_files: Vec<Origin>,
    pub samples: Option<u32>,
    pub jobs: Option<usize>,
    pub limits: Limits,
}

/// One workload, and what to run on it.
#[derive(Clone)]
pub(super) struct PlanEntry {
    pub origin: Origin,
    /// A baseline knows the workload's name; otherwise it comes from the origin.
    pub stored_name: Option<String>,
    pub subjects: Vec<SubjectId>,
    pub debug_info: Option<DebugInfo>,
    pub passes: Option<String>,
    pub sizes: Vec<u32>,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
}

impl SweepPlan {
    pub(super) fn of(entries: impl IntoIterator<Item = PlanEntry>) -> Self {
        Self {
            entries: Vec::from_iter(entries),
            ..Self::default()
        }
    }

    pub fn has_real_tools(&self) -> bool {
        self.subjects()
            .any(|spec| subject::kind_of(&spec.name).is_ok_and(|kind| kind.has_program()))
    }

    /// Has each `llc` run through to the object. Passes that were named beside it are for the others.
    pub fn run_whole_back_ends(&mut self) {
        let to_object = |spec: &SubjectId| {
            subject::kind_of(&spec.name)
                .ok()?
                .passes_to_object(&spec.args)
        };
        for mut entry in std::mem::take(&mut self.entries) {
            let mut whole = entry.clone();
            (whole.subjects, entry.subjects) =
                (entry.subjects.into_iter()).partition(|spec| to_object(spec).is_some());
            if whole.passes.is_none() || !entry.subjects.is_empty() {
                whole.passes = whole.subjects.iter().find_map(to_object).map(str::to_owned);
            }
            let parts = [entry, whole].into_iter();
            (self.entries).extend(parts.filter(|entry| !entry.subjects.is_empty()));
        }
    }

    pub(super) fn subjects(&self) -> impl Iterator<Item = &SubjectId> {
        self.entries.iter().flat_map(|entry| &entry.subjects)
    }
}

impl PlanEntry {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            stored_name: None,
            subjects: Vec::new(),
            debug_info: None,
            passes: None,
            sizes: Vec::new(),
            seed: None,
            params: BTreeMap::new(),
        }
    }
}

/// `origins`, with each folder replaced by its programs. Source counts if a subject reads it. With
/// no subject named, it counts only in a folder without IR.
pub(super) fn expanded(origins: Vec<Origin>, subjects: &[SubjectId]) -> Result<Vec<Origin>> {
    let wants = |language, has_ir: bool| {
        let reads = |spec: &SubjectId| subject::check_language(&spec.name, language, "").is_ok();
        match subjects {
            [] => !has_ir || language == crate::model::Language::Ir,
            _ => subjects.iter().all(reads),
        }
    };
    let mut all = Vec::new();
    for origin in origins {
        match origin {
            Origin::Input(path) => {
                all.extend(programs_at(&path, wants)?.into_iter().map(Origin::Input))
            }
            other => all.push(other),
        }
    }
    Ok(all)
}

/// The file that a workload comes from, if it is one file.
pub(super) fn file_of(origin: &Origin) -> Option<&Path> {
    match origin {
        Origin::Input(path) => Some(path),
        Origin::Family(text) if workload::is_path(text) && !text.contains('{') => {
            Some(Path::new(text))
        }
        _ => None,
    }
}

/// Whether both are one workload, however a file's path is spelt.
pub(super) fn is_same(a: &Origin, b: &Origin) -> bool {
    let real = |origin| file_of(origin)?.canonicalize().ok();
    a == b || real(a).is_some_and(|a| Some(a) == real(b))
}

/// A subject as it is named has debug info, and no passes yet.
impl SubjectId {
    /// Parses `[LABEL=]NAME`.
    pub fn parse(text: &str) -> Result<Self> {
        let (label, name) = split_label(text.trim());
        Self::checked(label, name.parse()?, Vec::new())
    }

    /// Parses `LABEL=COMMAND`.
    pub fn parse_command(text: &str) -> Result<Self> {
        let labelled = text
            .split_once('=')
            .filter(|(label, _)| !label.contains(' '));
        let (label, command) = labelled.context(
            "a command needs a label, as in `gcc=gcc -O2 {debug} -c {input} -o {output}`",
        )?;
        let name = SubjectName::tool(SubjectName::COMMAND, command);
        Self::checked(Some(label), name, Vec::new())
    }

    pub(super) fn checked(
        label: Option<&str>,
        name: SubjectName,
        args: Vec<String>,
    ) -> Result<Self> {
        subject::kind_of(&name)?;
        if let Some(label) = label {
            // These separate subjects, labels and names, so such a label could not be typed.
            ensure!(
                !label.is_empty() && !label.contains([',', '=', ':']),
                "the label `{label}` must not be empty, or hold `,`, `=` or `:`"
            );
        }
        let label = label.map_or_else(|| name.to_string(), str::to_owned);
        Ok(Self {
            label,
            args,
            ..Self::from(name)
        })
    }
}
