//! `blame.json`, and the journal from which a project's ranking resumes.

mod remedy;
mod unit;

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{FORMAT, Journal, parse_versioned, read_text, write_atomically};
use crate::model::blame::BlamedUnit;
use unit::StoredUnit;

pub(crate) const FILE: &str = "blame.json";
pub(crate) const JOURNAL_FILE: &str = "blame.jsonl";

#[derive(Serialize, Deserialize)]
struct Document {
    format: u32,
    units: Vec<StoredUnit>,
}

/// A line of the journal.
#[derive(Serialize, Deserialize)]
struct Entry {
    format: u32,
    /// A hash of what was measured.
    key: String,
    unit: StoredUnit,
}

/// The units of a project that have been measured so far.
pub(crate) struct UnitJournal(Journal);

impl UnitJournal {
    pub fn open(folder: &Path) -> Result<Self> {
        Journal::open(folder, JOURNAL_FILE).map(Self)
    }

    /// Each unit of the journal in `folder`, after its key.
    pub fn read(folder: &Path) -> Result<Vec<(String, BlamedUnit)>> {
        Journal::read(&folder.join(JOURNAL_FILE), |entry: Entry| {
            Ok((entry.key, entry.unit.try_into()?))
        })
    }

    pub fn append(&mut self, key: String, unit: &BlamedUnit) -> Result<()> {
        self.0.append(&Entry {
            format: FORMAT,
            key,
            unit: unit.into(),
        })
    }
}

/// Reads the `blame.json` at `path`.
pub(crate) fn load(path: &Path) -> Result<Vec<BlamedUnit>> {
    let text = read_text(path)?;
    let parse = || -> Result<_> {
        let document: Document = parse_versioned(&text)?;
        document.units.into_iter().map(TryInto::try_into).collect()
    };
    parse().with_context(|| path.display().to_string())
}

/// Writes `blame.json` into `folder`.
pub(crate) fn save(folder: &Path, units: &[BlamedUnit]) -> Result<()> {
    let units = units.iter().map(Into::into).collect();
    let json = serde_json::to_string_pretty(&Document {
        format: FORMAT,
        units,
    })? + "\n";
    write_atomically(&folder.join(FILE), json.as_bytes())
}
