//! Reading, merging and appending to the output folders of sweeps.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;

use super::point::StoredPoint;
use super::{Journal, read_text, run, write_atomically};
use crate::model::{Point, Results, Run};

const POINTS_FILE: &str = "results.jsonl";
const RUNS_FILE: &str = "run.json";

/// A folder that a run is adding points to.
pub(crate) struct OpenFolder {
    path: PathBuf,
    points: Journal,
}

impl OpenFolder {
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self {
            path: folder.to_owned(),
            points: Journal::open(folder, POINTS_FILE)?,
        })
    }

    pub fn append(&mut self, point: &Point) -> Result<()> {
        self.points.append(&StoredPoint::from(point))
    }

    /// Writes the folder's points and runs anew.
    pub fn replace(self, results: &Results) -> Result<()> {
        let line = |point: &Point| Ok(serde_json::to_string(&StoredPoint::from(point))? + "\n");
        let lines: String = results.points.iter().map(line).collect::<Result<_>>()?;
        write_atomically(&self.path.join(POINTS_FILE), lines.as_bytes())?;
        self.record(&results.runs)
    }

    pub fn record(&self, runs: &[Run]) -> Result<()> {
        write_atomically(&self.path.join(RUNS_FILE), run::json(runs)?.as_bytes())
    }
}

/// Reads a folder. A last line that a kill cut short is left out.
pub(crate) fn load(folder: &Path) -> Result<Results> {
    let points = Journal::read(&folder.join(POINTS_FILE), |stored: StoredPoint| {
        stored.try_into()
    })?;
    let path = folder.join(RUNS_FILE);
    let runs = if path.exists() {
        run::parse(&read_text(&path)?).with_context(|| path.display().to_string())?
    } else {
        Vec::new()
    };
    Ok(Results { points, runs })
}

/// Reads several folders as one. A point measured twice counts once, and one subject's label may
/// not stand for two builds, cleanups or commands.
pub(crate) fn merge(folders: &[PathBuf]) -> Result<Results> {
    let mut points = IndexMap::<_, (Point, &Path)>::new();
    let mut builds = HashMap::new();
    let mut runs = Vec::new();
    for folder in folders {
        let results = load(folder)?;
        for point in results.points {
            let subject = &point.subject;
            let (first_build, first_subject, first_folder) = builds
                .entry(subject.label.clone())
                .or_insert_with(|| (point.build.clone(), subject.clone(), folder));
            ensure!(
                *first_build == point.build && first_subject.is_run_like(subject),
                "{} is another build, or is run in another way, in {} than in {}; \
                 to compare builds, label them: --subject LABEL={}",
                subject.label,
                folder.display(),
                first_folder.display(),
                subject.name,
            );
            let (first, first_folder) = points
                .entry((point.series_key(), point.size))
                .or_insert((point.clone(), folder));
            ensure!(
                first.has_input(&point.input_hash),
                "the workload {} has other contents in {} than in {}",
                point.workload.name,
                folder.display(),
                first_folder.display(),
            );
            // Of two measurements, the one under the more generous limit says more.
            if !first.is_ok() && point.is_ok() {
                *first = point;
            }
        }
        for run in results.runs {
            if !runs.contains(&run) {
                runs.push(run);
            }
        }
    }
    let points = points.into_values().map(|(point, _)| point).collect();
    let mut merged = Results { points, runs };
    merged.sort();
    Ok(merged)
}

/// Saves merged results into `folder`, unless that would drop a point that is there already.
pub(crate) fn save_merged(folder: &Path, merged: &Results) -> Result<()> {
    let open = OpenFolder::open(folder)?;
    let is_kept = |point: &Point| merged.points.contains(point);
    ensure!(
        load(folder)?.points.iter().all(is_kept),
        "{} already holds other results; choose another --out",
        folder.display()
    );
    open.replace(merged)
}
