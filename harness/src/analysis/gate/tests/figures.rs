use super::*;

#[test]
fn a_figure_may_rise_up_to_its_tolerance() {
    let mut new = built_in("ours");
    set(&mut new, HEAP, |n| 1.02e4 * n);
    assert_quiet(&check(&built_in("ours"), &new), &[]);
    set(&mut new, HEAP, |n| 1.021e4 * n);
    let verdict = check(&built_in("ours"), &new);
    assert_eq!(moved(&verdict, Kind::Regression), [HEAP]);
    assert_eq!(verdict.outcome(), GateOutcome::Failed);

    let reverse = check(&new, &built_in("ours"));
    assert_eq!(moved(&reverse, Kind::Improvement), [HEAP]);
    assert_eq!(reverse.outcome(), GateOutcome::Passed);
}

#[test]
fn only_a_real_heap_has_noise() {
    let exact = [(HEAP, 0.0)];
    for (old, outcome) in [
        (tool("a"), GateOutcome::Passed),
        (built_in("a"), GateOutcome::Failed),
    ] {
        let mut new = old.clone();
        set(&mut new, HEAP, |n| 1e4 * n + 150.0);
        assert_eq!(check_with(&old, &new, &exact).outcome(), outcome);
    }
}

#[test]
fn a_rise_under_the_parsers_peak_fails() {
    let mut new = tool("opt");
    set(&mut new, Metric::PassPeakHeapBytes, |n| 9e3 * n);
    let worse = moved(&check(&tool("opt"), &new), Kind::Regression);
    assert_eq!(worse, [Metric::PassPeakHeapBytes]);
}

#[test]
fn beside_a_heap_only_a_large_rise_of_the_rss_fails() {
    let mut new = tool("opt");
    set(&mut new, RSS, |_| 90e6);
    assert_quiet(&check(&tool("opt"), &new), &[]);
    set(&mut new, RSS, |_| 260e6);
    assert_eq!(moved(&check(&tool("opt"), &new), Kind::Regression), [RSS]);
}

fn without_heap(label: &str, rss: f64) -> Vec<Point> {
    let mut points = tool(label);
    unset(&mut points, HEAP);
    unset(&mut points, Metric::PassPeakHeapBytes);
    set(&mut points, RSS, |_| rss);
    points
}

#[test]
fn the_rss_stands_in_for_a_heap_and_the_verdict_says_so() {
    let old = without_heap("opt", 60e6);
    assert_quiet(
        &check(&old, &without_heap("opt", 68e6)),
        &[Gap::RssStandsIn],
    );
    let verdict = check(&old, &without_heap("opt", 70e6));
    assert_eq!(moved(&verdict, Kind::Regression), [RSS]);
}

#[test]
fn a_heap_that_is_no_longer_counted_is_no_improvement() {
    let verdict = check(&tool("opt"), &without_heap("opt", 60e6));
    assert!(moved(&verdict, Kind::Missing).contains(&HEAP));
    assert!(verdict.differences.iter().all(|d| d.kind == Kind::Missing));

    let unjudged = [
        Gap::RssStandsIn,
        Gap::NotMeasured(Metric::PassPeakHeapBytes),
    ];
    assert_quiet(
        &against(&tool("old"), &without_heap("new", 60e6)),
        &unjudged,
    );
    let verdict = against(&tool("old"), &without_heap("new", 70e6));
    assert_eq!(moved(&verdict, Kind::Regression), [RSS]);
}

#[test]
fn a_count_that_turned_null_never_goes_unsaid() {
    let [mut old, mut new] = [tool("old"), tool("new")];
    set(&mut old, Metric::DeadDebugValues, |_| 0.0);
    let dead = Metric::DeadDebugValues;
    assert_quiet(&against(&old, &new), &[Gap::NotMeasured(dead)]);
    assert_eq!(moved(&check(&old, &tool("old")), Kind::Missing), [dead]);

    // A tool that prints nothing has not done the work.
    unset(&mut new, Metric::DebugValuesOut);
    let lost = moved(&against(&old, &new), Kind::Missing);
    assert_eq!(lost, [Metric::DebugValuesOut]);
}

#[test]
fn any_metric_may_get_a_tolerance() {
    for metric in Metric::all() {
        let tolerance = Tolerances::parse_one(&format!("{}=10", metric.name())).unwrap();
        let values = match metric {
            Metric::DebuggerAgreement => [1.0, 0.5],
            _ => [1e8, 2e8],
        };
        let [old, new] = values.map(|value| {
            let mut points = tool("opt");
            set(&mut points, metric, |_| value);
            points
        });
        let verdict = check_with(&old, &new, &[tolerance]);
        assert_eq!(moved(&verdict, Kind::Regression), [metric]);
    }
}

#[test]
fn a_tolerance_for_a_figure_that_nothing_gives_is_reported() {
    let verdict = check_with(&tool("opt"), &tool("opt"), &[(Metric::RecordsMoved, 1.0)]);
    assert_quiet(&verdict, &[Gap::NotMeasured(Metric::RecordsMoved)]);
}

#[test]
fn old_baselines_pass_and_say_what_they_lack() {
    let cases: [(_, _, &[Metric]); 2] = [
        ("baseline.json", 18, &[Metric::CfgSteps]),
        ("llvm-baseline.json", 36, &[RSS, Metric::PassPeakHeapBytes]),
    ];
    for (name, compared, added) in cases {
        let old = released(name);
        let mut new = old.points.clone();
        for point in &mut new {
            for &metric in added {
                point.measurement.record(metric, 1e9);
            }
        }
        let verdict = against_baseline(&old.points, &new, &old.tolerances);
        assert_eq!(
            (verdict.outcome(), verdict.compared),
            (GateOutcome::Passed, compared)
        );
        assert!(gaps(&verdict).contains(&Gap::TimeNotInReference));
        let is_real = new[0].subject.name.provenance() != crate::model::Provenance::Builtin;
        assert_eq!(gaps(&verdict).contains(&Gap::SignalStack), is_real);
        for &metric in added {
            assert!(gaps(&verdict).contains(&Gap::NotInReference(metric)));
        }

        let last = new.last_mut().unwrap();
        last.measurement.record(HEAP, 1.03 * HEAP.of(last).unwrap());
        let verdict = against_baseline(&old.points, &new, &old.tolerances);
        assert_eq!(moved(&verdict, Kind::Regression), [HEAP]);
    }
}
