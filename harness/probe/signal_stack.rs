//! Counts a tool's stack for signals at one size on every processor.
//!
//! LLVM and rustc allocate 64 KiB, and on top what the processor's registers need. That is 33 KiB
//! more with AMX than without, which would be 4% of a small run of `opt`.

use core::ffi::{c_int, c_void};
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::LIVE;
use crate::attach::own;
use crate::shared::Own;
use crate::system::{SYS_SIGALTSTACK, syscall};

const COUNTED_BYTES: i64 = 64 << 10;
/// The kernel takes no smaller stack.
const SMALLEST_BYTES: usize = 2048;

/// The last block that could be such a stack, and its size.
static BLOCK: AtomicUsize = AtomicUsize::new(0);
static BLOCK_BYTES: AtomicUsize = AtomicUsize::new(0);
/// Only the first stack is known to last as long as its process.
static HAS_STACK: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub fn note_block(block: *mut c_void, size: usize) {
    if size >= SMALLEST_BYTES && !HAS_STACK.load(Relaxed) {
        BLOCK.store(block as usize, Relaxed);
        BLOCK_BYTES.store(size, Relaxed);
    }
}

/// `stack` points to a `stack_t`, whose first word is the stack's address.
#[unsafe(no_mangle)]
unsafe extern "C" fn sigaltstack(stack: *const usize, old: *mut c_void) -> c_int {
    // SAFETY: the system call gets the caller's own arguments, and fails as `sigaltstack` does.
    let result = unsafe { syscall(SYS_SIGALTSTACK, stack, old) };
    // SAFETY: the kernel has just read it.
    let start = (result == 0 && !stack.is_null()).then(|| unsafe { stack.read() });
    let is_counted = start.is_some_and(|start| start != 0 && start == BLOCK.load(Relaxed));
    if is_counted && !HAS_STACK.swap(true, Relaxed) {
        let change = COUNTED_BYTES - BLOCK_BYTES.load(Relaxed) as i64;
        let live = LIVE.fetch_add(change, Relaxed) as u64;
        let corrected = live.saturating_add_signed(change);
        for peak in [Own::Peak, Own::RecentPeak].map(own) {
            let _ = peak.compare_exchange(live, corrected, Relaxed, Relaxed);
            peak.fetch_max(corrected, Relaxed);
        }
        own(Own::Allocated).fetch_add(change as u64, Relaxed);
    }
    result as c_int
}
