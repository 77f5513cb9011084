//! How far each kind of figure may stray from a smooth curve.

/// Why a series is not smooth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Noise {
    /// A count: it repeats exactly, and only the seed roughens it.
    Count,
    /// Heap bytes: they repeat, but rise in steps, because vectors double.
    Staircase,
    /// A time or a resident size, which differs from run to run.
    Jitter {
        /// The typical difference between samples, as a share of the figure.
        spread: f64,
        /// Figures below this are mostly noise.
        floor: f64,
    },
    /// The difference of two noisy figures, uncertain by `error` plus `spread` of itself.
    Absolute { error: f64, spread: f64 },
}

/// How far a figure that repeats exactly strays from its law, as a share of the part that grows.
const EXACT_ROUGHNESS: f64 = 0.03;
/// The same for a figure that depends on the machine's caches and pages.
const MACHINE_ROUGHNESS: f64 = 0.05;
/// The same for a vector that doubles: the deviation of a factor anywhere from 1 to 2.
const STEP_ROUGHNESS: f64 = 0.2;
/// However well the points agree, they are not taken to be smoother than this.
const LEAST_ROUGHNESS: f64 = 0.01;
/// A part under this share of the whole follows laws of its own, so it counts as this large.
const SMALL_PART: f64 = 0.05;

/// One point, with its value and deviation as shares of the largest value.
#[derive(Clone, Copy, Debug)]
pub(super) struct WeightedPoint {
    pub(super) size: f64,
    pub(super) value: f64,
    /// One over the square of the deviation.
    pub(super) weight: f64,
}

/// A series as the fit sees it.
pub(super) struct WeightedPoints {
    pub(super) rows: Vec<WeightedPoint>,
    pub(super) noise: Noise,
    /// The largest size.
    pub(super) largest: f64,
    /// The value that the rows count as 1.
    pub(super) unit: f64,
    /// How many points stand clear of the lowest. Only they tell how the figure grows.
    pub(super) risen: usize,
    /// How far points that agree closely may shrink the variances.
    pub(super) least_variance: f64,
}

impl WeightedPoints {
    /// `points` are at least three, in order of size.
    pub(super) fn new(points: &[(f64, f64)], noise: Noise) -> Self {
        let (smallest, largest) = (points[0].0, points[points.len() - 1].0);
        let most = points.iter().map(|point| point.1).fold(0.0, f64::max);
        let unit = if most > 0.0 { most } else { 1.0 };
        let least = points.iter().map(|point| point.1).fold(most, f64::min) / unit;
        let rise = most / unit - least;

        let has_steps = noise == Noise::Staircase && !steps_cancel(points);
        let rounding = if rise > 0.0 { 0.5 } else { 0.0 };
        let (error, spread, roughness) = match noise {
            Noise::Count => (rounding, 0.0, EXACT_ROUGHNESS),
            Noise::Staircase if has_steps => (rounding, 0.0, STEP_ROUGHNESS),
            Noise::Staircase => (rounding, 0.0, EXACT_ROUGHNESS),
            Noise::Jitter { spread, floor } => (floor, spread, MACHINE_ROUGHNESS),
            Noise::Absolute { error, spread } => (error, spread, MACHINE_ROUGHNESS),
        };
        // Clamped so that no weight is zero or infinite.
        let scatter = |value: f64| (error / unit + spread * value).clamp(1e-12, 1e12);
        // A step is a share of the whole vector, with what it held at the smallest size.
        let held_before = if has_steps {
            rise * smallest / (largest - smallest) + SMALL_PART * least
        } else {
            0.0
        };
        let row = |&(size, value): &(f64, f64)| {
            let value = value / unit;
            let growing = (value - least + held_before).min(value) + SMALL_PART * rise;
            let weight = scatter(value).hypot(roughness * growing).powi(-2);
            WeightedPoint {
                size,
                value,
                weight,
            }
        };
        let rows: Vec<WeightedPoint> = points.iter().map(row).collect();
        let has_risen =
            |row: &&WeightedPoint| row.value - least > LEAST_ROUGHNESS * rise + scatter(row.value);
        Self {
            risen: rows.iter().filter(has_risen).count(),
            least_variance: match noise {
                Noise::Count | Noise::Staircase => (LEAST_ROUGHNESS / roughness).powi(2),
                Noise::Jitter { .. } | Noise::Absolute { .. } => 1.0,
            },
            rows,
            noise,
            largest,
            unit,
        }
    }
}

/// Where each size doubles the last, up to rounding, every point stands on the same part of a step.
fn steps_cancel(points: &[(f64, f64)]) -> bool {
    points.windows(2).all(|pair| {
        let (size, next) = (pair[0].0, pair[1].0);
        size == 0.0 || next == 2.0 * size || (size > 16.0 && (next / 2.0).floor() == size)
    })
}
