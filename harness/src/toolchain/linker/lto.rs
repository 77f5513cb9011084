//! The compilers that run inside a link.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::inputs::FAT_SECTION;
use super::{CLANG_WITH_LTO, LD, LLD, LinkInput, LinkWords, PLAIN_DRIVER};
use crate::object_files::unpacked;
use crate::toolchain::{Gcc, Tool, ToolKind, answer_to, driver};

/// The compiler whose back end runs in a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lto {
    Llvm,
    Gcc,
    /// It compiles its crate too, and has a compile's command.
    Rustc,
}

impl Lto {
    /// Without this, `ar` would leave the symbols of LTO objects out of its index.
    pub fn archiver_flag(self, tool: &Tool) -> Result<Option<String>> {
        let plugin = || answer_to(&[&tool.program, "-print-file-name=liblto_plugin.so"]);
        let plugin = (self == Self::Gcc).then(plugin).transpose()?;
        Ok(plugin.map(|path| format!("--plugin={path}")))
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
        let is_fat =
            |input: LinkInput| takes_fat_objects && input.bitcode_section == Some(FAT_SECTION);
        if self.compiles(folder, |input| input.is_bitcode || is_fat(input)) {
            self.lto = Some(Lto::Llvm);
            self.flags
                .extend(self.kind().to_llvm("jobs=1").into_iter().flatten());
        }
        self
    }
}
