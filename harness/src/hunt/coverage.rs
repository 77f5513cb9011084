//! What has been tried: each program with its flags, and each pair of pieces.
//!
//! A fault that needs two pieces leaves no trace while one is missing, so no score leads to it. The
//! way there is to try every pair soon.

use std::collections::HashSet;

use dbgstress_generators::internal::{Family, Language, Pair};
use rand_chacha::ChaCha8Rng;

pub(super) struct Coverage {
    /// The one with most pieces first.
    languages: Vec<Language>,
    identities: HashSet<blake3::Hash>,
    pair_count: usize,
    /// The pairs that no family has been given, and those that none was measured with.
    unassigned: HashSet<Pair>,
    unmeasured: HashSet<Pair>,
}

impl Coverage {
    pub fn new(languages: &[Language]) -> Self {
        let mut languages = languages.to_vec();
        languages.sort_by_cached_key(|language| std::cmp::Reverse(language.pairs().len()));
        let pairs = HashSet::from_iter(languages.iter().flat_map(|language| language.pairs()));
        Self {
            languages,
            identities: HashSet::new(),
            pair_count: pairs.len(),
            unassigned: pairs.clone(),
            unmeasured: pairs,
        }
    }

    /// Whether the family is new.
    pub fn add(&mut self, family: &Family) -> bool {
        for pair in family.pairs() {
            self.unassigned.remove(&pair);
        }
        (self.identities).insert(blake3::hash(family.identity().as_bytes()))
    }

    pub fn add_measured(&mut self, family: &Family) {
        self.add(family);
        for pair in family.pairs() {
            self.unmeasured.remove(&pair);
        }
    }

    pub fn is_in_progress(&self) -> bool {
        !self.unassigned.is_empty()
    }

    /// A family full of pairs that none has had, while there are any.
    pub fn next_wide(&self, rng: &mut ChaCha8Rng) -> Option<Family> {
        let mut languages = self.languages.iter().filter(|_| self.is_in_progress());
        languages.find_map(|&language| Family::covering(language, &self.unassigned, rng))
    }

    pub fn measured_share(&self) -> f64 {
        1.0 - self.unmeasured.len() as f64 / self.pair_count as f64
    }
}
