//! The sizes that a family can have, and those at which to measure it first.

use super::part::{Part, Repeat};
use super::pieces::{Kind, Looping};
use super::{Family, Language};

/// Clang allows 256 levels of braces. The rest are for the blocks that do not repeat.
const MAX_DEPTH: u32 = 224;
/// Each `let` opens a scope, and some thousands overflow rustc's stack even without `-g`.
const MAX_LETS: u32 = 4000;
const MAX_STEPS: u32 = 8192;
const MAX_DOUBLINGS: u32 = 24;

impl Family {
    /// Whether a compiler's work may double with each step.
    pub fn is_doubling(&self) -> bool {
        self.kinds().any(Kind::is_doubling)
            || self.parts.iter().any(|part| match part.repeat {
                Repeat::CallTree => true,
                Repeat::Nested | Repeat::CallChain => {
                    let mut pieces = part.pieces.iter();
                    pieces.any(|piece| piece.kind.looping() == Looping::Briefly)
                }
                _ => false,
            })
    }

    /// Three small sizes: evenly spaced if it is doubling, and otherwise each twice the last.
    pub fn sizes(&self) -> [u32; 3] {
        if self.is_doubling() {
            return [6, 8, 10];
        }
        // These give a compiler n² steps.
        let squares =
            |part: &Part| matches!(part.repeat, Repeat::UnrolledSequence | Repeat::Shared);
        let usual = if self.parts.iter().any(squares) {
            16
        } else {
            32
        };
        let usual = if self.is_wide() { usual / 4 } else { usual };
        let first = (self.max_size() / 4).min(usual);
        [first, first * 2, first * 4]
    }

    /// The largest size within the compilers' limits on nesting. It promises nothing about cost.
    pub fn max_size(&self) -> u32 {
        let steps = if self.is_doubling() {
            MAX_DOUBLINGS
        } else {
            MAX_STEPS
        };
        let nested = self
            .parts
            .iter()
            .filter(|part| part.repeat == Repeat::Nested);
        let by_depth = nested.map(|part| MAX_DEPTH / self.count(part, "$rest").max(1));
        let lets: u32 = self.parts.iter().map(|part| self.count(part, "let ")).sum();
        let by_lets = MAX_LETS
            .checked_div(lets)
            .filter(|_| self.language == Language::Rust);
        let by_items = self.kinds().map(|kind| kind.max_size(self.language));
        by_depth
            .chain(by_lets)
            .chain(by_items)
            .fold(steps, u32::min)
    }

    fn count(&self, part: &Part, mark: &str) -> u32 {
        let texts = part
            .pieces
            .iter()
            .map(|piece| piece.kind.text(self.language));
        texts.flat_map(|text| text.matches(mark)).count() as u32
    }
}
