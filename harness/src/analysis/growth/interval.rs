//! The curves that fit nearly as well as the best, and what their exponents settle.

use super::candidates::{Candidate, SLIGHT_RISE};
use super::class::{EXPONENT_MARGIN, FitDoubt, Growth};
use super::curve::Term;
use super::noise::{Noise, WeightedPoints};

/// A curve fits nearly as well as the best unless the best is this many times likelier.
const ODDS: f64 = 5.0;
/// Growth is no blow-up only if this power is ruled out.
const SLOWEST_BLOW_UP: f64 = 1.5;
/// Growth is exponential only if every power up to this is ruled out. Over a short range, some
/// higher power imitates any exponential.
const STEEPEST_LIKELY_POWER: f64 = 4.0;

/// The curves that the points do not rule out, closest first. There is at least one.
pub(super) struct Plausible(Vec<Candidate>);

impl Plausible {
    /// `all` has at least one curve.
    pub(super) fn among(mut all: Vec<Candidate>, series: &WeightedPoints) -> Self {
        let slack = slack(least_misfit(all.iter()), series);
        for curve in &mut all {
            // Akaike's rule: a parameter always improves a fit, so each must make it e times likelier.
            curve.misfit += curve.extra_parameters() * slack / ODDS.ln();
        }
        let best = least_misfit(all.iter());
        all.retain(|curve| curve.misfit <= best + slack);

        // A knee counts only where it fits better than every smooth curve on its side of n log n.
        // A rise of the last point alone says nothing about a shape, so there every knee counts.
        let smooth = [false, true].map(|side| {
            least_misfit(
                all.iter()
                    .filter(|c| c.cover.is_none() && explodes(c) == side),
            )
        });
        let is_lone_rise = |curve: &Candidate| series.risen < 2 && explodes(curve);
        all.retain(|curve| {
            curve.cover.is_none()
                || is_lone_rise(curve)
                || curve.misfit < smooth[usize::from(explodes(curve))]
        });

        // A small enough term of any exponent fits any points, so it casts no doubt on a slower curve.
        if all.iter().any(|curve| curve.term == Term::Power(0.0)) {
            all.retain(|curve| !curve.is_slight || curve.term == Term::Power(0.0));
        } else if !all.iter().all(explodes) {
            all.retain(|curve| !curve.is_slight || !explodes(curve));
        }
        all.sort_by(|a, b| a.misfit.total_cmp(&b.misfit));
        Self(all)
    }

    /// The lowest and the highest exponent. If only exponentials fit, the lowest is that of the
    /// power which is as steep as the gentlest of them.
    pub(super) fn interval(&self) -> (f64, f64) {
        let exponents = || self.0.iter().map(|curve| curve.term.exponent());
        let steepness = |curve: &Candidate| match curve.term {
            Term::Exponential { steepness } => steepness,
            _ => f64::INFINITY,
        };
        let mut low = exponents().fold(f64::INFINITY, f64::min);
        if low.is_infinite() {
            low = self.0.iter().map(steepness).fold(low, f64::min);
        }
        (low, exponents().fold(0.0, f64::max))
    }

    /// The class that the interval settles, and the closest curve of that class.
    pub(super) fn class(&self, series: &WeightedPoints) -> Result<(Growth, Candidate), FitDoubt> {
        let interval = self.interval();
        let smallest = series.rows[0].size;
        let would_be_slight =
            1.0 - Term::Power(SLOWEST_BLOW_UP).at(smallest, series.largest) < SLIGHT_RISE;
        match blows_up(interval) {
            Some(false) if would_be_slight => Err(FitDoubt::NarrowRange),
            Some(true) => Ok(self.fast_class(interval, series)),
            Some(false) => Ok(self.slow_class(interval, series)),
            None if series.largest < 2.0 * smallest => Err(FitDoubt::NarrowRange),
            None if self.with_term(Term::Power(0.0)).is_some() => Err(FitDoubt::LostInNoise),
            None if is_wild(self.0[0].misfit, series) => Err(FitDoubt::NothingFits),
            None => Err(FitDoubt::Ambiguous),
        }
    }

