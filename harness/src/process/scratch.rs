//! Temporary files. All lie under one root, which whoever outlives the other removes: the harness
//! or a supervisor.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Fault;

static ROOT: Mutex<Option<TempDir>> = Mutex::new(None);

/// A temporary folder. Its path is always equally long, so it does not move a tool's figures.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("").tempdir_in(root()?);
        Ok(Self(folder.with_context(|| cannot("create a folder"))?))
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
    let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = match root.take() {
        Some(folder) => folder,
        None => TempDir::with_prefix("dbgstress-").with_context(|| cannot("create a folder"))?,
    };
    Ok(root.insert(folder).path().to_owned())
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
    ROOT.lock().unwrap_or_else(PoisonError::into_inner).take();
}
