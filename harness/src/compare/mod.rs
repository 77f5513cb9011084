//! Two measurements become the excess, in all and by pass, its culprits, and a symptom. `run`,
//! `blame` and `hunt` all ask here, so they give one answer.

pub(crate) mod budget;
pub(crate) mod build;
mod culprits;
mod remedy;
mod reproduction_test;
pub(crate) mod size;
mod stored;
mod symptom;
#[cfg(test)]
mod tests;
mod thresholds;

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::model::{Measurement, Metric, Quantity, RESOURCES, Share, Sides, Stage};
pub(crate) use culprits::only_copies;
pub(crate) use remedy::{CURED_SHARE, loss_rank, losses};
pub(crate) use reproduction_test::ReproductionTest;
pub(crate) use stored::{by_rank, rank};
pub(crate) use thresholds::Thresholds;

/// A compile beside its twin without debug info, or beside another build. A resource is
/// [`Quantity::Bytes`] or [`Quantity::Seconds`].
pub(crate) type Comparison<'a> = Sides<&'a Measurement>;

/// One figure of both sides.
pub(crate) type Costs = Sides<f64>;

impl<'a> Comparison<'a> {
    /// Whether both compiles ran to their end.
    pub fn is_finished(self) -> bool {
        self.with.is_ok() && self.without.is_ok()
    }

    /// Whether memory means the heap. Otherwise it is RSS.
    pub fn has_heap(self) -> bool {
        self.of_metric(Metric::PeakHeapBytes).is_some()
    }

    /// The whole compile's figure, which the passes share.
    pub fn metric(self, resource: Quantity) -> Metric {
        match resource {
            Quantity::Bytes if self.has_heap() => Metric::PeakHeapBytes,
            Quantity::Bytes => Metric::PeakRssBytes,
            _ => Metric::CpuSeconds,
        }
    }

    /// `None` unless both sides have it.
    pub fn of_metric(self, metric: Metric) -> Option<Costs> {
        self.try_map(|side| side.get(metric).ok_or(())).ok()
    }

    /// The peak memory or the CPU time.
    pub fn totals(self, resource: Quantity) -> Costs {
        self.of_metric(self.metric(resource)).unwrap_or_default()
    }

    /// What `pass` took. It is nothing on a side that did not run it.
    pub fn of_pass(self, pass: &str, resource: Quantity) -> Costs {
        self.map(|side| pass_figure(side, pass, resource).unwrap_or(0.0))
    }

    /// What `pass` took, or with `None` the whole compile.
    pub fn of_part(self, pass: Option<&str>, resource: Quantity) -> Costs {
        pass.map_or_else(
            || self.totals(resource),
            |pass| self.of_pass(pass, resource),
        )
    }

    /// What `pass` took on each function, the largest excess first.
    pub fn of_functions(self, pass: &str, resource: Quantity) -> Vec<(&'a str, Costs)> {
        let without = by_function(self.without, pass, resource);
        let costs = |(symbol, with)| {
            (
                symbol,
                Costs::new(with, without.get(symbol).copied().unwrap_or(0.0)),
            )
        };
        let mut all: Vec<_> = by_function(self.with, pass, resource)
            .into_iter()
            .map(costs)
            .collect();
        all.sort_by(|a, b| b.1.excess().total_cmp(&a.1.excess()).then(a.0.cmp(b.0)));
        all
    }

    /// The passes of both sides, in the order of their first runs.
    pub fn passes(self) -> IndexSet<&'a str> {
        let phases = self.with.phases.iter().chain(&self.without.phases);
        phases.map(|phase| phase.pass.as_str()).collect()
    }

    /// The passes, each with the larger of the shares of memory and time that debug info adds in it,
    /// largest first.
    pub fn ranked_passes(self) -> Vec<(&'a str, f64)> {
        let weight = |pass| {
            let shares = RESOURCES
                .map(|resource| self.of_pass(pass, resource).excess() / self.totals(resource).with);
            (pass, shares[0].max(shares[1]))
        };
        let mut ranked: Vec<_> = self.passes().into_iter().map(weight).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    pub fn stage(self, pass: &str) -> Option<Stage> {
        Some(self.with.phase(pass).or(self.without.phase(pass))?.stage)
    }
}

impl Costs {
    pub fn excess(self) -> f64 {
        self.with - self.without
    }

    pub fn ratio(self) -> f64 {
        self.with / self.without
    }
}

/// What one pass took: its seconds, or the most memory that it held. Where that is not counted, it
/// is how far the pass raised the peak, which hides a pass that comes after a larger one.
pub(crate) fn pass_figure(measured: &Measurement, pass: &str, resource: Quantity) -> Option<f64> {
    let phase = measured.phase(pass)?;
    Some(figure(phase.share, phase.held_bytes, resource))
}

/// What `pass` took, or with `None` the whole compile's `metric`.
pub(crate) fn part_figure(measured: &Measurement, pass: Option<&str>, metric: Metric) -> f64 {
    let figure = pass.map_or_else(
        || measured.get(metric),
        |pass| pass_figure(measured, pass, metric.quantity()),
    );
    figure.unwrap_or(0.0)
}

/// The figure of a resource that `time` shows.
pub(crate) fn shown_metric(resource: Quantity) -> Metric {
    match resource {
        Quantity::Bytes => Metric::PeakRssBytes,
        _ => Metric::CpuSeconds,
    }
}

/// ThinLTO appends its module's hash to a local name, and debug info changes the hash.
pub(crate) fn unpromoted(symbol: &str) -> &str {
    symbol.split_once(".llvm.").map_or(symbol, |(name, _)| name)
}

fn figure(share: Share, held_bytes: Option<u64>, resource: Quantity) -> f64 {
    let held = held_bytes.filter(|_| resource == Quantity::Bytes);
    held.map_or(share.of(resource), |bytes| bytes as f64)
}

fn by_function<'a>(side: &'a Measurement, pass: &str, resource: Quantity) -> HashMap<&'a str, f64> {
    let mut figures = HashMap::new();
    for (symbol, own) in side
        .phase(pass)
        .into_iter()
        .flat_map(|phase| &phase.functions)
    {
        *figures.entry(unpromoted(symbol)).or_default() +=
            figure(own.share, own.held_bytes, resource);
    }
    figures
}
