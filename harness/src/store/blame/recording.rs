//! `build.jsonl`: the compiles and links of a real build, written as each starts and ends.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::model::ranking::RealRun;
use crate::store::journal::JournalEntry;

pub(crate) const RECORDING_FILE: &str = "build.jsonl";

/// What happened in a build.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// The build's own command may hold a secret, so there is only its hash. A build that is resumed
    /// starts again.
    BuildStarted {
        directory: PathBuf,
        command_hash: String,
    },
    /// A later one with the same `id` takes its place.
    Started {
        id: usize,
        #[serde(flatten)]
        command: RecordedCommand,
    },
    Ended {
        id: usize,
        #[serde(flatten)]
        run: RealRun,
        /// That of its object, by which a copy or an archive's member is known.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        output_hash: Option<String>,
    },
    /// `ar` has written to this file.
    Archived {
        path: PathBuf,
    },
    /// So many commands were left out as probes.
    Probed {
        commands: usize,
    },
    BuildEnded(RealRun),
}

/// A compiler's command, and what it needs to run again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RecordedCommand {
    pub directory: PathBuf,
    pub command: Vec<String>,
    pub environment: BTreeMap<String, String>,
    /// For each word that names a file which may not last, the name of our copy.
    pub copies: BTreeMap<String, String>,
    /// By the clock that stamps files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<SystemTime>,
    /// The limit that the build set on it, as `ulimit -v` does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address_space_bytes: Option<u64>,
    /// The nearest make or cargo above it.
    #[serde(default)]
    pub started_by: Option<BuildToolRun>,
}

/// What decides where a run of make or cargo takes its flags from.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BuildToolRun {
    pub is_cargo: bool,
    pub directory: PathBuf,
    /// All of make's words. Of cargo's, only those that imply a profile.
    pub command: Vec<String>,
    pub environment: BTreeMap<String, String>,
}

impl JournalEntry for Event {
    const FILE: &str = RECORDING_FILE;
    /// Only its owner can read it, since the commands are whole.
    const MODE: u32 = 0o600;
}
