//! Known curves and measured series.

use super::*;

type Law = fn(f64) -> f64;

const DOUBLING: &[u32] = &[125, 250, 500, 1000, 2000];
const NARROW: &[u32] = &[10, 11, 12, 13, 14, 15];
const CLIMB: &[u32] = &[1, 2, 4, 8, 11, 13, 15, 17];
const LONG_CLIMB: &[u32] = &[1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];
const EXACT: [Noise; 2] = [Noise::Count, Noise::Staircase];
const RESIDENT: Noise = Noise::Jitter {
    spread: 0.02,
    floor: 0.0,
};

fn of_law(sizes: &[u32], noise: Noise, law: impl Fn(f64) -> f64) -> Fit {
    let values: Vec<_> = sizes.iter().map(|&size| law(size.into())).collect();
    of_values(sizes, noise, &values)
}

fn of_values(sizes: &[u32], noise: Noise, values: &[f64]) -> Fit {
    let points = sizes.iter().zip(values).map(|(&n, &y)| (n.into(), y));
    fit(&points.collect::<Vec<_>>(), noise)
}

fn time(spread: f64) -> Noise {
    Noise::Jitter {
        spread,
        floor: 0.001,
    }
}

/// A factor within 1% of 1 that has no trend.
fn wobble(size: f64) -> f64 {
    1.0 + 0.01 * (size * 2.4).sin()
}

#[test]
fn exact_curves_get_the_plain_class_from_three_sizes_on() {
    let laws: [(Law, Growth); 5] = [
        (|_| 7.0, Growth::Constant),
        (|n| 100.0 * n, Growth::Linear),
        (|n| 100.0 * n * n, Growth::Quadratic),
        (|n| 2000.0 * n + 16.0 * n * n, Growth::Quadratic),
        (|n| n * n * n, Growth::Cubic),
    ];
    for (law, expected) in laws {
        for count in 3..=5 {
            for (noise, offset) in EXACT.into_iter().flat_map(|n| [(n, 0.0), (n, 5e6)]) {
                let fit = of_law(&DOUBLING[..count], noise, |n| offset + law(n));
                assert_eq!(fit.growth, expected, "{count} sizes over {offset}: {fit:?}");
                let (low, high) = fit.exponent_interval.unwrap();
                assert!((low..=high).contains(&expected.exponent().unwrap()));
            }
        }
    }
}

#[test]
fn counts_tell_finer_classes() {
    let class = |law: Law| of_law(DOUBLING, Noise::Count, law).growth.to_string();
    assert_eq!(class(|n| n * n.log2()), "linearithmic");
    assert_eq!(class(|n| n - 100.0), "linear");
    assert_eq!(class(|n| n * (n - 1.0) / 2.0), "quadratic");
    assert_eq!(class(|n| 900.0 * n.sqrt()), "polynomial n^0.5");
    assert_eq!(class(|n| 9e3 + n.powf(1.5)), "polynomial n^1.5");
    assert_eq!(class(|n| n.powi(4)), "polynomial n^4.0");
}

#[test]
fn exponentials_get_their_base() {
    for sizes in [
        NARROW,
        CLIMB,
        &[4, 8, 16],
        &[2, 4, 8, 16],
        &[1, 2, 4, 8, 16],
        &[12, 16, 20],
    ] {
        for noise in EXACT {
            let fit = of_law(sizes, noise, |n| 3e6 + 1000.0 * n.exp2());
            let base = fit.growth.base().unwrap_or(0.0);
            assert!((base - 2.0).abs() < 0.05, "{sizes:?}: {fit:?}");
            assert_eq!(fit.exponent_interval.unwrap().1, f64::INFINITY);
        }
    }
}

#[test]
fn an_exponential_shows_over_a_compilers_start_up() {
    for scale in [100.0, 1000.0, 30_000.0] {
        let heap = of_law(NARROW, Noise::Staircase, |n| {
            3e6 + 9e3 * n + scale * n.exp2()
        });
        assert_eq!(heap.growth.class(), "exponential", "{scale}: {heap:?}");
    }
    for sizes in [NARROW, CLIMB] {
        for scale in [3000.0, 30_000.0] {
            let resident = of_law(sizes, RESIDENT, |n| 77e6 * wobble(n) + scale * n.exp2());
            assert_eq!(resident.growth.class(), "exponential", "{resident:?}");
        }
    }
}

#[test]
fn a_nearly_flat_figure_does_not_blow_up() {
    for megabytes in [
        [3.0, 3.01, 3.02, 3.03, 3.04, 3.05],
        [3.0, 3.0, 3.0, 3.0, 3.0, 3.07],
        [3.0, 3.0, 3.01, 3.01, 3.04, 3.1],
        [3.0, 3.01, 3.13, 3.15, 3.16, 3.3],
    ] {
        let fit = of_values(NARROW, Noise::Staircase, &megabytes.map(|mb| mb * 1e6));
        assert_eq!(fit.blows_up(), Some(false), "{megabytes:?}: {fit:?}");
    }
    let resident = of_law(NARROW, RESIDENT, |n| 77e6 * wobble(n));
    assert_eq!(resident.growth, Growth::Constant);
}

