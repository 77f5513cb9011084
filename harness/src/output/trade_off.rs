//! Pairs of subjects that differ only in whether they keep a deleted block's debug values.

use super::series::{Builtin, Series};
use super::workload::Workload;
use crate::store::Point;

/// One subject with and without a way of keeping debug values.
pub(super) struct TradeOff<'w> {
    /// `salvage` or `+sink`.
    pub feature: &'static str,
    pub series: &'w Series<'w>,
    /// The points at the largest size that both finished.
    pub with: &'w Point,
    pub without: &'w Point,
    /// At the largest size where both have one: large outputs are not executed.
    pub agreement: Option<Agreement>,
}

#[derive(Clone, Copy)]
pub(super) struct Agreement {
    pub size: Option<u32>,
    pub with: f64,
    pub without: f64,
}

/// The workload's pairs in which the feature made a difference.
pub(super) fn trade_offs<'w>(workload: &'w Workload) -> Vec<TradeOff<'w>> {
    let mut found = Vec::new();
    for series in &workload.series {
        let Some(subject) = series.builtin() else {
            continue;
        };
        let (sink, salvage) = (false, false);
        for (feature, lacking) in [
            ("salvage", Builtin { salvage, ..subject }),
            ("+sink", Builtin { sink, ..subject }),
        ] {
            let other = workload.variant(series, lacking);
            found.extend(other.and_then(|other| compare(feature, series, other)));
        }
    }
    found
}

fn compare<'w>(
    feature: &'static str,
    series: &'w Series,
    other: &Series<'w>,
) -> Option<TradeOff<'w>> {
    let agreement = series.beside(other).filter_map(|(with, without)| {
        Some(Agreement {
            size: with.size,
            with: with.debugger_agreement?,
            without: without.debugger_agreement?,
        })
    });
    let agreement = agreement.last();
    let (with, without) = series.beside(other).last()?;
    let differs = with.counters.debug_values_peak != without.counters.debug_values_peak
        || agreement.is_some_and(|shares| shares.with != shares.without);
    differs.then_some(TradeOff {
        feature,
        series,
        with,
        without,
        agreement,
    })
}
