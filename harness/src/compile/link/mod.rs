//! A link as one more kind of [`Compile`]. No flag takes the debug info out of what it reads, so its
//! twin reads what a mirror has made, or stripped copies.

mod archive;
mod stripper;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Compile;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::toolchain::linker::{LinkWords, Lto, Operand, OperandKind};
use crate::toolchain::words::owned;
use crate::toolchain::{Input, is_linked_file};
use stripper::Stripper;

const ONE_THREAD: &str =
    "A link's heap and passes are measured on one thread and with no cache, so that they repeat.";
const NO_LTO: &str = "This link runs no compiler's passes, so there are only totals.";
const WITH_SOURCES: &str = "The command compiles its sources before it links. That time is counted \
    here too, as the front end's.";
const SAME: &str = "No input has debug info, so both sides are the same link.";
const STRIPPED: &str = "“Without -g” links copies of the objects and libraries without their debug info. \
    Those that neither a path nor -L leads to are the same on both sides.";

/// What a link has beyond a compile. Its words, inputs included, are the compile's flags.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Link {
    /// As the command names it.
    pub output: String,
    /// The compiler whose back end runs in the link.
    pub lto: Option<Lto>,
    has_sources: bool,
    /// In a build, the folders of its own files. Inputs elsewhere keep their debug info under any flags.
    pub own_folders: Vec<PathBuf>,
}

impl Compile {
    /// What this tool does under `args`: a compile of each source, and then its link.
    pub(super) fn steps_under(&self, args: &[String]) -> Result<Vec<Self>> {
        let (kind, mut steps) = (self.tool.kind, Vec::new());
        let mut arguments = kind.sort(&self.tool, args, &self.folder)?;
        for input in std::mem::take(&mut arguments.inputs) {
            let name = kind.crate_name(&arguments.flags, input.path.as_ref());
            let name = name.filter(|_| kind.runs_own_lto(&arguments.flags));
            steps.push(Self {
                link: name.map(|name| Link {
                    output: name.to_owned(),
                    lto: Some(Lto::Rustc),
                    has_sources: true,
                    own_folders: Vec::new(),
                }),
                arguments: arguments.clone(),
                input,
                ..self.clone()
            });
        }
        let words = kind.link(&self.tool, args, &self.folder)?;
        steps.extend(words.and_then(|words| self.link_of(words, steps.first())));
        Ok(steps)
    }

    fn link_of(&self, words: LinkWords, source: Option<&Self>) -> Option<Self> {
        // The value of an option that we do not know looks like an input too.
        let is_input =
            |one: &&Operand| is_linked_file(&one.word) || self.folder.join(&one.path).is_file();
        let first = words.operands.iter().find(is_input);
        let mut link = self.clone();
        link.input = Input::new(path_word(&first.or(words.operands.first())?.path));
        link.tool.kind = words.kind();
        link.link = Some(Link {
            output: words.output.unwrap_or_else(|| "a.out".to_owned()),
            lto: words.lto,
            has_sources: source.is_some(),
            own_folders: Vec::new(),
        });
        let arguments = &mut link.arguments;
        (arguments.flags, arguments.operands) = (words.flags, words.operands);
        arguments.debug_flags =
            source.map_or(words.debug_flags, |own| own.arguments.debug_flags.clone());
        arguments.assumed_flags = source.and_then(|own| own.arguments.assumed_flags);
        arguments.notes = owned(match (words.lto, source) {
            (None, _) => &[NO_LTO],
            (Some(_), None) => &[ONE_THREAD],
            (Some(_), Some(_)) => &[ONE_THREAD, WITH_SOURCES],
        });
        Some(link)
    }

    pub fn is_link(&self) -> bool {
        self.link.is_some()
    }

    /// What a person calls it: the source file, or the linked output.
    pub fn name(&self) -> &str {
        (self.link.as_ref()).map_or(&self.input.path, |link| &link.output)
    }

    /// The compiler whose back end runs in it, if it is a link with LTO.
    fn lto(&self) -> Option<Lto> {
        self.link.as_ref()?.lto
    }

    /// Whether its flags name its inputs too, each in its place.
    pub fn has_inputs_among_flags(&self) -> bool {
        self.is_link() && self.lto() != Some(Lto::Rustc)
    }

    /// Whether it is a link that only joins what its own command has compiled.
    pub fn links_own_sources(&self) -> bool {
        (self.link.as_ref()).is_some_and(|link| link.has_sources && link.lto.is_none())
    }

    /// This link on inputs without debug info. It is an error if one cannot be stripped, since the
    /// cost would then look smaller than it is.
    pub(super) fn with_stripped_inputs(&self, limits: Limits) -> Result<Self> {
        let (stripper, mut has_copies) = (Stripper { link: self, limits }, false);
        let own_folders = (self.link.as_ref()).map_or(&[][..], |own| &own.own_folders);
        let has_sources = self.link.as_ref().is_some_and(|link| link.has_sources);
        // Files come before folders, which matter only if one of them has debug info.
        let mut twin = self.with_operands(|operand, path| {
            let is_own =
                own_folders.is_empty() || own_folders.iter().any(|own| path.starts_with(own));
            let is_wanted = operand.kind == OperandKind::File || has_copies;
            if !is_own || !is_wanted {
                return Ok(None);
            }
            let copy = stripper.strip(path)?;
            has_copies |= copy.is_some();
            Ok(copy)
        })?;
        // lld warns of objects that a tool has rewritten.
        (twin.arguments.flags).retain(|flag| !(has_copies && flag.ends_with("--fatal-warnings")));
        let is_same = (!has_sources && own_folders.is_empty()).then_some(SAME);
        let note = if has_copies { Some(STRIPPED) } else { is_same };
        twin.arguments.notes.extend(note.map(str::to_owned));
        Ok(twin)
    }
}
