//! Known curves, with and without noise.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

type Law = fn(f64) -> f64;

const THREE: &[u32] = &[250, 500, 1000];
const FOUR: &[u32] = &[250, 500, 1000, 2000];
const SIX: &[u32] = &[125, 250, 500, 1000, 2000, 4000];
const UNEVEN: &[u32] = &[100, 300, 1000, 3000, 10_000];
const SMALL: &[u32] = &[4, 6, 8, 10, 12, 14, 16, 18, 20, 22];

const LINEAR: Law = |n| n;
const QUADRATIC: Law = |n| n * n;
const CUBIC: Law = |n| n * n * n;
const DOUBLING: Law = |n| 2f64.powf(n + 1.0) - 2.0;

/// A series with `law` as its heap in bytes, its work, and its time in microseconds.
fn series(sizes: &[u32], mut law: impl FnMut(f64) -> f64) -> Vec<Point> {
    let point = |&size: &u32| {
        let value = law(f64::from(size));
        let mut point = Point {
            size: Some(size),
            peak_heap_bytes: Some(value.round() as u64),
            pass_seconds: Some(vec![value * 1e-6]),
            ..Point::default()
        };
        point.counters.work = point.peak_heap_bytes;
        point
    };
    sizes.iter().map(point).collect()
}

fn fit_of(points: &[Point], metric: Metric) -> Fit {
    fit(&points.iter().collect::<Vec<_>>(), metric).unwrap()
}

fn heap(sizes: &[u32], law: impl FnMut(f64) -> f64) -> Growth {
    fit_of(&series(sizes, law), Metric::PeakHeapBytes).growth
}

fn work(sizes: &[u32], law: impl FnMut(f64) -> f64) -> Growth {
    fit_of(&series(sizes, law), Metric::Work).growth
}

fn time(sizes: &[u32], law: impl FnMut(f64) -> f64) -> Growth {
    fit_of(&series(sizes, law), Metric::PassSeconds).growth
}

fn inconclusive(doubt: Doubt) -> Growth {
    Growth::Inconclusive { doubt }
}

fn between(random: &mut ChaCha8Rng, low: f64, high: f64) -> f64 {
    low * (high / low).powf(f64::from(random.random_range(0..=1000u32)) / 1000.0)
}

/// The heap of four doubling vectors, each with a few elements per unit of `law`, over an offset.
fn staircase(seed: u64, law: Law) -> impl Fn(f64) -> f64 {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let offset = between(random, 1e3, 1e5);
    let vectors = [(); 4].map(|()| (between(random, 1.0, 16.0), between(random, 8.0, 64.0)));
    move |n| {
        let bytes =
            |(elements, width): (f64, f64)| width * (elements * law(n)).log2().ceil().exp2();
        offset + vectors.map(bytes).iter().sum::<f64>()
    }
}

#[test]
fn exact_curves_get_their_class_over_any_offset() {
    let laws: [(Law, Growth); 5] = [
        (|_| 7.0, Growth::Constant),
        (LINEAR, Growth::Linear),
        (|n| n * n.log2(), Growth::Linearithmic),
        (QUADRATIC, Growth::Quadratic),
        (CUBIC, Growth::Cubic),
    ];
    for (law, expected) in laws {
        for sizes in [THREE, FOUR, SIX, UNEVEN] {
            for offset in [0.0, 5e6] {
                let law = |n| offset + 100.0 * law(n);
                assert_eq!(work(sizes, law), expected, "{sizes:?} over {offset}");
                // Steps in a heap can bend a line as much as a logarithm does.
                let growth = heap(sizes, law);
                let is_plain = expected == Growth::Linearithmic && growth == Growth::Linear;
                assert!(growth == expected || is_plain, "{growth} on {sizes:?}");
            }
        }
    }
}

#[test]
fn other_powers_are_polynomial_with_their_exponent() {
    for exponent in [1.5, 2.5, 4.0] {
        for metric in [Metric::Work, Metric::PeakHeapBytes] {
            let growth = fit_of(&series(SIX, |n| 9e3 + 500.0 * n.powf(exponent)), metric).growth;
            assert_eq!(growth.class(), "polynomial", "n^{exponent} as {metric:?}");
            assert!((growth.exponent().unwrap() - exponent).abs() < 0.02);
        }
    }
}

#[test]
fn exponentials_get_their_base() {
    for sizes in [SMALL, &SMALL[..5], &[12, 16, 20], &[16, 18, 20, 22]] {
        for offset in [0.0, 5e6] {
            let growth = heap(sizes, |n| offset + 24.0 * DOUBLING(n));
            let base = growth.base().unwrap_or(0.0);
            assert!((base - 2.0).abs() < 0.02, "{growth:?} on {sizes:?}");
        }
    }
    let base = work(SMALL, |n| 100.0 * 1.3f64.powf(n)).base().unwrap();
    assert!((base - 1.3).abs() < 0.01);
}

