//! Judges growth. Both sides are fitted afresh, on the sizes that both finished.

use super::pairing::Pair;
use super::{Change, GateVerdict, Kind, SeriesDifference, figures};
use crate::analysis::Series;
use crate::analysis::growth::Fit;
use crate::model::{Metric, Point, Tolerances, Unit};

/// A pass that holds less at the largest size is not worth failing a build for.
const NOTABLE_HELD_BYTES: f64 = (1 << 20) as f64;
/// How many times more a pass must hold than a reference whose growth is unknown.
const FACTOR_WITHOUT_A_FIT: f64 = 2.0;

/// `pairs` are comparable, and in order of size.
pub(super) fn judge(pairs: &[Pair], tolerances: &Tolerances, verdict: &mut GateVerdict) {
    let Some(&largest) = pairs.last() else {
        return;
    };
    let old = Series::new(pairs.iter().map(|pair| pair.old).collect());
    let new = Series::new(pairs.iter().map(|pair| pair.new).collect());
    for metric in Metric::all() {
        let is_alike = pairs.iter().all(|pair| pair.values(metric).is_some());
        // A class needs the support of the figures, so it never fails a check on its own.
        if let (true, Some(kind)) = (is_alike, figures::direction(largest, metric, tolerances)) {
            verdict.differences.extend(class(kind, metric, &old, &new));
        }
    }
    // A baseline holds the passes' memory only beside this figure.
    let in_passes = Metric::PassPeakHeapBytes;
    if let (Some(percent), Some(_)) = (
        tolerances.percent(in_passes, largest.new),
        largest.values(in_passes),
    ) {
        for phase in &largest.new.measurement.phases {
            if let Some(change) = blow_up(&phase.pass, largest, &old, &new, percent) {
                verdict.add(Kind::Regression, &[largest.new], change);
            }
        }
    }
}

/// A change of class in the direction of `kind`.
fn class(kind: Kind, metric: Metric, old: &Series, new: &Series) -> Option<SeriesDifference> {
    let (was, is) = (old.fit(metric)?, new.fit(metric)?);
    let (slow, fast) = match kind {
        Kind::Regression => (was, is),
        _ => (is, was),
    };
    (fast.growth.is_worse_than(slow.growth) && lies_above(fast, slow)).then(|| SeriesDifference {
        kind,
        series: new.key(),
        sizes: Vec::new(),
        change: Change::Class {
            metric,
            classes: [was.growth, is.growth],
        },
    })
}

/// Whether the memory of `pass` blows up, and faster than it did.
fn blow_up(pass: &str, largest: Pair, old: &Series, new: &Series, percent: f64) -> Option<Change> {
    let is = held(largest.new, pass).filter(|&bytes| bytes >= NOTABLE_HELD_BYTES)?;
    let fit = new.pass_fit(pass, Unit::Bytes)?;
    let old_name = name_in_reference(pass, largest);
    let was = held(largest.old, old_name).unwrap_or(0.0);
    let old_fit = old.pass_fit(old_name, Unit::Bytes);
    let old_fit = old_fit.filter(|fit| fit.exponent_interval.is_some());
    let is_worse = match &old_fit {
        Some(old_fit) => lies_above(&fit, old_fit),
        // A baseline leaves out the passes that hold little.
        None => is > FACTOR_WITHOUT_A_FIT * was,
    };
    let is_supported = is > was * (1.0 + percent / 100.0);
    (fit.growth.blows_up() && is_worse && is_supported).then(|| Change::PassClass {
        pass: pass.to_owned(),
        old: old_fit.map(|fit| fit.growth),
        new: fit.growth,
        held_bytes: [was, is],
    })
}

/// Releases rename their passes, so a new name is compared with the largest pass that has gone.
fn name_in_reference<'a>(pass: &'a str, Pair { old, new, .. }: Pair<'a>) -> &'a str {
    if old.measurement.phase(pass).is_some() {
        return pass;
    }
    let phases = old.measurement.phases.iter();
    let gone = phases.filter(|phase| new.measurement.phase(&phase.pass).is_none());
    let largest = gone.max_by_key(|phase| phase.held_bytes);
    largest.map_or(pass, |phase| &phase.pass)
}

fn held(point: &Point, pass: &str) -> Option<f64> {
    Some(point.measurement.phase(pass)?.held_bytes? as f64)
}

/// Whether every exponent that fits `fast` is above every one that fits `slow`.
fn lies_above(fast: &Fit, slow: &Fit) -> bool {
    let intervals = fast.exponent_interval.zip(slow.exponent_interval);
    intervals.is_some_and(|((lowest, _), (_, highest))| lowest > highest)
}
