//! A line of `results.jsonl`.

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::FORMAT;
use super::fields::{self, Identity};
use crate::model::{FunctionCost, Measurement, Metric, Phase, Place, Point, Share, Unit};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPoint {
    format: u32,
    #[serde(flatten)]
    identity: Identity,
    size: Option<u32>,
    input_hash: String,
    passes: Vec<String>,
    build: String,
    memory_limit_bytes: Option<u64>,
    timeout_seconds: Option<f64>,
    #[serde(default)]
    timed_in_parallel: bool,
    status: String,
    /// A field for each metric.
    #[serde(flatten)]
    figures: Map<String, Value>,
    instruction_counter: Option<String>,
    running: Option<StoredPlace>,
    note: Option<String>,
    stderr_tail: Option<String>,
    costliest: Option<Vec<StoredFunction>>,
    timeline: Option<Vec<(u64, u64)>>,
    phases: Option<Vec<StoredPhase>>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlace {
    pass: String,
    function: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredFunction {
    name: String,
    debug_values_in: u64,
    debug_values_peak: u64,
    work: u64,
    cfg_steps: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPhase {
    pass: String,
    memory_rise_bytes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_bytes: Option<u64>,
}

impl From<&Point> for StoredPoint {
    fn from(point: &Point) -> Self {
        let measurement = &point.measurement;
        let field = |metric: Metric| (metric.name().to_owned(), figure(measurement, metric));
        let phases = measurement.phases.iter().map(StoredPhase::from);
        let running = measurement.running.clone();
        Self {
            format: FORMAT,
            identity: Identity::new(&point.workload, &point.subject),
            size: point.size,
            input_hash: point.input_hash.clone(),
            passes: point.subject.passes.clone(),
            build: point.build.clone(),
            memory_limit_bytes: point.limits.map(|limits| limits.memory_bytes),
            timeout_seconds: point.limits.map(|limits| limits.timeout.as_secs_f64()),
            timed_in_parallel: point.timed_in_parallel,
            status: measurement.status.to_string(),
            figures: Metric::all().map(field).collect(),
            instruction_counter: measurement.counter.map(|counter| counter.to_string()),
            running: running.map(|Place { pass, function }| StoredPlace { pass, function }),
            note: measurement.note.clone(),
            stderr_tail: measurement.stderr_tail.clone(),
            costliest: costliest(measurement),
            timeline: measurement.timeline.clone(),
            phases: (phases.len() > 0).then(|| phases.collect()),
        }
    }
}

impl TryFrom<StoredPoint> for Point {
    type Error = anyhow::Error;

    fn try_from(stored: StoredPoint) -> Result<Self> {
        let function = |stored: StoredFunction| FunctionCost {
            name: stored.name,
            debug_values_in: stored.debug_values_in,
            debug_values_peak: stored.debug_values_peak,
            work: stored.work,
            cfg_steps: stored.cfg_steps,
        };
        let counter = stored.instruction_counter.map(|name| name.parse());
        let mut measurement = fields::measurement(&stored.status, &stored.figures)?;
        measurement.counter = counter.transpose().context("instruction_counter")?;
        measurement.running =
            (stored.running).map(|StoredPlace { pass, function }| Place { pass, function });
        measurement.note = stored.note;
        measurement.stderr_tail = stored.stderr_tail;
        measurement.costliest =
            (stored.costliest).map(|all| all.into_iter().map(function).collect());
        measurement.timeline = stored.timeline;
        measurement.phases = stored
            .phases
            .into_iter()
            .flatten()
            .map(Phase::from)
            .collect();

        let (workload, subject) = stored.identity.into_model(stored.passes)?;
        let limits = stored.memory_limit_bytes.zip(stored.timeout_seconds);
        let limits = limits.map(|(bytes, seconds)| fields::limits(bytes, seconds));
        Ok(Self {
            input_hash: stored.input_hash,
            build: stored.build,
            limits: limits.transpose()?,
            timed_in_parallel: stored.timed_in_parallel,
            measurement,
            ..Self::new(&workload, &subject, stored.size)
        })
    }
}

impl From<&Phase> for StoredPhase {
    fn from(phase: &Phase) -> Self {
        Self {
            pass: phase.pass.clone(),
            memory_rise_bytes: phase.share.rise_bytes as u64,
            seconds: phase.share.seconds,
            held_bytes: phase.held_bytes,
        }
    }
}

impl From<StoredPhase> for Phase {
    fn from(stored: StoredPhase) -> Self {
        Self {
            pass: stored.pass,
            share: Share {
                rise_bytes: stored.memory_rise_bytes as f64,
                seconds: stored.seconds,
            },
            held_bytes: stored.held_bytes,
            ..Self::default()
        }
    }
}

/// What `opt --stats` writes: the fields of a point that `measurement` has.
pub(crate) fn counters_json(measurement: &Measurement) -> Result<String> {
    let present = Metric::all().filter(|&metric| measurement.get(metric).is_some());
    let mut fields: IndexMap<&str, Value> = present
        .map(|metric| (metric.name(), figure(measurement, metric)))
        .collect();
    fields.insert("costliest", serde_json::to_value(costliest(measurement))?);
    Ok(serde_json::to_string_pretty(&fields)? + "\n")
}

pub(super) fn figure(measurement: &Measurement, metric: Metric) -> Value {
    match measurement.samples(metric) {
        [] => Value::Null,
        samples if metric.unit() == Unit::Seconds => samples.into(),
        [value, ..] => fields::number(metric, *value),
    }
}

fn costliest(measurement: &Measurement) -> Option<Vec<StoredFunction>> {
    let function = |cost: &FunctionCost| StoredFunction {
        name: cost.name.clone(),
        debug_values_in: cost.debug_values_in,
        debug_values_peak: cost.debug_values_peak,
        work: cost.work,
        cfg_steps: cost.cfg_steps,
    };
    Some(
        measurement
            .costliest
            .as_ref()?
            .iter()
            .map(function)
            .collect(),
    )
}
