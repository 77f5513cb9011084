//! Reading, merging and appending to output folders.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Point, Run, Status, parse_versioned, read_text, write_atomically};

const POINTS_FILE: &str = "results.jsonl";
const RUNS_FILE: &str = "run.json";

#[derive(Serialize, Deserialize)]
struct RunsFile {
    format: u32,
    runs: Vec<Run>,
}

/// The contents of one output folder, or of several merged.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    pub points: Vec<Point>,
    pub runs: Vec<Run>,
}

impl Results {
    /// Reads a folder. A last line that a kill cut short is left out.
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(POINTS_FILE);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let (points, _) = parse_points(&bytes, &path)?;

        let path = folder.join(RUNS_FILE);
        let runs = if path.exists() {
            let file: RunsFile =
                parse_versioned(&read_text(&path)?).with_context(|| path.display().to_string())?;
            file.runs
        } else {
            Vec::new()
        };
        Ok(Self { points, runs })
    }

    /// Reads several folders as one. A point measured twice counts once, and one subject name
    /// may not stand for two builds.
    pub fn merge(folders: &[PathBuf]) -> Result<Self> {
        let mut points = IndexMap::<_, (Point, &Path)>::new();
        let mut builds = HashMap::new();
        let mut runs = Vec::new();
        for folder in folders {
            let results = Self::load(folder)?;
            for point in results.points {
                let build = (point.build.clone(), point.subject_args.clone());
                let (first_build, first_folder) = builds
                    .entry(point.subject.clone())
                    .or_insert((build.clone(), folder));
                ensure!(
                    *first_build == build,
                    "{} is another build, or has other arguments, in {} than in {}; \
                     to compare builds, label them: --subject LABEL={}",
                    point.subject,
                    folder.display(),
                    first_folder.display(),
                    point.unlabelled_subject(),
                );
                let (first, first_folder) = points
                    .entry((point.series_key(), point.size))
                    .or_insert((point.clone(), folder));
                ensure!(
                    first.input_hash == point.input_hash,
                    "the workload {} has other contents in {} than in {}",
                    point.workload,
                    folder.display(),
                    first_folder.display(),
                );
                // Of two measurements, the one under the more generous limit says more.
                if first.status != Status::Ok && point.status == Status::Ok {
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
        let mut merged = Self { points, runs };
        merged.sort();
        Ok(merged)
    }

    /// Puts the points in the sweep's order, however shards and interruptions dealt them out.
    pub fn sort(&mut self) {
        let runs = &self.runs;
        self.points.sort_by_cached_key(|point| {
            let mut workloads = runs.iter().flat_map(|run| &run.workloads);
            let mut subjects = runs.iter().flat_map(|run| &run.subjects);
            let workload = workloads.position(|name| *name == point.workload);
            let subject = subjects.position(|record| record.subject == point.subject);
            (workload, workload.and(subject), workload.and(point.size))
        });
    }

    /// Writes the points and the run records into `folder`.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let lines: Vec<_> = self.points.iter().map(line).collect::<Result<_>>()?;
        write_atomically(&folder.join(POINTS_FILE), &lines.concat())?;
        save_runs(folder, self.runs.clone())
    }
}

/// A folder that a run is adding points to. It is locked against other runs.
pub(crate) struct Journal {
    folder: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or creates `folder`, and cuts off a torn last line.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(POINTS_FILE);
        let mut file = fs::create_dir_all(folder)
            .and_then(|()| File::options().create(true).append(true).open(&path))
            .with_context(|| format!("cannot write {}", path.display()))?;
        // Some cluster file systems have no locks, which is no reason to refuse to run there.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another run is writing to {}", folder.display());
        }
        let bytes = fs::read(&path)?;
        let (_, whole) = parse_points(&bytes, &path)?;
        file.set_len(whole as u64)?;
        if bytes[..whole].last().is_some_and(|&last| last != b'\n') {
            file.write_all(b"\n")?;
        }
        let folder = folder.to_owned();
        Ok(Self { folder, file })
    }

    pub fn append(&mut self, point: &Point) -> Result<()> {
        self.file
            .write_all(&line(point)?)
            .with_context(|| format!("cannot write {}", self.folder.join(POINTS_FILE).display()))
    }

    pub fn record(&self, run: &Run) -> Result<()> {
        save_runs(&self.folder, vec![run.clone()])
    }
}

fn line(point: &Point) -> Result<Vec<u8>> {
    let mut line = serde_json::to_vec(point)?;
    line.push(b'\n');
    Ok(line)
}

fn save_runs(folder: &Path, runs: Vec<Run>) -> Result<()> {
    let format = FORMAT;
    let json = serde_json::to_string_pretty(&RunsFile { format, runs })? + "\n";
    write_atomically(&folder.join(RUNS_FILE), json.as_bytes())
}

/// Returns the points, and how many bytes are left once a torn last line is dropped.
fn parse_points(bytes: &[u8], path: &Path) -> Result<(Vec<Point>, usize)> {
    let mut points = Vec::new();
    let mut whole = 0;
    for (index, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
        let text = String::from_utf8_lossy(line);
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            if !line.ends_with(b"\n") && serde_json::from_str::<serde_json::Value>(text).is_err() {
                break;
            }
            let place = || format!("{}:{}", path.display(), index + 1);
            points.push(parse_versioned(text).with_context(place)?);
        }
        whole += line.len();
    }
    Ok((points, whole))
}
