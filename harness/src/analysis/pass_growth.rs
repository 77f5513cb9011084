//! What each pass of a series takes, and how that grows.

use super::growth::Fit;
use super::{Series, noise};
use crate::compare::pass_figure;
use crate::model::{Metric, Phase, Point, Quantity};

impl<'a> Series<'a> {
    /// How one pass's memory or time grows. A point stores only its notable passes, so a size that
    /// lacks this one is left out. `None` for a file, and if no finished size has it.
    pub fn pass_fit(&self, pass: &str, quantity: Quantity) -> Option<Fit> {
        let figures = self.figures(|point| self.pass_figure(point, pass, quantity));
        let metric = self.metric_in(quantity);
        let noise = match quantity {
            // A pass's rise of the RSS is the difference of two resident sizes.
            Quantity::Bytes => {
                let smallest = self.finished().find_map(|point| metric.of(point));
                noise::of_part(&self.points, metric, smallest.unwrap_or(0.0))
            }
            _ => noise::of_metric(&self.points, metric)?,
        };
        (!figures.is_empty()).then(|| self.fitted(metric, &figures, noise))
    }

    /// What `pass` took at one of these points. One curve never mixes the heap with the RSS.
    pub fn pass_figure(&self, point: &Point, pass: &str, quantity: Quantity) -> Option<f64> {
        match self.uses_rss() && Metric::PeakHeapBytes.of(point).is_some() {
            true => Some(point.measurement.phase(pass)?.share.of(quantity)),
            false => pass_figure(&point.measurement, pass, quantity),
        }
    }

    /// Growth and not size counts, because the front end is large before anything blows up.
    pub(super) fn fastest_growing_pass(&self, quantity: Quantity) -> Option<String> {
        let mut points = self
            .finished()
            .filter(|point| !point.measurement.phases.is_empty());
        let (last, first) = (points.next_back()?, points.next());
        let rise = |phase: &Phase| {
            let at = |point| self.pass_figure(point, &phase.pass, quantity);
            at(last).unwrap_or(0.0) - first.and_then(at).unwrap_or(0.0)
        };
        let risen = last
            .measurement
            .phases
            .iter()
            .filter(|phase| rise(phase) > 0.0);
        let phase = risen.max_by(|a, b| rise(a).total_cmp(&rise(b)))?;
        Some(phase.pass.clone())
    }
}
