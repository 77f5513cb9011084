//! Judges time where no instructions were counted, from samples that two subjects took in turn.
//!
//! Samples with the same index ran under much the same load. If the subjects are equally fast,
//! which of the two is slower is then the toss of a coin, however the noise is distributed.

use indexmap::IndexSet;

use super::figures::SHORTEST_JUDGED_SECONDS;
use super::pairing::{self, Pair};
use super::{Change, Gap, GateVerdict, Kind};
use crate::model::{Metric, Point, Tolerances};

/// The samples to take of every point, so that one disturbed run cannot hide a suspect.
pub(crate) const FIRST_SAMPLES: u32 = 3;
/// A suspect that this many samples do not settle is reported as too noisy.
const MOST_SAMPLES: usize = 24;
/// Two builds of one program can differ by several percent through their layout alone.
const GAP_PERCENT: f64 = 10.0;
/// The chance that noise alone makes so many pairs agree. It takes at least ten pairs.
const SIGNIFICANCE: f64 = 0.001;

/// The indices of the points whose time looks worse, each after that of its reference. Add a sample to
/// each in turn, and ask again until there are none.
pub(crate) fn suspects(
    reference: &str,
    points: &[Point],
    tolerances: &Tolerances,
) -> IndexSet<usize> {
    let index = |point: &Point| points.iter().position(|other| std::ptr::eq(other, point));
    let suspect = |pair: Pair| {
        (pair.is_comparable() && applies(pair, tolerances)).then_some(())?;
        let shift = Shift::of(pair, tolerances)?;
        let is_open = shift.kind == Kind::Regression && !shift.is_proven();
        (is_open && shift.pairs < MOST_SAMPLES).then_some([index(pair.old)?, index(pair.new)?])
    };
    let all = pairing::with_subject(reference, points);
    let pairs = all.iter().flat_map(|series| series.pairs());
    pairs.filter_map(suspect).flatten().collect()
}

/// Whether CPU time is judged: on request, or in place of instructions.
pub(super) fn applies(pair: Pair, tolerances: &Tolerances) -> bool {
    pair.values(Metric::CpuSeconds).is_some()
        && (tolerances.judges(Metric::CpuSeconds) || stands_in(pair, tolerances))
}

pub(super) fn judge(pair: Pair, tolerances: &Tolerances, verdict: &mut GateVerdict) {
    match Shift::of(pair, tolerances) {
        Some(shift) if shift.is_proven() => {
            let change = Change::CpuTime {
                medians: [pair.old, pair.new].map(|point| median(samples(point).to_vec())),
                agreeing: shift.agreeing,
                pairs: shift.pairs,
            };
            verdict.add(shift.kind, &[pair.new], change);
        }
        Some(shift) if shift.kind == Kind::Regression => verdict.skip(Gap::TimeTooNoisy, pair.new),
        _ if stands_in(pair, tolerances) => verdict.skip(Gap::CpuTimeStandsIn, pair.new),
        _ => {}
    }
}

fn stands_in(pair: Pair, tolerances: &Tolerances) -> bool {
    let count = Metric::ExecutedInstructions;
    pair.is_real() && tolerances.judges(count) && pair.values(count).is_none()
}

/// A gap between two subjects' times, which may yet be noise.
struct Shift {
    kind: Kind,
    agreeing: usize,
    pairs: usize,
}

impl Shift {
    /// `None` if the typical pair of samples is within the gap. Both sides have samples.
    fn of(pair: Pair, tolerances: &Tolerances) -> Option<Self> {
        let percent = tolerances.percent(Metric::CpuSeconds, pair.new);
        let factor = 1.0 + percent.unwrap_or(GAP_PERCENT) / 100.0;
        let ratio = |(old, new): (&f64, &f64)| {
            new.max(SHORTEST_JUDGED_SECONDS) / old.max(SHORTEST_JUDGED_SECONDS)
        };
        let paired = samples(pair.old).iter().zip(samples(pair.new));
        let ratios: Vec<_> = paired.map(ratio).collect();
        let (kind, side) = match median(ratios.clone()) {
            typical if typical > factor => (Kind::Regression, 1.0),
            typical if typical * factor < 1.0 => (Kind::Improvement, -1.0),
            _ => return None,
        };
        let agrees = |&&ratio: &&f64| (ratio - 1.0) * side > 0.0;
        Some(Self {
            kind,
            agreeing: ratios.iter().filter(agrees).count(),
            pairs: ratios.len(),
        })
    }

    fn is_proven(&self) -> bool {
        chance_of_heads(self.agreeing, self.pairs) <= SIGNIFICANCE
    }
}

/// The chance of at least `heads` in `tosses` of a fair coin.
pub(super) fn chance_of_heads(heads: usize, tosses: usize) -> f64 {
    // In logarithms, since the chance of one outcome underflows after a thousand tosses.
    let mut exactly = -(tosses as f64) * 2f64.ln();
    let mut chance = 0.0;
    for tails in 0..=tosses - heads {
        chance += exactly.exp();
        exactly += ((tosses - tails) as f64 / (tails + 1) as f64).ln();
    }
    chance
}

fn samples(point: &Point) -> &[f64] {
    point.measurement.samples(Metric::CpuSeconds)
}

/// `values` are at least one.
fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
