//! Tells apart the ways in which a compiler fails, from its ending and its own messages. A word in a
//! file's name or in a quoted line decides nothing.

use crate::model::{Measurement, Phase, Place, Status};
use crate::process::{Ending, JobOutcome, Message};

/// How a line begins, after a program's name if it has one.
const OUT_OF_MEMORY: [&str; 7] = [
    "LLVM ERROR: out of memory",
    "rustc-LLVM ERROR: out of memory",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "terminating due to uncaught exception of type std::bad_alloc",
    "out of memory allocating ",
    "virtual memory exhausted",
    "memory allocation of ",
];
/// How the line of a GNU linker ends.
const LINKER_OUT_OF_MEMORY: &str = ": memory exhausted";
/// With these warnings a tool drops all debug info and still exits with status 0.
const DEBUG_INFO_DROPPED: [&str; 2] = [
    "ignoring debug info with an invalid version",
    "ignoring invalid debug info",
];
/// The verifier aborts on a bad input just as on a bad output.
const BROKEN_MODULE: [&str; 3] = [
    "LLVM ERROR: Broken module found",
    "error in backend: Broken module found",
    "input module is broken",
];
/// Old releases and drivers exit with status 1 on a crash, as all do on bad input.
const CRASH: [&str; 4] = [
    "LLVM ERROR: ",
    "rustc-LLVM ERROR: ",
    "error in backend: ",
    STACK_DUMP,
];
const STACK_DUMP: &str = "Stack dump:";
/// How a driver says that the program which it started has died.
const DRIVERS_CRASH: [&str; 2] = [
    " command failed due to signal",
    " signal terminated program ",
];

/// How a shell reports a child that SIGKILL ended, and a program that it cannot start.
const KILLED_STATUS: i32 = 128 + libc::SIGKILL;
const UNSTARTED_STATUSES: [i32; 2] = [126, 127];

/// A measurement with the run's status and, if it failed, why.
pub(crate) fn classify(outcome: &JobOutcome) -> Measurement {
    let own: Vec<_> = (Message::all_in(&outcome.stderr))
        .filter(|message| !message.is_about_the_input())
        .collect();
    let says = |phrases: &[&str]| own.iter().any(|message| begins_with(message, phrases));
    let ending = || Some(format!("The tool {}.", outcome.ending));
    let (status, note) = match outcome.ending {
        Ending::OverMemoryLimit => (Status::MemoryLimit, None),
        Ending::TimedOut => (Status::Timeout, None),
        _ if says(&DEBUG_INFO_DROPPED) => {
            let note = "The tool dropped the input's debug info.";
            (Status::Rejected, Some(note.to_owned()))
        }
        Ending::Exited(0) => return Measurement::default(),
        _ if says(&OUT_OF_MEMORY)
            || own
                .iter()
                .any(|message| message.text.ends_with(LINKER_OUT_OF_MEMORY)) =>
        {
            let note = "The system refused the tool more memory.";
            (Status::MemoryLimit, Some(note.to_owned()))
        }
        Ending::Signalled(libc::SIGKILL) | Ending::Exited(KILLED_STATUS) => {
            let note = "The tool was ended by SIGKILL, which did not come from dbgstress. The kernel \
                        sends it when the machine or the container runs out of memory.";
            (Status::Crashed, Some(note.to_owned()))
        }
        // Only the passes' own frames show that the module broke after it was read.
        _ if says(&BROKEN_MODULE) && frames(&outcome.stderr).next().is_none() => {
            (Status::Rejected, None)
        }
        Ending::Exited(1) if !says(&CRASH) && !own.iter().any(tells_of_crash) => {
            (Status::Rejected, None)
        }
        Ending::Exited(status) if UNSTARTED_STATUSES.contains(&status) => {
            (Status::Rejected, ending())
        }
        Ending::Exited(_) | Ending::Signalled(_) => (Status::Crashed, ending()),
    };
    let mut measurement = Measurement::ended(status);
    measurement.note = note;
    measurement.stderr_tail = outcome.stderr_tail();
    measurement
}

/// Where a tool crashed: as LLVM's dump in `stderr` has it, or else as it was `announced`.
pub(crate) fn place_of_crash(stderr: &str, announced: Option<Place>) -> Option<Place> {
    let runs_others =
        |pass: &str, is_legacy| pass.contains(if is_legacy { "Pass Manager" } else { "(" });
    let innermost = frames(stderr).last();
    let Some((dumped, is_legacy)) =
        innermost.filter(|(place, is_legacy)| !runs_others(&place.pass, *is_legacy))
    else {
        return announced;
    };
    // The new manager dumps `sroa` where it announced `SROAPass`, and all figures go by the latter.
    let is_that_pass = |heard: &Place| {
        !is_legacy
            && heard.pass != Phase::FRONT_END
            && (dumped.function.is_none() || heard.function == dumped.function)
    };
    announced.filter(is_that_pass).or(Some(dumped))
}

/// The passes in a dump, the outermost first, and whether the legacy manager ran each.
///
/// ```text
/// 3.  Running pass 'X86 Assembly Printer' on function '@f'
/// 4.  Running pass "sroa<modify-cfg>" on function "f"
/// ```
fn frames(stderr: &str) -> impl Iterator<Item = (Place, bool)> {
    let dump = stderr.lines().skip_while(|line| *line != STACK_DUMP);
    dump.filter_map(|line| {
        let (_, frame) = line.split_once(".\tRunning pass ")?;
        let quote = frame.chars().next()?;
        let (pass, unit) = frame.split_once(&format!("{quote} on "))?;
        let pass = pass.strip_prefix(quote)?.to_owned();
        let function = unit.strip_prefix("function ");
        let function = function.map(|name| name.trim_matches(['\'', '"', '@']).to_owned());
        Some((Place { pass, function }, quote == '\''))
    })
}

fn begins_with(message: &Message, phrases: &[&str]) -> bool {
    let after_program = (message.text.split_once(": "))
        .filter(|(program, _)| message.label.is_empty() && !program.contains(' '))
        .map(|(_, rest)| rest);
    let mut texts = [message.text].into_iter().chain(after_program);
    texts.any(|text| phrases.iter().any(|phrase| text.starts_with(phrase)))
}

fn tells_of_crash(message: &Message) -> bool {
    // `SUMMARY: AddressSanitizer: …`, or `==12==ERROR: AddressSanitizer: …`.
    let is_sanitizers = matches!(Vec::from_iter(message.text.split(": "))[..], [head, name, ..]
        if (head == "SUMMARY" || head.ends_with("==ERROR")) && name.ends_with("Sanitizer"));
    let is_drivers = !message.origin.is_empty()
        && !message.origin.contains(':')
        && DRIVERS_CRASH.iter().any(|end| message.text.contains(end));
    (is_sanitizers && message.label.is_empty())
        || is_drivers
        || message.label == "internal compiler error"
}

#[cfg(test)]
mod tests;
