//! Walks through paired series, and judges which points exist and how they ended.

use super::explain::explain;
use super::pairing::{self, Counterparts, Pair};
use super::{Change, Gap, GateVerdict, Kind, Reference, figures, passes};
use crate::model::{Point, Status, Tolerances};

/// Compares `new` with a baseline's points, all of which it should have.
pub(crate) fn against_baseline(
    old: &[Point],
    new: &[Point],
    tolerances: &Tolerances,
) -> GateVerdict {
    let mut verdict = GateVerdict::new(Reference::Baseline, old.iter().chain(new));
    for series in pairing::with_baseline(old, new) {
        judge_series(&series, tolerances, &mut verdict);
        verdict.add(Kind::New, &series.only_new(), Change::NewPoints);
        for point in series.only_new() {
            failure(point).inspect(|&gap| verdict.skip(gap, point));
        }
    }
    verdict
}

/// Compares every other subject with the one labelled `reference`, workload by workload.
///
/// Time is judged if `tolerances` name executed instructions: by them, or else by CPU time.
pub(crate) fn against_subject(
    reference: &str,
    points: &[Point],
    tolerances: &Tolerances,
) -> GateVerdict {
    let mut verdict = GateVerdict::new(Reference::Subject(reference.to_owned()), points.iter());
    for series in pairing::with_subject(reference, points) {
        judge_series(&series, tolerances, &mut verdict);
        let has_stopped = series.old.iter().any(|old| !old.is_ok());
        let gap = if has_stopped {
            Gap::ReferenceUnfinished
        } else {
            Gap::NoCounterpart
        };
        for point in series.only_new() {
            verdict.skip(failure(point).unwrap_or(gap), point);
        }
    }
    verdict
}

/// A crash is never a pass, even where there is nothing to compare it with.
fn failure(point: &Point) -> Option<Gap> {
    matches!(point.status(), Status::Crashed | Status::Rejected)
        .then(|| Gap::Failed(point.status()))
}

fn judge_series(series: &Counterparts, tolerances: &Tolerances, verdict: &mut GateVerdict) {
    let compared: Vec<_> = series.pairs().filter(|pair| pair.is_comparable()).collect();
    verdict.compared += compared.len();
    let first_difference = verdict.differences.len();

    let (same, changed): (Vec<_>, Vec<_>) = series.pairs().partition(|pair| pair.has_one_input());
    for pair in same {
        if pair.is_comparable() {
            figures::judge(pair, tolerances, verdict);
            passes::judge(pair, tolerances, verdict);
        } else {
            judge_status(pair, series, verdict);
        }
    }
    let found = &mut verdict.differences[first_difference..];
    found.sort_by_key(|found| std::cmp::Reverse(found.change.gravity()));
    found.iter_mut().for_each(|found| explain(found, &compared));
    if let Some(first) = changed.first() {
        let hashes = [first.old, first.new].map(|point| point.input_hash.clone());
        let points: Vec<_> = changed.iter().map(|pair| pair.new).collect();
        verdict.add(Kind::ChangedWorkload, &points, Change::InputHash(hashes));
    }
    // What is missing is named as the new side would have been.
    let named = |old: &&Point| match series.new.first() {
        Some(new) => Point::new(&new.workload, &new.subject, old.size),
        None => Point::new(&old.workload, &old.subject, old.size),
    };
    let lost: Vec<_> = series.only_old().iter().map(named).collect();
    verdict.add(Kind::Missing, &Vec::from_iter(&lost), Change::LostPoints);
}

/// For a pair of which at least one side did not finish.
fn judge_status(Pair { old, new }: Pair, series: &Counterparts, verdict: &mut GateVerdict) {
    // Which limit comes first depends on the machine's speed, so the two rank alike.
    let rank = |status: Status| match status {
        Status::Ok => 0,
        Status::MemoryLimit | Status::Timeout => 1,
        Status::Crashed | Status::Rejected => 2,
    };
    let reason = (new.measurement.note.clone()).filter(|_| new.status() == Status::Rejected);
    let change = Change::Status([old.status(), new.status()], reason);
    if rank(new.status()) > rank(old.status()) {
        return verdict.add(Kind::Regression, &[new], change);
    }
    // Another subject that fails outright is more likely broken than beaten.
    if new.is_ok() && (old.status().is_limit() || verdict.reference == Reference::Baseline) {
        verdict.add(Kind::Improvement, &[new], change);
    }
    let gap = match [old.status(), new.status()] {
        [_, failure @ (Status::Crashed | Status::Rejected)] => Gap::Failed(failure),
        [Status::Rejected, _] if verdict.reference != Reference::Baseline => {
            Gap::Failed(Status::Rejected)
        }
        _ if !series.new.iter().any(|point| point.is_ok()) => Gap::NeverFinished,
        _ => Gap::ReferenceUnfinished,
    };
    verdict.skip(gap, new);
}
