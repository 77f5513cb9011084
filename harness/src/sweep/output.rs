//! A sweep that keeps its results in a folder, and never loses or overwrites earlier ones.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{check_resumable, describe, sweep};
use crate::analysis::fit::Budget;
use crate::selection::Selection;
use crate::store::{Journal, Results};
use crate::{output, process};

/// Without `--out`, each command gets the next numbered folder in here.
const DEFAULT_PARENT: &str = "dbgstress-out";

/// Measures `selection`, or one shard of it, into `folder`.
pub(crate) fn sweep_into(
    folder: &Path,
    mut selection: Selection,
    shard: Option<(u32, u32)>,
    resume: bool,
) -> Result<Results> {
    let mut run = describe(&selection, shard)?;
    if let Some(shard) = shard {
        selection.keep_shard(shard);
    }
    let mut journal = Journal::open(folder)?;
    let earlier = Results::load(folder)?;
    if !earlier.points.is_empty() {
        let place = folder.display();
        ensure!(
            resume,
            "{place} already holds results; choose another --out, or continue them with `run --resume`"
        );
        let [earlier_run] = &earlier.runs[..] else {
            bail!("cannot resume: {place} does not hold the record of exactly one run");
        };
        check_resumable(earlier_run, &run)
            .with_context(|| format!("cannot resume the run in {place}"))?;
        run.started.clone_from(&earlier_run.started);
        run.command.clone_from(&earlier_run.command);
        eprintln!("resuming after {} points", earlier.points.len());
    }
    journal.record(&run)?;
    process::set_interrupt_hint(format!(
        "interrupted; the points so far are in {}, where `run --resume` with the same flags continues",
        folder.display()
    ));
    let points = sweep(&selection, earlier.points, &mut |point| {
        journal.append(point)
    })?;
    run.finished = true;
    journal.record(&run)?;
    let mut results = Results {
        points,
        runs: vec![run],
    };
    results.sort();
    Ok(results)
}

/// Saves merged results into `folder`, unless that would drop a point that is there already.
pub(crate) fn save_merged(folder: &Path, merged: &Results) -> Result<()> {
    let _lock = Journal::open(folder)?;
    ensure!(
        Results::load(folder)?
            .points
            .iter()
            .all(|point| merged.points.contains(point)),
        "{} already holds other results; choose another --out",
        folder.display()
    );
    merged.save(folder)
}

/// Writes everything that is derived from the points, and returns the report's path.
pub(crate) fn publish(folder: &Path, results: &Results, budget: Option<Budget>) -> Result<PathBuf> {
    output::benchmarks::write(folder, &results.points)?;
    output::write(folder, results, budget)
}

/// Creates `dbgstress-out/KIND-N`, with the next free number.
pub(crate) fn new_default_folder(kind: &str) -> Result<PathBuf> {
    fs::create_dir_all(DEFAULT_PARENT)
        .with_context(|| format!("cannot create {DEFAULT_PARENT}"))?;
    let mut number = last_number(kind).map_or(0, u64::from);
    loop {
        number += 1;
        let folder = numbered(kind, number);
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            // Another run took the number first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot create {}", folder.display()));
            }
        }
    }
}

pub(crate) fn last_default_folder(kind: &str) -> Option<PathBuf> {
    last_number(kind).map(|number| numbered(kind, number.into()))
}

fn numbered(kind: &str, number: u64) -> PathBuf {
    Path::new(DEFAULT_PARENT).join(format!("{kind}-{number}"))
}

fn last_number(kind: &str) -> Option<u32> {
    let names = fs::read_dir(DEFAULT_PARENT)
        .ok()?
        .flatten()
        .map(|entry| entry.file_name());
    names
        .filter_map(|name| {
            name.to_str()?
                .strip_prefix(kind)?
                .strip_prefix('-')?
                .parse()
                .ok()
        })
        .max()
}
