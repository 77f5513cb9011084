//! The compilers that run inside a link.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{CLANG_WITH_LTO, LD, LLD, LinkInput, LinkWords, PLAIN_DRIVER};
use crate::object_files::unpacked;
use crate::toolchain::{Gcc, Tool, ToolKind, driver, gcc};

/// Each function brings its own options to the link, and gcc crashes if the pass is disabled.
const GCC_TWIN: &str = "No tool takes the debug info out of gcc's LTO objects, so “without -g” links \
    the same ones under -g0. Variable tracking then runs on both sides, and the cost of -g is \
    understated. To see all of it, blame a build without -flto.";

/// The compiler whose back end runs in a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lto {
    Llvm,
    Gcc,
    /// It compiles its crate too, and has a compile's command.
    Rustc,
}

impl Lto {
    pub fn reads_bitcode(self) -> bool {
        self != Self::Gcc
    }

    /// Whether it runs in a compile, whose command then stands for the link.
    pub fn is_in_compile(self) -> bool {
        self == Self::Rustc
    }

    /// What the twin of such a compile is, given whether it `has_copies` of its inputs.
    pub fn own_twin_note(self, has_copies: bool) -> Option<&'static str> {
        self.is_in_compile().then_some(if has_copies {
            "“Without -g” compiles the crate without debug info, against copies of its rlibs that have \
             none. The standard library keeps its own on both sides."
        } else {
            "“Without -g” compiles the crate without debug info. The rlibs that LTO reads, the standard \
             library's included, are the same on both sides."
        })
    }

    /// What to say of a twin, if its inputs cannot be stripped and only its flags differ.
    pub fn twin_caveat(self) -> Option<&'static str> {
        (self == Self::Gcc).then_some(GCC_TWIN)
    }

    /// Without these, `ar` would leave the symbols of LTO objects out of its index.
    pub fn archiver_flags(self, tool: &Tool) -> Result<Vec<String>> {
        Ok(match self {
            Self::Gcc => vec![
                "--plugin".to_owned(),
                gcc::ask(tool, "-print-file-name=liblto_plugin.so")?,
            ],
            _ => Vec::new(),
        })
    }
}

impl LinkWords {
    /// The kind of tool that its program is in this link.
    pub fn kind(&self) -> &'static dyn ToolKind {
        match (self.lto, self.is_driver) {
            (Some(Lto::Gcc), _) => &Gcc,
            (Some(_), true) => &CLANG_WITH_LTO,
            (Some(_), false) => &LLD,
            (None, true) => &PLAIN_DRIVER,
            (None, false) => &LD,
        }
    }

    /// Whether the link gets code to compile: from its own sources, or from an input that `is_code`.
    pub(in crate::toolchain) fn compiles(
        &self,
        folder: &Path,
        is_code: impl Fn(LinkInput) -> bool,
    ) -> bool {
        let mut files = (self.operands.iter())
            .flat_map(|operand| unpacked(&folder.join(&operand.path)).unwrap_or_default());
        (self.has_sources && driver::has_lto(&self.flags))
            || files.any(|file| is_code(LinkInput::of(&file)))
    }

    /// This link under a linker that compiles bitcode, one module at a time.
    pub(in crate::toolchain) fn with_llvm_inside(mut self, folder: &Path) -> Self {
        let takes_fat_objects = (self.flags.iter())
            .any(|flag| flag.ends_with("fat-lto-objects") && !flag.contains("no-"));
        if self.compiles(folder, |input| input.has_bitcode(takes_fat_objects)) {
            self.lto = Some(Lto::Llvm);
            self.flags
                .extend(self.kind().to_llvm("jobs=1").into_iter().flatten());
        }
        self
    }
}
