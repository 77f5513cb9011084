//! What a hunt looks for, and what it has found.

use std::collections::BTreeSet;

use dbgstress_generators::internal::{self, Family, PartNames};

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::remedy::TriedRemedy;
use super::stored::{HuntFigures, StoredAs, StoredFamily, StoredGrammar};
use super::text::slug;
use super::{Language, Machine, Measurement, Origin, Point, SubjectId, Symptom, WorkloadId};

/// These passes carry their target's name, but are one piece of code.
const OF_EVERY_TARGET: [&str; 2] = ["Assembly Printer", "Instruction Selection"];

/// The findings of one hunt, or of several that were merged.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Hunt {
    #[serde(flatten)]
    pub subjects: SubjectPair,
    pub runs: Vec<HuntRun>,
    /// None has all the pieces of another for its target.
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
    #[serde(rename = "guided")]
    pub is_guided: bool,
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
pub(crate) struct Target {
    #[serde(rename = "kind")]
    pub symptom: Symptom,
    /// `None` if the compiler does not tell. For a size, it is a debug section.
    pub pass: Option<String>,
}

/// A sign that a family may show a target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lead {
    #[serde(flatten)]
    pub target: Target,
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

/// A confirmed finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Find {
    #[serde(flatten)]
    pub target: Target,
    #[serde(flatten)]
    pub proof: Proof,
    /// The seed of the run that found it.
    pub seed: u64,
    pub found_after_seconds: f64,
    /// From 1, among the findings that would otherwise have its name.
    #[serde(default = "Find::first_number")]
    pub number: u32,
    pub advice: Option<Advice>,
}

/// What `blame --remedies` says of a finding's program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub causes: Vec<Cause>,
    pub remedy: Option<TriedRemedy>,
    /// The excess that it lowers, and the share that it removes. `None` if it lets the compile finish.
    pub saves: Option<Symptom>,
    pub saved_share: Option<f64>,
}

/// A reduced family, and the evidence against it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proof {
    #[serde(flatten, with = "StoredAs::<StoredFamily>")]
    pub family: FrozenFamily,
    /// The size at which the symptom is plain to see, compiled as a person would.
    pub shown: SizePair,
    /// For a cost: sizes up to that one, in order, measured by pass.
    #[serde(rename = "ladder")]
    pub pairs: Vec<SizePair>,
    /// For changed code: the functions that differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<String>,
}

/// A family as it was when it was measured. Nothing in it depends on today's grammar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FrozenFamily {
    pub language: Language,
    pub template: String,
    pub flags: Vec<String>,
    /// The whole family on one line.
    pub pieces: String,
    pub parts: Vec<PartNames>,
    /// How complicated it is.
    pub weight: u32,
    /// Whether a compiler's work may double with each step.
    pub is_doubling: bool,
}

/// Both compiles of one size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SizePair {
    pub size: u32,
    #[serde(with = "StoredAs::<HuntFigures>")]
    pub suspect: Measurement,
    #[serde(with = "StoredAs::<HuntFigures>")]
    pub control: Measurement,
}

impl Hunt {
    pub fn tried(&self) -> u64 {
        self.runs.iter().map(|run| run.tried).sum()
    }

    pub fn rejected(&self) -> u64 {
        self.runs.iter().map(|run| run.rejected).sum()
    }

    /// Adds `find`, and returns its place, unless a finding of its target needs no more pieces. Those
    /// that need more go.
    pub fn keep(&mut self, mut find: Find) -> Option<usize> {
        let pieces = find.proof.family.piece_names();
        let explains = |old: &Find| {
            let (own, is_lighter) = (
                old.proof.family.piece_names(),
                find.proof.family.weight < old.proof.family.weight,
            );
            old.target.is_like(&find.target)
                && own.is_subset(&pieces)
                && !(own == pieces && is_lighter)
        };
        if self.finds.iter().any(explains) {
            return None;
        }
        self.finds.retain(|old| {
            !old.target.is_like(&find.target) || !pieces.is_subset(&old.proof.family.piece_names())
        });
        while self.finds.iter().any(|old| old.name() == find.name()) {
            find.number += 1;
        }
        let place = self
            .finds
            .partition_point(|old| (&old.target, old.number) < (&find.target, find.number));
        self.finds.insert(place, find);
        Some(place)
    }
}

