//! Counts the pages of gcc's garbage collector as heap. It takes them with `mmap`, past `malloc`.
//!
//! It maps 2 MiB at a time, which would be charged to whichever pass happened to ask. So a mapping
//! is counted as gcc fills it, going by gcc's own total of what it has allocated.

use core::ffi::{c_int, c_long};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::system::*;
use crate::{LIVE, check_limit, count, sample};

/// No system has smaller pages.
const PAGE: usize = 4096;

/// gcc's total, or null in any other program.
static ALLOCATED: AtomicPtr<usize> = AtomicPtr::new(null_mut());
static ALLOCATED_SEEN: AtomicUsize = AtomicUsize::new(0);
/// What is not yet counted of the newest mapping.
static UNFILLED: AtomicUsize = AtomicUsize::new(0);
/// A bit for each counted page, since gcc unmaps files too. Addresses wrap round after 256 GiB.
static IS_COUNTED: [AtomicU64; 1 << 20] = [const { AtomicU64::new(0) }; 1 << 20];

pub fn start_counting(allocated: *mut usize) {
    ALLOCATED.store(allocated, Relaxed);
}

/// Counts what gcc has filled since the last call.
pub fn catch_up() {
    // SAFETY: it is null, or gcc's variable.
    if let Some(&total) = unsafe { ALLOCATED.load(Relaxed).as_ref() } {
        fill(total.wrapping_sub(ALLOCATED_SEEN.swap(total, Relaxed)));
    }
}

/// Takes in a mapping of private memory. Returns whether it is counted as heap.
pub fn note_mapping(start: usize, length: usize) -> bool {
    if ALLOCATED.load(Relaxed).is_null() {
        return false;
    }
    catch_up();
    fill(usize::MAX);
    let bits = pages(start, length).map(|(word, bit)| word.fetch_or(bit, Relaxed));
    UNFILLED.store(PAGE * bits.fold(0, |pages, _| pages + 1), Relaxed);
    sample::note_whole(start, length);
    true
}

#[unsafe(no_mangle)]
unsafe extern "C" fn munmap(start: usize, length: usize) -> c_int {
    if !ALLOCATED.load(Relaxed).is_null() {
        let counted =
            pages(start, length).filter(|(word, bit)| word.fetch_and(!bit, Relaxed) & bit != 0);
        let freed = PAGE * counted.count();
        (start..start + freed)
            .step_by(PAGE)
            .for_each(sample::note_freeing);
        // What is freed may be the newest mapping, and no more can go than was counted.
        let unfilled = UNFILLED.load(Relaxed).min(freed);
        UNFILLED.fetch_sub(unfilled, Relaxed);
        LIVE.fetch_sub((freed - unfilled) as i64, Relaxed);
    }
    // SAFETY: the system call gets the caller's own arguments, and fails as `munmap` does.
    let status: c_long = unsafe { syscall(SYS_MUNMAP, start, length) };
    status as c_int
}

fn fill(most: usize) {
    let bytes = UNFILLED.load(Relaxed).min(most);
    if bytes > 0 {
        UNFILLED.fetch_sub(bytes, Relaxed);
        check_limit(bytes as i64);
        count(bytes, bytes as i64);
    }
}

fn pages(start: usize, length: usize) -> impl Iterator<Item = (&'static AtomicU64, u64)> {
    let numbers = start / PAGE..start.saturating_add(length).div_ceil(PAGE);
    numbers.map(|page| (&IS_COUNTED[page / 64 % IS_COUNTED.len()], 1 << (page % 64)))
}
