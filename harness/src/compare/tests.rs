use super::*;
use crate::model::{FunctionShare, Phase, Place, Status, Symptom};

const MIB: f64 = (1 << 20) as f64;

/// A compile whose front end takes 10 MiB and a second. A run is a pass, a function, MiB and seconds.
fn compile(runs: &[(&str, &str, f64, f64)]) -> Measurement {
    let mut measured = Measurement::default();
    let mut total = Share::default();
    for &(pass, function, mebibytes, seconds) in
        [(Phase::FRONT_END, "", 10.0, 1.0)].iter().chain(runs)
    {
        let share = Share {
            rise_bytes: mebibytes * MIB,
            seconds,
        };
        if measured.phase(pass).is_none() {
            measured.phases.push(Phase {
                pass: pass.to_owned(),
                ..Phase::default()
            });
        }
        let phase = measured
            .phases
            .iter_mut()
            .find(|phase| phase.pass == pass)
            .unwrap();
        phase.share += share;
        phase.functions.insert(
            function.to_owned(),
            FunctionShare {
                share,
                held_bytes: None,
            },
        );
        total += share;
    }
    measured.record(Metric::PeakHeapBytes, total.rise_bytes);
    measured.record(Metric::CpuSeconds, total.seconds);
    measured
}

/// Has each pass after the front end, and each of its functions, hold so many MiB.
fn holding(mut measured: Measurement, mebibytes: &[f64]) -> Measurement {
    for (phase, held) in measured.phases[1..].iter_mut().zip(mebibytes) {
        phase.held_bytes = Some((held * MIB) as u64);
        for function in phase.functions.values_mut() {
            function.held_bytes = phase.held_bytes;
        }
    }
    measured
}

fn stopped(mut measured: Measurement, status: Status, pass: &str) -> Measurement {
    measured.status = status;
    measured.running = Some(Place {
        pass: pass.to_owned(),
        function: None,
    });
    measured
}

/// The culprits for memory and for time.
fn culprits(with: Measurement, without: Measurement) -> [String; 2] {
    RESOURCES.map(|resource| {
        let culprits = Comparison::new(&with, &without).culprits(resource, Thresholds::NOTABLE);
        let name =
            |Place { pass, function }| format!("{pass}/{}", function.as_deref().unwrap_or("-"));
        let names: Vec<_> = culprits
            .into_iter()
            .map(|culprit| name(culprit.place))
            .collect();
        if names.is_empty() {
            "none".to_owned()
        } else {
            names.join(" ")
        }
    })
}

#[test]
fn the_largest_excess_is_guilty_and_not_the_largest_cost() {
    let with = compile(&[
        ("Big", "f", 100.0, 5.0),
        ("A", "f", 30.0, 0.0),
        ("A", "_Z1gi", 50.0, 0.0),
        ("B", "h", 0.0, 4.0),
    ]);
    let without = compile(&[("Big", "f", 100.0, 5.0), ("A", "f", 30.0, 0.0)]);
    assert_eq!(culprits(with, without), ["A/_Z1gi", "B/h"]);
}

#[test]
fn a_slow_run_of_a_slow_pass_is_not_blamed() {
    let with = compile(&[("Big", "f", 100.0, 8.0), ("Small", "f", 0.0, 0.2)]);
    assert_eq!(
        culprits(with, compile(&[("Big", "f", 100.0, 5.0)])),
        ["none", "none"]
    );
}

#[test]
fn an_excess_that_is_spread_names_no_function() {
    let runs = ["a", "b", "c", "d", "e", "f"].map(|function| ("A", function, 10.0, 0.0));
    assert_eq!(culprits(compile(&runs), compile(&[])), ["A/-", "none"]);
}

#[test]
fn a_promoted_name_is_the_same_function() {
    let with = compile(&[("A", "f.llvm.1", 50.0, 0.0), ("A", "g", 40.0, 0.0)]);
    assert_eq!(
        culprits(with, compile(&[("A", "f.llvm.2", 50.0, 0.0)]))[0],
        "A/g"
    );
}

