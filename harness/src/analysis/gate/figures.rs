//! Judges the figures of one size that both sides finished.

use super::pairing::Pair;
use super::{Change, Gap, GateVerdict, Kind, Reference, cpu_time};
use crate::analysis::Provenance;
use crate::model::{Behaviour, Metric, Quantity, Tolerances};

/// Below this a time is mostly noise, whatever the tolerance.
pub(super) const SHORTEST_JUDGED_SECONDS: f64 = 0.005;
/// A real tool's heap differs by about 100 bytes from run to run.
const HEAP_NOISE_BYTES: f64 = 1024.0;
/// Start-up is subtracted from a count, but its noise of some tens of thousands stays.
const INSTRUCTION_NOISE: f64 = 50_000.0;
/// A whole compile also handles the paths of its files, at some 300 instructions a character.
const PATH_INSTRUCTIONS: f64 = 300_000.0;
/// Beside a counted heap, the RSS only has to show large amounts that bypass `malloc`.
const RSS_BESIDE_HEAP_BYTES: f64 = (32 << 20) as f64;
/// The most that a processor adds to a stack for signals. AMX adds 47 KiB.
const SIGNAL_STACK_BYTES: f64 = (64 << 10) as f64;

pub(super) fn judge(pair: Pair, tolerances: &Tolerances, verdict: &mut GateVerdict) {
    let is_same_sweep = verdict.reference != Reference::Baseline;
    let by_samples = is_same_sweep && cpu_time::applies(pair, tolerances);
    if by_samples {
        cpu_time::judge(pair, tolerances, verdict);
    } else if let Some(gap) = time_gap(pair, tolerances, is_same_sweep) {
        verdict.skip(gap, pair.new);
    }
    if pair.old.has_own_signal_stack && pair.values(Metric::PeakHeapBytes).is_some() {
        verdict.skip(Gap::SignalStack, pair.new);
    }
    for metric in Metric::all().filter(|&metric| !by_samples || metric != Metric::CpuSeconds) {
        let tolerance = tolerances.percent(metric, pair.new);
        match (tolerance, pair.values(metric)) {
            (Some(tolerance_percent), Some(values)) => {
                // Unless the front end sets the peak, the two peaks are one figure.
                let is_repeated = metric == Metric::PassPeakHeapBytes
                    && pair.values(Metric::PeakHeapBytes) == Some(values)
                    && direction(pair, Metric::PeakHeapBytes, tolerances).is_some();
                if let Some(kind) = direction(pair, metric, tolerances).filter(|_| !is_repeated) {
                    let change = Change::Figure {
                        metric,
                        values,
                        tolerance_percent,
                    };
                    verdict.add(kind, &[pair.new], change);
                }
            }
            _ => account_for(metric, pair, tolerances, verdict),
        }
    }
}

/// Whether `metric` is judged here and has moved past both its tolerance and its noise.
pub(super) fn direction(pair: Pair, metric: Metric, tolerances: &Tolerances) -> Option<Kind> {
    let factor = 1.0 + tolerances.percent(metric, pair.new)? / 100.0;
    let [mut old, new] = pair.values(metric)?;
    if metric.behaviour() == Behaviour::Stepped && pair.old.has_own_signal_stack {
        // Today's probe would have counted up to that much less.
        old = new.clamp(old - SIGNAL_STACK_BYTES, old);
    }
    let (low, high) = (old.min(new), old.max(new));
    let is_too_quick = metric.quantity() == Quantity::Seconds && high < SHORTEST_JUDGED_SECONDS;
    if is_too_quick || high <= low * factor || high - low < noise(pair, metric, tolerances) {
        return None;
    }
    let is_more_better = metric == Metric::DebuggerAgreement;
    Some(if (new > old) == is_more_better {
        Kind::Improvement
    } else {
        Kind::Regression
    })
}

