//! Which findings are one fault, and what is known of it.

use indexmap::IndexSet;

use super::excess_growth::ExcessGrowth;
use crate::model::hunt::{Find, Hunt, SubjectPair};
use crate::model::{Phase, Symptom};
use crate::workload::catalogue::{CatalogueEntry, ENTRIES};

/// A fault of the compiler.
pub(crate) struct RootCause<'a> {
    pub subjects: &'a SubjectPair,
    /// The one that shows it best comes first.
    pub finds: Vec<&'a Find>,
    /// The pass where it starts, or else that of the first finding.
    pub start: Option<&'a str>,
    pub is_regression: bool,
    /// Whether the debug sections grow as fast as its cost, and are a good part of it.
    pub is_in_output: bool,
    /// The family of the catalogue that has its signs.
    pub known_as: Option<&'static CatalogueEntry>,
}

impl<'a> RootCause<'a> {
    /// Regressions come first, and then the others that are worth filing.
    pub fn all(hunt: &'a Hunt) -> Vec<Self> {
        let groups = grouped(&hunt.finds).into_iter();
        let mut all = Vec::from_iter(groups.map(|finds| Self::new(&hunt.subjects, finds)));
        all.sort_by_key(|cause| (!cause.is_regression, !cause.is_worth_filing()));
        all
    }

    /// The one among `all` of a hunt that has `find`.
    pub fn of<'b>(all: &'b [Self], find: &Find) -> &'b Self {
        let cause = all.iter().find(|cause| cause.finds.contains(&find));
        cause.expect("every finding has a cause")
    }

    fn new(subjects: &'a SubjectPair, mut finds: Vec<&'a Find>) -> Self {
        let is_needless = |find: &Find| match find.target.symptom {
            Symptom::Size => Some(false),
            _ => ExcessGrowth::of(subjects, find)?.is_needless,
        };
        let is_regression = |find: &Find| find.last_good_release(subjects).is_some();
        finds.sort_by_cached_key(|find| {
            let Find { target, proof, .. } = find;
            let first = proof.carriers.first().map(String::as_str);
            let is_later = target.pass.as_deref() != first.or(Some(Phase::FRONT_END));
            let is_needed = is_needless(find) != Some(true);
            let flaws = [!is_regression(find), is_later, is_needed];
            (flaws, target.symptom, proof.family.weight)
        });
        let (best, verdicts) = (finds[0], finds.iter().filter_map(|find| is_needless(find)));
        let start = (best.proof.carriers.first().or(best.target.pass.as_ref())).map(String::as_str);
        let mut signs = best.proof.family.piece_names();
        signs.extend(subjects.suspect.version.split(' ').take(1).chain(start));
        let known = ENTRIES.iter().filter(|entry| {
            let is_comparable = best.target.is_cost() && !entry.signs.is_empty();
            is_comparable && entry.signs.iter().all(|sign| signs.contains(sign))
        });
        Self {
            subjects,
            start,
            is_regression: is_regression(best),
            is_in_output: verdicts.max() == Some(false),
            known_as: known.rev().max_by_key(|entry| entry.signs.len()),
            finds,
        }
    }

    /// The passes and sections that carry it, other than its start and `own`.
    pub fn also_in(&self, own: Option<&str>) -> Vec<&'a str> {
        let passes = |find: &&'a Find| find.proof.carriers.iter().chain(&find.target.pass);
        let mut all = IndexSet::<_>::from_iter(self.finds.iter().flat_map(passes).map(|it| &**it));
        all.retain(|&pass| ![self.start, own].contains(&Some(pass)));
        Vec::from_iter(all)
    }

    /// Whether it is a regression, or else has no public report and is not the output's own cost.
    pub fn is_worth_filing(&self) -> bool {
        self.is_regression
            || !self.is_in_output && self.known_as.is_none_or(|it| it.report.is_none())
    }
}

/// The findings of each cause.
pub(crate) fn grouped(finds: &[Find]) -> Vec<Vec<&Find>> {
    let mut groups = Vec::<Vec<&Find>>::new();
    for find in finds {
        let joined = groups.extract_if(.., |group| group.iter().any(|old| are_one(old, find)));
        let group = joined.flatten().chain([find]).collect();
        groups.push(group);
    }
    groups
}

fn are_one(a: &Find, b: &Find) -> bool {
    if !(a.target.is_cost() && b.target.is_cost()) {
        return a.target.is_like(&b.target);
    }
    let pieces = [a, b].map(|find| find.proof.family.piece_names());
    let doubles = [a, b].map(|find| find.proof.family.is_doubling);
    let holds_top = |a: &Find, b: &Find| b.sites.first().is_some_and(|top| a.sites.contains(top));
    // Where one change cures both, each pass only handles what the same piece has doubled.
    let cures = [a, b].map(|find| Some(&find.remedy()?.name));
    let is_one_doubling = doubles == [true; 2]
        && !pieces[0].is_disjoint(&pieces[1])
        && (cures[0].is_some() && cures[0] == cures[1]);
    let is_untold = a.sites.is_empty() && b.sites.is_empty() && doubles[0] == doubles[1];
    pieces[0] == pieces[1]
        || (holds_top(a, b) || holds_top(b, a))
        || is_one_doubling
        || (is_untold && a.target.is_like(&b.target))
}
