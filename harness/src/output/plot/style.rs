//! Each subject's colour and marker. The colours are from the Okabe–Ito and Tol palettes, which
//! stay apart under colour blindness; the markers tell subjects apart with no colour at all.

use std::collections::HashMap;

use crate::output::series::Series;
use crate::output::workload::Workload;

// Outlines in SVG path syntax, relative to their centre.
const CIRCLE: &str = "m-4 0a4 4 0 108 0 4 4 0 10-8 0";
const SQUARE: &str = "m-3.5-3.5h7v7h-7z";
const UP: &str = "m0-5 4.5 8h-9z";
const DIAMOND: &str = "m0-5 5 5-5 5-5-5z";
const DOWN: &str = "m0 5 4.5-8h-9z";
const LEFT: &str = "m-5 0 8 4.5v-9z";
const RIGHT: &str = "m5 0-8 4.5v-9z";
const HOURGLASS: &str = "m-4-4h8l-8 8h8z";
const BOW_TIE: &str = "m-4-4v8l8-8v8z";
const BAR: &str = "m-2-5h4v10h-4z";

/// A cleanup's marker, its colour, and its colour with `+sink`: the same in every report.
const CLEANUPS: [(&str, &str, &str, &str); 4] = [
    ("off", CIRCLE, "#d55e00", "#000000"),
    ("in-loop", SQUARE, "#0072b2", "#56b4e9"),
    ("at-end", UP, "#e69f00", "#cc79a7"),
    ("amortized", DIAMOND, "#009e73", "#999933"),
];
/// Other subjects take these in turn. The lengths share no factor, so pairs repeat late.
const COLOURS: [&str; 7] = [
    "#332288", "#cc6677", "#117733", "#3399cc", "#882255", "#997700", "#777777",
];
const MARKERS: [&str; 6] = [DOWN, HOURGLASS, RIGHT, BAR, LEFT, BOW_TIE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::output) struct Style {
    pub colour: &'static str,
    pub marker: &'static str,
    /// The colour, or white for a hollow marker.
    pub fill: &'static str,
}

/// The style of every subject in a report, by label.
pub(in crate::output) struct Styles(HashMap<String, Style>);

impl Styles {
    pub fn new(workloads: &[Workload]) -> Self {
        let mut styles = HashMap::<String, Style>::new();
        let mut others = 0..;
        for series in workloads.iter().flat_map(|workload| &workload.series) {
            if !styles.contains_key(&series.label) {
                let own = fixed(series).filter(|own| styles.values().all(|taken| taken != own));
                let style = own.or_else(|| others.next().map(nth));
                styles.extend(style.map(|style| (series.label.clone(), style)));
            }
        }
        Self(styles)
    }

    pub fn of(&self, label: &str) -> Style {
        self.0[label]
    }
}

fn fixed(series: &Series) -> Option<Style> {
    let builtin = series.builtin().filter(|builtin| builtin.salvage)?;
    let (_, marker, plain, sink) = CLEANUPS.into_iter().find(|c| c.0 == builtin.cleanup)?;
    let (colour, fill) = if builtin.sink {
        (sink, "#fff")
    } else {
        (plain, plain)
    };
    Some(Style {
        colour,
        marker,
        fill,
    })
}

fn nth(index: usize) -> Style {
    let colour = COLOURS[index % COLOURS.len()];
    let is_hollow = index / MARKERS.len() % 2 == 1;
    Style {
        colour,
        marker: MARKERS[index % MARKERS.len()],
        fill: if is_hollow { "#fff" } else { colour },
    }
}
