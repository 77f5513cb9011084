//! Charges time and memory to passes, from the probe's log.
//!
//! The probe takes a reading as each line of standard error ends. What happened between two
//! readings belongs to the pass that the earlier line announced:
//!
//! ```text
//! Running pass: A ─┬─ 2 ms, peak +1 MB ─► A
//! Running pass: B ─┴┬─ 9 ms, peak +0 ───► B
//! Running pass: C ──┘
//! ```

mod ledger;
mod speaker;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io::{self, BufRead};

use super::probe::shared::{Occasion, READING_MARK, READING_WORDS, Reading, WORD};
use crate::model::{Measurement, Metric};
use crate::process::{Ending, Outcome};
use ledger::{Cost, Ledger};
use speaker::Speaker;

/// What is kept of a tool's own talk.
const TALK_BYTES: usize = 4 << 20;

/// How much of the attribution is kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Passes,
    /// Also each function's share, and memory over time.
    Functions,
}

/// What the log says.
pub(super) struct Log {
    /// Standard error, without the announcements.
    pub talk: String,
    /// The process that announced most, if any did.
    pub announcer: Option<usize>,
    /// The lines in which the back end listed its passes.
    pub pipeline: String,
    speakers: HashMap<u64, Speaker>,
    processes: HashMap<usize, Process>,
    ledger: Ledger,
}

/// One process at its last reading.
#[derive(Default)]
struct Process {
    announcements: u64,
    /// The thread that announced last.
    last_thread: u64,
    live_bytes: u64,
    peak_bytes: u64,
    /// The most heap since the first pass began.
    pass_peak_bytes: Option<u64>,
    peak_rss_bytes: u64,
    seconds: f64,
    /// The CPU time of the threads that speak, as of their last readings.
    reported_seconds: f64,
    faults: u64,
    /// A rise of the RSS that no thread has been charged yet, and the page faults that made it.
    unclaimed_rss: f64,
    unclaimed_faults: u64,
}

struct Words([u64; READING_WORDS]);

impl Words {
    fn get(&self, word: Reading) -> u64 {
        self.0[word as usize]
    }
}

impl Log {
    pub fn read(mut log: impl BufRead, detail: Detail) -> io::Result<Self> {
        let mut read = Self {
            talk: String::new(),
            announcer: None,
            pipeline: String::new(),
            speakers: HashMap::new(),
            processes: HashMap::new(),
            ledger: Ledger::new(detail),
        };
        let (mut thread, mut text, mut bytes) = (0, Vec::new(), [[0; WORD]; READING_WORDS]);
        while log.read_until(READING_MARK, &mut text)? > 0 {
            let words = text.pop_if(|last| *last == READING_MARK);
            read.speakers
                .entry(thread)
                .or_default()
                .line
                .append(&mut text);
            // A kill may have cut the last reading short.
            if words.is_none() || log.read_exact(bytes.as_flattened_mut()).is_err() {
                break;
            }
            let words = Words(bytes.map(u64::from_ne_bytes));
            thread = words.get(Reading::Thread);
            if words.get(Reading::Occasion) != Occasion::Speaks as u64 {
                read.take(thread, &words);
            }
        }
        for speaker in read.speakers.values() {
            read.talk += &speaker.unfinished();
        }
        let announcers = read
            .processes
            .iter()
            .filter(|(_, process)| process.announcements > 0);
        read.announcer = announcers
            .max_by_key(|&(index, process)| (process.announcements, index))
            .map(|(index, _)| *index);
        Ok(read)
    }

    fn take(&mut self, thread: u64, words: &Words) {
        let speaker = self.speakers.entry(thread).or_default();
        let process = self
            .processes
            .entry(words.get(Reading::Process) as usize)
            .or_default();
        speaker.process = words.get(Reading::Process) as usize;
        let cost = process.advance(speaker, words);
        let exits = words.get(Reading::Occasion) == Occasion::Exits as u64;
        if exits {
            speaker.leave(&mut self.ledger);
        }
        let was_in_pass = speaker.place.is_some();
        let heard = speaker.hear(&mut self.ledger, &mut self.talk, &mut self.pipeline);
        if was_in_pass {
            process.pass_peak_bytes = process
                .pass_peak_bytes
                .max(Some(words.get(Reading::RecentPeakBytes)));
        }
        if heard.is_announcement {
            process.announcements += 1;
            process.last_thread = thread;
            speaker.last_announcement = process.announcements;
        }
        if process.announcements > 0 {
            self.ledger.charge(heard.charged, cost);
        }
        if self.talk.len() > 2 * TALK_BYTES {
            self.talk.drain(..self.talk.ceil_char_boundary(TALK_BYTES));
        }
        if exits {
            // The next thread may get the same identity.
            self.talk += &self
                .speakers
                .remove(&thread)
                .unwrap_or_default()
                .unfinished();
        }
    }

