//! A command's arguments, sorted by what they are for.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::driver::{HEADERS, has_extension};
use super::linker::Operand;
use super::words::{has, owned};

const ASSUMED: &str = "The command asks for no debug info, so -g was added to it.";

/// All that a command says, less the files that it writes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arguments {
    /// All that is none of the below.
    pub flags: Vec<String>,
    /// What only the preprocessor needs.
    pub preprocessor_flags: Vec<String>,
    pub debug_flags: Vec<String>,
    /// If the command asks for no debug info, how many of the last debug flags we added.
    pub assumed_flags: Option<usize>,
    /// What a compile without debug info gets, beyond what its kind of tool always does.
    pub twin_flags: Vec<String>,
    pub inputs: Vec<Input>,
    /// The words that lead to what other commands have made: objects, libraries, precompiled headers.
    pub operands: Vec<Operand>,
    /// What the command as given would write. Nothing is written there.
    pub given_output: Option<String>,
    /// The files that later commands may read, where the compiler names them itself.
    pub named_products: Vec<String>,
    /// Whether the command goes on to link what it compiles.
    pub also_links: bool,
    /// Whether it may use as many threads as in a build. Its heap then varies from run to run.
    pub is_threaded: bool,
    /// gcc's profile, which must lie beside the output.
    pub profile: Option<PathBuf>,
    /// Whether the compiler names its outputs itself, and is only told their folder.
    pub writes_folder: bool,
    /// Whether rustc may split the crate into several modules.
    pub has_several_modules: bool,
    pub is_incremental: bool,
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
    /// Whether debug info is asked for, by the command or by us.
    pub fn ask_for_debug_info(&self) -> bool {
        self.assumed_flags != Some(0)
    }

    /// Takes back what we added to a command that asks for no debug info.
    pub fn drop_assumed_flags(&mut self) {
        if let Some(added) = &mut self.assumed_flags {
            (self.debug_flags).truncate(self.debug_flags.len() - std::mem::take(added));
            self.notes.retain(|note| note != ASSUMED);
        }
    }

    /// The files that the compile of `input` leaves for later commands.
    pub fn products(&self, input: &Input) -> Vec<String> {
        if self.writes_folder || self.also_links {
            return self.named_products.clone();
        }
        let stem = Path::new(&input.path).file_stem().unwrap_or_default();
        vec![match (&self.given_output, &input.language) {
            (Some(output), _) => output.clone(),
            (_, Some(language)) if language.ends_with("-header") => format!("{}.gch", input.path),
            (_, None) if has_extension(HEADERS, &input.path) => format!("{}.gch", input.path),
            _ if has(&self.flags, "-S") => format!("{}.s", stem.display()),
            _ => format!("{}.o", stem.display()),
        }]
    }

    pub(super) fn assume_debug_info(&mut self, flags: &[&str]) {
        self.debug_flags.extend(owned(flags));
        self.assumed_flags = Some(flags.len());
        self.note(ASSUMED);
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
