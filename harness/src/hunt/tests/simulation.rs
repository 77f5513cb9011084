//! Compilers whose faults are known, and whose clock runs only while they compile.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use dbgstress_generators::internal::{Family, Language};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::hunt::HuntBudget;
use crate::hunt::compilers::{Compilers, Role, Trial};
use crate::hunt::flags::FlagMenu;
use crate::hunt::scheduler::{News, schedule};
use crate::hunt::search::FamilySearch;
use crate::model::hunt::{
    Compiler, Find, Hunt, HuntRun, HuntTarget, Proof, Release, Step, SubjectPair,
};
use crate::model::{Limits, Measurement, Metric, Phase, Place, Share, Status, SubjectId, Symptom};
use crate::toolchain::{Clang, ToolKind};
use PlantedFault::*;

pub const PASS: &str = "Planted";

/// What the planted pass does to a family that has all of some pieces.
#[derive(Clone, Copy)]
pub enum PlantedFault {
    /// Holds this many bytes at a size, with debug info and without.
    Holds(fn(f64) -> [f64; 2]),
    Takes(fn(f64) -> [f64; 2]),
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
    /// Holds a square for any one of the pieces, at the site that this gives for the first it has.
    EachHolds(fn(&str) -> &str),
    /// Takes a square of time, on a square of memory that an earlier pass makes.
    Inherits,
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
    let seconds: f64 = phases.iter().map(|phase| phase.share.seconds).sum();
    measured.record(Metric::CpuSeconds, seconds);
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
                debug_info,
                ..SubjectId::parse("clang:simulation").unwrap()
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

    fn missing(&self, family: &Family) -> usize {
        let (pieces, flags) = (family.pieces(), family.flags());
        let has = |name: &str| pieces.contains(&name) || flags.iter().any(|flag| flag == name);
        self.pieces.iter().filter(|piece| !has(piece)).count()
    }

    pub fn hunt(&self, search: &mut FamilySearch, families: u64) -> (Vec<Find>, Vec<Step>) {
        let budget = HuntBudget {
            time: Duration::MAX,
            families,
            jobs: 1,
            limits: Limits::default(),
        };
        let (mut found, mut steps) = (Vec::new(), Vec::new());
        let record = |news| {
            match news {
                News::Found(mut find) if find.is_examined() => {
                    find.found_after_seconds = self.clock();
                    found.push(*find);
                }
                News::Step(step) => steps.push(step),
                _ => {}
            }
            Ok(())
        };
        schedule(self, search, budget, record).unwrap();
        (found, steps)
    }

    pub fn finds(&self, families: u64) -> Vec<Find> {
        self.hunt(&mut search(1, &[]), families).0
    }

    pub fn hunt_of(&self, finds: impl IntoIterator<Item = Find>) -> Hunt {
        let mut hunt = Hunt {
            subjects: self.subjects.clone(),
            runs: vec![HuntRun::default()],
            finds: Vec::new(),
        };
        finds.into_iter().for_each(|find| _ = hunt.keep(find));
        hunt
    }

    /// The one finding, from which nothing more can be cut.
    #[track_caller]
    pub fn only_find(&self, families: u64, symptom: Symptom, pass: Option<&str>) -> Proof {
        let mut found = self.finds(families);
        let targets: Vec<_> = found.iter().map(|find| find.target.clone()).collect();
        assert_eq!(targets, [HuntTarget::new(symptom, pass)]);
        let proof = found.remove(0).proof;
        let family = Family::named(Language::C, &proof.family.grammar.parts).unwrap();
        let family = family.with_flags(proof.family.grammar.flags.clone());
        assert_eq!(self.missing(&family), 0);
        let cuts = family.simplifications();
        assert!(cuts.iter().all(|cut| self.missing(cut) > 0), "{family}");
        proof
    }

