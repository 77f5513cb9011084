use super::*;
use crate::blame::command::Compile;
use crate::model::{Place, Share, Status};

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
        phase
            .functions
            .entry(function.to_owned())
            .or_default()
            .share = share;
        total += share;
    }
    measured.record(Metric::PeakHeapBytes, total.rise_bytes);
    measured.record(Metric::CpuSeconds, total.seconds);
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
    let unit = Pair {
        compile: Compile::default(),
        with,
        without,
    }
    .verdict();
    RESOURCES.map(|resource| match unit.culprit(resource) {
        Some(Culprit { location, .. }) => format!(
            "{}/{}",
            location.pass,
            location.function.as_deref().unwrap_or("-")
        ),
        None => "none".to_owned(),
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
    assert_eq!(culprits(with, without), ["A/g(int)", "B/h"]);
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
    let holding = |rise, held: f64| {
        let mut measured = compile(&[("A", "f", rise, 0.0)]);
        measured.phases[1].held_bytes = Some((held * MIB) as u64);
        measured
    };
    assert_eq!(culprits(holding(6.0, 9.0), holding(0.0, 9.0))[0], "none");
    assert_eq!(culprits(holding(6.0, 9.0), holding(0.0, 3.0))[0], "A/f");
}
