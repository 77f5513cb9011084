//! Follows the blocks that the probe samples in one process.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::Words;
use crate::meter::probe::shared::{Occasion, Reading, WORD};
use crate::model::profile::{SampledBlock, SampledProcess};

#[derive(Default)]
pub(super) struct Sampler {
    /// Of the freed blocks, only those that were live at a peak between two readings.
    past: SampledProcess,
    live: HashMap<u64, SampledBlock>,
    tick: u64,
    /// Live bytes, and their tick. The probe counts those, so chance does not choose between two peaks.
    pub recent_peak: (u64, u64),
    pub peak: (u64, u64),
}

impl Sampler {
    /// Takes in a record, and returns whether it is one of sampling's.
    pub fn take(&mut self, words: &Words, text: &[u8]) -> bool {
        let mut numbers = text.as_chunks().0.iter().copied().map(u64::from_ne_bytes);
        let mut next = || numbers.next().unwrap_or_default();
        if words.is(Occasion::Allocates) {
            let (address, size, weight) = (next(), next(), next());
            self.free(address);
            self.tick += 1;
            self.recent_peak = (self.recent_peak).max((words.get(Reading::LiveBytes), self.tick));
            self.peak = self.peak.max(self.recent_peak);
            let block = SampledBlock {
                size,
                weight,
                life: self.tick..u64::MAX,
                calls: numbers.collect(),
            };
            self.live.insert(address, block);
        } else if words.is(Occasion::Frees) {
            self.free(next());
        } else if words.is(Occasion::Loads) {
            let (base, addresses) = (next(), next()..next());
            let path = OsStr::from_bytes(text.get(3 * WORD..).unwrap_or_default());
            // The probe tells of them all whenever one is loaded.
            self.past.libraries.insert((addresses, base, path.into()));
        } else {
            return false;
        }
        true
    }

    /// The tick of the peak since the last call.
    pub fn take_recent_peak(&mut self, live_bytes: u64) -> u64 {
        std::mem::replace(&mut self.recent_peak, (live_bytes, self.tick)).1
    }

    pub fn take_samples(&mut self) -> SampledProcess {
        (self.past.blocks).extend(self.live.drain().map(|(_, block)| block));
        std::mem::take(&mut self.past)
    }

    fn free(&mut self, address: u64) {
        if let Some(mut block) = self.live.remove(&address) {
            self.tick += 1;
            block.life.end = self.tick;
            (self.past.blocks).extend((block.life.start <= self.recent_peak.1).then_some(block));
        }
    }
}
