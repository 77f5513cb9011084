//! The counting allocator.
//!
//! Counts are kept per thread, in plain cells. The passes run on one thread, so the figures are
//! exact, and counting costs a few instructions a call where atomics would cost more than jemalloc.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ffi::CStr;
use std::io::Write;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use jemallocator::Jemalloc;

/// If this is set when the process starts, dhat takes jemalloc's place.
pub(crate) const DHAT_VARIABLE: &CStr = c"DBGSTRESS_DHAT";

/// The exit status of a process that [`set_limit`] ended. Its last line of output is its peak.
pub(crate) const LIMIT_EXIT_STATUS: i32 = 86;

/// A global allocator that counts requested bytes over jemalloc.
#[derive(Debug)]
pub struct CountingAllocator;

/// Watches the current thread's heap from one moment on. Opening a window restarts the peak of
/// any that is already open. Its figures are zero unless [`CountingAllocator`] is the global one.
#[derive(Debug)]
pub struct HeapWindow {
    live: i64,
    allocated: u64,
    allocations: u64,
}

impl HeapWindow {
    /// Starts watching.
    pub fn open() -> Self {
        COUNTS.with(|counts| {
            counts.peak.set(counts.live.get());
            Self {
                live: counts.live.get(),
                allocated: counts.allocated.get(),
                allocations: counts.allocations.get(),
            }
        })
    }

    /// The most bytes that were live at once, beyond those live at the start.
    pub fn peak_bytes(&self) -> u64 {
        COUNTS.with(|counts| (counts.peak.get() - self.live).max(0) as u64)
    }

    pub(crate) fn live_bytes(&self) -> u64 {
        COUNTS.with(|counts| (counts.live.get() - self.live).max(0) as u64)
    }

    pub(crate) fn allocated_bytes(&self) -> u64 {
        COUNTS.with(|counts| counts.allocated.get() - self.allocated)
    }

    pub(crate) fn allocations(&self) -> u64 {
        COUNTS.with(|counts| counts.allocations.get() - self.allocations)
    }
}

/// Ends the process before this thread's live bytes grow by more than `bytes`.
pub(crate) fn set_limit(bytes: u64) {
    COUNTS.with(|counts| {
        counts.floor.set(counts.live.get());
        counts
            .limit
            .set(counts.live.get().saturating_add_unsigned(bytes));
    });
}

/// The bytes of physical memory that jemalloc holds, its own overhead included.
pub(crate) fn resident_bytes() -> Option<u64> {
    jemalloc_ctl::epoch::advance().ok()?;
    let resident = jemalloc_ctl::stats::resident::read().ok()?;
    Some(resident as u64)
}

struct Counts {
    /// Signed, because a thread may free what another allocated.
    live: Cell<i64>,
    peak: Cell<i64>,
    /// What was live when the limit was set.
    floor: Cell<i64>,
    limit: Cell<i64>,
    allocated: Cell<u64>,
    allocations: Cell<u64>,
}

thread_local! {
    static COUNTS: Counts = const {
        Counts {
            live: Cell::new(0),
            peak: Cell::new(0),
            floor: Cell::new(0),
            limit: Cell::new(i64::MAX),
            allocated: Cell::new(0),
            allocations: Cell::new(0),
        }
    };
}

/// Allocates `size` bytes through `allocate`, in place of a block of `replaced` bytes.
#[inline(always)]
fn counted(size: usize, replaced: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    COUNTS.with(|counts| {
        let live = counts
            .live
            .get()
            .saturating_add(size as i64 - replaced as i64);
        if live > counts.limit.get() {
            exit_at_limit(counts.peak.get() - counts.floor.get());
        }
        let block = allocate();
        if !block.is_null() {
            counts.live.set(live);
            counts.peak.set(counts.peak.get().max(live));
            counts
                .allocated
                .set(counts.allocated.get().wrapping_add(size as u64));
            counts.allocations.set(counts.allocations.get() + 1);
        }
        block
    })
}

#[cold]
fn exit_at_limit(peak: i64) -> ! {
    let mut line = [b' '; 24];
    let _ = write!(&mut line[..], "\n{peak}");
    // SAFETY: the buffer outlives the write. Neither call allocates, as `std`'s versions may.
    unsafe {
        libc::write(libc::STDOUT_FILENO, line.as_ptr().cast(), line.len());
        libc::_exit(LIMIT_EXIT_STATUS)
    }
}

/// dhat wraps the system allocator and cannot wrap jemalloc. A block must go back to where it came
/// from, so the choice is made once, at the first allocation.
#[inline(always)]
fn uses_dhat() -> bool {
    const UNDECIDED: u8 = 0;
    const JEMALLOC: u8 = 1;
    const DHAT: u8 = 2;
    static CHOICE: AtomicU8 = AtomicU8::new(UNDECIDED);

    #[cold]
    fn decide() -> bool {
        if CHOICE.load(Relaxed) == UNDECIDED {
            // SAFETY: the name is terminated, and the first allocation precedes any other thread.
            // `std::env` would allocate.
            let is_set = unsafe { !libc::getenv(DHAT_VARIABLE.as_ptr()).is_null() };
            CHOICE.store(if is_set { DHAT } else { JEMALLOC }, Relaxed);
        }
        CHOICE.load(Relaxed) == DHAT
    }
    CHOICE.load(Relaxed) != JEMALLOC && decide()
}

// SAFETY: every call goes, with its own arguments, to one allocator that never changes.
unsafe impl GlobalAlloc for CountingAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see the impl.
        unsafe {
            if uses_dhat() {
                return dhat::Alloc.alloc(layout);
            }
            counted(layout.size(), 0, || Jemalloc.alloc(layout))
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see the impl.
        unsafe {
            if uses_dhat() {
                return dhat::Alloc.alloc_zeroed(layout);
            }
            counted(layout.size(), 0, || Jemalloc.alloc_zeroed(layout))
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see the impl.
        unsafe {
            if uses_dhat() {
                return dhat::Alloc.realloc(block, layout, size);
            }
            counted(size, layout.size(), || {
                Jemalloc.realloc(block, layout, size)
            })
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see the impl.
        unsafe {
            if uses_dhat() {
                return dhat::Alloc.dealloc(block, layout);
            }
            COUNTS.with(|counts| counts.live.set(counts.live.get() - layout.size() as i64));
            Jemalloc.dealloc(block, layout);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_requested_bytes_through_every_entry_point() {
        let bytes = |size| Layout::from_size_align(size, 64).unwrap();
        let window = HeapWindow::open();
        // SAFETY: each block is freed once, with the layout that it has by then.
        unsafe {
            let first = CountingAllocator.alloc(bytes(1000));
            let second = CountingAllocator.alloc_zeroed(bytes(30));
            let first = CountingAllocator.realloc(first, bytes(1000), 5000);
            CountingAllocator.dealloc(first, bytes(5000));
            assert_eq!(window.live_bytes(), 30);
            CountingAllocator.dealloc(second, bytes(30));
        }
        assert_eq!(window.peak_bytes(), 5030);
        assert_eq!(window.allocated_bytes(), 6030);
        assert_eq!(window.allocations(), 3);
        assert_eq!(HeapWindow::open().peak_bytes(), 0);
    }
}
