//! What a program is: its kind, release and build, its sibling tools, how its flags are read, how it
//! announces passes, and what its failures mean. A new kind is one file and one line in [`KINDS`].

mod arguments;
mod clang;
mod driver;
pub(crate) mod failure;
mod gcc;
mod identity;
pub(crate) mod linker;
mod llvm;
pub(crate) mod modules;
mod other;
pub(crate) mod plugin;
mod profile;
pub(crate) mod response;
mod rustc;
mod siblings;
mod unmeasured;

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::process::Job;
pub(crate) use arguments::{Arguments, Input};
pub(crate) use clang::Clang;
pub(crate) use driver::THIN_LTO_INDEX;
pub(crate) use driver::{is_linked as is_linked_file, is_source as is_source_file};
pub(crate) use gcc::Gcc;
pub(crate) use identity::{
    QUERY_LIMITS, build_of, hash_of_file, hash_of_files, tools_on_path, version_of,
};
pub(crate) use llvm::{BISECT_LIMIT, Llc, Opt};
pub(crate) use other::Other;
pub(crate) use rustc::Rustc;
pub(crate) use unmeasured::{contain, printed_by, run_unmeasured};

/// The kinds that stand for one well-known program. Any other is [`Other`].
pub(crate) const KINDS: &[&dyn ToolKind] = &[&Opt, &Llc, &Clang, &Gcc, &Rustc];

/// A program, and what is known of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tool {
    /// A path, or a name on `PATH`.
    pub program: String,
    /// Such as `clang 22.1.8`. Empty if the program was not asked.
    pub version: String,
    pub kind: &'static dyn ToolKind,
}

/// All that differs from one kind of tool to another.
pub(crate) trait ToolKind: Sync {
    /// The program's usual name.
    fn name(&self) -> &'static str;

    /// Sorts the arguments of a command that runs in `folder`.
    fn sort(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Arguments>;

    /// Whether its input is always IR.
    fn reads_only_ir(&self) -> bool {
        false
    }

    /// Those of `flags` that switch debug info on or off or shape it, and then the others.
    fn part_debug_flags(&self, flags: &[String]) -> [Vec<String>; 2] {
        [Vec::new(), flags.to_vec()]
    }

    /// The line of a response file that stands for `word`. `None` if it must stay on the command line.
    fn response_line(&self, word: &str) -> Option<String> {
        Some(response::quoted(word))
    }

    /// What stands in place of the debug flags in a compile without debug info.
    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        &[]
    }

    /// The flags that have it write `output`, and anything else beside that.
    fn output_flags(&self, _arguments: &Arguments, output: &Path) -> Vec<String> {
        vec!["-o".to_owned(), crate::model::text::path_word(output)]
    }

    /// The flags that make it announce each pass on standard error, in a command that has `flags`.
    fn announcing_flags(&self, _tool: &Tool, _flags: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// The note for a compile in which no pass was heard, if that needs another than the usual one.
    fn why_no_passes(&self) -> Option<&'static str> {
        None
    }

    /// Flags that change no output, and keep a measured run from doing more than it was asked.
    fn measuring_flags(&self) -> &'static [&'static str] {
        &[]
    }

    /// Sets the variables of a measured run, which may keep files in `temporary`.
    fn prepare(&self, _job: &mut Job, _temporary: &Path) -> Result<()> {
        Ok(())
    }

    /// The flags that pass `option` on to LLVM. `None` if it has no LLVM inside.
    fn to_llvm(&self, _option: &str) -> Option<Vec<String>> {
        None
    }

    /// The flags that load the pass plugin at `path`, which `has_options` that the command sets. `None`
    /// if it takes no plugin.
    fn plugin_flags(&self, _path: &str, _has_options: bool) -> Option<Vec<String>> {
        None
    }

    /// The flags with which a command that has `flags` also lists the files that it reads in `list`.
    fn listing_flags(&self, _flags: &[String], _list: &str) -> Vec<String> {
        Vec::new()
    }

    /// The options that `flags` pass on to LLVM.
    fn llvm_options(&self, _flags: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// The release of the LLVM inside it, in a command that has `flags`.
    fn llvm_release(&self, tool: &Tool, _flags: &[String]) -> Result<Option<u32>> {
        Ok(self.to_llvm("").and(tool.release()))
    }
}

impl Tool {
    /// Asks `program` what it is. `cc` may be clang, and only its name tells `opt` from `llc`.
    pub fn identify(program: &str) -> Result<Self> {
        let version = version_of(program)?;
        let by_banner = kind_of_version(&version);
        let by_name = kind_of_program(program).filter(|kind| kind.reads_only_ir());
        Ok(Self {
            program: program.to_owned(),
            kind: by_banner.or(by_name).unwrap_or(&Other),
            version,
        })
    }

    /// A program that is taken to be of `kind`, and is not asked.
    pub fn assumed(program: &str, kind: &'static dyn ToolKind) -> Self {
        Self {
            program: program.to_owned(),
            version: String::new(),
            kind,
        }
    }

    pub fn is(&self, kind: &dyn ToolKind) -> bool {
        self.kind.name() == kind.name()
    }

    /// The first number of the version.
    pub fn release(&self) -> Option<u32> {
        release_in(&self.version)
    }
}

/// The first number of a tool's `version`. gcc's comes after its packager.
pub(crate) fn release_in(version: &str) -> Option<u32> {
    let separator = if Gcc::is_version(version) { ") " } else { " " };
    version
        .split_once(separator)?
        .1
        .split([' ', '.'])
        .next()?
        .parse()
        .ok()
}

pub(crate) fn kind_named(name: &str) -> Option<&'static dyn ToolKind> {
    KINDS.iter().copied().find(|kind| kind.name() == name)
}

/// The kind of tool that calls itself `version`.
pub(crate) fn kind_of_version(version: &str) -> Option<&'static dyn ToolKind> {
    match Gcc::is_version(version) {
        true => Some(&Gcc),
        false => kind_named(version.split(' ').next()?).or(linker::kind_of_version(version)),
    }
}

/// The kind that a program's file name suggests, as `clang++-22` and `arm-linux-clang` do.
pub(crate) fn kind_of_program(program: &str) -> Option<&'static dyn ToolKind> {
    let file_name = program.rsplit('/').next()?;
    let mut parts = file_name.split(|c: char| !c.is_ascii_alphabetic());
    parts.find_map(kind_named)
}

/// A kind travels to a child process by its name.
impl Serialize for dyn ToolKind {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for &'static dyn ToolKind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let mut kinds = KINDS.iter().chain(linker::KINDS).copied();
        Ok(kinds.find(|kind| kind.name() == name).unwrap_or(&Other))
    }
}
