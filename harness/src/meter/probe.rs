//! The harness's side of the probe, whose own source is in `probe/`. It gives the heap and the phases.

#[path = "../../probe/shared.rs"]
#[allow(dead_code, reason = "the probe uses the rest")]
pub(super) mod shared;

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Detail;
use super::heap;
use super::page::SharedPage;
use super::phases::ProbeLog;
use crate::model::{Limits, Measurement, Metric};
use crate::process::{Ending, Fault, Job, JobOutcome, path_of_open};
use shared::*;

/// Empty on a target without glibc.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/probe.so"));

/// A compiler that does little but announce takes several times as long to fill the ring.
const READING_INTERVAL: Duration = Duration::from_millis(4);

/// The probe's library, page and log for one run.
pub(crate) struct Probe {
    library: File,
    page_file: File,
    page: SharedPage,
    /// The thread that reads the log, until the sender is dropped.
    reader: (Sender<()>, JoinHandle<ProbeLog>),
    limits: Limits,
    input_bytes: u64,
}

impl Probe {
    pub const IS_BUILT: bool = !LIBRARY.is_empty();

    pub fn new(limits: Limits, input_bytes: u64, detail: Detail) -> Result<Self> {
        let set_up = || {
            let page_file = memory_file(&[])?;
            let (page, readers_page) = (SharedPage::map(&page_file)?, SharedPage::map(&page_file)?);
            (page.shared(Shared::Limit)).store(limits.memory_bytes, Relaxed);
            (page.shared(Shared::Samples)).store((detail == Detail::Sites).into(), Relaxed);
            let (running, ended) = mpsc::channel();
            let reader =
                thread::Builder::new().spawn(move || read_log(&readers_page, &ended, detail))?;
            io::Result::Ok(Self {
                library: memory_file(LIBRARY)?,
                page_file,
                page,
                reader: (running, reader),
                limits,
                input_bytes,
            })
        };
        set_up().with_context(|| Fault("cannot set up the probe".to_owned()))
    }

    /// The note for a measurement that has no heap.
    pub fn stand_in_note(reason: &str) -> String {
        format!("The heap probe cannot attach ({reason}); peak RSS stands in.")
    }

    pub fn attach(&self, job: &mut Job) -> Result<()> {
        let [mut preload, page] = [&self.library, &self.page_file].map(path_of_open);
        job.lent_files.extend([preload.clone(), page.clone()]);
        if let Ok(users) = std::env::var("LD_PRELOAD") {
            preload = format!("{preload}:{users}");
        }
        job.set_env("LD_PRELOAD", preload);
        job.set_env(PAGE_VARIABLE.to_str()?, page);
        Ok(())
    }

    /// Adds its figures, and corrects the outcome where it knows better. Returns `None` if nothing was
    /// announced, else the back end's list of passes, if any.
    pub fn read(
        self,
        outcome: &mut JobOutcome,
        measurement: &mut Measurement,
    ) -> Result<Option<String>> {
        let is_log_lost = self.page.shared(Shared::LogClosed).swap(1, Relaxed) != 0;
        let (running, reader) = self.reader;
        drop(running);
        let log = (reader.join()).map_err(|_| Fault("cannot read the probe's log".to_owned()))?;
        let processes = self.page.processes();
        outcome.stderr += &log.talk;
        // Only now is it known what the tool said.
        outcome.check_machine()?;
        let pipeline = log.announcer.map(|_| log.pipeline.clone());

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
        measurement.announcing_seconds = log.announcing_seconds();
        if is_log_lost {
            // The tool has waited for the log, so a finished run lacks its passes, and a timeout may be ours.
            let stuck = "the probe's log was stuck, so the compile could not be measured; was dbgstress suspended?";
            let is_spoilt = matches!(outcome.ending, Ending::Exited(0) | Ending::TimedOut);
            ensure!(!is_spoilt, Fault(stuck.to_owned()));
            measurement.add_note(
                "The announcements of passes could not all be kept, so no pass is charged.",
            );
        } else {
            log.attribute(outcome, measurement);
        }
        Ok(pipeline)
    }
}

/// Empties the ring again and again, until the job has ended.
fn read_log(page: &SharedPage, ended: &Receiver<()>, detail: Detail) -> ProbeLog {
    let (mut log, mut records) = (ProbeLog::new(detail), Vec::new());
    loop {
        let is_behind = records.len() > RING_BYTES / 2;
        let pause = if is_behind {
            Duration::ZERO
        } else {
            READING_INTERVAL
        };
        let has_ended = ended.recv_timeout(pause) != Err(RecvTimeoutError::Timeout);
        page.take_records(&mut records);
        log.read(&records);
        if has_ended {
            let (thread, line) = page.last_line();
            log.finish(thread, line);
            return log;
        }
    }
}

/// The loader could not map a temporary file from a folder mounted `noexec`.
fn memory_file(contents: &[u8]) -> io::Result<File> {
    let flags = rustix::fs::MemfdFlags::CLOEXEC;
    let mut file = File::from(rustix::fs::memfd_create("dbgstress-probe", flags)?);
    file.write_all(contents)?;
    Ok(file)
}
