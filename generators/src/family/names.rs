//! A family by the names of its parts. Stored hunts hold these names, so none is ever given up.

use serde::{Deserialize, Serialize};

use super::draw::{OPERANDS, REPEATS};
use super::part::{Part, Piece};
use super::pieces::Kind;
use super::{Family, Language};

/// A part of a family, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartNames {
    /// How it repeats, such as `sequence`.
    pub repeat: String,
    /// What the repetition works on, such as `input`.
    pub operand: String,
    /// The pieces of one step.
    pub pieces: Vec<PieceNames>,
}

/// A piece of a step, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceNames {
    /// What it does, such as `add`.
    pub kind: String,
    /// What it works on, such as `previous`.
    pub operand: String,
}

impl Family {
    /// Its parts, from which [`Family::named`] makes it again.
    pub fn names(&self) -> Vec<PartNames> {
        let piece = |piece: &Piece| PieceNames {
            kind: piece.kind.name().to_owned(),
            operand: piece.operand.name().to_owned(),
        };
        let part = |part: &Part| PartNames {
            repeat: part.repeat.name().to_owned(),
            operand: part.operand.name().to_owned(),
            pieces: part.pieces.iter().map(piece).collect(),
        };
        self.parts.iter().map(part).collect()
    }

    /// The family with these parts, or the rule of the grammar that they break.
    pub fn named(language: Language, parts: &[PartNames]) -> Result<Family, String> {
        let operand = |name: &str| {
            let operands = OPERANDS.iter().map(|choice| choice.0);
            find("operand", name, operands, |operand| operand.name())
        };
        let piece = |names: &PieceNames| {
            Ok(Piece {
                kind: find("piece", &names.kind, Kind::all(), Kind::name)?,
                operand: operand(&names.operand)?,
            })
        };
        let part = |names: &PartNames| {
            let repeats = REPEATS.iter().map(|choice| choice.0);
            Ok(Part {
                repeat: find("repetition", &names.repeat, repeats, |repeat| repeat.name())?,
                operand: operand(&names.operand)?,
                pieces: names
                    .pieces
                    .iter()
                    .map(piece)
                    .collect::<Result<_, String>>()?,
            })
        };
        let parts = parts.iter().map(part).collect::<Result<_, String>>()?;
        Family::new(language, parts)
    }
}

fn find<T: Copy>(
    what: &str,
    name: &str,
    mut all: impl Iterator<Item = T>,
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    all.find(|&one| name_of(one) == name)
        .ok_or_else(|| format!("no {what} is called `{name}`"))
}
