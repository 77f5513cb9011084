//! Keeps track of the running supervisors, so that Ctrl-C ends them all.

use std::collections::BTreeMap;
use std::process::Child;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

static SUPERVISORS: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());
static HINT: OnceLock<String> = OnceLock::new();

/// A supervisor on the list.
pub(super) struct Running(u32);

/// Starts a supervisor through `spawn`, at a moment when no interrupt is being handled.
pub(super) fn start<T>(spawn: impl FnOnce() -> Result<(Child, T)>) -> Result<(Running, T)> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(handle_interrupts);
    let mut supervisors = supervisors();
    let (child, extra) = spawn()?;
    let running = Running(child.id());
    supervisors.insert(child.id(), child);
    Ok((running, extra))
}

impl Running {
    /// Reaps a supervisor that has replied. After an interrupt it never returns.
    pub fn finish(self) -> Result<()> {
        let child = supervisors().remove(&self.0);
        child.map(|mut child| child.wait()).transpose()?;
        Ok(())
    }
}

/// Sets what to tell the user after Ctrl-C.
pub(crate) fn set_interrupt_hint(hint: String) {
    let _ = HINT.set(hint);
}

fn supervisors() -> MutexGuard<'static, BTreeMap<u32, Child>> {
    SUPERVISORS.lock().unwrap_or_else(PoisonError::into_inner)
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
        let mut supervisors = supervisors();
        for child in supervisors.values_mut() {
            // `wait` closes the child's standard input first.
            let _ = child.wait();
        }

        if let Some(hint) = HINT.get() {
            eprintln!("\n{hint}");
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}
