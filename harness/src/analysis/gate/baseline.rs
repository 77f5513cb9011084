//! The baseline file. It holds what was measured as well as the figures, so that `check` needs no
//! other flags, and nothing that changes from run to run, so that it diffs well.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::Tolerances;
use crate::analysis::fit::{self, Growth};
use crate::process::Limits;
use crate::selection::{Entry, Origin, Plan, SubjectSpec, values};
use crate::store::{self, FORMAT, Metric, Point, SeriesKey, Status, Unit};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Baseline {
    format: u32,
    memory_limit_bytes: u64,
    timeout_seconds: f64,
    pub tolerance_percent: Tolerances,
    pub series: Vec<SeriesRecord>,
}

/// What the gate keeps of one series.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeriesRecord {
    pub workload: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    params: BTreeMap<String, u32>,
    pub subject: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    subject_name: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    subject_args: Vec<String>,
    passes: String,
    /// Only the classes that are conclusive.
    pub(super) growth: BTreeMap<Metric, Growth>,
    pub(super) points: Vec<PointRecord>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PointRecord {
    pub size: Option<u32>,
    pub input_hash: String,
    pub status: Status,
    /// Empty unless the status is `ok`.
    #[serde(flatten)]
    pub figures: BTreeMap<Metric, Number>,
}

impl Baseline {
    pub fn new(
        limits: Limits,
        tolerance_percent: Tolerances,
        mut series: Vec<SeriesRecord>,
    ) -> Self {
        series.sort_by_cached_key(SeriesRecord::key);
        Self {
            format: FORMAT,
            memory_limit_bytes: limits.memory_bytes,
            timeout_seconds: limits.timeout.as_secs_f64(),
            tolerance_percent,
            series,
        }
    }

    pub fn load(path: &Path) -> Result<Self> {
        let text = store::read_text(path)?;
        store::parse_versioned(&text).with_context(|| path.display().to_string())
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        store::write_atomically(
            path,
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }

    /// The sweep that measures this baseline again. A file that is gone is left out, so that its
    /// points show up as missing.
    pub fn plan(&self) -> Result<Plan> {
        let present = self
            .series
            .iter()
            .filter(|series| series.input.as_deref().is_none_or(Path::exists));
        let timeout =
            Duration::try_from_secs_f64(self.timeout_seconds).context("timeout_seconds")?;
        Ok(Plan {
            entries: present.map(SeriesRecord::entry).collect::<Result<_>>()?,
            samples: None,
            memory_limit_bytes: Some(self.memory_limit_bytes),
            timeout: Some(timeout),
        })
    }
}

impl SeriesRecord {
    pub fn key(&self) -> SeriesKey {
        SeriesKey {
            workload: self.workload.clone(),
            seed: self.seed,
            params: self.params.clone(),
            subject: self.subject.clone(),
            passes: vec![self.passes.clone()],
        }
    }

    fn entry(&self) -> Result<Entry> {
        ensure!(
            !self.points.is_empty(),
            "{}, {} has no points",
            self.workload,
            self.subject
        );
        let origin = match &self.input {
            Some(path) => Origin::File {
                path: path.clone(),
                name: Some(self.workload.clone()),
            },
            None => Origin::Shape(values::shape(&self.workload)?),
        };
        let args = self.subject_args.clone();
        let subject = match &self.subject_name {
            Some(name) => SubjectSpec::new(Some(&self.subject), name, args)?,
            None => SubjectSpec::new(None, &self.subject, args)?,
        };
        Ok(Entry {
            origin,
            subjects: vec![subject],
            passes: Some(self.passes.clone()),
            sizes: self.points.iter().filter_map(|point| point.size).collect(),
            seed: self.seed,
            params: self.params.clone(),
        })
    }
}

/// Reduces points to what the gate judges.
pub(crate) fn records(points: &[Point], tolerances: &Tolerances) -> Vec<SeriesRecord> {
    let record = |series: Vec<&Point>| {
        let first = series[0];
        let fits = fit::fit_series(&series).into_iter().filter(|fit| {
            tolerances.judges(fit.metric) && !matches!(fit.growth, Growth::Inconclusive { .. })
        });
        SeriesRecord {
            workload: first.workload.clone(),
            input: first.input.as_ref().map(PathBuf::from),
            seed: first.seed,
            params: first.params.clone(),
            subject: first.subject.clone(),
            subject_name: first.subject_name.clone(),
            subject_args: first.subject_args.clone(),
            passes: values::pipeline_text(&first.passes),
            growth: fits.map(|fit| (fit.metric, rounded(fit.growth))).collect(),
            points: series
                .iter()
                .map(|point| point_record(point, tolerances))
                .collect(),
        }
    };
    store::series(points).into_iter().map(record).collect()
}

/// The last digits of a fit would change in the file with every byte of heap.
fn rounded(mut growth: Growth) -> Growth {
    if let Growth::Polynomial { exponent: number } | Growth::Exponential { base: number } =
        &mut growth
    {
        *number = (*number * 100.0).round() / 100.0;
    }
    growth
}

fn point_record(point: &Point, tolerances: &Tolerances) -> PointRecord {
    let figure = |metric: Metric| {
        tolerances.percent(metric, point.peak_heap_bytes.is_some())?;
        let figure = metric.of(point).filter(|_| point.status == Status::Ok)?;
        let number = match metric.unit() {
            Unit::Seconds => Number::from_f64(figure)?,
            Unit::Bytes | Unit::Count => Number::from(figure as u64),
        };
        Some((metric, number))
    };
    PointRecord {
        size: point.size,
        input_hash: point.input_hash.clone(),
        status: point.status,
        figures: Metric::ALL.into_iter().filter_map(figure).collect(),
    }
}
