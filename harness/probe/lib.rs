//! The heap probe: a library that is preloaded into a real tool to count what it asks of `malloc`.
//!
//! It counts requested bytes, as the harness's own allocator does. `free` is not told a size, so
//! each block is one byte longer than asked for and ends with a note of its padding:
//!
//! ```text
//! | requested bytes | padding ... | length of padding |      <- ends where glibc's block does
//! ```
//!
//! The counters live in a file mapping that the harness reads afterwards, so they survive a kill.

#![no_std]

mod attach;
mod foreign;
mod gcc;
mod log;
mod rebind;
mod rustc;
mod sample;
mod shared;
mod signal_stack;
mod system;

use core::ffi::{c_int, c_void};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicI64, Ordering::Relaxed};

use attach::{LIMIT, own};
use foreign::step_aside;
use shared::Own;
use system::*;

const SIGKILL: c_int = 9;
const ENOMEM: c_int = 12;
const EINVAL: c_int = 22;

/// In a block's last byte: the padding is longer, and its length is in the word before.
const LONG_PADDING: u8 = u8::MAX;

/// This process's live bytes. A forked child starts from its parent's, as its heap does.
static LIVE: AtomicI64 = AtomicI64::new(0);

/// Allocates `size` bytes through `glibc`, in place of a block of `replaced` bytes.
#[inline(always)]
fn counted(size: usize, replaced: usize, glibc: impl FnOnce(usize) -> *mut c_void) -> *mut c_void {
    if size >= isize::MAX as usize {
        // glibc refuses this and sets errno.
        return glibc(usize::MAX);
    }
    let growth = size as i64 - replaced as i64;
    check_limit(growth);
    let block = glibc(size + 1);
    if block.is_null() {
        return block;
    }
    // SAFETY: glibc just gave us this block, with at least `size + 1` usable bytes.
    unsafe { note_size(block, size) };
    sample::note_block(block, size, count(size, growth));
    signal_stack::note_block(block, size);
    block
}

/// Kills the process if `growth` would take it past the limit.
#[inline(always)]
fn check_limit(growth: i64) {
    if LIVE.load(Relaxed).saturating_add(growth).max(0) as u64 > LIMIT.load(Relaxed) {
        own(Own::LimitHit).store(1, Relaxed);
        raise(SIGKILL);
    }
}

/// Counts a new block of `size` bytes, by which the heap has changed by `growth`. Returns how many
/// bytes were allocated before it.
#[inline(always)]
fn count(size: usize, growth: i64) -> u64 {
    let live = (LIVE.fetch_add(growth, Relaxed) + growth).max(0) as u64;
    if live > own(Own::RecentPeak).load(Relaxed) {
        own(Own::RecentPeak).fetch_max(live, Relaxed);
        own(Own::Peak).fetch_max(live, Relaxed);
    }
    own(Own::Allocations).fetch_add(1, Relaxed);
    own(Own::Allocated).fetch_add(size as u64, Relaxed)
}

/// glibc's `malloc_usable_size`, which ours hides, and which has no other name to call it by.
///
/// # Safety
/// `block` is a live glibc block.
#[inline(always)]
unsafe fn usable_size(block: *mut c_void) -> usize {
    const FLAGS: usize = 7;
    const IS_MAPPED: usize = 2;
    // SAFETY: the word before a block holds the size of its chunk, and three flags.
    let header = unsafe { block.cast::<usize>().sub(1).read() };
    let overhead = if header & IS_MAPPED == 0 { 1 } else { 2 };
    (header & !FLAGS) - overhead * size_of::<usize>()
}

/// # Safety
/// `block` is a live glibc block with more than `size` usable bytes.
unsafe fn note_size(block: *mut c_void, size: usize) {
    // SAFETY: every write lands in the padding, between `size` and the usable size.
    unsafe {
        let usable = usable_size(block);
        let last = block.cast::<u8>().add(usable - 1);
        let padding = usable - size;
        if padding < LONG_PADDING as usize {
            last.write(padding as u8);
        } else {
            last.write(LONG_PADDING);
            last.cast::<usize>().sub(1).write_unaligned(padding);
        }
    }
}

