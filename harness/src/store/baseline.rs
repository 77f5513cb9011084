//! The baseline file. It holds what was measured as well as the figures, so that `check` needs no
//! other flags, and no date or build, so that it diffs well.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::fields::{self, Identity};
use super::{FORMAT, create_folder, parse_versioned, read_text, write_atomically};
use crate::model::{self, Limits, Metric, Phase, Point, Tolerances};

/// A pass that holds less is left out.
const SMALLEST_HELD_BYTES: u64 = 64 << 10;

/// Earlier points, cut down to what the gate judges.
pub(crate) struct Baseline {
    pub limits: Limits,
    pub tolerances: Tolerances,
    pub points: Vec<Point>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BaselineFile {
    format: u32,
    memory_limit_bytes: u64,
    timeout_seconds: f64,
    tolerance_percent: IndexMap<String, f64>,
    series: Vec<StoredSeries>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    #[serde(flatten)]
    identity: Identity,
    passes: String,
    points: Vec<StoredPoint>,
    /// The first release stored classes as `growth`. The gate fits the points again instead.
    #[serde(flatten, skip_serializing)]
    others: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    size: Option<u32>,
    input_hash: String,
    status: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    instruction_counter: Option<String>,
    /// The judged metrics. There are none unless the status is `ok`.
    #[serde(flatten)]
    figures: Map<String, Value>,
    /// What each pass held, if the tool announced its passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    held_bytes: Option<BTreeMap<String, u64>>,
}

impl Baseline {
    pub fn load(path: &Path) -> Result<Self> {
        let baseline = parse_versioned(&read_text(path)?).and_then(BaselineFile::into_model);
        baseline.with_context(|| path.display().to_string())
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let mut series = model::series(&self.points);
        series.sort_by_cached_key(|points| points[0].series_key());
        let tolerances = self.tolerances.0.iter();
        let file = BaselineFile {
            format: FORMAT,
            memory_limit_bytes: self.limits.memory_bytes,
            timeout_seconds: self.limits.timeout.as_secs_f64(),
            tolerance_percent: tolerances
                .map(|(metric, &percent)| (metric.name().to_owned(), percent))
                .collect(),
            series: series.iter().map(|points| self.stored(points)).collect(),
        };
        create_folder(path.parent().unwrap_or(Path::new("")))?;
        let json = serde_json::to_string_pretty(&file)? + "\n";
        write_atomically(path, json.as_bytes())
    }

    fn stored(&self, series: &[&Point]) -> StoredSeries {
        let first = series[0];
        StoredSeries {
            identity: Identity::new(&first.workload, &first.subject),
            passes: model::pipeline_text(&first.subject.passes),
            points: series
                .iter()
                .map(|point| self.stored_point(point))
                .collect(),
            others: Map::new(),
        }
    }

    fn stored_point(&self, point: &Point) -> StoredPoint {
        let figure = |metric: Metric| {
            self.tolerances.percent(metric, point)?;
            let value = metric.of(point).filter(|_| point.is_ok())?;
            Some((metric.name().to_owned(), fields::number(metric, value)))
        };
        let phases = point.measurement.phases.iter();
        let held = phases.filter_map(|phase| Some((phase.pass.clone(), phase.held_bytes?)));
        let held = held.filter(|&(_, bytes)| bytes >= SMALLEST_HELD_BYTES);
        StoredPoint {
            size: point.size,
            input_hash: point.input_hash.clone(),
            status: point.status().to_string(),
            instruction_counter: point.measurement.counter.map(|counter| counter.to_string()),
            figures: Metric::all().filter_map(figure).collect(),
            held_bytes: figure(Metric::PassPeakHeapBytes).map(|_| held.collect()),
        }
    }
}

impl BaselineFile {
    fn into_model(self) -> Result<Baseline> {
        let mut points = Vec::new();
        for series in self.series {
            if let Some(field) = series.others.keys().find(|field| *field != "growth") {
                bail!("unknown field `{field}`");
            }
            let passes = model::pipeline(&series.passes)?;
            let (workload, subject) = series.identity.into_model(passes)?;
            ensure!(
                !series.points.is_empty(),
                "{}, {} has no points",
                workload.name,
                subject.label
            );
            for stored in series.points {
                points.push(stored.into_model(Point::new(&workload, &subject, None))?);
            }
        }
        let tolerance = |(name, &percent): (&String, &f64)| Ok((Metric::named(name)?, percent));
        let tolerances = self.tolerance_percent.iter().map(tolerance);
        Ok(Baseline {
            limits: fields::limits(self.memory_limit_bytes, self.timeout_seconds)?,
            tolerances: Tolerances(tolerances.collect::<Result<_>>()?),
            points,
        })
    }
}

impl StoredPoint {
    fn into_model(self, identified: Point) -> Result<Point> {
        // A misspelt figure would go unjudged.
        (self.figures.keys()).try_for_each(|name| Metric::named(name).map(drop))?;
        let mut measurement = fields::measurement(&self.status, &self.figures)?;
        let counter = self.instruction_counter.map(|name| name.parse());
        measurement.counter = counter.transpose().context("instruction_counter")?;
        let phase = |(pass, bytes): (String, u64)| Phase {
            pass,
            held_bytes: Some(bytes),
            ..Phase::default()
        };
        measurement.phases = self.held_bytes.into_iter().flatten().map(phase).collect();
        Ok(Point {
            size: self.size,
            input_hash: self.input_hash,
            measurement,
            ..identified
        })
    }
}
