//! The best families for each target, and what to try next. It runs no compiler.

use std::collections::{BTreeMap, BTreeSet};

use dbgstress_generators::internal::{Family, Language};
use rand::distr::weighted::WeightedIndex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::coverage::Coverage;
use crate::model::hunt::{Lead, Step, Target};

const LIST_LENGTH: usize = 4;
/// A lead below this is too faint to breed from.
const FAINTEST_SCORE: f64 = -8.0;
/// What each unit of a family's weight takes off its rank. Light families leave room for edits.
const WEIGHT_COST: f64 = 0.01;
/// The families that are drawn before any is bred, and the share that are drawn after.
const FIRST_DRAWN: u64 = 40;
const DRAWN_SHARE: f64 = 0.4;
/// Of those, the share that are picked for their untried pairs of pieces, from so many.
const WIDE_SHARE: f64 = 0.35;
const WIDE_DRAWS: usize = 32;
const CROSSED_SHARE: f64 = 0.2;
/// Of the rest, the share that are cut, which takes away what loads other passes.
const CUT_SHARE: f64 = 0.2;
/// After this many children that did no better, a target gets half its turns.
const PATIENCE: f64 = 8.0;
/// The turns of a pass that has a finding of another kind, beside one that has none.
const KNOWN_PASS_SHARE: f64 = 0.2;
/// A lead of such a pass is followed only once in so many families, however many there are.
const KNOWN_PASS_QUOTA: u64 = 200;
/// A lead below this sets no record, even on an empty list.
const LEAST_RECORD: f64 = -2.0;
/// A refuted target waits for this many families, and twice as many each further time.
const FIRST_WAIT: u64 = 10;
/// The rank of a refuted lead, at most.
const REFUTED_SCORE: f64 = -0.5;

pub(super) struct Search {
    rng: ChaCha8Rng,
    languages: Vec<Language>,
    is_guided: bool,
    lists: BTreeMap<Target, List>,
    found: BTreeSet<Target>,
    coverage: Coverage,
    tried: u64,
    /// The count of families tried before which no pass that has a finding is investigated.
    known_passes_wait_until: u64,
}

/// The score to beat for each target that has a list or a finding.
pub(super) struct Records(BTreeMap<Target, f64>);

impl Records {
    pub fn is_broken_by(&self, lead: &Lead) -> bool {
        let record = self.0.get(&lead.target);
        lead.score > record.map_or(LEAST_RECORD, |record| record.max(LEAST_RECORD))
    }
}

#[derive(Default)]
struct List {
    /// Best first.
    best: Vec<(Family, Lead)>,
    barren_children: u32,
    refutations: u32,
    /// The count of families tried before which none of these is investigated.
    waits_until: u64,
    is_investigated: bool,
}

