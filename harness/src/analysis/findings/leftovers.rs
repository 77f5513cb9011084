//! What a file costs, and what the passes keep and leave behind.

use super::blow_up::shared_effort;
use super::{Fact, Figure, Finding, Rank};
use crate::analysis::{Feature, Provenance, Series, Study, TradeOff, common_size};
use crate::model::Metric;

/// The least and the most that a file takes among subjects that are measured alike.
#[derive(Debug)]
pub(crate) struct FileCost<'a> {
    pub memory: [Figure<'a>; 2],
    pub effort: Option<(Metric, [Figure<'a>; 2])>,
    pub values_given: Option<f64>,
    pub declares_given: Option<f64>,
    /// The highest peak, if every subject shows its own.
    pub values_peak: Option<f64>,
    pub most_values_left: Option<f64>,
}

/// The most unreachable code that any subject left.
#[derive(Debug)]
pub(crate) struct DeadCode<'a> {
    pub size: Option<u32>,
    pub blocks: u64,
    pub values: u64,
    pub leaving: Vec<&'a Series<'a>>,
    pub leaving_none: Vec<&'a Series<'a>>,
}

pub(super) fn of<'a>(study: &'a Study) -> Vec<Finding<'a>> {
    let mut found = Vec::new();
    let trade_offs = study.trade_offs();
    for provenance in [Provenance::Real, Provenance::Builtin] {
        let mut all = study.panel(Some(provenance));
        all.retain(|series| !study.is_twin(series));
        let mut add = |rank, fact, weight| {
            found.push(Finding::new(study, all[0], rank, fact).weighing(weight));
        };
        for metric in [Metric::PeakHeapBytes, Metric::PeakRssBytes] {
            let mut alike = all.clone();
            alike.retain(|series| series.memory_metric() == metric && series.at(None).is_some());
            let is_told = matches!(alike[..], [only] if study.debug_cost(only).is_some());
            if let Some(cost) = FileCost::new(&alike, metric).filter(|_| !is_told) {
                let weight = cost.memory[1].value;
                add(Rank::Outcome, Fact::FileCost(cost), weight);
            }
        }
        if let Some(dead) = DeadCode::new(&all) {
            let weight = dead.blocks as f64;
            add(Rank::Outcome, Fact::DeadCode(dead), weight);
        }
        for feature in Feature::ALL {
            let pairs = trade_offs.iter().copied();
            let pairs =
                pairs.filter(|p| (p.feature, p.series.provenance()) == (feature, provenance));
            let weighed = pairs.filter_map(|pair| Some((pair, effect(&pair)?)));
            if let Some((pair, effect)) = weighed.max_by(|a, b| a.1.total_cmp(&b.1)) {
                let is_cure = feature == Feature::Prune && !pair.series.prunes_a_shape();
                let rank = if is_cure { Rank::Effect } else { Rank::Outcome };
                add(rank, Fact::TradeOff(pair), effect);
            }
        }
    }
    found
}

/// How many times more memory one of the pair takes than the other.
fn effect(pair: &TradeOff) -> Option<f64> {
    let (with, without) = pair.memory()?;
    Some(with.max(without) / with.min(without)).filter(|effect| effect.is_finite())
}

impl<'a> FileCost<'a> {
    fn new(all: &[&'a Series], memory: Metric) -> Option<Self> {
        let range = |metric| Figure::range(all, metric, None);
        let most = |metric| range(metric).map(|[_, most]| most.value);
        let memory = range(memory)?;
        let effort = shared_effort(all);
        let shows_peaks = all.iter().all(|series| series.has(Metric::DebugValuesPeak));
        Some(Self {
            memory,
            effort: range(effort).map(|range| (effort, range)),
            values_given: most(Metric::DebugValuesIn),
            declares_given: most(Metric::DebugDeclaresIn).filter(|&declares| declares > 0.0),
            values_peak: most(Metric::DebugValuesPeak).filter(|_| shows_peaks),
            most_values_left: most(Metric::DebugValuesOut),
        })
    }

    /// Whether the variables are still in memory, as a front end leaves them, so that these passes
    /// had no debug values to work on.
    pub fn is_unpromoted(&self) -> bool {
        let values = [self.values_given, self.values_peak, self.most_values_left];
        self.declares_given.is_some() && values.into_iter().flatten().all(|count| count == 0.0)
    }
}

impl<'a> DeadCode<'a> {
    fn new(all: &[&'a Series]) -> Option<Self> {
        let size = common_size(all);
        let dead = |series: &Series| {
            let count = |metric| Some(series.figure_at(metric, size)? as u64);
            count(Metric::DeadBlocks).zip(count(Metric::DeadDebugValues))
        };
        let most = all.iter().filter_map(|series| dead(series)).max();
        let (blocks, values) = most.filter(|most| most.0 > 0)?;
        let leaving = |is_so: &dyn Fn((u64, u64)) -> bool| {
            all.iter()
                .copied()
                .filter(|s| dead(s).is_some_and(is_so))
                .collect()
        };
        Some(Self {
            size,
            blocks,
            values,
            leaving: leaving(&|dead| dead == (blocks, values)),
            leaving_none: leaving(&|dead| dead.0 == 0),
        })
    }
}
