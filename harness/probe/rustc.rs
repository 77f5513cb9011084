//! Counts rustc's heap, and notes when it has embedded a module's bitcode.
//!
//! The program `rustc` is a stub with jemalloc in it, which keeps no statistics. The compiler and
//! LLVM are libraries, so every allocation passes through an import that can be rebound. jemalloc
//! still serves it, and a block counts with the size that jemalloc rounds it up to.

use core::ffi::{CStr, c_int, c_void};
use core::mem::transmute;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::rebind::{each_library, rebind};
use crate::shared::Occasion;
use crate::system::*;
use crate::{LIVE, check_limit, count, log, sample, signal_stack};

type Block = *mut c_void;

/// The functions that the replacements hand on to, in the order of [`NAMES`].
#[derive(Clone, Copy)]
enum Original {
    AppendAssembly,
    Malloc,
    Calloc,
    Realloc,
    Free,
    AlignedAlloc,
    Memalign,
    PosixMemalign,
    UsableSize,
}

const NAMES: [&CStr; 9] = [
    c"LLVMAppendModuleInlineAsm",
    c"malloc",
    c"calloc",
    c"realloc",
    c"free",
    c"aligned_alloc",
    c"memalign",
    c"posix_memalign",
    c"malloc_usable_size",
];

static ORIGINALS: [AtomicUsize; NAMES.len()] = [const { AtomicUsize::new(0) }; NAMES.len()];

/// Calls an original, which takes arguments of these types.
macro_rules! call {
    ($original:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        let address = ORIGINALS[Original::$original as usize].load(Relaxed);
        // SAFETY: `attach` found the function, and it gets what the caller meant for it.
        unsafe { transmute::<usize, extern "C" fn($($type),*) -> $result>(address)($($argument),*) }
    }};
}

/// Does nothing in any other program. Returns whether an allocator of its own is now counted.
pub fn attach(has_own_allocator: bool) -> bool {
    let mut is_rustc = false;
    each_library(&mut |library| {
        // SAFETY: the loader terminates the name.
        let path = unsafe { CStr::from_ptr(library.name) }.to_bytes();
        let name = path.rsplit(|&byte| byte == b'/').next();
        is_rustc |= name.is_some_and(|name| name.starts_with(b"librustc_driver"));
    });
    if !is_rustc {
        return false;
    }
    // SAFETY: the names are terminated.
    let originals = NAMES.map(|name| unsafe { dlsym(RTLD_DEFAULT, name.as_ptr()) });
    for (place, original) in ORIGINALS.iter().zip(originals) {
        place.store(original as usize, Relaxed);
    }
    let [append, allocator @ ..] = originals;
    // Only an allocator's own `malloc_usable_size` knows its blocks.
    let homes = allocator.map(library_of);
    let counts = has_own_allocator
        && homes.iter().all(|&home| home == homes[0])
        && homes[0] != library_of(attach as _);
    let replacement = |name: &[u8]| {
        let function: *const () = match name {
            b"LLVMAppendModuleInlineAsm" if !append.is_null() => append_assembly as _,
            _ if !counts => return None,
            b"malloc" => malloc as _,
            b"calloc" => calloc as _,
            b"realloc" => realloc as _,
            b"free" => free as _,
            b"aligned_alloc" => aligned_alloc as _,
            b"memalign" => memalign as _,
            b"posix_memalign" => posix_memalign as _,
            _ => return None,
        };
        Some(function as usize)
    };
    // SAFETY: `main` has not begun, and each replacement calls its original.
    each_library(&mut |library| unsafe { rebind(library, replacement) });
    counts
}

/// rustc embeds bitcode as the module's assembly text.
extern "C" fn append_assembly(module: Block, text: *const u8, length: usize) {
    call!(AppendAssembly(module: Block, text: *const u8, length: usize) -> ());
    // SAFETY: LLVM has just read as many bytes.
    if unsafe { core::slice::from_raw_parts(text, length) }.starts_with(b".section .llvmbc") {
        log::note(Occasion::Embedded);
    }
}

fn size_of_block(block: Block) -> i64 {
    if block.is_null() {
        return 0;
    }
    call!(UsableSize(block: Block) -> usize) as i64
}

/// Counts a new block, which takes the place of `replaced` bytes.
#[inline(always)]
fn counted(block: Block, replaced: i64) -> Block {
    if !block.is_null() {
        let size = size_of_block(block);
        check_limit(size - replaced);
        sample::note_block(block, size as usize, count(size as usize, size - replaced));
        signal_stack::note_block(block, size as usize);
    }
    block
}

extern "C" fn malloc(size: usize) -> Block {
    counted(call!(Malloc(size: usize) -> Block), 0)
}

extern "C" fn calloc(count: usize, size: usize) -> Block {
    counted(call!(Calloc(count: usize, size: usize) -> Block), 0)
}

extern "C" fn realloc(block: Block, size: usize) -> Block {
    let replaced = size_of_block(block);
    sample::note_freeing(block as usize);
    let moved = call!(Realloc(block: Block, size: usize) -> Block);
    if moved.is_null() && size == 0 {
        LIVE.fetch_sub(replaced, Relaxed);
    }
    counted(moved, replaced)
}

extern "C" fn free(block: Block) {
    sample::note_freeing(block as usize);
    LIVE.fetch_sub(size_of_block(block), Relaxed);
    call!(Free(block: Block) -> ());
}

extern "C" fn aligned_alloc(alignment: usize, size: usize) -> Block {
    counted(
        call!(AlignedAlloc(alignment: usize, size: usize) -> Block),
        0,
    )
}

extern "C" fn memalign(alignment: usize, size: usize) -> Block {
    counted(call!(Memalign(alignment: usize, size: usize) -> Block), 0)
}

extern "C" fn posix_memalign(out: *mut Block, alignment: usize, size: usize) -> c_int {
    let error = call!(PosixMemalign(out: *mut Block, alignment: usize, size: usize) -> c_int);
    if error == 0 {
        // SAFETY: the original has just written the block there.
        counted(unsafe { out.read() }, 0);
    }
    error
}
