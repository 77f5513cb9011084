//! A part of a family: the pieces of one step, and how the step repeats.

use super::Language;
use super::pieces::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub repeat: Repeat,
    /// What a switch tests, a function is given or a chain starts from.
    pub operand: Operand,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: Kind,
    pub operand: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeat {
    /// One step, whose blocks stay open until the next such part.
    Once,
    /// One step after another.
    Sequence,
    /// Each step inside the blocks of the last.
    Nested,
    /// The cases of a switch.
    Cases,
    /// Cases that fall through.
    Fallthrough,
    /// Labelled steps that jump to one another, which makes loops with several entries.
    Gotos,
    /// The body of a loop that is unrolled n times.
    Unrolled,
    /// A sequence in such a loop.
    UnrolledSequence,
    /// Inline functions, each calling the last.
    CallChain,
    /// The same, but never inlined.
    OutlinedChain,
    /// Inline functions, each calling the last twice.
    CallTree,
    /// A sequence in an inline function that is called n times.
    Shared,
    /// The instructions of an interpreter, each ending in a computed goto.
    Dispatch,
    /// A sequence in a coroutine, which is suspended after each step.
    Awaits,
}

/// The value that a piece works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// The function's parameter.
    Input,
    /// The value named last.
    Last,
    /// The value that the step before named last, which makes a chain.
    Previous,
    /// The value from the same step of an earlier sequence, which makes n values live at once.
    Earlier,
    /// The number of the step.
    Constant,
    /// The variable that the function returns.
    Total,
    /// A variable that pieces set to constants, which correlates branches.
    State,
}

impl Part {
    pub fn describe(&self) -> String {
        let pieces = self.pieces.iter();
        let pieces: Vec<String> = pieces
            .map(|piece| format!("{}{}", piece.kind.name(), piece.operand.suffix()))
            .collect();
        let (repeat, operand) = (self.repeat.name(), self.operand.suffix());
        format!("{repeat}{operand}({})", pieces.join(", "))
    }
}

impl Repeat {
    pub fn name(self) -> &'static str {
        match self {
            Repeat::Once => "once",
            Repeat::Sequence => "sequence",
            Repeat::Nested => "nested",
            Repeat::Cases => "cases",
            Repeat::Fallthrough => "fallthrough",
            Repeat::Gotos => "gotos",
            Repeat::Unrolled => "unrolled",
            Repeat::UnrolledSequence => "unrolled-sequence",
            Repeat::CallChain => "call-chain",
            Repeat::OutlinedChain => "outlined-chain",
            Repeat::CallTree => "call-tree",
            Repeat::Shared => "shared",
            Repeat::Dispatch => "dispatch",
            Repeat::Awaits => "awaits",
        }
    }

    pub fn exists_in(self, language: Language) -> bool {
        match self {
            Repeat::Awaits => language != Language::C,
            Repeat::Fallthrough
            | Repeat::Gotos
            | Repeat::Dispatch
            | Repeat::Unrolled
            | Repeat::UnrolledSequence => language != Language::Rust,
            _ => true,
        }
    }

    /// Whether the steps stand in a function of their own.
    pub fn has_own_function(self) -> bool {
        matches!(
            self,
            Repeat::CallChain
                | Repeat::OutlinedChain
                | Repeat::CallTree
                | Repeat::Shared
                | Repeat::Dispatch
                | Repeat::Awaits
        )
    }

    /// The next plainer way to repeat.
    pub fn simpler(self) -> Option<Repeat> {
        match self {
            Repeat::Once => None,
            Repeat::Sequence => Some(Repeat::Once),
            Repeat::Fallthrough | Repeat::Dispatch => Some(Repeat::Cases),
            Repeat::UnrolledSequence => Some(Repeat::Unrolled),
            Repeat::CallTree | Repeat::OutlinedChain => Some(Repeat::CallChain),
            _ => Some(Repeat::Sequence),
        }
    }
}

impl Operand {
    pub fn name(self) -> &'static str {
        match self {
            Operand::Input => "input",
            Operand::Last => "last",
            Operand::Previous => "previous",
            Operand::Earlier => "earlier",
            Operand::Constant => "constant",
            Operand::Total => "total",
            Operand::State => "state",
        }
    }

    fn suffix(self) -> String {
        match self {
            Operand::Input => String::new(),
            _ => format!(" {}", self.name()),
        }
    }
}
