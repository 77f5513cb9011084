//! Temporary files. All lie under one root. A command's root is the janitor's, and that of a child
//! task lies inside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Fault;
use super::janitor::Janitor;
use super::memo::locked;

static ROOT: Mutex<Option<Root>> = Mutex::new(None);
static WANTS_JANITOR: AtomicBool = AtomicBool::new(false);

enum Root {
    Own(TempDir),
    Kept(Janitor),
}

/// A temporary folder. Its path is always equally long, so it does not move a tool's figures.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("").tempdir_in(root()?);
        Ok(Self(folder.with_context(|| cannot("create a folder"))?))
    }

    /// One inside `home`, where it may be kept, or else an ordinary one.
    pub fn inside(home: Option<&Path>) -> Result<Self> {
        let Some(home) = home else { return Self::new() };
        let folder = tempfile::Builder::new().prefix("").tempdir_in(home);
        Ok(Self(folder.with_context(|| {
            Fault(format!("cannot create a folder in {}", home.display()))
        })?))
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
