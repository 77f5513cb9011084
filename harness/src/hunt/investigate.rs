//! Follows one lead to its end: looks again, reduces its family, and confirms what is left.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::Bench;
use super::compilers::Role;
use super::confirm::{self, LOST_SCORE, trimmed};
use super::ladder::Ladder;
use super::screen;
use crate::compare::part_figure;
use crate::model::Symptom;
use crate::model::hunt::{Lead, Proof, SizePair, Step};
use crate::model::text::demangled;
use crate::model::{Status, Unit};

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

pub(super) struct Investigation<'a> {
    pub bench: Bench<'a>,
    pub lead: &'a Lead,
    /// The pass that changes the code, once it is named.
    pub swayed_pass: Option<String>,
    /// What the large sizes have shown of other passes.
    pub noticed: Vec<Step>,
    /// Where only the suspect has hit a limit on the way.
    pub limits: Vec<(Family, Lead)>,
}

impl Investigation<'_> {
    /// A proof, or the score that the lead deserved.
    pub fn follow(&mut self, family: &Family) -> Result<Result<Proof, f64>> {
        match self.lead.target.symptom.unit() {
            Some(unit) => match self.follow_cost(family, unit)? {
                Err(score) => Ok(self.follow_limits()?.ok_or(score)),
                proof => Ok(proof),
            },
            None => Ok(self.follow_fault(family)?.ok_or(LOST_SCORE)),
        }
    }

    /// Reducing comes first, since it makes the large sizes cheaper and takes the load off other
    /// passes. If it went too far, an earlier stage may still hold.
    fn follow_cost(&mut self, family: &Family, unit: Unit) -> Result<Result<Proof, f64>> {
        let mut original = Ladder::new(self.bench, family);
        let mut rung = original.rung_of(self.lead.size);
        let seen = original.both(rung)?;
        if let Some(target) = self.bench.limit_of(&seen) {
            self.limits
                .push((family.clone(), Lead::certain(target, seen.size)));
        }
        let mut score = self.score(&mut original, rung)?;
        if score < DOUBTFUL_SCORE {
            return Ok(Err(score));
        }
        while rung >= 4 && original.work_seconds(rung)? > screen::AMPLE_SECONDS {
            let below = self.score(&mut original, rung - 2)?;
            if below < 0.0 {
                break;
            }
            (rung, score) = (rung - 2, below);
        }
        let seen = original.both(rung)?;
        let bar = score.min(SAFE_SCORE);
        let stages = self.reduce(family, |cut| {
            // The small sizes of a wide family tell its growth only roughly.
            self.keeps_cost(
                cut,
                (family, &seen),
                unit,
                if cut.is_wide() { WIDE_SCORE } else { bar },
            )
        })?;
        // A wide family is too slow to be worth its large sizes, and would tell nobody the cause.
        if let Some(last) = stages.last().filter(|last| last.is_wide()) {
            self.noticed.push(Step::noticed(
                last.clone(),
                vec![Lead {
                    score,
                    ..self.lead.clone()
                }],
            ));
        }
        if stages.last().unwrap_or(family).is_wide() {
            return Ok(Err(DOUBTFUL_SCORE));
        }
        let mut confirm = |stage: &Family| {
            let mut ladder = Ladder::new(self.bench, stage);
            let from = start(&mut ladder, family, seen.size)?;
            self.confirm(&mut ladder, from, unit)
        };
        if let Some(last) = stages.last()
            && let Ok(proof) = confirm(last)?
        {
            return Ok(Ok(proof));
        }
        if family.is_wide() {
            let narrow = stages
                .iter()
                .rev()
                .skip(1)
                .take_while(|stage| !stage.is_wide())
                .last();
            return narrow.map_or(Ok(Err(DOUBTFUL_SCORE)), confirm);
        }
        let whole = confirm(family)?;
        if whole.is_ok() && stages.len() > 1 {
            return Ok(confirm(&stages[(stages.len() - 1) / 2])?.or(whole));
        }
        Ok(whole)
    }

    fn score(&self, ladder: &mut Ladder, rung: usize) -> Result<f64> {
        let foreseen = ladder
            .projection(rung)?
            .and_then(|projection| projection.of(&self.lead.target));
        Ok(foreseen.map_or(LOST_SCORE, |(score, _)| score))
    }

    /// Whether `cut` still scores `bar` where the original family was seen.
    fn keeps_cost(
        &self,
        cut: &Family,
        (original, seen): (&Family, &SizePair),
        unit: Unit,
        bar: f64,
    ) -> Result<bool> {
        let (both, pass) = (seen.comparison(), self.lead.target.pass.as_deref());
        let mut ladder = Ladder::new(self.bench.quick().slower(CUT_PATIENCE), cut);
        let rung = start(&mut ladder, original, seen.size)?;
        let taken = part_figure(
            ladder.measured_as(Role::Suspect, rung)?,
            pass,
            both.metric(unit),
        );
        let least =
            KEPT_SHARE * both.of_part(pass, unit).excess() / thinning(original, cut).powi(2);
        Ok(
            (taken >= least || self.lead.target.symptom == Symptom::Size)
                && self.score(&mut ladder, rung)? >= bar,
        )
    }

    fn confirm(
        &mut self,
        ladder: &mut Ladder,
        from: usize,
        unit: Unit,
    ) -> Result<Result<Proof, f64>> {
        let target = &self.lead.target;
        let outcome = match confirm::first_plain_rung(ladder, target, from)? {
            Ok(plain) => confirm::prove(ladder, plain, target, unit)?.ok_or(0.0),
            Err(score) => Err(score),
        };
        let limit = ladder.limit_lead()?;
        self.limits
            .extend(limit.map(|lead| (ladder.family.clone(), lead)));
        let mut others = ladder.highest_leads()?;
        others.retain(|lead| lead.target != *target);
        self.noticed
            .push(Step::noticed(ladder.family.clone(), others));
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
            let pair = SizePair::of(size, |role| bench.measure(role, family, size))?;
            Ok((bench.limit_of(&pair).as_ref() == Some(&self.lead.target)).then_some(pair))
        };
        let (quick, size_for) = (self.bench.quick(), |family: &Family| {
            seen.min(family.max_size())
        });
        let mut stages = self.reduce(family, |cut| {
            Ok(stopped(quick, cut, size_for(cut))?.is_some())
        })?;
        let reduced = stages.pop().unwrap_or_else(|| family.clone());
        let mut size = size_for(&reduced);
        while size > 1 && stopped(quick, &reduced, size / 2)?.is_some() {
            size /= 2;
        }
        for (family, size) in [(&reduced, size), (family, seen)] {
            if let Some(shown) = stopped(self.bench, family, size)? {
                return Ok(Some(Proof {
                    family: family.into(),
                    shown: trimmed(shown, &self.lead.target),
                    pairs: Vec::new(),
                    differences: Vec::new(),
                }));
            }
        }
        Ok(None)
    }

    /// A crash or a change of code is there or not, so it needs no ladder: only a small size.
    fn follow_fault(&mut self, family: &Family) -> Result<Option<Proof>> {
        let size_for = |family: &Family| self.lead.size.min(family.max_size());
        if !self.shows_fault(family, size_for(family))? {
            return Ok(None);
        }
        let mut stages = self.reduce(family, |cut| self.shows_fault(cut, size_for(cut)))?;
        let family = stages.pop().unwrap_or_else(|| family.clone());
        let mut size = size_for(&family);
        while size > 1 && self.shows_fault(&family, size / 2)? {
            size /= 2;
        }
        let shown = trimmed(self.bench.bare(&family, size)?, &self.lead.target);
        let (holds, differences) = match self.lead.target.symptom {
            Symptom::Crash => (shown.suspect.status == Status::Crashed, Vec::new()),
            _ => {
                let beside = |role| self.bench.differences(role, &family, size);
                // A compiler that differs from itself proves nothing about debug info.
                let (own, differences) = (beside(Role::Control)?, beside(Role::Suspect)?);
                if let Some(function) = differences.iter().flatten().next() {
                    self.swayed_pass = Bench {
                        gives_up_at: f64::INFINITY,
                        ..self.bench
                    }
                    .swayed_pass(function, &family, size)?;
                }
                let names: Vec<_> = differences
                    .iter()
                    .flatten()
                    .map(|symbol| demangled(symbol))
                    .collect();
                (own == Some(Vec::new()) && !names.is_empty(), names)
            }
        };
        Ok((holds && shown.control.is_ok()).then_some(Proof {
            family: (&family).into(),
            shown,
            pairs: Vec::new(),
            differences,
        }))
    }

    fn shows_fault(&self, family: &Family, size: u32) -> Result<bool> {
        if self.lead.target.symptom == Symptom::CodeChange {
            let differences = self.bench.differences(Role::Suspect, family, size)?;
            return Ok(differences.is_some_and(|functions| !functions.is_empty()));
        }
        let suspect = self.bench.measure(Role::Suspect, family, size)?;
        Ok(suspect.status == Status::Crashed
            && suspect.running.map(|place| place.pass) == self.lead.target.pass
            && self.bench.measure(Role::Control, family, size)?.is_ok())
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
        while let Some(cut) = cuts.next() {
            if self.bench.time_left() < LAST_CUT
                || self.bench.share_left() < reserve
                || tried.len() == MOST_CUTS
            {
                break;
            }
            if tried.insert(cut.identity()) && holds(&cut)? {
                cuts = cut.simplifications().into_iter();
                stages.push(cut);
            }
        }
        Ok(stages)
    }
}

/// The rung that answers to `size` of the original. A family that doubles has sizes of another kind.
fn start(ladder: &mut Ladder, original: &Family, size: u32) -> Result<usize> {
    match ladder.family.is_doubling() == original.is_doubling() {
        true if ladder.family.is_doubling() => Ok(ladder.rung_of(size)),
        true => {
            Ok(ladder.rung_of((f64::from(size) * thinning(original, ladder.family).sqrt()) as u32))
        }
        false => screen::first_busy_rung(ladder),
    }
}

/// How many times fewer pieces a cut of a wide family has. It needs more steps to show as much.
fn thinning(original: &Family, cut: &Family) -> f64 {
    match original.is_wide() {
        true => original.length() as f64 / cut.length() as f64,
        false => 1.0,
    }
}
