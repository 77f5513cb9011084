//! How the cost of debug info is spread over a project's units, its passes and its remedies.

use indexmap::IndexMap;

use super::debug_bytes;
use crate::compare::Comparison;
use crate::model::blame::BlamedUnit;
use crate::model::text::{count, figure, ratio};
use crate::model::{RESOURCES, Unit};
use crate::output::wording::signed;
use crate::output::{Cell, Table};

/// With fewer units than this, their own table says it all.
const FEWEST_UNITS: usize = 10;
const QUANTILES: [(&str, f64); 4] = [
    ("Median", 0.5),
    ("90th percentile", 0.9),
    ("99th percentile", 0.99),
    ("Most", 1.0),
];

pub(super) fn tables(units: &[BlamedUnit]) -> impl Iterator<Item = Table> {
    let all = [distribution(units), culprits(units), remedies(units)];
    all.into_iter()
        .flatten()
        .filter(|_| units.len() >= FEWEST_UNITS)
}

fn distribution(units: &[BlamedUnit]) -> Option<Table> {
    let finished = Vec::from_iter(
        units
            .iter()
            .filter(|unit| unit.comparison().is_some_and(Comparison::is_finished)),
    );
    let row = |title: &str,
               of: &dyn Fn(&BlamedUnit) -> Option<f64>,
               shown: &dyn Fn(f64) -> Option<String>| {
        let mut values = Vec::from_iter(
            finished
                .iter()
                .filter_map(|unit| of(unit))
                .filter(|value| value.is_finite()),
        );
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)? as f64;
        let cells = QUANTILES.map(|(heading, at)| {
            (
                heading,
                Cell::figure(shown(values[(at * last).round() as usize])),
            )
        });
        Some([vec![("Of a unit", Cell::text(title))], cells.to_vec()].concat())
    };
    let multiple =
        |resource| move |unit: &BlamedUnit| Some(unit.comparison()?.totals(resource).ratio());
    let rows = [
        row(
            "Peak memory, with -g over without",
            &multiple(Unit::Bytes),
            &|value| ratio(value, 1.0),
        ),
        row(
            "CPU time, with -g over without",
            &multiple(Unit::Seconds),
            &|value| ratio(value, 1.0),
        ),
        row(
            "Memory that -g adds",
            &|unit| Some(unit.excess(Unit::Bytes)),
            &|value| Some(signed(Unit::Bytes, value)),
        ),
        row("Debug info", &debug_bytes, &|value| {
            Some(figure(Unit::Bytes, value))
        }),
    ];
    let table = Table::new("How the cost is spread", rows.into_iter().flatten())?;
    Some(table.noting("Each time is one sample, so the highest ratios of time include noise."))
}

fn culprits(units: &[BlamedUnit]) -> Option<Table> {
    let mut counts = IndexMap::<&str, [u64; 2]>::new();
    for (column, resource) in RESOURCES.into_iter().enumerate() {
        for culprit in units.iter().flat_map(|unit| unit.culprits(resource)) {
            counts.entry(&culprit.place.pass).or_default()[column] += 1;
        }
    }
    counts.sort_by(|_, a, _, b| (b[0] + b[1]).cmp(&(a[0] + a[1])));
    let row = |(pass, [memory, time]): (&str, [u64; 2])| {
        vec![
            ("Pass", Cell::text(pass)),
            ("For memory", Cell::figure(count(memory))),
            ("For time", Cell::figure(count(time))),
        ]
    };
    Table::new(
        "In how many units each pass is guilty",
        counts.into_iter().map(row),
    )
}

fn remedies(units: &[BlamedUnit]) -> Option<Table> {
    let mut counts = IndexMap::<&str, [u64; 3]>::new();
    for (unit, both) in units
        .iter()
        .filter_map(|unit| Some((unit, unit.comparison()?)))
    {
        for tried in unit.remedies.iter().flatten() {
            let [all, cures, chosen] = counts.entry(&tried.name).or_default();
            *all += 1;
            *cures += u64::from(both.is_cured_by(&tried.measurement));
            *chosen += u64::from(tried.is_recommended);
        }
    }
    counts.sort_by(|_, a, _, b| (b[2], b[1], b[0]).cmp(&(a[2], a[1], a[0])));
    let row = |(name, counts): (&str, [u64; 3])| {
        let cells = ["Tried on", "Removes half of the excess", "Recommended"]
            .into_iter()
            .zip(counts.map(|units| Cell::figure(count(units))));
        Vec::from_iter([("Remedy", Cell::text(name))].into_iter().chain(cells))
    };
    let table = Table::new(
        "For how many units each remedy helps",
        counts.into_iter().map(row),
    )?;
    Some(table.noting("A remedy is tried on the worst units only, and only where it may help one of their culprits."))
}
