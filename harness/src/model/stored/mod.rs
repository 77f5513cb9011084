//! The fields whose JSON has another shape than their type.

mod blame;
mod figures;
mod hunt;

use std::time::Duration;

use anyhow::{Context, Result};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SubjectName;
pub(crate) use blame::{RemedyFigures, StoredCode, StoredKind, StoredPlace, StoredTotals};
pub(crate) use figures::{Figures, StoredCost, StoredPhases};
pub(crate) use hunt::{HuntFigures, StoredGrammar};

/// How a value of the model looks in a file.
pub(crate) trait StoredForm: Serialize + DeserializeOwned {
    type Model;

    fn of(model: &Self::Model) -> Self;
    fn into_model(self) -> Result<Self::Model>;
}

/// Stores a field in a form: `#[serde(with = "StoredAs::<Form>")]`.
pub(crate) struct StoredAs<Form>(Form);

impl<Form: StoredForm> StoredAs<Form> {
    pub fn serialize<S: Serializer>(model: &Form::Model, to: S) -> Result<S::Ok, S::Error> {
        Form::of(model).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Form::Model, D::Error> {
        let model = Form::deserialize(from)?.into_model();
        model.map_err(|error| D::Error::custom(format_args!("{error:#}")))
    }
}

impl<Form: StoredForm> StoredForm for Vec<Form> {
    type Model = Vec<Form::Model>;

    fn of(all: &Self::Model) -> Self {
        all.iter().map(Form::of).collect()
    }

    fn into_model(self) -> Result<Self::Model> {
        self.into_iter().map(Form::into_model).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSeconds(f64);

impl StoredForm for StoredSeconds {
    type Model = Duration;

    fn of(time: &Duration) -> Self {
        Self(time.as_secs_f64())
    }

    fn into_model(self) -> Result<Duration> {
        Duration::try_from_secs_f64(self.0).context("timeout_seconds")
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSubjectName(String);

impl StoredForm for StoredSubjectName {
    type Model = SubjectName;

    fn of(name: &SubjectName) -> Self {
        Self(name.to_string())
    }

    fn into_model(self) -> Result<SubjectName> {
        self.0.parse()
    }
}
