//! What a file that is linked holds.

use std::fs::File;
use std::path::{Path, PathBuf};

use object::read::archive::ArchiveFile;
use object::{Object, ObjectKind, ObjectSection, ReadCache, ReadRef};

use crate::model::text::path_word;

/// Where clang's fat objects keep their bitcode, and where rustc's do.
const FAT_SECTION: &str = ".llvm.lto";
const EMBEDDED_SECTION: &str = ".llvmbc";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Contents {
    Bitcode,
    /// One of gcc's LTO objects.
    Gimple,
    Native {
        has_debug_info: bool,
        /// The section that has the same code as bitcode.
        bitcode: Option<&'static str>,
    },
    Archive,
    /// A shared library, a script, a source, or nothing at all.
    Other,
}

/// A file in an archive.
pub(super) struct Member {
    pub name: String,
    /// The archive, or for a thin one the member's own file.
    pub file: PathBuf,
    /// Its offset and length in the archive. `None` in a thin one.
    pub range: Option<(u64, u64)>,
}

impl Contents {
    pub fn of_file(path: &Path) -> Self {
        File::open(path).map_or(Self::Other, |file| Self::of(&ReadCache::new(file)))
    }

    fn of<'a>(data: impl ReadRef<'a>) -> Self {
        let start = data.read_bytes_at(0, 8).unwrap_or_default();
        if dbgstress_ir::is_bitcode(start) {
            return Self::Bitcode;
        }
        if [object::archive::MAGIC, object::archive::THIN_MAGIC]
            .iter()
            .any(|magic| start == magic)
        {
            return Self::Archive;
        }
        let object = object::File::parse(data).ok();
        let Some(object) = object.filter(|object| object.kind() == ObjectKind::Relocatable) else {
            return Self::Other;
        };
        let names = Vec::from_iter(object.sections().filter_map(|section| section.name().ok()));
        let has = |start: &str| names.iter().any(|name| name.starts_with(start));
        if has(".gnu.lto_") {
            return Self::Gimple;
        }
        Self::Native {
            has_debug_info: names
                .iter()
                .any(|name| crate::dwarf::is_debug_section(name)),
            bitcode: [FAT_SECTION, EMBEDDED_SECTION]
                .into_iter()
                .find(|name| names.contains(name)),
        }
    }

    pub fn may_have_debug_info(self) -> bool {
        match self {
            Self::Native { has_debug_info, .. } => has_debug_info,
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

impl Member {
    pub fn contents(&self) -> Contents {
        match (self.range, File::open(&self.file)) {
            (Some((offset, length)), Ok(file)) => {
                Contents::of(ReadCache::new(file).range(offset, length))
            }
            _ => Contents::of_file(&self.file),
        }
    }
}

/// None if `archive` cannot be read, which the linker will say.
pub(super) fn members(archive: &Path) -> Vec<Member> {
    let read = || {
        let data = ReadCache::new(File::open(archive).ok()?);
        let members = ArchiveFile::parse(&data).ok()?.members().map(|member| {
            let member = member.ok()?;
            let path = PathBuf::from(&*String::from_utf8_lossy(member.name()));
            Some(Member {
                name: path_word(path.file_name()?.as_ref()),
                range: (!member.is_thin()).then(|| member.file_range()),
                file: match member.is_thin() {
                    true => archive.parent()?.join(path),
                    false => archive.to_owned(),
                },
            })
        });
        members.collect::<Option<_>>()
    };
    read().unwrap_or_default()
}

/// Whether the file, or a member of it, holds what is `wanted`.
pub(super) fn any(path: &Path, wanted: &dyn Fn(Contents) -> bool) -> bool {
    match Contents::of_file(path) {
        Contents::Archive => members(path).iter().any(|member| wanted(member.contents())),
        contents => wanted(contents),
    }
}
