use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::cpu_time::chance_of_heads;
use super::*;

#[test]
fn a_slowdown_fails_even_where_memory_improves() {
    let mut new = tool("new");
    set(&mut new, HEAP, |n| 5e3 * n);
    set(&mut new, INSTRUCTIONS, |n| 1.05e5 * n);
    let verdict = against(&tool("old"), &new);
    assert_eq!(moved(&verdict, Kind::Regression), [INSTRUCTIONS]);
}

#[test]
fn a_small_count_may_move_by_the_noise_of_start_up() {
    let counting = |count: f64| {
        let mut points = tool("opt");
        set(&mut points, INSTRUCTIONS, |_| count);
        points
    };
    assert_quiet(&check(&counting(0.0), &counting(40e3)), &[]);
    assert_eq!(
        check(&counting(2e5), &counting(3e5)).outcome(),
        GateOutcome::Failed
    );
    let [old, longer_path, slower] = [5e6, 5.2e6, 5.4e6].map(|count| {
        let mut whole_compiles = counting(count);
        for point in &mut whole_compiles {
            point.subject.passes.clear();
        }
        whole_compiles
    });
    assert_quiet(&check(&old, &longer_path), &[]);
    assert_eq!(check(&old, &slower).outcome(), GateOutcome::Failed);
}

#[test]
fn two_counters_are_never_compared() {
    let mut new = tool("opt");
    set(&mut new, INSTRUCTIONS, |n| 1e4 * n * n);
    for point in &mut new {
        point.measurement.counter = Some(Counter::Hardware);
    }
    let gap = Gap::CountersDiffer([Counter::Valgrind, Counter::Hardware]);
    assert_quiet(&check(&tool("opt"), &new), &[gap]);
}

#[test]
fn time_is_not_judged_if_a_side_has_no_count() {
    let mut uncounted = tool("opt");
    unset(&mut uncounted, INSTRUCTIONS);
    assert_quiet(&check(&tool("opt"), &uncounted), &[Gap::TimeNotCounted]);
    assert_quiet(&check(&uncounted, &tool("opt")), &[Gap::TimeNotInReference]);
}

#[test]
fn a_count_that_was_tried_and_failed_is_missing() {
    let mut new = tool("opt");
    new[4].measurement.retain(|metric| metric != INSTRUCTIONS);
    assert_eq!(
        moved(&check(&tool("opt"), &new), Kind::Missing),
        [INSTRUCTIONS]
    );
}

#[test]
fn the_built_in_passes_are_judged_by_their_steps() {
    let mut new = built_in("ours");
    set(&mut new, Metric::CfgSteps, |n| 11.0 * n);
    let verdict = check(&built_in("ours"), &new);
    assert_eq!(moved(&verdict, Kind::Regression), [Metric::CfgSteps]);
}

#[test]
fn pass_time_is_judged_on_request_and_from_five_milliseconds_up() {
    let timed = |seconds: f64| {
        let mut points = built_in("ours");
        set(&mut points, Metric::PassSeconds, |_| seconds);
        points
    };
    let asked = [(Metric::PassSeconds, 50.0)];
    assert_quiet(&check(&timed(0.5), &timed(1.0)), &[]);
    assert_quiet(&check_with(&timed(0.001), &timed(0.004), &asked), &[]);
    let verdict = check_with(&timed(0.5), &timed(1.0), &asked);
    assert_eq!(moved(&verdict, Kind::Regression), [Metric::PassSeconds]);
}

/// Samples one size of an old and a new tool as `check` does. `seconds` is given 0 or 1.
fn sampled(tolerances: &Tolerances, mut seconds: impl FnMut(usize) -> f64) -> (GateVerdict, usize) {
    let mut points = [tool("old").remove(0), tool("new").remove(0)];
    unset(&mut points, INSTRUCTIONS);
    let mut rounds = 0;
    while rounds < FIRST_SAMPLES as usize || !suspects("old", &points, tolerances).is_empty() {
        for (side, point) in points.iter_mut().enumerate() {
            point.measurement.record(Metric::CpuSeconds, seconds(side));
        }
        rounds += 1;
    }
    (against_subject("old", &points, tolerances), rounds)
}

/// How many of 500 checks fail, on a machine that adds up to 40% to each run.
fn failures(slowdown: f64) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut seconds = |side: usize| [1.0, slowdown][side] * random.random_range(1.0..1.4);
    let outcomes = (0..500).map(|_| sampled(&Tolerances::default(), &mut seconds).0.outcome());
    outcomes
        .filter(|&outcome| outcome == GateOutcome::Failed)
        .count()
}

#[test]
fn noise_alone_does_not_fail_and_does_not_hide_a_real_gap() {
    assert!(failures(1.0) <= 1);
    assert_eq!(failures(1.5), 500);
}

#[test]
fn only_a_suspect_is_measured_again() {
    let tolerances = Tolerances::default();
    let (verdict, rounds) = sampled(&tolerances, |side| [1.0, 1.08][side]);
    assert_quiet(&verdict, &[Gap::CpuTimeStandsIn]);
    assert_eq!(rounds, 3);

    let (verdict, _) = sampled(&tolerances, |side| [1.0, 50.0][side]);
    let change = Change::CpuTime {
        medians: [1.0, 50.0],
        agreeing: 10,
        pairs: 10,
    };
    assert_eq!(verdict.differences[0].change, change);
    assert_eq!(verdict.outcome(), GateOutcome::Failed);
}

#[test]
fn a_suspect_names_both_points() {
    let mut points = [tool("new"), tool("old")].concat();
    unset(&mut points[3..5], INSTRUCTIONS);
    set(&mut points[..5], Metric::CpuSeconds, |n| {
        if n < 1600.0 { 2.0 } else { 1.0 }
    });
    set(&mut points[5..], Metric::CpuSeconds, |_| 1.0);
    let due = suspects("old", &points, &Tolerances::default());
    assert_eq!(Vec::from_iter(due), [8, 3]);
}

#[test]
fn samples_that_never_agree_are_given_up_on() {
    let mut seconds = [1.0, 2.0, 1.0, 2.0, 1.0, 0.9].into_iter().cycle();
    let (verdict, rounds) = sampled(&Tolerances::default(), |_| seconds.next().unwrap());
    assert_quiet(&verdict, &[Gap::TimeTooNoisy]);
    assert_eq!(rounds, 24);
}

#[test]
fn cpu_time_can_be_turned_off_or_given_another_gap() {
    let mut tolerances = Tolerances::default().with(&[(Metric::CpuSeconds, 150.0)]);
    let doubled = |side: usize| [1.0, 2.0][side];
    assert_quiet(&sampled(&tolerances, doubled).0, &[Gap::CpuTimeStandsIn]);
    tolerances = Tolerances::default();
    tolerances.0.remove(&INSTRUCTIONS);
    assert_quiet(&sampled(&tolerances, doubled).0, &[Gap::TimeNotCounted]);
}

#[test]
fn the_sign_test_is_binomial() {
    let cases = [
        (10, 10, 1.0 / 1024.0),
        (8, 10, 56.0 / 1024.0),
        (0, 7, 1.0),
        (1001, 2001, 0.5),
    ];
    for (heads, tosses, chance) in cases {
        assert!((chance_of_heads(heads, tosses) - chance).abs() < 1e-9);
    }
}