fn noise(pair: Pair, metric: Metric, tolerances: &Tolerances) -> f64 {
    let is_heap_judged =
        tolerances.judges(Metric::PeakHeapBytes) && pair.values(Metric::PeakHeapBytes).is_some();
    match metric {
        _ if pair.new.subject.name.provenance() == Provenance::Builtin => 0.0,
        Metric::ExecutedInstructions if pair.new.subject.passes.is_empty() => PATH_INSTRUCTIONS,
        Metric::ExecutedInstructions => INSTRUCTION_NOISE,
        Metric::PeakRssBytes if is_heap_judged => RSS_BESIDE_HEAP_BYTES,
        _ if metric.behaviour() == Behaviour::Stepped => HEAP_NOISE_BYTES,
        _ => 0.0,
    }
}

/// Why time was not judged, if it was not. The built-in passes count their own steps.
fn time_gap(pair: Pair, tolerances: &Tolerances, is_same_sweep: bool) -> Option<Gap> {
    let count = match pair.new.subject.name.provenance() {
        Provenance::Builtin => Metric::CfgSteps,
        Provenance::Real => Metric::ExecutedInstructions,
    };
    let is_judged = |metric| tolerances.judges(metric) && pair.values(metric).is_some();
    let times = [count, Metric::PassSeconds, Metric::CpuSeconds];
    let counters = [pair.old, pair.new].map(|point| point.measurement.counter);
    let is_in_reference = count.of(pair.old).is_some();
    match counters {
        [Some(old), Some(new)] if old != new => Some(Gap::CountersDiffer([old, new])),
        _ if times.into_iter().any(is_judged) => None,
        _ if !is_in_reference && (!is_same_sweep || count.of(pair.new).is_some()) => {
            Some(Gap::TimeNotInReference)
        }
        _ => Some(Gap::TimeNotCounted),
    }
}

/// Says what became of a metric that was not compared, unless nobody would expect it here.
fn account_for(metric: Metric, pair: Pair, tolerances: &Tolerances, verdict: &mut GateVerdict) {
    let Pair { old, new } = pair;
    let is_baseline = verdict.reference == Reference::Baseline;
    let is_judged = tolerances.percent(metric, new).is_some();
    let is_usual = Tolerances::default().percent(metric, new).is_some();
    let has_rss = tolerances.percent(Metric::PeakRssBytes, new).is_some()
        && pair.values(Metric::PeakRssBytes).is_some();
    let is_heap = metric == Metric::PeakHeapBytes;

    if let (true, Some(old), None) = (is_judged, metric.of(old), metric.of(new)) {
        let is_owed = match metric {
            // A count that was tried and failed may have run out of time because it got worse.
            Metric::ExecutedInstructions => is_baseline && new.measurement.counter.is_some(),
            _ if is_baseline => true,
            // Two subjects may give different figures, but any that works gives these.
            Metric::PeakHeapBytes => !has_rss,
            Metric::PeakRssBytes | Metric::DebugValuesOut => true,
            _ => false,
        };
        if is_owed {
            return verdict.add(Kind::Missing, &[new], Change::LostFigure { metric, old });
        }
    }
    let is_expected = |metric| match metric {
        // Without a heap there is none in the passes either, and that is said once.
        Metric::PassPeakHeapBytes => pair.is_real() && pair.values(Metric::PeakHeapBytes).is_some(),
        _ => is_heap || !is_usual,
    };
    let gap = match (metric.of(old), metric.of(new)) {
        _ if metric == Metric::ExecutedInstructions => return,
        _ if is_heap && is_judged && has_rss => Gap::RssStandsIn,
        (None, Some(_)) if is_judged || is_usual => Gap::NotInReference(metric),
        (Some(_), None) if is_judged => Gap::NotMeasured(metric),
        (None, None) if is_judged && is_expected(metric) => Gap::NotMeasured(metric),
        _ => return,
    };
    verdict.skip(gap, new);
}
