//! Edits of a project's files, and their diff.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use diffy::DiffOptions;

use crate::model::Secrets;
use crate::model::setting::Patch;
use crate::toolchain::words::text_of;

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
            let hunks = hunks(&text_of(file), new);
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

/// Any line may hold a secret, so there is only as much context as `git apply` needs: one line, or
/// none at the end of a file that has several.
fn hunks(old: &str, new: &str) -> String {
    let length = old.lines().count();
    if let Some(added) = new.strip_prefix(old).filter(|_| length != 1) {
        let lines = Vec::from_iter(added.split_inclusive('\n'));
        return format!(
            "@@ -{length},0 +{},{} @@\n+{}",
            length + 1,
            lines.len(),
            lines.join("+")
        );
    }
    let diff = DiffOptions::new()
        .set_context_len(1)
        .create_patch(old, new)
        .to_string();
    diff[diff.find("@@").unwrap_or(diff.len())..].to_owned()
}
