//! Workloads: what gives a subject its program. A new kind is one file and one line in [`open`].

pub(crate) mod catalogue;
pub(crate) mod file;
mod generator;
mod numbered;
mod program;
pub(crate) mod shape;
pub(crate) mod template;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use dbgstress_generators::Shape;

use crate::model::{Language, Limits, Measurement, Origin, WorkloadId};
pub(crate) use program::Program;

/// A program, or how the attempt to make it ran into a limit.
pub(crate) type Made = Result<Program, Box<Measurement>>;

/// Turns a size into a file with a language.
pub(crate) trait Workload: Send + Sync {
    fn id(&self) -> &WorkloadId;

    fn language(&self) -> Language;

    fn sizes(&self) -> Sizes;

    /// Makes the program, under `limits`. A file has no size.
    fn make(&self, size: Option<u32>, limits: Limits) -> Result<Made>;

    /// Refuses, without making anything, a size that cannot be made.
    fn check_size(&self, _size: u32) -> Result<()> {
        Ok(())
    }

    fn shape(&self) -> Option<Shape> {
        None
    }
}

/// The sizes at which a workload is measured unless the user gives some.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sizes {
    /// It is one program.
    None,
    /// There are no others.
    Only(Vec<u32>),
    /// These show its growth, and any other can be made.
    Usual(Vec<u32>),
    /// Nothing is known, so they must be found by climbing.
    Unknown,
}

/// Opens the workload that `asked` describes. Its own id keeps the seed and the parameters only if
/// they can change it.
pub(crate) fn open(asked: WorkloadId, limits: Limits) -> Result<Arc<dyn Workload>> {
    Ok(match asked.origin.clone() {
        Origin::Shape(name) => Arc::new(shape::ShapeWorkload::open(asked, &name)?),
        Origin::Input(path) => Arc::new(file::File::open(asked, path)?),
        Origin::Generator(text) => Arc::new(generator::Generator::open(asked, &text)?),
        Origin::Family(text) if text.contains(numbered::SIZE) => {
            Arc::new(numbered::Numbered::open(asked, text)?)
        }
        Origin::Family(text) if is_path(&text) => {
            Arc::new(template::Template::open(asked, &text, limits)?)
        }
        Origin::Family(name) => Arc::new(template::Template::of_catalogue(asked, &name, limits)?),
    })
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
        Origin::Family(text) => file_name(Path::new(template::without_suffix(text))),
        Origin::Generator(text) => text.split('=').next().unwrap_or(text).to_owned(),
    }
}

/// The language that a family's name ends in.
pub(crate) fn language_in(name: &str) -> Result<Language> {
    let path = Path::new(name);
    // A run has few families, and a language is copied everywhere.
    let other = || {
        Some(Language::Other(
            path.extension()?.to_str()?.to_owned().leak(),
        ))
    };
    Language::of(path).or_else(other).with_context(|| {
        format!("`{name}` does not tell its language: it must end in an extension, such as .ll, .c, .cpp or .rs")
    })
}

/// `asked` for a workload that no seed and no parameter changes.
fn fixed(asked: WorkloadId) -> WorkloadId {
    WorkloadId {
        seed: None,
        params: Default::default(),
        ..asked
    }
}

/// The language of the catalogue's family of this name.
pub(crate) fn catalogue_language(name: &str) -> Option<Language> {
    let mut entries = catalogue::ENTRIES.iter();
    entries
        .find(|entry| entry.name == name)
        .map(|entry| entry.language)
}
