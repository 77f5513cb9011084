//! Verifies every series of a selection, several at once.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::Verification;
use crate::model::text::{elide, slug};
use crate::model::verify::Summary;
use crate::process::in_order;
use crate::report::OutputFolder;
use crate::selection::{Lane, Selection};
use crate::workload::Workload;

/// Of each of the two names in the name of a bug report's folder.
const FOLDER_NAME_LENGTH: usize = 60;

/// Gives `take` the summaries in the selection's order. `out` makes the folder for the bug reports,
/// and is called only when the first is due.
pub(crate) fn verify_all(
    selection: &Selection,
    seeds: u64,
    out: impl Fn() -> Result<OutputFolder> + Sync,
    mut take: impl FnMut(Summary) -> Result<()>,
) -> Result<()> {
    let made = OnceLock::new();
    let verify = |(index, (workload, lane)): (usize, (&Workload, &Lane))| {
        let folder = || {
            let out = made.get_or_init(&out).as_ref();
            let out = out.map_err(|error| anyhow!("{error:#}"))?;
            let [name, label] = [&workload.id.name, &lane.runner.id.label]
                .map(|name| elide(name, FOLDER_NAME_LENGTH));
            Ok(out
                .path()
                .join(slug(&format!("{} {name} {label}", index + 1))))
        };
        let verification = Verification {
            workload,
            runner: &lane.runner,
            limits: selection.settings.limits,
            folder: &folder,
        };
        verification.verify(&lane.sizes, seeds)
    };
    let lanes = selection.lanes().enumerate();
    in_order(selection.jobs, lanes, verify, |summary| take(summary?))
}
