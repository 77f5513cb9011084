//! The search, on simulated compilers whose faults are known.

use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::{Family, Language};

use super::compilers::{Compilers, Role};
use super::scheduler::{Budget, News, schedule};
use super::search::Search;
use crate::analysis::growth::Growth;
use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::model::Symptom;
use crate::model::hunt::{Compiler, Find, Hunt, HuntRun, Proof, Step, SubjectPair, Target};
use crate::model::{Limits, Measurement, Metric, Phase, Place, Share, Status};
use crate::model::{SubjectId, SubjectName, Unit};

const PASS: &str = "Planted";

/// What the planted pass does to a family that has all of some pieces.
#[derive(Clone, Copy)]
enum Fault {
    /// Holds this many bytes at a size, with debug info and without.
    Holds(fn(f64) -> [f64; 2]),
    Takes(fn(f64) -> [f64; 2]),
    /// Holds a power of the size that rises with each of the pieces, and blows up with all.
    Compounds,
    CrashesFrom(u32),
    AlwaysCrashes,
    ChangesCode,
    IsErratic,
    DoesNotCompareWithItself,
    /// Hits the memory limit from this size on, while the control holds so many bytes.
    RunsOutFrom(u32, f64),
}

struct Simulation {
    subjects: SubjectPair,
    idle: Measurement,
    pieces: &'static [&'static str],
    fault: Fault,
}

fn compile(n: f64, bytes: f64, seconds: f64) -> Measurement {
    let phase = |pass: &str, bytes: f64, seconds| Phase {
        pass: pass.to_owned(),
        share: Share {
            rise_bytes: bytes,
            seconds,
        },
        held_bytes: Some(bytes as u64),
        ..Phase::default()
    };
    let mut measured = Measurement::default();
    let (own_bytes, own_seconds) = (1e6 + 4e3 * n, 0.03 + 2e-4 * n);
    measured.phases = vec![
        phase("Ordinary", own_bytes, own_seconds),
        phase(PASS, bytes, seconds),
    ];
    measured.record(Metric::PeakHeapBytes, own_bytes + bytes);
    measured.record(Metric::PeakRssBytes, 1e8 + own_bytes + bytes);
    measured.record(Metric::CpuSeconds, own_seconds + seconds);
    measured.record(Metric::DebugSectionBytes, 500.0 + 30.0 * n);
    measured
}

impl Simulation {
    fn new(pieces: &'static [&'static str], fault: Fault) -> Self {
        let [suspect, control] = [true, false].map(|debug_info| Compiler {
            id: SubjectId {
                label: "simulation".to_owned(),
                name: SubjectName::tool("clang", "simulation"),
                args: Vec::new(),
                passes: Vec::new(),
                debug_info,
            },
            version: String::new(),
            build: String::new(),
        });
        Self {
            subjects: SubjectPair { suspect, control },
            idle: compile(0.0, 0.0, 0.0),
            pieces,
            fault,
        }
    }

    fn missing(&self, family: &Family) -> usize {
        let own = family.pieces();
        self.pieces
            .iter()
            .filter(|piece| !own.contains(piece))
            .count()
    }

    fn hunt(&self, search: &mut Search, families: u64) -> (Vec<(Target, Proof)>, Vec<Step>) {
        let budget = Budget {
            time: Duration::MAX,
            families,
            jobs: 1,
            limits: Limits::default(),
        };
        let (mut found, mut steps) = (Vec::new(), Vec::new());
        let record = |news| {
            match news {
                News::Found(target, proof) => found.push((target, *proof)),
                News::Step(step) => steps.push(step),
                News::Uncompared => {}
            }
            Ok(())
        };
        schedule(self, search, budget, record).unwrap();
        (found, steps)
    }

    fn finds(&self, families: u64) -> Vec<(Target, Proof)> {
        self.hunt(&mut search(1, true, &[]), families).0
    }

    /// The one finding, from which nothing more can be cut.
    #[track_caller]
    fn only_find(&self, families: u64, symptom: Symptom, pass: Option<&str>) -> Proof {
        let mut found = self.finds(families);
        let targets: Vec<_> = found.iter().map(|(target, _)| target.clone()).collect();
        assert_eq!(
            targets,
            [Target {
                symptom,
                pass: pass.map(str::to_owned)
            }]
        );
        let (_, proof) = found.remove(0);
        let family = Family::named(Language::C, &proof.family.parts).unwrap();
        assert_eq!(self.missing(&family), 0);
        let cuts = family.simplifications();
        assert!(cuts.iter().all(|cut| self.missing(cut) > 0), "{family}");
        proof
    }
}

