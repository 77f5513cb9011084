//! What a file that is linked holds.

use object::{Object, ObjectKind, ObjectSection};

use crate::object_files::{ObjectFile, ParsedObject, is_debug_section};

/// Where clang's fat objects keep their bitcode, and where rustc's do.
const FAT_SECTION: &str = ".llvm.lto";
const EMBEDDED_SECTION: &str = ".llvmbc";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkInput {
    Bitcode,
    /// One of gcc's LTO objects.
    Gimple {
        has_debug_info: bool,
    },
    Native {
        has_debug_info: bool,
        /// The section that has the same code as bitcode.
        bitcode: Option<&'static str>,
    },
    /// An archive, a shared library, a script, a source, or nothing at all.
    Other,
}

impl LinkInput {
    pub fn of(file: &ObjectFile) -> Self {
        match file.is_bitcode() {
            true => Self::Bitcode,
            false => file.parsed(Self::of_object).unwrap_or(Self::Other),
        }
    }

    fn of_object(object: &ParsedObject) -> Self {
        if object.kind() != ObjectKind::Relocatable {
            return Self::Other;
        }
        let names = Vec::from_iter(object.sections().filter_map(|section| section.name().ok()));
        let has = |start: &str| names.iter().any(|name| name.starts_with(start));
        if has(".gnu.lto_") {
            return Self::Gimple {
                has_debug_info: has(".gnu.debuglto_"),
            };
        }
        Self::Native {
            has_debug_info: names.iter().any(|name| is_debug_section(name)),
            bitcode: [FAT_SECTION, EMBEDDED_SECTION]
                .into_iter()
                .find(|name| names.contains(name)),
        }
    }

    pub fn may_have_debug_info(self) -> bool {
        match self {
            Self::Native { has_debug_info, .. } | Self::Gimple { has_debug_info } => has_debug_info,
            other => other == Self::Bitcode,
        }
    }

    /// Whether a linker with LLVM inside compiles it.
    pub fn has_bitcode(self, takes_fat_objects: bool) -> bool {
        match self {
            Self::Native { bitcode, .. } => takes_fat_objects && bitcode == Some(FAT_SECTION),
            other => other == Self::Bitcode,
        }
    }
}
