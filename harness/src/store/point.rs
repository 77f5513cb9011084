//! A line of `results.jsonl`.

use anyhow::Result;
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::identity::Identity;
use super::journal::JournalEntry;
use crate::model::stored::{Figures, StoredAs, StoredForm, StoredPhase, StoredSeconds};
use crate::model::{Counter, FunctionCost, Limits, Measurement, Metric, Place, Point, Status};

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    #[serde(flatten)]
    identity: Identity,
    size: Option<u32>,
    input_hash: String,
    passes: Vec<String>,
    build: String,
    memory_limit_bytes: Option<u64>,
    timeout_seconds: Option<StoredSeconds>,
    #[serde(default)]
    timed_in_parallel: bool,
    status: Status,
    #[serde(flatten)]
    figures: Figures,
    instruction_counter: Option<Counter>,
    running: Option<Place>,
    note: Option<String>,
    stderr_tail: Option<String>,
    costliest: Option<Vec<FunctionCost>>,
    timeline: Option<Vec<(u64, u64)>>,
    phases: Option<Vec<StoredPhase>>,
}

impl StoredForm for StoredPoint {
    type Model = Point;

    fn of(point: &Point) -> Self {
        let measurement = point.measurement.clone();
        Self {
            identity: Identity::new(&point.workload, &point.subject),
            size: point.size,
            input_hash: point.input_hash.clone(),
            passes: point.subject.passes.clone(),
            build: point.build.clone(),
            memory_limit_bytes: point.limits.map(|limits| limits.memory_bytes),
            timeout_seconds: (point.limits).map(|limits| StoredSeconds::of(&limits.timeout)),
            timed_in_parallel: point.timed_in_parallel,
            status: measurement.status,
            figures: Figures::of(&measurement, Metric::all()),
            instruction_counter: measurement.counter,
            running: measurement.running,
            note: measurement.note,
            stderr_tail: measurement.stderr_tail,
            costliest: measurement.costliest,
            timeline: measurement.timeline,
            phases: (!measurement.phases.is_empty()).then(|| Vec::of(&measurement.phases)),
        }
    }

    fn into_model(self) -> Result<Point> {
        let mut measurement = self.figures.measurement(self.status)?;
        measurement.counter = self.instruction_counter;
        measurement.running = self.running;
        measurement.note = self.note;
        measurement.stderr_tail = self.stderr_tail;
        measurement.costliest = self.costliest;
        measurement.timeline = self.timeline;
        measurement.phases = self.phases.unwrap_or_default().into_model()?;

        let (workload, subject) = self.identity.into_model(self.passes)?;
        let timeout = self.timeout_seconds.map(StoredSeconds::into_model);
        let limits = self.memory_limit_bytes.zip(timeout.transpose()?);
        Ok(Point {
            input_hash: self.input_hash,
            build: self.build,
            limits: limits.map(|(memory_bytes, timeout)| Limits {
                memory_bytes,
                timeout,
            }),
            timed_in_parallel: self.timed_in_parallel,
            measurement,
            ..Point::new(&workload, &subject, self.size)
        })
    }
}

impl JournalEntry for Point {
    const FILE: &str = "results.jsonl";
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredAs::<StoredPoint>::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StoredAs::<StoredPoint>::deserialize(from)
    }
}

/// What `opt --stats` writes: the fields of a point that `measurement` has.
pub(crate) fn counters_json(measurement: &Measurement) -> Result<String> {
    let Figures(mut figures) = Figures::present(measurement);
    let in_order = Metric::all().filter_map(|metric| figures.remove_entry(metric.name()));
    let mut fields = IndexMap::<_, _>::from_iter(in_order);
    fields.insert(
        "costliest".into(),
        serde_json::to_value(&measurement.costliest)?,
    );
    Ok(serde_json::to_string_pretty(&fields)? + "\n")
}
