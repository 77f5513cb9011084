//! Executed instructions, which repeat where times do not.

use std::fs;

use anyhow::{Result, ensure};

use crate::model::Counter;
use crate::process::{Job, JobOutcome, Scratch, check_instruction_counter};

const VALGRIND: &str = "valgrind";
/// Valgrind slows a program down about this much at worst, and needs memory of its own.
const VALGRIND_SLOWDOWN: u32 = 60;
const VALGRIND_BYTES: u64 = 1 << 30;

pub(crate) struct Instructions {
    counter: Counter,
    /// Valgrind writes a file here for each process.
    counts: Scratch,
}

/// The hardware's counter where the kernel offers one, else Valgrind if it is installed.
pub(crate) fn best_counter() -> Option<Counter> {
    let mut counters = [Counter::Hardware, Counter::Valgrind].into_iter();
    counters.find(|&counter| check_counter(counter).is_ok())
}

pub(crate) fn check_counter(counter: Counter) -> Result<()> {
    match counter {
        Counter::Hardware => check_instruction_counter()?,
        Counter::Valgrind => ensure!(
            which::which(VALGRIND).is_ok(),
            "counting instructions here needs Valgrind; install valgrind"
        ),
    }
    Ok(())
}

impl Instructions {
    pub fn attached_to(job: &mut Job, counter: Counter) -> Result<Self> {
        let counts = Scratch::new()?;
        job.counts_instructions = counter == Counter::Hardware;
        if counter == Counter::Valgrind {
            let file = format!("--cachegrind-out-file={}", counts.path("%p").display());
            let flags = [
                "--tool=cachegrind",
                "--cache-sim=no",
                "--trace-children=yes",
                "--vgdb=no",
                "--quiet",
            ];
            let words = [VALGRIND].into_iter().chain(flags).map(str::to_owned);
            job.words.splice(..0, words.chain([file]));
            job.timeout = job.timeout.saturating_mul(VALGRIND_SLOWDOWN);
            job.rss_limit_bytes = job.rss_limit_bytes.saturating_add(VALGRIND_BYTES);
        }
        Ok(Self { counter, counts })
    }

    /// `None` unless the job succeeded and was counted whole.
    pub fn read(self, outcome: &JobOutcome) -> Result<Option<u64>> {
        let count = match self.counter {
            Counter::Hardware => outcome.instructions,
            Counter::Valgrind => self.counted_by_valgrind()?,
        };
        Ok(count.filter(|_| outcome.succeeded()))
    }

    /// `None` unless every process left its count.
    fn counted_by_valgrind(&self) -> Result<Option<u64>> {
        let mut counts = Vec::new();
        for entry in fs::read_dir(self.counts.folder())? {
            let report = fs::read(entry?.path())?;
            let report = String::from_utf8_lossy(&report);
            let summary = report
                .lines()
                .rev()
                .find_map(|line| line.strip_prefix("summary:"));
            counts.push(summary.and_then(|count| count.trim().parse::<u64>().ok()));
        }
        Ok(counts
            .into_iter()
            .sum::<Option<u64>>()
            .filter(|&total| total > 0))
    }
}
