use super::*;
use crate::model::{Measurement, Status};

/// The series of `label`, which ends with `status` at its point `index`.
fn stopped(label: &str, index: usize, status: Status) -> Vec<Point> {
    let mut points = tool(label);
    points.truncate(index + 1);
    points[index].measurement = Measurement::ended(status);
    points
}

fn kinds(verdict: &GateVerdict) -> Vec<(Kind, &[u32])> {
    let all = verdict.differences.iter();
    all.map(|found| (found.kind, &found.sizes[..])).collect()
}

#[test]
fn a_crash_with_no_counterpart_is_no_pass() {
    let (old, new) = (&tool("new")[..2], stopped("new", 2, Status::Crashed));
    let failed = |verdict: GateVerdict| {
        verdict
            .unjudged
            .iter()
            .any(|left| left.gap == Gap::Failed(Status::Crashed))
    };
    assert!(failed(check(old, &new)));
    assert!(failed(against(&stopped("old", 1, Status::Timeout), &new)));
}

#[test]
fn a_new_limit_fails_and_so_do_the_points_behind_it() {
    let new = stopped("new", 2, Status::MemoryLimit);
    for verdict in [check(&tool("new"), &new), against(&tool("old"), &new)] {
        let expected: [(_, &[u32]); 2] =
            [(Kind::Regression, &[400]), (Kind::Missing, &[800, 1600])];
        assert_eq!(kinds(&verdict), expected);
        assert!(
            verdict
                .differences
                .iter()
                .all(|d| d.series.subject == "new")
        );
        assert_eq!(verdict.compared, 2);
    }
}

#[test]
fn one_limit_in_place_of_the_other_is_no_change() {
    let old = stopped("opt", 4, Status::MemoryLimit);
    let verdict = check(&old, &stopped("opt", 4, Status::Timeout));
    assert_quiet(&verdict, &[Gap::ReferenceUnfinished]);
    assert_eq!(verdict.compared, 4);
    let crashed = check(&old, &stopped("opt", 4, Status::Crashed));
    assert_eq!(crashed.outcome(), GateOutcome::Failed);
}

#[test]
fn finishing_where_the_baseline_did_not_is_an_improvement() {
    let verdict = check(&stopped("opt", 3, Status::Timeout), &tool("opt"));
    let expected: [(_, &[u32]); 2] = [(Kind::Improvement, &[800]), (Kind::New, &[1600])];
    assert_eq!(kinds(&verdict), expected);
    assert_eq!(
        (verdict.outcome(), verdict.compared),
        (GateOutcome::Passed, 3)
    );
}

#[test]
fn a_reference_that_fails_everywhere_compared_nothing() {
    for status in [Status::Crashed, Status::Rejected, Status::Timeout] {
        let verdict = against(&stopped("old", 0, status), &tool("new"));
        assert_eq!(verdict.outcome(), GateOutcome::NothingCompared);
    }
    assert_eq!(
        against(&tool("old"), &[]).outcome(),
        GateOutcome::NothingCompared
    );
}

#[test]
fn another_seed_is_a_changed_workload() {
    let mut new = tool("opt");
    for point in &mut new {
        (point.workload.seed, point.input_hash) = (Some(2), "other".to_owned());
    }
    let verdict = check(&tool("opt"), &new);
    let sizes: &[u32] = &[100, 200, 400, 800, 1600];
    assert_eq!(kinds(&verdict), [(Kind::ChangedWorkload, sizes)]);
    assert_eq!(
        (verdict.outcome(), verdict.compared),
        (GateOutcome::Failed, 0)
    );
}

#[test]
fn line_endings_do_not_change_a_workload() {
    let mut new = tool("opt");
    new[0].saved_hash = Some("with CRLF".to_owned());
    assert_quiet(&check(&tool("opt"), &new), &[]);
    // The first release hashed the very bytes.
    let mut old = tool("opt");
    old[0].input_hash = "with CRLF".to_owned();
    assert_quiet(&check(&old, &new), &[]);
}

#[test]
fn a_series_that_was_not_measured_is_missing() {
    let verdict = check(&[tool("a"), tool("b")].concat(), &tool("a"));
    assert_eq!(verdict.differences[0].series.subject, "b");
    assert_eq!(verdict.differences[0].change, Change::LostPoints);
    assert_eq!(verdict.outcome(), GateOutcome::Failed);
}

#[test]
fn subjects_are_compared_in_the_direction_asked() {
    let mut fat = tool("fat");
    set(&mut fat, HEAP, |n| 2e4 * n);
    assert_eq!(against(&tool("lean"), &fat).outcome(), GateOutcome::Failed);
    assert_eq!(against(&fat, &tool("lean")).outcome(), GateOutcome::Passed);
}

#[test]
fn twins_pair_with_twins() {
    let with_twin = |label: &str, slope: f64| {
        let mut twin = tool(label);
        set(&mut twin, HEAP, |n| slope * n);
        for point in &mut twin {
            point.subject.debug_info = false;
        }
        [tool(label), twin].concat()
    };
    let old = with_twin("old", 1e3);
    let same = against(&old, &with_twin("new", 1e3));
    assert_quiet(&same, &[]);
    assert_eq!(same.compared, 10);

    let worse = against(&old, &with_twin("new", 2e3));
    assert_eq!(worse.outcome(), GateOutcome::Failed);
    assert!(
        worse
            .differences
            .iter()
            .all(|d| d.series.subject == "new/g0")
    );
    assert_quiet(
        &against(&tool("old"), &with_twin("new", 1e3)),
        &[Gap::NoCounterpart],
    );
}

#[test]
fn a_point_that_fails_on_both_sides_is_no_pass() {
    for status in [Status::Rejected, Status::Crashed] {
        let [old, new] = ["old", "new"].map(|label| stopped(label, 2, status));
        for verdict in [check(&new, &new), against(&old, &new)] {
            assert_eq!(
                (verdict.outcome(), verdict.compared),
                (GateOutcome::Incomplete, 2)
            );
            assert_eq!(gaps(&verdict), [Gap::Failed(status)]);
        }
    }
    let both = [tool("a"), stopped("b", 0, Status::Timeout)].concat();
    assert_eq!(check(&both, &both).outcome(), GateOutcome::Incomplete);
}
