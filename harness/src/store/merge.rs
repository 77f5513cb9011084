//! Reads several output folders as one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The results of a sweep, a hunt or a blame.
pub(crate) trait FolderRecord: Sized {
    fn is_in(folder: &Path) -> bool;

    fn load(folder: &Path) -> Result<Self>;

    /// Adds another folder's results. What both have counts once.
    fn absorb(&mut self, other: Self) -> Result<()>;

    /// Whether it has all that `other` has.
    fn includes(&self, other: &Self) -> bool;
}

/// The results of all `folders`.
pub(crate) fn merge<Record: FolderRecord>(folders: &[PathBuf]) -> Result<Record> {
    let (first, rest) = folders.split_first().context("no folder was given")?;
    let (mut merged, mut earlier) = (Record::load(first)?, first.display().to_string());
    for folder in rest {
        (merged.absorb(Record::load(folder)?))
            .with_context(|| format!("cannot merge {} with {earlier}", folder.display()))?;
        earlier = "the folders before it".to_owned();
    }
    Ok(merged)
}

/// Fails if saving `merged` into `folder` would drop a result that is there.
pub(crate) fn check_nothing_is_lost<Record: FolderRecord>(
    folder: &Path,
    merged: &Record,
) -> Result<()> {
    ensure!(
        !Record::is_in(folder) || merged.includes(&Record::load(folder)?),
        "{} already holds other results; choose another --out",
        folder.display()
    );
    Ok(())
}
