//! A hunt's folder: `hunt.json` has what it found, and `search.jsonl` lets it go on.

mod find;
mod grammar;
mod step;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::run::StoredMachine;
use super::{FORMAT, Journal, parse_versioned, read_text, write_atomically};
use crate::model::SubjectId;
use crate::model::hunt::{Compiler, Find, Hunt, HuntRun, Step, SubjectPair};
pub(crate) use find::Classes;
use find::StoredFind;
use step::StoredStep;

const HUNT_FILE: &str = "hunt.json";
const STEPS_FILE: &str = "search.jsonl";

#[derive(Serialize, Deserialize)]
struct HuntFile {
    format: u32,
    tried: u64,
    suspect: StoredCompiler,
    control: StoredCompiler,
    runs: Vec<StoredHuntRun>,
    findings: Vec<StoredFind>,
}

#[derive(Serialize, Deserialize)]
struct StoredCompiler {
    subject: String,
    subject_name: String,
    subject_args: Vec<String>,
    debug_info: bool,
    version: String,
    build: String,
}

#[derive(Serialize, Deserialize)]
struct StoredHuntRun {
    started: String,
    machine: StoredMachine,
    seed: u64,
    guided: bool,
    jobs: usize,
    tried: u64,
    rejected: u64,
    #[serde(default)]
    uncompared: u64,
    pairs_tried: Option<f64>,
    seconds: f64,
    cpu_seconds: f64,
}

/// A folder that a hunt is writing to. It is locked against other runs.
pub(crate) struct OpenHunt {
    folder: PathBuf,
    steps: Journal,
}

impl OpenHunt {
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self {
            folder: folder.to_owned(),
            steps: Journal::open(folder, STEPS_FILE)?,
        })
    }

    pub fn steps(&self) -> Result<Vec<Step>> {
        Journal::read(&self.folder.join(STEPS_FILE), StoredStep::into_model)
    }

    pub fn append(&mut self, step: Step) -> Result<()> {
        self.steps.append(&StoredStep::from(step))
    }
}

pub(crate) fn holds_hunt(folder: &Path) -> bool {
    folder.join(HUNT_FILE).exists()
}

pub(crate) fn load(folder: &Path) -> Result<Hunt> {
    let path = folder.join(HUNT_FILE);
    let text = read_text(&path)?;
    let parse = || -> Result<Hunt> {
        let file: HuntFile = parse_versioned(&text)?;
        let finds = file
            .findings
            .into_iter()
            .map(|find| find.into_model(folder));
        Ok(Hunt {
            subjects: SubjectPair {
                suspect: file.suspect.into_model()?,
                control: file.control.into_model()?,
            },
            runs: file.runs.into_iter().map(Into::into).collect(),
            finds: finds.collect::<Result<_>>()?,
        })
    };
    parse().with_context(|| path.display().to_string())
}

/// Writes `hunt.json`. What `classes` says of a finding is for its readers, and is never read back.
pub(crate) fn save(folder: &Path, hunt: &Hunt, classes: impl Fn(&Find) -> Classes) -> Result<()> {
    let finds = hunt.finds.iter();
    let file = HuntFile {
        format: FORMAT,
        tried: hunt.tried(),
        suspect: (&hunt.subjects.suspect).into(),
        control: (&hunt.subjects.control).into(),
        runs: hunt.runs.iter().cloned().map(Into::into).collect(),
        findings: finds
            .map(|find| StoredFind::new(find, classes(find)))
            .collect(),
    };
    let json = serde_json::to_string_pretty(&file)? + "\n";
    write_atomically(&folder.join(HUNT_FILE), json.as_bytes())
}

/// Reads hunts as one. They may have run on different machines, so a compiler is known by its
/// version and arguments, not by its path or its binary.
pub(crate) fn merge(folders: &[PathBuf]) -> Result<Hunt> {
    let first = folders.first().context("there is no hunt to report")?;
    let mut merged = load(first)?;
    for folder in &folders[1..] {
        let hunt = load(folder)?;
        let identity = |subjects: &SubjectPair| {
            [&subjects.suspect, &subjects.control].map(|Compiler { id, version, .. }| {
                (
                    id.name.kind.clone(),
                    version.clone(),
                    id.args.clone(),
                    id.debug_info,
                )
            })
        };
        ensure!(
            identity(&hunt.subjects) == identity(&merged.subjects),
            "{} hunted in another compiler, or with other arguments, than {}",
            folder.display(),
            first.display()
        );
        for run in hunt.runs {
            match merged.runs.iter_mut().find(|known| known.is_same(&run)) {
                Some(known) if known.tried < run.tried => *known = run,
                Some(_) => {}
                None => merged.runs.push(run),
            }
        }
        hunt.finds
            .into_iter()
            .for_each(|find| _ = merged.keep(find));
    }
    Ok(merged)
}

impl From<&Compiler> for StoredCompiler {
    fn from(compiler: &Compiler) -> Self {
        Self {
            subject: compiler.id.label.clone(),
            subject_name: compiler.id.name.to_string(),
            subject_args: compiler.id.args.clone(),
            debug_info: compiler.id.debug_info,
            version: compiler.version.clone(),
            build: compiler.build.clone(),
        }
    }
}

impl StoredCompiler {
    fn into_model(self) -> Result<Compiler> {
        Ok(Compiler {
            id: SubjectId {
                label: self.subject,
                name: self.subject_name.parse()?,
                args: self.subject_args,
                passes: Vec::new(),
                debug_info: self.debug_info,
            },
            version: self.version,
            build: self.build,
        })
    }
}

impl From<HuntRun> for StoredHuntRun {
    fn from(run: HuntRun) -> Self {
        Self {
            started: run.started,
            machine: run.machine.into(),
            seed: run.seed,
            guided: run.is_guided,
            jobs: run.jobs,
            tried: run.tried,
            rejected: run.rejected,
            uncompared: run.uncompared,
            pairs_tried: run.pairs_tried,
            seconds: run.seconds,
            cpu_seconds: run.cpu_seconds,
        }
    }
}

impl From<StoredHuntRun> for HuntRun {
    fn from(stored: StoredHuntRun) -> Self {
        Self {
            started: stored.started,
            machine: stored.machine.into(),
            seed: stored.seed,
            is_guided: stored.guided,
            jobs: stored.jobs,
            tried: stored.tried,
            rejected: stored.rejected,
            uncompared: stored.uncompared,
            pairs_tried: stored.pairs_tried,
            seconds: stored.seconds,
            cpu_seconds: stored.cpu_seconds,
        }
    }
}
