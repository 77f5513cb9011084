//! How often the fit is wrong or unsure, on random series whose law is known.
//!
//! A series is drawn as a tool would make it, with nothing taken from the fit.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Noise, fit};

const CURVES: usize = 2000;

const LONG_SWEEPS: [&[u32]; 6] = [
    &[250, 500, 1000, 2000],
    &[125, 250, 500, 1000, 2000],
    &[62, 125, 250, 500, 1000, 2000],
    &[100, 300, 1000, 3000, 10_000],
    &[100, 200, 400, 600, 800, 1000],
    &[1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048],
];
const SHORT_SWEEPS: [&[u32]; 3] = [
    &[6, 8, 10, 12, 14, 16, 18],
    &[4, 6, 8, 10, 12, 14, 16, 18, 20, 22],
    &[1, 2, 4, 8, 11, 13, 15, 17],
];

/// A law of the size and the largest size, whether it blows up, and the sweeps that it meets.
type Law = (fn(f64, f64) -> f64, bool, &'static [&'static [u32]]);

const LAWS: [Law; 10] = [
    (|_, _| 1.0, false, &LONG_SWEEPS),
    (|n, _| n, false, &LONG_SWEEPS),
    (|n, _| n, false, &LONG_SWEEPS),
    (|n, _| n, false, &SHORT_SWEEPS),
    (|n, _| n * (n + 1.0).ln(), false, &LONG_SWEEPS),
    (|n, _| n * n, true, &LONG_SWEEPS),
    (|n, top| n * (n + top / 4.0), true, &LONG_SWEEPS),
    (|n, _| n * n * n, true, &LONG_SWEEPS),
    (|n, _| n.exp2(), true, &SHORT_SWEEPS),
    (|n, _| 1.5f64.powf(n), true, &SHORT_SWEEPS),
];

struct RandomNumbers(ChaCha8Rng);

impl RandomNumbers {
    fn quantity(&mut self) -> f64 {
        (f64::from(self.0.random_range(0..1_000_000u32)) + 0.5) / 1e6
    }

    /// Each order of magnitude is as likely as the next.
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low * (high / low).powf(self.quantity())
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * self.quantity().ln()).sqrt() * (std::f64::consts::TAU * self.quantity()).cos()
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// A series, its noise, and whether its law blows up.
    fn series(&mut self) -> (Vec<(f64, f64)>, Noise, bool) {
        // What the law adds at the largest size.
        const TOP: f64 = 1e8;
        let (law, blows_up, sweeps) = self.one_of(&LAWS);
        let sizes = self.one_of(sweeps);
        let largest = f64::from(sizes[sizes.len() - 1]);
        let offset = TOP * self.between(0.001, 2.0);
        // At the largest size, the cover reaches this share of the figure.
        let reach = (offset + TOP) * self.between(0.05, 0.7);
        let (level, slope) = self.one_of(&[(0.0, 0.0), (0.0, 0.0), (1.0, 0.0), (0.2, 0.8)]);
        let (spread, error) = (self.between(0.01, 0.15), TOP * self.between(0.001, 0.03));
        let noise = self.one_of(&[
            Noise::Count,
            Noise::Staircase,
            Noise::Staircase,
            Noise::Jitter { spread, floor: 0.0 },
            Noise::Jitter { spread, floor: 0.0 },
            Noise::Absolute { error, spread },
        ]);
        let vectors: Vec<f64> = (0..self.one_of(&[1, 2, 4, 8]))
            .map(|_| self.between(1.0, 2.0))
            .collect();
        // The stated spread comes from a few samples, so it is itself uncertain.
        let true_spread = spread * self.between(0.7, 1.4);

        let point = |&size: &u32| {
            let size = f64::from(size);
            let mut grown = TOP * law(size, largest) / law(largest, largest);
            if noise == Noise::Staircase {
                let capacity = |width: &f64| width * (grown / width).log2().ceil().exp2();
                grown = vectors.iter().map(capacity).sum::<f64>() / vectors.len() as f64;
            } else if noise == Noise::Count {
                grown *= 1.0 + 0.01 * self.normal();
            }
            let value = (offset + grown).max(reach * (level + slope * size / largest));
            let value = match noise {
                Noise::Count | Noise::Staircase => value.round(),
                Noise::Jitter { .. } => value * (true_spread * self.normal()).exp(),
                Noise::Absolute { .. } => value + (error + true_spread * value) * self.normal(),
            };
            (size, value.max(0.0))
        };
        (sizes.iter().map(point).collect(), noise, blows_up)
    }
}

#[test]
fn random_series_are_seldom_misjudged_and_mostly_settled() {
    let mut draw = RandomNumbers(ChaCha8Rng::seed_from_u64(20261225));
    let (mut wrong, mut unsure) = (0, 0);
    for _ in 0..CURVES {
        let (points, noise, blows_up) = draw.series();
        let fit = fit(&points, noise);
        match fit.blows_up() {
            Some(answer) => wrong += usize::from(answer != blows_up),
            None => unsure += 1,
        }
    }
    println!("of {CURVES} series, {wrong} wrong and {unsure} inconclusive");
    assert!(wrong * 100 <= CURVES && unsure * 5 <= CURVES);
}
