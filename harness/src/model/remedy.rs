//! A change to a command that may cure what debug info costs it, as it was measured.

use serde::{Deserialize, Serialize};

use super::Measurement;
use super::loss::WRONG_VALUES;
use super::stored::{RemedyFigures, StoredAs, StoredCode};

/// One compile with the flags of one remedy, or of several together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TriedRemedy {
    pub name: String,
    /// The arguments to put at the end of the user's command.
    pub flags: Vec<String>,
    /// Its status is `rejected` if the compiler refused the flags, or they could not be made.
    #[serde(flatten, with = "StoredAs::<RemedyFigures>")]
    pub measurement: Measurement,
    /// `None` if it could not be compared.
    #[serde(flatten, with = "StoredAs::<StoredCode>")]
    pub code: Option<Code>,
    pub kept: Option<Kept>,
    /// What a debugger can no longer do. `None` in the files of releases that did not say.
    pub loses: Option<Vec<String>>,
    /// Whether it goes after a cost that the compile has without debug info too.
    #[serde(rename = "for_hidden_cost")]
    pub is_for_hidden_cost: bool,
    #[serde(rename = "recommended")]
    pub is_recommended: bool,
}

impl TriedRemedy {
    /// Whether it was seen neither to change the code nor to show wrong values.
    pub fn is_sound(&self) -> bool {
        self.code != Some(Code::Changed) && !self.misleads()
    }

    /// Whether a debugger shows wrong values under it.
    pub fn misleads(&self) -> bool {
        self.loses.iter().flatten().any(|loss| loss == WRONG_VALUES)
    }
}

/// A remedy's machine code, beside that of the user's own command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Code {
    Same,
    /// Debug info changes this compile's code, and the remedy gives the code that it has without.
    AsWithout,
    Changed,
}

/// What a debugger keeps, each as a fraction of what the user's own command gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub variables: f64,
    pub coverage: f64,
    pub inlined_frames: f64,
    pub lines: f64,
    /// `None` in the files of releases that did not count them.
    pub types: Option<f64>,
}
