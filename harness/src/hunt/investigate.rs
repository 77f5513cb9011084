//! Follows one lead to its end: looks again, reduces its family, and confirms what is left.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::{Bench, Overdue};
use super::compilers::Role;
use super::confirm::{Followed, LOST_SCORE, climb, trimmed};
use super::scheduler::News;
use super::screen;
use super::series::SizeSeries;
use crate::compare::part_figure;
use crate::model::hunt::{Find, HuntTarget, Lead, Proof, SizePair, Step, StepOutcome};
use crate::model::text::demangled;
use crate::model::{Quantity, Status, Symptom};

/// The most cuts that one reduction tries.
const MOST_CUTS: usize = 80;
/// The end of a hunt is kept for confirming what has been cut so far.
const LAST_CUT: Duration = Duration::from_secs(10);
/// So is this share of what is left of an investigation's time.
const CONFIRMING_SHARE: f64 = 0.4;
/// A cut must keep the lead's score, or else have this much.
const SAFE_SCORE: f64 = 0.5;
const WIDE_SCORE: f64 = -1.0;
/// A cut that keeps less than this of the pass's excess is refused after one compile.
const KEPT_SHARE: f64 = 0.2;
/// How many times longer than a quick compile a cut may take.
const CUT_PATIENCE: u32 = 3;
/// A lead that scores less than this at a second look is not worth reducing.
const DOUBTFUL_SCORE: f64 = -0.5;

/// The finding that `lead` gives, if any, and the steps that were taken on the way.
pub(super) fn investigate(bench: Bench, family: Family, mut lead: Lead) -> Result<Vec<News>> {
    let start = bench.compilers.clock();
    let mut investigation = Investigation {
        bench,
        lead: &lead,
        limits: Vec::new(),
        noticed: Vec::new(),
    };
    let proved = match investigation.follow(&family) {
        Err(error) if error.downcast_ref() == Some(&Overdue::Task) => Err(lead.score),
        followed => followed?,
    };
    let mut news = Vec::from_iter(investigation.noticed.into_iter().map(News::Step));
    let mut step = Step::noticed(family, Vec::new());
    step.seconds = bench.compilers.clock() - start;
    match proved.map(|proof| trimmed(proof, &lead.target)) {
        Ok(proof) => news.insert(0, News::Found(Find::new(lead.target, proof).into())),
        Err(score) => {
            lead.score = score;
            (step.outcome, step.leads) = (StepOutcome::Refuted, vec![lead]);
        }
    }
    news.push(News::Step(step));
    Ok(news)
}

struct Investigation<'a> {
    bench: Bench<'a>,
    lead: &'a Lead,
    /// What the large sizes have shown of other passes.
    noticed: Vec<Step>,
    /// Where only the suspect has hit a limit on the way.
    limits: Vec<(Family, Lead)>,
}

