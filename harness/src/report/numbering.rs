//! Where a command writes when it is not told.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Without `--out`, each command gets the next numbered folder in here.
const DEFAULT_PARENT: &str = "dbgstress-out";

/// Creates `dbgstress-out/KIND-N`, with the next free number.
pub(super) fn new_default_folder(kind: &str) -> Result<PathBuf> {
    fs::create_dir_all(DEFAULT_PARENT)
        .with_context(|| format!("cannot create {DEFAULT_PARENT}"))?;
    let mut number = numbers(kind).first().copied().map_or(0, u64::from);
    loop {
        number += 1;
        let folder = numbered(kind, number);
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            // Another run took the number first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot create {}", folder.display()));
            }
        }
    }
}

/// Those that exist, the last first.
pub(super) fn default_folders(kind: &str) -> impl Iterator<Item = PathBuf> {
    numbers(kind)
        .into_iter()
        .map(|number| numbered(kind, number.into()))
}

fn numbered(kind: &str, number: u64) -> PathBuf {
    Path::new(DEFAULT_PARENT).join(format!("{kind}-{number}"))
}

fn numbers(kind: &str) -> Vec<u32> {
    let number = |entry: fs::DirEntry| {
        entry
            .file_name()
            .to_str()?
            .strip_prefix(kind)?
            .strip_prefix('-')?
            .parse()
            .ok()
    };
    let entries = fs::read_dir(DEFAULT_PARENT).into_iter().flatten().flatten();
    let mut numbers: Vec<u32> = entries.filter_map(number).collect();
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    numbers
}
