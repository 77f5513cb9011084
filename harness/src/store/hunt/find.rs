//! A finding in `hunt.json`.

use anyhow::{Result, ensure};
use dbgstress_generators::internal::Family;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::step::target;
use crate::model::hunt::{Find, Proof, SizePair};
use crate::model::{Measurement, Metric};
use crate::store::fields;
use crate::store::point::{StoredPhase, figure};

/// What the fit says of a finding. All is `None` for a crash and for changed code.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Classes {
    pub class: Option<String>,
    pub exponent: Option<f64>,
    pub debug_sections_class: Option<String>,
    pub needless: Option<bool>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredFind {
    kind: String,
    pass: Option<String>,
    #[serde(flatten)]
    classes: Classes,
    size: u32,
    family: String,
    folder: String,
    pieces: String,
    seed: u64,
    found_after_seconds: f64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    differences: Vec<String>,
    grammar: Family,
    shown: StoredSizePair,
    ladder: Vec<StoredSizePair>,
}

#[derive(Serialize, Deserialize)]
struct StoredSizePair {
    size: u32,
    suspect: StoredFigures,
    control: StoredFigures,
}

#[derive(Serialize, Deserialize)]
struct StoredFigures {
    status: String,
    /// A field for each metric that was kept.
    #[serde(flatten)]
    figures: Map<String, Value>,
    /// The guilty pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<StoredPhase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr_tail: Option<String>,
}

impl StoredFind {
    pub fn new(find: &Find, classes: Classes) -> Self {
        let proof = &find.proof;
        Self {
            kind: find.target.symptom.to_string(),
            pass: find.target.pass.clone(),
            classes,
            size: find.size(),
            family: format!("{}/{}", find.folder(), find.template_name()),
            folder: find.folder(),
            pieces: proof.family.to_string(),
            seed: find.seed,
            found_after_seconds: find.found_after_seconds,
            differences: proof.differences.clone(),
            grammar: proof.family.clone(),
            shown: (&proof.shown).into(),
            ladder: proof.pairs.iter().map(Into::into).collect(),
        }
    }

    pub fn into_model(self) -> Result<Find> {
        let largest = self.grammar.max_size();
        let pair = |stored: StoredSizePair| {
            let size = stored.size;
            ensure!(
                (1..=largest).contains(&size),
                "a finding's family has no size {size}"
            );
            Ok(SizePair {
                size,
                suspect: stored.suspect.into_model()?,
                control: stored.control.into_model()?,
            })
        };
        Ok(Find {
            target: target(&self.kind, self.pass)?,
            proof: Proof {
                family: self.grammar,
                shown: pair(self.shown)?,
                pairs: self.ladder.into_iter().map(pair).collect::<Result<_>>()?,
                differences: self.differences,
            },
            seed: self.seed,
            found_after_seconds: self.found_after_seconds,
        })
    }
}

impl From<&SizePair> for StoredSizePair {
    fn from(pair: &SizePair) -> Self {
        Self {
            size: pair.size,
            suspect: (&pair.suspect).into(),
            control: (&pair.control).into(),
        }
    }
}

impl From<&Measurement> for StoredFigures {
    fn from(measurement: &Measurement) -> Self {
        let present = Metric::all().filter(|&metric| measurement.get(metric).is_some());
        let field = |metric: Metric| (metric.name().to_owned(), figure(measurement, metric));
        Self {
            status: measurement.status.to_string(),
            figures: present.map(field).collect(),
            phase: measurement.phases.first().map(Into::into),
            stderr_tail: measurement.stderr_tail.clone(),
        }
    }
}

impl StoredFigures {
    fn into_model(self) -> Result<Measurement> {
        let mut measurement = fields::measurement(&self.status, &self.figures)?;
        measurement.phases = self.phase.into_iter().map(Into::into).collect();
        measurement.stderr_tail = self.stderr_tail;
        Ok(measurement)
    }
}
