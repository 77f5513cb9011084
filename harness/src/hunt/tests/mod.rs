//! The search, on simulated compilers whose faults are known.

mod simulation;

use dbgstress_generators::internal::Language;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::analysis::growth::Growth;
use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::analysis::hunt::root_cause::RootCause;
use crate::model::hunt::{Find, HuntTarget, Proof, Step, StepOutcome};
use crate::model::{Status, Symptom};
use simulation::PlantedFault::*;
use simulation::{PASS, PlantedFault, Simulation, search};

/// It costs nothing without debug info.
const SQUARE: PlantedFault = Holds(|n| [100.0 * n * n, 0.0]);

fn fitted(simulation: &Simulation, proof: &Proof, symptom: Symptom) -> ExcessGrowth {
    let find = Find::new(HuntTarget::new(symptom, None), proof.clone());
    ExcessGrowth::of(&simulation.subjects, &find).unwrap()
}

#[test]
fn a_square_behind_two_pieces_is_found_and_reduced_to_them() {
    let simulation = Simulation::new(&["cases", "call"], SQUARE);
    let proof = simulation.only_find(200, Symptom::Memory, Some(PASS));
    let fitted = fitted(&simulation, &proof, Symptom::Memory);
    assert_eq!(
        (fitted.excess, fitted.is_needless),
        (Growth::Quadratic, Some(true))
    );
    assert_eq!(proof.pairs.last().unwrap().size, 1024);
}

#[test]
fn a_square_in_time_is_a_finding_of_its_own_kind() {
    let simulation = Simulation::new(&["call"], Takes(|n| [1e-6 * n * n, 0.0]));
    let proof = simulation.only_find(100, Symptom::Time, Some(PASS));
    let exponent = fitted(&simulation, &proof, Symptom::Time).excess.exponent();
    assert_eq!(exponent, Some(2.0));
}

#[test]
fn these_are_no_findings() {
    let faults = [
        ("a line, however steep", Holds(|n| [2e5 * n, 0.0])),
        ("a square without -g too", Holds(|n| [100.0 * n * n; 2])),
        (
            "a square of code, which -g triples",
            Holds(|n| [300.0 * n * n, 100.0 * n * n]),
        ),
        ("a square too small to see", Holds(|n| [0.5 * n * n, 0.0])),
        (
            "a square that levels off",
            Holds(|n| [(50.0 * n * n).min(2e7), 0.0]),
        ),
        ("a crash without -g too", AlwaysCrashes),
        ("a limit that is near without -g too", RunsOutFrom(1, 2e9)),
        (
            "a control that cannot be compared",
            DoesNotCompareWithItself,
        ),
        ("a compiler that never repeats itself", IsErratic),
    ];
    for (what, fault) in faults {
        let finds = Simulation::new(&["sequence"], fault).finds(60);
        assert!(finds.is_empty(), "{what}");
    }
}

#[test]
fn a_crash_at_a_large_size_is_found() {
    let simulation = Simulation::new(&[], CrashesFrom(1500));
    let proof = simulation.only_find(200, Symptom::Crash, Some(PASS));
    assert_eq!(proof.shown.size, 2048);
}

#[test]
fn a_limit_with_no_growth_before_it_is_found() {
    let simulation = Simulation::new(&["call"], RunsOutFrom(4, 0.0));
    let proof = simulation.only_find(100, Symptom::Memory, Some(PASS));
    assert_eq!(
        (proof.shown.size, proof.shown.suspect.status),
        (4, Status::MemoryLimit)
    );
}

#[test]
fn changed_code_is_shown_at_a_small_size() {
    let simulation = Simulation::new(&["cases"], ChangesCode);
    let proof = simulation.only_find(100, Symptom::CodeChange, Some(PASS));
    assert_eq!(
        (proof.shown.size < 6, proof.differences),
        (true, vec!["top".to_owned()])
    );
}

#[test]
fn a_resumed_search_repeats_no_family_and_keeps_its_leads() {
    let simulation = Simulation::new(&["call"], SQUARE);
    let (found, steps) = simulation.hunt(&mut search(1, &[]), 100);
    assert_eq!(found.len(), 1);
    // Its finding was not saved, as if it had been killed while it confirmed the lead.
    let (found, _) = simulation.hunt(&mut search(1, &steps), 0);
    assert_eq!(found.len(), 1);
    let (_, later) = simulation.hunt(&mut search(1, &steps), 100);
    let family = |step: &Step| (step.outcome == StepOutcome::Tried).then(|| step.family.clone());
    let earlier: Vec<_> = steps.iter().filter_map(family).collect();
    let mut later = later.iter().filter_map(family);
    assert!(later.all(|new| !earlier.contains(&new)));
}

