//! A budget on what debug info may cost a project's units, and its verdict, as data. It judges memory
//! and bytes, which repeat, and never time.

use std::collections::{HashMap, HashSet};

use super::Costs;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{ProjectCoverage, Ranking};
use crate::model::{Metric, Quantity, Symptom};

/// An excess may always grow by this many bytes of heap, or of RSS, which varies from run to run.
pub(crate) const HEAP_SLACK: f64 = (1 << 20) as f64;
pub(crate) const RSS_SLACK: f64 = (8 << 20) as f64;

#[derive(Default)]
pub(crate) struct Budget {
    pub max_excess: Option<u64>,
    pub max_debug_size: Option<u64>,
    pub max_disk: Option<u64>,
    pub baseline: Option<EarlierBlame>,
}

/// The units of an earlier blame.
pub(crate) struct EarlierBlame {
    /// The share by which an excess may grow.
    pub tolerance: f64,
    pub project: ProjectCoverage,
    /// By the last part of their names.
    units: HashMap<String, Vec<EarlierUnit>>,
}

struct EarlierUnit {
    name: String,
    /// In heap, then in RSS. Both are `None` unless both sides finished.
    excess: [Option<f64>; 2],
}

pub(crate) struct Verdict<'a> {
    pub budget: &'a Budget,
    pub ranking: &'a Ranking,
    pub outcome: BudgetOutcome,
    /// How many units were held to at least one rule.
    pub judged: usize,
    pub breaches: Vec<(&'a BlamedUnit, Breach)>,
    pub unjudged: Vec<(&'a BlamedUnit, Doubt)>,
    /// The baseline's units that this build does not have.
    pub unbuilt: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BudgetOutcome {
    Kept,
    Broken,
    /// Nothing broke it, but what was not measured might have.
    Undecided,
}

#[derive(Clone, Copy)]
pub(crate) enum Breach {
    Stopped,
    Excess(f64),
    DebugSize(f64),
    Growth { before: f64, now: f64 },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    /// It was refused, or fails without debug info too.
    NotMeasured,
    /// It did not finish in the baseline, so there is nothing to compare it with.
    NoEarlierFigure,
    New,
    NoDebugSize,
}

impl Budget {
    pub fn is_set(&self) -> bool {
        (self.max_excess.or(self.max_debug_size).or(self.max_disk)).is_some()
            || self.baseline.is_some()
    }

    /// `None` if there is no rule.
    pub fn judge<'a>(&'a self, ranking: &'a Ranking) -> Option<Verdict<'a>> {
        if !self.is_set() {
            return None;
        }
        let coverage = &ranking.coverage;
        let names = ranking.units.iter().map(|unit| &unit.name);
        let present = HashSet::from_iter(names.chain(&coverage.unchosen).map(String::as_str));
        let (mut breaches, mut unjudged, mut judged) = (Vec::new(), Vec::new(), coverage.cleared);
        for unit in &ranking.units {
            let rules = self.apply(unit, &present);
            judged += usize::from(
                rules.iter().any(Result::is_ok) || (rules.is_empty() && unit.error.is_none()),
            );
            breaches.extend(rules.iter().filter_map(|rule| Some((unit, (*rule).ok()??))));
            unjudged.extend(rules.iter().find_map(|rule| Some((unit, rule.err()?))));
        }
        let has_gap = coverage.is_build_unfinished()
            || (coverage.build.as_ref()).is_some_and(|build| build.changed_file.is_some())
            || (self.max_disk.is_some() && coverage.costs(Symptom::Size).is_none())
            || (judged == 0 && !ranking.units.is_empty())
            || unjudged
                .iter()
                .any(|(_, doubt)| *doubt == Doubt::NotMeasured);
        let outcome = match (
            breaches.is_empty() && self.disk_breach(ranking).is_none(),
            has_gap,
        ) {
            (false, _) => BudgetOutcome::Broken,
            (true, true) => BudgetOutcome::Undecided,
            (true, false) => BudgetOutcome::Kept,
        };
        Some(Verdict {
            budget: self,
            ranking,
            outcome,
            judged,
            breaches,
            unjudged,
            unbuilt: (self.baseline.as_ref())
                .map_or(Vec::new(), |baseline| baseline.missing_from(&present)),
        })
    }

    /// What debug info adds to the build's disk, if that is too much.
    pub fn disk_breach(&self, ranking: &Ranking) -> Option<f64> {
        let most = self.max_disk?;
        ranking
            .coverage
            .costs(Symptom::Size)
            .map(Costs::excess)
            .filter(|&added| added > most as f64)
    }

    /// Whether a unit surely keeps the budget, since all of its `real_peak` is less than debug info may add.
    pub fn is_kept_under(&self, name: &str, real_peak: Option<u64>) -> bool {
        let is_under = |most: f64| real_peak.is_some_and(|peak| peak as f64 <= most);
        let allowed = |baseline: &EarlierBlame| {
            let before = baseline
                .find(name, &HashSet::new())?
                .excess
                .into_iter()
                .flatten()
                .next()?
                .max(0.0);
            Some(before + HEAP_SLACK.max(baseline.tolerance * before))
        };
        (self.max_disk.is_none() && self.max_debug_size.is_none())
            && self.max_excess.is_none_or(|most| is_under(most as f64))
            && (self.baseline.as_ref())
                .is_none_or(|baseline| allowed(baseline).is_some_and(is_under))
    }

    pub fn is_broken_by(&self, unit: &BlamedUnit) -> bool {
        self.apply(unit, &HashSet::new())
            .iter()
            .any(|rule| matches!(rule, Ok(Some(_))))
    }

    /// What each rule says of `unit`. `present` are the names in its project.
    fn apply(
        &self,
        unit: &BlamedUnit,
        present: &HashSet<&str>,
    ) -> Vec<Result<Option<Breach>, Doubt>> {
        let earlier =
            (self.baseline.as_ref()).and_then(|baseline| baseline.find(&unit.name, present));
        let is_known_failure = earlier.is_some_and(|earlier| earlier.excess == [None; 2]);
        let Some(both) = unit.comparison().filter(|both| both.is_finished()) else {
            return vec![match unit.is_stopped_by_debug_info() {
                true if self.max_excess.is_some() || !is_known_failure => Ok(Some(Breach::Stopped)),
                _ if unit.error.is_some()
                    && self.is_kept_under(&unit.name, unit.real_peak_rss_bytes) =>
                {
                    Ok(None)
                }
                _ if is_known_failure => Err(Doubt::NoEarlierFigure),
                _ => Err(Doubt::NotMeasured),
            }];
        };
        let over = |figure: f64, most: u64| (figure > most as f64).then_some(figure);
        let excess = (self.max_excess)
            .map(|most| Ok(over(unit.excess(Quantity::Bytes), most).map(Breach::Excess)));
        let size = self.max_debug_size.map(|most| {
            let bytes = both
                .with
                .get(Metric::DebugSectionBytes)
                .ok_or(Doubt::NoDebugSize)?;
            Ok(over(bytes, most).map(Breach::DebugSize))
        });
        let has_limit = excess.is_some() || size.is_some();
        let growth = (self.baseline.as_ref())
            .filter(|_| earlier.is_some() || !has_limit)
            .map(|baseline| {
                let mut pairs = (earlier.ok_or(Doubt::New)?.excess.into_iter())
                    .zip(excesses(unit))
                    .zip([HEAP_SLACK, RSS_SLACK]);
                let (before, now, slack) = (pairs
                    .find_map(|((before, now), slack)| Some((before?.max(0.0), now?, slack))))
                .ok_or(Doubt::NoEarlierFigure)?;
                Ok((now - before > slack.max(baseline.tolerance * before))
                    .then_some(Breach::Growth { before, now }))
            });
        [excess, size, growth].into_iter().flatten().collect()
    }
}

impl EarlierBlame {
    pub fn new(earlier: Ranking, tolerance: f64) -> Self {
        let mut units = HashMap::<_, Vec<_>>::new();
        for unit in &earlier.units {
            let namesakes = units.entry(parts(&unit.name).remove(0)).or_default();
            namesakes.push(EarlierUnit {
                name: unit.name.clone(),
                excess: excesses(unit),
            });
        }
        Self {
            tolerance,
            project: earlier.coverage,
            units,
        }
    }

    /// The unit of that name. Otherwise it is one that is gone, whose name differs only in a version,
    /// a detail or its first folders.
    fn find(&self, name: &str, present: &HashSet<&str>) -> Option<&EarlierUnit> {
        let own = parts(name);
        let namesakes = self.units.get(&own[0])?;
        let shared =
            |a: Vec<String>, b: &[String]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let likeness = |other: &&EarlierUnit| {
            (
                shared(parts(&other.name), &own),
                shared(detail(&other.name), &detail(name)),
            )
        };
        let gone = (namesakes.iter()).filter(|other| !present.contains(other.name.as_str()));
        (namesakes.iter().find(|other| other.name == name))
            .or_else(|| gone.rev().max_by_key(likeness))
    }

    /// The names of its units that none of those `present` stands for.
    fn missing_from(&self, present: &HashSet<&str>) -> Vec<&str> {
        let found = present.iter().filter_map(|name| self.find(name, present));
        let found = HashSet::<_>::from_iter(found.map(|earlier| earlier.name.as_str()));
        let all = self
            .units
            .values()
            .flatten()
            .map(|earlier| earlier.name.as_str());
        let mut missing = Vec::from_iter(all.filter(|name| !found.contains(name)));
        missing.sort_unstable();
        missing
    }
}

/// The parts of a name's path, last first, without a crate's version or a detail in brackets.
fn parts(name: &str) -> Vec<String> {
    let is_version = |word: &&str| {
        word.splitn(3, '.')
            .take(2)
            .filter(|part| part.parse::<u64>().is_ok())
            .count()
            == 2
    };
    let words = name.split(" [").next().unwrap_or(name).split(' ');
    let plain = Vec::from_iter(
        words
            .enumerate()
            .filter(|(at, word)| *at != 1 || !is_version(word))
            .map(|(_, word)| word),
    );
    plain.join(" ").rsplit('/').map(str::to_owned).collect()
}

/// The parts of the path in a name's brackets, last first.
fn detail(name: &str) -> Vec<String> {
    let inside = name.split_once(" [").unwrap_or_default().1;
    inside.rsplit('/').map(str::to_owned).collect()
}

fn excesses(unit: &BlamedUnit) -> [Option<f64>; 2] {
    let both = unit.comparison().filter(|both| both.is_finished());
    [Metric::PeakHeapBytes, Metric::PeakRssBytes]
        .map(|metric| Some(both?.of_metric(metric)?.excess()))
}
