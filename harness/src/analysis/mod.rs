//! What figures mean: how they grow, what debug info costs, and which pass is to blame.

mod debug_cost;
mod findings;
mod forecast;
pub(crate) mod gate;
pub(crate) mod growth;
pub(crate) mod hunt;
mod noise;
mod pass_growth;
mod peers;
mod series;
mod study;

pub(crate) use crate::model::Provenance;
pub(crate) use debug_cost::DebugCost;
pub(crate) use findings::{Finding, findings};
pub(crate) use forecast::MemoryBudget;
pub(crate) use series::Series;
pub(crate) use study::{Study, studies};
