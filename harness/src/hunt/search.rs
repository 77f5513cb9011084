//! The best families for each target, and what to try next. It runs no compiler.

use std::collections::BTreeMap;

use dbgstress_generators::internal::{Family, Language};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::coverage::Coverage;
use super::flags::{Aim, FlagMenu};
use super::screen::LEAST_RECORD;
use super::signs::Signs;
use crate::model::Symptom;
use crate::model::hunt::{Find, HuntTarget, Lead, Step, StepOutcome};

const LIST_LENGTH: usize = 4;
/// What each unit of a family's weight takes off its rank. Light families are quicker to reduce.
const WEIGHT_COST: f64 = 0.01;
/// A lead of a pass that has a finding is followed only once in so many seconds of work, however many there are.
const KNOWN_PASS_WAIT: f64 = 240.0;
/// A wide family is slow to reduce, so narrow ones get so many seconds to show the common faults.
const WIDE_LEAD_WAIT: f64 = 200.0;
/// The seconds that following a lead may take at first. A wide family gets twice as many.
const LEAD_SECONDS: f64 = 30.0;
/// The most of all the work that goes into following leads.
const INVESTIGATING_SHARE: f64 = 0.6;
/// A refuted target waits this many times as long as all its refutations have taken.
const WAIT_FACTOR: f64 = 12.0;
/// Each family's objects are compared under so many draws of flags, with up to so many pieces in all. The limits
/// that debug info upsets are mostly small.
const CODE_TRIALS: usize = 2;
const LARGEST_CODE_STEPS: u32 = 64;
/// The rank of a refuted lead, at most.
const REFUTED_SCORE: f64 = -0.5;

pub(super) struct FamilySearch {
    rng: ChaCha8Rng,
    languages: Vec<Language>,
    menu: FlagMenu,
    lists: BTreeMap<HuntTarget, List>,
    finds: Vec<Find>,
    pub unexamined: Vec<Find>,
    signs: Vec<Signs>,
    pub coverage: Coverage,
    /// How many changes of code have been seen under each flag.
    changes: BTreeMap<String, u32>,
    /// The seconds of all the steps so far, and of those that followed a lead.
    clock: f64,
    investigating: f64,
    known_passes_wait_until: f64,
}

#[derive(Default)]
struct List {
    /// Best first.
    best: Vec<(Family, Lead)>,
    /// The seconds that its refuted leads have taken.
    wasted: f64,
    waits_until: f64,
    is_investigated: bool,
}

