//! A budget on what debug info may cost a project's units, and its verdict, as data. It judges memory
//! and bytes, which repeat, and never time.

use std::collections::{HashMap, HashSet};

use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::{Metric, Place, Unit};

/// An excess may always grow by this many bytes of heap, or of RSS, which varies from run to run.
pub(crate) const HEAP_SLACK: f64 = (1 << 20) as f64;
pub(crate) const RSS_SLACK: f64 = (8 << 20) as f64;

#[derive(Default)]
pub(crate) struct Budget {
    pub max_excess: Option<u64>,
    pub max_debug_size: Option<u64>,
    pub baseline: Option<Baseline>,
}

/// The units of an earlier blame.
pub(crate) struct Baseline {
    /// The share by which an excess may grow.
    pub tolerance: f64,
    /// By the last part of their names.
    units: HashMap<String, Vec<Earlier>>,
}

struct Earlier {
    name: String,
    /// In heap, then in RSS. Both are `None` unless both sides finished.
    excess: [Option<f64>; 2],
}

pub(crate) struct Verdict<'a> {
    pub budget: &'a Budget,
    pub ranking: &'a Ranking,
    pub outcome: Outcome,
    /// How many units were held to at least one rule.
    pub judged: usize,
    pub breaches: Vec<(&'a BlamedUnit, Breach)>,
    pub unjudged: Vec<(&'a BlamedUnit, Doubt)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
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
        self.max_excess.is_some() || self.max_debug_size.is_some() || self.baseline.is_some()
    }

    /// `None` if there is no rule.
    pub fn judge<'a>(&'a self, ranking: &'a Ranking) -> Option<Verdict<'a>> {
        if !self.is_set() {
            return None;
        }
        // Of a part of a project, it is not known which units are gone.
        let is_whole = ranking.units.len() >= ranking.coverage.project_units;
        let present = is_whole
            .then(|| HashSet::from_iter(ranking.units.iter().map(|unit| unit.name.as_str())));
        let (mut breaches, mut unjudged, mut judged) = (Vec::new(), Vec::new(), 0);
        for unit in &ranking.units {
            let rules = self.apply(unit, present.as_ref());
            judged += usize::from(rules.iter().any(Result::is_ok));
            breaches.extend(rules.iter().filter_map(|rule| Some((unit, (*rule).ok()??))));
            unjudged.extend(rules.iter().find_map(|rule| Some((unit, rule.err()?))));
        }
        let has_gap = ranking.coverage.is_build_unfinished()
            || (judged == 0 && !ranking.units.is_empty())
            || unjudged
                .iter()
                .any(|(_, doubt)| *doubt == Doubt::NotMeasured);
        let outcome = match (breaches.is_empty(), has_gap) {
            (false, _) => Outcome::Broken,
            (true, true) => Outcome::Undecided,
            (true, false) => Outcome::Kept,
        };
        Some(Verdict {
            budget: self,
            ranking,
            outcome,
            judged,
            breaches,
            unjudged,
        })
    }

    pub fn is_broken_by(&self, unit: &BlamedUnit) -> bool {
        self.apply(unit, Some(&HashSet::new()))
            .iter()
            .any(|rule| matches!(rule, Ok(Some(_))))
    }

    /// What each rule says of `unit`. `present` are the names in its project.
    fn apply(
        &self,
        unit: &BlamedUnit,
        present: Option<&HashSet<&str>>,
    ) -> Vec<Result<Option<Breach>, Doubt>> {
        let earlier =
            (self.baseline.as_ref()).and_then(|baseline| baseline.find(&unit.name, present));
        let is_known_failure = earlier.is_some_and(|earlier| earlier.excess == [None; 2]);
        let Some(both) = unit.comparison().filter(|both| both.is_finished()) else {
            return vec![match unit.is_stopped_by_debug_info() {
                true if self.max_excess.is_some() || !is_known_failure => Ok(Some(Breach::Stopped)),
                _ if is_known_failure => Err(Doubt::NoEarlierFigure),
                _ => Err(Doubt::NotMeasured),
            }];
        };
        let over = |figure: f64, most: u64| (figure > most as f64).then_some(figure);
        let excess = (self.max_excess)
            .map(|most| Ok(over(unit.excess(Unit::Bytes), most).map(Breach::Excess)));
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

impl Baseline {
    pub fn new(earlier: &[BlamedUnit], tolerance: f64) -> Self {
        let mut units = HashMap::<_, Vec<_>>::new();
        for unit in earlier {
            let namesakes = units.entry(parts(&unit.name).remove(0)).or_default();
            namesakes.push(Earlier {
                name: unit.name.clone(),
                excess: excesses(unit),
            });
        }
        Self { tolerance, units }
    }

    /// The unit of that name. Otherwise it is one that is gone, whose name differs only in a version,
    /// a detail or its first folders.
    fn find(&self, name: &str, present: Option<&HashSet<&str>>) -> Option<&Earlier> {
        let own = parts(name);
        let namesakes = self.units.get(&own[0])?;
        let likeness = |other: &&Earlier| {
            parts(&other.name)
                .iter()
                .zip(&own)
                .take_while(|(a, b)| a == b)
                .count()
        };
        let gone = namesakes.iter().filter(|other| {
            present.map_or(parts(&other.name) == own, |present| {
                !present.contains(other.name.as_str())
            })
        });
        (namesakes.iter().find(|other| other.name == name))
            .or_else(|| gone.rev().max_by_key(likeness))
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

fn excesses(unit: &BlamedUnit) -> [Option<f64>; 2] {
    let both = unit.comparison().filter(|both| both.is_finished());
    [Metric::PeakHeapBytes, Metric::PeakRssBytes]
        .map(|metric| Some(both?.of_metric(metric)?.excess()))
}

impl BlamedUnit {
    /// Where it stopped, or its culprit for memory, or else the pass to which debug info adds most.
    pub fn hungriest_place(&self) -> Option<Place> {
        let both = self.comparison()?;
        let culprit = self.memory_culprits.first().map(|culprit| &culprit.place);
        both.with.running.as_ref().or(culprit).cloned().or_else(|| {
            let added = |pass: &&str| both.of_pass(pass, Unit::Bytes).excess();
            let pass = (both.passes().into_iter().filter(|pass| added(pass) > 0.0))
                .max_by(|a, b| added(a).total_cmp(&added(b)))?;
            Some(Place {
                pass: pass.to_owned(),
                function: None,
            })
        })
    }
}
