use super::*;
use crate::model::{Limits, Status};

fn stored() -> Baseline {
    Baseline {
        limits: Limits::default(),
        tolerances: Tolerances::default().with(&[(HEAP, 7.0)]),
        points: [tool("a"), tool("b")].concat(),
    }
}

fn whole(stored: &Baseline) -> Update<'_> {
    Update {
        stored: Some(stored),
        limits: stored.limits,
        overrides: &[],
        selects: &|_| true,
        names_workloads: false,
    }
}

fn narrowed(stored: &Baseline) -> Update<'_> {
    Update {
        selects: &|point| point.subject.label == "a",
        ..whole(stored)
    }
}

#[track_caller]
fn assert_refuses(update: &Update, measured: Vec<Point>, words: &str) {
    let error = update.apply(measured).err().unwrap().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_narrowed_update_keeps_the_other_series_and_the_tolerances() {
    let (stored, mut new) = (stored(), tool("a"));
    new.truncate(2);
    let updated = narrowed(&stored).apply(new.clone()).unwrap();
    assert_eq!(
        (updated.measured, updated.kept, updated.dropped.len()),
        (1, 1, 0)
    );
    assert_eq!(updated.baseline.points, [new, tool("b")].concat());
    assert_eq!(updated.baseline.tolerances, stored.tolerances);
}

#[test]
fn only_a_whole_update_changes_a_limit_or_a_tolerance() {
    let stored = stored();
    let limits = Limits {
        memory_bytes: 1 << 30,
        ..stored.limits
    };
    let overrides = &[(Metric::Work, 9.0)];
    assert_refuses(
        &Update {
            limits,
            ..narrowed(&stored)
        },
        tool("a"),
        "limits",
    );
    assert_refuses(
        &Update {
            overrides,
            ..narrowed(&stored)
        },
        tool("a"),
        "tolerances",
    );
    let restated = Update {
        overrides: &[(HEAP, 7.0)],
        ..narrowed(&stored)
    };
    assert_eq!(restated.tolerances().unwrap(), stored.tolerances);

    let update = Update {
        limits,
        overrides,
        ..whole(&stored)
    };
    let baseline = update.apply(stored.points.clone()).unwrap().baseline;
    assert_eq!(baseline.limits, limits);
    assert_eq!(
        baseline.tolerances,
        stored.tolerances.clone().with(overrides)
    );
}

#[test]
fn only_a_whole_update_adds_the_metrics_that_an_old_baseline_lacks() {
    let old = released("llvm-baseline.json");
    assert_eq!(whole(&old).tolerances().unwrap(), Tolerances::default());
    assert_eq!(narrowed(&old).tolerances().unwrap(), old.tolerances);
}

#[test]
fn a_file_that_cannot_be_found_is_not_dropped_unasked() {
    let old = released("baseline.json");
    let mut found = old.points.clone();
    found.retain(|point| point.workload.name != "module.ll");
    assert_refuses(
        &whole(&old),
        found.clone(),
        "module.ll, which could not be found",
    );
    let asked = Update {
        names_workloads: true,
        ..whole(&old)
    };
    assert_eq!(asked.apply(found).unwrap().dropped[0].workload, "module.ll");
}

#[test]
fn a_new_seed_replaces_the_old_series() {
    let (stored, mut new) = (stored(), tool("a"));
    for point in &mut new {
        point.workload.seed = Some(2);
    }
    let updated = narrowed(&stored).apply(new.clone()).unwrap();
    assert_eq!(updated.baseline.points, [new, tool("b")].concat());
    assert_eq!(updated.dropped, [stored.points[0].series_key()]);
}

#[test]
fn a_run_in_which_nothing_finished_is_not_stored() {
    let mut new = tool("a");
    new.truncate(1);
    new[0].measurement.status = Status::Crashed;
    assert_refuses(&whole(&stored()), new, "no point finished");
}

#[test]
fn a_check_refuses_a_tolerance_for_a_figure_that_is_not_stored() {
    let error = check_tolerances(&stored(), &[(Metric::PassSeconds, 10.0)]).unwrap_err();
    assert!(error.to_string().contains("holds no pass_seconds"));
    let tolerances = check_tolerances(&stored(), &[(RSS, 5.0)]).unwrap();
    assert_eq!((tolerances.0[&RSS], tolerances.0[&HEAP]), (5.0, 7.0));
}
