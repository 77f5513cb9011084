//! Draws a chart as a standalone SVG.
//!
//! plotters lays out the axes, grid and labels and maps the data to pixels. Each subject's marks
//! are then one group of paths: plotters would spend an element of a hundred bytes on every marker
//! and dash, and a published report has tens of thousands.

use std::borrow::Cow;

use anyhow::Result;
use askama::Template;
use plotters::prelude::*;

use super::overlap::{self, Pixel};
use super::{Chart, Style, Trace};
use crate::model::text::elide;
use crate::output::wording::short_label;

const WIDTH: i32 = 460;
const FRAME_HEIGHT: i32 = 330;
const LEGEND_ROW: i32 = 19;
const TITLE_ROW: i32 = 20;
/// How many characters fit in a row of the title.
const TITLE_WIDTH: usize = 42;
const NOTE_ROW: i32 = 16;
/// How many characters fit in a legend entry, in two columns and in one.
const NARROW_ENTRY: usize = 29;
const WIDE_ENTRY: usize = 56;
const NOTE_WIDTH: usize = 72;
const STRIPE: usize = 7;
/// Attributes that plotters repeats on every element, and that say what is inherited anyway.
const INHERITED: [&str; 5] = [
    r#" opacity="1""#,
    r#" stroke-width="1""#,
    r#" font-family="sans-serif""#,
    r#" font-size="12.5""#,
    r##" fill="#000000""##,
];

