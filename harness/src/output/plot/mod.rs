//! Plots. Each file here says what one kind shows, and `draw` makes it an SVG.

mod axis;
mod by_size;
mod compile;
mod draw;
mod overlap;
mod style;
mod timeline;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::analysis::{Provenance, Series, Study, studies};
use crate::model::text::printable;
use crate::model::{Point, Quantity};
use axis::Axis;
use by_size::TOPICS;
pub(crate) use compile::memory_over_compile;
pub(super) use style::{Style, Styles};

const TIMELINE: &str = "timeline";

/// A drawn plot.
pub(crate) struct Plot {
    /// Its file's stem, and its anchor in the page.
    pub name: String,
    pub svg: String,
}

/// A plot before it is drawn, in the data's own units.
struct Chart {
    title: String,
    subtitle: String,
    /// Set if every trace has the same.
    provenance: Option<Provenance>,
    x: Axis,
    y: Axis,
    traces: Vec<Trace>,
    /// Stretches of the horizontal axis that are shaded.
    bands: Vec<(f64, f64)>,
    notes: Vec<String>,
}

/// One subject in a chart.
#[derive(Default)]
struct Trace {
    label: String,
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

/// Memory and time against size, for each workload among `points` that has sizes.
pub(crate) fn by_size(points: &[&Point]) -> Result<Vec<Plot>> {
    let studies = studies(points.iter().copied());
    let styles = Styles::new(studies.iter().flat_map(|study| &study.series));
    let mut plots = Vec::new();
    for study in &studies {
        for topic in &TOPICS[..2] {
            let chart = topic.chart(&study.panel(None), &styles);
            plots.extend(chart.map(|chart| chart.draw_for(study, topic.word, None)));
        }
    }
    plots.into_iter().collect()
}

/// Every plot of one panel of a workload.
pub(super) fn plots(
    study: &Study,
    panel: Option<Provenance>,
    styles: &Styles,
) -> Result<Vec<Plot>> {
    let all = study.panel(panel);
    let charts = TOPICS.map(|topic| (topic.word, topic.chart(&all, styles)));
    let timeline = (TIMELINE, timeline::chart(&all, styles));
    (charts.into_iter().chain([timeline]))
        .filter_map(|(word, chart)| Some(chart?.draw_for(study, word, panel)))
        .collect()
}

impl Chart {
    fn draw(&self, name: String) -> Result<Plot> {
        let svg = draw::svg(self)?;
        Ok(Plot { name, svg })
    }

    fn draw_for(mut self, study: &Study, word: &str, panel: Option<Provenance>) -> Result<Plot> {
        self.title = format!("{}: {}", study.title, self.title);
        let is_real = panel == Some(Provenance::Real);
        let suffix = if is_real { ".llvm" } else { "" };
        self.draw(format!("{}.{word}{suffix}", study.slug))
    }
}

/// An earlier report's plots would pass for current ones. Anyone else's drawings stay.
pub(super) fn remove_old_plots(folder: &Path) -> Result<()> {
    let failure = || format!("cannot tidy {}", folder.display());
    let paths = (fs::read_dir(folder).with_context(failure)?.flatten()).map(|entry| entry.path());
    let mut plots = paths.filter(|path| is_plot_file(path));
    plots.try_for_each(fs::remove_file).with_context(failure)
}

/// Whether a report wrote this file: it has a plot's name, and a plot's first bytes.
fn is_plot_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let words = TOPICS.iter().map(|topic| topic.word).chain([TIMELINE]);
    let mut endings = words.flat_map(|word| [format!(".{word}.svg"), format!(".{word}.llvm.svg")]);
    endings.any(|ending| name.ends_with(&ending))
        && fs::read(path).is_ok_and(|svg| svg.starts_with(br#"<svg class="dbgstress""#))
}

impl Plot {
    pub fn file_name(&self) -> String {
        format!("{}.svg", self.name)
    }
}

impl Trace {
    /// A trace with nothing to draw yet.
    fn new(label: &str, style: Style) -> Self {
        Self {
            label: printable(label),
            style,
            ..Self::default()
        }
    }

    fn of(series: &Series, styles: &Styles) -> Option<Self> {
        Some(Self::new(&series.label, styles.get(&series.label)?))
    }
}

/// `None` if there is nothing to show.
fn vertical_axis(unit: Quantity, traces: &[Trace]) -> Option<Axis> {
    let mut heights = Vec::new();
    for trace in traces {
        let places = trace.markers.iter().chain(&trace.limit).chain(&trace.line);
        heights.extend(places.map(|place| &place.1).chain(&trace.spreads));
    }
    heights.retain(|&height: &f64| height > 0.0);
    heights.sort_by(f64::total_cmp);
    Some(Axis::figures(unit, *heights.first()?, *heights.last()?))
}
