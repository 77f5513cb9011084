//! `blame.jsonl`, from which a ranking resumes.
//!
//! Thousands of units read the same headers. So a file is spelled out only on the first line that
//! needs it, which gives it the next number, and each line lists ranges of those numbers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::unit::StoredUnit;
use crate::model::blame::BlamedUnit;
use crate::model::stored::StoredForm;
use crate::store::journal::{Journal, JournalEntry};

pub(crate) const JOURNAL_FILE: &str = "blame.jsonl";

/// A file, and a hash of what it held.
pub(crate) type FileState = (PathBuf, String);

/// A line of the journal.
#[derive(Serialize, Deserialize)]
pub(crate) struct UnitEntry {
    /// A hash of what was measured.
    key: String,
    unit: StoredUnit,
    #[serde(default)]
    new_files: Vec<FileState>,
    /// The first journals of this format lack it.
    reads: Option<Ranges>,
}

impl JournalEntry for UnitEntry {
    const FILE: &str = JOURNAL_FILE;
}

/// The first and the last number of each range.
type Ranges = Vec<(usize, usize)>;

/// The units of a project that have been measured so far.
pub(crate) struct UnitJournal {
    journal: Journal<UnitEntry>,
    files: IndexSet<FileState>,
    /// The ranges of each key that still holds.
    reads: HashMap<String, Ranges>,
}

impl UnitJournal {
    /// Opens the journal in `folder`. `take` gets the key of each unit in it whose files are all
    /// `unchanged`, and the unit.
    pub fn open(
        folder: &Path,
        unchanged: impl Fn(&FileState) -> bool,
        mut take: impl FnMut(String, BlamedUnit),
    ) -> Result<Self> {
        let journal = Journal::open(folder)?;
        let (mut files, mut are_same, mut reads) = (IndexSet::new(), Vec::new(), HashMap::new());
        Journal::read(folder, |entry: UnitEntry| {
            are_same.extend(entry.new_files.iter().map(&unchanged));
            files.extend(entry.new_files);
            let holds =
                |(first, last)| (first..=last).all(|number| are_same.get(number) == Some(&true));
            if let Some(ranges) = entry
                .reads
                .filter(|ranges| ranges.iter().copied().all(holds))
            {
                reads.insert(entry.key.clone(), ranges);
                take(entry.key, entry.unit.into_model()?);
            }
            Ok(())
        })?;
        Ok(Self {
            journal,
            files,
            reads,
        })
    }

    /// Whether the journal in `folder` has anything in it.
    pub fn has_units(folder: &Path) -> bool {
        folder
            .join(JOURNAL_FILE)
            .metadata()
            .is_ok_and(|file| file.len() > 0)
    }

    /// The last result of each unit of the journal in `folder`.
    pub fn read(folder: &Path) -> Result<Vec<BlamedUnit>> {
        let entries = Journal::read(folder, |entry: UnitEntry| {
            let unit = entry.unit.into_model()?;
            Ok(((unit.name.clone(), unit.command.clone()), unit))
        })?;
        Ok(IndexMap::<_, _>::from_iter(entries).into_values().collect())
    }

    pub fn append(&mut self, key: String, unit: &BlamedUnit, read: Vec<FileState>) -> Result<()> {
        let known = self.files.len();
        let mut numbers =
            Vec::from_iter(read.into_iter().map(|file| self.files.insert_full(file).0));
        numbers.sort_unstable();
        let ranges = numbers.chunk_by(|a, b| a + 1 >= *b);
        let ranges = Ranges::from_iter(ranges.map(|range| (range[0], range[range.len() - 1])));
        self.reads.insert(key.clone(), ranges.clone());
        self.journal.append(&UnitEntry {
            key,
            unit: StoredUnit::of(unit),
            new_files: self.files.iter().skip(known).cloned().collect(),
            reads: Some(ranges),
        })
    }

    /// Replaces the unit that has one of `keys`.
    pub fn amend(&mut self, keys: [String; 2], unit: &BlamedUnit) -> Result<()> {
        let Some(key) = keys.into_iter().find(|key| self.reads.contains_key(key)) else {
            return Ok(());
        };
        let reads = self.reads.get(&key).cloned();
        self.journal.append(&UnitEntry {
            key,
            unit: StoredUnit::of(unit),
            new_files: Vec::new(),
            reads,
        })
    }
}
