//! What tells that a lead is one more finding of a known cause, before any time is spent on it.

use std::collections::BTreeSet;

use dbgstress_generators::internal::Family;

use crate::analysis::hunt::root_cause::grouped;
use crate::model::Symptom;
use crate::model::hunt::{Find, HuntTarget};

/// What one finding has, or what two of one cause have in common. So a second finding shows which of
/// the first one's pieces were there by chance.
pub(super) struct Signs {
    pieces: BTreeSet<String>,
    targets: Vec<HuntTarget>,
    /// Whether the pieces double something, which every later pass then has to handle.
    is_doubling: bool,
}

impl Signs {
    pub fn all(finds: &[Find]) -> Vec<Self> {
        let mut all = Vec::from_iter(finds.iter().map(|find| Self::shared([find; 2])));
        // Any two changes of code are alike to the search, which does not know their passes.
        let has_pass = |group: &Vec<&Find>| group[0].target.symptom != Symptom::CodeChange;
        for group in grouped(finds).into_iter().filter(has_pass) {
            for (at, &a) in group.iter().enumerate() {
                all.extend(group[..at].iter().map(|&b| Self::shared([a, b])));
            }
        }
        all
    }

    fn shared(finds: [&Find; 2]) -> Self {
        let [a, b] = finds.map(|find| find.proof.family.piece_names());
        let [mut targets, others] = finds.map(targets_of);
        targets.retain(|target| others.iter().any(|other| other.is_like(target)));
        let doubles = |find: &&Find| find.proof.family.is_doubling && find.target.is_cost();
        Self {
            pieces: a.intersection(&b).map(|&it| it.to_owned()).collect(),
            targets,
            is_doubling: finds.iter().all(doubles) && !a.is_disjoint(&b),
        }
    }

    pub fn explain(&self, family: &Family, target: &HuntTarget) -> bool {
        (self.targets.iter().any(|known| known.is_like(target))
            || self.is_doubling && target.is_cost() && family.is_doubling())
            && (self.pieces.iter()).all(|piece| family.pieces().contains(&&**piece))
    }
}

/// The memory of the pass where a blow-up starts shows it best, and so is still worth a finding.
fn targets_of(Find { target, proof, .. }: &Find) -> Vec<HuntTarget> {
    let pass = (target.pass.as_deref()).filter(|_| target.symptom != Symptom::CodeChange);
    let mut targets = vec![HuntTarget::new(target.symptom, pass)];
    for (at, pass) in proof.carriers.iter().enumerate() {
        targets.push(HuntTarget::new(Symptom::Time, Some(pass)));
        targets.extend((at > 0).then(|| HuntTarget::new(Symptom::Memory, Some(pass))));
    }
    targets
}
