//! Keeps a job from writing outside our temporary files, where the kernel has Landlock. No list of
//! flags could: a procedural macro or a compiler's plugin may write anywhere.

use std::path::PathBuf;

use anyhow::Result;
use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
use serde::{Deserialize, Serialize};

use super::Job;
use super::child_task::ChildTask;
use super::trace::{Observer, SystemCall, Traced, follow_job};

/// The calls that change files, and which of their arguments are the folder and the path.
const WRITING_CALLS: &[(i64, Option<usize>, usize)] = &[
    (libc::SYS_openat, Some(0), 1),
    (libc::SYS_mkdirat, Some(0), 1),
    (libc::SYS_unlinkat, Some(0), 1),
    (libc::SYS_renameat2, Some(2), 3),
    (libc::SYS_linkat, Some(2), 3),
    (libc::SYS_symlinkat, Some(1), 2),
    (libc::SYS_truncate, None, 0),
];
/// Their older forms, which later processors lack.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[(i64, Option<usize>, usize)] = &[
    (libc::SYS_open, None, 0),
    (libc::SYS_creat, None, 0),
    (libc::SYS_mkdir, None, 0),
    (libc::SYS_rmdir, None, 0),
    (libc::SYS_unlink, None, 0),
    (libc::SYS_rename, None, 1),
    (libc::SYS_renameat, Some(2), 3),
    (libc::SYS_link, None, 1),
    (libc::SYS_symlink, None, 1),
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CALLS: &[(i64, Option<usize>, usize)] = &[];

/// Has this thread, and all that it starts from now on, write only where `job` may.
pub(super) fn enter(job: &Job) -> Result<()> {
    if job.writable.is_empty() {
        return Ok(());
    }
    // Later versions add only what is no write to a file.
    let writes = AccessFs::from_write(ABI::V3);
    let devices = ["/dev/null", "/dev/zero", "/dev/full"].map(PathBuf::from);
    let allowed = path_beneath_rules(devices.iter().chain(&job.writable), writes);
    let rules = Ruleset::default().handle_access(writes)?.create()?;
    rules.add_rules(allowed)?.restrict_self()?;
    Ok(())
}

/// Runs a confined job, and replies with each path that it was not allowed to write. A program's own
/// message often lacks the path.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListRefused(pub Job);

impl ChildTask for ListRefused {
    const COMMAND: &str = "__refused";
    type Reply = PathBuf;

    fn perform(self, reply: &mut dyn FnMut(&PathBuf) -> Result<()>) -> Result<()> {
        enter(&self.0)?;
        follow_job(&self.0, &mut Refusals(reply))
    }
}

struct Refusals<'a>(&'a mut dyn FnMut(&PathBuf) -> Result<()>);

impl Observer for Refusals<'_> {
    const HEARS_CALLS: bool = true;

    fn has_called(&mut self, process: Traced, call: SystemCall) -> Result<()> {
        let only_reads = call.number == libc::SYS_openat
            && call.arguments[2] as i32 & (libc::O_ACCMODE | libc::O_CREAT) == libc::O_RDONLY;
        if call.result != -i64::from(libc::EACCES) || only_reads {
            return Ok(());
        }
        let mut known = WRITING_CALLS.iter().chain(OLDER_CALLS);
        let path = (known.find(|known| known.0 == call.number)).and_then(|&(_, folder, path)| {
            process.path_at(folder.map(|at| call.arguments[at]), call.arguments[path])
        });
        path.iter().try_for_each(&mut *self.0)
    }
}
