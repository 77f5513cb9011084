//! Takes what the program writes to standard error into a log, with a reading of memory and time at
//! the end of each line. A compiler that announces its passes there is thus measured in step.
//!
//! The log's buffer lies in the shared page, so its last lines survive a kill.

use core::ffi::c_int;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU32};

use crate::LIVE;
use crate::attach::{INDEX, Page, own};
use crate::shared::*;
use crate::system::*;

/// A program that never stops talking must not fill the disk.
const LONGEST_LOG: u64 = 4 << 30;
/// In less time than this the RSS cannot rise by much, and reading it would cost more than the pass.
const RSS_INTERVAL_NANOSECONDS: u64 = 50_000;
/// A thread that was killed while it held the lock never gives it back.
const PATIENCE: u32 = 1_000_000;

static IS_LOGGING: AtomicBool = AtomicBool::new(false);
/// For each thread that has spoken, its clock when it last read the RSS.
static THREAD_KEY: AtomicU32 = AtomicU32::new(0);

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
        && let Some(mut log) = Log::lock()
    {
        // SAFETY: the caller passes `length` readable bytes.
        log.add_text(unsafe { core::slice::from_raw_parts(bytes, length) });
        return length as isize;
    }
    // SAFETY: this is glibc's `write`, and it gets the caller's own arguments.
    unsafe { __write(file, bytes, length) }
}

pub fn note_exit() {
    if IS_LOGGING.load(Relaxed) && pthread_getspecific(THREAD_KEY.load(Relaxed)) != 0 {
        at_thread_end(0);
    }
}

extern "C" fn at_thread_end(_: usize) {
    if let Some(mut log) = Log::lock() {
        log.add_reading(Occasion::Exits);
    }
}

/// The log, held by this thread.
struct Log {
    page: Page,
    thread: u64,
    errno: c_int,
}

impl Log {
    /// `None` also in a signal handler that interrupted this thread's own logging.
    fn lock() -> Option<Self> {
        let page = Page::get().filter(|_| IS_LOGGING.load(Relaxed))?;
        let thread = (pthread_self() as u64) << 10 | INDEX.load(Relaxed);
        let owner = page.shared(Shared::LogOwner);
        for _ in 0..PATIENCE {
            match owner.compare_exchange(0, thread, Acquire, Relaxed) {
                Ok(_) => {
                    // SAFETY: every thread has an errno.
                    let errno = unsafe { *__errno_location() };
                    return Some(Self {
                        page,
                        thread,
                        errno,
                    });
                }
                Err(holder) if holder == thread => return None,
                Err(_) => sched_yield(),
            };
        }
        page.shared(Shared::LogLost).store(1, Relaxed);
        IS_LOGGING.store(false, Relaxed);
        None
    }

    fn add_text(&mut self, text: &[u8]) {
        if self
            .page
            .shared(Shared::LogSpeaker)
            .swap(self.thread, Relaxed)
            != self.thread
        {
            self.add_reading(Occasion::Speaks);
        }
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            (line.split(|&byte| byte == READING_MARK)).for_each(|piece| self.add(piece));
            if line.ends_with(b"\n") {
                self.add_reading(Occasion::EndsLine);
            }
        }
    }

    fn add_reading(&mut self, occasion: Occasion) {
        let mut words = [[0; WORD]; READING_WORDS];
        let mut set = |word: Reading, value: u64| words[word as usize] = value.to_ne_bytes();
        set(Reading::Occasion, occasion as u64);
        set(Reading::Process, INDEX.load(Relaxed));
        set(Reading::Thread, self.thread);
        if occasion != Occasion::Speaks {
            let (now, key) = (thread_nanoseconds(), THREAD_KEY.load(Relaxed));
            let live = LIVE.load(Relaxed).max(0) as u64;
            set(Reading::ThreadNanoseconds, now);
            set(Reading::LiveBytes, live);
            set(
                Reading::RecentPeakBytes,
                own(Own::RecentPeak).swap(live, Relaxed),
            );
            let elapsed = now.wrapping_sub(pthread_getspecific(key) as u64);
            if occasion == Occasion::Exits || elapsed >= RSS_INTERVAL_NANOSECONDS {
                let process = Usage::of(RUSAGE_SELF);
                set(Reading::PeakRssBytes, process.peak_rss_bytes());
                set(Reading::ProcessMicroseconds, process.microseconds());
                set(Reading::ProcessFaults, process.faults());
                set(Reading::ThreadFaults, Usage::of(RUSAGE_THREAD).faults());
                pthread_setspecific(
                    key,
                    if occasion == Occasion::Exits {
                        0
                    } else {
                        now as usize
                    },
                );
            }
        }
        self.add(&[READING_MARK]);
        self.add(words.as_flattened());
    }

    fn add(&mut self, bytes: &[u8]) {
        let buffered = self.page.shared(Shared::LogBuffered);
        for chunk in bytes.chunks(LOG_BUFFER_BYTES) {
            if buffered.load(Relaxed) as usize + chunk.len() > LOG_BUFFER_BYTES {
                self.flush();
            }
            let used = buffered.load(Relaxed) as usize;
            let end = self.page.at(LOG_BUFFER_OFFSET + used);
            // SAFETY: the chunk fits behind what the buffer holds, and we hold the lock.
            unsafe { end.copy_from_nonoverlapping(chunk.as_ptr(), chunk.len()) };
            buffered.store((used + chunk.len()) as u64, Relaxed);
        }
    }

    /// The file is opened each time, since programs close descriptors that they do not know.
    fn flush(&mut self) {
        let page = self.page;
        let length = page.shared(Shared::LogBuffered).load(Relaxed);
        // SAFETY: the harness terminated the path, and the buffer holds `length` bytes.
        let is_kept = page.shared(Shared::LogFlushed).load(Relaxed) < LONGEST_LOG
            && unsafe {
                let file = open(page.at(LOG_PATH_OFFSET).cast(), O_WRONLY_APPEND);
                let written = __write(file, page.at(LOG_BUFFER_OFFSET), length as usize);
                close(file);
                written == length as isize
            };
        page.shared(Shared::LogBuffered).store(0, Relaxed);
        if is_kept {
            page.shared(Shared::LogFlushed).fetch_add(length, Relaxed);
        } else {
            page.shared(Shared::LogLost).store(1, Relaxed);
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.page.shared(Shared::LogOwner).store(0, Release);
        // SAFETY: every thread has an errno.
        unsafe { *__errno_location() = self.errno };
    }
}
