//! `build.jsonl`: the compiles and links of a real build, written as each starts and ends.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::model::ranking::RealRun;
use crate::store::{FORMAT, Journal};

pub(crate) const RECORDING_FILE: &str = "build.jsonl";

/// What happened in a build.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// The build's own command may hold a secret, so there is only its hash.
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
        run: StoredRun,
    },
    BuildEnded(StoredRun),
}

/// A compiler's command, and what it needs to run again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RecordedCommand {
    pub directory: PathBuf,
    pub command: Vec<String>,
    pub environment: BTreeMap<String, String>,
    /// For each word that names a file which may not last, the name of our copy.
    pub copies: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct StoredRun {
    exit_status: Option<i32>,
    signal: Option<i32>,
    peak_rss_bytes: Option<u64>,
    cpu_seconds: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct Line<E> {
    format: u32,
    #[serde(flatten)]
    event: E,
}

/// A recording that is open for writing.
pub(crate) struct EventJournal(Journal);

impl EventJournal {
    /// Only its owner can read it, since the commands are whole.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(RECORDING_FILE);
        (File::options().create(true).append(true).mode(0o600))
            .open(&path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Journal::open(folder, RECORDING_FILE).map(Self)
    }

    pub fn append(&mut self, event: &Event) -> Result<()> {
        self.0.append(&Line {
            format: FORMAT,
            event,
        })
    }

    /// Hands each event of the recording in `folder` to `take`.
    pub fn read(folder: &Path, mut take: impl FnMut(Event) -> Result<()>) -> Result<()> {
        Journal::read(&folder.join(RECORDING_FILE), |line: Line<Event>| {
            take(line.event)
        })
        .map(drop)
    }
}

impl From<RealRun> for StoredRun {
    fn from(run: RealRun) -> Self {
        Self {
            exit_status: run.exit_status,
            signal: run.signal,
            peak_rss_bytes: run.peak_rss_bytes,
            cpu_seconds: run.cpu_seconds,
        }
    }
}

impl From<StoredRun> for RealRun {
    fn from(run: StoredRun) -> Self {
        Self {
            exit_status: run.exit_status,
            signal: run.signal,
            peak_rss_bytes: run.peak_rss_bytes,
            cpu_seconds: run.cpu_seconds,
        }
    }
}
