//! `blame.json`, and the journals from which a project's ranking resumes.

mod journal;
mod recording;
mod unit;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{FolderRecord, load_document, save_document};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{ProjectCoverage, Ranking};
use crate::model::stored::StoredForm;
pub(crate) use journal::{FileState, JOURNAL_FILE, UnitEntry, UnitJournal};
pub(crate) use recording::{BuildToolRun, Event, RECORDING_FILE, RecordedCommand};
use unit::StoredUnit;

pub(crate) const FILE: &str = "blame.json";

#[derive(Serialize, Deserialize)]
struct BlameFile<Units> {
    project: Option<ProjectCoverage>,
    units: Units,
}

/// Converts one unit at a time, so that a large project is not held twice.
struct EachUnit<'a>(&'a [BlamedUnit]);

impl Serialize for EachUnit<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().map(StoredUnit::of))
    }
}

/// Reads the `blame.json` at `path`.
pub(crate) fn load(path: &Path) -> Result<Ranking> {
    let file: BlameFile<Vec<StoredUnit>> = load_document(path)?;
    Ok(Ranking {
        units: file.units.into_model()?,
        coverage: file.project.unwrap_or_default(),
    })
}

/// Writes `blame.json` into `folder`.
pub(crate) fn save(
    folder: &Path,
    units: &[BlamedUnit],
    coverage: Option<&ProjectCoverage>,
) -> Result<()> {
    let (project, units) = (coverage.cloned(), EachUnit(units));
    save_document(&folder.join(FILE), BlameFile { project, units })
}

impl FolderRecord for Ranking {
    fn is_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    /// A ranking that was interrupted has only its journal.
    fn load(folder: &Path) -> Result<Self> {
        match Self::is_in(folder) {
            true => load(&folder.join(FILE)),
            false => Ok(Self {
                units: UnitJournal::read(folder)?,
                coverage: ProjectCoverage {
                    is_interrupted: true,
                    ..ProjectCoverage::default()
                },
            }),
        }
    }

    /// The units are left to be ranked.
    fn absorb(&mut self, other: Self) -> Result<()> {
        let mut units = IndexMap::new();
        for own in [std::mem::take(&mut self.units), other.units] {
            units.extend(identities(&own).into_iter().zip(own));
        }
        self.units = units.into_values().collect();
        match (self.coverage.shards.first(), other.coverage.shards.first()) {
            (Some((_, earlier)), Some((_, count))) => {
                ensure!(
                    earlier == count,
                    "it is one of {count} shards, and an earlier folder one of {earlier}"
                );
                self.coverage.shards.extend(other.coverage.shards);
            }
            // Rankings of different projects make no whole.
            _ => {
                let is_interrupted = self.coverage.is_interrupted || other.coverage.is_interrupted;
                self.coverage = ProjectCoverage {
                    is_interrupted,
                    ..ProjectCoverage::default()
                }
            }
        }
        Ok(())
    }

    fn includes(&self, other: &Self) -> bool {
        let kept = HashSet::<_>::from_iter(identities(&self.units));
        (identities(&other.units).iter()).all(|unit| kept.contains(unit))
    }
}

/// What makes each of one folder's `units` the same as one of another folder. The number keeps
/// those apart that nothing else does.
fn identities(units: &[BlamedUnit]) -> Vec<(String, usize)> {
    let mut seen = HashMap::new();
    let identity = |unit: &BlamedUnit| {
        let facts = (&unit.name, unit.is_link, &unit.directory, &unit.command);
        let facts = format!("{facts:?}");
        let number = seen.entry(facts.clone()).or_insert(0);
        *number += 1;
        (facts, *number)
    };
    units.iter().map(identity).collect()
}
