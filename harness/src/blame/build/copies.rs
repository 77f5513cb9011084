//! Copies of the files that a build may delete once they are used: response files, and the sources
//! that it generates.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use rustix::time::{ClockId, clock_gettime};

use super::kept;
use crate::model::short_hash;
use crate::store::blame::RecordedCommand;
use crate::store::create_folder;
use crate::toolchain::words::is_source;

pub(super) struct Copies {
    folder: PathBuf,
    since: SystemTime,
    /// The originals of each copy that was made.
    originals: HashMap<String, HashSet<PathBuf>>,
}

impl Copies {
    /// Those in the output folder `out`.
    pub fn new(out: &Path) -> Result<Self> {
        Ok(Self {
            folder: std::path::absolute(out.join(kept::FOLDER))?,
            since: file_time_now(),
            originals: HashMap::new(),
        })
    }

    /// Copies the files of `command` that may not last, and lists them in it.
    pub fn keep(&mut self, command: &mut RecordedCommand) -> Result<()> {
        for word in &command.command[1..] {
            let path = match response_file(word) {
                Some(file) => command.directory.join(file),
                None if is_source(word) && is_newer(&command.directory.join(word), self.since) => {
                    command.directory.join(word)
                }
                None => continue,
            };
            // Reading a pipe would take its text away from the compiler.
            let is_plain =
                path.is_file() && !path.starts_with("/dev") && !path.starts_with("/proc");
            let Some(contents) = is_plain.then(|| fs::read(&path).ok()).flatten() else {
                continue;
            };
            let name = copy_name(&path, &contents);
            let copy = kept::stored_as(&self.folder.join(&name));
            create_folder(copy.parent().unwrap_or(&self.folder))?;
            fs::write(&copy, contents)
                .with_context(|| format!("cannot write {}", copy.display()))?;
            self.originals.entry(name.clone()).or_default().insert(path);
            command.copies.insert(word.clone(), name);
        }
        Ok(())
    }

    /// Removes the copies whose originals have outlasted the build.
    pub fn remove_needless(self) {
        for (name, originals) in &self.originals {
            if originals.iter().all(|path| holds(path, name)) {
                let copy = kept::stored_as(&self.folder.join(name));
                let _ = fs::remove_file(&copy);
                let _ = copy.parent().map(fs::remove_dir);
            }
        }
        let _ = fs::remove_dir(&self.folder);
    }

    /// The words of `command`, with our copy for each response file that is gone or has changed.
    pub fn restored(&self, command: &RecordedCommand) -> Vec<String> {
        let restored = |word: &String| {
            let file = response_file(word)?;
            let copy = self.stand_in(&command.directory.join(file), command.copies.get(word)?)?;
            Some(format!("{}{}", word.strip_suffix(file)?, copy.display()))
        };
        command
            .command
            .iter()
            .map(|word| restored(word).unwrap_or_else(|| word.clone()))
            .collect()
    }

    /// Each source of a command in `folder` that is gone or has changed, and our copy.
    pub fn stand_ins(
        &self,
        folder: &Path,
        copies: BTreeMap<String, String>,
    ) -> Vec<(String, PathBuf)> {
        let sources = copies
            .into_iter()
            .filter(|(word, _)| response_file(word).is_none());
        sources
            .filter_map(|(word, name)| {
                Some((word.clone(), self.stand_in(&folder.join(word), &name)?))
            })
            .collect()
    }

    fn stand_in(&self, original: &Path, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(kept::RESTORED).join(name))
            .filter(|copy| copy.exists() && !holds(original, name))
    }
}

/// The time by the clock that stamps files. It lags behind the system's, on a virtual machine by much.
pub(super) fn file_time_now() -> SystemTime {
    let now = clock_gettime(ClockId::RealtimeCoarse);
    SystemTime::UNIX_EPOCH + Duration::try_from(now).unwrap_or_default()
}

/// Whether the file at `path` was written after `time`.
pub(super) fn is_newer(path: &Path, time: SystemTime) -> bool {
    let modified = path.metadata().and_then(|file| file.modified());
    modified.is_ok_and(|modified| modified >= time)
}

fn response_file(word: &str) -> Option<&str> {
    word.strip_prefix("-Wl,").unwrap_or(word).strip_prefix('@')
}

/// The copy keeps its name, from which a compiler takes the language.
fn copy_name(path: &Path, contents: &[u8]) -> String {
    format!(
        "{}/{}",
        short_hash(blake3::hash(contents)),
        path.file_name().unwrap_or_default().display()
    )
}

fn holds(original: &Path, name: &str) -> bool {
    fs::read(original).is_ok_and(|contents| copy_name(original, &contents) == name)
}
