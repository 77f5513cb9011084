//! The child process that runs the built-in passes on its standard input and prints the figures.
//!
//! Each line that it prints is a point, and a later line supersedes an earlier one. So the
//! measurement is safe with the harness before the slow extra, the debugger agreement, begins.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use anyhow::{Result, bail};
use dbgstress_ir::Module;
use rustix::time::{ClockId, clock_gettime};
use serde::{Deserialize, Serialize};

use super::{counters, parse_passes};
use crate::heap::{self, HeapWindow};
use crate::store::{Counters, Point};
use crate::subject::{SubjectName, read_from_start};

/// The hidden subcommand that runs [`serve`].
pub(crate) const COMMAND: &str = "__measure";

/// Past either of these, in and out together, executing the module to find the debugger agreement
/// would slow the sweep down.
const AGREEMENT_MAX_INSTRUCTIONS: u64 = 40_000;
const AGREEMENT_MAX_DEBUG_VALUES: u64 = 1_200_000;

/// Deep enough to reach our own frames through the standard library's.
const PROFILE_FRAMES: usize = 40;

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub task: Task,
    pub subject: String,
    pub passes: Vec<String>,
    pub memory_limit_bytes: u64,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    Measure {
        agreement: bool,
    },
    /// Only the time is wanted.
    Sample,
    Profile(OsString),
}

pub(crate) fn serve(request: &str) -> Result<()> {
    let request: Request = serde_json::from_str(request)?;
    let SubjectName::Builtin(options) = request.subject.parse()? else {
        bail!("{} is not built in", request.subject);
    };
    let passes = parse_passes(&request.passes)?;
    let stdin = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let read_input = || Ok::<Module, anyhow::Error>(dbgstress_ir::read(&read_from_start(&stdin)?)?);

    heap::set_limit(request.memory_limit_bytes);
    let start = HeapWindow::open();
    let as_read = read_input()?;
    let before = as_read.census();
    let profiler = match &request.task {
        Task::Profile(path) => {
            let builder = dhat::Profiler::builder().file_name(path);
            Some(builder.trim_backtraces(Some(PROFILE_FRAMES)).build())
        }
        _ => None,
    };
    let mut module = copy_of_input(as_read);
    let input_heap_bytes = start.live_bytes();

    let window = HeapWindow::open();
    let started = cpu_time();
    let stats = dbgstress_passes::run(&mut module, &passes, options);
    let elapsed = cpu_time() - started;
    let (growth, allocated, allocations) = (
        window.peak_bytes(),
        window.allocated_bytes(),
        window.allocations(),
    );
    drop(profiler);

    let mut point = Point {
        peak_heap_bytes: Some(input_heap_bytes + growth),
        input_heap_bytes: Some(input_heap_bytes),
        allocated_bytes: Some(allocated),
        allocations: Some(allocations),
        peak_rss_bytes: Some(crate::process::own_peak_rss()),
        resident_bytes: heap::resident_bytes(),
        pass_seconds: Some(vec![elapsed.as_secs_f64()]),
        ..Point::default()
    };
    if let Task::Measure { .. } = request.task {
        // What follows is not the passes' memory, so it does not count against their limit.
        heap::set_limit(u64::MAX);
        point.counters = counters(&stats, &before, &module.census());
        point.timeline = Some(stats.timeline);
    }
    println!("{}", serde_json::to_string(&point)?);
    if request.task == (Task::Measure { agreement: true }) && is_quick_to_execute(&point.counters) {
        point.debugger_agreement = dbgstress_ir::debugger_agreement(&read_input()?, &module);
        println!("{}", serde_json::to_string(&point)?);
    }
    // The process is about to end; freeing millions of records first would only slow the sweep.
    std::mem::forget(module);
    Ok(())
}

/// A copy has none of the reader's spare capacity, and dhat can watch it being made without seeing
/// the reader's own peak. `profile` knows the input's memory by this function's name.
#[inline(never)]
fn copy_of_input(as_read: Module) -> Module {
    as_read.clone()
}

fn is_quick_to_execute(counters: &Counters) -> bool {
    let total = |counts: [Option<u64>; 2]| counts.into_iter().flatten().sum::<u64>();
    total([counters.instructions_in, counters.instructions_out]) <= AGREEMENT_MAX_INSTRUCTIONS
        && total([counters.debug_values_in, counters.debug_values_out])
            <= AGREEMENT_MAX_DEBUG_VALUES
}

/// User and system time, which a busy machine disturbs far less than it does wall time.
fn cpu_time() -> Duration {
    let now = clock_gettime(ClockId::ProcessCPUTime);
    Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
}
