//! Applies the relocations of a debug section in a relocatable ELF object.
//!
//! Most targets only write addresses and offsets. Those whose linkers shorten code also leave every
//! length to the linker, as a pair of relocations that add one label and subtract another.

use std::collections::HashMap;

use anyhow::{Context, Result};
use object::{
    Architecture, File, Object, ObjectSection, ObjectSymbol, Relocation, RelocationFlags,
    RelocationKind, RelocationTarget, Section, SectionIndex, SymbolKind, elf,
};

#[derive(Clone, Copy)]
enum Operation {
    Set,
    Add,
    Subtract,
}

#[derive(Clone, Copy)]
enum Field {
    Bytes(usize),
    /// A LEB128 number, which keeps its length.
    Leb,
}

/// Patches `bytes`, which are those of `section`. `starts` says where each section has been put.
pub(super) fn apply(
    file: &File,
    section: &Section,
    starts: &HashMap<SectionIndex, u64>,
    bytes: &mut [u8],
) -> Result<()> {
    for (offset, relocation) in section.relocations() {
        // The rest, such as the offset of a thread's variable, bear on nothing that is counted.
        let Some((operation, field)) = meaning(file.architecture(), &relocation) else {
            continue;
        };
        let mut value = relocation.addend() as u64;
        if let RelocationTarget::Symbol(index) = relocation.target() {
            let symbol = file.symbol_by_index(index)?;
            let start = symbol.section_index().and_then(|index| starts.get(&index));
            // The lowest bit of a function's address only says that it is Thumb code.
            let is_arm_code =
                file.architecture() == Architecture::Arm && symbol.kind() == SymbolKind::Text;
            value = value
                .wrapping_add(symbol.address() & !u64::from(is_arm_code))
                .wrapping_add(start.copied().unwrap_or(0));
        }
        let place = (bytes.get_mut(offset as usize..))
            .and_then(|rest| patch(rest, field, file.is_little_endian(), operation, value));
        place.context("a relocation lies outside its section")?;
    }
    Ok(())
}

fn meaning(architecture: Architecture, relocation: &Relocation) -> Option<(Operation, Field)> {
    use Field::{Bytes, Leb};
    use Operation::{Add, Set, Subtract};
    if relocation.kind() == RelocationKind::Absolute {
        let operation = if relocation.has_implicit_addend() {
            Add
        } else {
            Set
        };
        return Some((operation, Bytes(usize::from(relocation.size() / 8))));
    }
    let RelocationFlags::Elf { r_type } = relocation.flags() else {
        return None;
    };
    match architecture {
        Architecture::Riscv32 | Architecture::Riscv64 => Some(match r_type {
            elf::R_RISCV_ADD8 => (Add, Bytes(1)),
            elf::R_RISCV_ADD16 => (Add, Bytes(2)),
            elf::R_RISCV_ADD32 => (Add, Bytes(4)),
            elf::R_RISCV_ADD64 => (Add, Bytes(8)),
            elf::R_RISCV_SUB8 => (Subtract, Bytes(1)),
            elf::R_RISCV_SUB16 => (Subtract, Bytes(2)),
            elf::R_RISCV_SUB32 => (Subtract, Bytes(4)),
            elf::R_RISCV_SUB64 => (Subtract, Bytes(8)),
            elf::R_RISCV_SET_ULEB128 => (Set, Leb),
            elf::R_RISCV_SUB_ULEB128 => (Subtract, Leb),
            _ => return None,
        }),
        Architecture::LoongArch32 | Architecture::LoongArch64 => Some(match r_type {
            elf::R_LARCH_ADD8 => (Add, Bytes(1)),
            elf::R_LARCH_ADD16 => (Add, Bytes(2)),
            elf::R_LARCH_ADD32 => (Add, Bytes(4)),
            elf::R_LARCH_ADD64 => (Add, Bytes(8)),
            elf::R_LARCH_SUB8 => (Subtract, Bytes(1)),
            elf::R_LARCH_SUB16 => (Subtract, Bytes(2)),
            elf::R_LARCH_SUB32 => (Subtract, Bytes(4)),
            elf::R_LARCH_SUB64 => (Subtract, Bytes(8)),
            elf::R_LARCH_ADD_ULEB128 => (Add, Leb),
            elf::R_LARCH_SUB_ULEB128 => (Subtract, Leb),
            _ => return None,
        }),
        _ => None,
    }
}

/// Changes the field at the start of `bytes`, modulo its width. `None` if it does not fit there.
fn patch(
    bytes: &mut [u8],
    field: Field,
    is_little_endian: bool,
    operation: Operation,
    value: u64,
) -> Option<()> {
    let (length, bits, is_reversed) = match field {
        Field::Bytes(length) => (length, 8, !is_little_endian),
        Field::Leb => (
            bytes.iter().position(|byte| byte & 0x80 == 0)? + 1,
            7,
            false,
        ),
    };
    let (digits, mask) = (bytes.get_mut(..length)?, u8::MAX >> (8 - bits));
    if is_reversed {
        digits.reverse();
    }
    let old =
        (digits.iter().rev()).fold(0, |sum: u64, digit| sum << bits | u64::from(digit & mask));
    let mut new = match operation {
        Operation::Set => value,
        Operation::Add => old.wrapping_add(value),
        Operation::Subtract => old.wrapping_sub(value),
    };
    for digit in digits.iter_mut() {
        *digit = *digit & !mask | new as u8 & mask;
        new >>= bits;
    }
    if is_reversed {
        digits.reverse();
    }
    Some(())
}

#[test]
fn a_pair_of_relocations_leaves_a_length_in_a_padded_number() {
    let mut bytes = [0x80, 0x00, 0xff];
    patch(
        &mut bytes,
        Field::Leb,
        true,
        Operation::Set,
        0x10_0000 + 200,
    );
    patch(&mut bytes, Field::Leb, true, Operation::Subtract, 0x10_0000);
    assert_eq!(bytes, [0xc8, 0x01, 0xff]);
    patch(&mut bytes, Field::Bytes(2), false, Operation::Add, 0x1ff);
    assert_eq!(bytes, [0xca, 0x00, 0xff]);
    assert!(patch(&mut bytes, Field::Bytes(4), true, Operation::Set, 0).is_none());
}
