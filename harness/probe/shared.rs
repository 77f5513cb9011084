//! The page that the probe and the harness share. Both compile this file.

use core::ffi::CStr;

/// The environment variable that holds the page's path.
pub const PAGE_VARIABLE: &CStr = c"DBGSTRESS_PROBE_PAGE";

/// The page is an array of native `u64`s, indexed by this.
#[derive(Clone, Copy)]
pub enum Slot {
    /// Set by the harness: the most bytes that one process may hold.
    Limit,
    LimitHit,
    /// The most bytes that any one process held.
    Peak,
    Allocated,
    Allocations,
    /// How many programs loaded the probe.
    Attached,
    /// How many of them allocate with something other than glibc's `malloc`.
    ForeignAllocators,
    /// The process that last began a new program, until that program loads the probe.
    AwaitedProcess,
}

pub const SLOTS: usize = Slot::AwaitedProcess as usize + 1;
