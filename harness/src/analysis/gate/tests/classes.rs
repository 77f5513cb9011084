use super::*;
use crate::analysis::Series;
use crate::analysis::growth::Growth;

fn with_heap(heap: impl Fn(f64) -> f64) -> Vec<Point> {
    let mut points = built_in("ours");
    set(&mut points, HEAP, heap);
    points
}

fn classes(verdict: &GateVerdict) -> Vec<(Kind, [Growth; 2])> {
    let class = |found: &SeriesDifference| Some((found.kind, found.classes?));
    verdict.differences.iter().filter_map(class).collect()
}

#[test]
fn a_class_that_the_figures_support_is_named() {
    let (linear, square) = (built_in("ours"), with_heap(|n| 100.0 * n * n));
    let worse = (Kind::Regression, [Growth::Linear, Growth::Quadratic]);
    assert_eq!(classes(&check(&linear, &square)), [worse]);
    let better = (Kind::Improvement, [Growth::Quadratic, Growth::Linear]);
    assert_eq!(classes(&check(&square, &linear)), [better]);
}

#[test]
fn a_worse_class_passes_when_every_figure_fell() {
    let new = with_heap(|n| 5.0 * n * n);
    let growth = Series::all(&new)[0].growth(HEAP);
    assert_eq!(growth, Some(Growth::Quadratic));
    let verdict = check(&built_in("ours"), &new);
    assert_eq!(classes(&verdict), []);
    assert_eq!(verdict.outcome(), GateOutcome::Passed);
}

#[test]
fn classes_are_fitted_on_the_sizes_that_both_sides_have() {
    let knee = |n: f64| 1e4 * n + (n - 400.0).max(0.0).powi(3);
    let verdict = check(&with_heap(knee)[..3], &with_heap(|n| 1.1 * knee(n)));
    assert_eq!(moved(&verdict, Kind::Regression), [HEAP]);
    assert_eq!(classes(&verdict), []);
}

#[test]
fn a_worse_label_is_not_named_while_the_intervals_overlap() {
    let mut overlapping = 0;
    for tenths in 10..30 {
        let curve = |scale: f64, exponent: f64| {
            let wobble = |n: f64| 1.0 + 0.1 * n.sin();
            with_heap(|n| (scale * n.powf(exponent) * wobble(n)).round())
        };
        let exponent = f64::from(tenths) / 10.0;
        let (old, new) = (curve(1e3, exponent), curve(2e3, exponent + 0.1));
        let [was, is] =
            [&old, &new].map(|points| Series::all(points)[0].fit(HEAP).cloned().unwrap());
        let overlap = is.exponent_interval.unwrap().0 <= was.exponent_interval.unwrap().1;
        if overlap && is.growth.is_worse_than(was.growth) {
            overlapping += 1;
            assert_eq!(classes(&check(&old, &new)), []);
        }
    }
    assert!(overlapping > 0);
}

#[test]
fn a_class_of_time_does_not_fail_within_the_tolerance() {
    let [mut old, mut new] = [tool("opt"), tool("opt")];
    set(&mut old, Metric::PassSeconds, |n| n / 1600.0);
    set(&mut new, Metric::PassSeconds, |n| {
        3.0 * (n / 1600.0).powi(2)
    });
    let growth = Series::all(&new)[0].growth(Metric::PassSeconds);
    assert_eq!(growth, Some(Growth::Quadratic));
    let verdict = check_with(&old, &new, &[(Metric::PassSeconds, 300.0)]);
    assert!(verdict.differences.iter().all(|found| !found.kind.fails()));
    assert_eq!(classes(&verdict), []);
}
