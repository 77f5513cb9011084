//! What debug info does to a compile, if it does anything of note.

use super::{Comparison, Thresholds, shown_metric};
use crate::model::{Measurement, Quantity, RESOURCES, Status, Symptom};

impl Comparison<'_> {
    /// A crash, or the resource that ran out, or else the one that debug info multiplies more. Of a
    /// pass that is guilty of both it is memory, whose figure is the same in every run.
    pub fn symptom(self, thresholds: Thresholds) -> Option<Symptom> {
        if self.with.status == Status::Crashed && self.is_stopped_by_debug_info() {
            return Some(Symptom::Crash);
        }
        // A link that is refused has shown no cost.
        if self.with.status == Status::Rejected {
            return None;
        }
        let pass = |resource| {
            Some(
                self.culprits(resource, thresholds)
                    .into_iter()
                    .next()?
                    .place
                    .pass,
            )
        };
        let has_one_culprit =
            pass(Quantity::Bytes).is_some() && pass(Quantity::Bytes) == pass(Quantity::Seconds);
        let weight = |resource| {
            (
                self.with.status == limit_on(resource),
                pass(resource).is_some(),
                has_one_culprit && resource == Quantity::Bytes,
                self.totals(resource).ratio(),
            )
        };
        let exceeded =
            (RESOURCES.into_iter()).filter(|&resource| self.exceeds(resource, thresholds));
        exceeded
            .reduce(|a, b| if weight(b) > weight(a) { b } else { a })
            .map(Symptom::of)
    }

    /// Whether debug info adds more than `thresholds` allow, or makes the resource run out.
    pub fn exceeds(self, resource: Quantity, thresholds: Thresholds) -> bool {
        if self.is_stopped_by_debug_info() && self.with.status == limit_on(resource) {
            return true;
        }
        // A figure that was cut short would make any other look large.
        (self.without.is_ok() || self.is_stopped_by_debug_info())
            && thresholds.are_exceeded(resource, self.totals(resource))
    }

    /// Whether both compiles finished, and anyone could see with `time` that the first is worse.
    pub fn is_plain(self, resource: Quantity) -> bool {
        let shown = self
            .of_metric(shown_metric(resource))
            .filter(|_| self.is_finished());
        shown.is_some_and(|shown| Thresholds::PLAIN.are_exceeded(resource, shown))
    }

    /// Whether it fails with debug info, at a stage that it gets past without.
    pub fn is_stopped_by_debug_info(self) -> bool {
        let stage = |side: &Measurement| self.stage(&side.running.as_ref()?.pass);
        let stops_sooner = || {
            stage(self.with)
                .zip(stage(self.without))
                .is_some_and(|(with, without)| with < without)
        };
        !self.with.is_ok() && (self.without.is_ok() || stops_sooner())
    }
}

fn limit_on(resource: Quantity) -> Status {
    match resource {
        Quantity::Bytes => Status::MemoryLimit,
        _ => Status::Timeout,
    }
}
