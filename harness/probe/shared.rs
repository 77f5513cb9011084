//! The page that the probe and the harness share, and the probe's log. Both compile this file.
//!
//! ```text
//! | Shared words | Own words of process 0 | of process 1 | ... | log's path | log's buffer |
//! ```

use core::ffi::CStr;

/// The environment variable that holds the page's path.
pub const PAGE_VARIABLE: &CStr = c"DBGSTRESS_PROBE_PAGE";

/// The words that all of a job's processes share.
#[derive(Clone, Copy)]
pub enum Shared {
    /// Set by the harness: the most bytes that one process may hold.
    Limit,
    /// How many programs have loaded the probe.
    Processes,
    /// Identifies the first program's standard error.
    StandardError,
    /// The thread that is writing to the log, or 0.
    LogOwner,
    /// The thread that wrote to it last.
    LogSpeaker,
    /// The bytes in the log's buffer, and those that have gone from there to its file.
    LogBuffered,
    LogFlushed,
    /// Set if some of the log could not be kept.
    LogLost,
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

/// The log is text, in which this byte begins a [`Reading`].
pub const READING_MARK: u8 = 0;

/// The words of one reading.
#[derive(Clone, Copy)]
pub enum Reading {
    /// An [`Occasion`].
    Occasion,
    Process,
    Thread,
    ThreadNanoseconds,
    LiveBytes,
    RecentPeakBytes,
    /// These four are 0 if the thread has hardly run since they were last read.
    PeakRssBytes,
    ProcessMicroseconds,
    ProcessFaults,
    ThreadFaults,
}

/// Why a reading was taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// The text that follows is this thread's. No figure is read.
    Speaks,
    EndsLine,
    Exits,
}

pub const WORD: usize = size_of::<u64>();
pub const SHARED_WORDS: usize = Shared::LogLost as usize + 1;
pub const OWN_WORDS: usize = Own::ChildrenFaults as usize + 1;
pub const READING_WORDS: usize = Reading::ThreadFaults as usize + 1;
pub const MOST_PROCESSES: usize = 512;
pub const LOG_PATH_OFFSET: usize = WORD * (SHARED_WORDS + MOST_PROCESSES * OWN_WORDS);
pub const LOG_BUFFER_OFFSET: usize = LOG_PATH_OFFSET + 4096;
pub const LOG_BUFFER_BYTES: usize = 64 << 10;
pub const PAGE_BYTES: usize = LOG_BUFFER_OFFSET + LOG_BUFFER_BYTES;
