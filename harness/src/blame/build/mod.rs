//! Runs a build once, as it was typed, and records its compiles and links.
//!
//! ```text
//! command ─► followed processes ─► recorder ─► build.jsonl ─► Recording ─► a project's commands
//! ```

mod copies;
mod folders;
mod kept;
mod recognize;
mod recorder;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::project::{Listed, Project};
use crate::compile::Invocation;
use crate::model::ranking::RealRun;
use crate::model::short_hash;
use crate::output::blame::nothing_was_compiled;
use crate::process::trace::follow;
use crate::report::OutputFolder;
use crate::store::Journal;
use crate::store::blame::{Event, JOURNAL_FILE, RECORDING_FILE, UnitEntry};
use crate::toolchain::variables;
use copies::Copies;
use folders::Folders;
pub(super) use folders::original_path;
pub(super) use kept::RestoredFiles;
pub(crate) use recognize::{direct_compile, names_one_compile};
use recorder::Recorder;

/// A command that runs compilers: its words, or one line for a shell.
pub(crate) struct Build<'a> {
    pub folder: PathBuf,
    pub command: &'a [String],
}

impl Build<'_> {
    /// The project that the recording in `out` holds. The build runs only if there is none yet.
    pub fn project(&self, out: &OutputFolder) -> Result<Project> {
        if !has_recording(out.path()) {
            if self.command.is_empty() {
                bail!(
                    "{} holds no recorded build; give the command",
                    out.path().display()
                );
            }
            if let Err(error) = self.record(out.path()) {
                if load(out.path()).is_ok_and(|(project, _)| project.commands.is_empty()) {
                    discard(out.path());
                }
                return Err(error);
            }
        }
        let (project, command_hash) = load(out.path())?;
        if project.commands.is_empty() {
            discard(out.path());
            bail!(nothing_was_compiled(
                self.command,
                project.build_end.flatten()
            ));
        }
        ensure!(
            self.command.is_empty() || command_hash == self.hash(),
            "{} holds the recording of another build command; choose another --out",
            out.path().display()
        );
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
        kept::create(out)?;
        let mut recorder = Recorder::new(journal, Copies::new(out)?, Folders::new(out)?);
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
    let _ = std::fs::remove_dir_all(out.join(kept::FOLDER));
}

/// Leaves only the copies of a build's files, so that `out` is no longer a ranking's.
pub(crate) fn discard_journals(out: &Path) {
    let _ = std::fs::remove_file(out.join(RECORDING_FILE));
    let _ = std::fs::remove_file(out.join(JOURNAL_FILE));
}

/// The recorded project, and the hash of the build's command.
fn load(out: &Path) -> Result<(Project, String)> {
    let (mut project, mut hash) = (Project::default(), String::new());
    let (mut commands, mut end) = (BTreeMap::new(), None::<RealRun>);
    project.restored = RestoredFiles::of(out)?;
    let (copies, folders) = (Copies::new(out)?, Folders::new(out)?);
    Journal::read(out, |event| {
        match event {
            Event::BuildStarted {
                directory,
                command_hash,
            } => (project.root, hash) = (directory, command_hash),
            Event::Started { id, command } => {
                let words = copies.restored(&command);
                let read = variables::read_by_crate(&command.command, &command.directory);
                let invocation = folders.restored(Invocation {
                    folder: command.directory,
                    words,
                });
                let mut listed =
                    Listed::new(invocation, command.environment.into_iter().chain(read));
                listed.stand_ins = copies.stand_ins(&listed.invocation().folder, command.copies);
                listed.started_by = command.started_by;
                // Until it is seen to end, it was running when the recording was cut short.
                listed.real_run = Some(RealRun::default());
                commands.insert(id, listed);
            }
            Event::Ended { id, run } => {
                if let Some(listed) = commands.get_mut(&id) {
                    listed.real_run = Some(run);
                }
            }
            Event::BuildEnded(run) => end = Some(run),
        }
        Ok(())
    })?;
    // A build that succeeds although a compiler refused a file that it then threw away was only trying
    // it out. Any other refusal is real, even if a pipe has hidden the build's status.
    let was_a_trial = |listed: &Listed| {
        let was_refused = listed
            .real_run
            .is_some_and(|run| run.exit_status == Some(1) && run.signal.is_none());
        was_refused && !listed.stand_ins.is_empty() && end.is_some_and(|end| end.succeeded())
    };
    project.commands = (commands.into_values())
        .filter(|listed| !was_a_trial(listed))
        .collect();
    project.build_end = Some(end);
    Ok((project, hash))
}
