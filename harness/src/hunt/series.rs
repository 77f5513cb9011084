//! The sizes of one family, each measured when it is first asked for.
//!
//! A size is √2 times the one below it, or one more if the family doubles. So from one size to the
//! next a square doubles, and so does 2ⁿ.

use std::collections::BTreeMap;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::Bench;
use super::compilers::Role;
use super::projection::{Projection, Span};
use crate::model::hunt::{Lead, SizePair};
use crate::model::{Measurement, Metric};

pub(super) struct SizeSeries<'a> {
    pub bench: Bench<'a>,
    pub family: &'a Family,
    pub sizes: Vec<u32>,
    /// The highest index within reach.
    pub top: usize,
    measured: BTreeMap<(Role, usize), Measurement>,
}

impl<'a> SizeSeries<'a> {
    pub fn new(bench: Bench<'a>, family: &'a Family) -> Self {
        let largest = family.max_size();
        let mut sizes: Vec<u32> = if family.is_doubling() {
            (1..=largest).collect()
        } else {
            // Rounded down, every other size is half of another as the fit counts it.
            let below =
                |indices| (f64::from(largest) / 2f64.powf(f64::from(indices) / 2.0)).floor();
            Vec::from_iter((0..=2 * largest.ilog2()).rev().map(|up| below(up) as u32))
        };
        sizes.dedup();
        Self {
            bench,
            family,
            top: sizes.len() - 1,
            sizes,
            measured: BTreeMap::new(),
        }
    }

    /// The index of the lowest size of at least `size`, or else the top.
    pub fn index_of(&self, size: u32) -> usize {
        (self.sizes.partition_point(|&own| own < size)).min(self.top)
    }

    pub fn measured_as(&mut self, role: Role, index: usize) -> Result<&Measurement> {
        if !self.measured.contains_key(&(role, index)) {
            let measurement = self.bench.measure((role, self.family, self.sizes[index]))?;
            self.measured.insert((role, index), measurement);
        }
        Ok(&self.measured[&(role, index)])
    }

    pub fn both(&mut self, index: usize) -> Result<SizePair> {
        SizePair::of(self.sizes[index], |role| {
            self.measured_as(role, index).cloned()
        })
    }

    /// The suspect's CPU time at a size, less that of starting up.
    pub fn work_seconds(&mut self, index: usize) -> Result<f64> {
        let seconds = (self.measured_as(Role::Suspect, index)?).get(Metric::CpuSeconds);
        Ok((seconds.unwrap_or(0.0) - self.bench.idle_seconds()).max(0.0))
    }

    /// The leads at the largest size that both sides have compiled.
    pub fn highest_leads(&mut self) -> Result<Vec<Lead>> {
        let is_ok = |key| self.measured.get(&key).is_some_and(Measurement::is_ok);
        let has_finished = |&up: &usize| is_ok((Role::Suspect, up)) && is_ok((Role::Control, up));
        let index = (0..=self.top).rfind(has_finished).unwrap_or(0);
        Ok(self.projection(index)?.leads())
    }

    /// A lead for the smallest size so far at which only the suspect has hit a limit.
    pub fn limit_lead(&mut self) -> Result<Option<Lead>> {
        let mut stopped = self.measured.iter().filter(|(_, it)| it.status.is_limit());
        let Some((&(Role::Suspect, index), _)) = stopped.next() else {
            return Ok(None);
        };
        Ok(self.bench.limit_of(&self.both(index)?))
    }

    /// What `index` and one below it say of the sizes above. It is nothing if the control fails.
    pub fn projection(&mut self, index: usize) -> Result<Projection> {
        let Some(highest) = index.checked_sub(2) else {
            return Ok(Projection::default());
        };
        let is_measured = |below: &usize| self.measured.contains_key(&(Role::Suspect, *below));
        let below = (index.saturating_sub(4)..=highest).rfind(is_measured);
        let below = below.unwrap_or(highest);
        let (small, large) = (self.both(below)?, self.both(index)?);
        // What a compile had taken when it hit a limit is a lower bound, and the best sign of all.
        let is_usable = small.comparison().is_finished()
            && large.control.is_ok()
            && (large.suspect.is_ok() || large.suspect.status.is_limit());
        let span = Span {
            pairs: [&small, &large],
            gap: index - below,
            idle: self.bench.compilers.idle(Role::Control),
            is_wide: self.family.is_wide(),
        };
        let projection = is_usable.then(|| span.project(&self.sizes[index..=self.top]));
        Ok(projection.unwrap_or_default())
    }
}