impl Compilers for Simulation {
    fn subjects(&self) -> &SubjectPair {
        &self.subjects
    }

    fn idle(&self, _: Role) -> &Measurement {
        &self.idle
    }

    fn measure(&self, role: Role, family: &Family, size: u32, _: Limits) -> Result<Measurement> {
        let (n, missing) = (f64::from(size), self.missing(family));
        let crash = || {
            let mut crash = Measurement::ended(Status::Crashed);
            crash.running = Some(Place {
                pass: PASS.to_owned(),
                function: None,
            });
            crash
        };
        Ok(match (self.fault, role, missing) {
            (Fault::Compounds, Role::Suspect, _) => {
                compile(n, 3e3 * n.powf(1.6 - 0.15 * missing as f64), 0.0)
            }
            (Fault::Holds(bytes), _, 0) => compile(n, bytes(n)[role as usize], 0.0),
            (Fault::Takes(seconds), _, 0) => compile(n, 0.0, seconds(n)[role as usize]),
            (Fault::CrashesFrom(least), Role::Suspect, 0) if size >= least => crash(),
            (Fault::AlwaysCrashes, _, 0) => crash(),
            (Fault::RunsOutFrom(least, bytes), _, 0) => {
                let mut measured = compile(n, bytes, 0.0);
                if role == Role::Suspect && size >= least {
                    (measured.status, measured.running) = (Status::MemoryLimit, crash().running);
                }
                measured
            }
            _ => compile(n, 0.0, 0.0),
        })
    }

