//! The harness's side of the probe, whose own source is in `probe/`. It gives the heap and the phases.

#[path = "../../probe/shared.rs"]
#[allow(dead_code, reason = "the probe uses the rest")]
pub(super) mod shared;

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::heap::{self, Counted};
use super::phases::Log;
use super::{Detail, Meter};
use crate::model::{Limits, Measurement, Metric};
use crate::process::{Ending, Job, Outcome, Scratch};
use shared::*;

/// Empty on a target without glibc.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/probe.so"));

/// The probe's library, page and log for one run.
pub(crate) struct Probe {
    library: File,
    page: File,
    log: PathBuf,
    limits: Limits,
    input_bytes: u64,
    detail: Detail,
    pipeline: RefCell<Option<String>>,
    _scratch: Scratch,
}

impl Probe {
    pub const IS_BUILT: bool = !LIBRARY.is_empty();

    pub fn new(limits: Limits, input_bytes: u64, detail: Detail) -> Result<Self> {
        let scratch = Scratch::new()?;
        let log = scratch.write("log", "")?;
        let mut page = vec![0; PAGE_BYTES];
        page[WORD * Shared::Limit as usize..][..WORD]
            .copy_from_slice(&limits.memory_bytes.to_ne_bytes());
        let path = log.as_os_str().as_encoded_bytes();
        ensure!(
            path.len() < LOG_BUFFER_OFFSET - LOG_PATH_OFFSET,
            "the path of TMPDIR is too long"
        );
        page[LOG_PATH_OFFSET..][..path.len()].copy_from_slice(path);
        Ok(Self {
            library: memory_file(LIBRARY).context("cannot set up the probe")?,
            page: memory_file(&page).context("cannot set up the probe")?,
            log,
            limits,
            input_bytes,
            detail,
            pipeline: RefCell::new(None),
            _scratch: scratch,
        })
    }

    /// The note for a measurement that has no heap.
    pub fn stand_in_note(reason: &str) -> String {
        format!("The heap probe cannot attach ({reason}); peak RSS stands in.")
    }

    /// After the run: `None` if nothing was announced, else the back end's list of passes, if any.
    pub fn pipeline(&self) -> Option<String> {
        self.pipeline.borrow().clone()
    }
}

impl Meter for Probe {
    fn attach(&self, job: &mut Job) -> Result<()> {
        let mut preload = path_of(&self.library);
        if let Ok(users) = std::env::var("LD_PRELOAD") {
            preload = format!("{preload}:{users}");
        }
        job.set_env("LD_PRELOAD", preload);
        job.set_env(PAGE_VARIABLE.to_str()?, path_of(&self.page));
        Ok(())
    }

    fn read(&self, outcome: &mut Outcome, measurement: &mut Measurement) -> Result<()> {
        let mut page = vec![0; PAGE_BYTES];
        self.page.read_exact_at(&mut page, 0)?;
        let words: Vec<_> = page[..LOG_PATH_OFFSET]
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u64::from_ne_bytes)
            .collect();
        let shared = |word: Shared| words[word as usize];
        let processes = words[SHARED_WORDS..]
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(Counted);
        let processes: Vec<_> = processes.take(shared(Shared::Processes) as usize).collect();
        let buffered = (&page[LOG_BUFFER_OFFSET..]).take(shared(Shared::LogBuffered));
        let flushed = File::open(&self.log)?.take(shared(Shared::LogFlushed));
        let log = Log::read(
            BufReader::with_capacity(LOG_BUFFER_BYTES, flushed.chain(buffered)),
            self.detail,
        )?;
        outcome.stderr += &log.talk;
        self.pipeline
            .replace(log.announcer.map(|_| log.pipeline.clone()));

        let hit_limit = processes
            .iter()
            .any(|process| process.get(Own::LimitHit) != 0);
        let heap = heap::trusted(&processes, log.announcer, outcome, self.input_bytes);
        // RSS includes the tool's code, which must not turn a crash into a limit.
        let is_over_by_rss = heap.is_err()
            && outcome.succeeded()
            && outcome.peak_rss_bytes > self.limits.memory_bytes;
        if hit_limit || is_over_by_rss {
            outcome.ending = Ending::OverMemoryLimit;
        }
        match heap {
            Ok(worker) => {
                measurement.count(Metric::PeakHeapBytes, worker.get(Own::Peak));
                measurement.count(Metric::AllocatedBytes, worker.get(Own::Allocated));
                measurement.count(Metric::Allocations, worker.get(Own::Allocations));
            }
            Err(reason) => measurement.add_note(&Self::stand_in_note(reason)),
        }
        match shared(Shared::LogLost) {
            0 => log.attribute(outcome, measurement),
            _ => measurement.add_note(
                "The announcements of passes could not all be kept, so no pass is charged.",
            ),
        }
        Ok(())
    }
}

/// A path that works in the tool and in all its children, and that needs no cleaning up.
fn path_of(file: &File) -> String {
    format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd())
}

/// The loader could not map a temporary file from a folder mounted `noexec`.
fn memory_file(contents: &[u8]) -> io::Result<File> {
    let flags = rustix::fs::MemfdFlags::CLOEXEC;
    let mut file = File::from(rustix::fs::memfd_create("dbgstress-probe", flags)?);
    file.write_all(contents)?;
    Ok(file)
}
