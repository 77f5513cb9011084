//! Linkers, and compilers' drivers when they link.

mod inputs;
mod lto;
mod scripts;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::remedy::{Remedy, shared};
use super::{Arguments, KindFacts, Tool, ToolKind, clang, llvm, siblings};
pub(crate) use inputs::LinkInput;
pub(crate) use lto::Lto;
pub(crate) use words::{LinkWords, Operand, OperandKind, is_serializing};

/// What runs a link, unless that is gcc with LTO, which is a compiler like any other.
pub(crate) struct Linker {
    facts: KindFacts,
    /// Whether it only starts the linker.
    is_driver: bool,
    /// Whether LLVM's optimizer and back end may run inside the linker.
    has_llvm: bool,
}

pub(crate) const LLD: Linker = Linker::new("ld.lld", "ld.lld").with_llvm();
pub(crate) const LD: Linker = Linker::new("ld", "ld ld.bfd ld.gold ld.mold mold");
const PLAIN_DRIVER: Linker = Linker::new("linker driver", "").driver(&[], &[COMPRESSION, REMEDIES]);
#[rustfmt::skip]
const CLANG_WITH_LTO: Linker = Linker::new("clang with LTO", "").with_llvm().driver(
    clang::MEASURING_FLAGS,
    &[llvm::PRUNING, llvm::BACK_END_REMEDIES, llvm::DROPPING, COMPRESSION, clang::SPLIT_DWARF, REMEDIES],
);

const COMPRESSION: &[Remedy] = &[shared::compression("-gz")];

/// For any link by a compiler's driver.
#[rustfmt::skip]
pub(super) const REMEDIES: &[Remedy] = &[
    // It cannot read gcc's LTO objects.
    Remedy { acts: |link| (link.tool.kind.has_llvm() || !link.is_lto_link) && link.can_change_linker("-fuse-ld=lld"),
        ..shared::linker("lld", "-fuse-ld=lld") },
    Remedy { acts: |link| link.can_change_linker("-fuse-ld=mold"), ..shared::linker("mold", "-fuse-ld=mold") },
    Remedy { acts: |link| link.can_change_linker("-fuse-ld=gold"), ..shared::linker("gold", "-fuse-ld=gold") },
    Remedy { acts: |link| link.links_with("GNU ld (") && !link.has("-Wl,--no-keep-memory"),
        ..shared::frugal_linker("-Wl,--no-keep-memory -Wl,--reduce-memory-overheads") },
    Remedy { acts: |link| link.links_with("GNU gold") && !link.has("-Wl,--no-keep-memory"),
        ..shared::frugal_linker("-Wl,--no-keep-memory") },
];

pub(super) const KINDS: &[&dyn ToolKind] = &[&LLD, &LD, &CLANG_WITH_LTO, &PLAIN_DRIVER];

/// The linker that calls itself `version`.
pub(super) fn kind_of_version(version: &str) -> Option<&'static dyn ToolKind> {
    let starts = [
        ("LLD ", &LLD),
        ("GNU ld ", &LD),
        ("GNU gold ", &LD),
        ("mold ", &LD),
    ];
    let found = starts.iter().find(|(start, _)| version.starts_with(start));
    found.map(|&(_, kind)| kind as _)
}

/// The word that gives the linker `option`.
fn to_linker(is_driver: bool, option: &str) -> String {
    match (is_driver, option.contains(',')) {
        (false, _) => option.to_owned(),
        (true, false) => format!("-Wl,{option}"),
        (true, true) => format!("--for-linker={option}"),
    }
}

impl Linker {
    const fn new(name: &'static str, programs: &'static str) -> Self {
        let mut facts = KindFacts::DEFAULT;
        (facts.name, facts.programs) = (name, programs);
        Self {
            facts,
            is_driver: false,
            has_llvm: false,
        }
    }

    const fn driver(
        mut self,
        measuring_flags: &'static [&'static str],
        remedies: &'static [&'static [Remedy]],
    ) -> Self {
        self.facts.remedies = remedies;
        self.is_driver = true;
        self.facts.without_debug_info = &["-g0"];
        self.facts.measuring_flags = measuring_flags;
        self
    }

    const fn with_llvm(mut self) -> Self {
        self.has_llvm = true;
        self.facts.remedies = &[llvm::PRUNING, llvm::BACK_END_REMEDIES, llvm::DROPPING];
        self
    }

    /// lld and LLVM's plugin for the GNU linkers both take this spelling.
    fn to_lto(&self, option: &str) -> Option<String> {
        (self.has_llvm).then(|| to_linker(self.is_driver, &format!("-plugin-opt={option}")))
    }
}

impl ToolKind for Linker {
    fn facts(&self) -> &KindFacts {
        &self.facts
    }

    /// It compiles no source.
    fn sort(&self, _: &Tool, _: &[String], _: &Path) -> Result<Arguments> {
        Ok(Arguments::default())
    }

    fn link(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Option<LinkWords>> {
        let link = LinkWords::of_linker(tool, args, folder)?;
        Ok(Some(if self.has_llvm {
            link.with_llvm_inside(folder)
        } else {
            link
        }))
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        let options = ["debug-pass-manager", "-debug-pass=Executions"];
        options.iter().filter_map(|one| self.to_lto(one)).collect()
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        self.to_lto(option).map(|flag| vec![flag])
    }

    /// Only lld takes these. It reads LLVM's options before it loads a plugin of passes.
    fn plugin_flags(&self, path: &str, has_options: bool) -> Option<Vec<String>> {
        let early = self.to_lto(&format!("-load={path}"))?;
        let passes = to_linker(self.is_driver, &format!("--load-pass-plugin={path}"));
        let early = has_options.then_some(early);
        Some(early.into_iter().chain([passes]).collect())
    }

    /// A linker shares its LLVM with the `opt` beside it.
    fn plugin_host(&self, tool: &Tool, flags: &[String]) -> Result<PathBuf> {
        match self.is_driver {
            true => siblings::real_path(&tool.program),
            false => siblings::real_path(&tool.sibling("opt", flags)?),
        }
    }

    fn llvm_release(&self, tool: &Tool, _: &[String]) -> Result<Option<u32>> {
        let is_of_llvm = self.has_llvm || tool.version.starts_with("clang ");
        Ok(tool.release().filter(|_| is_of_llvm))
    }
}
