//! Points the loaded libraries' imports at other functions. A preloaded library cannot otherwise
//! come before what the program itself defines.

use core::ffi::{CStr, c_int};

use crate::system::*;

const PT_DYNAMIC: u32 = 2;
const PT_GNU_RELRO: u32 = 0x6474_e552;
const PF_W: u32 = 2;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
/// The tags of the address and of the size of `.rela.dyn`, and of `.rela.plt`.
const RELOCATION_TABLES: [[usize; 2]; 2] = [[7, 8], [23, 2]];
/// `Elf64_Sym` is this many 32-bit words, of which the first is the offset of its name.
const SYMBOL_WORDS: usize = 6;

/// Calls `visit` with every loaded library.
pub fn each_library(mut visit: &mut dyn FnMut(&Library)) {
    extern "C" fn call(library: &Library, _: usize, visit: usize) -> c_int {
        // SAFETY: this is the closure below, which outlives the iteration.
        unsafe { (*(visit as *mut &mut dyn FnMut(&Library)))(library) };
        0
    }
    // SAFETY: `call` has the signature that glibc expects.
    unsafe { dl_iterate_phdr(call, &raw mut visit as usize) };
}

/// Rebinds each import for whose name `replacement` gives an address.
///
/// # Safety
/// No other thread runs yet, and each replacement does what the function of that name does.
pub unsafe fn rebind(library: &Library, replacement: impl Fn(&[u8]) -> Option<usize>) {
    // SAFETY: these are the tables from which the loader has just bound the library. Only slots in
    // its writable segments are written, while the part that the loader sealed is open.
    unsafe {
        let segments = core::slice::from_raw_parts(library.segments, library.segment_count.into());
        let span = |segment: &Segment| {
            let start = library.base + segment.address;
            start..start + segment.length
        };
        let find = |kind| {
            segments
                .iter()
                .find(|segment| segment.kind == kind)
                .map(span)
        };
        let Some(dynamic) = find(PT_DYNAMIC) else {
            return;
        };
        let entries: &[[usize; 2]] = words(dynamic.start, dynamic.len());
        let value = |tag| {
            entries
                .iter()
                .find(|entry| entry[0] == tag)
                .map_or(0, |entry| entry[1])
        };
        // The loader adds the base to these only where the table is writable.
        let address = |tag| match value(tag) {
            offset if offset < library.base => library.base + offset,
            address => address,
        };
        let whole_pages = !(getpagesize() as usize - 1);
        let sealed = find(PT_GNU_RELRO).unwrap_or(0..0);
        let (start, end) = (sealed.start & whole_pages, sealed.end & whole_pages);
        if mprotect(start, end - start, PROT_READ_WRITE) != 0 {
            return;
        }
        let (names, symbols) = (address(DT_STRTAB), address(DT_SYMTAB) as *const u32);
        let is_writable = |slot| {
            let mut loaded = segments.iter().filter(|segment| segment.kind == PT_LOAD);
            loaded.any(|segment| segment.flags & PF_W != 0 && span(segment).contains(&slot))
        };
        for [table, size] in RELOCATION_TABLES
            .into_iter()
            .filter(|tags| value(tags[1]) != 0)
        {
            for &[offset, info, addend] in words(address(table), value(size)) {
                let (slot, symbol) = (library.base + offset, info >> 32);
                if symbol == 0 || addend != 0 {
                    continue;
                }
                let name = names + symbols.add(symbol * SYMBOL_WORDS).read() as usize;
                if let Some(function) = replacement(CStr::from_ptr(name as _).to_bytes())
                    && is_writable(slot)
                {
                    (slot as *mut usize).write(function);
                }
            }
        }
        mprotect(start, end - start, PROT_READ);
    }
}

/// # Safety
/// `start` is aligned, and `length` bytes from there stay readable.
unsafe fn words<const N: usize>(start: usize, length: usize) -> &'static [[usize; N]] {
    // SAFETY: the caller vouches for the memory.
    unsafe { core::slice::from_raw_parts(start as _, length / size_of::<[usize; N]>()) }
}
