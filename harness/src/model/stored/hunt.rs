//! The fields of `hunt.json` and `search.jsonl` that convert.

use anyhow::{Error, Result};
use dbgstress_generators::internal::{self, Family, PartNames};
use serde::{Deserialize, Serialize};

use super::StoredForm;
use super::figures::{Figures, StoredPhase};
use crate::model::{Measurement, Status};

/// A family in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredGrammar {
    pub language: internal::Language,
    pub parts: Vec<PartNames>,
    #[serde(default)]
    pub flags: Vec<String>,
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
