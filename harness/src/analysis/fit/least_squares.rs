//! Weighted least squares over a few terms, with no negative coefficient.

use super::curve::{Curve, Term};

/// One point as the solver sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) size: f64,
    pub(super) value: f64,
    /// What an error at this point is measured against.
    pub(super) scale: f64,
}

/// The closest curve made of `terms` and an intercept of at least `lowest_intercept`, or `None`
/// if that needs a term to be negative.
pub(super) fn closest_curve(rows: &[Row], terms: &[Term], lowest_intercept: f64) -> Option<Curve> {
    let target: Vec<f64> = rows
        .iter()
        .map(|row| (row.value - lowest_intercept) / row.scale)
        .collect();
    let column = |term: &Term| -> Vec<f64> {
        let weighted = |row: &Row| term.at(row.size) / row.scale;
        rows.iter().map(weighted).collect()
    };
    let mut columns: Vec<Vec<f64>> = terms
        .iter()
        .chain([&Term::Power(0.0)])
        .map(column)
        .collect();

    let mut coefficients = solve(&columns, &target);
    let mut lift = coefficients.pop()?;
    if lift < 0.0 {
        columns.pop();
        (coefficients, lift) = (solve(&columns, &target), 0.0);
    }
    let usable = |scale: &f64| scale.is_finite() && *scale > 0.0;
    coefficients.iter().all(usable).then(|| Curve {
        intercept: lowest_intercept + lift,
        terms: terms.iter().copied().zip(coefficients).collect(),
    })
}

/// The sum of the squared errors, each relative to its row's scale.
pub(super) fn squared_error(rows: &[Row], curve: &Curve) -> f64 {
    let error = |row: &Row| (curve.at(row.size) - row.value) / row.scale;
    rows.iter().map(|row| error(row).powi(2)).sum()
}

/// Gram–Schmidt: take the first column out of everything else, solve the rest, substitute back.
/// Normal equations would lose too many digits between n and 2^n.
fn solve(columns: &[Vec<f64>], target: &[f64]) -> Vec<f64> {
    let Some((first, rest)) = columns.split_first() else {
        return Vec::new();
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let share = |vector: &[f64]| dot(first, vector) / dot(first, first);
    let remainder = |vector: &[f64]| -> Vec<f64> {
        let share = share(vector);
        vector
            .iter()
            .zip(first)
            .map(|(v, f)| v - share * f)
            .collect()
    };

    let reduced: Vec<_> = rest.iter().map(|column| remainder(column)).collect();
    let mut coefficients = solve(&reduced, &remainder(target));
    let explained = rest.iter().zip(&coefficients).map(|(c, k)| k * share(c));
    coefficients.insert(0, share(target) - explained.sum::<f64>());
    coefficients
}