impl Investigation<'_> {
    fn follow(&mut self, family: &Family) -> Followed {
        match self.lead.target.symptom.quantity() {
            Some(quantity) => match self.follow_cost(family, quantity)? {
                Err(score) => Ok(self.follow_limits()?.ok_or(score)),
                proof => Ok(proof),
            },
            None => Ok(self.follow_fault(family)?.ok_or(LOST_SCORE)),
        }
    }

    /// Reducing comes first, since it makes the large sizes cheaper and takes the load off other
    /// passes. If it went too far, an earlier stage may still hold.
    fn follow_cost(&mut self, family: &Family, quantity: Quantity) -> Followed {
        let mut original = SizeSeries::new(self.bench, family);
        let mut index = original.index_of(self.lead.size);
        let limit = self.bench.limit_of(&original.both(index)?);
        self.limits.extend(limit.map(|lead| (family.clone(), lead)));
        let mut score = self.score(&mut original, index)?;
        if score < DOUBTFUL_SCORE {
            return Ok(Err(score));
        }
        while index >= 4 && original.work_seconds(index)? > screen::AMPLE_SECONDS {
            let below = self.score(&mut original, index - 2)?;
            if below < 0.0 {
                break;
            }
            (index, score) = (index - 2, below);
        }
        let seen = original.both(index)?;
        let (both, pass) = (seen.comparison(), self.lead.target.pass.as_deref());
        let stages = self.reduce(family, |cut| {
            let mut series = SizeSeries::new(self.bench.quick().slower(CUT_PATIENCE), cut);
            let index = start(&mut series, family, seen.size)?;
            let whole = both.of_part(pass, quantity).excess() / thinning(family, cut).powi(2);
            let measured = series.measured_as(Role::Suspect, index)?;
            let is_kept = self.lead.target.symptom == Symptom::Size
                || part_figure(measured, pass, both.metric(quantity)) >= KEPT_SHARE * whole;
            // The small sizes of a wide family tell its growth only roughly.
            let own = score.min(SAFE_SCORE);
            let bar = if cut.is_wide() { WIDE_SCORE } else { own };
            Ok(is_kept && self.score(&mut series, index)? >= bar)
        })?;
        // A wide family is too slow to be worth its large sizes, and would tell nobody the cause.
        if stages.last().unwrap_or(family).is_wide() {
            let mut lead = self.lead.clone();
            lead.score = score;
            let noticed = |last: &Family| Step::noticed(last.clone(), vec![lead]);
            self.noticed.extend(stages.last().map(noticed));
            return Ok(Err(DOUBTFUL_SCORE));
        }
        let mut confirm = |stage: &Family| self.confirm(stage, family, seen.size);
        if let Some(last) = stages.last()
            && let Ok(proof) = confirm(last)?
        {
            return Ok(Ok(proof));
        }
        if family.is_wide() {
            let narrow = stages[..stages.len() - 1].iter().find(|it| !it.is_wide());
            return narrow.map_or(Ok(Err(DOUBTFUL_SCORE)), confirm);
        }
        let whole = confirm(family)?;
        if whole.is_ok() && stages.len() > 1 {
            return Ok(confirm(&stages[(stages.len() - 1) / 2])?.or(whole));
        }
        Ok(whole)
    }

    fn score(&self, series: &mut SizeSeries, index: usize) -> Result<f64> {
        let foreseen = series.projection(index)?.of(&self.lead.target);
        Ok(foreseen.map_or(LOST_SCORE, |(score, _)| score))
    }

    /// Measures `stage` afresh, from where its `original` was `seen`.
    fn confirm(&mut self, stage: &Family, original: &Family, seen: u32) -> Followed {
        let (target, series) = (&self.lead.target, &mut SizeSeries::new(self.bench, stage));
        let from = start(series, original, seen)?;
        let outcome = climb(series, target, from)?;
        let (limit, mut others) = (series.limit_lead()?, series.highest_leads()?);
        self.limits.extend(limit.map(|lead| (stage.clone(), lead)));
        others.retain(|lead| lead.target != *target);
        self.noticed.push(Step::noticed(stage.clone(), others));
        Ok(outcome)
    }

    /// A limit that only the suspect hits is a finding even if no growth leads up to it. One in another
    /// pass becomes a lead of its own.
    fn follow_limits(&mut self) -> Result<Option<Proof>> {
        for (family, lead) in std::mem::take(&mut self.limits) {
            if lead.target != self.lead.target {
                self.noticed.push(Step::noticed(family, vec![lead]));
            } else if let Some(proof) = self.follow_limit(&family, lead.size)? {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// Each cut that holds would cost a whole timeout, so cuts get less, and the result is checked.
    fn follow_limit(&self, family: &Family, seen: u32) -> Result<Option<Proof>> {
        let stopped = |bench: Bench, family: &Family, size| -> Result<Option<SizePair>> {
            let is_it = |lead: Lead| lead.target == self.lead.target;
            let pair = bench.both(family, size)?;
            Ok(bench.limit_of(&pair).is_some_and(is_it).then_some(pair))
        };
        let holds = |cut: &Family, size| Ok(stopped(self.bench.quick(), cut, size)?.is_some());
        let (reduced, size) = self.smallest(family, seen, holds)?;
        for (family, size) in [(&reduced, size), (family, seen)] {
            if let Some(shown) = stopped(self.bench, family, size)? {
                return Ok(Some(Proof::new(family, shown)));
            }
        }
        Ok(None)
    }

    /// A crash or a change of code is there or not, so it needs no series: only a small size.
    fn follow_fault(&self, family: &Family) -> Result<Option<Proof>> {
        let holds = |cut: &Family, size| self.shows_fault(cut, size);
        if !holds(family, self.lead.size.min(family.max_size()))? {
            return Ok(None);
        }
        let (family, size) = self.smallest(family, self.lead.size, holds)?;
        let mut proof = Proof::new(&family, self.bench.bare(&family, size)?);
        let mut holds = proof.shown.suspect.status == Status::Crashed;
        if self.lead.target.symptom == Symptom::CodeChange {
            let beside = |role| self.bench.differences((role, &family, size));
            let symbols = beside(Role::Suspect)?.unwrap_or_default();
            proof.differences = symbols.iter().map(|symbol| demangled(symbol)).collect();
            // A compiler that differs from itself proves nothing about debug info.
            holds = beside(Role::Control)? == Some(Vec::new()) && !symbols.is_empty();
        }
        Ok((holds && proof.shown.control.is_ok()).then_some(proof))
    }

    fn shows_fault(&self, family: &Family, size: u32) -> Result<bool> {
        if self.lead.target.symptom == Symptom::CodeChange {
            let differences = self.bench.differences((Role::Suspect, family, size))?;
            return Ok(differences.is_some_and(|functions| !functions.is_empty()));
        }
        let suspect = self.bench.measure((Role::Suspect, family, size))?;
        Ok(suspect.status == Status::Crashed
            && HuntTarget::of_ending(Symptom::Crash, &suspect) == self.lead.target
            && self.bench.measure((Role::Control, family, size))?.is_ok())
    }

    /// The simplest cut of `family` for which a fault `holds`, and then its smallest size.
    fn smallest(
        &self,
        family: &Family,
        seen: u32,
        holds: impl Fn(&Family, u32) -> Result<bool>,
    ) -> Result<(Family, u32)> {
        let mut stages = self.reduce(family, |cut| holds(cut, seen.min(cut.max_size())))?;
        let family = stages.pop().unwrap_or_else(|| family.clone());
        let mut size = seen.min(family.max_size());
        while size > 1 && holds(&family, size / 2)? {
            size /= 2;
        }
        Ok((family, size))
    }

    /// Ever simpler families for which `holds` is true, each one cut from the last.
    fn reduce(
        &self,
        family: &Family,
        holds: impl Fn(&Family) -> Result<bool>,
    ) -> Result<Vec<Family>> {
        let (mut stages, mut tried) = (Vec::new(), HashSet::new());
        let reserve = CONFIRMING_SHARE * self.bench.share_left();
        let mut cuts = family.simplifications().into_iter();
        let has_time = || self.bench.time_left() >= LAST_CUT && self.bench.share_left() >= reserve;
        while let Some(cut) = (cuts.next()).filter(|_| has_time() && tried.len() < MOST_CUTS) {
            if tried.insert(cut.identity()) && holds(&cut)? {
                cuts = cut.simplifications().into_iter();
                stages.push(cut);
            }
        }
        Ok(stages)
    }
}

/// The index that answers to `size` of the original. A family that doubles has sizes of another kind.
fn start(series: &mut SizeSeries, original: &Family, size: u32) -> Result<usize> {
    let thinned = f64::from(size) * thinning(original, series.family).sqrt();
    match series.family.is_doubling() == original.is_doubling() {
        true if series.family.is_doubling() => Ok(series.index_of(size)),
        true => Ok(series.index_of(thinned as u32)),
        false => screen::first_busy_index(series),
    }
}

/// How many times fewer pieces a cut of a wide family has. It needs more steps to show as much.
fn thinning(original: &Family, cut: &Family) -> f64 {
    match original.is_wide() {
        true => original.length() as f64 / cut.length() as f64,
        false => 1.0,
    }
}
