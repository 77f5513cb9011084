//! All that is known about a tool: its kind, release and build, its siblings, how its flags are read,
//! how it announces passes, its remedies, and what its failures mean. Nothing outside this module asks
//! which tool it has. A new kind is one file and one line in [`KINDS`].

mod arguments;
pub(crate) mod circumstances;
mod clang;
mod driver;
pub(crate) mod failure;
mod gcc;
mod identity;
mod kind;
pub(crate) mod linker;
mod llvm;
mod llvm_tool;
pub(crate) mod modules;
mod other;
pub(crate) mod pass_names;
pub(crate) mod plugin;
mod profile;
pub(crate) mod programs;
pub(crate) mod remedy;
pub(crate) mod response;
mod rustc;
mod siblings;
mod unmeasured;
pub(crate) mod variables;
pub(crate) mod words;

use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use arguments::{Arguments, Input};
pub(crate) use clang::Clang;
pub(crate) use driver::{THIN_LTO_INDEX, has_extension, is_linked as is_linked_file};
pub(crate) use gcc::Gcc;
pub(crate) use identity::{
    QUERY_LIMITS, build_of, hash_of_file, hash_of_files, newest, tools_on_path, version_of,
};
pub(crate) use kind::{FlagChoice, KindFacts, ToolKind};
pub(crate) use llvm::BISECT_LIMIT;
pub(crate) use llvm_tool::{LLC, OPT};
pub(crate) use other::Other;
pub(crate) use rustc::{Rustc, given_crate_name, is_tool_of_build};
pub(crate) use siblings::past_cache;
pub(crate) use unmeasured::{answer_to, contain, run_unmeasured};

/// The kinds that stand for one well-known program. Any other is a linker, or [`Other`].
const KINDS: &[&dyn ToolKind] = &[&OPT, &LLC, &Clang, &Gcc, &Rustc];

/// A program, and what is known of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tool {
    /// A path, or a name on `PATH`.
    pub program: String,
    /// Such as `clang 22.1.8`. Empty if the program was not asked.
    pub version: String,
    pub kind: &'static dyn ToolKind,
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

    /// Whether it takes C for C++, as `g++` does.
    pub fn is_cpp_driver(&self) -> bool {
        words::file_name(&self.program).contains("++")
    }

    /// The first number of the version.
    pub fn release(&self) -> Option<u32> {
        release_in(&self.version)
    }
}

/// The first number of a tool's `version`.
pub(crate) fn release_in(version: &str) -> Option<u32> {
    number_in(version)?.split([' ', '.']).next()?.parse().ok()
}

/// Orders two versions of one kind of tool, the older first.
pub(crate) fn by_release(a: &str, b: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(number_in(a).unwrap_or(a), number_in(b).unwrap_or(b))
}

/// `version` from its number on. gcc's comes after its packager.
fn number_in(version: &str) -> Option<&str> {
    let separator = if Gcc::is_version(version) { ") " } else { " " };
    Some(version.split_once(separator)?.1)
}

fn all_kinds() -> impl Iterator<Item = &'static dyn ToolKind> {
    KINDS.iter().chain(linker::KINDS).copied()
}

pub(crate) fn kind_named(name: &str) -> Option<&'static dyn ToolKind> {
    KINDS.iter().copied().find(|kind| kind.name() == name)
}

/// The kind of tool that calls itself `version`.
fn kind_of_version(version: &str) -> Option<&'static dyn ToolKind> {
    match Gcc::is_version(version) {
        true => Some(&Gcc),
        false => kind_named(version.split(' ').next()?).or(linker::kind_of_version(version)),
    }
}

/// The kind that a program's file name suggests, as `clang++-22` and `arm-linux-clang` do.
pub(crate) fn kind_of_program(program: &str) -> Option<&'static dyn ToolKind> {
    let mut parts = words::file_name(program).split(|c: char| !c.is_ascii_alphabetic());
    parts.find_map(kind_named)
}

/// The well-known kind that `program` surely is, since it calls itself `version`.
pub(crate) fn evident_kind(program: &str, version: &str) -> Option<&'static dyn ToolKind> {
    if !version.starts_with("LLVM ") {
        return kind_named(kind_of_version(version)?.name());
    }
    // opt and llc have one banner, and a wrapper's name may mention either.
    let is_release = |c: char| c.is_ascii_digit() || "-.".contains(c);
    kind_named(words::file_name(program).trim_end_matches(is_release))
        .filter(|kind| kind.reads_only_ir())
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
        Ok(all_kinds()
            .find(|kind| kind.name() == name)
            .unwrap_or(&Other))
    }
}

#[test]
fn a_release_of_gcc_is_the_same_under_any_name() {
    let own = "gcc (Debian 12.2.0-14) 12.2.0";
    assert!(by_release(own, "gcc-12 (Debian 12.2.0-14) 12.2.0").is_eq());
    assert!(by_release(own, "gcc-9 (Debian 9.5.0-2) 9.5.0").is_gt());
}
