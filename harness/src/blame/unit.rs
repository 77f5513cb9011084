//! The figures that follow from a stored unit.

use crate::model::{Status, Unit};
use crate::store::blame::{BlamedUnit, Cost, Culprit, PassCost, Side};

/// Debug info costs every program something. It is of note once it adds this share,
const NOTABLE_SHARE: f64 = 0.25;
/// and at least this much.
const NOTABLE_BYTES: f64 = (4 << 20) as f64;
const NOTABLE_SECONDS: f64 = 0.1;

/// Memory, then time.
pub(super) const RESOURCES: [Unit; 2] = [Unit::Bytes, Unit::Seconds];

impl BlamedUnit {
    /// With debug info, then without.
    pub(super) fn sides(&self) -> Option<[&Side; 2]> {
        Some([self.with.as_ref()?, self.without.as_ref()?])
    }

    /// Whether both compiles ran to their end.
    pub(super) fn is_finished(&self) -> bool {
        (self.sides()).is_some_and(|sides| sides.iter().all(|side| side.status == Status::Ok))
    }

    /// Whether memory means the heap. Otherwise it is RSS.
    pub(super) fn has_heap(&self) -> bool {
        self.sides()
            .is_some_and(|sides| sides.iter().all(|side| side.peak_heap_bytes.is_some()))
    }

    /// The peak memory or the CPU time, with debug info and without.
    pub(super) fn totals(&self, resource: Unit) -> Option<[f64; 2]> {
        Some(self.sides()?.map(|side| match resource {
            Unit::Bytes => {
                (side.peak_heap_bytes.filter(|_| self.has_heap())).unwrap_or(side.peak_rss_bytes)
                    as f64
            }
            _ => side.cpu_seconds,
        }))
    }

    pub(super) fn excess(&self, resource: Unit) -> f64 {
        self.totals(resource)
            .map_or(0.0, |[with, without]| with - without)
    }

    /// Whether debug info adds enough to look for a culprit.
    pub(super) fn is_notable(&self, resource: Unit) -> bool {
        let Some([with, without]) = self.sides() else {
            return false;
        };
        if self.is_stopped_by_debug_info() && with.status == limit_on(resource) {
            return true;
        }
        // A figure that was cut short would make any other look large.
        let is_comparable = without.status == Status::Ok || self.is_stopped_by_debug_info();
        let least = if resource == Unit::Bytes {
            NOTABLE_BYTES
        } else {
            NOTABLE_SECONDS
        };
        let background = self.totals(resource).map_or(0.0, |[_, without]| without);
        is_comparable && self.excess(resource) > least.max(NOTABLE_SHARE * background)
    }

    /// Whether it fails with debug info, at a place that it gets past without.
    pub(super) fn is_stopped_by_debug_info(&self) -> bool {
        let Some([with, without]) = self.sides().filter(|[with, _]| with.status != Status::Ok)
        else {
            return false;
        };
        let position = |side: &Side| {
            let running = side.running.as_ref()?;
            let stage = self
                .passes
                .iter()
                .find(|pass| pass.pass == running.pass)
                .map(|pass| pass.stage as u8);
            Some(stage.unwrap_or(0))
        };
        without.status == Status::Ok
            || position(with)
                .zip(position(without))
                .is_some_and(|(with, without)| with < without)
    }

    pub(super) fn culprit(&self, resource: Unit) -> Option<&Culprit> {
        match resource {
            Unit::Bytes => self.memory_culprit.as_ref(),
            _ => self.time_culprit.as_ref(),
        }
    }

    /// The resource that ran out, or else the one that debug info multiplies more. Of a pass that
    /// is guilty of both it is memory, whose figure is the same in every run.
    pub(super) fn worst_resource(&self) -> Option<Unit> {
        let pass = |resource| self.culprit(resource).map(|culprit| &culprit.location.pass);
        let has_one_culprit =
            pass(Unit::Bytes).is_some() && pass(Unit::Bytes) == pass(Unit::Seconds);
        let weight = |resource: Unit| {
            let ran_out =
                (self.with.as_ref()).is_some_and(|with| with.status == limit_on(resource));
            let is_exact = has_one_culprit && resource == Unit::Bytes;
            let ratio = (self.totals(resource)).map_or(0.0, |[with, without]| with / without);
            (ran_out, pass(resource).is_some(), is_exact, ratio)
        };
        let notable = RESOURCES
            .into_iter()
            .filter(|&resource| self.is_notable(resource));
        notable.reduce(|a, b| if weight(b) > weight(a) { b } else { a })
    }
}

fn limit_on(resource: Unit) -> Status {
    match resource {
        Unit::Bytes => Status::MemoryLimit,
        _ => Status::Timeout,
    }
}

impl Cost {
    pub(super) fn of(self, resource: Unit) -> f64 {
        match resource {
            Unit::Bytes => self.memory_rise_bytes as f64,
            _ => self.seconds,
        }
    }
}

impl PassCost {
    pub(super) fn excess(&self, resource: Unit) -> f64 {
        self.with.of(resource) - self.without.of(resource)
    }
}

/// Puts first the units that debug info stops, then those to which it adds most memory, and last
/// those that could not be measured.
pub(super) fn rank(units: &mut [BlamedUnit]) {
    let key = |unit: &BlamedUnit| {
        (
            unit.error.is_none(),
            unit.is_stopped_by_debug_info(),
            unit.excess(Unit::Bytes) as i64,
        )
    };
    units.sort_by(|a, b| key(b).cmp(&key(a)).then_with(|| a.input.cmp(&b.input)));
}
