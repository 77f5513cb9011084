//! Temporary files. All lie under one root. A command's root is the janitor's, and that of a child
//! task lies inside it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use anyhow::{Context, Result};
use rustix::fs::{CWD, Mode, mkfifoat};
use tempfile::TempDir;

use super::janitor::Janitor;
use super::memo::locked;
use super::{Fault, Job};

static ROOT: Mutex<Option<Root>> = Mutex::new(None);
static WANTS_JANITOR: AtomicBool = AtomicBool::new(false);

enum Root {
    Own(TempDir),
    Kept(Janitor),
}

/// A temporary folder. Its path is always equally long, so it does not move a tool's figures.
pub(crate) struct Scratch(TempDir, OnceLock<File>);

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("").tempdir_in(root()?);
        let folder = folder.with_context(|| cannot("create a folder"))?;
        Ok(Self(folder, OnceLock::new()))
    }

    /// One inside `home`, where it may be kept, or else an ordinary one.
    pub fn inside(home: Option<&Path>) -> Result<Self> {
        let Some(home) = home else { return Self::new() };
        let folder = tempfile::Builder::new().prefix("").tempdir_in(home);
        let fault = || Fault(format!("cannot create a folder in {}", home.display()));
        Ok(Self(folder.with_context(fault)?, OnceLock::new()))
    }

    /// Leaves the folder where it is, and returns its path.
    pub fn keep(self) -> PathBuf {
        self.0.keep()
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder().join(name)
    }

    /// Gives rustc a jobserver for so many `threads`, as cargo does. Without one it runs 32.
    pub fn limit_threads(&self, job: &mut Job, threads: usize) -> Result<()> {
        let path = self.path("jobserver");
        mkfifoat(CWD, &path, Mode::RUSR | Mode::WUSR).with_context(|| cannot("create a pipe"))?;
        // A pipe keeps its tokens only while it is open.
        let pipe = File::options().read(true).write(true).open(&path)?;
        (self.1.get_or_init(|| pipe)).write_all(&vec![b'+'; threads - 1])?;
        let flag = format!("--jobserver-auth=fifo:{}", path.display());
        job.set_env("CARGO_MAKEFLAGS", flag);
        Ok(())
    }

    /// Writes a file, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        fs::write(&path, contents).with_context(|| cannot("write a file"))?;
        Ok(path)
    }
}

pub(super) fn root() -> Result<PathBuf> {
    let mut root = locked(&ROOT);
    let made = match root.take() {
        Some(made) => Ok(made),
        None if WANTS_JANITOR.load(Relaxed) => Janitor::start().map(Root::Kept),
        None => new_root().map(Root::Own),
    };
    Ok(
        match root.insert(made.with_context(|| cannot("create a folder"))?) {
            Root::Own(folder) => folder.path().to_owned(),
            Root::Kept(janitor) => janitor.folder.clone(),
        },
    )
}

pub(super) fn new_root() -> Result<TempDir> {
    Ok(TempDir::with_prefix("dbgstress-")?)
}

/// Has the temporary files removed even if this process is killed.
pub(crate) fn guard_scratch() {
    WANTS_JANITOR.store(true, Relaxed);
}

fn cannot(action: &str) -> Fault {
    let place = std::env::temp_dir();
    Fault(format!(
        "cannot {action} in the temporary folder {}",
        place.display()
    ))
}

/// Removes every temporary file, as the process ends.
pub(crate) fn remove_scratch() {
    locked(&ROOT).take();
}
