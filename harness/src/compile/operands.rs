//! A compile's place in a build: what it reads of other commands' work, and what it leaves for them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Compile;
use crate::model::Language;
use crate::model::setting::{CommandKind, FlagChange, Scope};
use crate::model::text::path_word;
use crate::toolchain::linker::{Operand, is_serializing};
use crate::toolchain::programs::is_linker;

impl Compile {
    /// The files that the command as given writes for later ones to read.
    pub fn products(&self) -> Vec<PathBuf> {
        let names = match self.has_inputs_among_flags() {
            true => vec![self.name().to_owned()],
            false => self.arguments.products(&self.input),
        };
        names.iter().map(|name| self.folder.join(name)).collect()
    }

    /// Which of a build system's lists its flags come from.
    pub fn command_kind(&self) -> CommandKind {
        match self.is_cpp() {
            _ if self.arguments.writes_folder => CommandKind::Crate,
            _ if self.is_link() => CommandKind::Link,
            true => CommandKind::Cpp,
            false => CommandKind::C,
        }
    }

    /// Whether `change` is for this compile, which is that of the unit `name`.
    pub fn gains(&self, change: &FlagChange, name: &str) -> bool {
        let is_in_scope = match &change.scope {
            Scope::All => !is_linker(&self.tool.program, &[]),
            Scope::Dependencies => self.is_dependency(),
            Scope::Unit(wanted) => wanted == name,
        };
        is_in_scope
            && change.commands == self.command_kind()
            && self.arguments.assumed_flags.is_none()
    }

    pub fn is_cpp(&self) -> bool {
        self.tool.is_cpp_driver()
            || (self.input.language.as_ref()).is_some_and(|language| language.contains("++"))
            || Language::of(self.input.path.as_ref()) == Some(Language::Cpp)
    }

    /// cargo names the sources of its workspace from there, and no others.
    pub fn is_dependency(&self) -> bool {
        self.command_kind() == CommandKind::Crate && self.input.path.starts_with('/')
    }

    /// Whether a linker runs in it.
    pub fn runs_linker(&self) -> bool {
        self.is_link() || (self.arguments.writes_folder && self.arguments.also_links)
    }

    /// Whether a replay keeps it to one thread, where a build would not.
    pub fn may_use_threads(&self) -> bool {
        self.arguments.has_several_modules
            || self.arguments.flags.iter().any(|flag| is_serializing(flag))
    }

    /// This compile, with each operand for which `replace` gives another. That gets its whole path too.
    pub fn with_operands(
        &self,
        mut replace: impl FnMut(&Operand, &Path) -> Result<Option<PathBuf>>,
    ) -> Result<Self> {
        let (mut varied, mut words) = (self.clone(), HashMap::new());
        let arguments = &mut varied.arguments;
        for operand in &mut arguments.operands {
            if let Some(path) = replace(operand, &self.folder.join(&operand.path))? {
                let word = format!("{}{}", operand.prefix, path_word(&path));
                words.insert(std::mem::replace(&mut operand.word, word.clone()), word);
                operand.path = path;
            }
        }
        let lists = [&mut arguments.flags, &mut arguments.preprocessor_flags];
        for flag in lists.into_iter().flatten() {
            if let Some(word) = words.get(flag) {
                flag.clone_from(word);
            }
        }
        Ok(varied)
    }

    /// Has it look into the folder that `first` gives before each one that it searches.
    pub fn search_first(&mut self, first: impl Fn(&Path) -> Option<PathBuf>) {
        let arguments = &mut self.arguments;
        for folder in arguments.operands.iter().filter(|one| one.is_folder()) {
            let at = arguments.flags.iter().position(|flag| *flag == folder.word);
            if let Some((at, other)) = at.zip(first(&self.folder.join(&folder.path))) {
                let word = format!("{}{}", folder.prefix, path_word(&other));
                arguments
                    .flags
                    .splice(at..at, [word, arguments.flags[at - 1].clone()]);
            }
        }
    }
}