impl Search {
    /// The search as it stood after `steps`. A resumed one takes a random stream of its own.
    pub fn new(seed: u64, languages: &[Language], is_guided: bool, steps: &[Step]) -> Self {
        let mut search = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            languages: languages.to_vec(),
            is_guided,
            lists: BTreeMap::new(),
            found: BTreeSet::new(),
            coverage: Coverage::default(),
            tried: 0,
            known_passes_wait_until: KNOWN_PASS_QUOTA,
        };
        search.rng.set_stream(steps.len() as u64);
        steps
            .iter()
            .cloned()
            .for_each(|step| drop(search.take(step)));
        search
    }

    /// Learns from a step, and returns as much of it as had an effect.
    pub fn take(&mut self, mut step: Step) -> Step {
        match &mut step {
            Step::Tried(family, leads) => {
                self.count(family);
                leads.retain(|lead| self.enlist(family, lead));
            }
            Step::Noticed(family, leads) => leads.retain(|lead| self.enlist(family, lead)),
            Step::Rejected(family) => self.count(family),
            Step::Refuted(family, lead) => {
                let list = self.lists.entry(lead.target.clone()).or_default();
                list.best.retain(|(listed, _)| listed != family);
                list.waits_until = self.tried + (FIRST_WAIT << list.refutations.min(20));
                list.refutations += 1;
                list.is_investigated = false;
                lead.score = lead.score.min(REFUTED_SCORE);
                self.enlist(family, lead);
            }
        }
        step
    }

    pub fn mark_found(&mut self, target: &Target) {
        self.lists.remove(target);
        self.found.insert(target.clone());
    }

    fn has_found(&self, target: &Target) -> bool {
        self.found.contains(target)
    }

    pub fn records(&self) -> Records {
        let best =
            |(target, list): (&Target, &List)| Some((target.clone(), list.best.first()?.1.score));
        let found = self
            .found
            .iter()
            .map(|target| (target.clone(), f64::INFINITY));
        Records(self.lists.iter().filter_map(best).chain(found).collect())
    }

    /// The best lead that is expected to hold, which then counts as being investigated. A pass with no
    /// finding goes first.
    pub fn next_lead(&mut self) -> Option<(Family, Lead)> {
        let is_ready = |(target, list): &(&Target, &List)| {
            !list.is_investigated
                && list.waits_until <= self.tried
                && (self.known_passes_wait_until <= self.tried || !self.knows_pass(target))
        };
        let ready = self.lists.iter().filter(is_ready);
        let leads =
            ready.filter_map(|(_, list)| list.best.iter().find(|(_, lead)| lead.score >= 0.0));
        let order = |lead: &Lead| (!self.knows_pass(&lead.target), lead.score);
        let best = leads
            .reduce(|a, b| if order(&b.1) > order(&a.1) { b } else { a })?
            .clone();
        if self.knows_pass(&best.1.target) {
            self.known_passes_wait_until = self.tried + KNOWN_PASS_QUOTA;
        }
        self.lists.get_mut(&best.1.target)?.is_investigated = true;
        Some(best)
    }

    /// A family whose template is new.
    pub fn next_family(&mut self) -> Family {
        loop {
            let breeds = self.is_guided && self.tried >= FIRST_DRAWN;
            let bred = (breeds && !self.rng.random_bool(DRAWN_SHARE)).then(|| self.breed());
            let family = bred.flatten().unwrap_or_else(|| self.draw());
            if self.coverage.add(&family) {
                return family;
            }
        }
    }

    fn draw(&mut self) -> Family {
        let language = self.languages[self.rng.random_range(0..self.languages.len())];
        let is_wide = self.is_guided && self.rng.random_bool(WIDE_SHARE);
        let draws = if is_wide { WIDE_DRAWS } else { 1 };
        let drawn = (0..draws).map(|_| Family::random(language, &mut self.rng));
        self.coverage.newest(drawn).expect("at least one is drawn")
    }

    fn breed(&mut self) -> Option<Family> {
        let (target, parent) = self.parent()?;
        self.lists.get_mut(&target)?.barren_children += 1;
        if self.rng.random_bool(CROSSED_SHARE) {
            let (_, other) = self.parent()?;
            return Some(parent.cross(&other, &mut self.rng));
        }
        let cuts = parent.simplifications();
        if !cuts.is_empty() && self.rng.random_bool(CUT_SHARE) {
            return Some(cuts[self.rng.random_range(0..cuts.len())].clone());
        }
        let mut child = parent.mutate(&mut self.rng);
        while self.rng.random_bool(1.0 / 3.0) {
            child = child.mutate(&mut self.rng);
        }
        Some(child)
    }

    /// A good family of a target. Targets take turns by how near they are, and how fresh.
    fn parent(&mut self) -> Option<(Target, Family)> {
        let turns = |(target, list): (&Target, &List)| {
            let open = list
                .best
                .first()
                .filter(|_| target.symptom.unit().is_some() && !list.is_investigated);
            let nearness = open.map_or(0.0, |(_, lead)| (lead.score.min(0.0) / 1.5).exp2());
            let novelty = if self.knows_pass(target) {
                KNOWN_PASS_SHARE
            } else {
                1.0
            };
            nearness * novelty / (1.0 + f64::from(list.barren_children) / PATIENCE)
        };
        let lists = Vec::from_iter(&self.lists);
        let turns = WeightedIndex::new(lists.iter().copied().map(turns)).ok()?;
        let (target, list) = lists[self.rng.sample(turns)];
        let [first, second] = [(); 2].map(|()| self.rng.random_range(0..list.best.len()));
        Some((target.clone(), list.best[first.min(second)].0.clone()))
    }

    fn count(&mut self, family: &Family) {
        self.coverage.add(family);
        self.tried += 1;
    }

    /// Whether the lead is good enough for its target's list.
    fn enlist(&mut self, family: &Family, lead: &Lead) -> bool {
        if lead.score < FAINTEST_SCORE || self.has_found(&lead.target) {
            return false;
        }
        let rank =
            |family: &Family, lead: &Lead| lead.score - WEIGHT_COST * f64::from(family.weight());
        let list = self.lists.entry(lead.target.clone()).or_default();
        let place =
            (list.best).partition_point(|listed| rank(&listed.0, &listed.1) >= rank(family, lead));
        if place == 0 {
            list.barren_children /= 2;
        }
        list.best.insert(place, (family.clone(), lead.clone()));
        list.best.truncate(LIST_LENGTH);
        place < LIST_LENGTH
    }

    /// Whether the target's pass has a finding of some kind, or is being investigated for another.
    fn knows_pass(&self, target: &Target) -> bool {
        let investigated = self.lists.iter().filter(|(_, list)| list.is_investigated);
        let mut known = self
            .found
            .iter()
            .chain(investigated.map(|(target, _)| target));
        target.pass.is_some() && known.any(|known| known.pass == target.pass)
    }
}
