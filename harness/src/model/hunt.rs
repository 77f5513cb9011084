//! What a hunt looks for, and what it has found.

use std::collections::BTreeSet;

use dbgstress_generators::internal::{self, Family};

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::remedy::TriedRemedy;
use super::stored::{HuntFigures, StoredAs, StoredForm, StoredGrammar};
use super::text::slug;
use super::{Language, Machine, Measurement, Origin, Point, Sides, SubjectId, Symptom, WorkloadId};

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

/// A confirmed finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Find {
    #[serde(flatten)]
    pub target: HuntTarget,
    #[serde(flatten)]
    pub proof: Proof,
    /// The seed of the run that found it.
    pub seed: u64,
    pub found_after_seconds: f64,
    /// From 1, among the findings that would otherwise have its name.
    #[serde(default = "Find::first_number")]
    pub number: u32,
    pub advice: Option<Advice>,
    /// The keys of the allocation sites that hold most where the blow-up starts, largest first.
    #[serde(default)]
    pub sites: Vec<String>,
    /// Oldest first, with the one that was hunted in. Empty until the finding is examined.
    #[serde(default)]
    pub releases: Vec<Release>,
}

/// How an installed release of the compiler does on a finding's program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Release {
    pub version: String,
    /// `None` if its compiles failed in another way.
    pub has: Option<bool>,
    /// What debug info adds to a cost there, in bytes or seconds.
    pub excess: Option<f64>,
}

/// What `blame --remedies` says of a finding's program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub causes: Vec<Cause>,
    pub remedy: Option<TriedRemedy>,
    /// What it saves, and which share of the excess. Both are `None` if it lets the compile finish.
    pub saves: Option<Symptom>,
    pub saved_share: Option<f64>,
}

/// A reduced family, and the evidence against it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proof {
    #[serde(flatten)]
    pub family: FrozenFamily,
    /// The size at which the symptom is plain to see, compiled as a person would.
    pub shown: SizePair,
    /// For a cost: sizes up to that one, in order, measured by pass.
    #[serde(rename = "ladder")]
    pub pairs: Vec<SizePair>,
    /// For changed code: the functions that differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<String>,
    /// The passes whose memory blows up as fast as the cost does, from the one where that starts.
    #[serde(default)]
    pub carriers: Vec<String>,
}

/// A family as it was when it was measured. Nothing in it depends on today's grammar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FrozenFamily {
    /// The whole family on one line.
    pub pieces: String,
    pub grammar: StoredGrammar,
    /// This and the rest are missing from the hunts of 391c5ab.
    #[serde(default)]
    pub template: String,
    /// How complicated it is.
    #[serde(default)]
    pub weight: u32,
    /// Whether a compiler's work may double with each step.
    #[serde(default, rename = "doubling")]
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
        self.symptom.unit().is_some()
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

impl FrozenFamily {
    pub fn language(&self) -> Language {
        self.grammar.language.into()
    }

    /// Takes what an older hunt did not store from today's grammar.
    pub fn complete(&mut self) -> anyhow::Result<()> {
        *self = Self::from(&self.grammar.clone().into_model()?);
        Ok(())
    }

    /// Its pieces, and its ways to repeat but for the plainest.
    pub fn piece_names(&self) -> BTreeSet<&str> {
        let pieces = self.grammar.parts.iter().flat_map(|part| &part.pieces);
        let repeats = self.grammar.parts.iter().map(|part| &*part.repeat);
        let repeats = repeats.filter(|repeat| !["once", "sequence"].contains(repeat));
        pieces.map(|piece| &*piece.kind).chain(repeats).collect()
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

impl Proof {
    /// A proof that needs no other size.
    pub fn new(family: &Family, shown: SizePair) -> Self {
        Self {
            family: family.into(),
            shown,
            pairs: Vec::new(),
            differences: Vec::new(),
            carriers: Vec::new(),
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

    /// A ladder as the points of a sweep.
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

impl Find {
    /// It has no seed and no time yet.
    pub fn new(target: HuntTarget, proof: Proof) -> Self {
        Self {
            target,
            proof,
            seed: 0,
            found_after_seconds: 0.0,
            number: 1,
            advice: None,
            sites: Vec::new(),
            releases: Vec::new(),
        }
    }

    pub fn is_examined(&self) -> bool {
        !self.releases.is_empty()
    }

    pub fn remedy(&self) -> Option<&TriedRemedy> {
        self.advice.as_ref()?.remedy.as_ref()
    }

    /// The latest release before the one that was hunted in, of those that do not have it.
    pub fn last_good_release(&self, subjects: &SubjectPair) -> Option<&str> {
        let own = &subjects.suspect.version;
        let earlier = self.releases.iter().take_while(|it| it.version != *own);
        Some(&earlier.filter(|it| it.has == Some(false)).last()?.version)
    }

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
        format!("size-{size}.{}", self.proof.family.language().extension())
    }

    /// The name of its template in that folder.
    pub fn template_name(&self) -> String {
        let extension = self.proof.family.language().extension();
        format!("{}.{extension}.jinja", self.name())
    }
}

impl From<&Family> for FrozenFamily {
    fn from(family: &Family) -> Self {
        Self {
            grammar: StoredGrammar::of(family),
            template: family.template(),
            pieces: family.to_string(),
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
