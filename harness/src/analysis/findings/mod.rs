//! What is worth telling about a sweep, as data. Each fact comes from the figures; none knows a
//! workload. `output` has the words.

mod blow_up;
mod cleanups;
mod debug_info;
mod leftovers;
mod trouble;

pub(crate) use blow_up::{BlowUp, Figure, Residue};
pub(crate) use cleanups::CleanupTally;
pub(crate) use debug_info::DebugEffect;
pub(crate) use leftovers::{DeadCode, FileCost};
pub(crate) use trouble::Trouble;

use super::{Gap, Provenance, Series, Study, TradeOff, gaps};
use crate::model::Run;

/// A fact, with where it belongs and how much it matters.
#[derive(Debug)]
pub(crate) struct Finding<'a> {
    /// `None` if it is about the whole sweep.
    pub study: Option<&'a Study<'a>>,
    pub provenance: Option<Provenance>,
    pub rank: Rank,
    /// Orders findings of one rank. For an effect, it is how many times more is needed.
    pub weight: f64,
    pub fact: Fact<'a>,
}

#[derive(Debug)]
pub(crate) enum Fact<'a> {
    NothingMeasured,
    Gap(Gap),
    /// Something that went wrong, or that qualifies the figures, for each of these series.
    Trouble(Trouble<'a>, Vec<&'a Series<'a>>),
    /// Among peers, some grow faster than n log n.
    BlowUp(BlowUp<'a>),
    /// These peers' memory does not.
    Calm(Vec<&'a Series<'a>>),
    DebugCost(Box<DebugEffect<'a>>),
    Cleanups(CleanupTally<'a>),
    TradeOff(TradeOff<'a>),
    FileCost(FileCost<'a>),
    DeadCode(DeadCode<'a>),
}

/// From most to least worth a reader's first look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Rank {
    /// Figures are missing.
    Warning,
    /// A subject needs far more than it could.
    Effect,
    /// It sums up every workload.
    Summary,
    /// What a pass keeps or leaves behind.
    Outcome,
    /// Nothing is known to blow up.
    Calm,
    /// For the workload's own section only.
    Detail,
}

/// Every finding, most important first. Within a rank, real compilers come first.
pub(crate) fn findings<'a>(studies: &'a [Study], runs: &'a [Run]) -> Vec<Finding<'a>> {
    let nothing = studies.is_empty().then_some(Fact::NothingMeasured);
    let missing = nothing
        .into_iter()
        .chain(gaps(runs).into_iter().map(Fact::Gap));
    let mut all: Vec<_> = missing
        .map(|fact| Finding::overall(None, Rank::Warning, fact))
        .collect();
    all.extend(cleanups::tallies(studies));
    for study in studies {
        all.extend(blow_up::of(study, runs));
        all.extend(debug_info::of(study));
        all.extend(leftovers::of(study));
        all.extend(trouble::of(study));
    }
    all.sort_by(|a, b| {
        let order = (a.rank, a.provenance).cmp(&(b.rank, b.provenance));
        order.then(b.weight.total_cmp(&a.weight))
    });
    all
}

impl<'a> Finding<'a> {
    /// A finding on `series` and its like.
    fn new(study: &'a Study, series: &Series, rank: Rank, fact: Fact<'a>) -> Self {
        Self {
            study: Some(study),
            ..Self::overall(Some(series.provenance()), rank, fact)
        }
    }

    fn overall(provenance: Option<Provenance>, rank: Rank, fact: Fact<'a>) -> Self {
        Self {
            study: None,
            provenance,
            rank,
            weight: 0.0,
            fact,
        }
    }

    fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    pub fn is_about(&self, study: &Study) -> bool {
        self.study.is_some_and(|own| own.slug == study.slug)
    }

    /// The series that shows this effect best.
    pub fn worst(&self) -> Option<&'a Series<'a>> {
        match &self.fact {
            Fact::BlowUp(blow_up) => Some(blow_up.most.series),
            Fact::DebugCost(effect) => Some(effect.series),
            Fact::FileCost(cost) => Some(cost.memory[1].series),
            Fact::Trouble(Trouble::Stopped { .. }, all) => all.first().copied(),
            _ => None,
        }
    }
}
