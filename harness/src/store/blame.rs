//! `blame.json`, and the journal from which a project's ranking resumes.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Journal, create_folder, write_atomically};
use crate::model::Status;

const FILE: &str = "blame.json";
const JOURNAL_FILE: &str = "blame.jsonl";

/// One source file, compiled with debug info and without.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct BlamedUnit {
    pub input: String,
    pub directory: PathBuf,
    /// The command as the user gave it.
    pub command: Vec<String>,
    pub version: Option<String>,
    /// Why it could not be measured. Then both sides are `None`.
    pub error: Option<String>,
    pub with: Option<Side>,
    pub without: Option<Side>,
    /// Those to which debug info adds most come first.
    pub passes: Vec<PassCost>,
    pub memory_culprit: Option<Culprit>,
    pub time_culprit: Option<Culprit>,
    pub notes: Vec<String>,
}

/// One compile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Side {
    #[serde(with = "by_name")]
    pub status: Status,
    pub peak_heap_bytes: Option<u64>,
    pub peak_rss_bytes: u64,
    pub cpu_seconds: f64,
    /// Where it was when it hit a limit or crashed.
    pub running: Option<Location>,
    pub stderr_tail: Option<String>,
}

/// A pass, and a function in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Location {
    pub pass: String,
    /// Demangled.
    pub function: Option<String>,
    pub symbol: Option<String>,
}

/// The pass to which debug info adds most, in bytes or in seconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Culprit {
    #[serde(flatten)]
    pub location: Location,
    pub excess: f64,
    /// The function's part of the excess.
    pub function_excess: Option<f64>,
}

/// All the runs of one pass.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PassCost {
    pub pass: String,
    pub stage: Stage,
    pub with: Cost,
    pub without: Cost,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub memory_rise_bytes: u64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    FrontEnd,
    Optimizer,
    BackEnd,
    Emission,
}

/// A line of the journal.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    format: u32,
    /// A hash of what was measured.
    pub key: String,
    pub unit: BlamedUnit,
}

/// The units of a project that have been measured so far. It is locked against other runs.
pub(crate) struct UnitJournal(Journal);

impl UnitJournal {
    /// Opens the journal in `folder`, and returns it with what it holds.
    pub fn open(folder: &Path) -> Result<(Self, Vec<Entry>)> {
        let journal = Journal::open(folder, JOURNAL_FILE)?;
        let entries = Journal::read(&folder.join(JOURNAL_FILE), Ok)?;
        Ok((Self(journal), entries))
    }

    pub fn append(&mut self, key: String, unit: &BlamedUnit) -> Result<()> {
        self.0.append(&Entry {
            format: FORMAT,
            key,
            unit: unit.clone(),
        })
    }
}

/// Writes `blame.json` into `folder`.
pub(crate) fn save(folder: &Path, units: &[BlamedUnit]) -> Result<()> {
    #[derive(Serialize)]
    struct Document<'a> {
        format: u32,
        units: &'a [BlamedUnit],
    }
    let json = serde_json::to_string_pretty(&Document {
        format: FORMAT,
        units,
    })? + "\n";
    create_folder(folder)?;
    write_atomically(&folder.join(FILE), json.as_bytes())
}

/// A status is stored under the name that results give it.
mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::model::Status;

    pub fn serialize<S: Serializer>(status: &Status, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(status.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Status, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
