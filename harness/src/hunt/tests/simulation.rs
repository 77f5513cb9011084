//! Compilers whose faults are known, and whose clock runs only while they compile.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::{Family, Language};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::hunt::compilers::{Compilers, Role};
use crate::hunt::flags::FlagMenu;
use crate::hunt::scheduler::{Budget, News, schedule};
use crate::hunt::search::Search;
use crate::model::hunt::{Advice, Compiler, Find, Proof, Step, SubjectPair, Target};
use crate::model::{
    Limits, Measurement, Metric, Phase, Place, Share, Status, SubjectId, SubjectName, Symptom,
};
use crate::toolchain::{Clang, ToolKind};

pub const PASS: &str = "Planted";

/// What the planted pass does to a family that has all of some pieces.
#[derive(Clone, Copy)]
pub enum PlantedFault {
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
    /// Holds 64 bytes for each pair of the program's statements, on a machine that is noisy and whose
    /// other passes have squares of their own.
    HoardsAmongOthers,
    /// Holds a square for any one of the pieces.
    EachHolds,
    /// Writes a square of debug info.
    Writes,
}

pub struct Simulation {
    pub subjects: SubjectPair,
    idle: Measurement,
    pieces: Vec<&'static str>,
    fault: PlantedFault,
    clock: Mutex<(f64, ChaCha8Rng)>,
}

fn phase(pass: &str, bytes: f64, seconds: f64) -> Phase {
    Phase {
        pass: pass.to_owned(),
        share: Share {
            rise_bytes: bytes,
            seconds,
        },
        held_bytes: Some(bytes as u64),
        ..Phase::default()
    }
}

fn with_totals(phases: Vec<Phase>) -> Measurement {
    let mut measured = Measurement::default();
    let bytes: f64 = phases.iter().map(|phase| phase.share.rise_bytes).sum();
    measured.record(Metric::PeakHeapBytes, bytes);
    measured.record(Metric::PeakRssBytes, 1e8 + bytes);
    measured.record(
        Metric::CpuSeconds,
        phases.iter().map(|phase| phase.share.seconds).sum::<f64>(),
    );
    measured.phases = phases;
    measured
}

fn compile(n: f64, bytes: f64, seconds: f64) -> Measurement {
    let mut measured = with_totals(vec![
        phase("Ordinary", 1e6 + 4e3 * n, 0.03 + 2e-4 * n),
        phase(PASS, bytes, seconds),
    ]);
    measured.record(Metric::DebugSectionBytes, 500.0 + 30.0 * n);
    measured.record(Metric::CodeBytes, 10.0 * n);
    measured
}

impl Simulation {
    pub fn new(pieces: &[&'static str], fault: PlantedFault) -> Self {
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
            pieces: pieces.to_vec(),
            fault,
            clock: Mutex::new((0.0, ChaCha8Rng::seed_from_u64(1))),
        }
    }

    pub fn missing(&self, family: &Family) -> usize {
        let own = [
            family.pieces(),
            Vec::from_iter(family.flags().contains(&"-Os".to_owned()).then_some("-Os")),
        ]
        .concat();
        self.pieces
            .iter()
            .filter(|piece| !own.contains(piece))
            .count()
    }

    pub fn hunt(&self, search: &mut Search, families: u64) -> (Vec<Find>, Vec<Step>) {
        let budget = Budget {
            time: Duration::MAX,
            families,
            jobs: 1,
            limits: Limits::default(),
        };
        let (mut found, mut steps) = (Vec::new(), Vec::new());
        let record = |news| {
            match news {
                News::Found(find) => found.push(Find {
                    found_after_seconds: self.clock(),
                    ..*find
                }),
                News::Step(step) => steps.push(step),
                _ => {}
            }
            Ok(())
        };
        schedule(self, search, budget, record).unwrap();
        (found, steps)
    }

    pub fn finds(&self, families: u64) -> Vec<Find> {
        self.hunt(&mut search(1, true, &[]), families).0
    }

    /// The one finding, from which nothing more can be cut.
    #[track_caller]
    pub fn only_find(&self, families: u64, symptom: Symptom, pass: Option<&str>) -> Proof {
        let mut found = self.finds(families);
        let targets: Vec<_> = found.iter().map(|find| find.target.clone()).collect();
        assert_eq!(
            targets,
            [Target {
                symptom,
                pass: pass.map(str::to_owned)
            }]
        );
        let proof = found.remove(0).proof;
        let family = Family::named(Language::C, &proof.family.parts)
            .unwrap()
            .with_flags(proof.family.flags.clone());
        assert_eq!(self.missing(&family), 0);
        let cuts = family.simplifications();
        assert!(cuts.iter().all(|cut| self.missing(cut) > 0), "{family}");
        proof
    }
}

