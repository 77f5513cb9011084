//! Takes what the program writes to standard error into a log, with a reading of memory and time at
//! the end of each line. A compiler that announces its passes there is thus measured in step.
//!
//! The log is a ring that the harness empties while the program runs. It lies in the shared page,
//! as does the unfinished line, so the last words survive a kill.

use core::ffi::{CStr, c_char, c_int};
use core::mem::transmute;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};

use crate::LIVE;
use crate::attach::{INDEX, Page, own};
use crate::shared::*;
use crate::system::*;

/// How often a thread makes the system calls of a reading. In between, the monotonic clock stands
/// in for its CPU clock. A thread that has waited for longer than this reads the true one.
const SYSTEM_CALL_INTERVAL_NANOSECONDS: u64 = 250_000;
const NAP_MICROSECONDS: u32 = 200;
/// Ten seconds or more. A thread that was killed while it held the lock never gives it back, and a
/// harness that was killed never empties the ring.
const MOST_NAPS: u32 = 50_000;

static IS_LOGGING: AtomicBool = AtomicBool::new(false);
/// For each thread that has spoken, when it last made the system calls.
static THREAD_KEY: AtomicU32 = AtomicU32::new(0);
/// The state of the unfinished line, which only the lock's holder touches.
static LINE_STARTED: AtomicU64 = AtomicU64::new(0);
static LINE_IS_CHATTER: AtomicBool = AtomicBool::new(false);
static LINE_IS_BROKEN: AtomicBool = AtomicBool::new(false);
static FOLLOWS_LEGACY_LINE: AtomicBool = AtomicBool::new(false);
static WRITING_NANOSECONDS: AtomicU64 = AtomicU64::new(0);

