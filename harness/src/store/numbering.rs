//! Where a command writes when it is not told.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Without `--out`, each command gets the next numbered folder in here.
const DEFAULT_PARENT: &str = "dbgstress-out";

/// The folder that the user chose, or else a new one.
pub(crate) fn output_folder(chosen: Option<PathBuf>, kind: &str) -> Result<PathBuf> {
    chosen.map_or_else(|| new_default_folder(kind), Ok)
}

/// Creates `dbgstress-out/KIND-N`, with the next free number.
fn new_default_folder(kind: &str) -> Result<PathBuf> {
    fs::create_dir_all(DEFAULT_PARENT)
        .with_context(|| format!("cannot create {DEFAULT_PARENT}"))?;
    let mut number = last_number(kind).map_or(0, u64::from);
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

pub(crate) fn last_default_folder(kind: &str) -> Option<PathBuf> {
    last_number(kind).map(|number| numbered(kind, number.into()))
}

fn numbered(kind: &str, number: u64) -> PathBuf {
    Path::new(DEFAULT_PARENT).join(format!("{kind}-{number}"))
}

fn last_number(kind: &str) -> Option<u32> {
    let names = fs::read_dir(DEFAULT_PARENT)
        .ok()?
        .flatten()
        .map(|entry| entry.file_name());
    names
        .filter_map(|name| {
            name.to_str()?
                .strip_prefix(kind)?
                .strip_prefix('-')?
                .parse()
                .ok()
        })
        .max()
}
