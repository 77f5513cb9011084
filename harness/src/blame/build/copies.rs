//! Copies of what a build may delete once it is used: response files, the sources that it generates,
//! and folders that it makes and compiles in, as a build script may with a library that it installs.
//!
//! On disk each name has an ending of ours, so that a Makefile which looks for its sources finds none.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use rustix::time::{ClockId, clock_gettime};
use walkdir::WalkDir;

use crate::model::short_hash;
use crate::store::blame::RecordedCommand;
use crate::store::{create_folder, create_private_folder};
use crate::toolchain::words::is_source;
use crate::toolchain::{has_extension, is_linked_file};

pub(super) const FOLDER: &str = "build-files";
pub(super) const ENDING: &str = "kept";
/// Below this, the copy of each folder lies at its original's whole path.
pub(super) const OF_FOLDERS: &str = "folders";
/// What a source may include, beside other sources and headers. Anything else may hold a secret.
const INCLUDED: &str = "inc def inl ipp tbl";

pub(super) struct Copies {
    root: PathBuf,
    since: SystemTime,
    /// The name of each file's copy, with each of its originals.
    files: HashSet<(String, PathBuf)>,
    /// The folders in which something was compiled since they were last copied.
    used: BTreeSet<PathBuf>,
    /// Those that were copied. `None` if an earlier part of the build has left others.
    folders: Option<BTreeSet<PathBuf>>,
}

impl Copies {
    /// Makes their folder in `out`.
    pub fn create(out: &Path) -> Result<Self> {
        let root = create_private_folder(&out.join(FOLDER))?;
        Ok(Self {
            folders: (!root.join(OF_FOLDERS).exists()).then(BTreeSet::new),
            root,
            since: file_time_now(),
            files: HashSet::new(),
            used: BTreeSet::new(),
        })
    }

    /// Copies the files of `command` that may not last, and lists them in it.
    pub fn keep(&mut self, command: &mut RecordedCommand) -> Result<()> {
        self.used.insert(command.directory.clone());
        for word in &command.command[1..] {
            let path = command.directory.join(response_file(word).unwrap_or(word));
            let may_go =
                response_file(word).is_some() || (is_source(word) && is_newer(&path, self.since));
            // Reading a pipe would take its text away from the compiler.
            let is_plain =
                || path.is_file() && !path.starts_with("/dev") && !path.starts_with("/proc");
            if may_go
                && is_plain()
                && let Ok(contents) = fs::read(&path)
            {
                let name = copy_name(&path, &contents);
                let copy = self.root.join(&name).with_added_extension(ENDING);
                create_folder(&copy.with_file_name(""))?;
                fs::write(&copy, contents)
                    .with_context(|| format!("cannot write {}", copy.display()))?;
                command.copies.insert(word.clone(), name.clone());
                self.files.insert((name, path));
            }
        }
        Ok(())
    }

    /// Copies the new folders that were compiled in, when a make that was started in `start` is done.
    /// The files are then whole, and not yet deleted.
    pub fn keep_after_make(&mut self, start: &Path) -> Result<()> {
        let mut used = std::mem::take(&mut self.used);
        if used.iter().any(|folder| folder.starts_with(start)) {
            used.insert(start.to_owned());
        }
        used.retain(|folder| {
            folder.metadata().and_then(|own| own.created()).ok() >= Some(self.since)
        });
        let is_inner = |folder: &Path| folder.ancestors().skip(1).any(|above| used.contains(above));
        let mut outermost = used.iter().filter(|folder| !is_inner(folder));
        outermost.try_for_each(|folder| self.keep_folder(folder))?;
        if let Some(folders) = &mut self.folders {
            folders.extend(used);
        }
        Ok(())
    }

    fn keep_folder(&self, folder: &Path) -> Result<()> {
        let entries = WalkDir::new(folder).into_iter();
        for entry in entries
            .filter_entry(|entry| entry.path() != self.root)
            .flatten()
        {
            let name = entry.file_name().to_string_lossy();
            let place = copy_in(&self.root, entry.path());
            let is_text = is_source(&name) || has_extension(INCLUDED, &name);
            let copy = place.with_added_extension(ENDING);
            if entry.file_type().is_dir() {
                create_folder(&place)?;
            } else if (is_text || is_linked_file(&name)) && !copy.exists() {
                // Objects are too large to copy to another disk. What is missing fails its unit later.
                let is_linked =
                    entry.file_type().is_file() && fs::hard_link(entry.path(), &copy).is_ok();
                let _ = (!is_linked && is_text).then(|| fs::copy(entry.path(), &copy));
            }
        }
        Ok(())
    }

    /// Removes the copies whose originals have outlasted the build.
    pub fn remove_needless(self) {
        if (self.folders).is_some_and(|all| all.iter().all(|folder| folder.exists())) {
            let _ = fs::remove_dir_all(self.root.join(OF_FOLDERS));
        }
        let changed = self.files.iter().filter(|(name, path)| !holds(path, name));
        let needed = HashSet::<_>::from_iter(changed.map(|(name, _)| name));
        for (name, _) in self.files.iter().filter(|(name, _)| !needed.contains(name)) {
            let copy = self.root.join(name).with_added_extension(ENDING);
            let _ = fs::remove_file(&copy);
            let _ = copy.parent().map(fs::remove_dir);
        }
        let _ = fs::remove_dir(&self.root);
    }
}

/// The time by the clock that stamps files. It lags behind the system's, on a virtual machine by much.
pub(super) fn file_time_now() -> SystemTime {
    let now = clock_gettime(ClockId::RealtimeCoarse);
    SystemTime::UNIX_EPOCH + Duration::try_from(now).unwrap_or_default()
}

/// Whether the file at `path` was written after `time`.
pub(super) fn is_newer(path: &Path, time: SystemTime) -> bool {
    path.metadata().and_then(|file| file.modified()).ok() >= Some(time)
}

pub(super) fn response_file(word: &str) -> Option<&str> {
    word.strip_prefix("-Wl,").unwrap_or(word).strip_prefix('@')
}

/// The place among the copies in `root` of a folder, or of what is in it.
pub(super) fn copy_in(root: &Path, path: &Path) -> PathBuf {
    (root.join(OF_FOLDERS)).join(path.strip_prefix("/").unwrap_or(path))
}

/// The copy keeps its name, from which a compiler takes the language.
fn copy_name(path: &Path, contents: &[u8]) -> String {
    let name = path.file_name().unwrap_or_default();
    format!("{}/{}", short_hash(blake3::hash(contents)), name.display())
}

/// Whether `original` is still what the copy `name` was made of.
pub(super) fn holds(original: &Path, name: &str) -> bool {
    fs::read(original).is_ok_and(|contents| copy_name(original, &contents) == name)
}
