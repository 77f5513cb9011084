//! The stored formats, and their conversions to and from the model.
//!
//! Users keep these files for years. The types here are format 1: they gain optional fields, and
//! nothing else about them changes, however the rest of the harness does.

mod baseline;
pub(crate) mod blame;
mod fields;
mod folder;
pub(crate) mod hunt;
mod journal;

mod point;
mod run;
pub(crate) mod suite;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use baseline::Baseline;
pub(crate) use folder::{OpenFolder, load, merge, save_merged};
pub(crate) use journal::Journal;

pub(crate) use point::counters_json;

/// The version of every stored format.
pub(crate) const FORMAT: u32 = 1;

/// Parses a stored JSON document. The version is read first, so that a newer format is refused
/// as such and not for whichever field happened to change.
pub(crate) fn parse_versioned<T: DeserializeOwned>(json: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let Header { format } = serde_json::from_str(json)?;
    check_format(format)?;
    Ok(serde_json::from_str(json)?)
}

fn check_format(format: u32) -> Result<()> {
    ensure!(
        format == FORMAT,
        "this is format {format}, and dbgstress {} reads format {FORMAT}",
        env!("CARGO_PKG_VERSION")
    );
    Ok(())
}

/// Reads a text file without its byte order mark, if an editor gave it one.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Replaces a file in one step, so that a reader sees either the old or the new contents.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
