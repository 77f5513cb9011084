//! The closest curve of each growth class.

use super::curve::{Curve, Term};
use super::growth::Growth;
use super::least_squares::{Row, closest_curve, squared_error};

/// Above this exponent a power is an exponential in disguise.
const LARGEST_EXPONENT: f64 = 6.0;
const SMALLEST_EXPONENT: f64 = 0.3;
/// A free exponent this near to a whole number is that number's named class, measured with noise.
const NAMED_EXPONENT_WIDTH: f64 = 0.3;
/// An exponential term must grow this many times over the measured sizes. A gentler one is
/// indistinguishable from a polynomial.
const LEAST_EXPONENTIAL_GROWTH: f64 = 30.0;
const MOST_EXPONENTIAL_GROWTH: f64 = 1e24;
/// An exponential must end steeper than this power, or it is only a cubic with a bend in it.
const LEAST_EXPONENTIAL_STEEPNESS: f64 = 3.3;
/// A term names the class only if it makes this share of the last rise.
const LEAST_LEADING_SHARE: f64 = 0.5;

/// A curve of one class, and how closely it follows the points.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) growth: Growth,
    pub(super) curve: Curve,
    /// The typical relative error, over the points that the parameters leave free.
    pub(super) misfit: f64,
    /// Points beyond the number of parameters. With none, a close fit proves nothing.
    pub(super) spare_points: usize,
}

/// Every curve worth judging: each class alone, and with a lower term beside it.
/// `rows` are at least three, in order of size.
pub(super) fn candidates(rows: &[Row]) -> Vec<Candidate> {
    let [n, square, cube] = [1.0, 2.0, 3.0].map(Term::Power);
    let named: [(Growth, &[Term]); 7] = [
        (Growth::Linear, &[n]),
        (Growth::Linearithmic, &[Term::NLogN]),
        (Growth::Quadratic, &[square]),
        (Growth::Quadratic, &[square, n]),
        (Growth::Cubic, &[cube]),
        (Growth::Cubic, &[cube, n]),
        (Growth::Cubic, &[cube, square]),
    ];
    let named = named.map(|(growth, terms)| candidate(rows, growth, terms, 0));
    let free = [
        polynomial(rows),
        exponential(rows, None),
        exponential(rows, Some(n)),
    ];
    named.into_iter().chain(free).flatten().collect()
}

fn polynomial(rows: &[Row]) -> Option<Candidate> {
    let best = search(SMALLEST_EXPONENT, LARGEST_EXPONENT, |exponent| {
        let growth = Growth::Polynomial { exponent };
        candidate(rows, growth, &[Term::Power(exponent)], 1)
    })?;
    let exponent = best.growth.exponent()?;
    let named = |whole: f64| (exponent - whole).abs() < NAMED_EXPONENT_WIDTH;
    (![1.0, 2.0, 3.0].into_iter().any(named)).then_some(best)
}

fn exponential(rows: &[Row], lower: Option<Term>) -> Option<Candidate> {
    let [before, anchor] = rows.last_chunk()?.map(|row| row.size);
    let is_steep = |Candidate { curve, .. }: &Candidate| {
        let grown = |size| curve.at(size) - curve.intercept;
        grown(anchor) / grown(before) >= (anchor / before).powf(LEAST_EXPONENTIAL_STEEPNESS)
    };
    let span = anchor - rows.first()?.size;
    let (least, most) = (LEAST_EXPONENTIAL_GROWTH, MOST_EXPONENTIAL_GROWTH);
    search(least.ln(), most.ln(), |log_growth| {
        let base = (log_growth / span).exp();
        let leading = Term::Exponential { base, anchor };
        let terms: Vec<_> = [leading].into_iter().chain(lower).collect();
        candidate(rows, Growth::Exponential { base }, &terms, 1)
    })
    .filter(is_steep)
}

/// The closest candidate over one parameter, from a grid that closes in on the best so far.
fn search(
    mut low: f64,
    mut high: f64,
    candidate_at: impl Fn(f64) -> Option<Candidate>,
) -> Option<Candidate> {
    const ROUNDS: u32 = 3;
    const STEPS: u32 = 40;
    let mut best = None;
    for _ in 0..ROUNDS {
        let step = (high - low) / f64::from(STEPS);
        let (parameter, closest) = (0..=STEPS)
            .map(|index| low + step * f64::from(index))
            .filter_map(|parameter| Some((parameter, candidate_at(parameter)?)))
            .min_by(|a, b| a.1.misfit.total_cmp(&b.1.misfit))?;
        (low, high) = (low.max(parameter - step), high.min(parameter + step));
        best = Some(closest);
    }
    best
}

/// `terms` start with the one that names the class; `searched` counts parameters found by search.
fn candidate(rows: &[Row], growth: Growth, terms: &[Term], searched: usize) -> Option<Candidate> {
    let spare_points = rows.len().checked_sub(1 + terms.len() + searched)?;
    let [.., before, last] = rows else {
        return None;
    };
    // Exact counts such as 2^n − 2 dip a little below zero. A deeper dip would let a straight
    // line pass for a curve.
    let curve = closest_curve(rows, terms, -rows[0].value / 2.0)?;

    let (leading, scale) = curve.terms[0];
    let leading_rise = scale * (leading.at(last.size) - leading.at(before.size));
    let rise = curve.at(last.size) - curve.at(before.size);
    (leading_rise >= LEAST_LEADING_SHARE * rise).then(|| Candidate {
        growth,
        misfit: (squared_error(rows, &curve) / spare_points.max(1) as f64).sqrt(),
        curve,
        spare_points,
    })
}
