//! Where a command writes when it is not told.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::store::create_folder;

/// Without `--out`, each command gets the next numbered folder in here.
const DEFAULT_PARENT: &str = "dbgstress-out";

/// Creates `dbgstress-out/KIND-N`, with the next free number.
pub(super) fn new_default_folder(kind: &str) -> Result<PathBuf> {
    create_folder(Path::new(DEFAULT_PARENT))?;
    let mut number: u64 = default_folders(kind).pop().map_or(0, |last| last.0.into());
    loop {
        number += 1;
        let folder = format!("{DEFAULT_PARENT}/{kind}-{number}");
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder.into()),
            // Another run took the number first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error).context(format!("cannot create {folder}")),
        }
    }
}

/// Those that exist, in the order of their numbers.
pub(super) fn default_folders(kind: &str) -> Vec<(u32, PathBuf)> {
    let numbered = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let number = name.strip_prefix(kind)?.strip_prefix('-')?.parse().ok()?;
        Some((number, entry.path()))
    };
    let entries = fs::read_dir(DEFAULT_PARENT).into_iter().flatten().flatten();
    let mut folders = Vec::from_iter(entries.filter_map(numbered));
    folders.sort();
    folders
}
