//! A sweep's folder: `results.jsonl` has its points, and `run.json` how they were measured.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::journal::JournalEntry;
use super::{FolderRecord, Journal, load_document, save_document};
use crate::model::{Point, Results, Run};

const RUNS_FILE: &str = "run.json";

#[derive(Serialize, Deserialize)]
struct RunsFile {
    runs: Vec<Run>,
}

/// Writes the folder's points and runs anew.
pub(crate) fn save(folder: &Path, results: &Results) -> Result<()> {
    Journal::replace(folder, &results.points)?;
    save_runs(folder, &results.runs)
}

pub(crate) fn save_runs(folder: &Path, runs: &[Run]) -> Result<()> {
    let runs = runs.to_vec();
    save_document(&folder.join(RUNS_FILE), RunsFile { runs })
}

impl FolderRecord for Results {
    fn is_in(folder: &Path) -> bool {
        folder.join(Point::FILE).exists()
    }

    fn load(folder: &Path) -> Result<Self> {
        let (points, path) = (Journal::read(folder, Ok)?, folder.join(RUNS_FILE));
        let runs = match path.exists() {
            true => load_document::<RunsFile>(&path)?.runs,
            false => Vec::new(),
        };
        // Journals that were joined by hand are held to the rules of a merge.
        let mut results = Self::default();
        results.absorb(Self { points, runs })?;
        Ok(results)
    }

    /// One subject's label may not stand for two builds, cleanups or commands.
    fn absorb(&mut self, other: Self) -> Result<()> {
        let (mut points, mut builds) = (IndexMap::<_, Point>::new(), HashMap::new());
        for point in self.points.drain(..).chain(other.points) {
            let subject = &point.subject;
            let (first_build, first_subject) = builds
                .entry(subject.label.clone())
                .or_insert_with(|| (point.build.clone(), subject.clone()));
            ensure!(
                *first_build == point.build && first_subject.is_run_like(subject),
                "{} is another build, or is run in another way; \
                 to compare builds, label them: --subject LABEL={}",
                subject.label,
                subject.name,
            );
            let first = (points.entry((point.series_key(), point.size))).or_insert(point.clone());
            ensure!(
                first.has_input(&point.input_hash),
                "the workload {} has other contents",
                point.workload.name,
            );
            // Of two measurements, the one under the more generous limit says more.
            if !first.is_ok() && point.is_ok() {
                *first = point;
            }
        }
        self.points = points.into_values().collect();
        for run in other.runs {
            if !self.runs.contains(&run) {
                self.runs.push(run);
            }
        }
        self.sort();
        Ok(())
    }

    fn includes(&self, other: &Self) -> bool {
        other.points.iter().all(|point| self.points.contains(point))
    }
}