/// # Safety
/// `block` is a live block from [`counted`].
unsafe fn noted_size(block: *mut c_void) -> usize {
    // SAFETY: glibc's smallest block is longer than the byte and the word that are read.
    unsafe {
        let usable = usable_size(block);
        let last = block.cast::<u8>().add(usable - 1);
        let padding = match last.read() {
            LONG_PADDING => last.cast::<usize>().sub(1).read_unaligned(),
            short => short as usize,
        };
        usable.saturating_sub(padding)
    }
}

#[unsafe(no_mangle)]
extern "C" fn malloc(size: usize) -> *mut c_void {
    step_aside!(c"malloc"(size: usize) -> *mut c_void);
    counted(size, 0, |padded| __libc_malloc(padded))
}

/// A program may fill all that this promises, so it must not promise our note.
#[unsafe(no_mangle)]
unsafe extern "C" fn malloc_usable_size(block: *mut c_void) -> usize {
    step_aside!(c"malloc_usable_size"(block: *mut c_void) -> usize);
    // SAFETY: as in `free`.
    if block.is_null() {
        0
    } else {
        unsafe { noted_size(block) }
    }
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    step_aside!(c"calloc"(count: usize, size: usize) -> *mut c_void);
    counted(count.saturating_mul(size), 0, |padded| {
        __libc_calloc(1, padded)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    step_aside!(c"free"(block: *mut c_void) -> ());
    if !block.is_null() {
        sample::note_freeing(block as usize);
        // SAFETY: the caller passes a live block, and every block comes from `counted`.
        unsafe {
            LIVE.fetch_sub(noted_size(block) as i64, Relaxed);
            __libc_free(block);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(block: *mut c_void, size: usize) -> *mut c_void {
    step_aside!(c"realloc"(block: *mut c_void, size: usize) -> *mut c_void);
    if block.is_null() {
        return malloc(size);
    }
    // SAFETY: as in `free`.
    unsafe {
        if size == 0 {
            free(block);
            return null_mut();
        }
        counted(size, noted_size(block), |padded| {
            sample::note_freeing(block as usize);
            __libc_realloc(block, padded)
        })
    }
}

#[unsafe(no_mangle)]
extern "C" fn memalign(alignment: usize, size: usize) -> *mut c_void {
    step_aside!(c"memalign"(alignment: usize, size: usize) -> *mut c_void);
    counted(size, 0, |padded| __libc_memalign(alignment, padded))
}

#[unsafe(no_mangle)]
extern "C" fn aligned_alloc(alignment: usize, size: usize) -> *mut c_void {
    step_aside!(c"aligned_alloc"(alignment: usize, size: usize) -> *mut c_void);
    memalign(alignment, size)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(out: *mut *mut c_void, alignment: usize, size: usize) -> c_int {
    step_aside!(c"posix_memalign"(out: *mut *mut c_void, alignment: usize, size: usize) -> c_int);
    if !alignment.is_power_of_two() || alignment < size_of::<usize>() {
        return EINVAL;
    }
    let block = memalign(alignment, size);
    if block.is_null() {
        return ENOMEM;
    }
    // SAFETY: the caller passes a place for the result.
    unsafe { out.write(block) };
    0
}

#[unsafe(no_mangle)]
extern "C" fn valloc(size: usize) -> *mut c_void {
    step_aside!(c"valloc"(size: usize) -> *mut c_void);
    memalign(getpagesize() as usize, size)
}

#[unsafe(no_mangle)]
extern "C" fn pvalloc(size: usize) -> *mut c_void {
    step_aside!(c"pvalloc"(size: usize) -> *mut c_void);
    let whole_pages = size.checked_next_multiple_of(getpagesize() as usize);
    valloc(whole_pages.unwrap_or(usize::MAX))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}