    /// Adds the phases to a measurement that has its totals.
    pub fn attribute(mut self, outcome: &Outcome, measurement: &mut Measurement) {
        let Some(process) = self.announcer.map(|index| &self.processes[&index]) else {
            return;
        };
        let heap = measurement.get(Metric::PeakHeapBytes);
        let speaker = self.cut_off(outcome.ending);
        let cut_off = speaker.and_then(|speaker| speaker.place);
        if let Some(speaker) = speaker {
            let seconds =
                outcome.cpu_seconds - process.reported_seconds - speaker.unreported_seconds;
            // No reading ends the pass that was cut off.
            let peak_bytes = heap.unwrap_or_default() as u64;
            self.ledger.charge(
                cut_off,
                Cost {
                    seconds: seconds.max(0.0),
                    heap_rise: peak_bytes.saturating_sub(process.peak_bytes) as f64,
                    rss_rise: outcome
                        .peak_rss_bytes
                        .saturating_sub(process.peak_rss_bytes)
                        as f64
                        + process.unclaimed_rss,
                    live_before: process.live_bytes,
                    live_after: process.live_bytes,
                    recent_peak: if peak_bytes > process.peak_bytes {
                        peak_bytes
                    } else {
                        process.live_bytes
                    },
                    peak_rss: outcome.peak_rss_bytes,
                },
            );
        }
        if let Some(bytes) = process
            .pass_peak_bytes
            .filter(|_| heap.is_some() && outcome.succeeded())
        {
            measurement.count(Metric::PassPeakHeapBytes, bytes);
        }
        self.ledger.close(cut_off, outcome, measurement);
    }

    /// The thread whose pass the end of the run cut off. A limit is reached by the one that has
    /// been in its pass for longest, while others may go on through theirs.
    fn cut_off(&self, ending: Ending) -> Option<&Speaker> {
        let announcer = self.announcer?;
        match ending {
            Ending::Exited(0) => None,
            Ending::TimedOut | Ending::OverMemoryLimit => (self.speakers.values())
                .filter(|speaker| speaker.process == announcer && speaker.place.is_some())
                .min_by_key(|speaker| speaker.last_announcement),
            _ => self.speakers.get(&self.processes[&announcer].last_thread),
        }
    }
}

impl Process {
    /// What has happened since the last reading, as far as it is this speaker's doing.
    fn advance(&mut self, speaker: &mut Speaker, words: &Words) -> Cost {
        let (recent_peak, nanoseconds) = (
            words.get(Reading::RecentPeakBytes),
            words.get(Reading::ThreadNanoseconds),
        );
        let cost = Cost {
            seconds: nanoseconds.saturating_sub(speaker.nanoseconds) as f64 / 1e9,
            heap_rise: recent_peak.saturating_sub(self.peak_bytes) as f64,
            rss_rise: self.claim_rss(speaker, words),
            live_before: self.live_bytes,
            live_after: words.get(Reading::LiveBytes),
            recent_peak,
            peak_rss: self.peak_rss_bytes,
        };
        speaker.nanoseconds = nanoseconds;
        self.reported_seconds += cost.seconds;
        speaker.unreported_seconds = (self.seconds - self.reported_seconds).max(0.0);
        self.live_bytes = cost.live_after;
        self.peak_bytes = self.peak_bytes.max(recent_peak);
        cost
    }

    /// Threads share one RSS. Each gets the part of a rise that its own page faults account for.
    fn claim_rss(&mut self, speaker: &mut Speaker, words: &Words) -> f64 {
        let (rss, faults) = (
            words.get(Reading::PeakRssBytes),
            words.get(Reading::ProcessFaults),
        );
        if rss == 0 {
            return 0.0;
        }
        // All that came before the first announcement is the front end's.
        if self.announcements > 0 {
            self.unclaimed_rss += rss.saturating_sub(self.peak_rss_bytes) as f64;
            self.unclaimed_faults += faults.saturating_sub(self.faults);
        }
        let own = words
            .get(Reading::ThreadFaults)
            .saturating_sub(speaker.faults)
            .min(self.unclaimed_faults);
        let claimed = self.unclaimed_rss * own as f64 / self.unclaimed_faults.max(1) as f64;
        self.unclaimed_rss -= claimed;
        self.unclaimed_faults -= own;
        (self.peak_rss_bytes, self.faults) = (rss, faults);
        self.seconds = words.get(Reading::ProcessMicroseconds) as f64 / 1e6;
        speaker.faults = words.get(Reading::ThreadFaults);
        claimed
    }
}
