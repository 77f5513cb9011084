//! Workloads: what gives a subject its program. A new kind is one file and one [`ProgramSource`].

pub(crate) mod catalogue;
pub(crate) mod file;
mod generator;
mod numbered;
mod program;
pub(crate) mod shape;
pub(crate) mod template;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use dbgstress_generators::Shape;

use crate::model::{Language, Limits, Measurement, Origin, WorkloadId};
pub(crate) use program::Program;

/// Where a climb starts. Even a family that doubles with each size is small here.
const FIRST_SIZE: u32 = 4;

/// A program, or how the attempt to make it ran into a limit.
pub(crate) type Made = Result<Program, Box<Measurement>>;

/// Turns a size into a file with a language.
#[derive(Clone)]
pub(crate) struct Workload {
    /// It keeps the seed and the parameters only if they can change the programs.
    pub id: WorkloadId,
    pub language: Language,
    /// Those that are measured unless the user gives some. A file has none.
    pub sizes: Vec<u32>,
    pub choice: SizeChoice,
    source: ProgramSource,
}

#[derive(Clone)]
enum ProgramSource {
    Shape(Shape),
    File(PathBuf),
    /// The file of each size.
    Numbered(BTreeMap<u32, PathBuf>),
    Template(String),
    /// The words of a command.
    Generator(Vec<String>),
}

/// Where sizes come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SizeChoice {
    /// From the user, or from the files that exist.
    Given,
    /// They show a workload's growth, and any other can be made.
    Usual,
    /// Nothing is known, so more must be found by climbing.
    Climb,
}

impl Workload {
    /// Opens the workload that `id` asks for.
    pub fn open(mut id: WorkloadId, limits: Limits) -> Result<Self> {
        let origin = id.origin.clone();
        let (source, mut sizes) = match &origin {
            Origin::Shape(name) => shape::open(&mut id, name)?,
            Origin::Family(text) if !text.contains(numbered::SIZE) => {
                template::open(&mut id, text, limits)?
            }
            Origin::Generator(text) => generator::open(&mut id, text)?,
            Origin::Family(pattern) => numbered::open(pattern)?,
            Origin::Input(path) => {
                program::open_input(path)?;
                (ProgramSource::File(path.clone()), Vec::new())
            }
        };
        let mut choice = SizeChoice::Usual;
        if let ProgramSource::File(_) | ProgramSource::Numbered(_) = source {
            (id.seed, id.params, choice) = (None, BTreeMap::new(), SizeChoice::Given);
        } else if sizes.is_empty() {
            (sizes, choice) = (vec![FIRST_SIZE], SizeChoice::Climb);
        }
        Ok(Self {
            id,
            language: language_of(&origin)?,
            sizes,
            choice,
            source,
        })
    }

    /// Makes the program, under `limits`. A file has no size.
    pub fn make(&self, size: Option<u32>, limits: Limits) -> Result<Made> {
        let (id, language, size) = (&self.id, self.language, size.unwrap_or_default());
        let failure = |kind| format!("the {kind} {} failed at size {size}", id.name);
        self.check_size(size)?;
        Ok(Ok(match &self.source {
            ProgramSource::Shape(shape) => return shape::draw(*shape, id, size, limits),
            ProgramSource::File(path) => Program::of_file(path, language)?,
            ProgramSource::Numbered(files) => Program::of_file(&files[&size], language)?,
            ProgramSource::Template(text) => {
                template::render(text, language, size, Some(id), limits)
                    .with_context(|| failure("template"))?
            }
            ProgramSource::Generator(words) => {
                generator::print(words, self, size, limits).with_context(|| failure("generator"))?
            }
        }))
    }

    /// Refuses, without making anything, a size that cannot be made.
    pub fn check_size(&self, size: u32) -> Result<()> {
        match &self.source {
            ProgramSource::Shape(shape) => {
                shape.check_limits(size, &shape::params(&self.id.params)?)?
            }
            ProgramSource::Numbered(files) if !files.contains_key(&size) => {
                bail!("{} has no file for the size {size}", self.id.name)
            }
            _ => {}
        }
        Ok(())
    }

    pub fn shape(&self) -> Option<Shape> {
        match self.source {
            ProgramSource::Shape(shape) => Some(shape),
            _ => None,
        }
    }
}

/// Whether `--family` names files, and not an entry of the catalogue.
pub(crate) fn is_path(family: &str) -> bool {
    family.contains(['/', '.', '{'])
}

/// What results call a workload, unless another has that name too.
pub(crate) fn short_name(origin: &Origin) -> String {
    let file_name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    match origin {
        Origin::Shape(name) => name.clone(),
        Origin::Input(path) => file_name(path),
        Origin::Family(text) => file_name(Path::new(text.trim_end_matches(template::SUFFIX))),
        Origin::Generator(text) => text.split('=').next().unwrap_or(text).to_owned(),
    }
}

/// What a workload's programs are written in. A family's name ends in it.
pub(crate) fn language_of(origin: &Origin) -> Result<Language> {
    let name = match origin {
        Origin::Shape(_) => return Ok(Language::Ir),
        Origin::Input(path) => return Ok(Language::of(path).unwrap_or(Language::Ir)),
        Origin::Family(name) if !is_path(name) => return Ok(catalogue::named(name)?.language),
        _ => short_name(origin),
    };
    let path = Path::new(&name);
    // A run has few families, and a language is copied everywhere.
    let other = || Some(&*path.extension()?.to_str()?.to_owned().leak());
    Language::of(path).or_else(|| other().map(Language::Other)).with_context(|| {
        format!("`{name}` does not tell its language: it must end in an extension, such as .ll, .c, .cpp or .rs")
    })
}
