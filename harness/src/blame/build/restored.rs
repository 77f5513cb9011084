//! While a recording is in use, a link leads to a temporary folder in which the copies of the build's
//! files have their own names.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::copies::{ENDING, FOLDER, OF_FOLDERS, copy_in, holds, response_file};
use crate::compile::Invocation;
use crate::model::text::path_word;
use crate::process::Scratch;
use crate::store::blame::RecordedCommand;
use crate::store::create_folder;

/// Its path is the same in every run, so results can be kept by their commands.
const LINK: &str = "restored";

/// The copies under their own names, for as long as this lives.
pub(crate) struct RestoredFiles {
    link: PathBuf,
    files: Scratch,
}

impl RestoredFiles {
    /// Those of the output folder `out`.
    pub(super) fn of(out: &Path) -> Result<Self> {
        let folder = std::path::absolute(out.join(FOLDER))?;
        let (link, files) = (folder.join(LINK), Scratch::new()?);
        if !folder.exists() {
            return Ok(Self { link, files });
        }
        let _ = fs::remove_file(&link);
        for entry in WalkDir::new(&folder) {
            let entry = entry?;
            let place = files.path(entry.path().strip_prefix(&folder)?);
            match place.extension() {
                _ if entry.file_type().is_dir() => create_folder(&place)?,
                Some(ending) if ending == ENDING => {
                    symlink(entry.path(), place.with_extension(""))?
                }
                _ => symlink(entry.path(), place)?,
            }
        }
        symlink(files.folder(), &link)
            .with_context(|| format!("cannot create {}", link.display()))?;
        Ok(Self { link, files })
    }

    /// `command` with our copies for its folder and its response files, where those are gone or have
    /// changed. Then each such source of it, and our copy.
    pub(super) fn command(
        &self,
        command: &RecordedCommand,
    ) -> (Invocation, Vec<(String, PathBuf)>) {
        let (mut folder, mut words) = (command.directory.clone(), command.command.clone());
        let gone = command
            .directory
            .ancestors()
            .take_while(|one| !one.exists());
        let gone = gone
            .last()
            .filter(|_| copy_in(&self.link, &folder).exists());
        if gone.is_some() {
            folder = copy_in(&self.link, &folder);
        }
        let mut stand_ins = Vec::new();
        for word in &mut words {
            let name = command.copies.get(word);
            if let Some(gone) = gone {
                *word = word.replace(&path_word(gone), &path_word(&copy_in(&self.link, gone)));
            }
            let file = response_file(word).unwrap_or(word);
            if let Some(name) = name
                && self.files.path(name).exists()
                && !holds(&folder.join(file), name)
            {
                let copy = self.link.join(name);
                match word.strip_suffix(file).filter(|start| !start.is_empty()) {
                    Some(start) => *word = format!("{start}{}", copy.display()),
                    None => stand_ins.push((word.clone(), copy)),
                }
            }
        }
        (Invocation { folder, words }, stand_ins)
    }
}

impl Drop for RestoredFiles {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.link);
    }
}

/// Where `path` lay in the build.
pub(in crate::blame) fn original_path(path: &Path) -> PathBuf {
    let ours = PathBuf::from_iter([FOLDER, LINK, OF_FOLDERS]);
    let root = path.ancestors().find(|folder| folder.ends_with(&ours));
    let inside = root.and_then(|root| path.strip_prefix(root).ok());
    Path::new("/").join(inside.unwrap_or(path))
}
