//! What happens between two readings, and sums of that.

use crate::model::Share;
use crate::model::profile::HeapMoment;

/// What happened between two readings. Which of heap and RSS counts is known only at the end.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub nanoseconds: u64,
    pub heap_rise: u64,
    pub rss_rise: u64,
    pub live_before: u64,
    pub live_after: u64,
    pub recent_peak: u64,
    pub peak_rss: u64,
    /// That of the recent peak.
    pub moment: HeapMoment,
}

/// The sum of some runs of one pass.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    nanoseconds: u64,
    heap_rise: u64,
    rss_rise: u64,
    /// The most that the runs had added to the heap at once.
    pub held_bytes: u64,
    /// What they have added that is still there, and the whole heap when the last one ended.
    pub kept_bytes: u64,
    live_after: u64,
}

impl Tally {
    pub const FIGURES: usize = 4;

    /// Returns the most that the runs held during `cost`.
    pub fn add(&mut self, cost: Cost) -> u64 {
        self.nanoseconds += cost.nanoseconds;
        self.heap_rise += cost.heap_rise;
        self.rss_rise += cost.rss_rise;
        let kept = self.kept_before(cost);
        let held = (kept + cost.recent_peak).saturating_sub(cost.live_before);
        self.held_bytes = self.held_bytes.max(held);
        self.kept_bytes = (kept + cost.live_after).saturating_sub(cost.live_before);
        self.live_after = cost.live_after;
        held
    }

    /// What is left of the earlier runs as `cost` begins. If the heap has shrunk since the last one,
    /// then what they added is taken to be gone.
    pub fn kept_before(&self, cost: Cost) -> u64 {
        let freed = self.live_after.saturating_sub(cost.live_before);
        self.kept_bytes.saturating_sub(freed)
    }

    /// Adds runs that came later, with others in between.
    pub fn join(&mut self, later: Self) {
        *self = Self {
            held_bytes: self.held_bytes.max(later.held_bytes),
            ..self.combine(later, u64::saturating_add)
        };
    }

    pub fn figures(&self) -> [u64; Self::FIGURES] {
        [
            self.nanoseconds,
            self.heap_rise,
            self.rss_rise,
            self.held_bytes,
        ]
    }

    /// Applies `operation` to each pair of figures.
    pub fn combine(self, other: Self, operation: fn(u64, u64) -> u64) -> Self {
        Self {
            nanoseconds: operation(self.nanoseconds, other.nanoseconds),
            heap_rise: operation(self.heap_rise, other.heap_rise),
            rss_rise: operation(self.rss_rise, other.rss_rise),
            held_bytes: operation(self.held_bytes, other.held_bytes),
            ..self
        }
    }

    pub fn share(&self, has_heap: bool) -> Share {
        Share {
            rise_bytes: if has_heap {
                self.heap_rise
            } else {
                self.rss_rise
            } as f64,
            seconds: seconds(self.nanoseconds),
        }
    }
}

pub(super) fn seconds(nanoseconds: u64) -> f64 {
    nanoseconds as f64 / 1e9
}
