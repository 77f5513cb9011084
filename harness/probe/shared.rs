//! The page that the probe and the harness share, and the probe's log. Both compile this file.
//!
//! ```text
//! | Shared words | Own words of process 0 | of process 1 | ... | unfinished line | ring |
//! ```

use core::ffi::CStr;

/// The environment variable that holds the page's path.
pub const PAGE_VARIABLE: &CStr = c"DBGSTRESS_PROBE_PAGE";

/// Set in a job that runs gcc, whose collector's pages the probe then counts. If its value is
/// `announce`, the probe also announces the passes.
pub const GCC_VARIABLE: &CStr = c"DBGSTRESS_PROBE_GCC";
/// Such a line goes on with an event, a pass and a function, with tabs between them.
pub const GCC_MARK: &str = "gcc's event: ";

/// The words that all of a job's processes share.
#[derive(Clone, Copy)]
pub enum Shared {
    /// Set by the harness: the most bytes that one process may hold.
    Limit,
    /// Set by the harness if it wants samples of the blocks.
    Samples,
    /// How many programs have loaded the probe.
    Processes,
    /// Identifies the first program's standard error.
    StandardError,
    /// The thread that is writing to the log, or 0.
    LogOwner,
    /// The thread that wrote to it last, whose line may be unfinished.
    LineThread,
    LineBytes,
    /// All the bytes that have been put into the ring, and those that the harness has taken out.
    RingWritten,
    RingRead,
    /// Set once nothing more goes to the log: it was stuck, or the harness has stopped reading.
    LogClosed,
}

/// The words that each program has to itself.
#[derive(Clone, Copy)]
pub enum Own {
    Peak,
    /// The most bytes held since the last [`Reading`].
    RecentPeak,
    Allocated,
    Allocations,
    LimitHit,
    /// Set if it allocates with something other than glibc's `malloc`.
    HasOwnAllocator,
    /// Set if it is rustc, and its calls to its own allocator are counted.
    IsRebound,
    /// Private memory that it asked of `mmap` directly.
    MappedBytes,
    /// Set as it exits, with the words below. A program that starts another in its place, or is
    /// killed, never does.
    Exited,
    /// Its peak RSS as `wait` reports it.
    PeakRss,
    /// Its peak RSS without files and without what it had at its start.
    PeakPrivateRss,
    Faults,
    ChildrenFaults,
}

/// The words that begin each record in the ring. Its text follows them.
#[derive(Clone, Copy)]
pub enum Reading {
    /// An [`Occasion`].
    Occasion,
    TextBytes,
    /// Identifies the thread. Modulo [`MOST_PROCESSES`], it is the index of its process.
    Thread,
    /// The monotonic clock.
    WallNanoseconds,
    /// How much of that went by in the middle of lines, since the last record.
    WritingNanoseconds,
    LiveBytes,
    RecentPeakBytes,
    /// The rest take system calls, so they are 0 if they were read a moment ago.
    ThreadNanoseconds,
    PeakRssBytes,
    ProcessMicroseconds,
    ProcessFaults,
    ThreadFaults,
}

/// Why a record was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// The line is too long for one record, or another thread has cut in. No figure is read.
    BreaksLine,
    EndsLine,
    /// rustc has copied the module's bitcode into the module.
    Embedded,
    Exits,
    /// The rest come from sampling. Only the live bytes are read, and words stand in place of the
    /// text. Here they are a block's address, its size, the bytes that it stands for, and its
    /// calls' addresses.
    Allocates,
    /// The address of a sampled block.
    Frees,
    /// A library's base, its lowest address and the one past its highest, and then its path.
    Loads,
}

pub const WORD: usize = size_of::<u64>();
pub const SHARED_WORDS: usize = Shared::LogClosed as usize + 1;
pub const OWN_WORDS: usize = Own::ChildrenFaults as usize + 1;
pub const READING_WORDS: usize = Reading::ThreadFaults as usize + 1;
pub const MOST_PROCESSES: usize = 512;
pub const LINE_OFFSET: usize = WORD * (SHARED_WORDS + MOST_PROCESSES * OWN_WORDS);
pub const LINE_BYTES: usize = 64 << 10;
pub const RING_OFFSET: usize = LINE_OFFSET + LINE_BYTES;
/// It counts towards the tool's RSS.
pub const RING_BYTES: usize = 1 << 20;
pub const PAGE_BYTES: usize = RING_OFFSET + RING_BYTES;
