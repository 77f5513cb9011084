//! A hunt: its compilers, its runs, and the steps of its search.

mod find;

use dbgstress_generators::internal::Family;
use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, StoredGrammar};
use super::{Machine, Measurement, Origin, Point, Sides, SubjectId, Symptom, WorkloadId};
pub(crate) use find::{Advice, Find, FrozenFamily, Proof, Release, SizePair};

/// These passes carry their target's name, but are one piece of code.
const OF_EVERY_TARGET: [&str; 2] = ["Assembly Printer", "Instruction Selection"];

/// The findings of one hunt, or of several that were merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hunt {
    #[serde(flatten)]
    pub subjects: SubjectPair,
    pub runs: Vec<HuntRun>,
    /// Several may have one cause.
    #[serde(rename = "findings")]
    pub finds: Vec<Find>,
}

/// The two compiles that a hunt compares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SubjectPair {
    pub suspect: Compiler,
    /// The suspect without debug info, or another build with it.
    pub control: Compiler,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Compiler {
    #[serde(flatten)]
    pub id: SubjectId,
    pub version: String,
    pub build: String,
}

/// One invocation of `dbgstress hunt`, with any resumptions of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HuntRun {
    /// RFC 3339, in UTC.
    pub started: String,
    pub machine: Machine,
    pub seed: u64,
    /// Whether families were bred from others, as earlier releases did.
    #[serde(rename = "guided")]
    pub was_bred: bool,
    pub jobs: usize,
    pub tried: u64,
    /// Families that gave nothing to compare.
    pub rejected: u64,
    /// Families whose machine code was to be compared, and could not be.
    #[serde(default)]
    pub uncompared: u64,
    /// The share of all pairs of pieces that have met in one function, if that was counted.
    pub pairs_tried: Option<f64>,
    pub seconds: f64,
    pub cpu_seconds: f64,
}

/// A symptom in a pass.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct HuntTarget {
    #[serde(rename = "kind")]
    pub symptom: Symptom,
    /// `None` if the compiler does not tell. For a size, it is a debug section.
    pub pass: Option<String>,
}

/// A sign that a family may show a target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lead {
    #[serde(flatten)]
    pub target: HuntTarget,
    /// From zero up, it is expected to show. Each 1 less is a factor of two short of that.
    pub score: f64,
    /// The size at which it was seen.
    pub size: u32,
}

/// A step of the search, from which it can be rebuilt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub outcome: StepOutcome,
    #[serde(rename = "grammar", with = "StoredAs::<StoredGrammar>")]
    pub family: Family,
    pub leads: Vec<Lead>,
    /// How long it kept a job busy.
    #[serde(default)]
    pub seconds: f64,
}

/// What became of a step's family.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StepOutcome {
    /// It was screened. Only the leads that joined a best list are kept.
    Tried,
    /// Work on another lead showed these.
    Noticed,
    /// The control could not compile it even at its first size, or the suspect refused it.
    Rejected,
    /// Its lead did not hold at larger sizes, where it had this score.
    Refuted,
}

impl Hunt {
    pub fn tried(&self) -> u64 {
        self.runs.iter().map(|run| run.tried).sum()
    }

    pub fn rejected(&self) -> u64 {
        self.runs.iter().map(|run| run.rejected).sum()
    }

    /// Adds `find`, and returns its place. One that has been examined since replaces itself.
    pub fn keep(&mut self, mut find: Find) -> usize {
        if let Some(place) = self.finds.iter().position(|old| old.proof == find.proof) {
            if !find.is_examined() {
                return place;
            }
            let old = self.finds.remove(place);
            (find.seed, find.found_after_seconds) = (old.seed, old.found_after_seconds);
        }
        while self.finds.iter().any(|old| old.name() == find.name()) {
            find.number += 1;
        }
        let is_before = |old: &Find| (&old.target, old.number) < (&find.target, find.number);
        let place = self.finds.partition_point(is_before);
        self.finds.insert(place, find);
        place
    }
}

impl HuntTarget {
    pub fn new(symptom: Symptom, pass: Option<&str>) -> Self {
        let pass = pass.map(str::to_owned);
        Self { symptom, pass }
    }

    /// `symptom`, in the pass that was running when a compile was stopped.
    pub fn of_ending(symptom: Symptom, ended: &Measurement) -> Self {
        Self::new(symptom, ended.running.as_ref().map(|place| &*place.pass))
    }

    /// Whether it grows with the size. A crash or a change of code is there or not.
    pub fn is_cost(&self) -> bool {
        self.symptom.quantity().is_some()
    }

    /// Its pass, under one name for all of a compiler's targets, and with split DWARF or without.
    pub fn general_pass(&self) -> Option<&str> {
        let pass = self.pass.as_deref()?.trim_end_matches(".dwo");
        let general = OF_EVERY_TARGET.iter().find(|name| pass.ends_with(**name));
        Some(general.unwrap_or(&pass))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.symptom, self.general_pass()) == (other.symptom, other.general_pass())
    }
}

impl Step {
    /// Leads that turned up on the side, and so cost nothing.
    pub fn noticed(family: Family, leads: Vec<Lead>) -> Self {
        Self {
            outcome: StepOutcome::Noticed,
            family,
            leads,
            seconds: 0.0,
        }
    }
}

impl Lead {
    /// A lead that was seen, and not foreseen.
    pub fn certain(target: HuntTarget, size: u32) -> Self {
        Self {
            target,
            score: 1.0,
            size,
        }
    }
}

impl HuntRun {
    pub fn count(&mut self, step: &Step) {
        let is_rejected = step.outcome == StepOutcome::Rejected;
        self.tried += u64::from(is_rejected || step.outcome == StepOutcome::Tried);
        self.rejected += u64::from(is_rejected);
    }
}

impl SubjectPair {
    /// Whether the control is another build, and not the suspect without debug info.
    pub fn has_rival(&self) -> bool {
        self.control.id.debug_info
    }

    /// The sizes of a finding as the points of a sweep.
    pub fn points(&self, family: &FrozenFamily, pairs: &[SizePair]) -> Sides<Vec<Point>> {
        let name = format!("family.{}", family.language().extension());
        let workload = WorkloadId {
            origin: Origin::Family(format!("{name}.jinja")),
            name,
            seed: None,
            params: Default::default(),
        };
        let point = |compiler: &Compiler, pair: &SizePair, measurement: &Measurement| Point {
            build: compiler.build.clone(),
            measurement: measurement.clone(),
            ..Point::new(&workload, &compiler.id, Some(pair.size))
        };
        let suspect = |pair| point(&self.suspect, pair, &pair.suspect);
        let control = |pair| point(&self.control, pair, &pair.control);
        let with = pairs.iter().map(suspect).collect();
        Sides::new(with, pairs.iter().map(control).collect())
    }
}
