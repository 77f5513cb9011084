//! Why a workload's figures or classes are missing.

use super::growth::{FitDoubt, Growth};
use super::{Series, Study};
use crate::model::{Metric, Place, Status};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setback<'a> {
    Stopped(FirstStop<'a>),
    /// What a measurement says of itself.
    Note(&'a str),
    Inconclusive(Metric, FitDoubt),
}

/// The first point of a series that did not finish.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FirstStop<'a> {
    pub status: Status,
    pub size: Option<u32>,
    pub running: Option<&'a Place>,
    pub is_only_with_debug_info: bool,
    /// A sweep climbs until it meets a limit, so that is grave only if it comes before a class is known.
    pub is_grave: bool,
}

impl Setback<'_> {
    /// Whether it deserves a warning.
    pub fn is_grave(self) -> bool {
        matches!(self, Self::Stopped(stop) if stop.is_grave)
    }
}

impl<'a> Study<'a> {
    /// Each one once, with every series that it touches.
    pub fn setbacks(&self) -> Vec<(Setback<'a>, Vec<&Series<'a>>)> {
        let mut all = Vec::<(_, Vec<&Series>)>::new();
        for series in &self.series {
            let notes = series
                .points
                .iter()
                .filter_map(|point| point.measurement.note.as_deref());
            let metrics = [series.memory_metric(), Metric::Work, series.time_metric()];
            let doubt = |metric| match series.growth(metric)? {
                Growth::Inconclusive { doubt } => Some(Setback::Inconclusive(metric, doubt)),
                _ => None,
            };
            let own = (self.stop_of(series).map(Setback::Stopped).into_iter())
                .chain(notes.map(Setback::Note))
                .chain(metrics.into_iter().filter_map(doubt));
            for setback in own {
                match all.iter_mut().find(|(known, _)| *known == setback) {
                    Some((_, touched)) if touched.iter().any(|one| one.label == series.label) => {}
                    Some((_, touched)) => touched.push(series),
                    None => all.push((setback, vec![series])),
                }
            }
        }
        all
    }

    pub fn stop_of(&self, series: &Series<'a>) -> Option<FirstStop<'a>> {
        let (stop, memory) = (series.stop()?, series.memory_metric());
        let has_class = series.blows_up(memory) || series.is_tame(memory);
        let without = self.twin(series).and_then(|twin| twin.at(stop.size));
        Some(FirstStop {
            status: stop.status(),
            size: stop.size,
            running: stop.measurement.running.as_ref(),
            is_only_with_debug_info: without.is_some(),
            is_grave: !(stop.status().is_limit() && has_class),
        })
    }

    /// Whether this is a file whose variables are still in memory, as a front end leaves them, so that
    /// the passes had no debug values to work on.
    pub fn is_unpromoted(&self) -> bool {
        use Metric::*;
        let has = |metric: Metric| self.points().any(|point| metric.of(point) > Some(0.0));
        let values = [DebugValuesIn, DebugValuesPeak, DebugValuesOut];
        let is_whole_compile = self.series.iter().any(|s| s.subject().passes.is_empty());
        !self.has_sizes()
            && !is_whole_compile
            && has(DebugDeclaresIn)
            && !values.into_iter().any(has)
    }
}
