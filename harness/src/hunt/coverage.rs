//! What has been tried: each template, and each pair of pieces.
//!
//! A fault that needs two pieces leaves no trace while one is missing, so no score leads to it. The
//! way there is to try every pair soon.

use std::collections::HashSet;

use dbgstress_generators::internal::Family;

type Pair = (&'static str, &'static str);

#[derive(Default)]
pub(super) struct Coverage {
    templates: HashSet<blake3::Hash>,
    pairs: HashSet<Pair>,
}

impl Coverage {
    /// Whether the family's template is new.
    pub fn add(&mut self, family: &Family) -> bool {
        self.pairs.extend(pairs(family));
        let text = family.language().extension().to_owned() + &family.template();
        self.templates.insert(blake3::hash(text.as_bytes()))
    }

    /// The family with the most untried pairs for each of its pieces.
    pub fn newest(&self, families: impl Iterator<Item = Family>) -> Option<Family> {
        families.max_by_key(|family| {
            let untried = pairs(family)
                .into_iter()
                .filter(|pair| !self.pairs.contains(pair));
            100 * untried.count() / family.pieces().len()
        })
    }
}

fn pairs(family: &Family) -> Vec<Pair> {
    let pieces = family.pieces();
    let all = pieces
        .iter()
        .flat_map(|&first| pieces.iter().map(move |&second| (first, second)));
    all.filter(|(first, second)| first < second).collect()
}
