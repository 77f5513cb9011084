//! The files that are read back: how each is written, continued and merged.
//!
//! Users keep them for years. They are format 1: they gain optional fields, and nothing else about
//! them changes.

mod baseline;
pub(crate) mod blame;
pub(crate) mod hunt;
mod identity;
mod journal;
mod merge;
mod point;
pub(crate) mod sweep;

use std::fs::DirBuilder;
use std::io::{BufWriter, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use baseline::Baseline;
pub(crate) use journal::Journal;
pub(crate) use merge::{FolderRecord, check_nothing_is_lost, merge};
pub(crate) use point::counters_json;

/// The version of every stored format.
pub(crate) const FORMAT: u32 = 1;

/// A document or a line of a journal, which opens with its version.
#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

fn versioned<T>(contents: T) -> Versioned<T> {
    let format = FORMAT;
    Versioned { format, contents }
}

fn load_document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    parse_versioned(&read_text(path)?).with_context(|| path.display().to_string())
}

/// Replaces a document in one step, without holding its text.
pub(crate) fn save_document(path: &Path, document: impl Serialize) -> Result<()> {
    let write = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
        serde_json::to_writer_pretty(&mut file, &versioned(document))?;
        file.write_all(b"\n")?;
        file.into_inner()?.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Parses a stored JSON document. The version is read first, so that a newer format is refused
/// as such and not for whichever field happened to change.
fn parse_versioned<T: DeserializeOwned>(json: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct JsonHeader {
        format: u32,
    }
    let JsonHeader { format } = serde_json::from_str(json)?;
    check_format(format)?;
    Ok(serde_json::from_str(json)?)
}

pub(crate) fn check_format(format: u32) -> Result<()> {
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

/// Makes a folder for its owner alone, as it will hold a build's files. Gives its whole path.
pub(crate) fn create_private_folder(folder: &Path) -> Result<PathBuf> {
    let made = DirBuilder::new().recursive(true).mode(0o700).create(folder);
    made.with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

/// Replaces a file in one step, so that a reader sees either the old or the new contents.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
