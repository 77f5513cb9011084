//! The closest curve for every exponent, with and without a knee.
//!
//! ```text
//!                /    Below a knee, another cost covers the one that grows,
//!    ____....---/     as a parser's peak covers a pass's. The cover is a
//!          _.-'       constant or a line, and the figure is the larger.
//! ```

use super::curve::{StraightLine, Term};
use super::least_squares::Sums;
use super::noise::{Noise, WeightedPoint, WeightedPoints};

/// A term is slight if it adds less than this share of the largest value over the measured sizes.
pub(super) const SLIGHT_RISE: f64 = 0.25;

/// One curve, and how closely it follows the points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) term: Term,
    pub(super) line: StraightLine,
    pub(super) cover: Option<StraightLine>,
    /// The sum of the squared errors, each in its point's deviations.
    pub(super) misfit: f64,
    /// Whether the fastest term adds little to the figure, or less than a line beside it.
    pub(super) is_slight: bool,
}

impl Candidate {
    /// How many parameters it has beyond an intercept. A whole exponent up to 3 is not one.
    pub(super) fn extra_parameters(&self) -> f64 {
        let cover = self.cover.map_or(0, |line| 1 + u8::from(line.slope > 0.0));
        let term = match self.term {
            Term::Power(0.0) => 0,
            Term::Power(1.0 | 2.0 | 3.0) | Term::NLogN => 1,
            Term::Power(_) | Term::PowerAndLine { .. } | Term::Exponential { .. } => 2,
        };
        f64::from(cover + term)
    }
}

/// Every curve worth judging.
pub(super) fn candidates(series: &WeightedPoints) -> Vec<Candidate> {
    let mut search = CurveSearch {
        series,
        covers: covers(series),
        found: Vec::with_capacity(512),
    };
    search.try_term(Term::Power(0.0));
    search.try_term(Term::NLogN);
    let twentieths = (5..40)
        .chain((40..80).step_by(2))
        .chain((80..=160).step_by(10));
    search.scan(twentieths.map(|step| f64::from(step) / 20.0), Term::Power);
    // Three points cannot tell a cube beside a line from a square.
    let beside_a_line: &[f64] = if series.risen > 2 {
        &[2.0, 3.0]
    } else {
        &[2.0]
    };
    for &exponent in beside_a_line {
        let weights = (0..=10).map(|step| f64::from(step) / 10.0);
        search.scan(weights, |weight| Term::PowerAndLine { exponent, weight });
    }
    // A gentler exponential is no steeper than a cubic anywhere in the measured range.
    let steepnesses = (0..16).map(|step| 3.0 * 1.25f64.powi(step));
    search.scan(steepnesses, |steepness| Term::Exponential { steepness });
    search.found
}

/// For each count of first points, the line that covers them and its misfit. A cover needs a point
/// more than it has parameters, or it would fit anything.
fn covers(series: &WeightedPoints) -> Vec<Option<(StraightLine, f64)>> {
    let mut sums = Sums::default();
    let cover = |(count, row): (usize, &WeightedPoint)| {
        let line = match count {
            0 | 1 => None,
            2 => Some(sums.with_slope(0.0)),
            _ => {
                let (level, rising) = (sums.with_slope(0.0), sums.closest(0.0));
                let is_level = sums.misfit(level) <= sums.misfit(rising) + series.least_variance;
                Some(if is_level { level } else { rising })
            }
        };
        let above = |line: StraightLine| {
            let excess = |row: &WeightedPoint| excess(line.at(row.size / series.largest), row);
            series.rows[count..].iter().map(excess).sum::<f64>()
        };
        let cover = line.map(|line| (line, sums.misfit(line) + above(line)));
        sums.add(row.size / series.largest, row);
        cover
    };
    series.rows.iter().enumerate().map(cover).collect()
}

/// The misfit of a `value` that should be hidden under `row`.
fn excess(value: f64, row: &WeightedPoint) -> f64 {
    let above = (value - row.value).max(0.0);
    row.weight * above * above
}

struct CurveSearch<'a> {
    series: &'a WeightedPoints,
    covers: Vec<Option<(StraightLine, f64)>>,
    found: Vec<Candidate>,
}

impl CurveSearch<'_> {
    /// Tries the term at each parameter of `grid`, then closes in on the best.
    fn scan(&mut self, grid: impl Iterator<Item = f64>, term: impl Fn(f64) -> Term) {
        let tried: Vec<_> = grid.map(|at| (self.try_term(term(at)), at)).collect();
        let closer = |&a: &usize, &b: &usize| tried[a].0.total_cmp(&tried[b].0);
        let index = (0..tried.len()).min_by(closer).unwrap_or(0);
        let mut best = tried[index];
        let mut below = tried[index.saturating_sub(1)].1;
        let mut above = tried[(index + 1).min(tried.len() - 1)].1;
        for _ in 0..10 {
            let is_upward = above - best.1 > best.1 - below;
            let at = best.1.midpoint(if is_upward { above } else { below });
            let misfit = self.try_term(term(at));
            match (misfit < best.0, is_upward) {
                (true, true) => (below, best) = (best.1, (misfit, at)),
                (true, false) => (above, best) = (best.1, (misfit, at)),
                (false, true) => above = at,
                (false, false) => below = at,
            }
        }
    }

    /// Records the closest curves with this term, and returns the misfit of the one with no knee.
    fn try_term(&mut self, term: Term) -> f64 {
        let WeightedPoints {
            rows,
            largest,
            noise,
            ..
        } = self.series;
        let is_outweighed = matches!(term, Term::PowerAndLine { weight, .. } if weight < 0.5);
        // A count may be n − 10 or n² − 1. In a noisy figure, such a line would pass for any curve.
        let may_start_below_zero =
            *noise == Noise::Count && term != Term::NLogN && [1.0, 2.0].contains(&term.exponent());
        let telling_slope = SLIGHT_RISE / (1.0 - term.at(rows[0].size, *largest));
        let candidate = |line: StraightLine, cover, misfit| Candidate {
            term,
            line,
            cover,
            misfit,
            is_slight: is_outweighed || line.slope < telling_slope,
        };

        let mut sums = Sums::default();
        let mut knee: Option<Candidate> = None;
        let mut x = term.at(*largest, *largest);
        for first in (1..rows.len()).rev() {
            sums.add(x, &rows[first]);
            let hidden = &rows[first - 1];
            x = term.at(hidden.size, *largest);
            if let (Some((cover, covered)), false) = (self.covers[first], is_outweighed) {
                let line = sums.closest(0.0);
                let misfit = covered + sums.misfit(line) + excess(line.at(x), hidden);
                if knee.is_none_or(|knee| misfit < knee.misfit) {
                    // Only what stands above the cover was seen to grow.
                    let is_slight = line.at(1.0) - cover.at(1.0) < SLIGHT_RISE;
                    knee = Some(Candidate {
                        is_slight,
                        ..candidate(line, Some(cover), misfit)
                    });
                }
            }
        }
        self.found.extend(knee.filter(|_| term != Term::Power(0.0)));

        sums.add(x, &rows[0]);
        let line = sums.closest(if may_start_below_zero { f64::MIN } else { 0.0 });
        self.found.push(candidate(line, None, sums.misfit(line)));
        // The closest curve may be slight while the noise still leaves room for one that is not.
        if line.slope < telling_slope && telling_slope.is_finite() {
            let steeper = sums.with_slope(telling_slope);
            self.found
                .push(candidate(steeper, None, sums.misfit(steeper)));
        }
        sums.misfit(line)
    }
}
