//! A workload's plots: what each one shows. `draw` makes it an SVG.

mod axis;
mod draw;
mod overlap;
mod style;

use std::path::Path;

use anyhow::Result;

use super::series::{SINK_NOTE, Series, Source, only_source};
use super::workload::{Workload, common_size};
use crate::model::text::count;
use crate::store::{Metric, Point, Unit};
use axis::Axis;
pub(super) use style::{Style, Styles};

/// The metrics plotted against size, each with its word in a file name and its title.
const METRICS: [(Metric, &str, &str); 4] = [
    (Metric::PeakHeapBytes, "heap", "peak heap"),
    (Metric::PassSeconds, "time", "pass time"),
    (Metric::DebugValuesPeak, "values", "peak debug values"),
    (Metric::Work, "work", "work"),
];
const TIMELINE: &str = "timeline";
const CURVE_STEPS: u32 = 24;

/// A drawn plot.
pub(super) struct Plot {
    /// Its file's stem, and its anchor in the page.
    pub name: String,
    pub svg: String,
}

/// A plot before it is drawn, in the data's own units.
struct Chart {
    title: String,
    subtitle: String,
    /// Set if every trace has the same.
    source: Option<Source>,
    x: Axis,
    y: Axis,
    traces: Vec<Trace>,
    notes: Vec<&'static str>,
}

/// One subject in a chart.
struct Trace {
    label: String,
    /// The label where the subtitle names the source.
    short_label: String,
    /// Stands after the label in the legend.
    remark: String,
    style: Style,
    markers: Vec<(f64, f64)>,
    line: Vec<(f64, f64)>,
    /// Whether the line only joins the markers, for want of a fit.
    is_dotted: bool,
    /// The slowest sample above each marker.
    spreads: Vec<f64>,
    /// Where a limit was hit.
    limit: Option<(f64, f64)>,
}

pub(super) fn plots(
    workload: &Workload,
    panel: Option<Source>,
    styles: &Styles,
) -> Result<Vec<Plot>> {
    let all = workload.panel(panel);
    let mut charts = Vec::new();
    for (metric, word, title) in METRICS {
        charts.extend(against_size(&all, metric, title, styles).map(|chart| (word, chart)));
    }
    charts.extend(timeline(&all, styles).map(|chart| (TIMELINE, chart)));

    let plot = |(word, mut chart): (_, Chart)| {
        chart.title = format!(
            "{}: {}",
            crate::model::text::elide(&workload.title, 28),
            chart.title
        );
        let name = name(workload, word, panel);
        Ok(Plot {
            name,
            svg: draw::svg(&chart)?,
        })
    };
    charts.into_iter().map(plot).collect()
}

/// The name of the plot of `metric` against size.
pub(super) fn plot_name(workload: &Workload, metric: Metric, panel: Option<Source>) -> String {
    let word = METRICS.iter().find(|entry| entry.0 == metric);
    word.map_or_else(
        || workload.slug.clone(),
        |entry| name(workload, entry.1, panel),
    )
}

fn name(workload: &Workload, word: &str, panel: Option<Source>) -> String {
    let suffix = if panel == Some(Source::Llvm) {
        ".llvm"
    } else {
        ""
    };
    format!("{}.{word}{suffix}", workload.slug)
}

