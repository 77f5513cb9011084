//! Axes whose ticks are round in their unit.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

use crate::model::Quantity;
use crate::model::text::figure;

const MOST_TICKS: usize = 9;
/// Room at each end of a horizontal axis for markers that stand side by side.
const SIDE_ROOM: f64 = 0.06;
/// About how much of a horizontal axis one digit takes.
const DIGIT: f64 = 1.0 / 45.0;

#[derive(Clone)]
pub(super) struct Axis {
    pub title: String,
    pub is_log: bool,
    /// The ends, after the logarithm if there is one.
    span: Range<f64>,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// A horizontal axis with ticks at measured sizes, which are positive and in order.
    pub fn sizes(sizes: &[f64], is_log: bool) -> Self {
        let ticks = sizes
            .iter()
            .map(|&n| (n, figure(Quantity::Count, n)))
            .collect();
        let scale = if is_log { "log" } else { "linear" };
        Self::horizontal(format!("size ({scale} scale)"), is_log, ticks)
    }

    /// A horizontal axis from 0 to 100%.
    pub fn percent(title: &str) -> Self {
        let ticks = [0.0, 25.0, 50.0, 75.0, 100.0].map(|share| (share, format!("{share}%")));
        Self::horizontal(title.into(), false, ticks.into())
    }

    fn horizontal(title: String, is_log: bool, all: Vec<(f64, String)>) -> Self {
        let place = |tick: &(f64, String)| scaled(tick.0, is_log);
        let (low, high) = (place(&all[0]), place(&all[all.len() - 1]));
        let width = if high > low { high - low } else { 1.0 };
        let longest = all.iter().map(|tick| tick.1.len()).max().unwrap_or(0);
        let gap = width * (longest + 2) as f64 * DIGIT;
        let mut ticks = all;
        ticks.dedup_by(|next, kept| place(next) - place(kept) < gap);
        Self {
            title,
            is_log,
            span: low - SIDE_ROOM * width..high + SIDE_ROOM * width,
            ticks,
        }
        .with_room_for_last_label()
    }

    /// A label is centred on its tick, and the margin beyond the axis holds only one digit.
    fn with_room_for_last_label(mut self) -> Self {
        if let Some((value, label)) = self.ticks.last() {
            let digits = label.chars().count() as f64 / 2.0 - 1.0;
            let room = digits * DIGIT * (self.span.end - self.span.start);
            self.span.end = self.span.end.max(scaled(*value, self.is_log) + room);
        }
        self
    }

    /// A logarithmic vertical axis that holds `low..=high`, both positive.
    pub fn figures(quantity: Quantity, low: f64, high: f64) -> Self {
        let powers = |base: f64| (-40..64).map(|power| base.powi(power)).collect::<Vec<_>>();
        let fine = powers(10.0).into_iter().flat_map(|p| [p, 2.0 * p, 5.0 * p]);
        let scales = match quantity {
            Quantity::Bytes => [2.0, 4.0, 32.0, 1024.0].map(powers),
            _ => [fine.collect(), powers(10.0), powers(100.0), powers(1e6)],
        };
        let span = (low / 1.3).ln()..(high * 1.3).ln();
        let span = span.start.min(span.end - 1.5)..span.end;
        let is_inside = |value: &f64| {
            span.contains(&value.ln()) && (quantity == Quantity::Seconds || *value >= 1.0)
        };
        let mut choices = scales
            .into_iter()
            .map(|scale| -> Vec<f64> { scale.into_iter().filter(is_inside).collect() });
        let values = choices.find(|values| values.len() <= MOST_TICKS);
        let tick = |value| (value, tick_label(quantity, value));
        Self {
            title: String::new(),
            is_log: true,
            ticks: values.into_iter().flatten().map(tick).collect(),
            span,
        }
    }

    /// A linear axis from zero that holds `high`, which is positive.
    pub fn from_zero(title: &str, quantity: Quantity, high: f64) -> Self {
        let rough = high / 6.0;
        let step = match quantity {
            Quantity::Bytes => rough.max(1.0).log2().ceil().exp2(),
            _ => {
                let power = 10f64.powf(rough.log10().floor());
                let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
                steps.find(|&step| step >= rough).unwrap_or(10.0 * power)
            }
        };
        let end = high * (1.0 + SIDE_ROOM);
        let values = (0..)
            .map(|index| step * f64::from(index))
            .take_while(|&value| value < end);
        let tick = |value| (value, tick_label(quantity, value));
        Self {
            title: title.to_owned(),
            is_log: false,
            span: 0.0..end,
            ticks: values.map(tick).collect(),
        }
        .with_room_for_last_label()
    }

    pub fn label(&self, value: f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.0 == value);
        tick.map_or_else(String::new, |tick| tick.1.clone())
    }

    pub fn holds(&self, value: f64) -> bool {
        self.span.contains(&scaled(value, self.is_log))
    }
}

fn scaled(value: f64, is_log: bool) -> f64 {
    if is_log { value.ln() } else { value }
}

fn tick_label(quantity: Quantity, value: f64) -> String {
    match (quantity, value) {
        (_, 0.0) => "0".to_owned(),
        (Quantity::Count, 1e9..) => format!("{}G", value / 1e9),
        (Quantity::Count, 1e6..) => format!("{}M", value / 1e6),
        _ => figure(quantity, value).replace(".0", ""),
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share =
            (scaled(*value, self.is_log) - self.span.start) / (self.span.end - self.span.start);
        from + (share.clamp(0.0, 1.0) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let ticks = self.ticks.iter().map(|tick| tick.0);
        ticks.take(hint.max_num_points()).collect()
    }

    fn range(&self) -> Range<f64> {
        let unscaled = |end: f64| if self.is_log { end.exp() } else { end };
        unscaled(self.span.start)..unscaled(self.span.end)
    }
}
