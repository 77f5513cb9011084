//! A sweep that keeps its results in a folder, and never loses or overwrites earlier ones.

use anyhow::{Context, Result, bail};

use super::record::{check_measured_alike, check_resumable, describe};
use super::{Swept, sweep};
use crate::model::{Point, Results};
use crate::report::OutputFolder;
use crate::selection::Selection;
use crate::store::sweep::save_runs;
use crate::store::{FolderRecord, Journal};

/// Measures `selection`, or one shard of it, into `out`. `ahead` are those of its points that were
/// measured already.
pub(crate) fn sweep_into(
    out: &OutputFolder,
    selection: &Selection,
    shard: Option<(u32, u32)>,
    ahead: Vec<Point>,
) -> Result<Swept<Results>> {
    let folder = out.path();
    let mut run = describe(selection, shard)?;
    let mut selection = selection.clone();
    if let Some(shard) = shard {
        selection.keep_shard(shard);
    }
    let mut journal = Journal::open(folder)?;
    let earlier = Results::load(folder)?;
    out.begin(!earlier.points.is_empty())?;
    if !earlier.points.is_empty() {
        let place = folder.display();
        let [earlier_run] = &earlier.runs[..] else {
            bail!("cannot resume: {place} does not hold the record of exactly one run");
        };
        check_resumable(earlier_run, &run)
            .and_then(|()| check_measured_alike(&earlier.points, &selection))
            .with_context(|| format!("cannot resume the run in {place}"))?;
        run.started.clone_from(&earlier_run.started);
        run.command.clone_from(&earlier_run.command);
        eprintln!("resuming after {} points", earlier.points.len());
    }
    save_runs(folder, std::slice::from_ref(&run))?;

    ahead.iter().try_for_each(|point| journal.append(point))?;
    let swept = sweep(&selection, [earlier.points, ahead].concat(), &mut |point| {
        journal.append(point)
    });
    run.finished = swept.error.is_none();
    let mut results = Results {
        points: swept.measured,
        runs: vec![run],
    };
    save_runs(folder, &results.runs)?;
    results.sort();
    Ok(Swept {
        measured: results,
        error: swept.error,
    })
}
