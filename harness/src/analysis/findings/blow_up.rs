//! Who blows up where, and by how much.

use super::{Fact, Finding, Rank};
use crate::analysis::growth::Growth;
use crate::analysis::{Series, Study, common_size};
use crate::model::text::natural_key;
use crate::model::{Metric, Run, SubjectName};

/// A subject this many times cheaper than another of its class is still worth a contrast.
const STRIKING_RATIO: f64 = 4.0;

/// One metric that grows faster than n log n under some of a group of peers.
#[derive(Debug)]
pub(crate) struct BlowUp<'a> {
    pub metric: Metric,
    /// All of them, whether they blow up or not.
    pub peers: Vec<&'a Series<'a>>,
    /// Where the figures are from.
    pub size: Option<u32>,
    pub most: Figure<'a>,
    /// The cheapest peer, if it is tame or far cheaper.
    pub least: Option<Figure<'a>>,
    /// The passes to blame in the costliest peer.
    pub culprits: Vec<String>,
    pub first_bad: Option<Release<'a>>,
    pub residue: Option<Residue>,
}

/// A figure, and whose it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure<'a> {
    pub value: f64,
    pub series: &'a Series<'a>,
}

/// The release from which every later one blows up, and the tame one before it.
#[derive(Debug)]
pub(crate) struct Release<'a> {
    pub version: &'a str,
    pub growth: Growth,
    pub last_good: &'a str,
}

/// What is left at the end of the debug values that filled the heap.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Residue {
    Few {
        left: f64,
    },
    /// A cleanup ran, and removed none.
    Irreducible {
        given: f64,
        left: f64,
    },
    Many {
        given: f64,
        left: f64,
    },
}

impl<'a> Figure<'a> {
    /// The least and the most of `metric` among `all` at `size`.
    pub(super) fn range(
        all: &[&'a Series],
        metric: Metric,
        size: Option<u32>,
    ) -> Option<[Self; 2]> {
        let figure = |&series: &&'a Series| {
            Some(Self {
                value: series.figure_at(metric, size)?,
                series,
            })
        };
        let figures = || all.iter().filter_map(figure);
        let by_value = |a: &Self, b: &Self| a.value.total_cmp(&b.value);
        Some([figures().min_by(by_value)?, figures().max_by(by_value)?])
    }
}

pub(super) fn of<'a>(study: &'a Study, runs: &'a [Run]) -> Vec<Finding<'a>> {
    let mut found = Vec::new();
    let mut told = Vec::new();
    for peers in study
        .peer_groups()
        .into_iter()
        .filter(|_| study.has_sizes())
    {
        let (memory, effort) = (peers[0].memory_metric(), shared_effort(&peers));
        // A `+sink` group that behaves as the plain one does is not news.
        let classes = |series: &&Series| {
            let class = |metric| {
                series
                    .growth(metric)
                    .filter(|g| g.blows_up())
                    .map(Growth::class)
            };
            (
                series.variant().map(|v| v.cleanup),
                [memory, effort].map(class),
            )
        };
        let story: Vec<_> = peers.iter().map(classes).collect();
        if peers[0].subject().name.is_builtin() && !peers[0].prunes_a_shape() {
            if told.contains(&story) {
                continue;
            }
            told.push(story);
        }

        // A heap that blows up takes the effort with it, so only the others' effort is news.
        let is_effort_news = peers
            .iter()
            .any(|s| s.blows_up(effort) && !s.blows_up(memory));
        let metrics = [memory].into_iter().chain(is_effort_news.then_some(effort));
        let mut blow_ups: Vec<_> = metrics
            .filter_map(|m| BlowUp::new(study, &peers, m, runs))
            .collect();
        let tame: Vec<_> = peers
            .iter()
            .copied()
            .filter(|s| s.is_tame(memory))
            .collect();
        let mut is_calm = blow_ups.is_empty() && !tame.is_empty();
        // The cost of debug info tells each one's growth, which leaves only contrasts to tell.
        if peers
            .iter()
            .all(|series| study.debug_cost(series).is_some())
        {
            blow_ups.retain(|blow_up| blow_up.least.is_some());
            is_calm = false;
        }
        let finding = |rank, fact| {
            let rank = if peers[0].prunes_a_shape() {
                Rank::Detail
            } else {
                rank
            };
            Finding::new(study, peers[0], rank, fact)
        };
        for blow_up in blow_ups {
            let effect = blow_up.effect();
            found.push(finding(Rank::Effect, Fact::BlowUp(blow_up)).weighing(effect));
        }
        found.extend(is_calm.then(|| finding(Rank::Calm, Fact::Calm(tame))));
    }
    found
}

