//! Scores a family for each pass, by carrying two small sizes forward.
//!
//! A pass's score is the logarithm of how plain its excess will be at the best size that is cheap
//! enough to try: beside the control's whole cost, and beside every other pass's excess. So the
//! search is drawn to families that load one pass and spare the rest.

use crate::analysis::hunt::precision::Precision;
use crate::compare::size::{PLAIN_BYTES, PLAIN_RATIO};
use crate::compare::{Thresholds, part_figure, shown_metric};
use crate::model::Symptom;
use crate::model::hunt::{Lead, SizePair, Target};
use crate::model::{Measurement, Metric, Unit};

/// No size is counted on whose compile would take longer.
const AFFORDABLE_SECONDS: f64 = 5.0;
/// The power of the size that an excess must at least follow.
const LEAST_POWER: f64 = 1.5;
/// By how much it must outgrow the control's memory, which follows the amount of code.
const POWER_MARGIN: f64 = 0.3;
/// What the score loses for each power that is lacking.
const POWER_WEIGHT: f64 = 4.0;
/// Two points can suggest any power, but few algorithms are worse than this.
const HIGHEST_POWER: f64 = 3.0;
/// A noisy figure under this many times its floor is taken for a square at worst.
const FAINT_FLOORS: f64 = 10.0;
/// More than this is no better, since it would be confirmed just the same.
const HIGHEST_SCORE: f64 = 2.0;
/// A size with this score is large enough to try.
const AMPLE_SCORE: f64 = 0.3;
/// The other passes add the rest of a plain excess.
const OWN_SHARE: f64 = 0.8;

/// A pass can be a culprit with this share of the worst one's excess.
const BESIDE_OTHERS: f64 = 0.5;
/// Sections repeat exactly, and have a few kilobytes of headers.
const OF_SECTIONS: Precision = Precision {
    metric: Metric::DebugSectionBytes,
    noise: 0.0,
    floor: 16_384.0,
};

pub(super) struct Projection {
    /// Each with the size at which it should be plain to see.
    foreseen: Vec<(Lead, u32)>,
    /// The largest size that looks affordable.
    pub reach: u32,
}

/// A figure at the larger size, and the power of the size that it follows.
#[derive(Clone, Copy)]
struct Trend {
    now: f64,
    power: f64,
}

/// Two rungs, and how many rungs apart they are.
#[derive(Clone, Copy)]
struct Span<'a> {
    pairs: [&'a SizePair; 2],
    gap: usize,
    idle: &'a Measurement,
    /// Whether the family is wide. What loads other passes in it will be cut away.
    is_wide: bool,
}

impl Projection {
    /// `sizes` are those of the larger rung and all above it.
    pub fn new(
        pairs: [&SizePair; 2],
        gap: usize,
        idle: &Measurement,
        sizes: &[u32],
        is_wide: bool,
    ) -> Self {
        let span = Span {
            pairs,
            gap,
            idle,
            is_wide,
        };
        let time = span.cost(
            Precision::of(pairs[1].comparison(), Unit::Seconds),
            |pair| &pair.suspect,
        );
        let is_affordable = |&up: &usize| up == 0 || total(&time, up) <= AFFORDABLE_SECONDS;
        let sizes = &sizes[..(0..sizes.len()).take_while(is_affordable).count()];
        let symptoms = [
            (Symptom::Memory, Unit::Bytes),
            (Symptom::Time, Unit::Seconds),
        ];
        let leads = symptoms.map(|(symptom, unit)| span.leads(symptom, unit, sizes));
        Self {
            foreseen: leads
                .into_iter()
                .flatten()
                .chain(span.size_lead(sizes))
                .collect(),
            reach: sizes[sizes.len() - 1],
        }
    }

    pub fn leads(self) -> Vec<Lead> {
        self.foreseen.into_iter().map(|(lead, _)| lead).collect()
    }

    /// The target's score, and the size at which it should be plain to see.
    pub fn of(self, target: &Target) -> Option<(f64, u32)> {
        let mut foreseen = self.foreseen.into_iter();
        foreseen.find_map(|(lead, size)| (lead.target == *target).then_some((lead.score, size)))
    }
}

