//! A file of JSON lines that grows as results come, and survives a kill.

use std::fs::{self, File};
use std::io::Write;
use std::marker::PhantomData;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{parse_versioned, versioned, write_atomically};

/// What a line of a journal holds.
pub(crate) trait JournalEntry: Serialize + DeserializeOwned {
    /// The journal's name in its folder.
    const FILE: &str;
    /// The permissions of a new journal.
    const MODE: u32 = 0o666;
}

/// A journal that is open for writing.
pub(crate) struct Journal<Entry> {
    path: PathBuf,
    file: File,
    entries: PhantomData<Entry>,
}

impl<Entry: JournalEntry> Journal<Entry> {
    /// Opens or creates the journal in `folder`, and cuts off a torn last line.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(Entry::FILE);
        let mut file = (File::options().create(true).append(true).mode(Entry::MODE))
            .open(&path)
            .with_context(|| format!("cannot write {}", path.display()))?;

        let bytes = fs::read(&path)?;
        let whole = whole_lines(&bytes);
        file.set_len(whole.len() as u64)?;
        if whole.last().is_some_and(|&last| last != b'\n') {
            file.write_all(b"\n")?;
        }
        let entries = PhantomData;
        Ok(Self {
            path,
            file,
            entries,
        })
    }

    pub fn append(&mut self, entry: &Entry) -> Result<()> {
        (self.file.write_all(line(entry)?.as_bytes()))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Writes the journal in `folder` anew, in one step.
    pub fn replace(folder: &Path, entries: &[Entry]) -> Result<()> {
        let lines: String = entries.iter().map(line).collect::<Result<_>>()?;
        write_atomically(&folder.join(Entry::FILE), lines.as_bytes())
    }

    /// The entries in `folder`, each through `take`, so that they need not all be held. A last line that a
    /// kill cut short is left out.
    pub fn read<T>(folder: &Path, mut take: impl FnMut(Entry) -> Result<T>) -> Result<Vec<T>> {
        let path = folder.join(Entry::FILE);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(whole_lines(&bytes));
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let parse = |(number, line): (usize, &str)| {
            let entry = parse_versioned(line).and_then(&mut take);
            entry.with_context(|| format!("{}:{number}", path.display()))
        };
        let filled = lines.filter(|(_, line)| !line.trim().is_empty());
        filled.map(parse).collect()
    }
}

fn line(entry: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(&versioned(entry))? + "\n")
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

#[test]
fn each_line_of_a_released_journal_is_written_as_it_was_read() {
    use serde_json::Value;

    /// `new` may have gained fields.
    fn assert_keeps(old: &Value, new: &Value) {
        match (old, new) {
            (Value::Object(old), _) => old
                .iter()
                .for_each(|(field, old)| assert_keeps(old, new.get(field).expect(field))),
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
                .iter()
                .zip(new)
                .for_each(|(old, new)| assert_keeps(old, new)),
            _ => assert_eq!(new, old),
        }
    }
    fn check<Entry: JournalEntry>(folder: &str) {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures");
        let folder = fixtures.join(folder);
        let written = Journal::<Entry>::read(&folder, |entry| line(&entry)).unwrap();
        let released = fs::read_to_string(folder.join(Entry::FILE)).unwrap();
        assert_eq!(written.len(), released.lines().count());
        for (new, old) in written.iter().zip(released.lines()) {
            assert_keeps(&old.parse().unwrap(), &new.parse().unwrap());
        }
    }
    check::<crate::model::hunt::Step>("1b1b9b5/hunt");
    check::<super::blame::Event>("1b1b9b5/build");
    check::<super::blame::UnitEntry>("1b1b9b5/build");
}
