//! Figures against size, with their fitted curves.

use super::{Axis, Chart, Styles, Trace, vertical_axis};
use crate::analysis::{Provenance, Series};
use crate::model::{Metric, Point, Quantity};
use crate::output::wording::{caveats, stand_in_mark};

const CURVE_STEPS: u32 = 24;
const FITTED: &str = "Measured points and fitted curves";

/// What one plot is of.
pub(super) struct Topic {
    /// Its word in a file's name.
    pub word: &'static str,
    metric: fn(&Series) -> Metric,
    subtitle: &'static str,
    shows: fn(&Series) -> bool,
}

/// Memory and time come first.
pub(super) const TOPICS: [Topic; 7] = [
    Topic::new("heap", |series| series.memory_metric()),
    Topic {
        subtitle: "Fastest sample; bars reach the slowest",
        ..Topic::new("time", |series| series.time_metric())
    },
    Topic::new("executed", |_| Metric::ExecutedInstructions),
    Topic {
        shows: has_debug_info,
        ..Topic::new("values", |_| Metric::DebugValuesPeak)
    },
    // A stock tool shows only what it leaves. Beside others' peaks, that would look like a low one.
    Topic {
        subtitle: "At the end; the peak is not known",
        shows: |series| has_debug_info(series) && !series.has(Metric::DebugValuesPeak),
        ..Topic::new("left", |_| Metric::DebugValuesOut)
    },
    Topic {
        subtitle: "Records scanned, moved and cloned",
        ..Topic::new("work", |_| Metric::Work)
    },
    Topic {
        shows: has_debug_info,
        ..Topic::new("sections", |_| Metric::DebugSectionBytes)
    },
];

fn has_debug_info(series: &Series) -> bool {
    series.subject().debug_info
}

impl Topic {
    const fn new(word: &'static str, metric: fn(&Series) -> Metric) -> Self {
        Self {
            word,
            metric,
            subtitle: FITTED,
            shows: |_| true,
        }
    }

    pub(super) fn chart(&self, all: &[&Series], styles: &Styles) -> Option<Chart> {
        let metric = self.metric;
        let mut all = all.to_vec();
        all.retain(|series| (self.shows)(series) && series.fit(metric(series)).is_some());
        // A metric comes before the one that stands in for it.
        let first = all.iter().map(|series| metric(series)).min()?;
        let is_log = all
            .iter()
            .all(|s| s.growth(metric(s)).is_none_or(|g| g.base().is_none()));
        let trace = |series: &&Series| {
            let mut trace = trace(series, metric(series), is_log, styles)?;
            if metric(series) != first {
                trace.remark += stand_in_mark(metric(series));
            }
            Some(trace)
        };
        let traces: Vec<_> = all.iter().filter_map(trace).collect();

        let places = traces
            .iter()
            .flat_map(|trace| trace.markers.iter().chain(&trace.limit));
        let mut sizes: Vec<f64> = places.map(|place| place.0).collect();
        sizes.sort_by(f64::total_cmp);
        // A plot is shown alone, so it carries the caveats of its series.
        let mut notes = caveats(&all);
        if traces.iter().any(|trace| trace.limit.is_some()) {
            notes.push("✕ marks a size that hit the memory or time limit.".into());
        }
        Some(Chart {
            title: first.title().to_owned(),
            subtitle: self.subtitle.to_owned(),
            provenance: Provenance::shared_by(all.iter().copied()),
            y: vertical_axis(first.quantity(), &traces)?,
            x: Axis::sizes(&sizes, is_log),
            traces,
            bands: Vec::new(),
            notes,
        })
    }
}

fn trace(series: &Series, metric: Metric, is_log: bool, styles: &Styles) -> Option<Trace> {
    // A logarithmic axis has no place for zero.
    let place = |point: &Point| {
        let size = point.size.filter(|&size| size > 0)?;
        Some((f64::from(size), metric.of(point).filter(|&y| y > 0.0)?))
    };
    let markers: Vec<_> = series.finished().filter_map(place).collect();
    let slowest = |point: &Point| {
        place(point).filter(|_| metric.quantity() == Quantity::Seconds)?;
        point.measurement.slowest(metric)
    };

    let curve = series.fit(metric).and_then(|fit| fit.curve.as_ref());
    let line = match (curve, &markers[..]) {
        (Some(curve), &[(first, _), .., (last, _)]) => (0..=CURVE_STEPS)
            .map(|step| f64::from(step) / f64::from(CURVE_STEPS))
            .map(|share| match is_log {
                true => first * (last / first).powf(share),
                false => first + (last - first) * share,
            })
            .map(|size| (size, curve.at(size)))
            .collect(),
        _ => markers.clone(),
    };
    // A stopped point that has no figure of its own is marked level with the last one that has.
    let stop = series.stop().filter(|stop| stop.status().is_limit());
    let limit = stop.and_then(|stop| {
        let (size, last) = (f64::from(stop.size?), markers.last().map(|last| last.1));
        let reached = place(stop).map(|place| place.1);
        Some((size, last.into_iter().chain(reached).reduce(f64::max)?))
    });
    let remark = match series.growth(metric) {
        _ if markers.is_empty() && series.finished().next().is_some() => "zero".to_owned(),
        growth => growth.map(|growth| growth.to_string()).unwrap_or_default(),
    };
    Some(Trace {
        remark,
        is_dotted: curve.is_none(),
        spreads: series.finished().filter_map(slowest).collect(),
        markers,
        line,
        limit,
        ..Trace::of(series, styles)?
    })
}
