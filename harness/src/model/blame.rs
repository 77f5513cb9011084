//! What `blame` finds out about one compile.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::profile::AllocationSite;
use super::remedy::TriedRemedy;
use super::stored::{StoredAs, StoredKind};
use super::{Culprit, Measurement, Quantity, Sides, Symptom};

/// One source file, compiled with debug info and without.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct BlamedUnit {
    /// What a person calls it.
    #[serde(default)]
    pub name: String,
    #[serde(rename = "kind", default, with = "StoredAs::<StoredKind>")]
    pub is_link: bool,
    /// For a link, the first of its inputs.
    pub input: String,
    pub directory: PathBuf,
    /// The command as the user gave it.
    pub command: Vec<String>,
    pub version: Option<String>,
    /// Why it could not be measured. Then it has no sides.
    pub error: Option<String>,
    /// `store` spreads them over several fields.
    #[serde(skip)]
    pub sides: Option<Sides<Measurement>>,
    /// In a build, all that it writes, with the copies of its object in archives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disk_bytes: Option<Sides<u64>>,
    /// Its peak in the real build, if it finished there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub real_peak_rss_bytes: Option<u64>,
    /// Worst first.
    #[serde(default)]
    pub memory_culprits: Vec<Culprit>,
    #[serde(default)]
    pub time_culprits: Vec<Culprit>,
    /// Whether repeated pairs agreed on what debug info adds to the time. `None` if none were run.
    #[serde(rename = "time_confirmed")]
    pub is_time_confirmed: Option<bool>,
    /// Best first. `None` unless they were asked for.
    pub remedies: Option<Vec<TriedRemedy>>,
    /// What they were asked to lower.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Symptom>,
    /// Those of the worst culprit first.
    #[serde(default)]
    pub causes: Vec<Cause>,
    pub notes: Vec<String>,
}

/// How a bug report's input came about, and what it was seen to do.
#[derive(Clone, Default)]
pub(crate) struct Reproduction {
    pub source: ReproducerSource,
    /// What the guilty pass took in it.
    pub cost: f64,
    /// Whether a limit stopped it there.
    pub is_cut_off: bool,
    /// Why there is no module for `opt` or `llc`, and why no copy of the source, if that was tried.
    pub no_module: Option<String>,
    pub no_copy: Option<String>,
    /// What `llvm-reduce` did, or why it did nothing, if it was asked.
    pub reduction: Option<Result<Reduction, String>>,
    /// What held the memory in it before that, if the pass holds much.
    pub sites: Vec<AllocationSite>,
}

/// What a bug report's input is.
#[derive(Clone, Default)]
pub(crate) enum ReproducerSource {
    Module(ModuleMoment, Option<Extract>),
    Preprocessed,
    Copy,
    /// The user's own files, under the user's own command.
    #[default]
    InPlace,
}

/// When a module was taken out of the compile.
#[derive(Clone)]
pub(crate) enum ModuleMoment {
    Given,
    BeforePass(String),
    BeforeBackEnd,
}

/// The part of a module that was kept.
#[derive(Clone)]
pub(crate) struct Extract {
    pub symbol: String,
    pub has_callees: bool,
}

/// The sizes of a module before and after `llvm-reduce`.
#[derive(Clone)]
pub(crate) struct Reduction {
    pub bytes: [usize; 2],
    /// How `llvm-reduce` ended, if it did not finish.
    pub interruption: Option<String>,
}

impl BlamedUnit {
    pub fn recommended(&self) -> Option<&TriedRemedy> {
        self.remedies
            .iter()
            .flatten()
            .find(|one| one.is_recommended)
    }

    /// The culprits for memory, or else for time.
    pub fn culprits(&self, resource: Quantity) -> &[Culprit] {
        match resource {
            Quantity::Bytes => &self.memory_culprits,
            _ => &self.time_culprits,
        }
    }
}
