//! Publishes a bug report: its script is run first, and its folder is never one that a user has changed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::model::text::path_word;
use crate::model::{Limits, Secrets, Status};
use crate::output::bug_report::{BugReport, Expected, SCRIPT};
use crate::process::Ending::{Exited, OverMemoryLimit, TimedOut};
use crate::process::{self, Job, Scratch};
use crate::store::write_atomically;
use crate::toolchain::{contain, failure};

/// Holds a hash of the other files, as we left them.
const SEAL: &str = ".seal";
/// A script compiles at most twice, and may print its program first.
const TIMEOUT_FACTOR: u32 = 3;

/// Writes the report, and returns the path of `report.md`. If something is `expected` of its script,
/// that is tried first.
pub(crate) fn publish(
    mut report: BugReport,
    folder: &Path,
    expected: impl Into<Option<Expected>>,
    limits: Limits,
) -> Result<PathBuf> {
    if let Some(expected) = expected.into() {
        try_script(&mut report, expected, limits)?;
    }
    let path = report.write(folder)?;
    write_atomically(&folder.join(SEAL), seal_of(folder)?.as_bytes())?;
    Ok(path)
}

/// Runs a copy of the script from another folder. The report says so if it does not do as `expected`.
fn try_script(report: &mut BugReport, expected: Expected, limits: Limits) -> Result<()> {
    let (copy, elsewhere) = (Scratch::new()?, Scratch::new()?);
    report.write(copy.folder())?;
    let script = path_word(&copy.path(SCRIPT));
    let mut job = Job::new(["sh", &script], limits.relaxed(TIMEOUT_FACTOR));
    job.folder = Some(elsewhere.folder().to_owned());
    job.stdout = Some(elsewhere.path("printed"));
    job.env.clone_from(&report.script_variables);
    job.secrets = Secrets::new(job.env.clone());
    job.confine()?;
    contain(&mut job, &elsewhere);
    job.set_env("CLANG_MODULE_CACHE_PATH", elsewhere.folder().display());
    let outcome = process::run(job)?;
    let shows_diff = fs::read(elsewhere.path("printed"))?.starts_with(b"--- ");
    let (ending, status) = (outcome.ending, failure::classify(&outcome).status);
    let has_compiled = matches!(ending, Exited(0) | TimedOut | OverMemoryLimit);
    // A shell reports a signal as a status above 128.
    let has_crashed = matches!(ending, Exited(129..)) || status == Status::Crashed;
    let (should, did) = match expected {
        Expected::Cost => ("compile the input", has_compiled),
        Expected::Difference => ("show the difference", ending == Exited(1) && shows_diff),
        Expected::Crash => ("show the crash", has_crashed),
    };
    if !did {
        report.sentences.push(format!(
            "{SCRIPT} did not {should} when it was run from another folder: it {ending}."
        ));
        let said = outcome
            .stderr_tail()
            .map(|said| said.replace(&path_word(copy.folder()), "."));
        report
            .listings
            .extend(said.map(|said| (format!("What {SCRIPT} said"), said)));
    }
    Ok(())
}

pub(crate) fn was_published(folder: &Path) -> bool {
    folder.join(SEAL).exists()
}

/// The first of `wanted`, `wanted-2` and so on that is free. An earlier report would pass for this
/// run's, so it is removed, unless someone has changed its folder or it holds `input`.
pub(crate) fn free_folder(wanted: &Path, input: Option<&Path>) -> Result<PathBuf> {
    let input = input.map(Path::canonicalize).transpose()?;
    let (mut folder, mut number) = (wanted.to_owned(), 1);
    while let Ok(found) = folder.symlink_metadata() {
        let is_as_left = found.is_dir()
            && fs::read_to_string(folder.join(SEAL))
                .is_ok_and(|seal| seal_of(&folder).is_ok_and(|now| now == seal));
        let holds_input = (input.as_ref().zip(folder.canonicalize().ok()))
            .is_some_and(|(input, folder)| input.starts_with(folder));
        if is_as_left && !holds_input {
            fs::remove_dir_all(&folder)
                .with_context(|| format!("cannot remove {}", folder.display()))?;
            break;
        }
        number += 1;
        folder = format!("{}-{number}", wanted.display()).into();
    }
    Ok(folder)
}

fn seal_of(folder: &Path) -> std::io::Result<String> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names = entries.collect::<std::io::Result<Vec<_>>>()?;
    names.sort();
    let mut hasher = blake3::Hasher::new();
    for name in names.iter().filter(|name| *name != SEAL) {
        hasher.update(name.as_encoded_bytes());
        hasher.update_reader(fs::File::open(folder.join(name))?)?;
    }
    Ok(hasher.finalize().to_string())
}