#[test]
fn a_rise_at_the_last_size_alone_is_no_blow_up() {
    for sizes in [DOUBLING, &NARROW[1..], &[6, 8, 10, 12, 14]] {
        let heap = [1.7e6, 1.7e6, 1.7e6, 1.7e6, 2.7e6];
        let step = of_values(sizes, Noise::Staircase, &heap);
        assert_eq!(step.blows_up(), None, "{sizes:?}: {step:?}");
        assert_eq!(step.exponent_interval.unwrap().1, f64::INFINITY);
    }
    let doubled = [1e6, 1e6, 1e6, 1e6, 1e6, 2e6];
    let hiccup = [0.0006, 0.0013, 0.0015, 0.0025, 0.0092];
    for fit in [
        of_values(NARROW, Noise::Staircase, &doubled),
        of_values(&[8, 10, 12, 14, 16, 18], Noise::Staircase, &doubled),
        of_values(DOUBLING, time(0.023), &hiccup),
    ] {
        assert_ne!(fit.blows_up(), Some(true), "{fit:?}");
    }
}

#[test]
fn the_growth_above_a_knee_names_the_class() {
    let class = |law: Law| of_law(LONG_CLIMB, Noise::Staircase, law).growth;
    assert_eq!(class(|n| (1e4 * n).max(2e6)), Growth::Linear);
    assert_eq!(class(|n| (50.0 * n * n).max(2e6)), Growth::Quadratic);
    assert_eq!(
        class(|n| (50.0 * n * n).max(2e6 + 1e4 * n)),
        Growth::Quadratic
    );
}

#[test]
fn equal_times_get_no_contradictory_classes() {
    // The `hub` shape on LLVM 14 and 19.
    let [old, new] = [
        (0.031, [0.0032, 0.0164, 0.0704, 0.297, 2.2142]),
        (0.129, [0.0042, 0.0095, 0.0417, 0.3027, 2.1483]),
    ]
    .map(|(spread, times)| of_values(DOUBLING, time(spread), &times));
    assert_eq!((old.blows_up(), new.blows_up()), (Some(true), Some(true)));
    let (a, b) = (old.growth, new.growth);
    assert!(
        !a.is_worse_than(b) && !b.is_worse_than(a),
        "{old:?} {new:?}"
    );
}

#[test]
fn a_difference_counts_only_beyond_its_error() {
    let noise = Noise::Absolute {
        error: 1e6,
        spread: 0.02,
    };
    let cost = |law: Law| {
        of_law(LONG_CLIMB, noise, |n| {
            (law(n) + 1e8 * (wobble(n) - 1.0)).max(0.0)
        })
    };
    assert_eq!(cost(|n| 100.0 * n * n).growth, Growth::Quadratic);
    assert_eq!(cost(|n| 1e5 * n).growth, Growth::Linear);
    let doubt = FitDoubt::LostInNoise;
    assert_eq!(cost(|_| 0.0).growth, Growth::Inconclusive { doubt });
}

#[test]
fn points_that_cannot_tell_give_the_reason() {
    use FitDoubt::*;
    for (fit, doubt) in [
        (of_law(&[10, 1000], Noise::Count, |n| n), TooFewPoints),
        (of_law(DOUBLING, time(0.1), |n| n * 1e-9), TooFast),
        (
            of_law(&[100, 101, 102], Noise::Staircase, |n| n * n),
            NarrowRange,
        ),
    ] {
        assert_eq!(fit.growth, Growth::Inconclusive { doubt });
    }
}

#[test]
fn the_curve_finds_the_first_size_over_a_value() {
    let curve = |law: Law| of_law(DOUBLING, Noise::Count, law).curve.unwrap();
    assert_eq!(curve(|n| n * n).crossing(100_000_500.0), Some(10_001));
    assert_eq!(curve(|_| 50.0).crossing(100.0), None);
}

#[test]
fn extreme_points_give_numbers() {
    let values = [0.0, 1e-300, 1.0, 1e19, f64::MAX];
    let exact_difference = Noise::Absolute {
        error: 0.0,
        spread: 0.0,
    };
    for sizes in [&[0, 1, 2, 3], &[0, 1, 2, u32::MAX], &[1, 2, 4, 8]] {
        for noise in [Noise::Count, Noise::Staircase, time(0.0), exact_difference] {
            for pick in 0..125 {
                let values = [pick / 25, pick / 25, pick / 5 % 5, pick % 5].map(|i| values[i]);
                let fit = of_values(sizes, noise, &values);
                assert!(!format!("{fit:?}").contains("NaN"), "{values:?}: {fit:?}");
                assert!(fit.exponent_interval.is_none_or(|(low, high)| low <= high));
                assert!(
                    fit.curve
                        .is_none_or(|curve| curve.at(1e12) >= curve.at(0.0))
                );
            }
        }
    }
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
        Growth::Exponential { base: 2.0 },
    ];
    let unknown = Fit::inconclusive(FitDoubt::Ambiguous).growth;
    for (i, a) in ascending.into_iter().enumerate() {
        for (j, b) in ascending.into_iter().enumerate() {
            assert_eq!(a.is_worse_than(b), i > j, "{a} against {b}");
        }
        assert!(!a.is_worse_than(unknown) && !unknown.is_worse_than(a));
    }
}

#[test]
fn a_whole_power_has_one_word() {
    let worded = |exponent| Growth::Polynomial { exponent }.to_string();
    assert_eq!(worded(2.1), "about quadratic");
    assert_eq!(worded(2.6), "polynomial n^2.6");
    assert_eq!(worded(3.0), "about cubic");
}
