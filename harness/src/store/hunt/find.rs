//! A finding in `hunt.json`.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::grammar::StoredGrammar;
use super::step::target;
use crate::model::hunt::{Advice, Find, FrozenFamily, Proof, SizePair};
use crate::model::{Measurement, Metric};
use crate::store::blame::{StoredCause, StoredRemedy};
use crate::store::point::{StoredPhase, figure};
use crate::store::{fields, read_text};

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
    grammar: StoredGrammar,
    /// These three are missing from the hunts of 391c5ab.
    template: Option<String>,
    weight: Option<u32>,
    doubling: Option<bool>,
    shown: StoredSizePair,
    ladder: Vec<StoredSizePair>,
    number: Option<u32>,
    advice: Option<StoredAdvice>,
}

#[derive(Serialize, Deserialize)]
struct StoredAdvice {
    causes: Vec<StoredCause>,
    remedy: Option<StoredRemedy>,
    saves: Option<String>,
    saved_share: Option<f64>,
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
            pieces: proof.family.pieces.clone(),
            seed: find.seed,
            found_after_seconds: find.found_after_seconds,
            differences: proof.differences.clone(),
            grammar: (&proof.family).into(),
            template: Some(proof.family.template.clone()),
            weight: Some(proof.family.weight),
            doubling: Some(proof.family.is_doubling),
            shown: (&proof.shown).into(),
            ladder: proof.pairs.iter().map(Into::into).collect(),
            number: Some(find.number),
            advice: find.advice.as_ref().map(|advice| StoredAdvice {
                causes: advice.causes.iter().map(Into::into).collect(),
                remedy: advice.remedy.as_ref().map(Into::into),
                saves: advice.saving.map(|(what, _)| what.to_string()),
                saved_share: advice.saving.map(|(_, share)| share),
            }),
        }
    }

    /// `folder` is the hunt's.
    pub fn into_model(self, folder: &Path) -> Result<Find> {
        let has_template = self.template.is_some();
        let family = match (self.template, self.weight, self.doubling) {
            (Some(template), Some(weight), Some(is_doubling)) => FrozenFamily {
                language: self.grammar.language().into(),
                template,
                flags: self.grammar.flags.clone(),
                pieces: self.pieces,
                parts: self.grammar.parts(),
                weight,
                is_doubling,
            },
            _ => FrozenFamily::from(&self.grammar.family()?),
        };
        let pair = |stored: StoredSizePair| {
            let size = stored.size;
            ensure!(size > 0, "a finding's family has no size {size}");
            Ok(SizePair {
                size,
                suspect: stored.suspect.into_model()?,
                control: stored.control.into_model()?,
            })
        };
        let mut find = Find {
            target: target(&self.kind, self.pass)?,
            proof: Proof {
                family,
                shown: pair(self.shown)?,
                pairs: self.ladder.into_iter().map(pair).collect::<Result<_>>()?,
                differences: self.differences,
            },
            seed: self.seed,
            found_after_seconds: self.found_after_seconds,
            number: self.number.unwrap_or(1),
            advice: self.advice.map(StoredAdvice::into_model).transpose()?,
        };
        // An older hunt has the text that was measured only in its bug report's folder.
        let written = folder.join(find.folder()).join(find.template_name());
        if !has_template && written.exists() {
            find.proof.family.template = read_text(&written)?.replace("\r\n", "\n");
        }
        Ok(find)
    }
}

impl StoredAdvice {
    fn into_model(self) -> Result<Advice> {
        let saves = self.saves.map(|kind| target(&kind, None)).transpose()?;
        Ok(Advice {
            causes: self
                .causes
                .into_iter()
                .map(TryInto::try_into)
                .collect::<Result<_>>()?,
            remedy: self.remedy.map(TryInto::try_into).transpose()?,
            saving: saves.map(|target| target.symptom).zip(self.saved_share),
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
