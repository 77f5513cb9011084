//! What debug info costs: a series beside its twin without it.

use super::growth::Growth;
use super::{Series, noise};
use crate::compare::{Costs, Thresholds};
use crate::model::{Culprit, Metric, Point, Quantity, Sides};

/// The cost of debug info, at the largest size that finished both with and without it.
#[derive(Clone, Debug)]
pub(crate) struct DebugCost<'a> {
    pub points: Sides<&'a Point>,
    pub memory: Option<Excess>,
    pub time: Option<Excess>,
}

/// One metric with debug info and without.
#[derive(Clone, Debug)]
pub(crate) struct Excess {
    pub metric: Metric,
    pub costs: Costs,
    /// How the difference grows. `None` for a file.
    pub growth: Option<Growth>,
    /// Worst first.
    pub culprits: Vec<Culprit>,
}

impl<'a> DebugCost<'a> {
    /// `None` if no size finished on both sides.
    pub fn new(with: &Series<'a>, without: &Series<'a>) -> Option<Self> {
        let (largest, twin) = with.beside(without).next_back()?;
        let points = Sides::new(largest, twin);
        let memory = if without.uses_rss() { without } else { with }.memory_metric();
        Some(Self {
            points,
            memory: Excess::new(with, without, points, memory),
            time: Excess::new(with, without, points, with.time_metric()),
        })
    }

    /// The excess in memory for bytes, and in time for anything else.
    pub fn excess(&self, quantity: Quantity) -> Option<&Excess> {
        match quantity {
            Quantity::Bytes => self.memory.as_ref(),
            _ => self.time.as_ref(),
        }
    }
}

impl Excess {
    fn new<'a>(
        with: &Series<'a>,
        without: &Series<'a>,
        points: Sides<&Point>,
        metric: Metric,
    ) -> Option<Self> {
        let comparison = points.map(|point| &point.measurement);
        let costs = comparison.of_metric(metric)?;
        let difference =
            |point: &Point| Some(metric.of(point)? - metric.of(without.at(point.size)?)?);
        let noise = noise::of_part(&with.points, metric, costs.without);
        let fit = with.fitted(metric, &with.figures(difference), noise);
        Some(Self {
            metric,
            costs,
            growth: points.with.size.map(|_| fit.growth),
            culprits: comparison.culprits(metric.quantity(), Thresholds::NOTABLE),
        })
    }

    /// Whether debug info adds more than it does to an ordinary program.
    pub fn is_notable(&self) -> bool {
        Thresholds::PROPORTIONAL.are_exceeded(self.metric.quantity(), self.costs)
    }
}
