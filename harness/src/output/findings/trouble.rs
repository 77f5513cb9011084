//! Why figures or classes are missing.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};

use super::{Finding, Kind, at_size, mention};
use crate::analysis::fit::Growth;
use crate::model::text::{list, printable};
use crate::output::workload::Workload;
use crate::store::{Metric, Run, Status};

pub(super) fn in_runs<'w>(workloads: &[Workload], runs: &[Run]) -> Vec<Finding<'w>> {
    let mut warnings = Vec::new();
    if workloads.is_empty() {
        warnings.push("No point was measured.".to_owned());
    }
    if runs.iter().any(|run| !run.finished) {
        warnings.push("A run did not finish, so points are missing; --resume adds them.".into());
    }
    let mut sweeps = BTreeMap::<_, BTreeSet<_>>::new();
    for run in runs {
        if let Some((shard, shards)) = run.shard {
            sweeps
                .entry((&run.sweep_hash, shards))
                .or_default()
                .insert(shard);
        }
    }
    for ((_, shards), present) in sweeps {
        if present.len() < shards as usize {
            let present = present.len();
            warnings.push(format!(
                "These results hold only {present} of {shards} shards."
            ));
        }
    }
    let warning = |text| Finding::overall(None, Kind::Warning, text);
    warnings.into_iter().map(warning).collect()
}

/// One finding for each cause, naming every subject that it touches.
pub(super) fn of<'w>(workload: &'w Workload) -> Vec<Finding<'w>> {
    let mut causes = IndexMap::<_, IndexSet<_>>::new();
    for series in &workload.series {
        let mut blame = |kind, before: String, after: String| {
            let labels = causes
                .entry((series.source(), kind, before, after))
                .or_default();
            labels.insert(mention(series));
        };
        if let Some(stop) = series.stop() {
            let event = match stop.status {
                Status::MemoryLimit => "The memory limit was hit",
                Status::Timeout => "The time limit was hit",
                Status::Rejected => "The input was rejected",
                _ => "The subject crashed",
            };
            let is_fitted = series
                .growth(Metric::PeakHeapBytes)
                .and_then(Growth::rank)
                .is_some();
            let is_expected = stop.status.is_limit() && is_fitted;
            let kind = if is_expected {
                Kind::Detail
            } else {
                Kind::Warning
            };
            blame(
                kind,
                format!("{event}{} under", at_size(stop.size)),
                ".".into(),
            );
        }
        for note in series.points.iter().flat_map(|point| &point.note) {
            blame(
                Kind::Detail,
                "Under".into(),
                format!(": {}", printable(note)),
            );
        }
        for (name, metric, kind) in [
            ("Heap", Metric::PeakHeapBytes, Kind::Calm),
            ("Work", Metric::Work, Kind::Detail),
            ("Time", Metric::PassSeconds, Kind::Detail),
        ] {
            if let Some(Growth::Inconclusive { doubt }) = series.growth(metric) {
                let before = format!("{name} growth is inconclusive under");
                blame(kind, before, format!(": {}.", doubt.reason()));
            }
        }
    }
    let finding = |((source, kind, before, after), labels)| {
        Finding::new(
            workload,
            source,
            kind,
            format!("{before} {}{after}", list(labels)),
        )
    };
    causes.into_iter().map(finding).collect()
}
