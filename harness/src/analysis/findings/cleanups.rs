//! Which cleanups blow up only where every cleanup does.

use indexmap::{IndexMap, IndexSet};

use super::blow_up::shared_effort;
use super::{Fact, Finding, Rank};
use crate::analysis::{Series, Study};
use crate::model::Metric;

/// How the cleanups of one compiler fare over several workloads.
#[derive(Debug)]
pub(crate) struct CleanupTally<'a> {
    /// The memory metric and the effort metric that were judged.
    pub metrics: [Metric; 2],
    /// How many workloads had cleanups to compare.
    pub studies: usize,
    /// Those that were measured on all of them, and tame wherever any was.
    pub safe: Vec<&'a Series<'a>>,
    /// Those that blow up where another is tame, and where.
    pub failing: Vec<(&'a Series<'a>, Vec<&'a Study<'a>>)>,
    /// Those that were not seen to fail, but are unmeasured or inconclusive somewhere.
    pub unproven: Vec<&'a Series<'a>>,
}

type Contest<'a> = (&'a Study<'a>, Vec<&'a Series<'a>>);

/// One tally for the built-in passes, and one for each program that our plugin was loaded into.
pub(super) fn tallies<'a>(studies: &'a [Study]) -> Vec<Finding<'a>> {
    let mut programs = IndexMap::<_, Vec<Contest>>::new();
    for study in studies.iter().filter(|study| study.has_sizes()) {
        for peers in study.peer_groups() {
            let is_plain = peers[0]
                .variant()
                .is_some_and(|v| v.salvage && !v.sink && !v.prune);
            if is_plain && peers.len() > 1 {
                let program = &peers[0].subject().name.program;
                programs.entry(program).or_default().push((study, peers));
            }
        }
    }
    programs
        .values()
        .filter_map(|contests| tally(contests))
        .collect()
}

fn tally<'a>(contests: &[Contest<'a>]) -> Option<Finding<'a>> {
    let metrics = |peers: &[&Series]| [peers[0].memory_metric(), shared_effort(peers)];
    let mut records = IndexMap::<_, (&Series, IndexMap<_, _>, usize)>::new();
    for (study, peers) in contests {
        let mut avoidable = metrics(peers).to_vec();
        avoidable.retain(|&metric| peers.iter().any(|peer| peer.is_tame(metric)));
        for &series in peers {
            let record = records.entry(&series.subject().label);
            let (_, failed, held) = record.or_insert((series, IndexMap::new(), 0));
            if avoidable.iter().any(|&metric| series.blows_up(metric)) {
                failed.insert(&study.slug, *study);
            }
            *held += usize::from(avoidable.iter().all(|&metric| series.is_tame(metric)));
        }
    }
    let slugs: IndexSet<_> = contests.iter().map(|(study, _)| &study.slug).collect();
    let mut tally = CleanupTally {
        metrics: metrics(&contests[0].1),
        studies: slugs.len(),
        safe: Vec::new(),
        failing: Vec::new(),
        unproven: Vec::new(),
    };
    for (series, failed, held) in records.into_values() {
        if !failed.is_empty() {
            tally.failing.push((series, failed.into_values().collect()));
        } else if held == contests.len() {
            tally.safe.push(series);
        } else {
            tally.unproven.push(series);
        }
    }
    let provenance = tally.safe.first()?.provenance();
    (tally.studies > 1 && !tally.failing.is_empty())
        .then(|| Finding::overall(Some(provenance), Rank::Summary, Fact::Cleanups(tally)))
}
