//! How a figure grows with the size. `docs/measuring.md` gives the method.
//!
//! The fit finds the interval of exponents that fit nearly as well as the best, and names a class
//! only when the interval settles it. It sees numbers only, never a shape's or a subject's name.

#[cfg(test)]
mod calibration;
mod candidates;
mod class;
mod curve;
mod interval;
mod least_squares;
mod noise;
#[cfg(test)]
mod tests;

pub(crate) use class::{FitDoubt, Growth};
pub(crate) use curve::FittedCurve;
use interval::Plausible;
pub(crate) use noise::Noise;
use noise::WeightedPoints;

/// How one series of figures grows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fit {
    pub growth: Growth,
    /// `None` if the growth is inconclusive.
    pub curve: Option<FittedCurve>,
    /// The lowest and the highest exponent that fit nearly as well as the best. The highest is
    /// infinite if an exponential fits. `None` if the points are too few or too quick to fit.
    pub exponent_interval: Option<(f64, f64)>,
}

impl Fit {
    /// A fit that tells nothing, for this reason.
    pub(crate) fn inconclusive(doubt: FitDoubt) -> Self {
        Self {
            growth: Growth::Inconclusive { doubt },
            curve: None,
            exponent_interval: None,
        }
    }

    /// Whether the growth is faster than n log n, if the interval settles it.
    pub(crate) fn blows_up(&self) -> Option<bool> {
        self.growth.rank().map(|_| self.growth.blows_up())
    }
}

/// Fits `points`, which are (size, value) in order of distinct sizes, with no negative value.
pub(crate) fn fit(points: &[(f64, f64)], noise: Noise) -> Fit {
    let is_finite = |(size, value): &(f64, f64)| size.is_finite() && value.is_finite();
    let points: Vec<_> = points.iter().copied().filter(is_finite).collect();
    if points.len() < 3 {
        return Fit::inconclusive(FitDoubt::TooFewPoints);
    }
    if matches!(noise, Noise::Jitter { floor, .. } if points.iter().all(|point| point.1 < floor)) {
        return Fit::inconclusive(FitDoubt::TooFast);
    }
    let series = WeightedPoints::new(&points, noise);
    let plausible = Plausible::among(candidates::candidates(&series), &series);
    let (growth, curve) = match plausible.class(&series) {
        Ok((growth, closest)) => {
            let curve = FittedCurve {
                term: closest.term,
                line: closest.line,
                cover: closest.cover,
                largest: series.largest,
                unit: series.unit,
            };
            (growth, Some(curve))
        }
        Err(doubt) => (Growth::Inconclusive { doubt }, None),
    };
    Fit {
        growth,
        curve,
        exponent_interval: Some(plausible.interval()),
    }
}
