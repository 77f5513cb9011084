//! Judges what each pass holds, which a larger pass would hide from the peak.

use std::cmp::Reverse;

use super::pairing::Pair;
use super::{Change, GateVerdict, Kind, figures};
use crate::compare::pass_figure;
use crate::model::text::slug;
use crate::model::{Metric, Point, Quantity, Tolerances};

/// The passes share this figure's tolerance, and a baseline holds them only beside it.
const IN_PASSES: Metric = Metric::PassPeakHeapBytes;
/// A smaller change of a pass decides nothing. Its figure moves by whole slabs and tables.
const NOISE_BYTES: f64 = (1 << 20) as f64;
/// A smaller one is not even named, since a baseline leaves out the passes that hold half as much.
const NAMED_BYTES: f64 = (128 << 10) as f64;

pub(super) fn judge(pair: Pair, tolerances: &Tolerances, verdict: &mut GateVerdict) {
    let percent = tolerances.percent(IN_PASSES, pair.new);
    let (Some(tolerance_percent), Some(peaks)) = (percent, pair.values(IN_PASSES)) else {
        return;
    };
    for names in counterparts(pair) {
        let bytes @ [was, is] = [held(pair.old, names[0]), held(pair.new, names[1])];
        let (kind, low, high) = match is > was {
            true => (Kind::Regression, was, is),
            false => (Kind::Improvement, is, was),
        };
        // Where the peak has moved anyway, the pass that explains most of that is named.
        let floor = match figures::direction(pair, IN_PASSES, tolerances) == Some(kind) {
            true => ((peaks[1] - peaks[0]).abs() / 2.0).clamp(NAMED_BYTES, NOISE_BYTES),
            false => NOISE_BYTES,
        };
        if high - low >= floor && high > low * (1.0 + tolerance_percent / 100.0) {
            let change = Change::Held {
                names: names.map(|name| name.map(str::to_owned)),
                bytes,
                tolerance_percent,
            };
            verdict.add(kind, &[pair.new], change);
        }
    }
}

/// Releases rename and split their passes. A new name is compared with one that has gone and is
/// spelled alike. The others pair up by size, and large ones left over take the largest that has gone.
fn counterparts(Pair { old, new }: Pair<'_>) -> Vec<[Option<&str>; 2]> {
    let common = passes(new).filter(|pass| old.measurement.phase(pass).is_some());
    let mut all = Vec::from_iter(common.map(|pass| [Some(pass); 2]));
    let (mut gone, mut added) = (only_in(old, new), only_in(new, old));
    let letters = |name: &str| slug(name.trim_end_matches("Pass")).replace('-', "");
    added.retain(|&pass| {
        let former = gone.iter().position(|old| letters(old) == letters(pass));
        all.extend(former.map(|index| [Some(gone.remove(index)), Some(pass)]));
        former.is_none()
    });
    for rank in 0..gone.len().max(added.len()) {
        let pass = added.get(rank).copied();
        let largest = gone.first().filter(|_| held(new, pass) >= NOISE_BYTES);
        all.push([gone.get(rank).or(largest).copied(), pass]);
    }
    all
}

/// The passes worth naming that `other` lacks, largest first.
fn only_in<'a>(point: &'a Point, other: &Point) -> Vec<&'a str> {
    let alone = passes(point).filter(|pass| other.measurement.phase(pass).is_none());
    let mut alone = Vec::from_iter(alone.filter(|&pass| held(point, Some(pass)) >= NAMED_BYTES));
    alone.sort_by_key(|&pass| Reverse(held(point, Some(pass)) as u64));
    alone
}

/// The front end is none: nothing announces it, so what it holds is not known.
fn passes(point: &Point) -> impl Iterator<Item = &str> {
    let phases = point.measurement.phases.iter();
    phases.filter_map(|phase| phase.held_bytes.and(Some(phase.pass.as_str())))
}

fn held(point: &Point, pass: Option<&str>) -> f64 {
    let figure = pass.and_then(|pass| pass_figure(&point.measurement, pass, Quantity::Bytes));
    figure.unwrap_or(0.0)
}
