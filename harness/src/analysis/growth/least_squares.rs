//! Weighted least squares for a line, from running sums.

use super::curve::StraightLine;
use super::noise::WeightedPoint;

/// The weighted means and centred sums of some rows against `x`. Raw sums would lose too many
/// digits when a figure barely moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    weight: f64,
    x: f64,
    y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Sums {
    pub(super) fn add(&mut self, x: f64, row: &WeightedPoint) {
        let (dx, dy) = (x - self.x, row.value - self.y);
        let share = row.weight / (self.weight + row.weight);
        let pull = self.weight * share;
        self.weight += row.weight;
        self.x += share * dx;
        self.y += share * dy;
        self.xx += pull * dx * dx;
        self.xy += pull * dx * dy;
        self.yy += pull * dy * dy;
    }

    /// The closest line that does not fall and starts no lower than `lowest_intercept`.
    pub(super) fn closest(&self, lowest_intercept: f64) -> StraightLine {
        if self.xx > 0.0 {
            let slope = (self.xy / self.xx).max(0.0);
            let intercept = self.y - slope * self.x;
            if intercept >= lowest_intercept {
                return StraightLine { intercept, slope };
            }
        }
        let moment = self.weight * self.x;
        StraightLine {
            intercept: lowest_intercept,
            slope: (self.xy + moment * (self.y - lowest_intercept)) / (self.xx + moment * self.x),
        }
    }

    /// The closest line with this slope and no negative intercept.
    pub(super) fn with_slope(&self, slope: f64) -> StraightLine {
        let intercept = (self.y - slope * self.x).max(0.0);
        StraightLine { intercept, slope }
    }

    /// The sum of the squared errors of `line`, each in its row's deviations.
    pub(super) fn misfit(&self, line: StraightLine) -> f64 {
        let shift = line.intercept + line.slope * self.x - self.y;
        let tilt = self.yy + line.slope * (line.slope * self.xx - 2.0 * self.xy);
        tilt.max(0.0) + self.weight * shift * shift
    }
}
