//! Finds the objects in a folder, and takes their debug sections out.

use std::collections::HashMap;
use std::convert::Infallible;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use gimli::{Dwarf, DwarfFileType, RunTimeEndian};
use object::{BinaryFormat, FileKind, Object, ObjectKind, ObjectSection, SectionKind};

use super::{Bytes, relocation};
use crate::object_files::unpacked;

/// Where the first section of a relocatable object is put. Zero would mean discarded code.
const FIRST_ADDRESS: u64 = 0x1000;

/// The debug sections of one object, as a linker would leave them.
pub(super) struct DebugObject {
    /// By their names in ELF. Sections of one name, as type units have, are joined.
    sections: HashMap<String, Vec<u8>>,
    endian: RunTimeEndian,
    /// Whether it is a program or a shared library.
    pub is_linked: bool,
}

/// The debug sections of each object in the folder or the archive at `path`, or of that object.
pub(super) fn debug_objects(path: &Path) -> Result<Vec<DebugObject>> {
    let read = if path.is_dir() {
        objects_in
    } else {
        objects_at
    };
    let objects = read(path)?;
    objects.iter().map(|one| DebugObject::parse(one)).collect()
}

/// The objects that lie in `folder` itself, in the order of their names. Those further down are a
/// compiler's cache.
pub(crate) fn objects_in(folder: &Path) -> Result<Vec<Vec<u8>>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut objects = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        objects.extend(objects_at(path)?);
    }
    ensure!(!objects.is_empty(), "the compile writes no object file");
    Ok(objects)
}

/// A file that is neither an object nor an archive holds none.
fn objects_at(path: &Path) -> Result<Vec<Vec<u8>>> {
    let mut objects = Vec::new();
    for file in unpacked(path)? {
        ensure!(
            !file.is_bitcode(),
            "the output is bitcode, which gets its DWARF when it is linked"
        );
        objects.push(file.bytes()?);
    }
    objects.retain(|bytes| FileKind::parse(&**bytes).is_ok());
    Ok(objects)
}

impl DebugObject {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let file = object::File::parse(bytes)?;
        ensure!(
            file.section_by_name(".debug$T").is_none(),
            "the debug info is CodeView, not DWARF"
        );
        let mut sections = HashMap::<String, Vec<u8>>::new();
        let (mut starts, mut address) = (HashMap::new(), FIRST_ADDRESS);
        let mut parts = Vec::new();
        for section in file.sections() {
            let Some(name) = elf_name(section.name()?) else {
                starts.insert(section.index(), address);
                if section.kind() == SectionKind::Text {
                    address = address.saturating_add(section.size());
                }
                continue;
            };
            let joined = sections.entry(name.clone()).or_default();
            let start = joined.len();
            joined.extend_from_slice(&section.uncompressed_data()?);
            starts.insert(section.index(), start as u64);
            parts.push((section, name, start..joined.len()));
        }
        let is_relocatable =
            file.format() == BinaryFormat::Elf && file.kind() == ObjectKind::Relocatable;
        // The other formats hold usable values in place.
        for (section, name, part) in parts.into_iter().filter(|_| is_relocatable) {
            let joined = sections.entry(name).or_default();
            relocation::apply(&file, &section, &starts, &mut joined[part])?;
        }
        let is_fat = |name: &str| name.starts_with(".gnu.debuglto_");
        ensure!(
            !sections.is_empty() || !(file.sections()).any(|s| s.name().is_ok_and(is_fat)),
            "the output is gcc's LTO bytecode, which gets its DWARF when it is linked"
        );
        let endian = match file.is_little_endian() {
            true => RunTimeEndian::Little,
            false => RunTimeEndian::Big,
        };
        let is_linked = file.kind() != ObjectKind::Relocatable;
        Ok(Self {
            sections,
            endian,
            is_linked,
        })
    }

    /// The size of its debug sections, once they are unpacked.
    pub fn bytes(&self) -> u64 {
        self.sections.values().map(|bytes| bytes.len() as u64).sum()
    }

    /// Its ordinary sections, or else those of split DWARF. One object may have both.
    pub fn dwarf(&self, kind: DwarfFileType) -> Dwarf<Bytes<'_>> {
        let Ok(mut dwarf) = Dwarf::load(|id| {
            let name = match kind {
                DwarfFileType::Main => Some(id.name()),
                DwarfFileType::Dwo => id.dwo_name(),
            };
            let bytes = name.and_then(|name| self.sections.get(name));
            Ok::<_, Infallible>(Bytes::new(bytes.map_or(&[], Vec::as_slice), self.endian))
        });
        dwarf.file_type = kind;
        // Thousands of type units may share one table.
        dwarf.populate_abbreviations_cache(gimli::AbbreviationsCacheStrategy::Duplicates);
        dwarf
    }
}

/// What ELF calls this section, if it is one of DWARF's.
fn elf_name(name: &str) -> Option<String> {
    let prefixes = [".debug_", ".zdebug_", "__debug_"];
    Some(
        match prefixes
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))?
        {
            // Mach-O has room for 16 letters.
            "str_offs" => ".debug_str_offsets".to_owned(),
            rest => format!(".debug_{rest}"),
        },
    )
}
