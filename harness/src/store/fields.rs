//! The fields that points and baselines have in common.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::model::{Limits, Measurement, Metric, Origin, Status, SubjectId, Unit, WorkloadId};

/// What was measured. With none of `input`, `family` and `generator`, `workload` is a shape.
#[derive(Serialize, Deserialize)]
pub(super) struct Identity {
    workload: String,
    seed: Option<u64>,
    #[serde(default)]
    params: BTreeMap<String, u32>,
    input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<String>,
    subject: String,
    /// The subject's name, if `subject` is not that.
    subject_name: Option<String>,
    #[serde(default)]
    subject_args: Vec<String>,
    debug_info: Option<bool>,
}

impl Identity {
    pub fn new(workload: &WorkloadId, subject: &SubjectId) -> Self {
        let (mut input, mut family, mut generator) = (None, None, None);
        match &workload.origin {
            Origin::Shape(_) => {}
            Origin::Input(path) => input = Some(path.display().to_string()),
            Origin::Family(text) => family = Some(text.clone()),
            Origin::Generator(text) => generator = Some(text.clone()),
        }
        let label = subject.series_label();
        Self {
            workload: workload.name.clone(),
            seed: workload.seed,
            params: workload.params.clone(),
            input,
            family,
            generator,
            subject_name: Some(subject.name.to_string()).filter(|name| *name != label),
            subject: label,
            subject_args: subject.args.clone(),
            debug_info: Some(subject.debug_info),
        }
    }

    pub fn into_model(self, passes: Vec<String>) -> Result<(WorkloadId, SubjectId)> {
        let origin = (self.input.map(|path| Origin::Input(path.into())))
            .or(self.family.map(Origin::Family))
            .or(self.generator.map(Origin::Generator))
            .unwrap_or_else(|| Origin::Shape(self.workload.clone()));
        let debug_info = self.debug_info.unwrap_or(true);
        let label = SubjectId::label_in(&self.subject, debug_info);
        let subject = SubjectId {
            name: self.subject_name.as_deref().unwrap_or(label).parse()?,
            label: label.to_owned(),
            args: self.subject_args,
            passes,
            debug_info,
        };
        let workload = WorkloadId {
            name: self.workload,
            origin,
            seed: self.seed,
            params: self.params,
        };
        Ok((workload, subject))
    }
}

/// A figure as a JSON number: whole, unless it is a time or a share.
pub(super) fn number(metric: Metric, value: f64) -> Value {
    match metric.unit() {
        Unit::Bytes | Unit::Count => Value::from(value as u64),
        Unit::Seconds | Unit::Share => Value::from(value),
    }
}

/// A measurement with no figures.
pub(super) fn ended(status: &str) -> Result<Measurement> {
    let status: Status = status
        .parse()
        .with_context(|| format!("unknown status `{status}`"))?;
    Ok(Measurement::ended(status))
}

/// The measurement with `status` and the fields that name a metric. Each is null, a number or a
/// list of samples.
pub(super) fn measurement(status: &str, fields: &Map<String, Value>) -> Result<Measurement> {
    let mut measurement = ended(status)?;
    for metric in Metric::all() {
        let values = match fields.get(metric.name()) {
            None | Some(Value::Null) => &[],
            Some(Value::Array(samples)) => samples.as_slice(),
            Some(value) => std::slice::from_ref(value),
        };
        for value in values {
            let figure = value.as_f64().filter(|figure| *figure >= 0.0);
            let fault = || format!("{} is {value}, not a number of zero or more", metric.name());
            measurement.record(metric, figure.with_context(fault)?);
        }
    }
    Ok(measurement)
}

pub(super) fn limits(memory_bytes: u64, timeout_seconds: f64) -> Result<Limits> {
    Ok(Limits {
        memory_bytes,
        timeout: Duration::try_from_secs_f64(timeout_seconds).context("timeout_seconds")?,
    })
}
