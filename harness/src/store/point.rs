//! A line of `results.jsonl`.

use anyhow::Result;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::identity::Identity;
use super::journal::JournalEntry;
use crate::model::stored::Figures;
use crate::model::{Limits, Measurement, Point};

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    #[serde(flatten)]
    identity: Identity,
    size: Option<u32>,
    input_hash: String,
    passes: Vec<String>,
    build: String,
    #[serde(flatten)]
    limits: Option<Limits>,
    #[serde(default)]
    timed_in_parallel: bool,
    #[serde(flatten)]
    measurement: Measurement,
}

impl JournalEntry for Point {
    const FILE: &str = "results.jsonl";
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = StoredPoint {
            identity: Identity::new(&self.workload, &self.subject),
            size: self.size,
            input_hash: self.input_hash.clone(),
            passes: self.subject.passes.clone(),
            build: self.build.clone(),
            limits: self.limits,
            timed_in_parallel: self.timed_in_parallel,
            measurement: self.measurement.clone(),
        };
        stored.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = StoredPoint::deserialize(from)?;
        let identity = stored.identity.into_model(stored.passes);
        let (workload, subject) = identity.map_err(D::Error::custom)?;
        Ok(Self {
            input_hash: stored.input_hash,
            build: stored.build,
            limits: stored.limits,
            timed_in_parallel: stored.timed_in_parallel,
            measurement: stored.measurement,
            ..Self::new(&workload, &subject, stored.size)
        })
    }
}

/// What `opt --stats` writes: the fields of a point that `measurement` has.
pub(crate) fn counters_json(measurement: &Measurement) -> Result<String> {
    let Figures(mut fields) = Figures::present(measurement);
    let costliest = serde_json::to_value(&measurement.costliest)?;
    fields.insert("costliest".into(), costliest);
    Ok(serde_json::to_string_pretty(&fields)? + "\n")
}
