//! Follows one process's memory from reading to reading.

use super::cost::{Cost, seconds};
use super::pass_costs::PassRun;
use super::sampler::Sampler;
use super::thread_state::ThreadState;
use super::{Words, process_of};
use crate::meter::probe::shared::Reading;
use crate::model::profile::HeapMoment;
use crate::process::JobOutcome;

/// One process at its last reading.
#[derive(Default)]
pub(super) struct ProcessState {
    pub announcements: u64,
    /// The log's count of announcements when it last made one.
    pub last_announcement: u64,
    /// Whether it is more than an assembler or a linker that gcc has started.
    pub is_compiler: bool,
    /// Its own peak. The other two include those of the compiler's earlier programs.
    pub own_peak_bytes: u64,
    /// The thread that announced last.
    pub last_thread: u64,
    /// The pass that this thread was in when it ended. clang catches its own crash, and exits.
    pub run_at_exit: Option<PassRun>,
    /// The most heap since the first pass began.
    pub pass_peak_bytes: Option<u64>,
    pub sampler: Sampler,
    live_bytes: u64,
    peak_bytes: u64,
    peak_rss_bytes: u64,
    seconds: f64,
    /// The CPU time of the threads that speak, as of their last readings.
    pub reported_seconds: f64,
    faults: u64,
    /// A rise of the RSS that no thread has been charged yet, and the page faults that made it.
    unclaimed_rss: u64,
    unclaimed_faults: u64,
}

/// The most heap and RSS that any of a compiler's programs has had so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Peaks {
    heap: u64,
    rss: u64,
}

impl ProcessState {
    /// A job's peak is that of its largest program, so a later one raises it only beyond that.
    pub fn share_peaks(&mut self, peaks: &mut Peaks) {
        *peaks = Peaks {
            heap: peaks.heap.max(self.peak_bytes),
            rss: peaks.rss.max(self.peak_rss_bytes),
        };
        (self.peak_bytes, self.peak_rss_bytes) = (peaks.heap, peaks.rss);
    }

    /// What has happened since the last reading, as far as it is the doing of `thread`, which has
    /// run for `nanoseconds`.
    pub fn advance(&mut self, thread: &mut ThreadState, words: &Words, nanoseconds: u64) -> Cost {
        let recent_peak = words.get(Reading::RecentPeakBytes);
        let cost = Cost {
            nanoseconds,
            heap_rise: recent_peak.saturating_sub(self.peak_bytes),
            rss_rise: self.claim_rss(thread, words),
            live_before: self.live_bytes,
            live_after: words.get(Reading::LiveBytes),
            recent_peak,
            peak_rss: self.peak_rss_bytes,
            moment: HeapMoment {
                process: process_of(words.get(Reading::Thread)),
                tick: self.sampler.take_recent_peak(words.get(Reading::LiveBytes)),
            },
        };
        self.reported_seconds += seconds(nanoseconds);
        thread.unreported_seconds = (self.seconds - self.reported_seconds).max(0.0);
        self.live_bytes = cost.live_after;
        self.own_peak_bytes = self.own_peak_bytes.max(recent_peak);
        self.peak_bytes = self.peak_bytes.max(recent_peak);
        cost
    }

    /// The cost of a pass that no reading ends, because `thread` was cut off in it.
    pub fn rest(&self, thread: &ThreadState, outcome: &JobOutcome, peak_bytes: u64) -> Cost {
        let seconds = outcome.cpu_seconds - self.reported_seconds - thread.unreported_seconds;
        Cost {
            nanoseconds: (seconds * 1e9).round() as u64,
            heap_rise: peak_bytes.saturating_sub(self.peak_bytes),
            rss_rise: outcome.peak_rss_bytes.saturating_sub(self.peak_rss_bytes)
                + self.unclaimed_rss,
            live_before: self.live_bytes,
            live_after: self.live_bytes,
            recent_peak: if peak_bytes > self.peak_bytes {
                peak_bytes
            } else {
                self.live_bytes
            },
            peak_rss: outcome.peak_rss_bytes,
            moment: HeapMoment {
                process: process_of(self.last_thread),
                tick: self.sampler.recent_peak.1,
            },
        }
    }

    /// Threads share one RSS. Each gets the part of a rise that its own page faults account for.
    fn claim_rss(&mut self, thread: &mut ThreadState, words: &Words) -> u64 {
        let rss = words.get(Reading::PeakRssBytes);
        if rss == 0 {
            return 0;
        }
        let faults = words.get(Reading::ProcessFaults);
        let own_faults = words.get(Reading::ThreadFaults);
        // All that came before the first announcement is the front end's.
        if self.announcements > 0 {
            self.unclaimed_rss += rss.saturating_sub(self.peak_rss_bytes);
            self.unclaimed_faults += faults.saturating_sub(self.faults);
        }
        let own = own_faults
            .saturating_sub(thread.faults)
            .min(self.unclaimed_faults);
        let part = own as f64 / self.unclaimed_faults.max(1) as f64;
        let claimed = (self.unclaimed_rss as f64 * part) as u64;
        self.unclaimed_rss -= claimed;
        self.unclaimed_faults -= own;
        (self.peak_rss_bytes, self.faults) = (rss.max(self.peak_rss_bytes), faults);
        self.seconds = words.get(Reading::ProcessMicroseconds) as f64 / 1e6;
        thread.faults = own_faults;
        claimed
    }
}
