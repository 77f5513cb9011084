//! Random families, and random changes to them.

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

    /// The family after one random edit that changes its template.
    pub fn mutate(&self, rng: &mut ChaCha8Rng) -> Family {
        let template = self.template();
        loop {
            let mutant = self.edited(|parts| edit(parts, self.language, rng));
            if let Some(mutant) = mutant.filter(|mutant| mutant.template() != template) {
                return mutant;
            }
        }
    }

    /// This family with a part of `other`, or that part's pieces, put in. Where none fits, or
    /// this language lacks it, the result is a mutation.
    pub fn cross(&self, other: &Family, rng: &mut ChaCha8Rng) -> Family {
        const ATTEMPTS: usize = 8;
        let mut attempts = (0..ATTEMPTS).filter_map(|_| {
            let gift = other.parts[rng.random_range(0..other.parts.len())].clone();
            let at = rng.random_range(0..self.parts.len());
            self.edited(|parts| match rng.random_range(0..4) {
                0 => parts[at] = gift,
                1 => parts[at].pieces.extend(gift.pieces),
                _ => insert(parts, gift, rng),
            })
        });
        let child = attempts.find(|child| child != self && child != other);
        child.unwrap_or_else(|| self.mutate(rng))
    }
}

/// Makes one edit, which may break the grammar's rules.
fn edit(parts: &mut Vec<Part>, language: Language, rng: &mut ChaCha8Rng) {
    let at = rng.random_range(0..parts.len());
    let chosen = &mut parts[at];
    let index = rng.random_range(0..chosen.pieces.len());
    match rng.random_range(0..16) {
        0..3 => insert(&mut chosen.pieces, piece(language, rng), rng),
        3..5 => chosen.pieces[index].kind = piece(language, rng).kind,
        5..7 => chosen.pieces[index].operand = weighted(OPERANDS, rng),
        7 => _ = chosen.pieces.remove(index),
        8 => {
            let moved = chosen.pieces.remove(index);
            let to = rng.random_range(0..parts.len());
            insert(&mut parts[to].pieces, moved, rng);
        }
        9 => chosen.repeat = weighted(REPEATS, rng),
        10 => chosen.operand = weighted(OPERANDS, rng),
        11..13 => insert(parts, part(language, rng), rng),
        // A copy tests the same conditions and computes the same values as its original.
        13 => {
            let copy = chosen.clone();
            insert(parts, copy, rng);
        }
        14 => {
            let moved = parts.remove(at);
            insert(parts, moved, rng);
        }
        _ => _ = parts.remove(at),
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

fn insert<T>(list: &mut Vec<T>, item: T, rng: &mut ChaCha8Rng) {
    list.insert(rng.random_range(0..=list.len()), item);
}

pub(super) fn weighted<T: Copy>(choices: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
    let chosen = choices.choose_weighted(rng, |choice| choice.1);
    chosen.expect("the weights are positive").0
}
