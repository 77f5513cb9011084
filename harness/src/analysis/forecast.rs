//! The size at which a series would outgrow a memory budget.

use super::Series;

/// The memory that a build machine has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MemoryBudget {
    pub bytes: u64,
    /// How many times the measured memory the real build needs, such as 5 to 10 with a sanitizer.
    pub overhead: f64,
}

/// Where a fitted curve meets a [`MemoryBudget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forecast {
    /// The smallest measured size is over the budget already.
    AlreadyOver { size: u32 },
    /// The first size over the budget lies among the measured sizes.
    Interpolated { size: u64 },
    /// The first size over the budget lies beyond them.
    Extrapolated { size: u64 },
    /// The curve stays under the budget at any size that a compiler could load.
    Never,
    /// The fit is inconclusive.
    Unknown,
}

impl Forecast {
    /// The first size over the budget, if there is one.
    pub fn size(self) -> Option<u64> {
        match self {
            Self::AlreadyOver { size } => Some(size.into()),
            Self::Interpolated { size } | Self::Extrapolated { size } => Some(size),
            Self::Never | Self::Unknown => None,
        }
    }
}

impl Series<'_> {
    /// Where this series' memory crosses `budget`.
    pub(crate) fn forecast(&self, budget: MemoryBudget) -> Forecast {
        let metric = self.memory_metric();
        let curve = self.fit(metric).and_then(|fit| fit.curve.as_ref());
        let (Some(curve), &[smallest, .., largest]) = (curve, &self.sizes(metric)[..]) else {
            return Forecast::Unknown;
        };
        match curve.crossing(budget.bytes as f64 / budget.overhead) {
            None => Forecast::Never,
            Some(size) if size <= smallest.into() => Forecast::AlreadyOver { size: smallest },
            Some(size) if size <= largest.into() => Forecast::Interpolated { size },
            Some(size) => Forecast::Extrapolated { size },
        }
    }
}
