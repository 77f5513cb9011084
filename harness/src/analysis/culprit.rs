//! What each pass of a series takes, and which one is to blame for its growth.

use super::growth::{self, Fit};
use super::{DebugCost, Series, noise};
use crate::model::{Phase, Point, Unit};

impl<'a> Series<'a> {
    /// How one pass's memory or time grows. A point stores only its notable passes, so a size that
    /// lacks this one is left out. `None` for a file, and if no finished size has it.
    pub fn pass_fit(&self, pass: &str, unit: Unit) -> Option<Fit> {
        let figures = self.figures(|point| self.pass_figure(point, pass, unit));
        let metric = self.metric_in(unit);
        let noise = match unit {
            // A pass's rise of the RSS is the difference of two resident sizes.
            Unit::Bytes => {
                let smallest = self.finished().find_map(|point| metric.of(point));
                noise::of_part(&self.points, metric, smallest.unwrap_or(0.0))
            }
            _ => noise::of_metric(&self.points, metric)?,
        };
        (!figures.is_empty()).then(|| growth::fit(&figures, noise))
    }

    /// What `pass` took at one of these points: its seconds, or the heap that it held, or else how
    /// far it raised the peak.
    pub fn pass_figure(&self, point: &Point, pass: &str, unit: Unit) -> Option<f64> {
        let Phase {
            share, held_bytes, ..
        } = point.measurement.phase(pass)?;
        let held = held_bytes.filter(|_| unit == Unit::Bytes && !self.uses_rss());
        Some(held.map_or(share.of(unit), |bytes| bytes as f64))
    }

    /// The pass behind the growth in memory or time. Where debug info adds much, it is the pass
    /// with the largest excess over `twin`; otherwise it is the one that grows most.
    pub fn culprit(&self, twin: Option<&Self>, unit: Unit) -> Option<String> {
        let cost = twin.and_then(|twin| DebugCost::new(self, twin));
        let excess = cost.as_ref().and_then(|cost| cost.excess(unit));
        let guilty = excess
            .filter(|excess| excess.is_notable())
            .and_then(|excess| excess.pass.clone());
        guilty
            .map(|excess| excess.pass)
            .or_else(|| self.fastest_growing_pass(unit))
    }

    /// Growth and not size counts, because the front end is large before anything blows up.
    fn fastest_growing_pass(&self, unit: Unit) -> Option<String> {
        let mut points = self
            .finished()
            .filter(|point| !point.measurement.phases.is_empty());
        let (last, first) = (points.next_back()?, points.next());
        let rise = |phase: &Phase| {
            let at = |point| self.pass_figure(point, &phase.pass, unit);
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
