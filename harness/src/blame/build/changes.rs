//! Whether a recorded build is still today's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::blame::project::Project;
use crate::store::blame::JOURNAL_FILE;
use crate::toolchain::words::is_source;

/// A file that was written after the recording in `out`, where the build ran or beside a source.
pub(super) fn newer_file(project: &Project, out: &Path) -> Option<PathBuf> {
    let (recorded, out) = (project.recorded_at?, out.canonicalize().ok()?);
    let mut others = BTreeSet::new();
    for command in project.commands.iter().map(|listed| listed.invocation()) {
        let sources = command.words.iter().filter(|word| is_source(word));
        let folders = sources.map(|word| command.folder.join(word).with_file_name(""));
        others.extend(folders.flat_map(|folder| folder.canonicalize()));
    }
    others.retain(|folder| !folder.starts_with(&project.root) && !folder.starts_with(&out));
    let others = others.iter().map(|one| WalkDir::new(one).max_depth(1));
    let may_count = |entry: &DirEntry| {
        let is_ours = || entry.depth() > 0 && entry.path().join(JOURNAL_FILE).exists();
        entry.file_name() != ".git" && !(entry.file_type().is_dir() && is_ours())
    };
    let is_newer = |entry: &DirEntry| {
        let modified = entry.metadata().ok().and_then(|file| file.modified().ok());
        entry.file_type().is_file() && modified > Some(recorded)
    };
    let walks = [WalkDir::new(&project.root)].into_iter().chain(others);
    let mut entries = walks.flat_map(|walk| walk.into_iter().filter_entry(may_count).flatten());
    entries.find(is_newer).map(DirEntry::into_path)
}
