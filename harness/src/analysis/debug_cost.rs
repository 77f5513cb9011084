//! What debug info costs: a series beside its twin without it.

use super::growth::{self, Fit};
use super::{Series, noise};
use crate::model::{Metric, Point, Unit};

/// Debug info costs every program something. It is of note once it adds this share.
const NOTABLE_SHARE: f64 = 0.25;

/// The cost of debug info, at the largest size that finished both with and without it.
#[derive(Clone, Debug)]
pub(crate) struct DebugCost<'a> {
    pub with: &'a Point,
    pub without: &'a Point,
    pub memory: Option<Excess>,
    pub time: Option<Excess>,
    /// The size of the debug sections there: the part of the cost that was asked for.
    pub section_bytes: Option<f64>,
    pub section_fit: Option<Fit>,
}

/// One metric with debug info and without.
#[derive(Clone, Debug)]
pub(crate) struct Excess {
    pub metric: Metric,
    pub with: f64,
    pub without: f64,
    /// How the difference grows. `None` for a file.
    pub fit: Option<Fit>,
    /// The pass with the largest excess, if the tool announces its passes.
    pub pass: Option<PassExcess>,
}

/// How much more one pass takes with debug info than without.
#[derive(Clone, Debug)]
pub(crate) struct PassExcess {
    pub pass: String,
    pub difference: f64,
}

impl<'a> DebugCost<'a> {
    /// `None` if no size finished on both sides.
    pub fn new(with: &Series<'a>, without: &Series<'a>) -> Option<Self> {
        let pair = with.beside(without).next_back()?;
        let memory = if without.uses_rss() { without } else { with }.memory_metric();
        Some(Self {
            with: pair.0,
            without: pair.1,
            memory: Excess::new(with, without, pair, memory),
            time: Excess::new(with, without, pair, with.time_metric()),
            section_bytes: Metric::DebugSectionBytes.of(pair.0),
            section_fit: with.fit(Metric::DebugSectionBytes).cloned(),
        })
    }

    /// The excess in memory for bytes, and in time for anything else.
    pub fn excess(&self, unit: Unit) -> Option<&Excess> {
        match unit {
            Unit::Bytes => self.memory.as_ref(),
            _ => self.time.as_ref(),
        }
    }
}

impl Excess {
    fn new<'a>(
        with: &Series<'a>,
        without: &Series<'a>,
        (large, twin): (&Point, &Point),
        metric: Metric,
    ) -> Option<Self> {
        let background = metric.of(twin)?;
        let difference =
            |point: &Point| Some(metric.of(point)? - metric.of(without.at(point.size)?)?);
        let noise = noise::of_part(&with.points, metric, background);
        let of_pass = |pass: &String| {
            let figure = |series: &Series, point| series.pass_figure(point, pass, metric.unit());
            Some(PassExcess {
                pass: pass.clone(),
                difference: figure(with, large)? - figure(without, twin).unwrap_or(0.0),
            })
        };
        let phases = large.measurement.phases.iter();
        let passes = phases.filter_map(|phase| of_pass(&phase.pass));
        let largest = passes.max_by(|a, b| a.difference.total_cmp(&b.difference));
        Some(Self {
            metric,
            with: metric.of(large)?,
            without: background,
            fit: large
                .size
                .map(|_| growth::fit(&with.figures(difference), noise)),
            pass: largest.filter(|pass| pass.difference > 0.0),
        })
    }

    pub fn difference(&self) -> f64 {
        self.with - self.without
    }

    pub fn ratio(&self) -> f64 {
        self.with / self.without
    }

    /// Whether debug info adds more than it does to an ordinary program.
    pub fn is_notable(&self) -> bool {
        self.difference() > NOTABLE_SHARE * self.without
    }

    /// Whether the difference is of note, and grows faster than n log n.
    pub fn blows_up(&self) -> bool {
        self.is_notable() && self.fit.as_ref().is_some_and(|fit| fit.growth.blows_up())
    }
}
