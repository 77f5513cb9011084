//! Runs programs under limits, several at once if need be, and makes sure that none outlives the
//! harness.
//!
//! ```text
//! harness ──job, then an open pipe──► supervisor ──► the program, in its own process group
//!         ◄────────outcome───────────
//! ```
//!
//! The supervisor is a second copy of this binary. It exists for two reasons. A process's peak RSS
//! starts from that of the process which forked it, and the supervisor is always small. And when
//! the harness dies, even by SIGKILL, the pipe closes and the supervisor kills the program.

pub(crate) mod child_task;
mod confinement;
mod counter;
mod fault;
mod interrupt;
mod janitor;
mod job;
mod leak_check;
pub(crate) mod loaded;
mod machine;
mod memo;
mod message;
mod pool;
mod scratch;
mod supervisor;
pub(crate) mod trace;
mod traced;
mod tree;

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, anyhow};

pub(crate) use confinement::ListRefused;
pub(crate) use counter::check_instruction_counter;
pub(crate) use fault::Fault;
pub(crate) use interrupt::set_interrupt_hint;
pub(crate) use janitor::{JANITOR_COMMAND, keep_folder};
pub(crate) use job::{Ending, Job, JobOutcome};
pub(crate) use machine::{machine, usable_memory_bytes};
pub(crate) use memo::{Memo, locked};
pub(crate) use message::Message;
pub(crate) use pool::{Pool, cores, in_order};
pub(crate) use scratch::{Scratch, guard_scratch, remove_scratch};
use supervisor::SupervisorRequest;
pub(crate) use supervisor::{path_of_open, supervise};

/// The hidden subcommand that runs [`supervise`].
pub(crate) const SUPERVISE_COMMAND: &str = "__supervise";

/// Runs `job` to its end or to a limit. If the machine makes it fail, the error is a [`Fault`].
pub(crate) fn run(mut job: Job) -> Result<JobOutcome> {
    let secrets = std::mem::take(&mut job.secrets);
    let program = job.words.first().context("the command is empty")?.clone();
    let request = SupervisorRequest {
        job,
        scratch: scratch::root()?,
    };
    let request = serde_json::to_string(&request)? + "\n";
    let reply = interrupt::ask_supervisor(&request)?;
    let outcome = serde_json::from_str::<Result<JobOutcome, String>>(&reply)
        .context(Fault("the supervising process died".to_owned()))?
        .map_err(|cause| match Fault::told_in(&cause) {
            Some(fault) => fault.into(),
            None => anyhow!("cannot run `{program}`: {cause}"),
        })?;
    outcome.check_machine()?;
    Ok(JobOutcome { secrets, ..outcome })
}

/// Starts one of this binary's hidden commands, on pipes and out of the reach of Ctrl-C.
fn own_command(name: &str) -> Result<Child> {
    let mut command = Command::new(own_binary()?);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let why = "cannot start dbgstress again; was it rebuilt or removed while it ran?";
    (command.arg(name).process_group(0).spawn()).context(Fault(why.into()))
}

pub(crate) fn own_binary() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find the dbgstress binary")
}

/// Lets a closed pipe end the process quietly, as it ends `cat`.
#[allow(unsafe_code)]
pub(crate) fn die_on_closed_pipe() {
    // SAFETY: restoring a signal's default action installs no handler.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
}