#[test]
fn a_limit_is_blamed_only_if_debug_info_causes_it() {
    let with = || stopped(compile(&[("A", "f", 0.0, 9.0)]), Status::Timeout, "A");
    assert_eq!(culprits(with(), compile(&[("B", "f", 0.0, 8.5)]))[1], "A/f");
    let without = stopped(compile(&[("A", "f", 0.0, 3.0)]), Status::Timeout, "A");
    assert_eq!(culprits(with(), without), ["none", "none"]);
}

#[test]
fn a_pass_that_only_starts_higher_is_not_blamed() {
    let held = |rise, held| holding(compile(&[("A", "f", rise, 0.0)]), &[held]);
    assert_eq!(culprits(held(6.0, 9.0), held(0.0, 9.0))[0], "none");
    assert_eq!(culprits(held(6.0, 9.0), held(0.0, 3.0))[0], "A/f");
}

#[test]
fn passes_that_take_turns_at_the_peak_are_both_named() {
    let with = holding(
        compile(&[
            ("A", "f", 200.0, 0.0),
            ("B", "f", 5.0, 0.0),
            ("C", "f", 0.0, 0.0),
        ]),
        &[200.0, 205.0, 50.0],
    );
    let without = compile(&[]);
    let comparison = Comparison::new(&with, &without);
    let both = comparison.culprits(Quantity::Bytes, Thresholds::NOTABLE);
    assert_eq!(comparison.keeps_the_peak(&both).unwrap().place.pass, "A");
    assert_eq!(culprits(with, without)[0], "B/f A/f");
}

#[test]
fn passes_that_add_up_are_each_worth_curing() {
    let with = compile(&[("A", "f", 100.0, 0.0), ("B", "f", 100.0, 0.0)]);
    let without = compile(&[]);
    let comparison = Comparison::new(&with, &without);
    let both = comparison.culprits(Quantity::Bytes, Thresholds::NOTABLE);
    assert_eq!((both.len(), comparison.keeps_the_peak(&both)), (2, None));
}

#[test]
fn the_first_of_equal_functions_is_not_blamed_for_raising_the_peak() {
    let with = || {
        compile(&[
            ("A", "f", 35.0, 0.01),
            ("A", "g", 5.0, 0.01),
            ("A", "h", 5.0, 0.01),
        ])
    };
    assert_eq!(culprits(with(), compile(&[]))[0], "A/-");
    assert_eq!(culprits(holding(with(), &[35.0]), compile(&[]))[0], "A/-");
}

#[test]
fn a_copy_comes_after_its_origin() {
    let with = compile(&[("A", "f", 100.0, 0.0), (Phase::EMBEDDING, "f", 200.0, 0.0)]);
    assert_eq!(
        culprits(with, compile(&[]))[0],
        format!("A/f {}/f", Phase::EMBEDDING)
    );
}

#[test]
fn only_the_same_pass_at_most_of_its_cost_reproduces_it() {
    let with = compile(&[("A", "f", 0.0, 10.0)]);
    let without = compile(&[("A", "f", 0.0, 2.0)]);
    let test = |with: &Measurement| {
        ReproductionTest::of(Comparison::new(with, &without), Thresholds::NOTABLE).unwrap()
    };
    let (slow, crash) = (test(&with), test(&stopped(with, Status::Crashed, "A")));
    assert_eq!(
        (slow.symptom, crash.symptom),
        (Symptom::Time, Symptom::Crash)
    );
    let shown = |test: &ReproductionTest, status, pass, seconds| {
        test.shown_by(
            &stopped(compile(&[(pass, "f", 0.0, seconds)]), status, pass),
            0.5,
        )
    };
    assert_eq!(shown(&slow, Status::Ok, "A", 6.5), Some(6.5));
    assert_eq!(shown(&slow, Status::Ok, "A", 5.5), None);
    assert_eq!(shown(&slow, Status::Ok, "B", 10.0), None);
    assert_eq!(shown(&slow, Status::Crashed, "A", 10.0), None);
    assert!(shown(&crash, Status::Crashed, "A", 0.0).is_some());
    assert_eq!(shown(&crash, Status::Crashed, "B", 0.0), None);
    assert_eq!(shown(&crash, Status::Ok, "A", 0.0), None);
}
