//! The figures of a compile that the search goes by, and what makes a difference plain to see.

use crate::model::hunt::SizePair;
use crate::model::{Measurement, Metric, Unit};

const MIB: f64 = (1 << 20) as f64;

/// One of the ways in which a compile's cost is read.
#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    /// The whole compile's figure, which the passes share.
    pub metric: Metric,
    /// The share of a figure that may be noise.
    pub noise: f64,
    /// A pass's excess below this says nothing.
    pub floor: f64,
    /// What `time` shows.
    pub shown: Metric,
    /// The suspect is plainly worse if it shows this multiple of the control's figure, and
    /// `least_gap` more.
    least_ratio: f64,
    least_gap: f64,
}

const HEAP: Gauge = Gauge {
    metric: Metric::PeakHeapBytes,
    noise: 0.02,
    floor: MIB / 8.0,
    shown: Metric::PeakRssBytes,
    least_ratio: 1.5,
    least_gap: 64.0 * MIB,
};
const RSS: Gauge = Gauge {
    metric: Metric::PeakRssBytes,
    noise: 0.03,
    floor: 2.0 * MIB,
    ..HEAP
};
const TIME: Gauge = Gauge {
    metric: Metric::CpuSeconds,
    noise: 0.15,
    floor: 0.002,
    shown: Metric::CpuSeconds,
    least_ratio: 2.0,
    least_gap: 0.5,
};

impl Gauge {
    pub fn of(unit: Unit, pair: &SizePair) -> Self {
        let has_heap = |side: &Measurement| side.get(Metric::PeakHeapBytes).is_some();
        match unit {
            Unit::Bytes if has_heap(&pair.suspect) && has_heap(&pair.control) => HEAP,
            Unit::Bytes => RSS,
            _ => TIME,
        }
    }

    /// Whether it repeats exactly.
    pub fn is_exact(self) -> bool {
        self.metric == HEAP.metric
    }

    /// What `pass` took, or with `None` the whole compile.
    pub fn read(self, measurement: &Measurement, pass: Option<&str>) -> f64 {
        let Some(pass) = pass else {
            return measurement.get(self.metric).unwrap_or(0.0);
        };
        measurement.phase(pass).map_or(0.0, |phase| {
            let held = phase.held_bytes.filter(|_| self.is_exact());
            held.map_or(phase.share.of(self.metric.unit()), |bytes| bytes as f64)
        })
    }

    pub fn excess(self, pair: &SizePair, pass: Option<&str>) -> f64 {
        self.read(&pair.suspect, pass) - self.read(&pair.control, pass)
    }

    /// The excess that is plain to see beside a control that shows `control`.
    pub fn plain_excess(self, control: f64) -> f64 {
        self.least_gap.max((self.least_ratio - 1.0) * control)
    }

    /// Whether both compiles finished, and anyone could see that the suspect is worse.
    pub fn is_plain(self, pair: &SizePair) -> bool {
        let shown = |side: &Measurement| side.get(self.shown).filter(|_| side.is_ok());
        let both = shown(&pair.suspect).zip(shown(&pair.control));
        both.is_some_and(|(suspect, control)| suspect - control >= self.plain_excess(control))
    }
}

/// The passes that ran, or one `None` for a compiler that announces none.
pub(crate) fn passes(measurement: &Measurement) -> Vec<Option<&str>> {
    let names = measurement.phases.iter().map(|phase| Some(&*phase.pass));
    let whole = measurement.phases.is_empty().then_some(None);
    names.chain(whole).collect()
}
