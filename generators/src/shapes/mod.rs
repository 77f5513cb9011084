//! The shapes. Each file draws one and says what it is for.

mod braid;
mod dead_cycles;
mod empty_calls;
mod fan_in;
mod funnel;
mod hub;
mod ladder;
mod phi_fold;
mod random;
mod weave;

use crate::Shape;
use crate::draft::Draft;

pub(crate) const ALL: &[Shape] = &[
    Shape(&braid::BRAID),
    Shape(&weave::WEAVE),
    Shape(&hub::HUB),
    Shape(&hub::COLD_HUB),
    Shape(&hub::DISTINCT_HUB),
    Shape(&funnel::FUNNEL),
    Shape(&ladder::LADDER),
    Shape(&fan_in::FAN_IN),
    Shape(&phi_fold::PHI_FOLD),
    Shape(&dead_cycles::DEAD_CYCLES),
    Shape(&random::RANDOM),
    Shape(&empty_calls::EMPTY_CALLS),
];

/// The fields are documented on [`Shape`]'s methods.
pub(crate) struct Definition {
    pub name: &'static str,
    pub stresses: &'static str,
    pub pass: &'static str,
    pub opt_passes: &'static str,
    pub default_sizes: &'static [u32],
    pub draw: fn(&mut Draft, u32),
}

impl Definition {
    /// A shape for jump threading, with sizes that suit quadratic growth.
    const fn new(name: &'static str, draw: fn(&mut Draft, u32), stresses: &'static str) -> Self {
        let default_sizes = &[125, 250, 500, 1000, 2000];
        Definition {
            name,
            stresses,
            pass: "jump-threading",
            opt_passes: "jump-threading",
            default_sizes,
            draw,
        }
    }
}

const EXPONENTIAL_SIZES: &[u32] = &[6, 8, 10, 12, 14, 16, 18];