#[test]
fn a_lower_term_does_not_hide_the_class() {
    assert_eq!(work(SMALL, |n| n * n + 20.0 * n), Growth::Quadratic);
    assert_eq!(work(SMALL, |n| n * (n - 1.0) / 2.0), Growth::Quadratic);
    assert_eq!(
        heap(FOUR, |n| 2e6 + 8.0 * n * (n + 1000.0)),
        Growth::Quadratic
    );
    let growth = heap(SMALL, |n| 2e4 + 3e3 * n + 24.0 * DOUBLING(n));
    assert_eq!(growth.class(), "exponential");
}

#[test]
fn three_points_never_pass_an_emerging_square_for_a_line() {
    let with_square = |share: f64| heap(THREE, |n| 1e6 + 1e3 * n + share * n * n);
    assert_eq!(with_square(0.1), Growth::Linear);
    assert_eq!(with_square(1.0), inconclusive(Doubt::Ambiguous));
    assert_eq!(with_square(3.0), Growth::Quadratic);
}

#[test]
fn staircases_keep_their_class() {
    let cases: [(Law, &[u32], &str); 8] = [
        (LINEAR, SMALL, "linear"),
        (LINEAR, THREE, "linear"),
        (LINEAR, SIX, "linear"),
        (LINEAR, UNEVEN, "linear"),
        (QUADRATIC, THREE, "quadratic"),
        (QUADRATIC, SIX, "quadratic"),
        (QUADRATIC, UNEVEN, "quadratic"),
        (DOUBLING, SMALL, "exponential"),
    ];
    for (law, sizes, expected) in cases {
        for seed in 0..50 {
            let growth = heap(sizes, staircase(seed, law));
            assert_eq!(growth.class(), expected, "seed {seed} on {sizes:?}");
        }
    }
}

#[test]
fn one_late_step_is_not_an_explosion() {
    for elements in 1..=16 {
        let one_vector = |n: f64| 500.0 + 32.0 * (f64::from(elements) * n).log2().ceil().exp2();
        assert_eq!(heap(SMALL, one_vector), Growth::Linear, "{elements}");
    }
}

#[test]
fn noisy_times_keep_their_class() {
    let cases: [(Law, &[u32], &str); 5] = [
        (|n| 50.0 * n, FOUR, "linear"),
        (|n| 2e3 + 50.0 * n, SIX, "linear"),
        (QUADRATIC, FOUR, "quadratic"),
        (|n| 2e3 + n * n, SIX, "quadratic"),
        (DOUBLING, SMALL, "exponential"),
    ];
    for (law, sizes, expected) in cases {
        for seed in 0..50 {
            let random = &mut ChaCha8Rng::seed_from_u64(seed);
            let growth = time(sizes, |n| law(n) * between(random, 0.9, 1.1));
            assert_eq!(growth.class(), expected, "seed {seed} on {sizes:?}");
        }
    }
}

/// Figures measured on LLVM 19 and 22, at sizes that double from 125.
#[test]
fn real_tools_bend_their_curves_without_changing_class() {
    let measured = |figures: &'static [f64]| |n: f64| figures[(n / 125.0).log2() as usize];
    let levelling_off = measured(&[1_863_665.0, 2_731_633.0, 4_188_209.0, 6_364_737.0]);
    assert_eq!(heap(&SIX[..4], levelling_off), Growth::Linear);
    let out_of_cache = measured(&[2500.0, 5800.0, 18_200.0, 85_700.0, 514_000.0]);
    let growth = time(&SIX[..5], out_of_cache);
    assert!(growth.blows_up() && Growth::Cubic.is_worse_than(growth));
}

/// Times measured on a linear pass.
#[test]
fn outgrowing_the_caches_is_no_blow_up() {
    for times in [
        [490.0, 1360.0, 2740.0, 6960.0, 28_100.0],
        [530.0, 1350.0, 2550.0, 7490.0, 25_990.0],
        [540.0, 1280.0, 3370.0, 8930.0, 25_910.0],
    ] {
        let mut times = times.into_iter();
        let growth = time(&SIX[..5], |_| times.next().unwrap());
        assert!(!growth.blows_up(), "{growth}");
    }
}

