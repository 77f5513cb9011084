//! Linkers, and compilers' drivers when they link.

mod rustc;
mod words;

use std::path::Path;

use anyhow::Result;

use super::{Arguments, Clang, Tool, ToolKind};
pub(crate) use rustc::rustc_lto;
pub(crate) use words::{LinkWords, Operand};

/// What runs a link, unless that is gcc with LTO, which is a compiler like any other.
pub(crate) struct Linker {
    name: &'static str,
    /// Whether it only starts the linker.
    is_driver: bool,
    /// Whether LLVM's optimizer and back end may run inside the linker.
    has_llvm: bool,
}

pub(crate) const LLD: Linker = Linker {
    name: "ld.lld",
    is_driver: false,
    has_llvm: true,
};
pub(crate) const LD: Linker = Linker {
    name: "ld",
    is_driver: false,
    has_llvm: false,
};
pub(crate) const CLANG_WITH_LTO: Linker = Linker {
    name: "clang with LTO",
    is_driver: true,
    has_llvm: true,
};
pub(crate) const PLAIN_DRIVER: Linker = Linker {
    name: "linker driver",
    is_driver: true,
    has_llvm: false,
};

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
    /// lld and LLVM's plugin for the GNU linkers both take this spelling.
    fn to_lto(&self, option: &str) -> Option<String> {
        (self.has_llvm).then(|| to_linker(self.is_driver, &format!("-plugin-opt={option}")))
    }

    /// The flag that has ThinLTO work on one module at a time.
    pub fn one_job(&self) -> Option<String> {
        self.to_lto("jobs=1")
    }
}

impl ToolKind for Linker {
    fn name(&self) -> &'static str {
        self.name
    }

    /// It compiles no source. [`LinkWords`] reads its command.
    fn sort(&self, _: &Tool, _: &[String], _: &Path) -> Result<Arguments> {
        Ok(Arguments::default())
    }

    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        if self.is_driver { &["-g0"] } else { &[] }
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        let options = ["debug-pass-manager", "-debug-pass=Executions"];
        options.iter().filter_map(|one| self.to_lto(one)).collect()
    }

    fn measuring_flags(&self) -> &'static [&'static str] {
        match self.is_driver && self.has_llvm {
            true => Clang.measuring_flags(),
            false => &[],
        }
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        self.to_lto(option).map(|flag| vec![flag])
    }

    /// Only lld takes these. It reads LLVM's options before it loads a plugin of passes.
    fn plugin_flags(&self, path: &str, has_options: bool) -> Option<Vec<String>> {
        let early = self.to_lto(&format!("-load={path}"))?;
        let passes = to_linker(self.is_driver, &format!("--load-pass-plugin={path}"));
        Some(
            has_options
                .then_some(early)
                .into_iter()
                .chain([passes])
                .collect(),
        )
    }

    fn llvm_release(&self, tool: &Tool, _: &[String]) -> Result<Option<u32>> {
        let is_of_llvm = self.has_llvm || tool.version.starts_with("clang ");
        Ok(tool.release().filter(|_| is_of_llvm))
    }
}
