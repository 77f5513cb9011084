//! Many compiles and links, from a recorded build or from a list, and how they are measured.
//!
//! ```text
//! commands ─► Plan: units, and what each reads of the others ─► Survey ─► Ranking
//!                                   a Mirror for each side ─────┘
//! ```

mod closer;
mod listed;
mod mirror;
mod names;
mod plan;
mod reads;
mod schedule;
mod settings;
mod sides;
mod survey;
mod unit;

use std::path::PathBuf;
use std::time::SystemTime;

use super::build::RestoredFiles;
use crate::compile::Compile;
use crate::model::ranking::RealRun;
pub(crate) use listed::Listed;
pub(crate) use plan::Plan;
pub(crate) use schedule::Schedule;
pub(crate) use sides::{BothMirrors, MirrorHome};
pub(crate) use survey::Survey;
pub(crate) use unit::ProjectUnit;

/// The commands of a project.
#[derive(Default)]
pub(crate) struct Project {
    /// Files are named from here.
    pub root: PathBuf,
    /// In the order in which they started.
    pub commands: Vec<Listed>,
    /// For a recorded build, how it ended, unless the recording was cut short.
    pub build_end: Option<Option<RealRun>>,
    pub recorded_at: Option<SystemTime>,
    /// A file that is newer than the recording.
    pub changed_file: Option<PathBuf>,
    /// Those that the build has written.
    pub archives: Vec<PathBuf>,
    /// How many of its commands were left out as probes.
    pub probes: usize,
    /// The commands of a recorded build may read these.
    pub restored: Option<RestoredFiles>,
}

impl Project {
    /// The distinct units, in the order in which they started.
    pub fn units(&self) -> Vec<ProjectUnit<'_>> {
        Plan::of(self).units
    }

    /// The compile of a build that had no other, and no other failure.
    pub fn only_compile(&self) -> Option<Compile> {
        let has_succeeded = self.build_end.flatten().is_some_and(|end| end.succeeded());
        let mut units = self.units();
        units.retain(|unit| !unit.joins_own_sources);
        match &units[..] {
            [unit] if has_succeeded || unit.has_failed() => unit.compile().ok(),
            _ => None,
        }
    }

    /// Whether the recording ends before the build did, or the build was interrupted.
    pub fn was_cut_short(&self) -> bool {
        let is_interrupt = |signal| [libc::SIGINT, libc::SIGTERM].contains(&signal);
        self.build_end.is_some_and(|end| {
            end.is_none_or(|end| {
                end.signal
                    .or(end.exit_status.map(|status| status - 128))
                    .is_some_and(is_interrupt)
            })
        })
    }
}