#[derive(Template)]
#[template(path = "plot.svg", escape = "html")]
struct Svg<'a> {
    chart: &'a Chart,
    title: Vec<(i32, Cow<'a, str>)>,
    /// How far the title's further rows push the rest down.
    shift: i32,
    height: i32,
    frame: String,
    marks: Vec<Marks>,
    /// Path data for the shaded stretches.
    bands: String,
    notes: Vec<(i32, Cow<'a, str>)>,
}

/// One subject's marks, as path data, and its legend entry.
struct Marks {
    style: Style,
    line: String,
    dashes: Option<String>,
    /// Spread bars and the limit's cross.
    strokes: String,
    markers: String,
    legend: Pixel,
    label: String,
    remark: String,
}

pub(super) fn svg(chart: &Chart) -> Result<String> {
    let mut frame = String::new();
    let (marks, bands) = {
        let size = (WIDTH as u32, FRAME_HEIGHT as u32);
        let area = SVGBackend::with_string(&mut frame, size).into_drawing_area();
        let mut axes = ChartBuilder::on(&area)
            .margin_top(54)
            .margin_right(14)
            .x_label_area_size(44)
            .y_label_area_size(68)
            .build_cartesian_2d(chart.x.clone(), chart.y.clone())?;
        axes.configure_mesh()
            .max_light_lines(0)
            .x_labels(20)
            .bold_line_style(RGBColor(228, 231, 235))
            .axis_style(RGBColor(130, 136, 145))
            .label_style(("sans-serif", 15.5))
            .x_label_formatter(&|&x| chart.x.label(x))
            .y_label_formatter(&|&y| chart.y.label(y))
            .x_desc(&chart.x.title)
            .draw()?;
        let pixel = |place| axes.backend_coord(&place);
        (marks(chart, pixel), bands(chart, pixel))
    };

    let last_row = marks.iter().map(|marks| marks.legend.1).max();
    let legend_end = last_row.unwrap_or(FRAME_HEIGHT) + LEGEND_ROW;
    let rows = (legend_end + 4..).step_by(NOTE_ROW as usize);
    let notes = chart
        .notes
        .iter()
        .flat_map(|note| textwrap::wrap(note, NOTE_WIDTH));
    let notes: Vec<_> = rows.zip(notes).collect();
    let title = textwrap::wrap(&chart.title, TITLE_WIDTH);
    let shift = TITLE_ROW * (title.len() as i32 - 1);
    let svg = Svg {
        chart,
        title: (23..).step_by(TITLE_ROW as usize).zip(title).collect(),
        shift,
        height: shift + legend_end + NOTE_ROW * notes.len() as i32,
        frame: compact(&frame),
        marks,
        bands,
        notes,
    };
    Ok(svg.render()?)
}

/// The elements inside plotters' `<svg>`, on one line and without inherited attributes.
fn compact(frame: &str) -> String {
    let inside = frame.lines().skip(1).filter(|line| *line != "</svg>");
    let strip = |svg: String, attribute: &&str| svg.replace(attribute, "");
    INHERITED.iter().fold(inside.collect(), strip)
}

/// However short a stretch is, it shades a column.
fn bands(chart: &Chart, pixel: impl Fn((f64, f64)) -> Pixel) -> String {
    let heights = chart.y.range();
    let rectangle = |&(start, end): &(f64, f64)| {
        let (left, top) = pixel((start, heights.end));
        let (right, bottom) = pixel((end, heights.start));
        format!("M{left} {top}H{}V{bottom}H{left}z", right.max(left + 1))
    };
    chart.bands.iter().map(rectangle).collect()
}

fn marks(chart: &Chart, pixel: impl Fn((f64, f64)) -> Pixel) -> Vec<Marks> {
    let pixels = |places: &[(f64, f64)]| -> Vec<Pixel> {
        let visible = places.iter().filter(|place| chart.y.holds(place.1));
        visible.map(|&place| pixel(place)).collect()
    };
    let of_each = |places: fn(&Trace) -> &[(f64, f64)]| {
        Vec::from_iter(chart.traces.iter().map(|trace| pixels(places(trace))))
    };
    let mut lines = of_each(|trace| &trace.line);
    lines.iter_mut().for_each(Vec::dedup);
    let stripes = overlap::stripes(&lines);
    let markers = overlap::spread_markers(&of_each(|trace| &trace.markers));
    let limits = overlap::spread_markers(&of_each(|trace| trace.limit.as_slice()));

    let label = |trace: &Trace| match chart.provenance {
        Some(_) => short_label(&trace.label).to_owned(),
        None => trace.label.clone(),
    };
    let length = |trace: &Trace| label(trace).chars().count() + trace.remark.chars().count();
    let is_narrow = chart
        .traces
        .iter()
        .all(|trace| length(trace) <= NARROW_ENTRY);
    let rows = chart.traces.len().div_ceil(if is_narrow { 2 } else { 1 });

    let marks = chart.traces.iter().enumerate().map(|(index, trace)| {
        let (column, row) = ((index / rows) as i32, (index % rows) as i32);
        let legend = (
            22 + column * (WIDTH / 2 - 4),
            FRAME_HEIGHT + 14 + row * LEGEND_ROW,
        );
        let mut strokes = format!("M{} {}h20", legend.0 - 10, legend.1);
        let samples = trace.markers.iter().zip(&trace.spreads);
        for ((&place, &slowest), (x, y)) in samples.zip(&markers[index]) {
            let reach = pixel(place).1 - pixel((place.0, slowest)).1;
            if reach > 3 {
                strokes += &format!("M{x} {y}v-{reach}m-3 0h6");
            }
        }
        for (x, y) in &limits[index] {
            strokes += &format!("M{x} {y}m-5-5 10 10m0-10-10 10");
        }
        let marker = |(x, y): &Pixel| format!("M{x} {y}{}", trace.style.marker);
        Marks {
            style: trace.style,
            line: path(&lines[index]),
            dashes: dashes(trace, stripes[index]),
            strokes,
            markers: markers[index].iter().chain([&legend]).map(marker).collect(),
            legend,
            label: elide(
                &label(trace),
                WIDE_ENTRY.saturating_sub(trace.remark.len()).max(8),
            ),
            remark: trace.remark.clone(),
        }
    });
    marks.collect()
}

fn dashes(trace: &Trace, (turn, crowd): (usize, usize)) -> Option<String> {
    let ink = if trace.is_dotted { 2 } else { STRIPE };
    let (before, after) = (turn * STRIPE, (crowd - turn) * STRIPE - ink);
    (before + after > 0).then(|| format!("0 {before} {ink} {after}"))
}

/// Path data for `line`, without the corners that lie on a straight stretch.
fn path(line: &[Pixel]) -> String {
    let is_straight = |stretch: &[Pixel]| {
        let (a, b) = (stretch[0], stretch[stretch.len() - 1]);
        let (dx, dy) = (f64::from(b.0 - a.0), f64::from(b.1 - a.1));
        let off_line = |p: &Pixel| (f64::from(p.0 - a.0) * dy - f64::from(p.1 - a.1) * dx).abs();
        let is_between = |p: &Pixel| (a.1.min(b.1)..=a.1.max(b.1)).contains(&p.1);
        stretch
            .iter()
            .all(|p| off_line(p) <= dx.hypot(dy) && is_between(p))
    };
    let mut corners = Vec::new();
    let mut start = 0;
    for (index, (x, y)) in line.iter().enumerate() {
        let onward = line.get(start..index + 2);
        if index == 0 || !onward.is_some_and(is_straight) {
            corners.push(format!("{x} {y}"));
            start = index;
        }
    }
    if corners.is_empty() {
        return String::new();
    }
    format!("M{}", corners.join(" "))
}
