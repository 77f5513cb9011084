//! The baseline file. It holds what was measured as well as the figures, so that `check` needs no
//! other flags, and no date or build, so that it diffs well.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::identity::Identity;
use super::{create_folder, load_document, save_document};
use crate::model::stored::{Figures, StoredForm, StoredSeconds};
use crate::model::{self, Counter, Limits, Metric, Phase, Point, Status, Tolerances};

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
    #[serde(rename = "format", skip_serializing)]
    _format: IgnoredAny,
    memory_limit_bytes: u64,
    timeout_seconds: StoredSeconds,
    tolerance_percent: IndexMap<String, f64>,
    series: Vec<StoredSeries>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    #[serde(flatten)]
    identity: Identity,
    passes: String,
    points: Vec<BaselinePoint>,
    /// The first release stored classes as `growth`. The gate fits the points again instead.
    #[serde(flatten, skip_serializing)]
    others: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct BaselinePoint {
    size: Option<u32>,
    input_hash: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    instruction_counter: Option<Counter>,
    /// Set where the probe counted the stack for signals alike on every processor.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    portable_heap: bool,
    /// The judged metrics. There are none unless the status is `ok`.
    #[serde(flatten)]
    figures: Figures,
    /// What each pass held, if the tool announced its passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    held_bytes: Option<BTreeMap<String, u64>>,
}

impl Baseline {
    pub fn load(path: &Path) -> Result<Self> {
        let baseline = load_document::<BaselineFile>(path)?.into_model();
        baseline.with_context(|| path.display().to_string())
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let mut series = model::series(&self.points);
        series.sort_by_cached_key(|points| points[0].series_key());
        let tolerances = self.tolerances.0.iter();
        let file = BaselineFile {
            _format: IgnoredAny,
            memory_limit_bytes: self.limits.memory_bytes,
            timeout_seconds: StoredSeconds::of(&self.limits.timeout),
            tolerance_percent: tolerances
                .map(|(metric, &percent)| (metric.name().to_owned(), percent))
                .collect(),
            series: series.iter().map(|points| self.stored(points)).collect(),
        };
        create_folder(path.parent().unwrap_or(Path::new("")))?;
        save_document(path, file)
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

    fn stored_point(&self, point: &Point) -> BaselinePoint {
        let figure = |metric: Metric| {
            self.tolerances.percent(metric, point)?;
            let value = metric.of(point).filter(|_| point.is_ok())?;
            Some((metric.name().to_owned(), Figures::number(metric, value)))
        };
        let phases = point.measurement.phases.iter();
        let held = phases.filter_map(|phase| Some((phase.pass.clone(), phase.held_bytes?)));
        let held = held.filter(|&(_, bytes)| bytes >= SMALLEST_HELD_BYTES);
        BaselinePoint {
            size: point.size,
            input_hash: point.input_hash.clone(),
            status: point.status(),
            instruction_counter: point.measurement.counter,
            portable_heap: has_probed_heap(point) && !point.has_own_signal_stack,
            figures: Figures(Metric::all().filter_map(figure).collect()),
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
            limits: Limits {
                memory_bytes: self.memory_limit_bytes,
                timeout: self.timeout_seconds.into_model()?,
            },
            tolerances: Tolerances(tolerances.collect::<Result<_>>()?),
            points,
        })
    }
}

impl BaselinePoint {
    fn into_model(self, identified: Point) -> Result<Point> {
        // A misspelt figure would go unjudged.
        (self.figures.0.keys()).try_for_each(|name| Metric::named(name).map(drop))?;
        let mut measurement = self.figures.measurement(self.status)?;
        measurement.counter = self.instruction_counter;
        let phase = |(pass, bytes): (String, u64)| Phase {
            pass,
            held_bytes: Some(bytes),
            ..Phase::default()
        };
        measurement.phases = self.held_bytes.into_iter().flatten().map(phase).collect();
        let mut point = Point {
            size: self.size,
            input_hash: self.input_hash,
            measurement,
            ..identified
        };
        point.has_own_signal_stack = has_probed_heap(&point) && !self.portable_heap;
        Ok(point)
    }
}

fn has_probed_heap(point: &Point) -> bool {
    point.is_ok()
        && point.subject.name.provenance() != crate::model::Provenance::Builtin
        && Metric::PeakHeapBytes.of(point).is_some()
}
