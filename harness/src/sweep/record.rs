//! Describes a run, and decides from two descriptions whether one may continue the other.

use std::time::SystemTime;

use anyhow::{Result, ensure};
use bytesize::ByteSize;
use indexmap::{IndexMap, IndexSet};

use crate::model::text::shell_words;
use crate::model::{Point, Run, SeriesKey, short_hash};
use crate::process::machine;
use crate::selection::{Reach, Selection};

/// The record of a run that starts now. `selection` is the whole sweep, not a shard of it.
pub(super) fn describe(selection: &Selection, shard: Option<(u32, u32)>) -> Result<Run> {
    let mut subjects = IndexMap::new();
    let mut workloads = IndexSet::new();
    let mut series_list = Vec::new();
    for (workload, lane) in selection.lanes() {
        let key = SeriesKey::new(workload.id(), &lane.runner.id);
        subjects.insert(key.subject.clone(), lane.runner.record());
        workloads.insert(key.workload.clone());
        let sizes = if lane.reach == Reach::Climb {
            &[]
        } else {
            &lane.sizes[..]
        };
        series_list.push((
            key.workload,
            key.seed,
            key.params,
            key.subject,
            key.passes,
            &lane.runner.id.args,
            sizes,
        ));
    }
    let args = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned());
    let words: Vec<_> = ["dbgstress".to_owned()].into_iter().chain(args).collect();
    Ok(Run {
        dbgstress_version: env!("CARGO_PKG_VERSION").to_owned(),
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        command: shell_words(&words),
        machine: machine(),
        subjects: subjects.into_values().collect(),
        samples: selection.samples,
        limits: selection.settings.limits,
        counts_instructions: selection.settings.counter.is_some(),
        shard,
        sweep_hash: short_hash(blake3::hash(&serde_json::to_vec(&series_list)?)),
        workloads: workloads.into_iter().collect(),
        finished: false,
    })
}

/// Fails, naming the difference, unless `now` would measure just as `earlier` did.
pub(super) fn check_resumable(earlier: &Run, now: &Run) -> Result<()> {
    let settings = |run: &Run| {
        let shard = run.shard.map(|(index, count)| format!("{index}/{count}"));
        [
            ("dbgstress", run.dbgstress_version.clone()),
            ("--samples", run.samples.to_string()),
            (
                "--memory-limit",
                format!(
                    "{} ({} bytes)",
                    ByteSize(run.limits.memory_bytes),
                    run.limits.memory_bytes
                ),
            ),
            (
                "--timeout",
                format!("{}s", run.limits.timeout.as_secs_f64()),
            ),
            (
                "--count-instructions",
                if run.counts_instructions {
                    "given"
                } else {
                    "not given"
                }
                .to_owned(),
            ),
            ("--shard", shard.unwrap_or("not given".to_owned())),
        ]
    };
    for ((setting, was), (_, is)) in settings(earlier).into_iter().zip(settings(now)) {
        ensure!(was == is, "{setting} was {was} and is now {is}");
    }
    ensure!(
        earlier.sweep_hash == now.sweep_hash,
        "it has other workloads, sizes, subjects or passes. It began as: {}",
        earlier.command
    );
    for (was, is) in earlier.subjects.iter().zip(&now.subjects) {
        ensure!(
            was.build == is.build,
            "{} was build {} and is now build {}",
            is.subject,
            was.build,
            is.build
        );
    }
    Ok(())
}

/// The same for what only the points record: what each label stood for, and the counter.
pub(super) fn check_measured_alike(earlier: &[Point], now: &Selection) -> Result<()> {
    for point in earlier {
        let was = &point.subject;
        let mut subjects = now.lanes().map(|(_, lane)| &lane.runner.id);
        if let Some(is) = subjects.find(|is| is.label == was.label) {
            ensure!(
                was.is_run_like(is),
                "{} was `{}` and is now `{}`",
                is.label,
                was.name,
                is.name
            );
        }
        if let Some((was, is)) = point.measurement.counter.zip(now.settings.counter) {
            ensure!(was == is, "--counter was {was} and is now {is}");
        }
    }
    Ok(())
}
