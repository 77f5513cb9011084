//! One subject's points on one workload, with their fits.

use crate::analysis::fit::{self, Fit, Growth};
use crate::model::text::printable;
use crate::store::{Metric, Point, Status};

const BUILTIN: &str = "builtin:";

/// What every output must say of `+sink`.
pub(super) const SINK_NOTE: &str = "+sink is a reconstruction of the reverted LLVM patch 72ce759.";

/// Whose passes gave a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Builtin,
    Llvm,
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Builtin => "built-in passes",
            Self::Llvm => "real LLVM",
        }
    }
}

/// The source of every one of `all`, if they have the same.
pub(super) fn only_source<'a>(all: impl IntoIterator<Item = &'a Series<'a>>) -> Option<Source> {
    let mut sources = all.into_iter().map(Series::source);
    let first = sources.next()?;
    sources.all(|source| source == first).then_some(first)
}

/// A built-in subject's name, taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Builtin<'a> {
    pub cleanup: &'a str,
    pub sink: bool,
    pub salvage: bool,
}

pub(super) struct Series<'a> {
    /// The subject, and its passes too if the workload has that subject twice.
    pub label: String,
    /// At least one, in order of size.
    pub points: Vec<&'a Point>,
    pub fits: Vec<Fit>,
}

impl<'a> Series<'a> {
    pub fn new(points: Vec<&'a Point>) -> Self {
        Self {
            label: printable(&points[0].subject),
            fits: fit::fit_series(&points),
            points,
        }
    }

    /// The label where it is already clear that the subject is built in.
    pub fn short_label(&self) -> &str {
        self.label.strip_prefix(BUILTIN).unwrap_or(&self.label)
    }

    pub fn source(&self) -> Source {
        if self.points[0].is_builtin() {
            Source::Builtin
        } else {
            Source::Llvm
        }
    }

    pub fn builtin(&self) -> Option<Builtin<'a>> {
        let name = self.points[0].unlabelled_subject().strip_prefix(BUILTIN)?;
        let has = |modifier| name.split('+').any(|part| part == modifier);
        Some(Builtin {
            cleanup: name.split('+').next()?,
            sink: has("sink"),
            salvage: !has("no-salvage"),
        })
    }

    pub fn sinks(&self) -> bool {
        self.builtin().is_some_and(|builtin| builtin.sink)
    }

    /// Whether the two differ in nothing but the cleanup, or are both real tools of one kind on
    /// the same passes.
    pub fn is_peer_of(&self, other: &Self) -> bool {
        let variant = |series: &Self| series.builtin().map(|b| (b.sink, b.salvage));
        let kind = |series: &Self| series.points[0].unlabelled_subject().split(':').next();
        variant(self) == variant(other)
            && kind(self) == kind(other)
            && self.points[0].passes == other.points[0].passes
    }

    /// The metric that stands for `wanted` here. Resident size stands in for a heap that could not
    /// be probed, and a real tool shows only the debug values that it leaves.
    pub fn metric_for(&self, wanted: Metric) -> Metric {
        let has = |metric: Metric| self.points.iter().any(|point| metric.of(point).is_some());
        let stand_in = match wanted {
            Metric::PeakHeapBytes => Metric::PeakRssBytes,
            Metric::DebugValuesPeak => Metric::DebugValuesOut,
            _ => wanted,
        };
        if !has(wanted) && has(stand_in) {
            stand_in
        } else {
            wanted
        }
    }

    /// What to write after a figure of `wanted` that another metric stands in for.
    pub fn stand_in_mark(&self, wanted: Metric) -> &'static str {
        match self.metric_for(wanted) {
            metric if metric == wanted => "",
            Metric::PeakRssBytes => " (RSS)",
            _ => " (at end)",
        }
    }

    pub fn fit(&self, wanted: Metric) -> Option<&Fit> {
        let metric = self.metric_for(wanted);
        self.fits.iter().find(|fit| fit.metric == metric)
    }

    pub fn growth(&self, wanted: Metric) -> Option<Growth> {
        self.fit(wanted).map(|fit| fit.growth)
    }

    pub fn finished(&self) -> impl DoubleEndedIterator<Item = &'a Point> {
        let points = self.points.iter().copied();
        points.filter(|point| point.status == Status::Ok)
    }

    /// The first point that did not finish.
    pub fn stop(&self) -> Option<&'a Point> {
        self.points.iter().copied().find(|p| p.status != Status::Ok)
    }

    pub fn at(&self, size: Option<u32>) -> Option<&'a Point> {
        self.finished().find(|point| point.size == size)
    }

    pub fn figure_at(&self, wanted: Metric, size: Option<u32>) -> Option<f64> {
        self.metric_for(wanted).of(self.at(size)?)
    }

    /// Each one's point at every size that both finished, in order of size.
    pub fn beside(&self, other: &Self) -> impl Iterator<Item = (&'a Point, &'a Point)> {
        let pair = |point: &'a Point| Some((point, other.at(point.size)?));
        self.finished().filter_map(pair)
    }
}
