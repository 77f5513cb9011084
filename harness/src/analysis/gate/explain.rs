//! What a difference comes with: another class of growth, or a pass that takes longer. Neither fails
//! a check on its own. Both sides are fitted afresh, on the sizes that both finished.

use super::pairing::Pair;
use super::{Change, Kind, SeriesDifference};
use crate::analysis::Series;
use crate::analysis::growth::{Fit, Growth};
use crate::compare::{Comparison, Thresholds};
use crate::model::{Metric, Quantity};

/// `pairs` are comparable, and in order of size.
pub(super) fn explain(found: &mut SeriesDifference, pairs: &[Pair]) {
    found.classes = classes(found, pairs);
    let is_time = |metric: Metric| {
        metric == Metric::ExecutedInstructions || metric.quantity() == Quantity::Seconds
    };
    if found.kind == Kind::Regression
        && found.change.metric().is_some_and(is_time)
        && let Some(Pair { old, new }) = pairs.last()
        // A baseline has no pass's time.
        && old.measurement.phases.iter().any(|phase| phase.share.seconds > 0.0)
    {
        let comparison = Comparison::new(&new.measurement, &old.measurement);
        let culprits = comparison.culprits(Quantity::Seconds, Thresholds::NOTABLE);
        found.slowed_pass = culprits.first().map(|culprit| culprit.place.pass.clone());
    }
}

fn classes(found: &SeriesDifference, pairs: &[Pair]) -> Option<[Growth; 2]> {
    let fit = |side: usize| match &found.change {
        Change::Held { names, .. } => {
            series(pairs, side).pass_fit(names[side].as_ref()?, Quantity::Bytes)
        }
        change => {
            let is_alike =
                |&metric: &Metric| pairs.iter().all(|pair| pair.values(metric).is_some());
            let metric = change.metric().filter(is_alike)?;
            series(pairs, side).fit(metric).cloned()
        }
    };
    let (was, is) = (!pairs.is_empty()).then(|| fit(0).zip(fit(1)))??;
    let (slow, fast) = match found.kind {
        Kind::Regression => (&was, &is),
        _ => (&is, &was),
    };
    (fast.growth.is_worse_than(slow.growth) && lies_above(fast, slow))
        .then_some([was.growth, is.growth])
}

fn series<'a>(pairs: &[Pair<'a>], side: usize) -> Series<'a> {
    Series::new(
        pairs
            .iter()
            .map(|pair| [pair.old, pair.new][side])
            .collect(),
    )
}

/// Whether every exponent that fits `fast` is above every one that fits `slow`.
fn lies_above(fast: &Fit, slow: &Fit) -> bool {
    let intervals = fast.exponent_interval.zip(slow.exponent_interval);
    intervals.is_some_and(|((lowest, _), (_, highest))| lowest > highest)
}
