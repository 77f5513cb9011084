//! Pairs of subjects that differ only in whether they keep a deleted block's debug values.

use super::series::{Builtin, Series};
use super::workload::Workload;
use crate::store::Point;

/// One subject with and without a way of keeping debug values.
pub(super) struct TradeOff<'w> {
    /// `salvage` or `+sink`.
    pub feature: &'static str,
    pub series: &'w Series<'w>,
    pub with: &'w Point,
    pub without: &'w Point,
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
            let pair = other.and_then(|other| telling_pair(series, other));
            let effect = |p: &Point| (p.counters.debug_values_peak, p.debugger_agreement);
            if let Some((with, without)) = pair.filter(|(a, b)| effect(a) != effect(b)) {
                found.push(TradeOff {
                    feature,
                    series,
                    with,
                    without,
                });
            }
        }
    }
    found
}

/// The largest size at which both have an agreement, which large outputs lack, or else finished.
fn telling_pair<'a>(with: &Series<'a>, without: &Series<'a>) -> Option<(&'a Point, &'a Point)> {
    let agrees = |point: &Point| point.debugger_agreement.is_some();
    let pairs = with.beside(without);
    pairs.max_by_key(|(a, b)| (agrees(a) && agrees(b), a.size))
}
