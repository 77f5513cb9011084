//! A link as one more kind of [`Compile`]. No flag takes the debug info out of what it reads, so its
//! twin reads copies.

mod stripper;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Compile, Invocation};
use crate::model::Limits;
use crate::model::text::{counted, list, path_word};
use crate::toolchain::linker::{LinkWords, Lto, Operand};
use crate::toolchain::{Input, Tool};
use stripper::Stripper;

const ONE_THREAD: &str = "The link's back end runs on one thread here and keeps no cache, so that \
    its figures repeat. With more jobs its peak is higher.";
const NO_LTO: &str = "This link runs no compiler's passes, so there are only totals.";
const WITH_SOURCES: &str = "The command compiles its sources before it links. That time is counted \
    here too, as the front end's.";
/// So many of the files that could not be stripped are named.
const NAMED_FILES: usize = 3;

/// What a link has beyond a compile. Its words, inputs included, are the compile's flags.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Link {
    /// As the command names it.
    pub output: String,
    /// The compiler whose back end runs in the link.
    pub lto: Option<Lto>,
    operands: Vec<Operand>,
    has_sources: bool,
}

/// `compiles`, which are those of the command's sources, and its link if that counts as one.
pub(super) fn with_link(
    given: &Invocation,
    tool: Tool,
    args: &[String],
    mut compiles: Vec<Compile>,
) -> Result<Vec<Compile>> {
    for compile in &mut compiles {
        let own = tool
            .kind
            .own_lto(&compile.arguments.flags, compile.input.path.as_ref());
        compile.link = own.map(|(output, operands)| Link {
            output,
            lto: Some(Lto::Rustc),
            operands,
            has_sources: true,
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
    if has_sources && lto.is_none() {
        return None;
    }
    let first = words.operands.first()?.path.clone();
    tool.kind = words.kind();
    let mut link = Compile::new(tool, words.flags, "");
    (link.folder, link.given) = (given.folder.clone(), given.words.clone());
    link.input = Input::new(path_word(&first));
    link.arguments.debug_flags = (sources.first()).map_or(words.debug_flags, |source| {
        source.arguments.debug_flags.clone()
    });
    let notes = [
        Some(if lto.is_some() { ONE_THREAD } else { NO_LTO }),
        has_sources.then_some(WITH_SOURCES),
    ];
    link.arguments
        .notes
        .extend(notes.into_iter().flatten().map(str::to_owned));
    link.link = Some(Link {
        output: words.output.unwrap_or_else(|| "a.out".to_owned()),
        lto,
        operands: words.operands,
        has_sources,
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

    /// This link, with each input for which `replace` gives another. An input is a file, or for
    /// rustc also a folder of rlibs.
    pub fn with_link_inputs(
        &self,
        mut replace: impl FnMut(&Path) -> Result<Option<PathBuf>>,
    ) -> Result<Self> {
        let (mut varied, mut words) = (self.clone(), HashMap::new());
        for operand in varied.link.iter_mut().flat_map(|link| &mut link.operands) {
            if let Some(path) = replace(&self.folder.join(&operand.path))? {
                let word = format!("{}{}", operand.prefix, path_word(&path));
                words.insert(std::mem::replace(&mut operand.word, word.clone()), word);
                operand.path = path;
            }
        }
        for flag in &mut varied.arguments.flags {
            if let Some(word) = words.get(flag) {
                flag.clone_from(word);
            }
        }
        Ok(varied)
    }

    /// This link on inputs without debug info. Its notes say how far that went.
    pub(super) fn with_stripped_inputs(&self, link: &Link, limits: Limits) -> Result<Self> {
        let stripper = Stripper::new(self, link.lto, limits);
        let (mut has_copies, mut failures) = (false, Vec::new());
        let mut twin = self.with_link_inputs(|path| {
            let stripped = stripper.strip(path)?;
            has_copies |= stripped.copy.is_some();
            failures.extend(stripped.failures);
            Ok(stripped.copy)
        })?;

        failures.dedup();
        let trouble = failures.first().map(|(_, why)| {
            let names = failures.iter().take(NAMED_FILES).map(|(name, _)| name);
            let (count, names) = (counted(failures.len(), "file"), list(names));
            format!("{count}, such as {names}, could not be stripped of debug info: {why}")
        });
        // Two equal sides would say that debug info costs nothing.
        let caveat = link.lto.and_then(Lto::twin_caveat);
        let differs = has_copies || link.has_sources || caveat.is_some();
        ensure!(
            differs || trouble.is_none(),
            "{}",
            trouble.unwrap_or_default()
        );
        let copies = match link.lto.and_then(|lto| lto.own_twin_note(has_copies)) {
            Some(note) => Some(note),
            _ if has_copies => Some(
                "“Without -g” links copies of the objects and archives without their debug info. \
                 Libraries that neither a path nor -L leads to are the same on both sides.",
            ),
            _ if !differs => Some("No input has debug info, so both sides are the same link."),
            _ => None,
        };
        let fixed = copies.into_iter().chain(caveat);
        let trouble =
            trouble.map(|trouble| format!("The cost of -g is understated, since {trouble}."));
        twin.arguments
            .notes
            .extend(fixed.map(str::to_owned).chain(trouble));
        Ok(twin)
    }
}
