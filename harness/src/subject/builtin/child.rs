//! The child process that runs the built-in passes.
//!
//! A later reply supersedes an earlier one. So the measurement is safe with the harness before the
//! slow extra, the debugger agreement, begins.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use dbgstress_ir::Module;
use rustix::time::{ClockId, clock_gettime};
use serde::{Deserialize, Serialize};

use super::{counters, parse_passes};
use crate::heap::{self, HeapWindow};
use crate::model::{Measurement, Metric, SubjectId, Variant};
use crate::process::child_task::ChildTask;
use crate::subject::count::record_agreement;

/// Deep enough to reach our own frames through the standard library's.
const PROFILE_FRAMES: usize = 40;

#[derive(Serialize, Deserialize)]
pub(crate) struct RunPasses {
    pub(super) subject: SubjectId,
    pub(super) input: PathBuf,
    pub(super) memory_limit_bytes: u64,
    /// Whether more is wanted than the time and the memory.
    pub(super) counts: bool,
    pub(super) agreement: bool,
    /// The file for dhat to write.
    pub(super) profile: Option<OsString>,
}

impl ChildTask for RunPasses {
    const COMMAND: &str = "__measure";
    type Reply = Measurement;

    fn perform(self, reply: &mut dyn FnMut(&Measurement) -> Result<()>) -> Result<()> {
        let options = self.subject.name.variant.and_then(Variant::options);
        let options = options.context("the subject is not built in")?;
        let passes = parse_passes(&self.subject.passes)?;
        let read_input = || anyhow::Ok(dbgstress_ir::read(&std::fs::read(&self.input)?)?);

        heap::set_limit(self.memory_limit_bytes);
        let start = HeapWindow::open();
        let as_read = read_input()?;
        let before = as_read.census();
        let profiler = self.profile.as_ref().map(|path| {
            let builder = dhat::Profiler::builder().file_name(path);
            builder.trim_backtraces(Some(PROFILE_FRAMES)).build()
        });
        let mut module = copy_of_input(as_read);
        let input_heap_bytes = start.live_bytes();

        let window = HeapWindow::open();
        let started = cpu_time();
        let stats = dbgstress_passes::run(&mut module, &passes, options);
        let ended = cpu_time();
        let peak_bytes = input_heap_bytes + window.peak_bytes();
        let (allocated_bytes, allocations) = (window.allocated_bytes(), window.allocations());
        drop(profiler);
        // What follows is not the passes' memory, so it does not count against their limit.
        heap::set_limit(u64::MAX);
        let peak_kibibytes = procfs::process::Process::myself()?.status()?.vmhwm;
        let resident_bytes = heap::resident_bytes();

        let mut measured = Measurement::default();
        if self.counts {
            measured = counters(&stats, &before, &module.census());
            measured.timeline = Some(stats.timeline);
        }
        measured.count(Metric::PeakHeapBytes, peak_bytes);
        measured.count(Metric::InputHeapBytes, input_heap_bytes);
        measured.count(Metric::AllocatedBytes, allocated_bytes);
        measured.count(Metric::Allocations, allocations);
        measured.count(Metric::PeakRssBytes, peak_kibibytes.map(|peak| peak << 10));
        measured.count(Metric::ResidentBytes, resident_bytes);
        measured.record(Metric::PassSeconds, (ended - started).as_secs_f64());
        measured.record(Metric::CpuSeconds, ended.as_secs_f64());
        reply(&measured)?;
        if self.agreement {
            record_agreement(read_input, &module, &mut measured)?;
            reply(&measured)?;
        }
        // The process is about to end; freeing millions of records first would only slow the sweep.
        std::mem::forget(module);
        Ok(())
    }
}

/// A copy has none of the reader's spare capacity, and dhat can watch it being made without seeing
/// the reader's own peak. `profile` knows the input's memory by this function's name.
#[inline(never)]
fn copy_of_input(as_read: Module) -> Module {
    as_read.clone()
}

/// User and system time, which a busy machine disturbs far less than it does wall time.
fn cpu_time() -> Duration {
    let now = clock_gettime(ClockId::ProcessCPUTime);
    Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
}
