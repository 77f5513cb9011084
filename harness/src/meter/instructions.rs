//! Executed instructions, which repeat where times do not.

use std::fs;

use anyhow::{Result, ensure};

use super::Meter;
use crate::model::{Counter, Measurement, Metric};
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
    pub fn new(counter: Counter) -> Result<Self> {
        let counts = Scratch::new()?;
        Ok(Self { counter, counts })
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

impl Meter for Instructions {
    fn attach(&self, job: &mut Job) -> Result<()> {
        job.counts_instructions = self.counter == Counter::Hardware;
        if self.counter == Counter::Valgrind {
            let counts = format!("--cachegrind-out-file={}", self.counts.path("%p").display());
            let flags = [
                "--tool=cachegrind",
                "--cache-sim=no",
                "--trace-children=yes",
                "--vgdb=no",
                "--quiet",
            ];
            let words = [VALGRIND].into_iter().chain(flags).map(str::to_owned);
            job.words.splice(..0, words.chain([counts]));
            job.timeout = job.timeout.saturating_mul(VALGRIND_SLOWDOWN);
            job.rss_limit_bytes = job.rss_limit_bytes.saturating_add(VALGRIND_BYTES);
        }
        Ok(())
    }

    fn read(&self, outcome: &mut JobOutcome, measurement: &mut Measurement) -> Result<()> {
        let count = match self.counter {
            Counter::Hardware => outcome.instructions,
            Counter::Valgrind => self.counted_by_valgrind()?,
        };
        if let Some(count) = count.filter(|_| outcome.succeeded()) {
            measurement.count(Metric::ExecutedInstructions, count);
        }
        Ok(())
    }
}
