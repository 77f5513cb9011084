//! A family as data, in `hunt.json` and `search.jsonl`.

use anyhow::{Error, Result};
use dbgstress_generators::internal::{self, Family, PartNames, PieceNames};
use serde::{Deserialize, Serialize};

use crate::model::Language;
use crate::model::hunt::FrozenFamily;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGrammar {
    language: StoredLanguage,
    parts: Vec<StoredPart>,
    #[serde(default)]
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredLanguage {
    C,
    Cpp,
    Rust,
}

#[derive(Serialize, Deserialize)]
struct StoredPart {
    repeat: String,
    operand: String,
    pieces: Vec<StoredPiece>,
}

#[derive(Serialize, Deserialize)]
struct StoredPiece {
    kind: String,
    operand: String,
}

impl From<&FrozenFamily> for StoredGrammar {
    fn from(family: &FrozenFamily) -> Self {
        let piece = |PieceNames { kind, operand }| StoredPiece { kind, operand };
        let part = |names: PartNames| StoredPart {
            repeat: names.repeat,
            operand: names.operand,
            pieces: names.pieces.into_iter().map(piece).collect(),
        };
        Self {
            language: match family.language {
                Language::C => StoredLanguage::C,
                Language::Cpp => StoredLanguage::Cpp,
                Language::Rust => StoredLanguage::Rust,
                Language::Ir | Language::Other(_) => unreachable!("the grammar writes only source"),
            },
            parts: family.parts.iter().cloned().map(part).collect(),
            flags: family.flags.clone(),
        }
    }
}

impl StoredGrammar {
    /// The family that today's grammar makes of it.
    pub fn family(&self) -> Result<Family> {
        let family = Family::named(self.language(), &self.parts()).map_err(Error::msg)?;
        Ok(family.with_flags(self.flags.clone()))
    }

    pub fn language(&self) -> internal::Language {
        match self.language {
            StoredLanguage::C => internal::Language::C,
            StoredLanguage::Cpp => internal::Language::Cpp,
            StoredLanguage::Rust => internal::Language::Rust,
        }
    }

    pub fn parts(&self) -> Vec<PartNames> {
        let piece = |stored: &StoredPiece| PieceNames {
            kind: stored.kind.clone(),
            operand: stored.operand.clone(),
        };
        let part = |stored: &StoredPart| PartNames {
            repeat: stored.repeat.clone(),
            operand: stored.operand.clone(),
            pieces: stored.pieces.iter().map(piece).collect(),
        };
        self.parts.iter().map(part).collect()
    }
}
