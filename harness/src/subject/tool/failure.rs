//! Tells apart the ways in which an LLVM tool fails, from its ending and its standard error.

use crate::process::{Ending, Outcome};
use crate::store::{Point, Status};

const OUT_OF_MEMORY: [&str; 2] = ["LLVM ERROR: out of memory", "std::bad_alloc"];
/// With these warnings a tool drops all debug info and still exits with status 0.
const DEBUG_INFO_DROPPED: [&str; 2] = [
    "ignoring debug info with an invalid version",
    "ignoring invalid debug info",
];
/// The verifier aborts on a bad input just as on a bad output.
const BROKEN_MODULE: [&str; 2] = ["Broken module found", "input module is broken"];
/// Only the passes' own frames show that the module broke after it was read.
const INSIDE_A_PASS: &str = "Running pass";
/// Old releases and sanitizers exit with status 1 on a crash, as all do on bad input.
const CRASH: [&str; 3] = ["LLVM ERROR", "Stack dump", "Sanitizer"];
const BAD_COMMAND_LINE: [&str; 9] = [
    "Unknown command line argument",
    "Too many positional arguments",
    "for the -",
    "unknown pass name",
    "unknown function pass",
    "unknown module pass",
    "unknown loop pass",
    "invalid pipeline",
    "pass is not registered",
];

/// A point with the run's status and, if it failed, why.
pub(super) fn classify(outcome: &Outcome) -> Point {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| outcome.stderr.contains(phrase));
    let ending = || Some(format!("The tool {}.", outcome.ending));
    let (status, note) = match outcome.ending {
        Ending::OverMemoryLimit => (Status::MemoryLimit, None),
        Ending::TimedOut => (Status::Timeout, None),
        _ if says(&DEBUG_INFO_DROPPED) => {
            let note = "The tool dropped the input's debug info.";
            (Status::Rejected, Some(note.to_owned()))
        }
        Ending::Exited(0) => return Point::default(),
        _ if says(&OUT_OF_MEMORY) => {
            let note = "The system refused the tool more memory.";
            (Status::MemoryLimit, Some(note.to_owned()))
        }
        _ if says(&BROKEN_MODULE) && !says(&[INSIDE_A_PASS]) => (Status::Rejected, None),
        Ending::Exited(1) if !says(&CRASH) => (Status::Rejected, None),
        Ending::Exited(_) | Ending::Signalled(_) => (Status::Crashed, ending()),
    };
    Point {
        status,
        note,
        stderr_tail: outcome.stderr_tail(),
        ..Point::default()
    }
}

/// The line in which a tool complains of its command line, if it does.
pub(super) fn usage_error(outcome: &Outcome) -> Option<&str> {
    let complains = |line: &&str| BAD_COMMAND_LINE.iter().any(|phrase| line.contains(phrase));
    let failed = outcome.ending != Ending::Exited(0);
    outcome.stderr.lines().find(complains).filter(|_| failed)
}
