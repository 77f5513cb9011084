//! The passes that cost a real compiler most.

use indexmap::IndexSet;

use super::{Cell, Table};
use crate::analysis::{Series, Study};
use crate::model::Unit;
use crate::model::text::count;
use crate::output::table::Row;
use crate::output::wording::measured;

/// How many passes are shown for memory, and as many for time.
const SHOWN: usize = 2;

pub(super) fn costliest_passes(study: &Study) -> Option<Table> {
    let all = study.series.iter().filter(|series| !study.is_twin(series));
    let rows = all.filter_map(|series| rows(study, series)).flatten();
    let note = "A pass's memory is the most that it added to the heap at once. Where RSS stands in, \
                it is how far the pass raised the peak.";
    Some(Table::new("Passes that cost most", rows)?.noting(note))
}

fn rows<'a>(study: &Study<'a>, series: &Series<'a>) -> Option<Vec<Row>> {
    let point = series.finished().next_back()?;
    let mut passes = IndexSet::new();
    for unit in [Unit::Bytes, Unit::Seconds] {
        let cost = |pass: &str| series.pass_figure(point, pass, unit).unwrap_or(0.0);
        let mut all: Vec<_> = point
            .measurement
            .phases
            .iter()
            .map(|phase| phase.pass.clone())
            .collect();
        all.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        passes.extend(
            all.into_iter()
                .take(SHOWN)
                .chain(study.culprits(series, unit)),
        );
    }
    let row = |pass: &String| {
        let figure = |series: Option<&Series>, unit| {
            let text = series.and_then(|series| {
                let point = series.at(point.size)?;
                Some(measured(
                    unit,
                    series.pass_figure(point, pass, unit)?,
                    point,
                ))
            });
            Cell::figure(text)
        };
        let class = |unit| Cell::class(series.pass_fit(pass, unit).map(|fit| fit.growth));
        let (own, twin) = (Some(series), study.twin(series));
        vec![
            ("subject", Cell::subject(&series.label)),
            ("size", Cell::figure(point.size.map(count))),
            ("pass", Cell::text(pass)),
            ("memory", figure(own, Unit::Bytes)),
            ("without -g", figure(twin, Unit::Bytes)),
            ("growth", class(Unit::Bytes)),
            ("time", figure(own, Unit::Seconds)),
            ("without -g", figure(twin, Unit::Seconds)),
            ("growth", class(Unit::Seconds)),
        ]
    };
    Some(passes.iter().map(row).collect())
}