#[test]
fn points_that_cannot_tell_are_inconclusive() {
    assert_eq!(heap(&[10, 1000], LINEAR), inconclusive(Doubt::TooFewPoints));
    let crowded = heap(&[100, 101, 102], QUADRATIC);
    assert_eq!(crowded, inconclusive(Doubt::NarrowRange));
    assert_eq!(time(SMALL, LINEAR), inconclusive(Doubt::TooFast));
    assert_eq!(time(FOUR, |n| 1e6 + n), inconclusive(Doubt::LostInNoise));
    let slight_bend = heap(SMALL, |n| 1e6 + 50.0 * n * n);
    assert_eq!(slight_bend, inconclusive(Doubt::LostInNoise));
    let mostly_offset = time(THREE, |n| 1e6 + 1e3 * n);
    assert_eq!(mostly_offset, inconclusive(Doubt::Ambiguous));
    let one_bend = heap(&[8, 12, 16], |n| 5e6 + 24.0 * DOUBLING(n));
    assert_eq!(one_bend, inconclusive(Doubt::Ambiguous));
    let mut zigzag = [10.0, 900.0, 20.0, 5000.0, 30.0, 8000.0].into_iter();
    let zigzag = work(SIX, |_| zigzag.next().unwrap());
    assert_eq!(zigzag, inconclusive(Doubt::NothingFits));
}

#[test]
fn a_count_that_only_wobbles_is_constant() {
    let mut counts = [2.0, 3.0, 2.0, 2.0, 4.0, 3.0].into_iter();
    assert_eq!(work(SIX, |_| counts.next().unwrap()), Growth::Constant);
    assert_eq!(work(SIX, |_| 0.0), Growth::Constant);
}

fn stopped_at_last_size(law: Law, reached: u64) -> Fit {
    let mut points = series(FOUR, law);
    points[3].status = Status::MemoryLimit;
    points[3].peak_heap_bytes = Some(reached);
    fit_of(&points, Metric::PeakHeapBytes)
}

#[test]
fn a_point_at_a_limit_does_not_flatten_the_curve() {
    let fit = stopped_at_last_size(QUADRATIC, 1_100_000);
    assert_eq!((fit.growth, &fit.sizes[..]), (Growth::Quadratic, THREE));
}

#[test]
fn a_limit_far_above_the_curve_refutes_it() {
    let growth = stopped_at_last_size(LINEAR, 1 << 30).growth;
    assert_eq!(growth, inconclusive(Doubt::LimitTooEarly));
}

#[test]
fn files_and_missing_figures_get_no_fit() {
    let fit_all = |points: &[Point]| fit_series(&points.iter().collect::<Vec<_>>());
    let mut points = series(FOUR, LINEAR);
    let metrics: Vec<_> = fit_all(&points).iter().map(|fit| fit.metric).collect();
    let given = [Metric::PeakHeapBytes, Metric::PassSeconds, Metric::Work];
    assert_eq!(metrics, given);
    points.iter_mut().for_each(|point| point.size = None);
    assert_eq!(fit_all(&points), []);
}

#[test]
fn classes_are_ordered_and_inconclusive_is_not() {
    let ascending = [
        Growth::Constant,
        Growth::Linear,
        Growth::Linearithmic,
        Growth::Polynomial { exponent: 1.5 },
        Growth::Quadratic,
        Growth::Cubic,
        Growth::Polynomial { exponent: 4.0 },
        Growth::Exponential { base: 2.0 },
    ];
    let unknown = inconclusive(Doubt::Ambiguous);
    for (i, a) in ascending.into_iter().enumerate() {
        for (j, b) in ascending.into_iter().enumerate() {
            assert_eq!(a.is_worse_than(b), i > j, "{a} against {b}");
        }
        assert!(!a.is_worse_than(unknown) && !unknown.is_worse_than(a));
    }
    assert!(!Growth::Polynomial { exponent: 1.6 }.is_worse_than(ascending[3]));
}

#[test]
fn the_forecast_finds_the_first_size_over_budget() {
    let forecast = |sizes, law: Law, bytes, overhead| {
        let fit = fit_of(&series(sizes, law), Metric::PeakHeapBytes);
        fit.forecast(Budget { bytes, overhead })
    };
    let beyond = |size| Forecast::Extrapolated { size };
    assert_eq!(forecast(FOUR, QUADRATIC, 100_000_500, 1.0), beyond(10_001));
    assert_eq!(forecast(FOUR, QUADRATIC, 100_000_500, 4.0), beyond(5001));
    assert_eq!(forecast(SMALL, DOUBLING, 3 << 30, 1.0), beyond(31));
    let within = Forecast::Interpolated { size: 601 };
    assert_eq!(forecast(FOUR, QUADRATIC, 360_500, 1.0), within);
    let already = Forecast::AlreadyOver { size: 250 };
    assert_eq!(forecast(FOUR, QUADRATIC, 100, 1.0), already);
    assert_eq!(forecast(FOUR, |_| 50.0, 100, 1.0), Forecast::Never);
    assert_eq!(forecast(&[1, 2], LINEAR, 100, 1.0), Forecast::Unknown);
}
