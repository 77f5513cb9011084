//! Pairs of pieces that meet in one function, and families that make many meet at once.

use std::collections::{BTreeSet, HashSet};

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::draw::{OPERANDS, weighted};
use super::part::{Operand, Part, Piece, Repeat};
use super::pieces::Kind;
use super::{Family, Language, MAX_PIECES};

/// The names of two pieces, in alphabetical order.
pub type Pair = [&'static str; 2];

impl Language {
    /// Every pair of its pieces.
    pub fn pairs(self) -> BTreeSet<Pair> {
        pairs_of(&Vec::from_iter(
            Kind::all().filter(|kind| kind.exists_in(self)),
        ))
    }
}

impl Family {
    /// The pairs of pieces that stand in one of its functions.
    pub fn pairs(&self) -> BTreeSet<Pair> {
        let mut functions = vec![Vec::new()];
        for part in &self.parts {
            let kinds = part.pieces.iter().map(|piece| piece.kind);
            match part.repeat.has_own_function() {
                true => functions.push(kinds.collect()),
                false => functions[0].extend(kinds),
            }
        }
        functions.iter().flat_map(|kinds| pairs_of(kinds)).collect()
    }

    /// A wide family with as many of the `untried` pairs as a greedy choice finds. `None` if the
    /// language has none of them.
    pub fn covering(
        language: Language,
        untried: &HashSet<Pair>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Family> {
        let mut all = Vec::from_iter(Kind::all().filter(|kind| kind.exists_in(language)));
        all.shuffle(rng);
        // A piece that doubles holds the others to small sizes, so its pairs come last.
        let steady = Vec::from_iter(all.iter().copied().filter(|kind| !kind.is_doubling()));
        let mut kinds = gathered(&steady, untried).or_else(|| gathered(&all, untried))?;
        // What stands in a block may never run.
        kinds.sort_by_key(|kind| kind.opens_block(language));
        let piece = |kind| Piece {
            kind,
            operand: weighted(OPERANDS, rng),
        };
        let part = Part {
            pieces: kinds.into_iter().map(piece).collect(),
            repeat: weighted(&[(Repeat::Sequence, 3), (Repeat::Cases, 1)], rng),
            operand: Operand::Input,
        };
        Family::new(language, vec![part]).ok()
    }
}

/// Starts from the kind with most untried pairs, and adds the one that makes most with those so far.
fn gathered(kinds: &[Kind], untried: &HashSet<Pair>) -> Option<Vec<Kind>> {
    let best_beside = |others: &[Kind], chosen: &[Kind]| {
        let gain = |&kind: &Kind| {
            others
                .iter()
                .filter(|&&other| untried.contains(&pair(kind, other)))
                .count()
        };
        let free = kinds
            .iter()
            .copied()
            .filter(|kind| chosen.iter().all(|other| other.name() != kind.name()));
        free.max_by_key(gain).filter(|kind| gain(kind) > 0)
    };
    let mut chosen = vec![best_beside(kinds, &[])?];
    while chosen.len() < MAX_PIECES
        && let Some(next) = best_beside(&chosen, &chosen).or_else(|| best_beside(kinds, &chosen))
    {
        chosen.push(next);
    }
    Some(chosen)
}

fn pair(first: Kind, second: Kind) -> Pair {
    [
        first.name().min(second.name()),
        first.name().max(second.name()),
    ]
}

fn pairs_of(kinds: &[Kind]) -> BTreeSet<Pair> {
    let all = kinds
        .iter()
        .flat_map(|&first| kinds.iter().map(move |&second| pair(first, second)));
    all.filter(|[first, second]| first != second).collect()
}
