//! Describes a run, and decides from two descriptions whether one may continue the other.

use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use indexmap::{IndexMap, IndexSet};

use crate::model::text::shell_words;
use crate::model::{Point, Run, short_hash};
use crate::process::machine;
use crate::selection::Selection;
use crate::workload::SizeChoice;

/// The record of a run that starts now. `selection` is the whole sweep, not a shard of it.
pub(super) fn describe(selection: &Selection, shard: Option<(u32, u32)>) -> Result<Run> {
    let mut subjects = IndexMap::new();
    let mut workloads = IndexSet::new();
    let mut series_list = Vec::new();
    for (workload, lane) in selection.lanes() {
        let (id, subject) = (&workload.id, &lane.runner.id);
        let (label, passes, args) = (subject.series_label(), &subject.passes, &subject.args);
        subjects.insert(label.clone(), lane.runner.record());
        workloads.insert(id.name.clone());
        let sizes = match lane.choice {
            SizeChoice::Climb => &[],
            _ => &lane.sizes[..],
        };
        series_list.push((&id.name, id.seed, &id.params, label, passes, args, sizes));
    }
    let args = std::env::args_os().skip(1);
    let args = args.map(|arg| arg.display().to_string());
    Ok(Run {
        dbgstress_version: env!("CARGO_PKG_VERSION").to_owned(),
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        command: shell_words(["dbgstress".to_owned()].into_iter().chain(args)),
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
        let (bytes, seconds) = (run.limits.memory_bytes, run.limits.timeout.as_secs_f64());
        [
            ("dbgstress", run.dbgstress_version.clone()),
            ("--samples", run.samples.to_string()),
            ("--memory-limit", format!("{bytes}B")),
            ("--timeout", format!("{seconds}s")),
            ("--count-instructions", run.counts_instructions.to_string()),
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
        let (label, was, is) = (&is.subject, &was.build, &is.build);
        ensure!(was == is, "{label} was build {was} and is now build {is}");
    }
    Ok(())
}

/// The same for what only the points record: what each label stood for, and the counter.
pub(super) fn check_measured_alike(earlier: &[Point], now: &Selection) -> Result<()> {
    for point in earlier {
        let was = &point.subject;
        let mut subjects = now.lanes().map(|(_, lane)| &lane.runner.id);
        if let Some(is) = subjects.find(|is| is.label == was.label && !was.is_run_like(is)) {
            bail!("{} was `{}` and is now `{}`", is.label, was.name, is.name);
        }
        if let Some((was, is)) = point.measurement.counter.zip(now.settings.counter) {
            ensure!(was == is, "--counter was {was} and is now {is}");
        }
    }
    Ok(())
}
