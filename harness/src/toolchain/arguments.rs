//! A command's arguments, sorted by what they are for.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// All that a command says, less the files that it writes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arguments {
    /// All that is none of the below.
    pub flags: Vec<String>,
    /// What only the preprocessor needs.
    pub preprocessor_flags: Vec<String>,
    pub debug_flags: Vec<String>,
    pub inputs: Vec<Input>,
    /// What the command as given would write. Nothing is written there.
    pub given_output: Option<String>,
    /// gcc's profile, which must lie beside the output.
    pub profile: Option<PathBuf>,
    /// Whether the compiler names its outputs itself, and is only told their folder.
    pub writes_folder: bool,
    /// Whether rustc may split the crate into several modules.
    pub has_several_modules: bool,
    pub is_incremental: bool,
    /// Whether the command asks for no debug info, so that `debug_flags` end with ours.
    pub is_debug_info_assumed: bool,
    /// How these differ from the given ones, in sentences.
    pub notes: Vec<String>,
}

/// A file to compile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Input {
    pub path: String,
    /// If `-x` gave it.
    pub language: Option<String>,
}

impl Arguments {
    pub(super) fn assume_debug_info(&mut self) {
        self.is_debug_info_assumed = true;
        self.debug_flags.push("-g".to_owned());
        self.note("The command asks for no debug info, so -g was added to it.");
    }

    pub(super) fn note(&mut self, sentence: &str) {
        self.notes.push(sentence.to_owned());
    }
}

impl Input {
    pub fn new(path: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            language: None,
        }
    }
}