impl Simulation {
    fn compile(&self, role: Role, family: &Family, size: u32) -> Measurement {
        let (n, missing) = (f64::from(size), self.missing(family));
        let crash = || {
            let mut crash = Measurement::ended(Status::Crashed);
            crash.running = Some(Place {
                pass: PASS.to_owned(),
                function: None,
            });
            crash
        };
        match (self.fault, role, missing) {
            (PlantedFault::HoardsAmongOthers, ..) => self.among_others(role, family, n),
            (PlantedFault::EachHolds, Role::Suspect, _) if missing < self.pieces.len() => {
                compile(n, 100.0 * n * n, 0.0)
            }
            (PlantedFault::Writes, Role::Suspect, 0) => {
                let mut measured = compile(n, 0.0, 0.0);
                measured
                    .debug_sections
                    .insert(".debug_str".to_owned(), (20.0 * n * n) as u64);
                measured.count(Metric::DebugSectionBytes, (20.0 * n * n) as u64);
                measured
            }
            (PlantedFault::Compounds, Role::Suspect, _) => {
                compile(n, 3e3 * n.powf(1.6 - 0.15 * missing as f64), 0.0)
            }
            (PlantedFault::Holds(bytes), _, 0) => compile(n, bytes(n)[role as usize], 0.0),
            (PlantedFault::Takes(seconds), _, 0) => compile(n, 0.0, seconds(n)[role as usize]),
            (PlantedFault::CrashesFrom(least), Role::Suspect, 0) if size >= least => crash(),
            (PlantedFault::AlwaysCrashes, _, 0) => crash(),
            (PlantedFault::RunsOutFrom(least, bytes), _, 0) => {
                let mut measured = compile(n, bytes, 0.0);
                if role == Role::Suspect && size >= least {
                    (measured.status, measured.running) = (Status::MemoryLimit, crash().running);
                }
                measured
            }
            _ => compile(n, 0.0, 0.0),
        }
    }

    /// One piece in eight makes one of six other passes take a square of memory or time.
    fn among_others(&self, role: Role, family: &Family, n: f64) -> Measurement {
        let (statements, has_debug_info) = (n * family.length() as f64, role == Role::Suspect);
        let is_planted = has_debug_info && self.missing(family) == 0;
        let mut measured = compile(
            statements,
            f64::from(is_planted) * 64.0 * statements * statements,
            0.0,
        );
        let faults = Vec::from_iter(
            family
                .pieces()
                .iter()
                .map(|piece| blake3::hash(piece.as_bytes()).as_bytes()[0] % 48),
        );
        for other in 0..6 {
            let square = f64::from(has_debug_info && faults.contains(&other)) * n * n;
            let (bytes, seconds) = if other % 2 == 0 {
                (300.0 * square, 0.0)
            } else {
                (0.0, 2e-6 * square)
            };
            measured.phases.push(phase(
                &format!("Other{other}"),
                bytes,
                1e-4 * statements + seconds,
            ));
        }
        let rng = &mut self.clock.lock().unwrap().1;
        measured
            .phases
            .iter_mut()
            .for_each(|phase| phase.share.seconds *= rng.random_range(0.8..1.3));
        with_totals(measured.phases)
    }
}

impl Compilers for Simulation {
    fn subjects(&self) -> &SubjectPair {
        &self.subjects
    }

    fn clock(&self) -> f64 {
        self.clock.lock().unwrap().0
    }

    fn idle(&self, _: Role) -> &Measurement {
        &self.idle
    }

    fn measure(
        &self,
        role: Role,
        family: &Family,
        size: u32,
        limits: Limits,
    ) -> Result<Measurement> {
        let mut measured = self.compile(role, family, size);
        let (seconds, most) = (
            measured.get(Metric::CpuSeconds).unwrap_or(0.0),
            limits.timeout.as_secs_f64(),
        );
        if seconds > most {
            measured.status = Status::Timeout;
        }
        self.clock.lock().unwrap().0 += seconds.min(most);
        Ok(measured)
    }

    fn advice(&self, _: &Find, _: Limits) -> Result<Option<Advice>> {
        Ok(None)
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
            PlantedFault::ChangesCode => {
                role == Role::Suspect && self.missing(family) == 0 && n >= 3
            }
            PlantedFault::IsErratic => true,
            PlantedFault::DoesNotCompareWithItself if role == Role::Control => return Ok(None),
            PlantedFault::DoesNotCompareWithItself => true,
            _ => false,
        };
        Ok(Some(Vec::from_iter(differs.then(|| "top".to_owned()))))
    }

    fn swayed_pass(&self, _: &str, _: &Family, _: u32, _: Limits) -> Result<Option<String>> {
        Ok(Some(PASS.to_owned()))
    }
}

pub fn search(seed: u64, is_guided: bool, steps: &[Step]) -> Search {
    let menu = FlagMenu::new(Clang.facts().flag_choices, &[], |_| Ok(true)).unwrap();
    Search::new(seed, &[Language::C], menu, is_guided, steps)
}
