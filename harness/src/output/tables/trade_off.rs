//! What keeping debug values costs and buys.

use super::{Cell, Table};
use crate::model::text::{count, figure, percent, ratio};
use crate::output::trade_off::{self, TradeOff};
use crate::output::workload::Workload;
use crate::store::{Metric, Unit};

pub(in crate::output) fn trade_offs(workload: &Workload) -> Option<Table> {
    let heap = |point| Metric::PeakHeapBytes.of(point);
    let bytes = |point| Cell::figure(heap(point).map(|bytes| figure(Unit::Bytes, bytes)));
    let pairs = trade_off::trade_offs(workload);
    let rows = pairs.iter().map(|pair| {
        let &TradeOff {
            with,
            without,
            agreement,
            ..
        } = pair;
        let cost = heap(with).zip(heap(without)).and_then(|(a, b)| ratio(a, b));
        vec![
            ("subject", Cell::subject(&pair.series.label)),
            ("feature", Cell::text(pair.feature)),
            ("size", Cell::figure(with.size.map(count))),
            ("heap without", bytes(without)),
            ("with", bytes(with)),
            ("cost", Cell::figure(cost)),
            (
                "agreement without",
                Cell::figure(agreement.map(|a| percent(a.without))),
            ),
            ("with", Cell::figure(agreement.map(|a| percent(a.with)))),
            (
                "at size",
                Cell::figure(agreement.and_then(|a| a.size).map(count)),
            ),
        ]
    });
    let note = "Agreement is the share of executed steps at which a debugger still shows \
                the input program's value. It is not measured on large outputs.";
    Some(Table::new("What keeping debug values costs and buys", rows)?.noting(note))
}
