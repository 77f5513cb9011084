//! Why figures or classes are missing.

use indexmap::IndexSet;

use super::{Fact, Finding, Rank};
use crate::analysis::growth::{Doubt, Fit, Growth};
use crate::analysis::{Series, Study};
use crate::model::{Metric, Place, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble<'a> {
    /// The first point that did not finish.
    Stopped {
        status: Status,
        size: Option<u32>,
        running: Option<&'a Place>,
        /// Whether the same compile finished without debug info.
        only_with_debug_info: bool,
    },
    /// What a measurement says of itself.
    Note(&'a str),
    Inconclusive(Metric, Doubt),
}

/// One finding for each cause, naming every subject that it touches.
pub(super) fn of<'a>(study: &'a Study) -> impl Iterator<Item = Finding<'a>> {
    let mut causes = Vec::<(_, Vec<_>)>::new();
    for series in &study.series {
        let notes = series
            .points
            .iter()
            .filter_map(|p| p.measurement.note.as_deref());
        let notes = IndexSet::<_>::from_iter(notes).into_iter();
        let notes = notes.map(|note| (Rank::Detail, Trouble::Note(note)));
        for cause in stop(study, series)
            .into_iter()
            .chain(notes)
            .chain(doubts(study, series))
        {
            let key = (series.provenance(), cause);
            match causes.iter_mut().find(|(known, _)| *known == key) {
                Some((_, all)) => all.push(series),
                None => causes.push((key, vec![series])),
            }
        }
    }
    causes.into_iter().map(move |((_, (rank, trouble)), all)| {
        // No ratio is larger than that of a compile that fails to one that works.
        let weight = if rank == Rank::Effect {
            f64::INFINITY
        } else {
            0.0
        };
        Finding::new(study, all[0], rank, Fact::Trouble(trouble, all)).weighing(weight)
    })
}

fn stop<'a>(study: &Study<'a>, series: &Series<'a>) -> Option<(Rank, Trouble<'a>)> {
    let stop = series.stop()?;
    let status = stop.status();
    let only_with_debug_info = study
        .twin(series)
        .is_some_and(|twin| twin.at(stop.size).is_some());
    let is_fitted = series
        .fit(series.memory_metric())
        .and_then(Fit::blows_up)
        .is_some();
    let rank = match status {
        // A sweep climbs until it meets a limit.
        _ if status.is_limit() && is_fitted => Rank::Detail,
        Status::Rejected => Rank::Warning,
        _ if only_with_debug_info => Rank::Effect,
        _ => Rank::Warning,
    };
    let (size, running) = (stop.size, stop.measurement.running.as_ref());
    Some((
        rank,
        Trouble::Stopped {
            status,
            size,
            running,
            only_with_debug_info,
        },
    ))
}

fn doubts<'a>(study: &Study, series: &Series) -> Vec<(Rank, Trouble<'a>)> {
    let memory_rank = if study.is_twin(series) {
        Rank::Detail
    } else {
        Rank::Calm
    };
    let metrics = [
        (series.memory_metric(), memory_rank),
        (Metric::Work, Rank::Detail),
        (series.time_metric(), Rank::Detail),
    ];
    let doubt = |(metric, rank)| match series.growth(metric)? {
        Growth::Inconclusive { doubt } => Some((rank, Trouble::Inconclusive(metric, doubt))),
        _ => None,
    };
    metrics.into_iter().filter_map(doubt).collect()
}
