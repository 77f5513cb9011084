//! What an output folder holds: measured points and a record of the runs that measured them.
//!
//! These types are the stored formats. Nothing else is serialized into a folder, so the rest of
//! the harness can change without breaking anyone's old results.

mod folder;
mod point;
mod reproduce;
mod run;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use crate::model::metric::{Metric, Unit};
pub(crate) use folder::{Journal, Results};
pub(crate) use point::{Counters, FunctionCost, Point, SeriesKey, Status, series};
pub(crate) use reproduce::{command_for, reproduce, shell_words};
pub(crate) use run::{Machine, Run, SubjectRecord};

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

/// Replaces a file in one step, so that a reader sees either the old or the new contents.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
