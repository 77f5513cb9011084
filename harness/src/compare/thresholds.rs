//! How large an excess must be to count.

use super::Costs;
use crate::model::Quantity;

const MIB: f64 = (1 << 20) as f64;

/// An excess must be a share of the cost without it, and an amount. Each pair is for memory, then time.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    shares: [f64; 2],
    amounts: [f64; 2],
}

impl Thresholds {
    /// Debug info costs every program something. Beyond this it is worth looking for a culprit.
    pub const NOTABLE: Self = Self {
        shares: [0.25, 0.25],
        amounts: [4.0 * MIB, 0.1],
    };
    /// The same shares at any amount, for an excess that grows with the size.
    pub const PROPORTIONAL: Self = Self {
        amounts: [0.0, 0.0],
        ..Self::NOTABLE
    };
    /// For a compile whose times did not repeat.
    pub const NOTABLE_MEMORY: Self = Self {
        amounts: [Self::NOTABLE.amounts[0], f64::INFINITY],
        ..Self::NOTABLE
    };
    /// What anyone can see with `time`, in one run on a busy machine.
    pub const PLAIN: Self = Self {
        shares: [0.5, 1.0],
        amounts: [64.0 * MIB, 0.5],
    };

    /// The least excess that counts beside a cost of `without`.
    pub fn least_excess(self, resource: Quantity, without: f64) -> f64 {
        let at = usize::from(resource != Quantity::Bytes);
        self.amounts[at].max(self.shares[at] * without)
    }

    pub fn are_exceeded(self, resource: Quantity, costs: Costs) -> bool {
        costs.excess() > self.least_excess(resource, costs.without)
    }
}
