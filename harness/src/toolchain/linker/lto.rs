//! The compilers that run inside a link.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{CLANG_WITH_LTO, LD, LLD, LinkInput, LinkWords, PLAIN_DRIVER};
use crate::object_files::unpacked;
use crate::toolchain::{Gcc, Tool, ToolKind, driver, gcc};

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
