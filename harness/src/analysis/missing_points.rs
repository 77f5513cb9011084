//! What the runs' records say is not among the points.

use std::fmt;

use indexmap::IndexSet;

use crate::model::Run;
use crate::model::text::printable;

/// Points that a sweep should have, and the results do not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MissingPoints {
    Unfinished {
        command: String,
    },
    /// Shard `first` of `count` is missing, and `more` others.
    Shards {
        first: u32,
        count: u32,
        more: u32,
    },
}

/// Each gap once, in the order of the runs.
pub(crate) fn missing_points(runs: &[Run]) -> Vec<MissingPoints> {
    let mut gaps = IndexSet::new();
    for run in runs {
        if !run.finished {
            let command = run.command.clone();
            gaps.insert(MissingPoints::Unfinished { command });
        }
        if let Some((_, count)) = run.shard {
            let siblings = runs
                .iter()
                .filter(|other| other.sweep_hash == run.sweep_hash);
            let shards = siblings.filter_map(|other| other.shard);
            let present: IndexSet<_> = shards.filter(|shard| shard.1 == count).collect();
            let first = (1..=count).find(|&index| !present.contains(&(index, count)));
            let more = count.saturating_sub(present.len() as u32 + 1);
            gaps.extend(first.map(|first| MissingPoints::Shards { first, count, more }));
        }
    }
    gaps.into_iter().collect()
}

/// A clause that can follow `warning: `.
impl fmt::Display for MissingPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unfinished { command } => {
                write!(f, "this run did not finish: {}", printable(command))
            }
            Self::Shards {
                first,
                count,
                more: 0,
            } => write!(f, "shard {first}/{count} is missing"),
            Self::Shards { first, count, more } => {
                write!(f, "shard {first}/{count} and {more} more are missing")
            }
        }
    }
}
