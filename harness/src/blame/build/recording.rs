//! Reads a recording back, as the commands of a project.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::RestoredFiles;
use crate::blame::project::{Listed, Project};
use crate::compile::Invocation;
use crate::model::ranking::RealRun;
use crate::store::Journal;
use crate::store::blame::{Event, RECORDING_FILE};
use crate::toolchain::programs::reads_standard_input;
use crate::toolchain::variables;
use crate::toolchain::words::{is_source, output_of};

/// The project that was recorded into `out`, and the hash of the build's command.
pub(crate) fn load(out: &Path) -> Result<(Project, String)> {
    let (mut project, mut hash) = (Project::default(), String::new());
    let (mut earlier, mut commands, mut end) = (Vec::new(), BTreeMap::new(), None);
    let restored = project.restored.insert(RestoredFiles::of(out)?);
    project.recorded_at = out.join(RECORDING_FILE).metadata()?.modified().ok();
    Journal::read(out, |event| {
        match event {
            Event::BuildStarted {
                directory,
                command_hash,
            } => {
                (project.root, hash, end) = (directory, command_hash, None);
                earlier = continued(std::mem::take(&mut earlier), std::mem::take(&mut commands));
            }
            Event::Started { id, command } => {
                let (invocation, stand_ins) = restored.command(&command);
                let read = variables::read_by_crate(&command.command, &command.directory);
                let env = command.environment.into_iter().chain(read);
                let mut listed = Listed::new(invocation, env);
                (listed.stand_ins, listed.started) = (stand_ins, command.started);
                listed.address_space_bytes = command.address_space_bytes;
                listed.started_by = command.started_by;
                // Until it is seen to end, it was running when the recording was cut short.
                listed.real_run = Some(RealRun::default());
                commands.insert(id, listed);
            }
            Event::Ended {
                id,
                run,
                output_hash,
            } => {
                if let Some(listed) = commands.get_mut(&id) {
                    (listed.real_run, listed.output_hash) = (Some(run), output_hash);
                }
            }
            Event::Archived { path } => project.archives.push(path),
            Event::Probed { commands } => project.probes = commands,
            Event::BuildEnded(run) => end = Some(run),
        }
        Ok(())
    })?;
    (project.commands, project.build_end) = (continued(earlier, commands), Some(end));
    leave_out_trials(&mut project);
    Ok((project, hash))
}

/// The commands of a build that ran again: the `earlier` ones that still stand, then the `later` ones.
fn continued(mut earlier: Vec<Listed>, later: BTreeMap<usize, Listed>) -> Vec<Listed> {
    let work = |listed: &Listed| {
        let Invocation { folder, words } = listed.invocation();
        output_of(&words).map_or((folder.clone(), words.clone()), |file| {
            (folder.join(file), Vec::new())
        })
    };
    if !earlier.is_empty() {
        let redone = HashSet::<_>::from_iter(later.values().map(work));
        earlier.retain(|listed| {
            let Invocation { folder, words } = listed.invocation();
            let is_gone = |word: &String| is_source(word) && !folder.join(word).exists();
            listed.real_run.is_some_and(|run| run.succeeded())
                && !redone.contains(&work(listed))
                && !(listed.stand_ins.is_empty() && words.iter().any(is_gone))
        });
    }
    earlier.extend(later.into_values());
    earlier
}

/// A build only tries a compiler out if it succeeds although that refused a file which it then threw
/// away, or if nothing comes of a source that it pipes in. Any other refusal is real, even if a pipe
/// has hidden the build's status.
fn leave_out_trials(project: &mut Project) {
    let has_succeeded = matches!(project.build_end, Some(Some(end)) if end.succeeded());
    let mut read_later = HashSet::<PathBuf>::new();
    let mut is_real = |listed: &Listed| {
        let Invocation { folder, words } = listed.invocation();
        let was_refused =
            (listed.real_run).is_some_and(|run| run.exit_status == Some(1) && run.signal.is_none());
        let is_used = (output_of(&words).map(|file| folder.join(file)))
            .is_some_and(|file| file.is_file() || read_later.contains(&file));
        let objects = words.iter().filter(|word| word.ends_with(".o"));
        let read = objects.filter(|word| output_of(&words) != Some(word));
        read_later.extend(read.map(|word| folder.join(word)));
        !(was_refused && has_succeeded && !listed.stand_ins.is_empty())
            && (is_used || !reads_standard_input(&words))
    };
    let all = project.commands.len();
    project.commands.reverse();
    project.commands.retain(&mut is_real);
    project.commands.reverse();
    project.probes += all - project.commands.len();
}
