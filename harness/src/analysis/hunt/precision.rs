//! How far one run's figures can be trusted, which the search needs to tell a faint lead from noise.

use crate::compare::Comparison;
use crate::model::{Metric, Quantity};

const MIB: f64 = (1 << 20) as f64;

/// That of the figure by which a comparison reads one resource.
#[derive(Clone, Copy)]
pub(crate) struct Precision {
    pub metric: Metric,
    /// The share of a figure that may be noise.
    pub noise: f64,
    /// A pass's excess below this says nothing.
    pub floor: f64,
}

impl Precision {
    pub fn of(comparison: Comparison, resource: Quantity) -> Self {
        let metric = comparison.metric(resource);
        let (noise, floor) = match metric {
            Metric::PeakHeapBytes => (0.02, MIB / 8.0),
            Metric::PeakRssBytes => (0.03, 2.0 * MIB),
            _ => (0.15, 0.002),
        };
        Self {
            metric,
            noise,
            floor,
        }
    }

    /// Whether it repeats exactly.
    pub fn is_exact(self) -> bool {
        [Metric::PeakHeapBytes, Metric::DebugSectionBytes].contains(&self.metric)
    }
}
