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
#[derive(Clone, Copy)]
pub(crate) struct Forecast {
    /// The first size over it. `None` if the curve stays under it at any size that a compiler could load.
    pub size: Option<u64>,
    /// Whether that lies outside the measured sizes.
    pub is_extrapolated: bool,
}

impl Series<'_> {
    /// Where this series' memory crosses `budget`. `None` if its growth is inconclusive.
    pub(crate) fn forecast(&self, budget: MemoryBudget) -> Option<Forecast> {
        let curve = self.fit(self.memory_metric())?.curve.as_ref()?;
        let size = curve.crossing(budget.bytes as f64 / budget.overhead);
        let sizes = || self.finished().map(|point| point.size.map(u64::from));
        let is_extrapolated = !(sizes().min()?..=sizes().max()?).contains(&size);
        Some(Forecast {
            size,
            is_extrapolated,
        })
    }
}
