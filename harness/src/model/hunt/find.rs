//! A hunt's finding, and the evidence for it.

use std::collections::BTreeSet;

use dbgstress_generators::internal::{self, Family};
use serde::{Deserialize, Serialize};

use super::{HuntTarget, SubjectPair};
use crate::model::cause::Cause;
use crate::model::remedy::TriedRemedy;
use crate::model::stored::{HuntFigures, StoredAs, StoredForm, StoredGrammar};
use crate::model::text::slug;
use crate::model::{Language, Measurement, Symptom};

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
    /// For changed code, a test in LLVM's own form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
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
            test: None,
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
