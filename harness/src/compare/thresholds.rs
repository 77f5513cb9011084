//! How large an excess must be to count.

use super::Costs;
use crate::model::Unit;

const MIB: f64 = (1 << 20) as f64;

/// The least excess in memory, and in time.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    memory: Bar,
    time: Bar,
}

/// An excess must be this share of the cost without it, and this large.
#[derive(Clone, Copy)]
struct Bar {
    share: f64,
    amount: f64,
}

impl Thresholds {
    /// Debug info costs every program something. Beyond this it is worth looking for a culprit.
    pub const NOTABLE: Self = Self {
        memory: Bar {
            share: 0.25,
            amount: 4.0 * MIB,
        },
        time: Bar {
            share: 0.25,
            amount: 0.1,
        },
    };
    /// The same shares at any amount, for an excess that grows with the size.
    pub const PROPORTIONAL: Self = Self {
        memory: Bar {
            amount: 0.0,
            ..Self::NOTABLE.memory
        },
        time: Bar {
            amount: 0.0,
            ..Self::NOTABLE.time
        },
    };
    /// For a compile whose times did not repeat.
    pub const NOTABLE_MEMORY: Self = Self {
        time: Bar {
            amount: f64::INFINITY,
            ..Self::NOTABLE.time
        },
        ..Self::NOTABLE
    };
    /// What anyone can see with `time`, in one run on a busy machine.
    pub const PLAIN: Self = Self {
        memory: Bar {
            share: 0.5,
            amount: 64.0 * MIB,
        },
        time: Bar {
            share: 1.0,
            amount: 0.5,
        },
    };

    /// The least excess that counts beside a cost of `without`.
    pub fn least_excess(self, resource: Unit, without: f64) -> f64 {
        let bar = if resource == Unit::Bytes {
            self.memory
        } else {
            self.time
        };
        bar.amount.max(bar.share * without)
    }

    pub fn are_exceeded(self, resource: Unit, costs: Costs) -> bool {
        costs.excess() > self.least_excess(resource, costs.without)
    }
}
