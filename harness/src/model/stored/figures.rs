//! A measurement's figures and phases, in a point, a baseline and a finding.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::StoredForm;
use crate::model::{Measurement, Metric, Phase, Quantity, Share, Stage, Status};

/// A field for each metric: null, a number or a list of samples.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Figures(pub Map<String, Value>);

impl StoredForm for Figures {
    type Model = BTreeMap<Metric, Vec<f64>>;

    fn of(figures: &Self::Model) -> Self {
        let figure = |metric: Metric| match figures.get(&metric) {
            None => Value::Null,
            Some(samples) if metric.quantity() == Quantity::Seconds => samples.as_slice().into(),
            Some(values) => Self::number(metric, values[0]),
        };
        Self(Map::from_iter(
            Metric::all().map(|metric| (metric.name().into(), figure(metric))),
        ))
    }

    fn into_model(self) -> Result<Self::Model> {
        Ok(self.measurement(Status::Ok)?.figures)
    }
}

impl Figures {
    /// Those that were measured.
    pub fn present(measurement: &Measurement) -> Self {
        let mut all = Self::of(&measurement.figures);
        all.0.retain(|_, figure| !figure.is_null());
        all
    }

    /// A figure is whole, unless it is a time or a share.
    pub fn number(metric: Metric, value: f64) -> Value {
        match metric.quantity() {
            Quantity::Bytes | Quantity::Count => Value::from(value as u64),
            Quantity::Seconds | Quantity::Share => Value::from(value),
        }
    }

    pub fn measurement(&self, status: Status) -> Result<Measurement> {
        let mut measurement = Measurement::ended(status);
        for metric in Metric::all() {
            let values = match self.0.get(metric.name()) {
                None | Some(Value::Null) => &[],
                Some(Value::Array(samples)) => samples.as_slice(),
                Some(value) => std::slice::from_ref(value),
            };
            for value in values {
                let figure = value.as_f64().filter(|figure| *figure >= 0.0);
                let fault =
                    || format!("{} is {value}, not a number of zero or more", metric.name());
                measurement.record(metric, figure.with_context(fault)?);
            }
        }
        Ok(measurement)
    }
}

/// A phase without its stage and its functions.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPhase {
    pass: String,
    #[serde(flatten)]
    cost: StoredCost,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct StoredCost {
    memory_rise_bytes: u64,
    seconds: f64,
    held_bytes: Option<u64>,
}

impl StoredCost {
    pub fn of(phase: &Phase) -> Self {
        Self {
            memory_rise_bytes: phase.share.rise_bytes as u64,
            seconds: phase.share.seconds,
            held_bytes: phase.held_bytes,
        }
    }

    pub fn into_phase(self, pass: String, stage: Stage) -> Phase {
        Phase {
            pass,
            stage,
            share: Share {
                rise_bytes: self.memory_rise_bytes as f64,
                seconds: self.seconds,
            },
            held_bytes: self.held_bytes,
            functions: BTreeMap::new(),
        }
    }
}

impl StoredForm for StoredPhase {
    type Model = Phase;

    fn of(phase: &Phase) -> Self {
        let (pass, cost) = (phase.pass.clone(), StoredCost::of(phase));
        Self { pass, cost }
    }

    fn into_model(self) -> Result<Phase> {
        Ok(self.cost.into_phase(self.pass, Stage::default()))
    }
}

/// Null where a tool announced no pass.
pub(crate) type StoredPhases = Option<Vec<StoredPhase>>;

impl StoredForm for StoredPhases {
    type Model = Vec<Phase>;

    fn of(phases: &Vec<Phase>) -> Self {
        (!phases.is_empty()).then(|| Vec::of(phases))
    }

    fn into_model(self) -> Result<Vec<Phase>> {
        self.unwrap_or_default().into_model()
    }
}
