//! What debug info costs each subject that was measured with and without it.

use super::{Fact, Finding, Rank};
use crate::analysis::{DebugCost, Excess, Series, Study};
use crate::model::Unit;

/// A series beside its twin.
#[derive(Debug)]
pub(crate) struct DebugEffect<'a> {
    pub series: &'a Series<'a>,
    pub twin: &'a Series<'a>,
    pub cost: DebugCost<'a>,
    pub memory_culprits: Vec<String>,
    pub time_culprits: Vec<String>,
}

pub(super) fn of<'a>(study: &'a Study) -> impl Iterator<Item = Finding<'a>> {
    study.series.iter().filter_map(move |series| {
        let cost = study.debug_cost(series)?;
        let excesses = || cost.memory.iter().chain(&cost.time);
        let grows = |excess: &Excess| excess.blows_up() || series.blows_up(excess.metric);
        let rank = if series.prunes_a_shape() {
            Rank::Detail
        } else if excesses().any(grows) {
            Rank::Effect
        } else if excesses().any(Excess::is_notable) || !study.has_sizes() {
            Rank::Outcome
        } else {
            Rank::Calm
        };
        let ratios = excesses()
            .map(|excess| excess.costs.ratio())
            .filter(|ratio| ratio.is_finite());
        let weight = ratios.reduce(f64::max).unwrap_or(1.0);
        let effect = DebugEffect {
            series,
            twin: study.twin(series)?,
            memory_culprits: study.culprits(series, Unit::Bytes),
            time_culprits: study.culprits(series, Unit::Seconds),
            cost,
        };
        Some(Finding::new(study, series, rank, Fact::DebugCost(Box::new(effect))).weighing(weight))
    })
}
