//! What `blame` finds out about many compiles.

use serde::{Deserialize, Serialize};

use super::Symptom;
use super::blame::BlamedUnit;
use super::setting::TriedSetting;

/// The units of a project, worst first.
#[derive(Default)]
pub(crate) struct Ranking {
    pub units: Vec<BlamedUnit>,
    pub coverage: ProjectCoverage,
}

/// How the units relate to the whole project.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct ProjectCoverage {
    /// How many the project has, measured or not. Zero if that is not known.
    #[serde(rename = "units")]
    pub project_units: usize,
    /// `--top`, if it was given.
    pub top: Option<usize>,
    /// Each `--shard` that is included. Empty if the project was not split.
    pub shards: Vec<(u32, u32)>,
    /// `None` if the commands came from a list.
    pub build: Option<BuildOutcome>,
    /// Whether the build has no debug info, so that the figures are those of turning it on.
    #[serde(default)]
    pub assumes_debug_info: bool,
    /// What archives take beyond their members. It is the same on both sides.
    #[serde(default)]
    pub archive_index_bytes: u64,
    /// The whole build as it is, and with no debug info. They follow from the rest.
    pub with: Option<BuildCost>,
    pub without: Option<BuildCost>,
    /// What the settings are to lower, and the settings, best first. `None` unless they were tried.
    pub goal: Option<Symptom>,
    pub settings: Option<Vec<TriedSetting>>,
    /// That of the machine or the container on which they were.
    pub memory_bytes: Option<u64>,
    /// The units that still lack the flags which a baseline recommends.
    #[serde(skip)]
    pub unreached: Vec<String>,
    /// The units that `--top` or `--shard` left out, and how many of them a real peak clears.
    #[serde(skip)]
    pub unchosen: Vec<String>,
    #[serde(skip)]
    pub cleared: usize,
    /// Whether these are only the units that a run had measured when it was interrupted.
    #[serde(default)]
    pub is_interrupted: bool,
}

/// What a whole build takes. Its figures are `None` unless every unit was measured.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BuildCost {
    pub disk_bytes: Option<u64>,
    /// The highest of any one unit, and that unit.
    pub peak_rss_bytes: Option<u64>,
    pub peak_unit: Option<String>,
    pub cpu_seconds: Option<f64>,
    /// Why a figure is missing.
    pub note: Option<String>,
}

/// How the real build went.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct BuildOutcome {
    /// `None` if the recording was cut short.
    pub end: Option<RealRun>,
    /// The units that failed in it, likeliest cause first.
    pub failed: Vec<FailedUnit>,
    /// How many units a cache or a server answered, so that their real cost is not known.
    pub hidden_costs: usize,
    /// How many commands were left out, because they only asked a compiler something or tried it out.
    #[serde(default)]
    pub probes: usize,
    /// A file that is newer than the recording, which may then lack units.
    #[serde(default)]
    pub changed_file: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FailedUnit {
    pub name: String,
    #[serde(flatten)]
    pub run: RealRun,
}

/// How a command went in the real build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RealRun {
    pub exit_status: Option<i32>,
    /// The signal that ended it, or a program that it had started.
    pub signal: Option<i32>,
    /// That of its largest process. Both figures are `None` if the work was done out of our sight.
    pub peak_rss_bytes: Option<u64>,
    pub cpu_seconds: Option<f64>,
}

impl RealRun {
    pub fn succeeded(&self) -> bool {
        self.exit_status == Some(0)
    }
}

impl ProjectCoverage {
    pub fn recommended(&self) -> Option<&TriedSetting> {
        self.settings
            .iter()
            .flatten()
            .find(|setting| setting.is_recommended)
    }

    /// Whether the build failed or was cut short, so that it may have units that were never seen.
    pub fn is_build_unfinished(&self) -> bool {
        (self.build.as_ref()).is_some_and(|build| !build.end.is_some_and(|end| end.succeeded()))
    }

    /// The shards that are not included.
    pub fn missing_shards(&self) -> impl Iterator<Item = (u32, u32)> {
        let count = self.shards.first().map_or(0, |shard| shard.1);
        (1..=count)
            .map(move |index| (index, count))
            .filter(|shard| !self.shards.contains(shard))
    }
}
