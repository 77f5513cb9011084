//! The harness's end of the page that it shares with the probe.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use memmap2::MmapRaw;

use super::heap::Counted;
use super::probe::shared::*;

/// A mapping of the page. Its words are atomic, and they say which of the other bytes may be read.
pub(super) struct SharedPage(MmapRaw);

impl SharedPage {
    pub fn map(file: &File) -> io::Result<Self> {
        file.set_len(PAGE_BYTES as u64)?;
        MmapRaw::map_raw(file).map(Self)
    }

    pub fn shared(&self, word: Shared) -> &AtomicU64 {
        &self.words()[word as usize]
    }

    /// What each program that loaded the probe has counted.
    pub fn processes(&self) -> Vec<Counted> {
        let (all, _) = self.words()[SHARED_WORDS..].as_chunks::<OWN_WORDS>();
        (all.iter()
            .take(self.shared(Shared::Processes).load(Relaxed) as usize))
        .map(|words| Counted(words.each_ref().map(|word| word.load(Relaxed))))
        .collect()
    }

    /// Empties the ring into `records`, which then holds whole records only.
    pub fn take_records(&self, records: &mut Vec<u8>) {
        let end = self.shared(Shared::RingWritten).load(Acquire);
        let start = self.shared(Shared::RingRead).load(Relaxed);
        let length = (end.wrapping_sub(start) as usize).min(RING_BYTES);
        let offset = start as usize % RING_BYTES;
        let first = length.min(RING_BYTES - offset);
        records.clear();
        records.extend_from_slice(self.bytes(RING_OFFSET + offset, first));
        records.extend_from_slice(self.bytes(RING_OFFSET, length - first));
        self.shared(Shared::RingRead).store(end, Release);
    }

    /// Once the job has ended: the line that it left unfinished, and its thread.
    pub fn last_line(&self) -> (u64, &[u8]) {
        let length = self.shared(Shared::LineBytes).load(Relaxed) as usize;
        let thread = self.shared(Shared::LineThread).load(Relaxed);
        (thread, self.bytes(LINE_OFFSET, length.min(LINE_BYTES)))
    }

    fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is aligned, and begins with these words.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), LINE_OFFSET / WORD) }
    }

    fn bytes(&self, offset: usize, length: usize) -> &[u8] {
        // SAFETY: the callers stay within the mapping, and ask for bytes that the probe has left.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().add(offset), length) }
    }
}
