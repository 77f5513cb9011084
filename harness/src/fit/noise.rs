//! How far each kind of figure may stray from a smooth curve.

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

impl Noise {
    /// Misfits below this are all equally good.
    pub(super) fn resolution(self, points: &[(f64, f64)]) -> f64 {
        // Where each size doubles the last, every point stands on the same part of its step.
        let doubles = |pair: &[(f64, f64)]| (pair[1].0 / pair[0].0).log2().fract() == 0.0;
        match self {
            Self::Count => 0.005,
            Self::Staircase if points.len() >= POINTS_THAT_SHOW_STEPS => 0.015,
            Self::Staircase if points.windows(2).all(doubles) => 0.015,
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
