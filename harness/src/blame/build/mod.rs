//! Runs a build once, as it was typed, and records its compiles and links.
//!
//! ```text
//! command ─► followed processes ─► recorder ─► build.jsonl ─► Recording ─► a project's commands
//! ```

mod changes;
mod copies;
mod recognize;
mod recorder;
mod recording;
mod restored;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::project::Project;
use crate::model::short_hash;
use crate::output::blame::nothing_was_compiled;
use crate::process::trace::follow;
use crate::report::OutputFolder;
use crate::store::Journal;
use crate::store::blame::{Event, JOURNAL_FILE, RECORDING_FILE, UnitEntry};
use copies::Copies;
pub(crate) use recognize::{direct_compile, names_one_compile};
use recorder::Recorder;
pub(crate) use recording::load;
pub(super) use restored::{RestoredFiles, original_path};

/// A command that runs compilers: its words, or one line for a shell.
pub(crate) struct Build<'a> {
    pub folder: PathBuf,
    pub command: &'a [String],
}

impl Build<'_> {
    /// The project that the recording in `out` holds. The build runs if there is none yet, and again if
    /// it was cut short or a file has changed since.
    pub fn project(&self, out: &OutputFolder) -> Result<Project> {
        let place = out.path().display();
        if has_recording(out.path()) {
            let (mut project, command_hash) = load(out.path())?;
            ensure!(
                self.command.is_empty() || command_hash == self.hash(),
                "{place} holds the recording of another build command; choose another --out"
            );
            project.changed_file = changes::newer_file(&project, out.path());
            let is_current = project.changed_file.is_none() && !project.was_cut_short();
            if (is_current || self.command.is_empty()) && !project.commands.is_empty() {
                return Ok(project);
            }
        }
        ensure!(
            !self.command.is_empty(),
            "{place} holds no recorded build; give the command"
        );
        let (recorded, loaded) = (self.record(out.path()), load(out.path()));
        let is_empty = (loaded.as_ref()).is_ok_and(|(project, _)| project.commands.is_empty());
        if is_empty {
            discard(out.path());
        }
        let (project, _) = recorded.and(loaded)?;
        let end = project.build_end.flatten();
        ensure!(!is_empty, nothing_was_compiled(self.command, end));
        Ok(project)
    }

    fn record(&self, out: &Path) -> Result<()> {
        let folder = (self.folder.canonicalize())
            .with_context(|| format!("there is no folder {}", self.folder.display()))?;
        // This is what marks the folder as a ranking's.
        Journal::<UnitEntry>::open(out)?;
        let mut journal = Journal::open(out)?;
        journal.append(&Event::BuildStarted {
            directory: folder.clone(),
            command_hash: self.hash(),
        })?;
        let before: &[&str] = match self.command {
            [_] => &["sh", "-c"],
            [first, ..] if first.contains('=') => &["env"],
            _ => &[],
        };
        let mut words = (before.iter().copied()).chain(self.command.iter().map(String::as_str));
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(&folder);
        // A cache's answer would not show what a unit costs.
        command.env("CCACHE_DISABLE", "1");
        let mut recorder = Recorder::new(journal, Copies::create(out)?);
        let (ending, cpu_seconds) = follow(command, &mut recorder)?;
        recorder.finish(ending, cpu_seconds)
    }

    fn hash(&self) -> String {
        short_hash(blake3::hash(self.command.join("\0").as_bytes()))
    }
}

/// Whether a build was recorded into `folder`.
pub(crate) fn has_recording(folder: &Path) -> bool {
    folder.join(RECORDING_FILE).exists()
}

/// Removes the recording in `out`, so that it does not stand in the way of the next try.
pub(crate) fn discard(out: &Path) {
    discard_journals(out);
    let _ = std::fs::remove_dir_all(out.join(copies::FOLDER));
}

/// Leaves only the copies of a build's files, so that `out` is no longer a ranking's.
pub(crate) fn discard_journals(out: &Path) {
    let _ = std::fs::remove_file(out.join(RECORDING_FILE));
    let _ = std::fs::remove_file(out.join(JOURNAL_FILE));
}
