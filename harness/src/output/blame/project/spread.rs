//! How the cost of debug info is spread over a project's units and its passes.

use indexmap::IndexMap;

use super::debug_bytes;
use crate::compare::Comparison;
use crate::model::blame::BlamedUnit;
use crate::model::text::{count, figure, ratio};
use crate::model::{RESOURCES, Unit};
use crate::output::wording::signed;
use crate::output::{Row, Table};

/// With fewer units than this, their own table says it all.
const FEWEST_UNITS: usize = 10;
const QUANTILES: [(&str, f64); 4] = [
    ("Median", 0.5),
    ("90th percentile", 0.9),
    ("99th percentile", 0.99),
    ("Most", 1.0),
];

pub(super) fn tables(units: &[BlamedUnit]) -> impl Iterator<Item = Table> {
    let all = [distribution(units), culprits(units)];
    all.into_iter()
        .flatten()
        .filter(|_| units.len() >= FEWEST_UNITS)
}

fn distribution(units: &[BlamedUnit]) -> Option<Table> {
    let is_finished = |unit: &&BlamedUnit| unit.comparison().is_some_and(Comparison::is_finished);
    let row = |title, of: &dyn Fn(&BlamedUnit) -> Option<f64>, shown: fn(f64) -> Option<String>| {
        let mut values = Vec::from_iter(units.iter().filter(is_finished).filter_map(of));
        values.retain(|value| value.is_finite());
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)? as f64;
        let mut row = Row::new().text("Of a unit", title);
        for (heading, at) in QUANTILES {
            row = row.figure(heading, shown(values[(at * last).round() as usize]));
        }
        Some(row)
    };
    let [memory, time] = RESOURCES
        .map(|resource| move |unit: &BlamedUnit| Some(unit.comparison()?.totals(resource).ratio()));
    let excess = |unit: &BlamedUnit| Some(unit.excess(Unit::Bytes));
    let times = |value| ratio(value, 1.0);
    let added = |bytes| Some(signed(Unit::Bytes, bytes));
    let bytes = |bytes| Some(figure(Unit::Bytes, bytes));
    let rows = [
        row("Peak memory, with -g over without", &memory, times),
        row("CPU time, with -g over without", &time, times),
        row("Memory that -g adds", &excess, added),
        row("Debug info", &debug_bytes, bytes),
    ];
    let table = Table::new("How the cost is spread", rows.into_iter().flatten())?;
    Some(table.noting("Each time is one sample, so the highest ratios of time include noise."))
}

fn culprits(units: &[BlamedUnit]) -> Option<Table> {
    let mut counts = IndexMap::<&str, [u64; 2]>::new();
    for (column, resource) in RESOURCES.into_iter().enumerate() {
        for culprit in units
            .iter()
            .flat_map(|unit| unit.culprits(resource).first())
        {
            counts.entry(&culprit.place.pass).or_default()[column] += 1;
        }
    }
    counts.sort_by(|_, a, _, b| (b[0] + b[1]).cmp(&(a[0] + a[1])));
    let row = |(pass, [memory, time]): (&str, [u64; 2])| {
        Row::new()
            .text("Pass", pass)
            .figure("For memory", count(memory))
            .figure("For time", count(time))
    };
    Table::new(
        "In how many of the worst units each pass is the culprit",
        counts.into_iter().map(row),
    )
}
