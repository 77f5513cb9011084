//! A fitted curve: an intercept and one growing term, perhaps hidden at first under a line.

/// Crossings are sought up to this size, far past anything that a compiler can load.
const LARGEST_FORECAST: u64 = 1_000_000_000_000;

/// The growing part of a curve, over sizes given as shares of the largest. It ends at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    Power(f64),
    NLogN,
    /// A power beside a line. `weight` is the power's part of the sum at the largest size.
    PowerAndLine {
        exponent: f64,
        weight: f64,
    },
    /// `steepness` is the exponent of the power that is as steep at the largest size.
    Exponential {
        steepness: f64,
    },
}

impl Term {
    pub(super) fn at(self, size: f64, largest: f64) -> f64 {
        let share = size / largest;
        match self {
            Self::Power(exponent) => share.powf(exponent),
            Self::NLogN => share * size.max(1.0).ln() / largest.max(2.0).ln(),
            Self::PowerAndLine { exponent, weight } => {
                weight * share.powf(exponent) + (1.0 - weight) * share
            }
            Self::Exponential { steepness } => (steepness * (share - 1.0)).exp(),
        }
    }

    /// The power of the size, leaving out a logarithm. An exponential's is infinite.
    pub(super) fn exponent(self) -> f64 {
        match self {
            Self::Power(exponent) | Self::PowerAndLine { exponent, .. } => exponent,
            Self::NLogN => 1.0,
            Self::Exponential { .. } => f64::INFINITY,
        }
    }
}

/// `intercept + slope * x`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct StraightLine {
    pub(super) intercept: f64,
    pub(super) slope: f64,
}

impl StraightLine {
    pub(super) fn at(self, x: f64) -> f64 {
        // A term may overflow, and zero times infinity is no number.
        self.intercept + self.slope * x.min(f64::MAX)
    }
}

/// A curve that never falls as the size grows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FittedCurve {
    pub(super) term: Term,
    /// The value as a function of the term.
    pub(super) line: StraightLine,
    /// What hides the term below a knee, as a function of the size's share of `largest`.
    pub(super) cover: Option<StraightLine>,
    pub(super) largest: f64,
    /// The value that the lines count as 1.
    pub(super) unit: f64,
}

impl FittedCurve {
    /// The curve's value at `size`.
    pub(crate) fn at(&self, size: f64) -> f64 {
        let own = self.line.at(self.term.at(size, self.largest));
        let cover = self.cover.unwrap_or_default().at(size / self.largest);
        self.unit * own.max(cover)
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