/// Starts logging, unless a wrapper has sent this program's standard error somewhere of its own.
pub fn open_for(page: Page) {
    let ours = link_hash(c"/proc/self/fd/2");
    let first = (page.shared(Shared::StandardError)).compare_exchange(0, ours, Relaxed, Relaxed);
    // SAFETY: the key outlives the call.
    let has_key = unsafe { pthread_key_create(THREAD_KEY.as_ptr(), at_thread_end) } == 0;
    IS_LOGGING.store(has_key && first.err().unwrap_or(ours) == ours, Relaxed);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn write(file: c_int, bytes: *const u8, length: usize) -> isize {
    if file == 2
        && length > 0
        && let Some(log) = Log::lock()
    {
        // SAFETY: the caller passes `length` readable bytes.
        log.add_text(unsafe { core::slice::from_raw_parts(bytes, length) });
        return length as isize;
    }
    // SAFETY: this is glibc's `write`, and it gets the caller's own arguments.
    unsafe { __write(file, bytes, length) }
}

/// The legacy pass manager begins each line with `[` and the date, which nobody reads, and which
/// takes longer to format than the rest of the line.
#[unsafe(no_mangle)]
unsafe extern "C" fn strftime(
    out: *mut u8,
    room: usize,
    format: *const c_char,
    time: usize,
) -> usize {
    static GLIBCS: AtomicUsize = AtomicUsize::new(0);
    // SAFETY: the caller passes a terminated format and `room` bytes. glibc's function gets the
    // caller's own arguments.
    unsafe {
        if FOLLOWS_LEGACY_LINE.load(Relaxed)
            && room > 0
            && CStr::from_ptr(format) == c"%Y-%m-%d %H:%M:%S"
            && Log::lock().is_some_and(|log| log.line() == b"[")
        {
            out.write(0);
            return 0;
        }
        if GLIBCS.load(Relaxed) == 0 {
            GLIBCS.store(dlsym(RTLD_NEXT, c"strftime".as_ptr()) as usize, Relaxed);
        }
        let glibcs: extern "C" fn(*mut u8, usize, *const c_char, usize) -> usize =
            transmute(GLIBCS.load(Relaxed));
        glibcs(out, room, format, time)
    }
}

/// Logs a line of the probe's own, which never reaches standard error.
pub fn announce(parts: &[&[u8]]) {
    if let Some(log) = Log::lock() {
        parts.iter().for_each(|part| log.add_text(part));
    }
}

/// Takes a reading that no line asked for.
pub fn note(occasion: Occasion) {
    if let Some(log) = Log::lock() {
        log.add_reading(occasion, 0);
    }
}

/// Logs `words` and `text`, and leaves the unfinished line as it is.
pub fn add_record(occasion: Occasion, words: &[usize], text: &[u8]) {
    if let Some(log) = Log::lock_for_record() {
        // SAFETY: these are the words' own bytes.
        let bytes =
            unsafe { core::slice::from_raw_parts(words.as_ptr().cast(), size_of_val(words)) };
        let mut reading = [0; READING_WORDS];
        reading[Reading::LiveBytes as usize] = LIVE.load(Relaxed).max(0) as u64;
        log.put(occasion, log.thread, reading, [bytes, text]);
    }
}

pub fn note_exit() {
    if IS_LOGGING.load(Relaxed) && pthread_getspecific(THREAD_KEY.load(Relaxed)) != 0 {
        note(Occasion::Exits);
    }
}

extern "C" fn at_thread_end(_: usize) {
    note(Occasion::Exits);
}

/// The log, held by this thread, whose line is the unfinished one.
struct Log {
    page: Page,
    thread: u64,
}

impl Log {
    #[inline(always)]
    fn lock() -> Option<Self> {
        let log = Self::lock_for_record()?;
        if log.page.shared(Shared::LineThread).load(Relaxed) != log.thread {
            log.cut_in();
        }
        Some(log)
    }

    /// The unfinished line may then be another thread's. `None` also in a signal handler that
    /// interrupted this thread's own logging.
    #[inline(always)]
    fn lock_for_record() -> Option<Self> {
        let page = Page::get().filter(|_| IS_LOGGING.load(Relaxed))?;
        if page.shared(Shared::LogClosed).load(Relaxed) != 0 {
            return None;
        }
        let thread = pthread_self() as u64 * MOST_PROCESSES as u64 + INDEX.load(Relaxed);
        let owner = page.shared(Shared::LogOwner);
        let try_lock = || owner.compare_exchange(0, thread, Acquire, Relaxed);
        if let Err(holder) = try_lock()
            && (holder == thread || !wait_until(page, || try_lock().is_ok()))
        {
            return None;
        }
        Some(Self { page, thread })
    }

    fn line(&self) -> &[u8] {
        let length = self.page.shared(Shared::LineBytes).load(Relaxed) as usize;
        // SAFETY: the line holds as many bytes, and we hold the lock.
        unsafe { core::slice::from_raw_parts(self.page.at(LINE_OFFSET), length) }
    }

    #[cold]
    fn cut_in(&self) {
        if self.page.shared(Shared::LineBytes).load(Relaxed) != 0 {
            self.break_line();
        }
        // The line that this thread goes on with may be one that was broken off earlier.
        LINE_IS_BROKEN.store(true, Relaxed);
        LINE_IS_CHATTER.store(false, Relaxed);
        LINE_STARTED.store(0, Relaxed);
        WRITING_NANOSECONDS.store(0, Relaxed);
        (self.page.shared(Shared::LineThread)).store(self.thread, Relaxed);
    }

    #[inline(always)]
    fn add_text(&self, text: &[u8]) {
        if LINE_STARTED.load(Relaxed) == 0 {
            LINE_STARTED.store(wall_nanoseconds(), Relaxed);
        }
        // Half of LLVM's lines start no pass, and it writes each phrase by itself. They are dropped
        // here only to save time: the harness knows them too.
        let was_chatter = LINE_IS_CHATTER.load(Relaxed);
        match text {
            b"Running analysis: "
            | b"Invalidating analysis: "
            | b"Made Modification '"
            | b" Freeing Pass '" => LINE_IS_CHATTER.store(true, Relaxed),
            b"' on Module '" => LINE_IS_CHATTER.store(false, Relaxed),
            _ => {}
        }
        let ends_line = text.ends_with(b"\n");
        if ends_line || !(was_chatter && LINE_IS_CHATTER.load(Relaxed)) {
            self.extend_line(text);
        }
        if ends_line {
            FOLLOWS_LEGACY_LINE.store(text == b"'...\n", Relaxed);
            self.end_line();
        }
    }

    #[inline(always)]
    fn extend_line(&self, mut text: &[u8]) {
        let length = self.page.shared(Shared::LineBytes);
        loop {
            let used = length.load(Relaxed) as usize;
            let (part, rest) = text.split_at(text.len().min(LINE_BYTES - used));
            let end = self.page.at(LINE_OFFSET + used);
            // SAFETY: the part fits behind what the line holds, and we hold the lock.
            unsafe { end.copy_from_nonoverlapping(part.as_ptr(), part.len()) };
            length.store((used + part.len()) as u64, Relaxed);
            if rest.is_empty() {
                return;
            }
            self.break_line();
            text = rest;
        }
    }

    fn end_line(&self) {
        let started = LINE_STARTED.load(Relaxed);
        if LINE_IS_CHATTER.load(Relaxed) && !LINE_IS_BROKEN.load(Relaxed) {
            let writing = WRITING_NANOSECONDS.load(Relaxed) + (wall_nanoseconds() - started);
            WRITING_NANOSECONDS.store(writing, Relaxed);
            self.page.shared(Shared::LineBytes).store(0, Relaxed);
        } else {
            self.add_reading(Occasion::EndsLine, started);
        }
        LINE_STARTED.store(0, Relaxed);
        LINE_IS_CHATTER.store(false, Relaxed);
        LINE_IS_BROKEN.store(false, Relaxed);
    }

    #[cold]
    fn break_line(&self) {
        LINE_IS_BROKEN.store(true, Relaxed);
        self.publish(Occasion::BreaksLine, [0; READING_WORDS]);
    }

    /// `line_started` is 0 if no line ends here.
    fn add_reading(&self, occasion: Occasion, line_started: u64) {
        let mut words = [0; READING_WORDS];
        let mut set = |word: Reading, value: u64| words[word as usize] = value;
        let (now, key) = (wall_nanoseconds(), THREAD_KEY.load(Relaxed));
        let mut resumed = now;
        let exits = occasion == Occasion::Exits;
        if exits || now - pthread_getspecific(key) as u64 >= SYSTEM_CALL_INTERVAL_NANOSECONDS {
            let process = Usage::of(RUSAGE_SELF);
            set(Reading::PeakRssBytes, process.peak_rss_bytes());
            set(Reading::ProcessMicroseconds, process.microseconds());
            set(Reading::ProcessFaults, process.faults());
            set(Reading::ThreadFaults, Usage::of(RUSAGE_THREAD).faults());
            set(Reading::ThreadNanoseconds, thread_nanoseconds());
            // These are not timed: a busy system likes to end a thread's turn in them.
            resumed = wall_nanoseconds();
            pthread_setspecific(key, if exits { 0 } else { now as usize });
        }
        let line = if line_started == 0 {
            0
        } else {
            now - line_started
        };
        set(Reading::WallNanoseconds, now);
        set(
            Reading::WritingNanoseconds,
            WRITING_NANOSECONDS.load(Relaxed) + line,
        );
        let live = LIVE.load(Relaxed).max(0) as u64;
        set(Reading::LiveBytes, live);
        set(
            Reading::RecentPeakBytes,
            own(Own::RecentPeak).swap(live, Relaxed),
        );
        self.publish(occasion, words);
        WRITING_NANOSECONDS.store(wall_nanoseconds() - resumed, Relaxed);
    }

    /// Moves the unfinished line into the ring, behind `words`.
    fn publish(&self, occasion: Occasion, words: [u64; READING_WORDS]) {
        let thread = self.page.shared(Shared::LineThread).load(Relaxed);
        self.put(occasion, thread, words, [self.line(), &[]]);
        self.page.shared(Shared::LineBytes).store(0, Relaxed);
    }

    fn put(
        &self,
        occasion: Occasion,
        thread: u64,
        mut words: [u64; READING_WORDS],
        text: [&[u8]; 2],
    ) {
        let (page, length) = (self.page, (text[0].len() + text[1].len()) as u64);
        words[Reading::Occasion as usize] = occasion as u64;
        words[Reading::TextBytes as usize] = length;
        words[Reading::Thread as usize] = thread;
        let words = words.map(u64::to_ne_bytes);
        let start = page.shared(Shared::RingWritten).load(Relaxed);
        let end = start + size_of_val(&words) as u64 + length;
        let has_room = || end - page.shared(Shared::RingRead).load(Acquire) <= RING_BYTES as u64;
        if has_room() || wait_until(page, has_room) {
            let mut position = start;
            for part in [words.as_flattened(), text[0], text[1]] {
                // SAFETY: the ring has room for all the parts.
                unsafe { self.copy_to_ring(position, part) };
                position += part.len() as u64;
            }
            page.shared(Shared::RingWritten).store(end, Release);
        }
    }

    /// # Safety
    /// The ring has room for `bytes` from `position` on.
    unsafe fn copy_to_ring(&self, position: u64, bytes: &[u8]) {
        let offset = position as usize % RING_BYTES;
        let (first, rest) = bytes.split_at(bytes.len().min(RING_BYTES - offset));
        // SAFETY: the first part ends with the ring at the latest, and the rest begins it.
        unsafe {
            let ring = self.page.at(RING_OFFSET);
            ring.add(offset)
                .copy_from_nonoverlapping(first.as_ptr(), first.len());
            ring.copy_from_nonoverlapping(rest.as_ptr(), rest.len());
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.page.shared(Shared::LogOwner).store(0, Release);
    }
}

/// If it never happens, this closes the log, and the program has its standard error back.
#[cold]
fn wait_until(page: Page, has_happened: impl Fn() -> bool) -> bool {
    let closed = page.shared(Shared::LogClosed);
    for _ in (0..MOST_NAPS).take_while(|_| closed.load(Relaxed) == 0) {
        if has_happened() {
            return true;
        }
        nap(NAP_MICROSECONDS);
    }
    closed.store(1, Relaxed);
    false
}
