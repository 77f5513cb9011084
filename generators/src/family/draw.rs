//! Random families.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::part::{Operand, Part, Piece, Repeat};
use super::pieces::{GROUPS, Kind};
use super::{Family, Language};

/// How often each is drawn. The plain ones leave the most room for pieces to meet.
pub(super) const REPEATS: &[(Repeat, u32)] = &[
    (Repeat::Once, 5),
    (Repeat::Sequence, 12),
    (Repeat::Nested, 3),
    (Repeat::Cases, 4),
    (Repeat::Fallthrough, 1),
    (Repeat::Gotos, 1),
    (Repeat::Unrolled, 3),
    (Repeat::UnrolledSequence, 1),
    (Repeat::CallChain, 2),
    (Repeat::OutlinedChain, 1),
    (Repeat::CallTree, 1),
    (Repeat::Shared, 1),
    (Repeat::Dispatch, 2),
    (Repeat::Awaits, 2),
];

pub(super) const OPERANDS: &[(Operand, u32)] = &[
    (Operand::Input, 3),
    (Operand::Last, 4),
    (Operand::Previous, 3),
    (Operand::Earlier, 2),
    (Operand::Constant, 1),
    (Operand::Total, 1),
    (Operand::State, 2),
];

impl Family {
    /// A small family: up to three parts of up to three pieces.
    pub fn random(language: Language, rng: &mut ChaCha8Rng) -> Family {
        loop {
            let count = weighted(&[(1, 2), (2, 3), (3, 2)], rng);
            let parts = (0..count).map(|_| part(language, rng)).collect();
            if let Ok(family) = Family::new(language, parts) {
                return family;
            }
        }
    }
}

fn part(language: Language, rng: &mut ChaCha8Rng) -> Part {
    let count = weighted(&[(1, 2), (2, 3), (3, 2)], rng);
    Part {
        repeat: weighted(REPEATS, rng),
        operand: if rng.random() {
            Operand::Input
        } else {
            weighted(OPERANDS, rng)
        },
        pieces: (0..count).map(|_| piece(language, rng)).collect(),
    }
}

/// Each group of pieces is as likely as another, however many it has.
fn piece(language: Language, rng: &mut ChaCha8Rng) -> Piece {
    let group = GROUPS[rng.random_range(0..GROUPS.len())].iter().map(Kind);
    let kinds: Vec<Kind> = group.filter(|kind| kind.exists_in(language)).collect();
    Piece {
        kind: kinds[rng.random_range(0..kinds.len())],
        operand: weighted(OPERANDS, rng),
    }
}

pub(super) fn weighted<T: Copy>(choices: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
    let chosen = choices.choose_weighted(rng, |choice| choice.1);
    chosen.expect("the weights are positive").0
}
