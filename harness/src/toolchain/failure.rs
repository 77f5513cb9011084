//! Tells apart the ways in which a compiler fails, from its ending and its standard error.

use crate::model::{Measurement, Status};
use crate::process::{Ending, Outcome};

const OUT_OF_MEMORY: [&str; 4] = [
    "LLVM ERROR: out of memory",
    "std::bad_alloc",
    "out of memory allocating",
    "memory allocation of",
];
/// With these warnings a tool drops all debug info and still exits with status 0.
const DEBUG_INFO_DROPPED: [&str; 2] = [
    "ignoring debug info with an invalid version",
    "ignoring invalid debug info",
];
/// The verifier aborts on a bad input just as on a bad output.
const BROKEN_MODULE: [&str; 2] = ["Broken module found", "input module is broken"];
/// Only the passes' own frames show that the module broke after it was read.
const INSIDE_A_PASS: &str = "Running pass";
/// Old releases, drivers and sanitizers exit with status 1 on a crash, as all do on bad input.
const CRASH: [&str; 6] = [
    "LLVM ERROR",
    "Stack dump",
    "Sanitizer",
    "internal compiler error",
    "failed due to signal",
    "signal terminated program",
];
/// How a shell reports a child that SIGKILL ended.
const KILLED_STATUS: i32 = 128 + libc::SIGKILL;

/// A measurement with the run's status and, if it failed, why.
pub(crate) fn classify(outcome: &Outcome) -> Measurement {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| outcome.stderr.contains(phrase));
    let ending = || Some(format!("The tool {}.", outcome.ending));
    let (status, note) = match outcome.ending {
        Ending::OverMemoryLimit => (Status::MemoryLimit, None),
        Ending::TimedOut => (Status::Timeout, None),
        _ if says(&DEBUG_INFO_DROPPED) => {
            let note = "The tool dropped the input's debug info.";
            (Status::Rejected, Some(note.to_owned()))
        }
        Ending::Exited(0) => return Measurement::default(),
        _ if says(&OUT_OF_MEMORY) => {
            let note = "The system refused the tool more memory.";
            (Status::MemoryLimit, Some(note.to_owned()))
        }
        Ending::Signalled(libc::SIGKILL) | Ending::Exited(KILLED_STATUS) => {
            let note = "The tool was ended by SIGKILL, which did not come from dbgstress. The kernel \
                        sends it when the machine or the container runs out of memory.";
            (Status::Crashed, Some(note.to_owned()))
        }
        _ if says(&BROKEN_MODULE) && !says(&[INSIDE_A_PASS]) => (Status::Rejected, None),
        Ending::Exited(1) if !says(&CRASH) => (Status::Rejected, None),
        Ending::Exited(_) | Ending::Signalled(_) => (Status::Crashed, ending()),
    };
    let mut measurement = Measurement::ended(status);
    measurement.note = note;
    measurement.stderr_tail = outcome.stderr_tail();
    measurement
}
