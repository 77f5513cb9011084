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

mod clock;
mod cost;
mod costliest;
mod curve;
mod gcc;
mod pass_costs;
mod process_state;
mod sampler;
#[cfg(test)]
mod tests;
mod thread_state;

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::announcement::Announcement;
use super::probe::shared::{MOST_PROCESSES, Occasion, READING_WORDS, Reading, WORD};
use crate::model::profile::HeapMoment;
use crate::model::{Measurement, Metric, Share};
use crate::process::{Ending, JobOutcome};
use cost::seconds;
use pass_costs::PassCosts;
use process_state::{Peaks, ProcessState};
use thread_state::ThreadState;

/// What is kept of a tool's own talk.
const TALK_BYTES: usize = 4 << 20;
/// The probe times a line from its first word to its last. Preparing the line and refilling
/// the caches afterwards take about as long again, and the estimate must not be low.
const ANNOUNCING_PER_WRITING: f64 = 3.0;

/// How much of the attribution is kept.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Detail {
    #[default]
    Passes,
    /// Also the costliest functions and runs, and memory over time.
    Functions,
    /// Also samples of the blocks on the heap. Taking them adds to the times.
    Sites,
}

/// What the log says. Its size does not depend on the number of announcements.
#[derive(Default)]
pub(super) struct ProbeLog {
    /// Standard error, without the announcements.
    pub talk: String,
    /// The largest of the processes that announced, if a compiler did.
    pub announcer: Option<usize>,
    /// The line in which the legacy manager last listed its passes.
    pub pipeline: String,
    /// The CPU time that went into writing announcements, which no phase is charged.
    writing_nanoseconds: u64,
    announcements: u64,
    peaks: Peaks,
    threads: BTreeMap<u64, ThreadState>,
    processes: BTreeMap<usize, ProcessState>,
    costs: PassCosts,
}

/// The words that begin a record.
struct Words<'a>(&'a [u8; READING_WORDS * WORD]);

impl Words<'_> {
    fn get(&self, word: Reading) -> u64 {
        u64::from_ne_bytes(self.0.as_chunks().0[word as usize])
    }

    fn is(&self, occasion: Occasion) -> bool {
        self.get(Reading::Occasion) == occasion as u64
    }
}

impl ProbeLog {
    pub fn new(detail: Detail) -> Self {
        let mut log = Self::default();
        log.costs.detail = detail;
        log
    }

    /// Takes in the next whole records.
    pub fn read(&mut self, mut records: &[u8]) {
        while let Some((words, rest)) = records.split_first_chunk()
            && let words = Words(words)
            && let Some((text, rest)) =
                rest.split_at_checked(words.get(Reading::TextBytes) as usize)
        {
            self.take(&words, text);
            records = rest;
        }
    }

    /// Ends the log, with a line that `thread` left unfinished.
    pub fn finish(&mut self, thread: u64, line: &[u8]) {
        if !line.is_empty() {
            (self.threads.entry(thread).or_default()).begin_line(line, &mut self.talk);
        }
        for thread in self.threads.values() {
            self.talk += &thread.unfinished();
        }
        let has_compiler = self.processes.values().any(|process| process.is_compiler);
        self.announcer = (self.processes.iter())
            .filter(|(_, process)| has_compiler && process.announcements > 0)
            .max_by_key(|(_, process)| (process.own_peak_bytes, process.announcements))
            .map(|(&index, _)| index);
    }

    /// An estimate, on the high side, of the CPU time that announcing has added.
    pub fn announcing_seconds(&self) -> f64 {
        ANNOUNCING_PER_WRITING * seconds(self.writing_nanoseconds)
    }