impl FamilySearch {
    /// The search with `seed` as it stood after `steps`. A resumed one takes a random stream of its own.
    pub fn new(seed: u64, languages: &[Language], menu: FlagMenu, steps: &[Step]) -> Self {
        let mut search = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            languages: languages.to_vec(),
            lists: BTreeMap::new(),
            menu,
            finds: Vec::new(),
            unexamined: Vec::new(),
            signs: Vec::new(),
            coverage: Coverage::new(languages),
            changes: BTreeMap::new(),
            clock: 0.0,
            investigating: 0.0,
            known_passes_wait_until: KNOWN_PASS_WAIT,
        };
        search.rng.set_stream(steps.len() as u64);
        steps.iter().for_each(|step| search.take(&mut step.clone()));
        search
    }

    /// Learns from a step, and leaves in it only the leads that had an effect.
    pub fn take(&mut self, step: &mut Step) {
        let (family, leads) = (&step.family, &mut step.leads);
        self.clock += step.seconds;
        match step.outcome {
            StepOutcome::Tried => self.coverage.add_measured(family),
            StepOutcome::Rejected => _ = self.coverage.add(family),
            StepOutcome::Noticed | StepOutcome::Refuted => self.investigating += step.seconds,
        }
        if step.outcome == StepOutcome::Refuted {
            return (leads.iter_mut()).for_each(|lead| self.refute(family, lead, step.seconds));
        }
        if (leads.iter()).any(|lead| lead.target.symptom == Symptom::CodeChange) {
            for flag in family.flags() {
                *self.changes.entry(flag).or_default() += 1;
            }
        }
        leads.retain(|lead| self.enlist(family, lead));
    }

    fn refute(&mut self, family: &Family, lead: &mut Lead, seconds: f64) {
        let list = self.lists.entry(lead.target.clone()).or_default();
        list.best.retain(|(listed, _)| listed != family);
        list.wasted += seconds;
        list.waits_until = self.clock + WAIT_FACTOR * list.wasted;
        list.is_investigated = false;
        lead.score = lead.score.min(REFUTED_SCORE);
        self.enlist(family, lead);
    }

    /// Takes in a finding, new or examined since, and drops every lead with the signs of its cause.
    pub fn learn(&mut self, find: &Find) {
        if !find.is_examined() {
            self.lists.remove(&find.target);
            self.unexamined.push(find.clone());
        }
        self.finds.retain(|old| old.proof != find.proof);
        self.finds.push(find.clone());
        self.signs = Signs::all(&self.finds);
        for (target, list) in &mut self.lists {
            (list.best)
                .retain(|(family, _)| !self.signs.iter().any(|it| it.explain(family, target)));
        }
    }

    /// The seconds that a lead may take. One that has run out of them before gets more.
    pub fn share_of(&self, family: &Family, lead: &Lead) -> f64 {
        let wasted = self.lists.get(&lead.target).map_or(0.0, |list| list.wasted);
        LEAD_SECONDS * if family.is_wide() { 2.0 } else { 1.0 } + wasted / 2.0
    }

    /// `family` under other flags, each with a size. Flags that have changed the code already come up
    /// less, so that the others get their turn.
    pub fn code_trials(&mut self, family: &Family) -> Vec<(Family, u32)> {
        let trials = (0..CODE_TRIALS).filter_map(|_| {
            let flags = self.menu.draw(Aim::ChangedCode, &mut self.rng);
            let seen = flags.iter().filter_map(|flag| self.changes.get(flag)).max();
            let largest = (LARGEST_CODE_STEPS / family.length() as u32).clamp(1, family.sizes()[0]);
            let size = self.rng.random_range(1..=largest);
            let is_tried = self.rng.random_ratio(1, 1 + seen.unwrap_or(&0));
            is_tried.then(|| (family.clone().with_flags(flags), size))
        });
        trials.collect()
    }

    /// The score to beat for each target that has a list or a finding.
    pub fn records(&self) -> BTreeMap<HuntTarget, f64> {
        let best = (self.lists.values()).filter_map(|list| list.best.first());
        let best = best.map(|(_, lead)| (lead.target.clone(), lead.score));
        let found = (self.finds.iter()).map(|find| (find.target.clone(), f64::INFINITY));
        best.chain(found).collect()
    }

    /// The best lead that is expected to hold, which then counts as being investigated. A pass with no
    /// finding goes first. While there is `other_work`, screening gets its share of the time.
    pub fn next_lead(&mut self, other_work: bool) -> Option<(Family, Lead)> {
        let has_had_share = self.investigating > INVESTIGATING_SHARE * self.clock;
        if other_work && (self.coverage.is_in_progress() || has_had_share) {
            return None;
        }
        let ready =
            (self.lists.values()).filter(|it| !it.is_investigated && it.waits_until <= self.clock);
        let takes_wide = !other_work || self.clock > WIDE_LEAD_WAIT;
        let is_promising = |(family, lead): &&(Family, Lead)| {
            lead.score >= 0.0
                && (takes_wide || !family.is_wide())
                && (self.known_passes_wait_until <= self.clock || !self.knows_pass(&lead.target))
        };
        let leads = ready.filter_map(|list| Some((list, list.best.iter().find(is_promising)?)));
        // A narrow family is quicker to reduce.
        let order = |(list, (family, lead)): &(&List, &(Family, Lead))| {
            let is_new = !self.knows_pass(&lead.target);
            (is_new, -list.wasted, !family.is_wide(), lead.score)
        };
        let (_, best) = leads.reduce(|a, b| if order(&b) > order(&a) { b } else { a })?;
        let best = best.clone();
        if self.knows_pass(&best.1.target) {
            self.known_passes_wait_until = self.clock + KNOWN_PASS_WAIT;
        }
        self.lists.get_mut(&best.1.target)?.is_investigated = true;
        Some(best)
    }

    /// A new family. The first ones bring every pair of pieces together.
    pub fn next_family(&mut self) -> Family {
        loop {
            let family = (self.coverage.next_wide(&mut self.rng)).unwrap_or_else(|| self.draw());
            if self.coverage.add(&family) {
                return family;
            }
        }
    }

    fn draw(&mut self) -> Family {
        let language = self.languages[self.rng.random_range(0..self.languages.len())];
        Family::random(language, &mut self.rng).with_flags(self.menu.draw(Aim::Cost, &mut self.rng))
    }

    /// Whether the lead is good enough for its target's list.
    fn enlist(&mut self, family: &Family, lead: &Lead) -> bool {
        let is_known = |signs: &Signs| signs.explain(family, &lead.target);
        if lead.score < LEAST_RECORD || self.signs.iter().any(is_known) {
            return false;
        }
        let rank =
            |family: &Family, lead: &Lead| lead.score - WEIGHT_COST * f64::from(family.weight());
        let list = self.lists.entry(lead.target.clone()).or_default();
        let place =
            (list.best).partition_point(|listed| rank(&listed.0, &listed.1) >= rank(family, lead));
        list.best.insert(place, (family.clone(), lead.clone()));
        list.best.truncate(LIST_LENGTH);
        place < LIST_LENGTH
    }

    /// Whether the target has a finding or is being investigated, or its pass for another symptom.
    fn knows_pass(&self, target: &HuntTarget) -> bool {
        let investigated = self.lists.iter().filter(|(_, list)| list.is_investigated);
        let found = self.finds.iter().map(|find| &find.target);
        let mut known = found.chain(investigated.map(|(known, _)| known));
        known.any(|known| match (&target.pass, known.symptom) {
            // A lead for changed code names no pass, and its finding does.
            (_, Symptom::CodeChange) => known.symptom == target.symptom,
            (None, _) => known.is_like(target),
            _ => known.general_pass() == target.general_pass(),
        })
    }
}
