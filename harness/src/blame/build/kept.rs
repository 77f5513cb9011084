//! Where our copies of a build's files lie. On disk each name has an ending of ours, so that a
//! Makefile which looks for its sources finds none of them. While a recording is in use, a link leads
//! to a temporary folder in which they have their own names.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::{DirBuilderExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::process::Scratch;
use crate::store::create_folder;

pub(super) const FOLDER: &str = "build-files";
/// The link, inside that. Its path is the same in every run, so results can be kept by their commands.
pub(super) const RESTORED: &str = "restored";
const ENDING: &str = "kept";

/// The copies under their own names, for as long as this lives.
pub(crate) struct RestoredFiles {
    link: PathBuf,
    _files: Scratch,
}

/// Makes the folder in `out`. Like the recording, it is for its owner alone.
pub(super) fn create(out: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(out.join(FOLDER))?;
    let made = (DirBuilder::new().recursive(true).mode(0o700)).create(&folder);
    made.with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// Where the copy that is restored as `path` is kept.
pub(super) fn stored_as(path: &Path) -> PathBuf {
    path.with_added_extension(ENDING)
}

impl RestoredFiles {
    /// Those of the output folder `out`, if it has any.
    pub fn of(out: &Path) -> Result<Option<Self>> {
        let folder = std::path::absolute(out.join(FOLDER))?;
        if !folder.exists() {
            return Ok(None);
        }
        let (link, files) = (folder.join(RESTORED), Scratch::new()?);
        let _ = fs::remove_file(&link);
        for entry in WalkDir::new(&folder) {
            let entry = entry?;
            let mut restored = files.path(entry.path().strip_prefix(&folder)?);
            if entry.file_type().is_dir() {
                create_folder(&restored)?;
                continue;
            }
            if restored.extension().is_some_and(|ending| ending == ENDING) {
                restored.set_extension("");
            }
            symlink(entry.path(), restored)?;
        }
        symlink(files.folder(), &link)
            .with_context(|| format!("cannot create {}", link.display()))?;
        Ok(Some(Self {
            link,
            _files: files,
        }))
    }
}

impl Drop for RestoredFiles {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.link);
    }
}
