//! Scores a family for each pass, by carrying two small sizes forward.
//!
//! A pass's score is the logarithm of how plain its excess will be at the best size that is cheap
//! enough to try: beside the control's whole cost, and beside every other pass's excess. So the
//! search follows the families that load one pass and spare the rest.

use crate::analysis::hunt::precision::Precision;
use crate::compare::size::{PLAIN_BYTES, PLAIN_RATIO};
use crate::compare::{Thresholds, part_figure, shown_metric};
use crate::model::hunt::{HuntTarget, Lead, SizePair};
use crate::model::{Measurement, Metric, Quantity, RESOURCES, Symptom};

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

#[derive(Default)]
pub(super) struct Projection {
    /// Each with the size at which it should be plain to see.
    foreseen: Vec<(Lead, u32)>,
    /// The largest size that looks affordable.
    pub reach: Option<u32>,
}

/// A figure at the larger size, and the power of the size that it follows.
#[derive(Clone, Copy)]
struct Trend {
    now: f64,
    power: f64,
}

/// Two sizes, and how far apart their indices are.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub pairs: [&'a SizePair; 2],
    pub gap: usize,
    pub idle: &'a Measurement,
    /// Whether the family is wide. What loads other passes in it will be cut away.
    pub is_wide: bool,
}

impl Projection {
    pub fn leads(self) -> Vec<Lead> {
        self.foreseen.into_iter().map(|(lead, _)| lead).collect()
    }

    /// The target's score, and the size at which it should be plain to see.
    pub fn of(self, target: &HuntTarget) -> Option<(f64, u32)> {
        let mut foreseen = self.foreseen.into_iter();
        foreseen.find_map(|(lead, size)| (lead.target == *target).then_some((lead.score, size)))
    }
}

impl Span<'_> {
    /// `sizes` are the larger one and all above it.
    pub fn project(self, sizes: &[u32]) -> Projection {
        let time = self.cost(Quantity::Seconds, |pair| &pair.suspect);
        let is_affordable = |&up: &usize| up == 0 || total(&time, up) <= AFFORDABLE_SECONDS;
        let sizes = &sizes[..(0..sizes.len()).take_while(is_affordable).count()];
        let mut foreseen = RESOURCES
            .map(|quantity| self.leads(quantity, sizes))
            .concat();
        foreseen.extend(self.size_lead(sizes));
        let reach = sizes.last().copied();
        Projection { foreseen, reach }
    }

    fn precision(self, quantity: Quantity) -> Precision {
        Precision::of(self.pairs[1].comparison(), quantity)
    }

    fn leads(self, quantity: Quantity, sizes: &[u32]) -> Vec<(Lead, u32)> {
        let (large, precision) = (self.pairs[1], self.precision(quantity));
        let control = self.cost(quantity, |pair| &pair.control);
        let idle = self.idle.get(shown_metric(quantity)).unwrap_or(0.0);
        let mut excesses = Vec::new();
        for pass in passes(&large.suspect) {
            let read = |side| part_figure(side, pass, precision.metric);
            let trend = self.trend(precision, |pair| (read(&pair.suspect), read(&pair.control)));
            let noise = 2.0 * precision.noise * read(&large.suspect);
            excesses.extend((trend.now > noise.max(precision.floor)).then_some((pass, trend)));
        }
        let code_power = self.cost(Quantity::Bytes, |pair| &pair.control)[0].power;
        let lead = |&(pass, trend): &(Option<&str>, Trend)| {
            let bar_at = |up: usize| {
                let plain = Thresholds::PLAIN.least_excess(quantity, idle + total(&control, up));
                let others = (excesses.iter()).filter(|other| other.0 != pass && !self.is_wide);
                let others = others.map(|other| BESIDE_OTHERS * other.1.at(up));
                others.fold(OWN_SHARE * plain, f64::max)
            };
            let target = HuntTarget::new(Symptom::of(quantity), pass);
            self.lead(target, trend, code_power, bar_at, sizes)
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
        let mut exact = OF_SECTIONS;
        exact.floor = 1.0;
        let code_bytes = |pair: &SizePair| pair.control.get(Metric::CodeBytes).unwrap_or(0.0);
        let code = self.trend(exact, |pair| (code_bytes(pair), 0.0));
        let target = HuntTarget::new(Symptom::Size, Some(section));
        let bar_at = |up| PLAIN_BYTES.max(PLAIN_RATIO * code.at(up));
        (added.now > OF_SECTIONS.floor).then(|| self.lead(target, added, code.power, bar_at, sizes))
    }

    /// The lead for an excess with `trend`, which counts from `bar_at` so many sizes up.
    fn lead(
        self,
        target: HuntTarget,
        trend: Trend,
        code_power: f64,
        bar_at: impl Fn(usize) -> f64,
        sizes: &[u32],
    ) -> (Lead, u32) {
        let score_at = |up| (trend.at(up) / bar_at(up)).log2().min(HIGHEST_SCORE);
        let scores: Vec<f64> = (0..sizes.len()).map(score_at).collect();
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let up = scores.iter().position(|&at| at >= best.min(AMPLE_SCORE));
        let score = match LEAST_POWER.max(code_power + POWER_MARGIN) - trend.power {
            ..=0.0 => best,
            lacking => best.min(0.0) - POWER_WEIGHT * lacking,
        };
        let mut lead = Lead::certain(target, self.pairs[1].size);
        lead.score = score;
        (lead, sizes[up.unwrap_or(0)])
    }

    /// What each pass of one side takes beyond starting up. Each has its own power, so that a small
    /// square is not lost under a large line.
    fn cost(self, quantity: Quantity, side: fn(&SizePair) -> &Measurement) -> Vec<Trend> {
        let precision = self.precision(quantity);
        let of_pass = |pass| {
            let read = |measured| part_figure(measured, pass, precision.metric);
            let Trend { now, power } =
                self.trend(precision, |it| (read(side(it)), read(self.idle)));
            let power = if now > precision.floor {
                power.max(1.0)
            } else {
                1.0
            };
            Trend { now, power }
        };
        // What passes hold does not add up, since each frees what others took.
        match quantity {
            Quantity::Bytes => vec![of_pass(None)],
            _ => passes(side(self.pairs[1]))
                .into_iter()
                .map(of_pass)
                .collect(),
        }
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
        let power = (2.0 * (now / before).log2() / self.gap as f64).clamp(0.0, highest);
        Trend { now, power }
    }
}

impl Trend {
    fn at(self, sizes_up: usize) -> f64 {
        self.now * (self.power * sizes_up as f64 / 2.0).exp2()
    }
}

fn total(trends: &[Trend], sizes_up: usize) -> f64 {
    trends.iter().map(|trend| trend.at(sizes_up)).sum()
}

/// The passes that ran, or one `None` for a compiler that announces none.
fn passes(measurement: &Measurement) -> Vec<Option<&str>> {
    let names = measurement.phases.iter().map(|phase| Some(&*phase.pass));
    let whole = measurement.phases.is_empty().then_some(None);
    names.chain(whole).collect()
}
