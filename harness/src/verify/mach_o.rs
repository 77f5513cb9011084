//! In 32-bit Mach-O the bytes under a relocation hold its target's address in the object. Debug
//! sections lie before some of the data, and so change that address.

use std::borrow::Cow;

use anyhow::Result;
use object::macho::{self, RelocationType};
use object::{File, Object, ObjectSection, Section, SectionIndex, SectionKind};

/// ARM's `movw` and `movt` hold half an address each, spread over the instruction.
const HALVES: [RelocationType; 2] = [macho::ARM_RELOC_HALF, macho::ARM_RELOC_HALF_SECTDIFF];

/// The section's bytes, in which such an address counts from the start of the target's section.
pub(super) fn without_addresses<'a>(
    file: &File<'a>,
    section: &Section<'a, '_>,
) -> Result<Cow<'a, [u8]>> {
    let (File::MachO32(mach_o), true) = (file, file.is_little_endian()) else {
        return Ok(section.data()?.into());
    };
    let (mut bytes, endian) = (section.data()?.to_vec(), mach_o.endian());
    let section = mach_o.section_by_index(section.index())?;
    for relocation in section.macho_relocations()? {
        let (offset, kind, target) = if relocation.r_scattered(endian, macho::CPU_TYPE_ANY) {
            let info = relocation.scattered_info(endian);
            let holds =
                |at: &Section| u64::from(info.r_value).wrapping_sub(at.address()) < at.size();
            (info.r_address, info.r_type, file.sections().find(holds))
        } else {
            let info = relocation.info(endian);
            let target = file.section_by_index(SectionIndex(info.r_symbolnum as usize));
            (
                info.r_address,
                info.r_type,
                target.ok().filter(|_| !info.r_extern),
            )
        };
        let is_pair = kind == macho::GENERIC_RELOC_PAIR;
        let target = target.filter(|target| !is_pair && target.kind() != SectionKind::Text);
        let rest = bytes.get_mut(offset as usize..).unwrap_or_default();
        if let Some((target, word)) = target.zip(rest.first_chunk_mut()) {
            let within = u32::from_le_bytes(*word).wrapping_sub(target.address() as u32);
            *word = if HALVES.contains(&kind) { 0 } else { within }.to_le_bytes();
        }
    }
    Ok(bytes.into())
}
