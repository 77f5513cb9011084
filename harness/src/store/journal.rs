//! A file of JSON lines that grows as results come, and survives a kill.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::parse_versioned;

/// A journal that is open for writing.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or creates the file `name` in `folder`, and cuts off a torn last line.
    pub fn open(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name);
        let mut file = (File::options().create(true).append(true).open(&path))
            .with_context(|| format!("cannot write {}", path.display()))?;

        let bytes = fs::read(&path)?;
        let whole = whole_lines(&bytes);
        file.set_len(whole.len() as u64)?;
        if whole.last().is_some_and(|&last| last != b'\n') {
            file.write_all(b"\n")?;
        }
        Ok(Self { path, file })
    }

    pub fn append(&mut self, entry: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        (self.file.write_all(line.as_bytes()))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Reads the entries at `path`, each of which has a `format`, through `convert`.
    pub fn read<Stored: DeserializeOwned, Entry>(
        path: &Path,
        mut convert: impl FnMut(Stored) -> Result<Entry>,
    ) -> Result<Vec<Entry>> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(whole_lines(&bytes));
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let parse = |(number, line): (usize, &str)| {
            let entry = parse_versioned(line).and_then(&mut convert);
            entry.with_context(|| format!("{}:{number}", path.display()))
        };
        let filled = lines.filter(|(_, line)| !line.trim().is_empty());
        filled.map(parse).collect()
    }
}

/// `bytes` without a last line that a kill cut short.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let ended = bytes.iter().rposition(|&byte| byte == b'\n');
    let (ended, last) = bytes.split_at(ended.map_or(0, |newline| newline + 1));
    let last = String::from_utf8_lossy(last);
    match serde_json::from_str::<serde_json::Value>(last.trim_start_matches('\u{feff}')) {
        Ok(_) => bytes,
        Err(_) => ended,
    }
}
