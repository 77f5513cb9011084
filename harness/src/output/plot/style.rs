//! Each subject's colour and marker. The colours are from the Okabe–Ito and Tol palettes, which
//! stay apart under colour blindness; the markers tell subjects apart with no colour at all.

use std::collections::HashMap;

use dbgstress_passes::Cleanup;

use crate::analysis::Series;

const HOLLOW: &str = "#fff";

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
const CROSS: &str = "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z";
const BAR: &str = "m-2-5h4v10h-4z";

/// A cleanup's marker, its colour, and its colour with `+sink`: the same in every report.
const CLEANUPS: [(Cleanup, &str, &str, &str); 5] = [
    (Cleanup::Off, CIRCLE, "#d55e00", "#000000"),
    (Cleanup::InLoop, SQUARE, "#0072b2", "#56b4e9"),
    (Cleanup::AtEnd, UP, "#e69f00", "#cc79a7"),
    (Cleanup::Amortized, DIAMOND, "#009e73", "#999933"),
    (Cleanup::First, CROSS, "#aa4499", "#44aa99"),
];
/// Other subjects take these in turn. The lengths share no factor, so pairs repeat late.
const COLOURS: [&str; 7] = [
    "#332288", "#cc6677", "#117733", "#3399cc", "#882255", "#997700", "#777777",
];
const MARKERS: [&str; 6] = [DOWN, HOURGLASS, RIGHT, BAR, LEFT, BOW_TIE];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::output) struct Style {
    pub colour: &'static str,
    pub marker: &'static str,
    /// The colour, or white for a hollow marker.
    pub fill: &'static str,
}

/// The style of every subject in a report, by label.
#[derive(Default)]
pub(in crate::output) struct Styles(HashMap<String, Style>);

impl Styles {
    /// A series without debug info is the hollow form of the one with it.
    pub fn new<'a>(all: impl IntoIterator<Item = &'a Series<'a>>) -> Self {
        let mut styles = HashMap::<String, Style>::new();
        let mut others = (0..).map(nth);
        for series in all {
            if styles.contains_key(&series.label) {
                continue;
            }
            let is_free = |style: &Style| styles.values().all(|taken| taken != style);
            let with_debug_info = styles.get(&series.subject().label).copied();
            let hollow = with_debug_info.map(|style| Style {
                fill: HOLLOW,
                ..style
            });
            let own = hollow.filter(is_free).or(fixed(series).filter(is_free));
            // The styles run out in the end, and then they repeat.
            let style = own
                .or_else(|| others.by_ref().take(styles.len()).find(is_free))
                .or_else(|| others.next());
            styles.extend(style.map(|style| (series.label.clone(), style)));
        }
        Self(styles)
    }

    pub fn get(&self, label: &str) -> Option<Style> {
        self.0.get(label).copied()
    }
}

fn fixed(series: &Series) -> Option<Style> {
    let variant = series
        .variant()
        .filter(|variant| variant.salvage && !variant.prune)?;
    let (_, marker, plain, sink) = CLEANUPS
        .into_iter()
        .find(|c| Some(c.0) == variant.cleanup)?;
    let (colour, fill) = if variant.sink {
        (sink, HOLLOW)
    } else {
        (plain, plain)
    };
    Some(Style {
        colour,
        marker,
        fill,
    })
}

pub(super) fn nth(index: usize) -> Style {
    let colour = COLOURS[index % COLOURS.len()];
    let is_hollow = index / MARKERS.len() % 2 == 1;
    Style {
        colour,
        marker: MARKERS[index % MARKERS.len()],
        fill: if is_hollow { HOLLOW } else { colour },
    }
}
