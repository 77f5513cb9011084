//! Edits of a project's files, and their diff.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use imara_diff::{Algorithm, Diff, InternedInput};

use crate::model::Secrets;
use crate::model::setting::Patch;

#[derive(Default)]
pub(super) struct Edits {
    /// The new text of each file.
    files: BTreeMap<PathBuf, String>,
    pub patch: Patch,
}

impl Edits {
    /// Empty if there is no such file.
    pub fn read(&self, file: &Path) -> String {
        (self.files.get(file).cloned()).unwrap_or_else(|| text_of(file))
    }

    pub fn replace(&mut self, file: &Path, range: Range<usize>, new: &str) {
        let mut text = self.read(file);
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        text.replace_range(range, &new.replace('\n', ending));
        self.files.insert(file.to_owned(), text);
    }

    pub fn append(&mut self, file: &Path, lines: &str) {
        let end = self.read(file).len();
        let gap = if end == 0 { "" } else { "\n" };
        self.replace(file, end..end, &format!("{gap}{lines}"));
    }

    /// It is for `root`, unless the build ran in a folder of its own.
    pub fn into_patch(
        mut self,
        root: &Path,
        mut secrets: impl Iterator<Item = Secrets>,
    ) -> Result<Patch> {
        let above = self.files.keys().flat_map(|file| file.ancestors().skip(1));
        let folder = (std::iter::once(root).chain(above))
            .filter(|folder| !folder.ends_with(".cargo"))
            .find(|folder| self.files.keys().all(|file| file.starts_with(folder)))
            .context("its files have no folder in common")?;
        for (file, new) in &self.files {
            let name = file.strip_prefix(folder)?.display();
            let old_name = file.exists().then(|| format!("a/{name}\t"));
            let old_name = old_name.as_deref().unwrap_or("/dev/null");
            let hunks = hunks(&text_of(file), new)?;
            write!(self.patch.text, "--- {old_name}\n+++ b/{name}\t\n{hunks}")?;
        }
        let is_quoted = |line: &&str| line.starts_with([' ', '-']) && !line.starts_with("--- ");
        let quoted = Vec::from_iter(self.patch.text.lines().filter(is_quoted)).join("\n");
        let is_safe = quoted.is_empty()
            || secrets.all(|secrets| secrets.spelled_out_in(quoted.as_bytes()).is_none());
        ensure!(is_safe, "it would quote the value of a define");
        self.patch.folder = folder.to_owned();
        Ok(self.patch)
    }
}

pub(super) fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned()
}

/// Any line may hold a secret, so there is only as much context as `git apply` needs: one line, or
/// none at the end of a file that has several.
fn hunks(old: &str, new: &str) -> Result<String> {
    let (mut text, length) = (String::new(), old.lines().count());
    if let Some(added) = new.strip_prefix(old).filter(|_| length != 1) {
        let count = added.lines().count();
        writeln!(text, "@@ -{length},0 +{},{count} @@", length + 1)?;
        text.extend(added.split_inclusive('\n').flat_map(|line| ["+", line]));
        return Ok(text);
    }
    let lines = InternedInput::new(old, new);
    let hunks = Vec::from_iter(Diff::compute(Algorithm::Myers, &lines).hunks());
    for near in hunks.chunk_by(|one, next| next.before.start - one.before.end <= 2) {
        let (first, last) = (&near[0], &near[near.len() - 1]);
        let lead = first.before.start.min(1);
        let trail = u32::from((last.before.end as usize) < length);
        let old = first.before.start - lead..last.before.end + trail;
        let new = first.after.start - lead..last.after.end + trail;
        let [from, to] = [&old, &new].map(|side| format!("{},{}", side.start + 1, side.len()));
        writeln!(text, "@@ -{from} +{to} @@")?;
        let (mut parts, mut shown) = (Vec::new(), old.start);
        for hunk in near {
            parts.push((' ', &lines.before, shown..hunk.before.start));
            parts.push(('-', &lines.before, hunk.before.clone()));
            parts.push(('+', &lines.after, hunk.after.clone()));
            shown = hunk.before.end;
        }
        parts.push((' ', &lines.before, shown..old.end));
        for (mark, side, range) in parts {
            for line in range.map(|at| lines.interner[side[at as usize]]) {
                write!(text, "{mark}{line}")?;
                text.extend((!line.ends_with('\n')).then_some("\n\\ No newline at end of file\n"));
            }
        }
    }
    Ok(text)
}
