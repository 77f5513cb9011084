//! Words that several pages and plots share.

use std::fmt::Display;

use dbgstress_passes::Cleanup;
use indexmap::IndexSet;

use crate::analysis::Series;
use crate::compare::Comparison;
use crate::model::text::{count, demangled, figure, list, printable};
use crate::model::{Culprit, Metric, Phase, Place, Quantity};
use crate::subject::kind_of;

pub(crate) const SINK_NOTE: &str = "+sink is a reconstruction of the reverted LLVM patch 72ce759.";
pub(crate) const SALVAGE_MEANING: &str =
    "Branch folding drops an empty block's debug values instead of copying them.";
pub(crate) const PRUNE_MEANING: &str =
    "The records of inlined calls that have no instruction left are dropped first.";
const PRUNE_NOTE: &str = "Where a shape's code has no source locations, +prune drops every debug \
    record. That is no cure.";

pub(crate) fn cleanup_meaning(cleanup: Cleanup) -> &'static str {
    match cleanup {
        Cleanup::Off => "Redundant debug values are never removed.",
        Cleanup::InLoop => "Redundant debug values are removed during the sweep.",
        Cleanup::AtEnd => "Redundant debug values are removed once, after the sweep.",
        Cleanup::First => "Redundant debug values are removed before the sweep, and after it.",
        Cleanup::Amortized => {
            "Redundant debug values are removed before a changed block is cloned, when clones pile up, and at the end."
        }
        _ => "",
    }
}

/// What must be said of how the figures of `all` were taken.
pub(super) fn caveats(all: &[&Series]) -> Vec<String> {
    let those = |is_so: &dyn Fn(&Series) -> bool| {
        let chosen = all.iter().filter(|series| is_so(series));
        let labels = IndexSet::<_>::from_iter(chosen.map(|series| &series.subject().label));
        (!labels.is_empty()).then(|| printable(&list(labels)))
    };
    let stop = |series: &&Series| {
        let (subject, label) = (series.subject(), &series.subject().label);
        kind_of(&subject.name).ok()?.passes_to_object(&[])?;
        let hint = "--passes all runs the whole back end";
        Some(printable(
            &match subject.passes.last().map(String::as_str) {
                Some("all") => format!("{label} ran the whole back end."),
                Some(pass) => format!("{label} stopped after {pass}; {hint}."),
                None => format!("{label} ran no pass; {hint}."),
            },
        ))
    };
    let stops = IndexSet::<_>::from_iter(all.iter().filter_map(stop)).into_iter();
    let rss = those(&|series| series.uses_rss()).map(|labels| {
        format!(
            "Resident memory (RSS) stands in for a heap that could not be counted, under {labels}."
        )
    });
    let parallel = those(&|series| series.points.iter().any(|point| point.timed_in_parallel));
    let parallel = parallel.map(|labels| {
        format!("Times under {labels} were taken while other points ran, which slows them down.")
    });
    let sink =
        those(&|series| series.variant().is_some_and(|v| v.sink)).map(|_| SINK_NOTE.to_owned());
    let prune = those(&|series| series.prunes_a_shape()).map(|_| PRUNE_NOTE.to_owned());
    let others = [rss, parallel, sink, prune];
    stops.chain(others.into_iter().flatten()).collect()
}

/// The label where it is already clear whether the subject is built in.
pub(super) fn short_label(label: &str) -> &str {
    label.strip_prefix("builtin:").unwrap_or(label)
}

/// What to write after a figure or a class of `metric` that stands under a general heading.
pub(super) fn stand_in_mark(metric: Metric) -> &'static str {
    match metric {
        Metric::PeakRssBytes => " (RSS)",
        Metric::CpuSeconds => " (CPU)",
        _ => "",
    }
}

/// A difference, with its sign.
pub(super) fn signed(quantity: Quantity, difference: f64) -> String {
    let sign = if difference < 0.0 { '−' } else { '+' };
    format!("{sign}{}", figure(quantity, difference.abs()))
}

/// That curing the first of the culprits for memory is not enough, if that is so.
pub(super) fn peak_stays(comparison: Comparison, culprits: &[Culprit]) -> Option<String> {
    let (next, first) = (comparison.keeps_the_peak(culprits)?, culprits.first()?);
    let [first, next] = [first, next].map(|culprit| pass_name(&culprit.place.pass));
    Some(format!(
        "Curing {first} alone would not lower the peak, since {next} holds as much in its turn."
    ))
}

/// `SROAPass, on f(int)`.
pub(super) fn place(place: &Place) -> String {
    let pass = pass_name(&place.pass);
    match &place.function {
        Some(symbol) => format!("{pass}, on {}", demangled(symbol)),
        None => pass.to_owned(),
    }
}

/// `value` between `before` and `after`, or nothing.
pub(super) fn clause(before: &str, value: Option<impl Display>, after: &str) -> String {
    value.map_or_else(String::new, |value| format!("{before}{value}{after}"))
}

/// A pass in the middle of a sentence.
pub(super) fn pass_name(pass: &str) -> &str {
    match pass {
        Phase::FRONT_END => "the front end",
        _ => pass,
    }
}

/// ` at size 2,000`, or nothing for a file.
pub(super) fn at_size(size: Option<u32>) -> String {
    clause(" at size ", size.map(count), "")
}
