//! Growth classes and their order.

use std::fmt;

/// How a figure grows with the size.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Growth {
    Constant,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    /// A power of the size that is not whole, or not known well enough to name.
    Polynomial {
        exponent: f64,
    },
    Exponential {
        base: f64,
    },
    Inconclusive {
        doubt: FitDoubt,
    },
}

/// Why the points cannot tell a class. It is shown in words that follow "inconclusive: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum FitDoubt {
    #[strum(to_string = "fewer than three sizes finished")]
    TooFewPoints,
    #[strum(to_string = "the sizes are too close together")]
    NarrowRange,
    #[strum(to_string = "the pass is too quick to time at these sizes")]
    TooFast,
    #[strum(to_string = "each time is one sample, taken while other points ran")]
    Disturbed,
    #[strum(to_string = "the growth is no larger than the noise")]
    LostInNoise,
    #[strum(to_string = "no class follows the points")]
    NothingFits,
    #[strum(to_string = "different classes follow the points equally well")]
    Ambiguous,
    #[strum(to_string = "the memory limit came far earlier than the smaller sizes imply")]
    LimitTooEarly,
}

/// A fitted exponent must differ by this much from another before it counts as worse.
pub(super) const EXPONENT_MARGIN: f64 = 0.25;

impl Growth {
    /// The class's name in `growth.json` and in every table.
    pub(crate) fn class(self) -> &'static str {
        self.into()
    }

    /// The power of the size, leaving out a logarithm.
    pub(crate) fn exponent(self) -> Option<f64> {
        match self {
            Self::Constant => Some(0.0),
            Self::Linear | Self::Linearithmic => Some(1.0),
            Self::Quadratic => Some(2.0),
            Self::Cubic => Some(3.0),
            Self::Polynomial { exponent } => Some(exponent),
            Self::Exponential { .. } | Self::Inconclusive { .. } => None,
        }
    }

    /// The factor for each unit of size, if the growth is exponential.
    pub(crate) fn base(self) -> Option<f64> {
        match self {
            Self::Exponential { base } => Some(base),
            _ => None,
        }
    }

    /// The class's place in the order of growth. `inconclusive` has none.
    pub(crate) fn rank(self) -> Option<f64> {
        match self {
            Self::Linearithmic => Some(1.1),
            Self::Exponential { .. } => Some(f64::INFINITY),
            _ => self.exponent(),
        }
    }

    /// Whether this class grows faster than `other`. Never true if either is inconclusive.
    pub(crate) fn is_worse_than(self, other: Self) -> bool {
        let fitted = |growth| matches!(growth, Self::Polynomial { .. });
        let margin = if fitted(self) || fitted(other) {
            EXPONENT_MARGIN
        } else {
            0.0
        };
        self.rank()
            .zip(other.rank())
            .is_some_and(|(this, other)| this > other + margin)
    }

    /// Whether this class grows faster than n log n.
    pub(crate) fn blows_up(self) -> bool {
        self.is_worse_than(Self::Linearithmic)
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_near = |whole: Self| !self.is_worse_than(whole) && !whole.is_worse_than(*self);
        match self {
            // A whole power has one word, even where the interval is too wide for its class.
            Self::Polynomial { .. } if is_near(Self::Quadratic) => f.write_str("about quadratic"),
            Self::Polynomial { .. } if is_near(Self::Cubic) => f.write_str("about cubic"),
            Self::Polynomial { exponent } => write!(f, "polynomial n^{exponent:.1}"),
            _ => f.write_str(self.class()),
        }
    }
}