/// The best measure of effort that every peer with a finished point has.
pub(super) fn shared_effort(peers: &[&Series]) -> Metric {
    let measured = || {
        peers
            .iter()
            .filter(|series| series.finished().next().is_some())
    };
    let first = measured().next().unwrap_or(&peers[0]);
    let best = first.effort_metric();
    if measured().all(|series| series.has(best)) {
        best
    } else {
        first.time_metric()
    }
}

impl<'a> BlowUp<'a> {
    fn new(
        study: &Study<'a>,
        peers: &[&'a Series],
        metric: Metric,
        runs: &'a [Run],
    ) -> Option<Self> {
        let blown: Vec<_> = peers
            .iter()
            .copied()
            .filter(|s| s.blows_up(metric))
            .collect();
        let tame: Vec<_> = peers
            .iter()
            .copied()
            .filter(|s| s.is_tame(metric))
            .collect();
        // One subject that stopped early must not pull the comparison down to its sizes.
        let sizes = blown
            .iter()
            .flat_map(|s| s.finished())
            .map(|point| point.size);
        let shared = sizes.filter(|&size| tame.iter().any(|s| s.at(size).is_some()));
        let size = shared.max().unwrap_or_else(|| common_size(&blown));

        let [_, most] = Figure::range(&blown, metric, size)?;
        let rivals = if tame.is_empty() { peers } else { &tame };
        let least = Figure::range(rivals, metric, size).map(|[least, _]| least);
        let least =
            least.filter(|least| !tame.is_empty() || most.value >= STRIKING_RATIO * least.value);
        let needs_reason = least.is_none() && metric == peers[0].memory_metric();
        Some(Self {
            metric,
            peers: peers.to_vec(),
            size,
            most,
            least,
            culprits: study.culprits(most.series, metric.unit()),
            first_bad: first_bad_release(peers, metric, runs),
            residue: residue(&blown, size).filter(|_| needs_reason),
        })
    }

    /// How many times more is needed than the cheapest peer needs, or than linear growth would.
    fn effect(&self) -> f64 {
        let linear = || {
            let first = self.most.series.finished().next()?;
            Some(self.metric.of(first)? * f64::from(self.size?) / f64::from(first.size?))
        };
        let reference = self.least.map(|least| least.value).or_else(linear);
        reference
            .filter(|&value| value > 0.0)
            .map_or(1.0, |value| self.most.value / value)
    }
}

/// Only peers that are given from the oldest release to the newest have a first bad one.
fn first_bad_release<'a>(
    peers: &[&Series],
    metric: Metric,
    runs: &'a [Run],
) -> Option<Release<'a>> {
    let version = |series: &&Series| {
        let label = series.subject().series_label();
        let mut records = runs.iter().flat_map(|run| &run.subjects);
        Some(
            records
                .find(|record| record.subject == label)?
                .version
                .as_str(),
        )
    };
    let versions: Vec<_> = peers.iter().map(version).collect::<Option<_>>()?;
    // Commands are all of one kind, whichever compilers they run.
    let is_one_tool = peers[0].subject().name.kind != SubjectName::COMMAND;
    let split =
        |version: &'a str| Some(version.split_at(version.find(|c: char| c.is_ascii_digit())?));
    let is_later = |pair: &[&'a str]| {
        split(pair[0])
            .zip(split(pair[1]))
            .is_some_and(|(old, new)| {
                (is_one_tool || old.0 == new.0) && natural_key(old.1) < natural_key(new.1)
            })
    };
    let good = peers.iter().rposition(|series| !series.blows_up(metric))?;
    let (bad, growth) = (
        versions.get(good + 1)?,
        peers.get(good + 1)?.growth(metric)?,
    );
    (peers[good].is_tame(metric) && versions.windows(2).all(is_later)).then_some(Release {
        version: bad,
        growth,
        last_good: versions[good],
    })
}

fn residue(blown: &[&Series], size: Option<u32>) -> Option<Residue> {
    let range = |metric| Figure::range(blown, metric, size).map(|ends| ends.map(|end| end.value));
    let ([given, _], [left, _]) = (
        range(Metric::DebugValuesIn)?,
        range(Metric::DebugValuesOut)?,
    );
    // A front end gives none, and what its optimizer leaves is not the compiler's output.
    if given == 0.0 {
        return None;
    }
    let peak = range(Metric::DebugValuesPeak).map(|[_, most]| most);
    let cleans = |series: &&Series| {
        let cleanup = series.variant().and_then(|variant| variant.cleanup);
        cleanup.is_some_and(|cleanup| cleanup != dbgstress_passes::Cleanup::Off)
    };
    if blown.iter().any(|s| s.is_tame(Metric::DebugValuesOut)) {
        Some(Residue::Few { left })
    } else if !blown.iter().all(|s| s.blows_up(Metric::DebugValuesOut)) {
        None
    } else if blown.iter().any(cleans) && peak == Some(left) {
        Some(Residue::Irreducible { given, left })
    } else {
        Some(Residue::Many { given, left })
    }
}
