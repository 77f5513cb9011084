//! One subject's points on one workload, and how their figures grow.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::growth::{self, Fit, FitDoubt, FittedCurve, Growth, Noise};
use super::{Provenance, noise};
use crate::model::text::printable;
use crate::model::{self, Metric, Point, Quantity, SubjectId};

/// A vector that doubles holds its old and its new buffer at once, so a heap can reach three times
/// its curve. A limit hit further above the curve than this refutes it.
const LARGEST_OVERSHOOT: f64 = 4.0;

/// The points that differ only in size. A metric is fitted when it is first asked for.
#[derive(Clone, Debug)]
pub(crate) struct Series<'a> {
    /// What a report calls it.
    pub label: String,
    /// At least one, in order of size.
    pub points: Vec<&'a Point>,
    pub provenance: Provenance,
    memory_metric: Metric,
    fits: Vec<OnceCell<Option<Fit>>>,
}

impl<'a> Series<'a> {
    /// `points` are at least one, and share a [`model::SeriesKey`].
    pub fn new(mut points: Vec<&'a Point>) -> Self {
        points.sort_by_key(|point| point.size);
        let lacks_heap = |point: &&Point| {
            let has = |metric: Metric| metric.of(point).is_some();
            !has(Metric::PeakHeapBytes) && has(Metric::PeakRssBytes)
        };
        let mut finished = points.iter().filter(|point| point.is_ok());
        let needs_rss = finished.any(lacks_heap) || points.iter().all(lacks_heap);
        Self {
            label: printable(&points[0].subject.series_label()),
            provenance: points[0].subject.name.provenance(),
            memory_metric: if needs_rss {
                Metric::PeakRssBytes
            } else {
                Metric::PeakHeapBytes
            },
            fits: vec![OnceCell::new(); Metric::ALL.len()],
            points,
        }
    }

    /// Every series among `points`, in order of first appearance. Twins get one memory metric.
    pub fn all(points: impl IntoIterator<Item = &'a Point>) -> Vec<Self> {
        let mut all: Vec<_> = model::series(points).into_iter().map(Self::new).collect();
        let pair = |series: &Self| {
            let (first, subject) = (series.points[0], &series.points[0].subject);
            (&first.workload, &subject.label, &subject.passes)
        };
        let needs_rss = |series: &&Self| series.uses_rss() && series.finished().next().is_some();
        let by_rss: HashSet<_> = all.iter().filter(needs_rss).map(pair).collect();
        for series in all
            .iter_mut()
            .filter(|series| by_rss.contains(&pair(series)))
        {
            series.memory_metric = Metric::PeakRssBytes;
        }
        all
    }

    pub fn subject(&self) -> &'a SubjectId {
        &self.points[0].subject
    }

    /// The peak heap, or the peak RSS if a finished point's heap could not be counted. One curve
    /// never mixes the two.
    pub fn memory_metric(&self) -> Metric {
        self.memory_metric
    }

    /// Whether the RSS stands in for the heap.
    pub fn uses_rss(&self) -> bool {
        self.memory_metric == Metric::PeakRssBytes
    }

    /// The time in the passes. A compiler of source has no passes to choose, so all of its time
    /// counts.
    pub fn time_metric(&self) -> Metric {
        let is_whole = self.subject().passes.is_empty() && self.provenance == Provenance::Real;
        match self.has(Metric::CpuSeconds) && (is_whole || !self.has(Metric::PassSeconds)) {
            true => Metric::CpuSeconds,
            false => Metric::PassSeconds,
        }
    }

    /// The memory metric for bytes, and the time metric for anything else.
    pub fn metric_in(&self, quantity: Quantity) -> Metric {
        match quantity {
            Quantity::Bytes => self.memory_metric(),
            _ => self.time_metric(),
        }
    }

    /// What shows the effort best: a count, which repeats exactly, or else a time.
    pub fn effort_metric(&self) -> Metric {
        let mut counts = [Metric::Work, Metric::ExecutedInstructions].into_iter();
        let count = counts.find(|&metric| self.has(metric));
        count.unwrap_or_else(|| self.time_metric())
    }

    pub fn has(&self, metric: Metric) -> bool {
        self.points.iter().any(|point| metric.of(point).is_some())
    }

    pub fn finished(&self) -> impl DoubleEndedIterator<Item = &'a Point> {
        self.points.iter().copied().filter(|point| point.is_ok())
    }

    /// The first point that did not finish.
    pub fn stop(&self) -> Option<&'a Point> {
        self.points.iter().copied().find(|point| !point.is_ok())
    }

    /// The point at `size`, if it finished.
    pub fn at(&self, size: Option<u32>) -> Option<&'a Point> {
        self.finished().find(|point| point.size == size)
    }

    /// Each one's point at every size that both finished, in order of size.
    pub fn beside(&self, other: &Self) -> impl DoubleEndedIterator<Item = (&'a Point, &'a Point)> {
        self.finished()
            .filter_map(|point| Some((point, other.at(point.size)?)))
    }

    /// How `metric` grows. `None` for a file, and for a metric that no point has.
    pub fn fit(&self, metric: Metric) -> Option<&Fit> {
        let fit = || {
            let noise = noise::of_metric(&self.points, metric)?;
            (self.points[0].size.is_some() && self.has(metric)).then_some(())?;
            let fit = self.fitted(metric, &self.figures(|point| metric.of(point)), noise);
            Some(match &fit.curve {
                Some(curve) if self.refutes(curve, metric) => {
                    Fit::inconclusive(FitDoubt::LimitTooEarly)
                }
                _ => fit,
            })
        };
        self.fits[metric as usize].get_or_init(fit).as_ref()
    }

    pub fn growth(&self, metric: Metric) -> Option<Growth> {
        self.fit(metric).map(|fit| fit.growth)
    }

    /// Whether `metric` is known to grow faster than n log n.
    pub fn blows_up(&self, metric: Metric) -> bool {
        self.fit(metric).and_then(Fit::blows_up) == Some(true)
    }

    pub fn has_class(&self, metric: Metric) -> bool {
        self.fit(metric).and_then(Fit::blows_up).is_some()
    }

    /// The fit of `figures`, which are of `metric` or of a part of it.
    pub(super) fn fitted(&self, metric: Metric, figures: &[(f64, f64)], noise: Noise) -> Fit {
        match noise::doubt_of_times(&self.points, metric, figures) {
            Some(doubt) => Fit::inconclusive(doubt),
            None => growth::fit(figures, noise),
        }
    }

    /// (size, value) for each finished size that has a value.
    pub(super) fn figures(&self, value: impl Fn(&'a Point) -> Option<f64>) -> Vec<(f64, f64)> {
        let figure = |point: &'a Point| Some((f64::from(point.size?), value(point)?.max(0.0)));
        let mut figures: Vec<_> = self.finished().filter_map(figure).collect();
        figures.dedup_by_key(|&mut (size, _)| size);
        figures
    }

    /// A point that hit a limit is no part of a fit, but the memory that it reached is a lower
    /// bound.
    fn refutes(&self, curve: &FittedCurve, metric: Metric) -> bool {
        let refutes = |point: &&Point| {
            let reached = metric.of(point).zip(point.size);
            point.status().is_limit()
                && reached.is_some_and(|(bytes, n)| bytes > LARGEST_OVERSHOOT * curve.at(n.into()))
        };
        metric == self.memory_metric && self.points.iter().any(refutes)
    }
}
