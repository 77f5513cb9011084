//! A failure that says nothing about the tool that met it.

use super::{Ending, JobOutcome, Message};

/// How the system says that it cannot store a file.
const STORAGE_ERRORS: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "File too large",
    "Input/output error",
    "Too many open files in system",
];

/// A fault of the machine or of dbgstress, such as a full temporary folder. It is never a result:
/// whoever turns errors into results lets one through for which `error.is::<Fault>()` holds, and the
/// command ends with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Fault(pub String);

impl Fault {
    /// The fault that a program's `stderr` tells of.
    pub(super) fn told_in(stderr: &str) -> Option<Self> {
        let is_storage_error = |message: &Message| {
            let reason = message.text.split(" (os error ").next().unwrap_or_default();
            let reason = reason.rsplit(": ").next().unwrap_or_default();
            !message.is_about_the_input()
                && STORAGE_ERRORS.contains(&reason.trim_matches(['\'', '"', '.']))
        };
        let message = Message::all_in(stderr).find(is_storage_error)?;
        Some(Self::of_storage(message.text))
    }

    pub(super) fn of_storage(cause: &str) -> Self {
        Self(format!(
            "this machine cannot store a temporary file; make room in {}, or set TMPDIR: {cause}",
            std::env::temp_dir().display()
        ))
    }
}

impl JobOutcome {
    /// Fails if it was the machine that made the program fail.
    pub fn check_machine(&self) -> Result<(), Fault> {
        let fault = match self.ending {
            Ending::Exited(0) => None,
            Ending::Signalled(libc::SIGXFSZ) => Some(Fault::of_storage("`ulimit -f` is too low")),
            _ => Fault::told_in(&self.stderr),
        };
        fault.map_or(Ok(()), Err)
    }
}

#[test]
fn a_full_disk_is_known_in_each_tools_words_and_not_in_the_inputs() {
    for said in [
        "error: unable to open output file '/t/o': 'No space left on device'",
        "fatal error: error in backend: IO failure on output stream: No space left on device",
        "LLVM ERROR: IO failure on output stream: Disk quota exceeded",
        "/t/c.s: Fatal error: can't write 15 bytes to section .text of o: 'No space left on device'",
        "a.c:1:1: fatal error: error closing /t/c.s: No space left on device\n    1 | int x;",
        "error: could not write output to /t/o: No space left on device (os error 28)",
    ] {
        assert!(Fault::told_in(said).is_some(), "{said}");
    }
    for said in [
        "a.c:1:2: error: write: No space left on device",
        "a.c:1:1: error: expected ';'\n    1 | x // write: No space left on device\n      |  ^",
        "a.c:1:1: error: expected ';'\nx // write: No space left on device\n ^",
    ] {
        assert!(Fault::told_in(said).is_none(), "{said}");
    }
}
