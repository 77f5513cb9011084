//! A fitted curve: an intercept plus growing terms.

/// One growing term of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    Power(f64),
    NLogN,
    /// `base^(n - anchor)`. The anchor keeps the measured range from overflowing.
    Exponential {
        base: f64,
        anchor: f64,
    },
}

impl Term {
    pub(super) fn at(self, size: f64) -> f64 {
        match self {
            Self::Power(exponent) => size.powf(exponent),
            Self::NLogN => size * size.max(1.0).ln(),
            Self::Exponential { base, anchor } => base.powf(size - anchor),
        }
    }
}

/// A curve that never falls as the size grows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    pub(super) intercept: f64,
    /// Each term with its coefficient, which is positive.
    pub(super) terms: Vec<(Term, f64)>,
}

/// Crossings are sought up to this size, far past anything that a compiler can load.
const LARGEST_FORECAST: u64 = 1_000_000_000_000;

impl Curve {
    /// The curve's value at `size`.
    pub(crate) fn at(&self, size: f64) -> f64 {
        let growing = self.terms.iter().map(|(term, scale)| scale * term.at(size));
        self.intercept + growing.sum::<f64>()
    }

    /// The smallest size at which the curve is above `value`, if there is one.
    pub(crate) fn crossing(&self, value: f64) -> Option<u64> {
        let above = |size: u64| self.at(size as f64) > value;
        if !above(LARGEST_FORECAST) {
            return None;
        }
        let (mut low, mut high) = (1, LARGEST_FORECAST);
        while low < high {
            let middle = low.midpoint(high);
            if above(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Some(low)
    }
}
