//! How far each kind of figure may stray from a smooth curve.

use super::candidates::Candidate;
use super::growth::Growth;

/// Why a series is not smooth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noise {
    /// A count: it repeats exactly, and only the seed roughens it.
    Count,
    /// Heap bytes: they repeat, but rise in steps, because vectors double.
    Staircase,
    /// A time or a resident size, which differs from run to run.
    Jitter {
        /// The typical difference between samples, as a share of the figure.
        spread: f64,
        /// Figures below this are mostly noise.
        floor: f64,
    },
}

/// With this many points, steps do not line up into a smooth curve by chance.
const POINTS_THAT_SHOW_STEPS: usize = 6;

/// Where each size doubles the last, every point stands on the same part of its step.
pub(super) fn steps_cancel(points: &[(f64, f64)]) -> bool {
    let doubles = |pair: &[(f64, f64)]| (pair[1].0 / pair[0].0).log2().fract() == 0.0;
    points.windows(2).all(doubles)
}

impl Noise {
    /// Whether this noise, added to a plainer class, looks like `candidate`.
    pub(super) fn can_fake(self, candidate: &Candidate) -> bool {
        match (self, candidate.growth) {
            (Self::Count, _) => false,
            // A real tool's fixed costs level off as its input grows, which bends a line down.
            (_, Growth::Polynomial { exponent }) => exponent < 1.0,
            // Outgrowing the caches bends a quadratic time up, as a small cubic term would.
            (Self::Jitter { .. }, Growth::Cubic) => candidate.curve.terms.len() > 1,
            _ => false,
        }
    }

    /// Misfits below this are all equally good.
    pub(super) fn resolution(self, points: &[(f64, f64)]) -> f64 {
        match self {
            Self::Count => 0.005,
            Self::Staircase if points.len() >= POINTS_THAT_SHOW_STEPS => 0.015,
            Self::Staircase if steps_cancel(points) => 0.015,
            Self::Staircase => 0.045,
            Self::Jitter { spread, .. } => spread.clamp(0.04, 0.2),
        }
    }

    /// The largest misfit that the right class is expected to show.
    pub(super) fn allowance(self) -> f64 {
        match self {
            Self::Count => 0.1,
            Self::Staircase => 0.25,
            Self::Jitter { spread, .. } => (2.0 * spread).clamp(0.18, 0.3),
        }
    }

    /// A rise within this share of the smallest value is no growth.
    pub(super) fn flat_share(self) -> f64 {
        match self {
            Self::Count => 0.0,
            Self::Staircase => 0.001,
            Self::Jitter { spread, .. } => (6.0 * spread).max(0.4),
        }
    }
}