    fn compile(&self, (role, family, size): Trial) -> Measurement {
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
            (HoardsAmongOthers, ..) => self.among_others(role, family, n),
            (EachHolds(_), Role::Suspect, _) if missing < self.pieces.len() => {
                compile(n, 100.0 * n * n, 0.0)
            }
            (Writes, Role::Suspect, 0) => {
                let mut measured = compile(n, 0.0, 0.0);
                let bytes = (20.0 * n * n) as u64;
                measured.debug_sections = [(".debug_str".to_owned(), bytes)].into();
                measured.count(Metric::DebugSectionBytes, bytes);
                measured
            }
            (Inherits, _, 0) => {
                let square = f64::from(role == Role::Suspect) * n * n;
                let mut phases = compile(n, 0.0, 1e-6 * square).phases;
                phases.insert(0, phase("Maker", 100.0 * square, 0.0));
                with_totals(phases)
            }
            (Holds(bytes), _, 0) => compile(n, bytes(n)[role as usize], 0.0),
            (Takes(seconds), _, 0) => compile(n, 0.0, seconds(n)[role as usize]),
            (CrashesFrom(least), Role::Suspect, 0) if size >= least => crash(),
            (AlwaysCrashes, _, 0) => crash(),
            (RunsOutFrom(least, bytes), _, 0) => {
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
        let planted = f64::from(is_planted) * 64.0 * statements * statements;
        let mut phases = compile(statements, planted, 0.0).phases;
        let fault_of = |piece: &str| blake3::hash(piece.as_bytes()).as_bytes()[0] % 48;
        let faults = Vec::from_iter(family.pieces().into_iter().map(fault_of));
        for other in 0..6 {
            let square = f64::from(has_debug_info && faults.contains(&other)) * n * n;
            let (bytes, seconds) =
                [(300.0 * square, 0.0), (0.0, 2e-6 * square)][other as usize % 2];
            let name = format!("Other{other}");
            phases.push(phase(&name, bytes, 1e-4 * statements + seconds));
        }
        let rng = &mut self.clock.lock().unwrap().1;
        for phase in &mut phases {
            phase.share.seconds *= rng.random_range(0.8..1.3);
        }
        with_totals(phases)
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

    fn measure(&self, trial: Trial, limits: Limits) -> Result<Measurement> {
        let (mut measured, most) = (self.compile(trial), limits.timeout.as_secs_f64());
        let seconds = measured.get(Metric::CpuSeconds).unwrap_or(0.0);
        if seconds > most {
            measured.status = Status::Timeout;
        }
        self.clock.lock().unwrap().0 += seconds.min(most);
        Ok(measured)
    }

    fn examine(&self, mut find: Find, _: Limits) -> Result<Find> {
        let own = find.proof.family.piece_names();
        let site = match (self.fault, self.pieces.iter().find(|it| own.contains(**it))) {
            (EachHolds(site), Some(piece)) => Some(site(piece).to_owned()),
            _ => find.proof.carriers.first().cloned(),
        };
        find.sites.extend(site);
        find.target.pass.get_or_insert(PASS.to_owned());
        find.releases.push(Release::default());
        Ok(find)
    }

    fn bare(&self, trial: Trial, limits: Limits) -> Result<Measurement> {
        self.measure(trial, limits)
    }

    fn differences(&self, (role, family, n): Trial, _: Limits) -> Result<Option<Vec<String>>> {
        let differs = match self.fault {
            ChangesCode => role == Role::Suspect && self.missing(family) == 0 && n >= 3,
            IsErratic => true,
            DoesNotCompareWithItself if role == Role::Control => return Ok(None),
            DoesNotCompareWithItself => true,
            _ => false,
        };
        Ok(Some(Vec::from_iter(differs.then(|| "top".to_owned()))))
    }
}

pub fn search(seed: u64, steps: &[Step]) -> FamilySearch {
    let menu = FlagMenu::new(Clang.facts().flag_choices, &[], |_| Ok(true)).unwrap();
    FamilySearch::new(seed, &[Language::C], menu, steps)
}
