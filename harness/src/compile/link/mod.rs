//! A link as one more kind of [`Compile`]. No flag takes the debug info out of what it reads, so its
//! twin reads what a mirror has made, or stripped copies.

mod archive;
mod stripper;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Compile, Invocation};
use crate::model::Limits;
use crate::model::text::path_word;
use crate::toolchain::linker::{LinkWords, Lto, Operand, OperandKind};
use crate::toolchain::{Input, Tool, is_linked_file};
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

/// `compiles`, which are those of the command's sources, and its link.
pub(super) fn with_link(
    given: &Invocation,
    tool: Tool,
    args: &[String],
    mut compiles: Vec<Compile>,
) -> Result<Vec<Compile>> {
    for compile in &mut compiles {
        let (flags, source) = (&compile.arguments.flags, compile.input.path.as_ref());
        let name = (tool.kind.crate_name(flags, source)).filter(|_| tool.kind.runs_own_lto(flags));
        compile.link = name.map(|name| Link {
            output: name.to_owned(),
            lto: Some(Lto::Rustc),
            has_sources: true,
            own_folders: Vec::new(),
        });
    }
    let words = tool.kind.link(&tool, args, &given.folder)?;
    let link = words.and_then(|words| link_of(given, tool, words, &compiles));
    compiles.extend(link);
    Ok(compiles)
}

fn link_of(
    given: &Invocation,
    mut tool: Tool,
    words: LinkWords,
    sources: &[Compile],
) -> Option<Compile> {
    let (has_sources, lto) = (!sources.is_empty(), words.lto);
    // The value of an option that we do not know looks like an input too.
    let is_input =
        |one: &&Operand| is_linked_file(&one.word) || given.folder.join(&one.path).is_file();
    let first = words
        .operands
        .iter()
        .find(is_input)
        .or(words.operands.first())?
        .path
        .clone();
    tool.kind = words.kind();
    let mut link = Compile::new(tool, words.flags, "");
    (link.folder, link.given) = (given.folder.clone(), given.words.clone());
    link.input = Input::new(path_word(&first));
    (link.arguments.debug_flags, link.arguments.operands) = (words.debug_flags, words.operands);
    if let Some(source) = sources.first() {
        link.arguments
            .debug_flags
            .clone_from(&source.arguments.debug_flags);
        link.arguments.assumed_flags = source.arguments.assumed_flags;
    }
    let notes = [
        Some(if lto.is_some() { ONE_THREAD } else { NO_LTO }),
        (has_sources && lto.is_some()).then_some(WITH_SOURCES),
    ];
    link.arguments
        .notes
        .extend(notes.into_iter().flatten().map(str::to_owned));
    link.link = Some(Link {
        output: words.output.unwrap_or_else(|| "a.out".to_owned()),
        lto,
        has_sources,
        own_folders: Vec::new(),
    });
    Some(link)
}

impl Compile {
    pub fn is_link(&self) -> bool {
        self.link.is_some()
    }

    /// What a person calls it: the source file, or the linked output.
    pub fn name(&self) -> &str {
        (self.link.as_ref()).map_or(&self.input.path, |link| &link.output)
    }

    /// Whether its flags name its inputs too, each in its place.
    pub fn has_inputs_among_flags(&self) -> bool {
        (self.link.as_ref()).is_some_and(|link| !link.lto.is_some_and(Lto::is_in_compile))
    }

    /// Whether it is a link that only joins what its own command has compiled.
    pub fn links_own_sources(&self) -> bool {
        (self.link.as_ref()).is_some_and(|link| link.has_sources && link.lto.is_none())
    }

    /// This link on inputs without debug info. It is an error if one cannot be stripped, since the
    /// cost would then look smaller than it is.
    pub(super) fn with_stripped_inputs(&self, link: &Link, limits: Limits) -> Result<Self> {
        let (stripper, mut has_copies) = (Stripper::new(self, link.lto, limits), false);
        let own_folders = (self.link.as_ref()).map_or(&[][..], |own| &own.own_folders);
        // Files come before folders, which matter only if one of them has debug info.
        let mut twin = self.with_operands(|operand, path| {
            let is_own =
                own_folders.is_empty() || own_folders.iter().any(|own| path.starts_with(own));
            let is_wanted = operand.kind == OperandKind::File || has_copies;
            let copy = if is_own && is_wanted {
                stripper.strip(path)?
            } else {
                None
            };
            has_copies |= copy.is_some();
            Ok(copy)
        })?;
        // lld warns of objects that a tool has rewritten.
        (twin.arguments.flags).retain(|flag| !(has_copies && flag.ends_with("--fatal-warnings")));
        let is_same = (!link.has_sources && own_folders.is_empty()).then_some(SAME);
        let note = if has_copies { Some(STRIPPED) } else { is_same };
        twin.arguments.notes.extend(note.map(str::to_owned));
        Ok(twin)
    }
}