impl Target {
    /// Its pass, under one name for all of a compiler's targets, and with split DWARF or without.
    pub fn general_pass(&self) -> Option<&str> {
        let pass = self.pass.as_deref()?.trim_end_matches(".dwo");
        Some(
            OF_EVERY_TARGET
                .into_iter()
                .find(|name| pass.ends_with(name))
                .unwrap_or(pass),
        )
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

impl FrozenFamily {
    /// Its pieces, and its ways to repeat but for the plainest.
    pub fn piece_names(&self) -> BTreeSet<&str> {
        let pieces = self
            .parts
            .iter()
            .flat_map(|part| &part.pieces)
            .map(|piece| piece.kind.as_str());
        let repeats = self.parts.iter().map(|part| part.repeat.as_str());
        pieces
            .chain(repeats.filter(|repeat| !["once", "sequence"].contains(repeat)))
            .collect()
    }
}

impl Lead {
    /// A lead that was seen, and not foreseen.
    pub fn certain(target: Target, size: u32) -> Self {
        Self {
            target,
            score: 1.0,
            size,
        }
    }
}

impl HuntRun {
    /// Whether both are records of one run, perhaps taken at different times.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.started, self.seed) == (&other.started, other.seed)
    }

    pub fn count(&mut self, step: &Step) {
        self.tried += u64::from(matches!(
            step.outcome,
            StepOutcome::Tried | StepOutcome::Rejected
        ));
        self.rejected += u64::from(step.outcome == StepOutcome::Rejected);
    }
}

impl SubjectPair {
    /// Whether the control is another build, and not the suspect without debug info.
    pub fn has_rival(&self) -> bool {
        self.control.id.debug_info
    }

    /// The suspect's points, and then the control's.
    pub fn points(&self, family: &FrozenFamily, pairs: &[SizePair]) -> [Vec<Point>; 2] {
        let name = format!("family.{}", family.language.extension());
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
        [
            pairs.iter().map(suspect).collect(),
            pairs.iter().map(control).collect(),
        ]
    }
}

impl Find {
    fn first_number() -> u32 {
        1
    }

    /// The size at which the symptom is plain to see.
    pub fn size(&self) -> u32 {
        self.proof.shown.size
    }

    /// Whether the finding is a limit that the suspect hits, and not a growth.
    pub fn is_limit(&self) -> bool {
        self.proof.shown.suspect.status.is_limit()
    }

    /// Such as `time-machine-code-sinking`. It is safe as a file's name.
    pub fn name(&self) -> String {
        let pass = self.target.pass.as_deref().unwrap_or_default();
        let slug = slug(&format!("{} {pass}", self.target.symptom));
        let number = (self.number > 1).then(|| self.number.to_string());
        Vec::from_iter(slug.split('-').take(12).chain(number.as_deref())).join("-")
    }

    /// Its bug report's folder, from the hunt's.
    pub fn folder(&self) -> String {
        format!("findings/{}", self.name())
    }

    /// The name of its program in that folder.
    pub fn input_name(&self, size: impl std::fmt::Display) -> String {
        format!("size-{size}.{}", self.proof.family.language.extension())
    }

    /// The name of its template in that folder.
    pub fn template_name(&self) -> String {
        let extension = self.proof.family.language.extension();
        format!("{}.{extension}.jinja", self.name())
    }
}

impl From<&Family> for FrozenFamily {
    fn from(family: &Family) -> Self {
        Self {
            language: family.language().into(),
            template: family.template(),
            flags: family.flags(),
            pieces: family.to_string(),
            parts: family.names(),
            weight: family.weight(),
            is_doubling: family.is_doubling(),
        }
    }
}

impl From<internal::Language> for Language {
    fn from(language: internal::Language) -> Self {
        match language {
            internal::Language::C => Self::C,
            internal::Language::Cpp => Self::Cpp,
            internal::Language::Rust => Self::Rust,
        }
    }
}