/// Whether a report wrote this file: it has a plot's name, and a plot's first bytes.
pub(super) fn is_plot_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let words = METRICS.map(|entry| entry.1).into_iter().chain([TIMELINE]);
    let mut endings = words.flat_map(|word| [format!(".{word}.svg"), format!(".{word}.llvm.svg")]);
    endings.any(|ending| name.ends_with(&ending))
        && std::fs::read(path).is_ok_and(|svg| svg.starts_with(br#"<svg class="dbgstress""#))
}

fn against_size(all: &[&Series], metric: Metric, title: &str, styles: &Styles) -> Option<Chart> {
    let all: Vec<_> = all
        .iter()
        .copied()
        .filter(|s| s.fit(metric).is_some())
        .collect();
    let is_exponential =
        |series: &&Series| series.growth(metric).is_some_and(|g| g.base().is_some());
    let is_log = !all.iter().any(is_exponential);
    let only_ends = all
        .iter()
        .all(|s| s.metric_for(metric) == Metric::DebugValuesOut);
    let (title, metric) = if only_ends {
        ("debug values left", Metric::DebugValuesOut)
    } else {
        (title, metric)
    };
    let traces: Vec<_> = all
        .iter()
        .map(|s| trace(s, metric, is_log, styles))
        .collect();

    let places = traces
        .iter()
        .flat_map(|trace| trace.markers.iter().chain(&trace.limit));
    let mut sizes: Vec<f64> = places.map(|place| place.0).collect();
    sizes.sort_by(f64::total_cmp);
    let mut notes = Vec::new();
    if traces.iter().any(|trace| trace.limit.is_some()) {
        notes.push("✕ marks a size that hit the memory or time limit.");
    }
    let reading = match metric {
        Metric::PassSeconds => "Fastest sample; bars reach the slowest",
        Metric::Work => "Records scanned, moved and cloned",
        _ => "Measured points and fitted curves",
    };
    Some(Chart {
        title: title.to_owned(),
        subtitle: reading.to_owned(),
        source: only_source(all.iter().copied()),
        y: vertical_axis(metric.unit(), &traces)?,
        x: Axis::sizes(&sizes, is_log),
        traces,
        notes: with_sink_note(notes, &all),
    })
}

fn trace(series: &Series, wanted: Metric, is_log: bool, styles: &Styles) -> Trace {
    let metric = series.metric_for(wanted);
    // A logarithmic axis has no place for zero.
    let place = |point: &Point| {
        let size = point.size.filter(|&size| size > 0)?;
        Some((f64::from(size), metric.of(point).filter(|&y| y > 0.0)?))
    };
    let markers: Vec<_> = series.finished().filter_map(place).collect();
    let slowest = |point: &Point| {
        place(point).filter(|_| metric == Metric::PassSeconds)?;
        point.slowest_seconds()
    };

    let curve = series.fit(wanted).and_then(|fit| fit.curve.as_ref());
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
    let stop = series.stop().filter(|stop| stop.status.is_limit());
    let limit = stop.and_then(|stop| {
        let (size, last) = (f64::from(stop.size?), markers.last().map(|last| last.1));
        let reached = place(stop).map(|place| place.1);
        Some((size, last.into_iter().chain(reached).reduce(f64::max)?))
    });
    let remark = match series.growth(wanted) {
        _ if markers.is_empty() && series.finished().next().is_some() => "zero".to_owned(),
        growth => growth.map(|growth| growth.to_string()).unwrap_or_default(),
    };
    Trace {
        label: series.label.clone(),
        short_label: series.short_label().to_owned(),
        remark: remark + series.stand_in_mark(wanted),
        style: styles.of(&series.label),
        is_dotted: curve.is_none(),
        spreads: series.finished().filter_map(slowest).collect(),
        markers,
        line,
        limit,
    }
}

/// Live debug values from the start of the pass to its end, with markers at the peak and the end.
fn timeline(all: &[&Series], styles: &Styles) -> Option<Chart> {
    let mut all = all.to_vec();
    all.retain(|series| series.finished().any(|point| point.timeline.is_some()));
    let size = common_size(&all);
    let trace = |series: &&Series| {
        let samples = series.at(size)?.timeline.as_ref()?;
        let (steps, peak) = (samples.last()?.0.max(1), samples.iter().map(|s| s.1).max()?);
        let place =
            |&(step, live): &(u64, u64)| (100.0 * step as f64 / steps as f64, live.max(1) as f64);
        let summit = samples.iter().find(|sample| sample.1 == peak)?;
        let mut markers = vec![place(summit), place(samples.last()?)];
        markers.dedup_by_key(|marker| marker.1);
        Some(Trace {
            label: series.label.clone(),
            short_label: series.short_label().to_owned(),
            remark: format!("peak {}", count(peak)),
            style: styles.of(&series.label),
            markers,
            line: samples.iter().map(place).collect(),
            is_dotted: false,
            spreads: Vec::new(),
            limit: None,
        })
    };
    let traces: Vec<_> = all.iter().filter_map(trace).collect();
    let when = size.map_or_else(
        || "During the pass".to_owned(),
        |size| format!("During the pass at size {}", count(size)),
    );
    Some(Chart {
        title: "live debug values".to_owned(),
        subtitle: when,
        source: only_source(all.iter().copied()),
        x: Axis::progress(),
        y: vertical_axis(Unit::Count, &traces)?,
        traces,
        notes: with_sink_note(
            vec!["Memory must hold the peak, however few values are left at the end."],
            &all,
        ),
    })
}

/// `None` if there is nothing to show.
fn vertical_axis(unit: Unit, traces: &[Trace]) -> Option<Axis> {
    let heights = || {
        traces.iter().flat_map(|trace| {
            let places = trace.markers.iter().chain(&trace.limit).chain(&trace.line);
            places
                .map(|place| place.1)
                .chain(trace.spreads.iter().copied())
        })
    };
    let low = heights().filter(|&height| height > 0.0).reduce(f64::min)?;
    Some(Axis::figures(unit, low, heights().reduce(f64::max)?))
}

fn with_sink_note(mut notes: Vec<&'static str>, all: &[&Series]) -> Vec<&'static str> {
    notes.extend(all.iter().any(|series| series.sinks()).then_some(SINK_NOTE));
    notes
}
