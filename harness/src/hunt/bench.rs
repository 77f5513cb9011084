//! The compilers under the hunt's limits, one of which is the clock.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use dbgstress_generators::internal::Family;

use super::compilers::{Compilers, Role, Trial};
use crate::model::hunt::{HuntTarget, Lead, SizePair};
use crate::model::{Limits, Measurement, Metric, Quantity, Status, Symptom};

/// A quick compile may take this long, and several times as long as an empty program besides.
const QUICK: Duration = Duration::from_secs(1);
const QUICK_START_UPS: f64 = 8.0;
/// A quick compile that ran out of time without having had the processor gets this much more.
const BUSY_FACTOR: u32 = 6;
/// A limit is the suspect's fault only if the control needs no more than this share of it.
const CLEAR_OF_LIMIT: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Bench<'a> {
    pub compilers: &'a dyn Compilers,
    pub limits: Limits,
    pub deadline: Option<Instant>,
    /// How long a compile is worth waiting for, if that is less than the limit.
    pub patience: Option<Duration>,
    /// The time on the compilers' clock at which the task in hand is given up.
    pub gives_up_at: f64,
}

/// The error that ends a task.
#[derive(Debug, PartialEq, strum::Display)]
pub(super) enum Overdue {
    /// The hunt's time is up.
    Hunt,
    /// The task has had its share.
    Task,
}

impl Bench<'_> {
    /// This bench for compiles that are not worth a long wait.
    pub fn quick(self) -> Self {
        let start_ups = Duration::from_secs_f64(QUICK_START_UPS * self.idle_seconds());
        self.waiting(QUICK + start_ups)
    }

    /// This bench with `factor` times the patience.
    pub fn slower(self, factor: u32) -> Self {
        self.patience
            .map_or(self, |patience| self.waiting(patience * factor))
    }

    fn waiting(self, patience: Duration) -> Self {
        let patience = Some(patience).filter(|&patience| patience < self.limits.timeout);
        Self { patience, ..self }
    }

    /// The suspect's CPU time on an empty program.
    pub fn idle_seconds(self) -> f64 {
        let idle = self.compilers.idle(Role::Suspect);
        idle.get(Metric::CpuSeconds).unwrap_or(0.0)
    }

    pub fn time_left(self) -> Duration {
        let left = |end: Instant| end.saturating_duration_since(Instant::now());
        self.deadline.map_or(Duration::MAX, left)
    }

    pub fn measure(self, trial: Trial) -> Result<Measurement> {
        let measure = |bench: Self| bench.in_time(|limits| self.compilers.measure(trial, limits));
        let measured = measure(self)?;
        let seconds = measured.get(Metric::CpuSeconds).unwrap_or(0.0);
        let was_starved = |patience: Duration| 2.0 * seconds < patience.as_secs_f64();
        if measured.status == Status::Timeout && self.patience.is_some_and(was_starved) {
            return measure(self.slower(BUSY_FACTOR));
        }
        Ok(measured)
    }

    pub fn both(self, family: &Family, size: u32) -> Result<SizePair> {
        SizePair::of(size, |role| self.measure((role, family, size)))
    }

    /// Both compiles as a person would run them.
    pub fn bare(self, family: &Family, size: u32) -> Result<SizePair> {
        let bare = |role| self.in_time(|limits| self.compilers.bare((role, family, size), limits));
        SizePair::of(size, bare)
    }

    /// The functions in which the trial's object differs from the control's, if they compare.
    pub fn differences(self, trial: Trial) -> Result<Option<Vec<String>>> {
        self.in_time(|limits| self.compilers.differences(trial, limits))
    }

    /// The seconds that the task in hand has left.
    pub fn share_left(self) -> f64 {
        self.gives_up_at - self.compilers.clock()
    }

    /// A lead for the limit that stops the suspect of `pair`, if the control stays well below it.
    pub fn limit_of(self, pair: &SizePair) -> Option<Lead> {
        let both = pair.comparison();
        // A busy machine takes time from a compile, and one that hangs may use none.
        let least = (self.timeout() / BUSY_FACTOR).as_secs_f64();
        let (quantity, limit) = match pair.suspect.status {
            Status::MemoryLimit => (Quantity::Bytes, self.limits.memory_bytes as f64),
            Status::Timeout => (
                Quantity::Seconds,
                both.totals(Quantity::Seconds).with.max(least),
            ),
            _ => return None,
        };
        let target = HuntTarget::of_ending(Symptom::of(quantity), &pair.suspect);
        let is_clear =
            pair.control.is_ok() && both.totals(quantity).without <= CLEAR_OF_LIMIT * limit;
        is_clear.then(|| Lead::certain(target, pair.size))
    }

    fn timeout(self) -> Duration {
        self.patience.unwrap_or(self.limits.timeout)
    }

    /// What the deadline cut short is no result.
    fn in_time<T>(self, compile: impl FnOnce(Limits) -> Result<T>) -> Result<T> {
        ensure!(self.share_left() > 0.0, Overdue::Task);
        let mut limits = self.limits;
        limits.timeout = self.timeout().min(self.time_left());
        let result = compile(limits)?;
        ensure!(!self.time_left().is_zero(), Overdue::Hunt);
        Ok(result)
    }
}