impl Span<'_> {
    fn leads(self, symptom: Symptom, unit: Unit, sizes: &[u32]) -> Vec<(Lead, u32)> {
        let (large, precision) = (
            self.pairs[1],
            Precision::of(self.pairs[1].comparison(), unit),
        );
        let control = self.cost(precision, |pair| &pair.control);
        let idle = self.idle.get(shown_metric(unit)).unwrap_or(0.0);
        let mut excesses = Vec::new();
        for pass in passes(&large.suspect) {
            let read = |side| part_figure(side, pass, precision.metric);
            let trend = self.trend(precision, |pair| (read(&pair.suspect), read(&pair.control)));
            if trend.now
                > precision
                    .floor
                    .max(2.0 * precision.noise * read(&large.suspect))
            {
                excesses.push((pass, trend));
            }
        }
        let least_power = LEAST_POWER.max(self.code_power() + POWER_MARGIN);
        let lead = |&(pass, trend): &(Option<&str>, Trend)| {
            let bar_at = |up: usize| {
                let others = excesses
                    .iter()
                    .filter(|other| other.0 != pass && !self.is_wide);
                let plain =
                    OWN_SHARE * Thresholds::PLAIN.least_excess(unit, idle + total(&control, up));
                others
                    .map(|other| BESIDE_OTHERS * other.1.at(up))
                    .fold(plain, f64::max)
            };
            let target = Target {
                symptom,
                pass: pass.map(str::to_owned),
            };
            self.lead(target, trend, least_power, bar_at, sizes)
        };
        excesses.iter().map(lead).collect()
    }

    /// For the section to which debug info adds most.
    fn size_lead(self, sizes: &[u32]) -> Option<(Lead, u32)> {
        let large = self.pairs[1].comparison();
        let section = large.largest_section()?;
        let added = self.trend(OF_SECTIONS, |pair| {
            let bytes = pair.comparison().of_section(Some(section));
            (bytes.with, bytes.without)
        });
        let code = self.trend(
            Precision {
                floor: 1.0,
                ..OF_SECTIONS
            },
            |pair| (pair.control.get(Metric::CodeBytes).unwrap_or(0.0), 0.0),
        );
        let target = Target {
            symptom: Symptom::Size,
            pass: Some(section.to_owned()),
        };
        let bar_at = |up| PLAIN_BYTES.max(PLAIN_RATIO * code.at(up));
        let least_power = LEAST_POWER.max(code.power + POWER_MARGIN);
        (added.now > OF_SECTIONS.floor)
            .then(|| self.lead(target, added, least_power, bar_at, sizes))
    }

    /// The lead for an excess with `trend`, which counts from `bar_at` so many rungs up.
    fn lead(
        self,
        target: Target,
        trend: Trend,
        least_power: f64,
        bar_at: impl Fn(usize) -> f64,
        sizes: &[u32],
    ) -> (Lead, u32) {
        let score_at = |up| (trend.at(up) / bar_at(up)).log2().min(HIGHEST_SCORE);
        let scores: Vec<f64> = (0..sizes.len()).map(score_at).collect();
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let up = scores.iter().position(|&at| at >= best.min(AMPLE_SCORE));
        let score = match least_power - trend.power {
            ..=0.0 => best,
            lacking => best.min(0.0) - POWER_WEIGHT * lacking,
        };
        (
            Lead {
                target,
                score,
                size: self.pairs[1].size,
            },
            sizes[up.unwrap_or(0)],
        )
    }

    /// What each pass of one side takes beyond starting up. Each has its own power, so that a small
    /// square is not lost under a large line.
    fn cost(self, precision: Precision, side: fn(&SizePair) -> &Measurement) -> Vec<Trend> {
        let of_pass = |pass| {
            let idle = part_figure(self.idle, pass, precision.metric);
            self.trend(precision, |pair| {
                (part_figure(side(pair), pass, precision.metric), idle)
            })
        };
        // What passes hold does not add up, since each frees what others took.
        let parts = match precision.metric.unit() {
            Unit::Bytes => vec![None],
            _ => passes(side(self.pairs[1])),
        };
        let trends = parts.into_iter().map(of_pass);
        let bounded = |trend: Trend| Trend {
            power: match trend.now > precision.floor {
                true => trend.power.max(1.0),
                false => 1.0,
            },
            ..trend
        };
        trends.map(bounded).collect()
    }

    fn code_power(self) -> f64 {
        let precision = Precision::of(self.pairs[1].comparison(), Unit::Bytes);
        self.cost(precision, |pair| &pair.control)[0].power
    }

    /// How a figure grows above its base. `read` gives both.
    fn trend<'r>(self, precision: Precision, read: impl Fn(&'r SizePair) -> (f64, f64)) -> Trend
    where
        Self: 'r,
    {
        let [(small, small_base), (large, large_base)] = self.pairs.map(read);
        let before = (small - small_base).max(precision.noise * small);
        let before = before.max(precision.floor / 32.0);
        let now = (large - large_base).max(0.0);
        let is_faint = !precision.is_exact() && now < FAINT_FLOORS * precision.floor;
        let highest = if is_faint { 2.0 } else { HIGHEST_POWER };
        Trend {
            now,
            power: (2.0 * (now / before).log2() / self.gap as f64).clamp(0.0, highest),
        }
    }
}

impl Trend {
    fn at(self, rungs_up: usize) -> f64 {
        self.now * (self.power * rungs_up as f64 / 2.0).exp2()
    }
}

fn total(trends: &[Trend], rungs_up: usize) -> f64 {
    trends.iter().map(|trend| trend.at(rungs_up)).sum()
}

/// The passes that ran, or one `None` for a compiler that announces none.
fn passes(measurement: &Measurement) -> Vec<Option<&str>> {
    let names = measurement.phases.iter().map(|phase| Some(&*phase.pass));
    let whole = measurement.phases.is_empty().then_some(None);
    names.chain(whole).collect()
}
