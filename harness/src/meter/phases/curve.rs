//! Memory over the course of a compile, in a bounded number of stretches.

use super::cost::{Cost, seconds};
use crate::model::Moment;

/// The curve is thinned out when it has this many stretches.
const MOST_STRETCHES: usize = 1024;
const FIRST_STRIDE_NANOSECONDS: u64 = 100_000;

#[derive(Default)]
pub(super) struct MemoryCurve {
    stretches: Vec<Stretch>,
    /// How often the least time from one moment to the next has been doubled.
    thinnings: u32,
}

#[derive(Clone, Copy)]
struct Stretch {
    nanoseconds: u64,
    peak_heap: u64,
    peak_rss: u64,
    pass: Option<usize>,
}

impl MemoryCurve {
    pub fn add(&mut self, pass: Option<usize>, cost: Cost) {
        self.push(Stretch {
            nanoseconds: cost.nanoseconds,
            peak_heap: cost.recent_peak,
            peak_rss: cost.peak_rss,
            pass,
        });
    }

    /// Short stretches are joined, and keep their highest memory.
    fn push(&mut self, stretch: Stretch) {
        let stride = FIRST_STRIDE_NANOSECONDS << self.thinnings;
        match self.stretches.last_mut() {
            Some(last) if last.nanoseconds + stretch.nanoseconds < stride => {
                if stretch.nanoseconds > last.nanoseconds {
                    last.pass = stretch.pass;
                }
                last.nanoseconds += stretch.nanoseconds;
                last.peak_heap = last.peak_heap.max(stretch.peak_heap);
                last.peak_rss = last.peak_rss.max(stretch.peak_rss);
            }
            _ => self.stretches.push(stretch),
        }
        if self.stretches.len() >= MOST_STRETCHES {
            self.thinnings += 1;
            (std::mem::take(&mut self.stretches).into_iter()).for_each(|old| self.push(old));
        }
    }

    pub fn moments(&self, has_heap: bool, name: impl Fn(Option<usize>) -> String) -> Vec<Moment> {
        let mut nanoseconds = 0;
        let moment = |stretch: &Stretch| {
            nanoseconds += stretch.nanoseconds;
            Moment {
                seconds: seconds(nanoseconds),
                bytes: if has_heap {
                    stretch.peak_heap
                } else {
                    stretch.peak_rss
                },
                pass: name(stretch.pass),
            }
        };
        self.stretches.iter().map(moment).collect()
    }
}
