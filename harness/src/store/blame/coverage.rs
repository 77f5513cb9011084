//! What a ranking's `blame.json` says of the project as a whole.

use serde::{Deserialize, Serialize};

use super::recording::StoredRun;
use crate::model::ranking::{BuildOutcome, Coverage};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCoverage {
    units: usize,
    top: Option<usize>,
    shards: Vec<(u32, u32)>,
    build: Option<StoredBuild>,
}

#[derive(Serialize, Deserialize)]
struct StoredBuild {
    end: Option<StoredRun>,
    failed: Vec<StoredFailure>,
    hidden_costs: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredFailure {
    name: String,
    #[serde(flatten)]
    run: StoredRun,
}

impl From<Coverage> for StoredCoverage {
    fn from(coverage: Coverage) -> Self {
        let failure = |(name, run): (_, _)| StoredFailure {
            name,
            run: StoredRun::from(run),
        };
        Self {
            units: coverage.project_units,
            top: coverage.top,
            shards: coverage.shards,
            build: coverage.build.map(|build| StoredBuild {
                end: build.end.map(Into::into),
                failed: build.failed.into_iter().map(failure).collect(),
                hidden_costs: build.hidden_costs,
            }),
        }
    }
}

impl From<StoredCoverage> for Coverage {
    fn from(stored: StoredCoverage) -> Self {
        let failure = |failure: StoredFailure| (failure.name, failure.run.into());
        Self {
            project_units: stored.units,
            top: stored.top,
            shards: stored.shards,
            build: stored.build.map(|build| BuildOutcome {
                end: build.end.map(Into::into),
                failed: build.failed.into_iter().map(failure).collect(),
                hidden_costs: build.hidden_costs,
            }),
        }
    }
}
