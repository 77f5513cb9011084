//! Keeps track of the running supervisors, so that Ctrl-C ends them all.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::Child;
use std::sync::{Condvar, Mutex, Once, PoisonError};
use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{SUPERVISE_COMMAND, locked, own_command};

static SUPERVISORS: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());
static HANDLER: Once = Once::new();
/// The process of a build that runs on our terminal.
static BUILD: (Mutex<Option<i32>>, Condvar) = (Mutex::new(None), Condvar::new());
static HINT: Mutex<Option<String>> = Mutex::new(None);

/// Starts a supervisor, at a moment when no interrupt is being handled, and returns its reply.
/// After an interrupt it never returns.
pub(super) fn ask_supervisor(request: &str) -> Result<String> {
    HANDLER.call_once(handle_interrupts);
    let mut supervisors = locked(&SUPERVISORS);
    let mut child = own_command(SUPERVISE_COMMAND)?;
    let lifeline = child.stdin.as_mut().expect("stdin is piped");
    lifeline.write_all(request.as_bytes())?;
    let (id, replies) = (child.id(), child.stdout.take().expect("stdout is piped"));
    supervisors.insert(id, child);
    drop(supervisors);

    let reply = io::read_to_string(replies)?;
    let child = locked(&SUPERVISORS).remove(&id);
    child.map(|mut child| child.wait()).transpose()?;
    Ok(reply)
}

/// While this lives, an interrupt gives a build time to remove its half-written files.
pub(super) struct Grace;

pub(super) fn grace(build: i32) -> Grace {
    HANDLER.call_once(handle_interrupts);
    *locked(&BUILD.0) = Some(build);
    Grace
}

impl Drop for Grace {
    fn drop(&mut self) {
        *locked(&BUILD.0) = None;
        BUILD.1.notify_all();
        // After an interrupt this never returns.
        drop(locked(&SUPERVISORS));
    }
}

/// Ctrl-C has reached the build too. A signal that was sent to us alone has not.
fn wait_for_build() {
    let mut build = locked(&BUILD.0);
    for signal in [Some(rustix::process::Signal::TERM), None] {
        let waited =
            (BUILD.1).wait_timeout_while(build, Duration::from_secs(2), |pid| pid.is_some());
        build = waited.unwrap_or_else(PoisonError::into_inner).0;
        if let Some((pid, signal)) = build.and_then(rustix::process::Pid::from_raw).zip(signal) {
            let _ = rustix::process::kill_process(pid, signal);
        }
    }
}

/// Sets what to tell the user after Ctrl-C.
pub(crate) fn set_interrupt_hint(hint: String) {
    *locked(&HINT) = Some(hint);
}

/// The supervisors would notice our death anyway. Waiting for them means that the programs are gone
/// by the time the shell's prompt is back. The temporary files are left to the janitor, since other
/// threads may still be reading results from them.
fn handle_interrupts() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else {
            return;
        };
        // The lock is held to the end, so that a killed job is never taken for a result.
        let mut supervisors = locked(&SUPERVISORS);
        wait_for_build();
        for child in supervisors.values_mut() {
            // `wait` closes the child's standard input first.
            let _ = child.wait();
        }

        if let Some(hint) = &*locked(&HINT) {
            eprintln!("\n{hint}");
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}
