//! `blame.json`, and the journal from which a project's ranking resumes.

mod cause;
mod coverage;
mod journal;
mod recording;
mod remedy;
mod unit;

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{FORMAT, parse_versioned, read_text};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{Coverage, Ranking};
pub(super) use cause::StoredCause;
use coverage::StoredCoverage;
pub(crate) use journal::{FileState, JOURNAL_FILE, UnitJournal};
pub(crate) use recording::{Event, EventJournal, RECORDING_FILE, RecordedCommand};
pub(super) use remedy::StoredRemedy;
use unit::StoredUnit;

pub(crate) const FILE: &str = "blame.json";

#[derive(Serialize, Deserialize)]
struct Document<Units> {
    format: u32,
    project: Option<StoredCoverage>,
    units: Units,
}

/// Converts one unit at a time, so that a large project is not held twice.
struct EachUnit<'a>(&'a [BlamedUnit]);

impl Serialize for EachUnit<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().map(StoredUnit::from))
    }
}

/// Reads the `blame.json` at `path`.
pub(crate) fn load(path: &Path) -> Result<Ranking> {
    let text = read_text(path)?;
    let parse = || -> Result<_> {
        let document: Document<Vec<StoredUnit>> = parse_versioned(&text)?;
        Ok(Ranking {
            units: document
                .units
                .into_iter()
                .map(TryInto::try_into)
                .collect::<Result<_>>()?,
            coverage: document.project.map(Into::into).unwrap_or_default(),
        })
    };
    parse().with_context(|| path.display().to_string())
}

/// Writes `blame.json` into `folder`, in one step.
pub(crate) fn save(folder: &Path, units: &[BlamedUnit], coverage: Option<&Coverage>) -> Result<()> {
    let path = folder.join(FILE);
    let document = Document {
        format: FORMAT,
        project: coverage.cloned().map(Into::into),
        units: EachUnit(units),
    };
    let write = || {
        let mut file = BufWriter::new(atomic_write_file::AtomicWriteFile::open(&path)?);
        serde_json::to_writer_pretty(&mut file, &document)?;
        file.write_all(b"\n")?;
        file.into_inner()?.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
