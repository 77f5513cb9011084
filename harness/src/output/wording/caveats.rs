//! What every output must say of how its figures were taken.

use indexmap::{IndexMap, IndexSet};

use super::{PARALLEL_MARK, Sentence, name};
use crate::analysis::Series;
use crate::model::text::list;

pub(in crate::output) const SINK_NOTE: &str =
    "+sink is a reconstruction of the reverted LLVM patch 72ce759.";
pub(in crate::output) const NO_FORECAST: &str = "There is no forecast for --budget, because a forecast \
    needs several sizes, and a file has one. Use a shape, or number the files and give them as \
    --family 'case-{n}.ll'.";
const PRUNE_NOTE: &str = "Where a shape's code has no source locations, +prune drops every debug \
    record. That is no cure.";

/// The caveats that apply to any of `all`.
pub(in crate::output) fn caveats(all: &[&Series]) -> Vec<Sentence> {
    let label = |series: &Series| name(&series.subject().label);
    let mut stops = IndexMap::<_, IndexSet<_>>::new();
    for series in all
        .iter()
        .filter(|series| series.subject().name.kind == "llc")
    {
        stops
            .entry(series.subject().passes.last())
            .or_default()
            .insert(label(series));
    }
    let stop = |(pass, labels): (Option<&String>, _)| match pass.map(String::as_str) {
        Some("all") => format!("{} ran the whole back end.", list(labels)),
        Some(pass) => format!(
            "{} stopped after {}; --passes all runs the whole back end.",
            list(labels),
            name(pass)
        ),
        None => format!(
            "{} ran no pass; --passes all runs the whole back end.",
            list(labels)
        ),
    };
    let mut caveats: Vec<_> = stops.into_iter().map(stop).collect();

    let by_rss: IndexSet<_> = all
        .iter()
        .filter(|s| s.uses_rss())
        .map(|s| label(s))
        .collect();
    if !by_rss.is_empty() {
        let labels = list(by_rss);
        caveats.push(format!(
            "Resident memory (RSS) stands in for a heap that could not be counted, under {labels}."
        ));
    }
    if all
        .iter()
        .flat_map(|series| &series.points)
        .any(|point| point.timed_in_parallel)
    {
        caveats.push(format!(
            "{PARALLEL_MARK} marks times taken while other points ran, which slows them down."
        ));
    }
    caveats.extend(all.iter().any(|s| s.sinks()).then(|| SINK_NOTE.to_owned()));
    caveats.extend(
        all.iter()
            .any(|s| s.prunes_a_shape())
            .then(|| PRUNE_NOTE.to_owned()),
    );
    caveats.into_iter().map(Sentence).collect()
}
