//! What figures mean: how they grow, what debug info costs, and which pass is to blame.

mod debug_cost;
pub(crate) mod findings;
mod forecast;
mod gaps;
pub(crate) mod gate;
pub(crate) mod growth;
pub(crate) mod hunt;
mod noise;
mod pass_growth;
mod peers;
mod series;
mod study;
mod trade_off;

pub(crate) use debug_cost::{DebugCost, Excess};
pub(crate) use forecast::{Budget, Forecast};
pub(crate) use gaps::{Gap, gaps};
pub(crate) use peers::Provenance;
pub(crate) use series::Series;
pub(crate) use study::{Study, common_size, studies};
pub(crate) use trade_off::{Feature, TradeOff};
