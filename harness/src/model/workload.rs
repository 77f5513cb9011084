//! Which workload a point is of.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use strum::Display;

/// A workload, with all that is needed to make its programs again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WorkloadId {
    pub name: String,
    pub origin: Origin,
    /// `None` if no seed could change it.
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
}

/// How the user named a workload: a flag and its value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Shape(String),
    Input(PathBuf),
    /// A template's path, a pattern of numbered files, or a name in the catalogue.
    Family(String),
    /// `NAME.EXT=COMMAND`.
    Generator(String),
}

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub(crate) enum Language {
    /// As text or as bitcode.
    #[strum(to_string = "LLVM IR")]
    Ir,
    C,
    #[strum(to_string = "C++")]
    Cpp,
    Rust,
    /// Known only by this extension. Only a command reads it.
    #[strum(to_string = "a .{0} file")]
    Other(&'static str),
}

/// Each as `NAME=VALUE`.
pub(crate) fn param_words(params: &BTreeMap<String, u32>) -> impl Iterator<Item = String> {
    params.iter().map(|(name, value)| format!("{name}={value}"))
}

impl Origin {
    /// The flag that selects it, and the flag's value.
    pub fn flag(&self) -> (&'static str, String) {
        match self {
            Self::Shape(name) => ("--shape", name.clone()),
            Self::Input(path) => ("--input", super::text::path_word(path)),
            Self::Family(family) => ("--family", family.clone()),
            Self::Generator(generator) => ("--generator", generator.clone()),
        }
    }
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "ll" | "bc" => Self::Ir,
            "c" if extension == "C" => Self::Cpp,
            "c" | "i" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" | "ii" => Self::Cpp,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ir => "ll",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rs",
            Self::Other(extension) => extension,
        }
    }
}