#[test]
fn every_pair_of_pieces_is_tried_first() {
    // A family that is rejected tries nothing.
    for (fault, share) in [(AlwaysCrashes, 0.0), (Holds(|_| [0.0; 2]), 1.0)] {
        let mut search = search(1, &[]);
        Simulation::new(&[], fault).hunt(&mut search, 36);
        assert_eq!(search.coverage.measured_share(), share);
    }
}

/// Seven minutes on two cores are 840 seconds of one job.
#[test]
fn planted_pairs_are_found_among_other_faults_and_noise() {
    let mut rng = ChaCha8Rng::seed_from_u64(23);
    let is_found = |&seed: &u64| {
        let pair = Language::C.pairs().into_iter().choose(&mut rng).unwrap();
        let simulation = Simulation::new(&pair, HoardsAmongOthers);
        let (finds, _) = simulation.hunt(&mut search(seed, &[]), 100);
        let mut early = finds.iter().filter(|find| find.found_after_seconds < 840.0);
        early.any(|find| find.target.pass.as_deref() == Some(PASS))
    };
    assert!((0..10).filter(is_found).count() >= 8);
}

#[test]
fn only_the_flag_that_matters_is_kept() {
    let simulation = Simulation::new(&["-Os"], SQUARE);
    let proof = simulation.only_find(200, Symptom::Memory, Some(PASS));
    assert_eq!(proof.family.grammar.flags, ["-Os"]);
}

#[test]
fn sections_that_outgrow_the_code_are_a_finding() {
    let simulation = Simulation::new(&["large-enum"], Writes);
    let proof = simulation.only_find(100, Symptom::Size, Some(".debug_str"));
    assert_eq!(
        fitted(&simulation, &proof, Symptom::Size).excess,
        Growth::Quadratic
    );
}

#[test]
fn a_second_fault_in_one_pass_does_not_hide() {
    let simulation = Simulation::new(&["call", "load"], EachHolds(|piece| piece));
    let finds = simulation.finds(1500);
    let hunt = simulation.hunt_of([finds.clone(), finds].concat());
    let names = Vec::from_iter(RootCause::all(&hunt).iter().map(|it| it.finds[0].name()));
    assert_eq!(names, ["memory-planted", "memory-planted-2"]);
}

#[test]
fn one_site_is_one_cause_whose_signs_earn_no_more_time() {
    let pieces = ["call", "load", "store", "xor", "divide", "multiply"];
    let simulation = Simulation::new(&pieces, EachHolds(|_| "one site"));
    let hunt = simulation.hunt_of(simulation.finds(2500));
    assert_eq!((RootCause::all(&hunt).len(), hunt.finds.len()), (1, 2));
}

#[test]
fn a_cause_is_named_after_the_pass_that_makes_what_a_later_one_handles() {
    let simulation = Simulation::new(&["call"], Inherits);
    let hunt = simulation.hunt_of(simulation.finds(200));
    let causes = RootCause::all(&hunt);
    let named = Vec::from_iter(causes.iter().map(|it| (it.start, it.also_in(None))));
    assert_eq!(named, [(Some("Maker"), vec![PASS])]);
}

#[test]
fn a_lead_that_keeps_failing_gets_little_of_the_time() {
    let simulation = Simulation::new(&[], Takes(|n| [(1e-6 * n * n).min(0.3), 0.0]));
    let (finds, steps) = simulation.hunt(&mut search(1, &[]), 300);
    let seconds = |outcome| -> f64 {
        let own = steps.iter().filter(|step| step.outcome == outcome);
        own.map(|step| step.seconds).sum()
    };
    let (refuting, screening) = (seconds(StepOutcome::Refuted), seconds(StepOutcome::Tried));
    assert!(
        finds.is_empty() && refuting > 0.0 && refuting < screening / 3.0,
        "{refuting} {screening}"
    );
}

#[test]
#[ignore = "needs chromium"]
fn the_page_renders_a_finding_of_each_kind() {
    let faults = [
        ("cases", SQUARE),
        ("call", Takes(|n| [1e-6 * n * n, 0.0])),
        ("cases", CrashesFrom(1)),
        ("cases", ChangesCode),
        ("large-enum", Writes),
    ];
    let simulations = faults.map(|(piece, fault)| Simulation::new(&[piece], fault));
    let hunt = simulations[0].hunt_of(simulations.iter().flat_map(|it| it.finds(100)));
    assert_eq!(RootCause::all(&hunt).len(), 5);
    let folder = tempfile::TempDir::new().unwrap();
    let page = crate::output::hunt::page(&hunt).unwrap();
    page.write(folder.path()).unwrap();
    crate::output::tests::browser::assert_page_is_sound(folder.path(), 2);
}
