//! The fields of `hunt.json` and `search.jsonl` that convert.

use anyhow::{Error, Result};
use dbgstress_generators::internal::{self, Family, PartNames};
use serde::{Deserialize, Serialize};

use super::StoredForm;
use super::figures::{Figures, StoredPhase};
use crate::model::hunt::FrozenFamily;
use crate::model::{Language, Measurement, Status};

/// A family in words.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGrammar {
    language: internal::Language,
    parts: Vec<PartNames>,
    #[serde(default)]
    flags: Vec<String>,
}

impl StoredForm for StoredGrammar {
    type Model = Family;

    fn of(family: &Family) -> Self {
        Self {
            language: family.language(),
            parts: family.names(),
            flags: family.flags(),
        }
    }

    /// The family that today's grammar makes of it.
    fn into_model(self) -> Result<Family> {
        let family = Family::named(self.language, &self.parts).map_err(Error::msg)?;
        Ok(family.with_flags(self.flags))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredFamily {
    pieces: String,
    grammar: StoredGrammar,
    /// These three are missing from the hunts of 391c5ab.
    template: Option<String>,
    weight: Option<u32>,
    doubling: Option<bool>,
}

impl StoredForm for StoredFamily {
    type Model = FrozenFamily;

    fn of(family: &FrozenFamily) -> Self {
        let language = match family.language {
            Language::C => internal::Language::C,
            Language::Cpp => internal::Language::Cpp,
            Language::Rust => internal::Language::Rust,
            Language::Ir | Language::Other(_) => unreachable!("the grammar writes only source"),
        };
        Self {
            pieces: family.pieces.clone(),
            grammar: StoredGrammar {
                language,
                parts: family.parts.clone(),
                flags: family.flags.clone(),
            },
            template: Some(family.template.clone()),
            weight: Some(family.weight),
            doubling: Some(family.is_doubling),
        }
    }

    fn into_model(self) -> Result<FrozenFamily> {
        Ok(match (self.template, self.weight, self.doubling) {
            (Some(template), Some(weight), Some(is_doubling)) => FrozenFamily {
                language: self.grammar.language.into(),
                template,
                flags: self.grammar.flags,
                pieces: self.pieces,
                parts: self.grammar.parts,
                weight,
                is_doubling,
            },
            _ => FrozenFamily::from(&self.grammar.into_model()?),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HuntFigures {
    status: Status,
    #[serde(flatten)]
    figures: Figures,
    /// The guilty pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<StoredPhase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr_tail: Option<String>,
}

impl StoredForm for HuntFigures {
    type Model = Measurement;

    fn of(measurement: &Measurement) -> Self {
        Self {
            status: measurement.status,
            figures: Figures::present(measurement),
            phase: measurement.phases.first().map(StoredPhase::of),
            stderr_tail: measurement.stderr_tail.clone(),
        }
    }

    fn into_model(self) -> Result<Measurement> {
        let mut measurement = self.figures.measurement(self.status)?;
        measurement.phases = Vec::from_iter(self.phase).into_model()?;
        measurement.stderr_tail = self.stderr_tail;
        Ok(measurement)
    }
}
