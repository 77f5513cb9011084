//! Finds a tool, and learns its version, its build and whether the probe works on it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::probe::{self, Probe};
use super::{Driver, Tool};
use crate::process::{self, Ending, Job, Limits, Outcome};
use crate::subject::{read_from_start, short_hash};

/// For runs that only ask a tool about itself.
pub(super) const QUERY_LIMITS: Limits = Limits {
    memory_bytes: 1 << 30,
    timeout: Duration::from_secs(5),
};

impl Tool {
    /// `program` is a path, or a name on `PATH`.
    pub fn find(driver: Driver, program: &str, args: Vec<String>) -> Result<Self> {
        let path = which::which(program).with_context(|| {
            format!("cannot run `{program}`; `dbgstress list` shows the tools on PATH")
        })?;
        // The loader's log shows what a wrapper script starts, and which libLLVM that loads.
        let mut job = version_job(&path);
        job.env.push(("LD_DEBUG".to_owned(), "libs".to_owned()));
        let (version, bare) = ask_version(job)?;
        Ok(Self {
            driver,
            args,
            version,
            build: build_of(&path, &bare.stderr)?,
            unprobeable: try_probe(&path, bare.ending)?,
            program: path,
        })
    }
}

fn try_probe(program: &Path, bare_ending: Ending) -> Result<Option<&'static str>> {
    if !probe::IS_BUILT {
        return Ok(Some("this system does not use glibc"));
    }
    let mut job = version_job(program);
    let probe = Probe::attach_to(&mut job, QUERY_LIMITS)?;
    let probed = process::run(job, None, None)?;
    if bare_ending == Ending::Exited(0) && probed.ending != bare_ending {
        return Ok(Some(
            "the program fails with it loaded, as sanitizer builds do",
        ));
    }
    Ok(probe.read(probed.peak_rss_bytes, 0)?.err())
}

fn version_job(program: &Path) -> Job {
    Job::new(program, vec!["--version".to_owned()], QUERY_LIMITS)
}

fn ask_version(job: Job) -> Result<(String, Outcome)> {
    let stdout = process::scratch_file()?;
    let outcome = process::run(job, None, Some(&stdout))?;
    let banner = read_from_start(&stdout)?;
    Ok((version_in(&String::from_utf8_lossy(&banner)), outcome))
}

/// Every `opt`, `opt-N`, `llc` and `llc-N` on `PATH`, as a subject's name and a version.
pub(crate) fn tools_on_path() -> Vec<(String, String)> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let entries = std::env::split_paths(&path)
        .flat_map(fs::read_dir)
        .flatten()
        .flatten();
    let names: BTreeSet<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    let mut tools = Vec::new();
    for driver in Driver::ALL {
        let is_release = |release: &str| release.chars().all(|c| c.is_ascii_digit() || c == '.');
        let is_tool = |name: &&String| match name.split_once('-') {
            Some((stem, release)) => stem == driver.name() && is_release(release),
            None => *name == driver.name(),
        };
        for name in names.iter().filter(is_tool) {
            let Ok(program) = which::which(name) else {
                continue;
            };
            let version = match ask_version(version_job(&program)) {
                Ok((version, _)) => version,
                Err(error) => error.to_string(),
            };
            tools.push((format!("{}:{name}", driver.name()), version));
        }
    }
    tools
}

fn version_in(banner: &str) -> String {
    let number = banner
        .split_once("LLVM version")
        .and_then(|(_, rest)| rest.split_whitespace().next());
    let assertions = if banner.contains("with assertions") {
        " with assertions"
    } else {
        ""
    };
    number.map_or("unknown version".to_owned(), |number| {
        format!("LLVM {number}{assertions}")
    })
}

/// A patch to LLVM often changes only a shared library, so those are hashed with the program.
fn build_of(program: &Path, loader_log: &str) -> Result<String> {
    let mut files = vec![program.to_owned()];
    for line in loader_log.lines() {
        if let Some((_, library)) = line.split_once("calling init: ") {
            let library = PathBuf::from(library);
            let name = library.file_name().unwrap_or_default().to_string_lossy();
            files.extend(name.contains("LLVM").then(|| library.clone()));
        } else if let Some((_, started)) = line.split_once("transferring control: ") {
            files.extend(which::which(started));
        }
    }
    let files: BTreeSet<_> = files.into_iter().flat_map(fs::canonicalize).collect();
    // Sorted by content, so that the same build has the same hash wherever it is installed.
    let mut hashes = BTreeSet::new();
    for path in files {
        let mut hasher = blake3::Hasher::new();
        File::open(&path)
            .and_then(|file| hasher.update_reader(file))
            .with_context(|| format!("cannot read {}", path.display()))?;
        hashes.insert(*hasher.finalize().as_bytes());
    }
    Ok(short_hash(blake3::hash(
        Vec::from_iter(hashes).as_flattened(),
    )))
}