    fn bare(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement> {
        self.measure(role, family, n, limits)
    }

    fn differences(
        &self,
        role: Role,
        family: &Family,
        n: u32,
        _: Limits,
    ) -> Result<Option<Vec<String>>> {
        let differs = match self.fault {
            Fault::ChangesCode => role == Role::Suspect && self.missing(family) == 0 && n >= 3,
            Fault::IsErratic => true,
            Fault::DoesNotCompareWithItself if role == Role::Control => return Ok(None),
            Fault::DoesNotCompareWithItself => true,
            _ => false,
        };
        Ok(Some(Vec::from_iter(differs.then(|| "top".to_owned()))))
    }

    fn swayed_pass(&self, _: &str, _: &Family, _: u32, _: Limits) -> Result<Option<String>> {
        Ok(Some(PASS.to_owned()))
    }
}

fn search(seed: u64, is_guided: bool, steps: &[Step]) -> Search {
    Search::new(seed, &[Language::C], is_guided, steps)
}

fn fitted(simulation: &Simulation, proof: &Proof, unit: Unit) -> ExcessGrowth {
    ExcessGrowth::new(&simulation.subjects, &proof.family, &proof.pairs, unit).unwrap()
}

#[test]
fn a_square_behind_two_pieces_is_found_and_reduced_to_them() {
    let simulation = Simulation::new(&["cases", "call"], Fault::Holds(|n| [100.0 * n * n, 0.0]));
    let proof = simulation.only_find(200, Symptom::Memory, Some(PASS));
    let fitted = fitted(&simulation, &proof, Unit::Bytes);
    assert_eq!(
        (fitted.excess, fitted.is_needless()),
        (Growth::Quadratic, Some(true))
    );
    assert_eq!(proof.pairs.last().unwrap().size, 1024);
}

#[test]
fn a_square_in_time_is_a_finding_of_its_own_kind() {
    let simulation = Simulation::new(&["call"], Fault::Takes(|n| [1e-6 * n * n, 0.0]));
    let proof = simulation.only_find(100, Symptom::Time, Some(PASS));
    let exponent = fitted(&simulation, &proof, Unit::Seconds).excess.exponent();
    assert_eq!(exponent, Some(2.0));
}

#[test]
fn these_are_no_findings() {
    let faults = [
        ("a line, however steep", Fault::Holds(|n| [2e5 * n, 0.0])),
        (
            "a square without -g too",
            Fault::Holds(|n| [100.0 * n * n; 2]),
        ),
        (
            "a square of code, which -g triples",
            Fault::Holds(|n| [300.0 * n * n, 100.0 * n * n]),
        ),
        (
            "a square too small to see",
            Fault::Holds(|n| [0.5 * n * n, 0.0]),
        ),
        (
            "a square that levels off",
            Fault::Holds(|n| [(50.0 * n * n).min(2e7), 0.0]),
        ),
        ("a crash without -g too", Fault::AlwaysCrashes),
        (
            "a limit that is near without -g too",
            Fault::RunsOutFrom(1, 2e9),
        ),
        (
            "a control that cannot be compared",
            Fault::DoesNotCompareWithItself,
        ),
        ("a compiler that never repeats itself", Fault::IsErratic),
    ];
    for (what, fault) in faults {
        assert!(
            Simulation::new(&["sequence"], fault).finds(60).is_empty(),
            "{what}"
        );
    }
}

#[test]
fn a_crash_at_a_large_size_is_found() {
    let simulation = Simulation::new(&[], Fault::CrashesFrom(1500));
    let proof = simulation.only_find(200, Symptom::Crash, Some(PASS));
    assert_eq!(proof.shown.size, 2048);
}

#[test]
fn a_limit_with_no_growth_before_it_is_found() {
    let simulation = Simulation::new(&["call"], Fault::RunsOutFrom(4, 0.0));
    let proof = simulation.only_find(100, Symptom::Memory, Some(PASS));
    assert_eq!(
        (proof.shown.size, proof.shown.suspect.status),
        (4, Status::MemoryLimit)
    );
}

#[test]
fn changed_code_is_shown_at_a_small_size() {
    let simulation = Simulation::new(&["cases"], Fault::ChangesCode);
    let proof = simulation.only_find(100, Symptom::CodeChange, Some(PASS));
    assert_eq!(
        (proof.shown.size, proof.differences),
        (4, vec!["top".to_owned()])
    );
}

#[test]
fn breeding_gathers_pieces_that_drawing_does_not() {
    let simulation = Simulation::new(
        &["cases", "unrolled", "call-chain", "gotos"],
        Fault::Compounds,
    );
    let finds = |is_guided| simulation.hunt(&mut search(1, is_guided, &[]), 500).0.len();
    assert_eq!((finds(true), finds(false)), (1, 0));
}

#[test]
fn a_resumed_search_repeats_no_family_and_keeps_its_leads() {
    let simulation = Simulation::new(&["call"], Fault::Holds(|n| [100.0 * n * n, 0.0]));
    let (found, steps) = simulation.hunt(&mut search(1, true, &[]), 100);
    assert_eq!(found.len(), 1);
    // Its finding was not saved, as if it had been killed while it confirmed the lead.
    let (found, _) = simulation.hunt(&mut search(1, true, &steps), 0);
    assert_eq!(found.len(), 1);
    let (_, later) = simulation.hunt(&mut search(1, true, &steps), 100);
    let family = |step: &Step| match step {
        Step::Tried(family, _) => Some(family.clone()),
        _ => None,
    };
    let earlier: Vec<_> = steps.iter().filter_map(family).collect();
    assert!(
        later
            .iter()
            .filter_map(family)
            .all(|new| !earlier.contains(&new))
    );
}

#[test]
fn most_pairs_of_pieces_are_tried_sooner_than_by_chance() {
    let pairs = |is_guided| {
        let mut search = search(1, is_guided, &[]);
        let mut pairs = std::collections::HashSet::new();
        for _ in 0..100 {
            let pieces = search.next_family().pieces();
            pairs.extend(
                pieces
                    .iter()
                    .flat_map(|&a| pieces.iter().map(move |&b| (a, b))),
            );
        }
        pairs.len()
    };
    let (guided, unguided) = (pairs(true), pairs(false));
    assert!(4 * guided > 5 * unguided, "{guided} against {unguided}");
}

#[test]
#[ignore = "needs chromium"]
fn the_page_renders_a_finding_of_each_kind() {
    let faults = [
        Fault::Holds(|n| [100.0 * n * n, 0.0]),
        Fault::Takes(|n| [1e-6 * n * n, 0.0]),
        Fault::CrashesFrom(1),
        Fault::ChangesCode,
    ];
    let simulations = faults.map(|fault| Simulation::new(&["cases"], fault));
    let find = |(target, proof)| Find {
        target,
        proof,
        seed: 1,
        found_after_seconds: 60.0,
    };
    let finds = simulations
        .iter()
        .flat_map(|simulation| simulation.finds(100));
    let hunt = Hunt {
        subjects: simulations[0].subjects.clone(),
        runs: vec![HuntRun::default()],
        finds: finds.map(find).collect(),
    };
    assert_eq!(hunt.finds.len(), 4);
    let folder = tempfile::TempDir::new().unwrap();
    let page = crate::output::hunt::page(&hunt).unwrap();
    page.write(folder.path()).unwrap();
    crate::output::tests::browser::assert_page_is_sound(folder.path(), 2);
}