    fn take(&mut self, words: &Words, text: &[u8]) {
        let id = words.get(Reading::Thread);
        let process = self.processes.entry(process_of(id)).or_default();
        if process.sampler.take(words, text) {
            return;
        }
        let thread = self.threads.entry(id).or_default();
        let ends_line = words.is(Occasion::EndsLine);
        if !ends_line {
            thread.begin_line(text, &mut self.talk);
        }
        if words.is(Occasion::BreaksLine) {
            return;
        }
        let text = match ends_line {
            false => Cow::default(),
            true if thread.line.is_empty() => Cow::from(text),
            true => [&std::mem::take(&mut thread.line), text].concat().into(),
        };
        // The strict check is by far the faster one.
        let text = str::from_utf8(&text).map_or_else(|_| String::from_utf8_lossy(&text), Cow::from);
        let mut lines = (text.split_inclusive('\n'))
            .map(|line| (line, Announcement::parse(line)))
            .peekable();

        if process.announcements > 0 {
            process.share_peaks(&mut self.peaks);
        }
        let (nanoseconds, writing) = thread.clock.advance(words);
        let mut cost = process.advance(thread, words, nanoseconds);
        if thread.run.is_some() {
            process.pass_peak_bytes = process.pass_peak_bytes.max(Some(cost.recent_peak));
        }
        let first = lines.peek().and_then(|&(line, heard)| Some((line, heard?)));
        if let Some((line, heard)) = first {
            // A tool may do its work in the middle of a line of its own, but not of one of these.
            cost.nanoseconds -= writing;
            self.writing_nanoseconds += writing;
            thread.look_back(heard, line, &mut self.costs);
        } else if words.is(Occasion::Embedded) {
            thread.note_embedding(&mut self.costs);
        } else if words.is(Occasion::Exits) {
            if process.last_thread == id {
                process.run_at_exit.clone_from(&thread.run);
            }
            thread.leave(&mut self.costs);
        }
        if process.announcements > 0 || first.is_some() {
            process.share_peaks(&mut self.peaks);
            self.costs.charge(thread.run.as_ref(), cost);
        }

        for (line, heard) in lines {
            let Some(heard) = heard else {
                thread.say(line, &mut self.talk);
                continue;
            };
            process.announcements += 1;
            self.announcements += 1;
            (process.last_thread, thread.last_announcement) = (id, self.announcements);
            process.last_announcement = self.announcements;
            process.is_compiler |=
                !matches!(heard, Announcement::Gcc { event, .. } if gcc::is_of_helper(event));
            thread.hear(heard, line, &mut self.costs);
            if heard == Announcement::Pipeline {
                line.clone_into(&mut self.pipeline);
            }
        }
        if words.is(Occasion::Exits) {
            // The next thread may get the same identity.
            add_talk(&mut self.talk, &thread.unfinished());
            self.threads.remove(&id);
        }
    }

    /// Adds the phases to a measurement that has its totals.
    pub fn attribute(mut self, outcome: &JobOutcome, measurement: &mut Measurement) {
        let samples = &mut measurement.heap_samples;
        let largest = (self.processes.iter()).max_by_key(|(_, state)| state.sampler.peak);
        if let Some((&process, state)) = largest.filter(|(_, state)| state.sampler.peak.0 > 0) {
            let tick = state.sampler.peak.1;
            samples.peak = HeapMoment { process, tick };
            let all = self.processes.iter_mut();
            (samples.processes).extend(all.map(|(&at, state)| (at, state.sampler.take_samples())));
        }
        let Some(announcer) = self.announcer else {
            return;
        };
        // Of gcc's programs, the one that is cut off is the last to have spoken that is still there.
        let is_there = |index: usize| self.threads.keys().any(|&id| process_of(id) == index);
        let announcers = || {
            self.processes
                .iter()
                .filter(|(_, process)| process.announcements > 0)
        };
        let announcer = announcers()
            .filter(|&(&index, _)| is_there(index))
            .max_by_key(|(_, process)| process.last_announcement)
            .map_or(announcer, |(&index, _)| index);
        let process = &self.processes[&announcer];
        let heap = measurement.get(Metric::PeakHeapBytes);
        let thread = match outcome.ending {
            Ending::Exited(0) => None,
            // A limit is reached by the thread that has been in its pass for longest, while others
            // may go on through theirs.
            Ending::TimedOut | Ending::OverMemoryLimit => (self.threads.iter())
                .filter(|&(&id, thread)| process_of(id) == announcer && thread.run.is_some())
                .map(|(_, thread)| thread)
                .min_by_key(|thread| thread.last_announcement),
            _ => self.threads.get(&process.last_thread),
        };
        let has_failed = matches!(outcome.ending, Ending::Exited(1..));
        let at_exit = process.run_at_exit.as_ref().filter(|_| has_failed);
        let cut_off = thread.and_then(|thread| thread.run.as_ref()).or(at_exit);
        if let Some(thread) = thread {
            let mut rest = process.rest(thread, outcome, heap.unwrap_or_default() as u64);
            let others = announcers().filter(|&(&index, _)| index != announcer);
            let theirs: f64 = others.map(|(_, other)| other.reported_seconds).sum();
            rest.nanoseconds = rest.nanoseconds.saturating_sub((theirs * 1e9) as u64);
            self.costs.charge(cut_off, rest);
        }
        if let Some(bytes) = announcers()
            .filter_map(|(_, one)| one.pass_peak_bytes)
            .max()
            && heap.is_some()
            && outcome.succeeded()
        {
            measurement.count(Metric::PassPeakHeapBytes, bytes);
        }
        let whole = Share {
            rise_bytes: heap.unwrap_or(outcome.peak_rss_bytes as f64),
            seconds: outcome.cpu_seconds - seconds(self.writing_nanoseconds),
        };
        self.costs.close(cut_off, whole, measurement);
        (measurement.phases)
            .retain(|phase| phase.pass != gcc::AFTER_A_FUNCTION || phase.share != Share::default());
    }
}

fn process_of(thread: u64) -> usize {
    thread as usize % MOST_PROCESSES
}

/// Only the end of a long talk is kept.
fn add_talk(talk: &mut String, text: &str) {
    talk.push_str(text);
    if talk.len() > 2 * TALK_BYTES {
        talk.drain(..talk.ceil_char_boundary(talk.len() - TALK_BYTES));
    }
}
