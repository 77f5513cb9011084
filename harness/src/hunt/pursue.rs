//! Follows one lead to its end: checks it, reduces its family, and confirms what is left.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::Bench;
use super::compilers::Side;
use super::confirm::{self, LOST_SCORE, trimmed};
use super::figures::Gauge;
use super::ladder::Ladder;
use super::screen;
use crate::model::hunt::{Lead, Proof, Symptom};
use crate::model::text::demangled;
use crate::model::{Status, Unit};

/// The most cuts that one reduction tries.
const MOST_CUTS: usize = 60;
/// The end of a hunt is kept for confirming what has been cut so far.
const LAST_CUT: Duration = Duration::from_secs(10);
/// A cut must keep the lead's score, or else have this much.
const SAFE_SCORE: f64 = 0.5;
/// A cut that keeps less than this of the pass's excess is refused after one compile.
const KEPT_SHARE: f64 = 0.1;
/// How many of the last stages of a reduction are measured in full before its start is.
const STAGES_TRIED: usize = 2;

pub(super) struct Pursuit<'a> {
    pub bench: Bench<'a>,
    pub lead: &'a Lead,
}

impl Pursuit<'_> {
    /// A proof, or the score that the lead deserved.
    pub fn follow(&self, family: &Family) -> Result<Result<Proof, f64>> {
        match self.lead.target.symptom.unit() {
            Some(unit) => self.follow_cost(family, unit),
            None => Ok(self.follow_fault(family)?.ok_or(LOST_SCORE)),
        }
    }

    fn follow_cost(&self, family: &Family, unit: Unit) -> Result<Result<Proof, f64>> {
        let target = &self.lead.target;
        let mut original = Ladder::new(self.bench, family);
        let plain = match confirm::climb(&mut original, target, unit)? {
            Ok(plain) => plain,
            Err(score) => return Ok(Err(score)),
        };
        let stages = self.reduce_cost(&mut original, unit)?;
        for stage in stages.iter().rev().take(STAGES_TRIED) {
            let mut ladder = Ladder::new(self.bench, stage);
            if let Ok(plain) = confirm::climb(&mut ladder, target, unit)?
                && let Some(proof) = confirm::prove(&mut ladder, plain, target, unit)?
            {
                return Ok(Ok(proof));
            }
        }
        Ok(confirm::prove(&mut original, plain, target, unit)?.ok_or(0.0))
    }

    /// Cuts are judged as new families are, at small sizes.
    fn reduce_cost(&self, original: &mut Ladder, unit: Unit) -> Result<Vec<Family>> {
        let (target, bar) = (&self.lead.target, self.lead.score.min(SAFE_SCORE));
        let pass = target.pass.as_deref();
        let rung = screen::climb(original)?;
        let before = original.both(rung)?;
        let gauge = Gauge::of(unit, &before);
        self.reduce(original.family, |cut| {
            let mut ladder = Ladder::new(self.bench.quick(), cut);
            if cut.is_doubling() == original.family.is_doubling() {
                let suspect = ladder.side(Side::Suspect, ladder.rung_of(before.size))?;
                if gauge.read(suspect, pass) < KEPT_SHARE * gauge.excess(&before, pass) {
                    return Ok(false);
                }
            }
            let rung = screen::climb(&mut ladder)?;
            let lead = ladder
                .outlook(rung)?
                .and_then(|outlook| outlook.lead(target));
            Ok(lead.is_some_and(|lead| lead.score >= bar))
        })
    }

    /// A crash or a change of code is there or not, so it needs no ladder: only a small size.
    fn follow_fault(&self, family: &Family) -> Result<Option<Proof>> {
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
                let beside = |side| self.bench.differences(side, &family, size);
                // A compiler that differs from itself proves nothing about debug info.
                let (own, differences) = (beside(Side::Control)?, beside(Side::Suspect)?);
                let names = differences.iter().map(|symbol| demangled(symbol));
                (own.is_empty() && !differences.is_empty(), names.collect())
            }
        };
        Ok((holds && shown.control.is_ok()).then_some(Proof {
            family,
            shown,
            rungs: Vec::new(),
            differences,
        }))
    }

    fn shows_fault(&self, family: &Family, size: u32) -> Result<bool> {
        if self.lead.target.symptom == Symptom::CodeChange {
            return Ok(self.bench.code_change(family, size)?.as_ref() == Some(&self.lead.target));
        }
        let suspect = self.bench.measure(Side::Suspect, family, size)?;
        Ok(suspect.status == Status::Crashed
            && suspect.running.map(|place| place.pass) == self.lead.target.pass
            && self.bench.measure(Side::Control, family, size)?.is_ok())
    }

    /// Ever simpler families for which `holds` is true, each one cut from the last.
    fn reduce(
        &self,
        family: &Family,
        holds: impl Fn(&Family) -> Result<bool>,
    ) -> Result<Vec<Family>> {
        let (mut stages, mut tried) = (Vec::new(), HashSet::new());
        let mut cuts = family.simplifications().into_iter();
        while let Some(cut) = cuts.next() {
            if self.bench.time_left() < LAST_CUT || tried.len() == MOST_CUTS {
                break;
            }
            if tried.insert(cut.template()) && holds(&cut)? {
                cuts = cut.simplifications().into_iter();
                stages.push(cut);
            }
        }
        Ok(stages)
    }
}
