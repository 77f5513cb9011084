//! Copies of the folders that a build makes, compiles in and then deletes, as a build script may do
//! with a library that it has installed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use walkdir::WalkDir;

use super::copies::file_time_now;
use super::kept;
use crate::compile::Invocation;
use crate::model::text::path_word;
use crate::store::create_folder;
use crate::toolchain::{is_linked_file, is_source_file};

/// Below this, each copy lies at its original's whole path.
const FOLDER: &str = "folders";
/// What a source may include, beside other sources and headers. Anything else may hold a secret.
const INCLUDED: [&str; 6] = ["inc", "def", "inl", "ipp", "tbl", "rs"];

pub(super) struct Folders {
    root: PathBuf,
    /// Where the copies have their own names.
    restored: PathBuf,
    since: SystemTime,
    /// Those in which something was compiled since they were last copied.
    used: BTreeSet<PathBuf>,
    copied: BTreeSet<PathBuf>,
    /// Whether an earlier part of the build has left copies.
    has_earlier: bool,
}

impl Folders {
    /// Those in the output folder `out`.
    pub fn new(out: &Path) -> Result<Self> {
        let kept = std::path::absolute(out.join(kept::FOLDER))?;
        Ok(Self {
            has_earlier: kept.join(FOLDER).exists(),
            root: kept.join(FOLDER),
            restored: kept.join(kept::RESTORED).join(FOLDER),
            since: file_time_now(),
            used: BTreeSet::new(),
            copied: BTreeSet::new(),
        })
    }

    pub fn note_compile_in(&mut self, folder: &Path) {
        self.used.insert(folder.to_owned());
    }

    /// Copies the new folders that were compiled in, when a make that was started in `start` is done.
    /// The files are then whole, and not yet deleted.
    pub fn keep_after_make(&mut self, start: &Path) -> Result<()> {
        self.keep(start)?;
        self.used
            .clone()
            .iter()
            .try_for_each(|folder| self.keep(folder))
    }

    fn keep(&mut self, folder: &Path) -> Result<()> {
        let made = folder.metadata().and_then(|folder| folder.created());
        let is_new = made.is_ok_and(|made| made >= self.since);
        if !is_new || !self.used.iter().any(|used| used.starts_with(folder)) {
            return Ok(());
        }
        self.used.retain(|used| !used.starts_with(folder));
        self.copied.insert(folder.to_owned());
        let entries = WalkDir::new(folder)
            .into_iter()
            .filter_entry(|entry| entry.path() != self.root);
        for entry in entries.flatten() {
            let (name, copy) = (
                entry.file_name().to_string_lossy(),
                below(&self.root, entry.path()),
            );
            let is_text = is_source_file(&name)
                || INCLUDED
                    .iter()
                    .any(|kind| name.ends_with(&format!(".{kind}")));
            if entry.file_type().is_dir() {
                create_folder(&copy)?;
            } else if let copy = kept::stored_as(&copy)
                && (is_text || is_linked_file(&name))
                && !copy.exists()
            {
                // Objects are too large to copy to another disk. What is missing fails its unit later.
                let is_linked =
                    entry.file_type().is_file() && fs::hard_link(entry.path(), &copy).is_ok();
                let _ = (!is_linked && is_text).then(|| fs::copy(entry.path(), &copy));
            }
        }
        Ok(())
    }

    /// Removes the copies unless an original is gone.
    pub fn remove_needless(self) {
        if !self.has_earlier && self.copied.iter().all(|folder| folder.exists()) {
            let _ = fs::remove_dir_all(&self.root);
        }
    }

    /// `command`, moved into our copy if its folder is gone.
    pub fn restored(&self, command: Invocation) -> Invocation {
        let gone = command
            .folder
            .ancestors()
            .take_while(|folder| !folder.exists())
            .last();
        let Some(gone) = gone.filter(|_| self.copy_of(&command.folder).exists()) else {
            return command;
        };
        let (from, to) = (path_word(gone), path_word(&self.copy_of(gone)));
        Invocation {
            words: command
                .words
                .iter()
                .map(|word| word.replace(&from, &to))
                .collect(),
            folder: self.copy_of(&command.folder),
        }
    }

    fn copy_of(&self, path: &Path) -> PathBuf {
        below(&self.restored, path)
    }
}

fn below(root: &Path, path: &Path) -> PathBuf {
    root.join(path.strip_prefix("/").unwrap_or(path))
}

/// Where `path` lay in the build.
pub(in crate::blame) fn original_path(path: &Path) -> PathBuf {
    let ours = PathBuf::from_iter([kept::FOLDER, kept::RESTORED, FOLDER]);
    let root = path.ancestors().find(|folder| folder.ends_with(&ours));
    let inside = root.and_then(|root| path.strip_prefix(root).ok());
    Path::new("/").join(inside.unwrap_or(path))
}
