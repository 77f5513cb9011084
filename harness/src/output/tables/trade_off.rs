//! What keeping debug values costs and buys.

use super::{Cell, Table};
use crate::analysis::{Study, TradeOff};
use crate::model::text::{count, percent, ratio};

pub(super) fn trade_offs(study: &Study) -> Option<Table> {
    let pairs = study.trade_offs();
    let rows = pairs.iter().map(|pair| {
        let &TradeOff {
            with,
            without,
            agreement,
            ..
        } = pair;
        let memory = |point| super::figure_of(point, pair.series.memory_metric());
        let cost = pair
            .memory()
            .and_then(|(with, without)| ratio(with, without));
        vec![
            ("subject", Cell::subject(&pair.series.label)),
            ("feature", Cell::text(pair.feature.to_string())),
            ("size", Cell::figure(with.size.map(count))),
            ("heap without", memory(without)),
            ("with", memory(with)),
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
