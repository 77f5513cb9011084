//! Decides whether what the probe counted is the heap of the process that did the work.
//!
//! A wrapper may clear the environment, a static program never loads the probe, and a program may
//! take its memory past `malloc`. So a count is trusted only on evidence, and never by default.

use super::probe::shared::{OWN_WORDS, Own};
use crate::process::{Ending, JobOutcome};

/// RSS that code and stacks may account for, even in a debug build of LLVM.
const CODE_RSS_BYTES: u64 = 256 << 20;
/// Private RSS that a program has without asking: its data, its stack and its relocations.
const UNASKED_RSS_BYTES: u64 = 16 << 20;
/// Runtime libraries map a little for themselves.
const HARMLESS_MAPPED_BYTES: u64 = 1 << 20;

const NOT_LOADED: &str = "the program is linked statically, or a wrapper cleared its environment";
const CUT_OFF: &str = "the program failed, and nothing shows that its own heap was the one counted";
const OWN_ALLOCATOR: &str = "the program has its own allocator, or is a sanitizer build";
const PAST_MALLOC: &str = "much of the program's memory does not come from malloc";

/// What the probe left of one program.
#[derive(Clone, Copy)]
pub(super) struct Counted(pub [u64; OWN_WORDS]);

impl Counted {
    pub fn get(&self, word: Own) -> u64 {
        self.0[word as usize]
    }

    fn is(&self, word: Own) -> bool {
        self.get(word) != 0
    }
}

/// The process whose heap stands for the job, or the reason why there is none.
pub(super) fn trusted<'a>(
    processes: &'a [Counted],
    announcer: Option<usize>,
    outcome: &JobOutcome,
    input_bytes: u64,
) -> Result<&'a Counted, &'static str> {
    if let Some(limited) = processes
        .iter()
        .find(|process| process.is(Own::LimitHit) && !process.is(Own::HasOwnAllocator))
    {
        return Ok(limited);
    }
    let announcer = announcer.and_then(|index| processes.get(index));
    let is_cut_off = outcome.ending != Ending::Exited(0) && !processes.is_empty();
    let worker = announcer
        .or_else(|| plainly_largest(processes, outcome).filter(|_| is_cut_off))
        .or_else(|| worker(processes, outcome))
        .ok_or(if is_cut_off { CUT_OFF } else { NOT_LOADED })?;
    let peak = worker.get(Own::Peak);
    // glibc's smallest blocks cost several times their size, so the margins are wide.
    let is_explained = if worker.is(Own::Exited) {
        worker.get(Own::PeakPrivateRss) <= 3 * peak + input_bytes + UNASKED_RSS_BYTES
    } else {
        outcome.peak_rss_bytes <= 4 * peak + input_bytes + CODE_RSS_BYTES
    };
    // An allocator maps the memory that it hands out.
    let maps_much = !worker.is(Own::IsRebound)
        && worker.get(Own::MappedBytes) > HARMLESS_MAPPED_BYTES.max(peak / 10);
    if worker.is(Own::HasOwnAllocator) {
        Err(OWN_ALLOCATOR)
    } else if !is_explained || maps_much {
        Err(PAST_MALLOC)
    } else {
        Ok(worker)
    }
}

/// A process that was cut off leaves no evidence but its size.
fn plainly_largest<'a>(processes: &'a [Counted], outcome: &JobOutcome) -> Option<&'a Counted> {
    let largest = processes
        .iter()
        .max_by_key(|process| process.get(Own::Peak))?;
    let is_plain =
        largest.get(Own::Peak) >= outcome.peak_rss_bytes / 8 || largest.is(Own::HasOwnAllocator);
    is_plain.then_some(largest)
}

/// The process that did the work, when none announced a pass.
fn worker<'a>(processes: &'a [Counted], outcome: &JobOutcome) -> Option<&'a Counted> {
    let exited = processes.iter().filter(|process| process.is(Own::Exited));
    let counted_faults: u64 = exited.clone().map(|process| process.get(Own::Faults)).sum();
    let largest_rss = exited
        .clone()
        .map(|process| process.get(Own::PeakRss))
        .max()?;
    // A driver or a wrapper leaves the work to its children. rustc leaves them only the link.
    let leaves =
        exited.filter(|process| process.is(Own::IsRebound) || !process.is(Own::ChildrenFaults));
    let busiest = leaves.max_by_key(|process| process.get(Own::Faults))?;
    let saw_all = busiest.get(Own::Faults) >= outcome.page_faults.saturating_sub(counted_faults)
        && outcome.peak_rss_bytes <= largest_rss + UNASKED_RSS_BYTES;
    saw_all.then_some(busiest)
}
