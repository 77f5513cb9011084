//! In 32-bit Mach-O the bytes under a relocation hold its target's address in the object. Debug
//! sections lie before some of the data, and so change that address.

use std::borrow::Cow;

use anyhow::Result;
use object::{File, Object, ObjectSection, Section, SectionIndex, SectionKind};

const SCATTERED: u32 = 1 << 31;
const EXTERNAL: u32 = 1 << 27;
const LOW_24: u32 = 0xff_ffff;
/// The second half of another relocation.
const PAIR: u32 = 1;
/// ARM's `movw` and `movt` hold half an address each, spread over the instruction.
const HALVES: [u32; 2] = [8, 9];

/// The section's bytes, in which such an address counts from the start of the target's section.
pub(super) fn without_addresses<'a>(
    file: &File<'a>,
    section: &Section<'a, '_>,
) -> Result<Cow<'a, [u8]>> {
    let (File::MachO32(mach_o), true) = (file, file.is_little_endian()) else {
        return Ok(section.data()?.into());
    };
    let mut bytes = section.data()?.to_vec();
    for relocation in mach_o
        .section_by_index(section.index())?
        .macho_relocations()?
    {
        let [first, second] =
            [relocation.r_word0, relocation.r_word1].map(|word| word.get(mach_o.endian()));
        let (offset, kind, target) = if first & SCATTERED != 0 {
            let holds = |at: &Section| u64::from(second).wrapping_sub(at.address()) < at.size();
            (
                first & LOW_24,
                first >> 24 & 15,
                file.sections().find(holds),
            )
        } else {
            let target = file.section_by_index(SectionIndex((second & LOW_24) as usize));
            (
                first,
                second >> 28,
                target.ok().filter(|_| second & EXTERNAL == 0),
            )
        };
        let target = target.filter(|target| kind != PAIR && target.kind() != SectionKind::Text);
        let word = bytes
            .get_mut(offset as usize..)
            .and_then(<[u8]>::first_chunk_mut);
        if let Some((target, word)) = target.zip(word) {
            let within = u32::from_le_bytes(*word).wrapping_sub(target.address() as u32);
            *word = if HALVES.contains(&kind) { 0 } else { within }.to_le_bytes();
        }
    }
    Ok(bytes.into())
}
