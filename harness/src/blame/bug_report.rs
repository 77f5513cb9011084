//! Fills in a bug report for a finding.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::present::last_words;
use super::reproducer::{Finding, Reproducer};
use super::{sentences, tables};
use crate::output::bug_report::BugReport;
use crate::store::blame::BlamedUnit;

pub(super) const FOLDER: &str = "bug-report";
const PASSES: usize = 6;

/// Writes the report into its folder under `out`, and returns the path of `report.md`.
pub(crate) fn write_bug_report(
    out: &Path,
    unit: &BlamedUnit,
    finding: &Finding,
    reproducer: &Reproducer,
) -> Result<PathBuf> {
    let said = last_words(unit).map(|said| ("What the compiler said".to_owned(), said.to_owned()));
    let report = BugReport {
        title: format!("Debug info {}", finding.headline()),
        sentences: [
            sentences::of_unit(unit),
            vec![reproducer.sentences().join(" ")],
        ]
        .concat(),
        version: unit.version.clone().unwrap_or_default(),
        pass: finding.location.map(|location| location.pass.clone()),
        table: tables::passes(unit, PASSES).or_else(|| tables::totals(unit)),
        listings: Vec::from_iter(said),
        inputs: Vec::from_iter(reproducer.file.clone()),
        script: reproducer.script(),
        ..BugReport::default()
    };
    report.write(&out.join(FOLDER))
}

/// Removes what an earlier run wrote into the same folder, which would pass for this run's. The file
/// `input` stays, since a reproducer may be blamed in its turn.
pub(crate) fn remove_old_bug_report(out: &Path, input: &Path) -> Result<()> {
    let folder = out.join(FOLDER);
    let Ok(entries) = std::fs::read_dir(&folder) else {
        return Ok(());
    };
    for path in entries.flatten().map(|entry| entry.path()) {
        let is_ours = path.file_stem().is_some_and(|stem| {
            ["report", "reproduce", "module", "source", "reduced"]
                .iter()
                .any(|ours| stem == *ours)
        });
        if is_ours && path.canonicalize().ok() != input.canonicalize().ok() {
            std::fs::remove_file(path)?;
        }
    }
    Ok(())
}
