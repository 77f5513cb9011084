//! What a file that is linked holds.

use object::{Object, ObjectKind, ObjectSection};

use crate::object_files::{ObjectFile, is_debug_section};

/// Where clang's fat objects keep their bitcode, and where rustc's do.
pub(super) const FAT_SECTION: &str = ".llvm.lto";
const EMBEDDED_SECTION: &str = ".llvmbc";

/// An archive, a shared library, a script or a source is none of this.
pub(crate) struct LinkInput {
    pub is_bitcode: bool,
    /// Whether it is one of gcc's LTO objects.
    pub is_gimple: bool,
    pub has_debug_sections: bool,
    /// The section of an object that has the same code as bitcode.
    pub bitcode_section: Option<&'static str>,
}

impl LinkInput {
    pub fn of(file: &ObjectFile) -> Self {
        let names = file.parsed(|object| {
            let names = object.sections().filter_map(|section| section.name().ok());
            (object.kind() == ObjectKind::Relocatable).then(|| names.map(str::to_owned).collect())
        });
        let names: Vec<String> = names.flatten().unwrap_or_default();
        let has = |start: &str| names.iter().any(|name| name.starts_with(start));
        Self {
            is_bitcode: file.is_bitcode(),
            is_gimple: has(".gnu.lto_"),
            has_debug_sections: has(".gnu.debuglto_")
                || names.iter().any(|name| is_debug_section(name)),
            bitcode_section: [FAT_SECTION, EMBEDDED_SECTION]
                .into_iter()
                .find(|name| has(name)),
        }
    }
}
