//! What debug info does to a compile, and who is to blame.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::stored::{StoredAs, StoredPlace};
use super::{Place, Quantity};

/// Memory, then time.
pub(crate) const RESOURCES: [Quantity; 2] = [Quantity::Bytes, Quantity::Seconds];

/// What can go wrong. A limit that is hit counts as the resource that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symptom {
    Memory,
    Time,
    /// Debug sections that outgrow the code and its source.
    Size,
    Crash,
    CodeChange,
}

/// A pass with a large share of an excess, and the function in it that stands out, if one does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Culprit {
    #[serde(flatten, with = "StoredAs::<StoredPlace>")]
    pub place: Place,
    /// In bytes or in seconds.
    pub excess: f64,
    /// The function's part of that.
    pub function_excess: Option<f64>,
}

impl Symptom {
    /// The symptom of too many bytes, or else of too much time.
    pub fn of(resource: Quantity) -> Self {
        if resource == Quantity::Bytes {
            Self::Memory
        } else {
            Self::Time
        }
    }

    /// What it is measured in, if it is a cost that grows.
    pub fn quantity(self) -> Option<Quantity> {
        match self {
            Self::Memory | Self::Size => Some(Quantity::Bytes),
            Self::Time => Some(Quantity::Seconds),
            Self::Crash | Self::CodeChange => None,
        }
    }
}