    /// The slowest class that fits, since noise seldom parts a line from n log n.
    fn slow_class(&self, (low, high): (f64, f64), series: &WeightedPoints) -> (Growth, Candidate) {
        let named = [
            (Growth::Constant, Term::Power(0.0)),
            (Growth::Linear, Term::Power(1.0)),
            (Growth::Linearithmic, Term::NLogN),
        ];
        let fitting = |(growth, term)| Some((growth, self.with_term(term)?));
        named.into_iter().find_map(fitting).unwrap_or_else(|| {
            let exponent = self.0[0].term.exponent();
            // In bytes and times, fixed costs that level off bend a line down as a root would.
            let growth = if series.noise == Noise::Count && high < 1.0 - EXPONENT_MARGIN {
                Growth::Polynomial { exponent }
            } else if Some(low) > Growth::Linearithmic.rank() {
                Growth::Linearithmic
            } else {
                Growth::Linear
            };
            (growth, self.0[0])
        })
    }

    fn fast_class(&self, (low, high): (f64, f64), series: &WeightedPoints) -> (Growth, Candidate) {
        let powers = || self.0.iter().filter(|c| c.term.exponent().is_finite());
        if powers().all(|curve| curve.term.exponent() > STEEPEST_LIKELY_POWER) {
            for curve in &self.0 {
                if let Term::Exponential { steepness } = curve.term {
                    let base = (steepness / series.largest).exp();
                    return (Growth::Exponential { base }, *curve);
                }
            }
        }
        let closest = *powers().next().unwrap_or(&self.0[0]);
        let exponent = closest.term.exponent();
        for (growth, whole) in [(Growth::Quadratic, 2.0), (Growth::Cubic, 3.0)] {
            // Nothing under a square that blows up has a name, so a square needs no lower bound.
            let is_alone = (whole == 2.0 || whole - 0.5 <= low) && high <= whole + 0.5;
            let curve = powers().find(|curve| curve.term.exponent() == whole);
            if is_alone && (curve.is_some() || (exponent - whole).abs() < EXPONENT_MARGIN) {
                return (growth, *curve.unwrap_or(&closest));
            }
        }
        (Growth::Polynomial { exponent }, closest)
    }

    fn with_term(&self, term: Term) -> Option<Candidate> {
        self.0.iter().find(|curve| curve.term == term).copied()
    }
}

/// Whether exponents from `low` to `high` are faster than n log n, if they settle it.
fn blows_up((low, high): (f64, f64)) -> Option<bool> {
    if (Growth::Polynomial { exponent: low }).blows_up() {
        Some(true)
    } else {
        (high < SLOWEST_BLOW_UP).then_some(false)
    }
}

fn explodes(curve: &Candidate) -> bool {
    let exponent = curve.term.exponent();
    Growth::Polynomial { exponent }.blows_up()
}

fn least_misfit<'a>(curves: impl Iterator<Item = &'a Candidate>) -> f64 {
    curves
        .map(|curve| curve.misfit)
        .fold(f64::INFINITY, f64::min)
}

/// How much more misfit than the `best` is nearly as good.
fn slack(best: f64, series: &WeightedPoints) -> f64 {
    let if_noise_is_as_stated = 2.0 * ODDS.ln();
    // The lowest point sets the intercept, and two more set the scale and the exponent.
    let spare = series.risen.saturating_sub(2) as f64;
    if spare == 0.0 {
        return if_noise_is_as_stated * best.max(1.0);
    }
    // Spare points show the real noise, but a few of them may agree by chance.
    let variance = best / spare;
    let if_noise_is_unknown = best * (ODDS.powf(2.0 / spare) - 1.0);
    let most = if_noise_is_as_stated * variance.max(1.0);
    let least = if_noise_is_as_stated * series.least_variance;
    if_noise_is_unknown.min(most).max(least)
}

/// Whether the typical point lies further from the curve than the noise allows.
fn is_wild(misfit: f64, series: &WeightedPoints) -> bool {
    misfit > 2.0 * ODDS.ln() * series.rows.len() as f64
}
