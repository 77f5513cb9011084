//! Tells the log who allocated some of the blocks, and when those are freed.
//!
//! All the bytes that are ever allocated form one stream, which is cut into windows. Each window has
//! one mark, at a place that its number decides. The block that holds a mark stands for the window:
//!
//! ```text
//! blocks   |aa|b|ccc|d|ee|fff|g|hh|i|
//! windows  |      x |x       |   x  |      c, d and h are sampled
//! ```
//!
//! A block as large as a window stands for itself. Windows grow with the heap and with the stream,
//! so the number of samples grows only with the logarithm of a compile's work.

use core::ffi::{CStr, c_void};
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::attach::{Page, is_forked};
use crate::rebind::each_library;
use crate::shared::{Occasion, Shared};
use crate::system::*;
use crate::{LIVE, log};

const SMALLEST_WINDOW: u64 = 1 << 10;
/// A window is the larger of these fractions, rounded down to a power of two.
const WINDOWS_OF_HEAP: u64 = 1 << 11;
const WINDOWS_OF_STREAM: u64 = 1 << 13;
/// With those of the probe itself.
const MOST_FRAMES: usize = 18;
const PATH_MAX: usize = 4096;

static IS_SAMPLING: AtomicBool = AtomicBool::new(false);
/// The sampled blocks that are live, by their hash. There is less than one for each row.
static SAMPLED: [[AtomicUsize; 8]; 1 << 15] =
    [const { [const { AtomicUsize::new(0) }; 8] }; 1 << 15];
/// A hash of where the libraries lay when the log was last told.
static LIBRARIES: AtomicUsize = AtomicUsize::new(0);

pub fn attach(page: Page) {
    if page.shared(Shared::Samples).load(Relaxed) != 0 {
        // The first call loads the unwinder, and no later one allocates.
        return_addresses(&mut [0]);
        IS_SAMPLING.store(true, Relaxed);
    }
}

/// Takes in a new block, which begins at `position` in the stream.
#[inline(always)]
pub fn note_block(block: *mut c_void, size: usize, position: u64) {
    if !IS_SAMPLING.load(Relaxed) {
        return;
    }
    let live = LIVE.load(Relaxed).max(0) as u64;
    let wanted = (live / WINDOWS_OF_HEAP).max(position / WINDOWS_OF_STREAM);
    let bits = wanted.max(SMALLEST_WINDOW).ilog2();
    let (window, span) = (position >> bits, position..position + size as u64);
    let is_marked = |window: u64| span.contains(&(window << bits | mixed(window) >> (64 - bits)));
    let weight = match size >> bits {
        0 => (usize::from(is_marked(window)) + usize::from(is_marked(window + 1))) << bits,
        _ => size,
    };
    if weight > 0 {
        tell(block as usize, size, weight);
    }
}

/// Takes in memory that does not come from an allocator, and stands for itself.
pub fn note_whole(start: usize, length: usize) {
    if IS_SAMPLING.load(Relaxed) {
        tell(start, length, length);
    }
}

/// Must come before the block is given back, or another thread may have its address already.
#[inline(always)]
pub fn note_freeing(block: usize) {
    if IS_SAMPLING.load(Relaxed)
        && let Some(slot) = row(block).iter().find(|slot| slot.load(Relaxed) == block)
        && block != 0
        && !is_forked()
    {
        slot.store(0, Relaxed);
        log::add_record(Occasion::Frees, &[block], &[]);
    }
}

#[inline(never)]
fn tell(block: usize, size: usize, weight: usize) {
    let claim = |slot: &AtomicUsize| slot.compare_exchange(0, block, Relaxed, Relaxed).is_ok();
    if is_forked() || !row(block).iter().any(claim) {
        return;
    }
    tell_of_new_libraries();
    let mut words = [0; 3 + MOST_FRAMES];
    words[..3].copy_from_slice(&[block, size, weight]);
    let frames = return_addresses(&mut words[3..]);
    // A call lies just before the address to which it returns.
    words[3..3 + frames].iter_mut().for_each(|word| *word -= 1);
    log::add_record(Occasion::Allocates, &words[..3 + frames], &[]);
}

fn tell_of_new_libraries() {
    let mut hash = 0;
    each_library(&mut |library| hash = mixed(hash ^ library.segments as u64));
    if LIBRARIES.swap(hash as usize, Relaxed) != hash as usize {
        each_library(&mut tell_of_library);
    }
}

/// The probe itself is in no file, so its frames are in no library.
#[cold]
fn tell_of_library(library: &Library) {
    let mut path = [0; PATH_MAX];
    // SAFETY: the loader terminates the name and counts the segments, and no path outgrows the buffer.
    unsafe {
        let is_program = CStr::from_ptr(library.name).is_empty();
        let name = if is_program {
            c"/proc/self/exe".as_ptr()
        } else {
            library.name
        };
        if realpath(name, path.as_mut_ptr()).is_null() {
            return;
        }
        let segments = core::slice::from_raw_parts(library.segments, library.segment_count.into());
        let loaded = segments.iter().filter(|segment| segment.kind == PT_LOAD);
        let (start, end) = loaded.fold((usize::MAX, 0), |(start, end), segment| {
            let its_end = segment.address + segment.length;
            (start.min(segment.address), end.max(its_end))
        });
        let words = [0, start, end].map(|offset| library.base.wrapping_add(offset));
        let path = CStr::from_ptr(path.as_ptr()).to_bytes();
        log::add_record(Occasion::Loads, &words, path);
    }
}

#[inline(always)]
fn row(block: usize) -> &'static [AtomicUsize; 8] {
    &SAMPLED[(mixed(block as u64) >> 32) as usize % SAMPLED.len()]
}

/// A hash whose high bits depend on all of `number`.
#[inline(always)]
fn mixed(number: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = number.wrapping_mul(GOLDEN_RATIO);
    (once ^ once >> 32).wrapping_mul(GOLDEN_RATIO)
}
