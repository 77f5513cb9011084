//! Learns a tool's version and build, and finds the tools on `PATH`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::words::text_of;
use super::{KINDS, Tool, contain};
use crate::model::{Limits, SubjectName, short_hash};
use crate::process::child_task::ChildTask;
use crate::process::loaded::{ListLoaded, Loaded};
use crate::process::{self, Job, Memo, Scratch};

/// For runs that only ask a tool about itself.
pub(crate) const QUERY_LIMITS: Limits = Limits {
    memory_bytes: 2 << 30,
    timeout: Duration::from_secs(60),
};

/// The system's libraries change with its updates, and are no part of a compiler's build.
const SYSTEM_FOLDERS: [&str; 4] = ["/usr/lib", "/usr/lib64", "/lib", "/lib64"];
const COMPILER_LIBRARIES: [&str; 3] = ["LLVM", "clang", "rustc"];

/// Such as `LLVM 22.1.8`, `clang 19.1.7` or `rustc 1.95.0`. A project has thousands of commands and
/// few compilers, so each is asked once.
pub(crate) fn version_of(program: &str) -> Result<String> {
    static VERSIONS: Memo<String, String> = Memo::new();
    VERSIONS.get(program.to_owned(), || ask_version(program))
}

fn ask_version(program: &str) -> Result<String> {
    let scratch = Scratch::new()?;
    let mut job = Job::new([program, "--version"], QUERY_LIMITS);
    job.timeout /= 6;
    job.stdout = Some(scratch.path("banner"));
    job.confine()?;
    contain(&mut job, &scratch);
    let succeeded = process::run(job)?.succeeded();
    let version = version_in(&text_of(&scratch.path("banner"))).filter(|_| succeeded);
    Ok(version.unwrap_or_else(|| "unknown version".to_owned()))
}

fn version_in(banner: &str) -> Option<String> {
    let has_assertions = banner.contains("with assertions") || banner.contains("+assertions");
    let assertions = String::from_iter(has_assertions.then_some(" with assertions"));
    let marks = ["LLVM version", "clang version", "rustc", "LLD "];
    let known = marks.iter().find_map(|mark| {
        let number = banner.split_once(mark)?.1.split_whitespace().next()?;
        Some(format!("{} {number}{assertions}", mark.split(' ').next()?))
    });
    known.or_else(|| Some(banner.lines().next()?.trim().to_owned()))
}

impl Tool {
    /// A hash of its code, or of its first file where the rest cannot be found.
    pub fn build(&self) -> Result<String> {
        static BUILDS: Memo<String, String> = Memo::new();
        BUILDS.get(self.program.clone(), || {
            let path = which::which(&self.program)?;
            let job = |args: &&str| {
                let words = [self.program.as_str()].into_iter().chain(args.split(' '));
                Job::new(words, QUERY_LIMITS)
            };
            let jobs = self.kind.facts().loading_runs.iter().map(job).collect();
            build_of(&path, jobs).or_else(|_| hash_of_file(&path).map(short_hash))
        })
    }
}

/// A hash of the code that `jobs` run. A patch often changes only a shared library, a plugin, or a
/// program behind a wrapper, so those are hashed too.
pub(crate) fn build_of(program: &Path, jobs: Vec<Job>) -> Result<String> {
    let mut files = BTreeSet::from([program.canonicalize()?]);
    for job in jobs {
        let words = job.words.join(" ");
        for loaded in ListLoaded(job).send(QUERY_LIMITS)?.replies {
            files.extend(match loaded {
                Loaded::Program(path) => Some(path),
                Loaded::Library(path) => Some(path).filter(|path| is_part_of_build(path, &words)),
            });
        }
    }
    hash_of_files(files.iter().filter(|path| path.exists()))
}

fn is_part_of_build(library: &Path, command: &str) -> bool {
    let name = library.file_name().unwrap_or_default().to_string_lossy();
    !SYSTEM_FOLDERS
        .iter()
        .any(|folder| library.starts_with(folder))
        || COMPILER_LIBRARIES.iter().any(|part| name.contains(part))
        || command.contains(&*name)
}

/// Sorted by content, so that the same build has the same hash wherever it is installed.
pub(crate) fn hash_of_files<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<String> {
    let hashes = paths
        .into_iter()
        .map(|path| Ok(*hash_of_file(path)?.as_bytes()));
    let hashes = Vec::from_iter(hashes.collect::<Result<BTreeSet<_>>>()?);
    Ok(short_hash(blake3::hash(hashes.as_flattened())))
}

/// Subjects share libraries of a hundred megabytes, so a file is read again only once it has changed.
pub(crate) fn hash_of_file(path: &Path) -> Result<blake3::Hash> {
    type Stamp = (u64, u64, i64, i64);
    static HASHES: Memo<(PathBuf, Option<Stamp>), blake3::Hash> = Memo::new();
    let stamp = |file: fs::Metadata| (file.ino(), file.len(), file.ctime(), file.ctime_nsec());
    HASHES.get((path.to_owned(), path.metadata().ok().map(stamp)), || {
        let hash = File::open(path)
            .and_then(|file| Ok(blake3::Hasher::new().update_reader(file)?.finalize()));
        hash.with_context(|| format!("cannot read {}", path.display()))
    })
}

/// Every `opt`, `opt-N`, `clang-N` and so on that is on `PATH`, with its version.
pub(crate) fn tools_on_path() -> Vec<(SubjectName, String)> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).flat_map(fs::read_dir);
    let entries = folders.flatten().flatten();
    let mut names =
        Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
    alphanumeric_sort::sort_str_slice(&mut names);
    names.dedup();
    let mut tools = Vec::new();
    for kind in KINDS.iter().map(|kind| kind.name()) {
        let is_release = |release: &str| release.chars().all(|c| c.is_ascii_digit() || c == '.');
        let is_tool = |name: &&String| {
            let (stem, release) = name.split_once('-').unwrap_or((name, ""));
            stem == kind && is_release(release) && which::which(name).is_ok()
        };
        for name in names.iter().filter(is_tool) {
            let version = version_of(name).unwrap_or_else(|error| error.to_string());
            tools.push((SubjectName::tool(kind, name), version));
        }
    }
    tools
}

/// The newest of `tools` that is of `kind`, and works.
pub(crate) fn newest(tools: &[(SubjectName, String)], kind: &str) -> Option<SubjectName> {
    let is_working = |version: &str| version.contains(|c: char| c.is_ascii_digit());
    let of_kind = (tools.iter()).filter(|(name, version)| name.kind == kind && is_working(version));
    let newest = of_kind.max_by(|a, b| super::by_release(&a.1, &b.1));
    newest.map(|(name, _)| name.clone())
}

#[test]
fn a_version_is_found_in_each_banner() {
    for (banner, version) in [
        (
            "Debian LLVM version 22.1.8\n  Optimized build with assertions.",
            "LLVM 22.1.8 with assertions",
        ),
        (
            "Debian clang version 19.1.7 (3)\nTarget: x86_64",
            "clang 19.1.7",
        ),
        ("rustc 1.95.0 (59807616e 2026-04-14)", "rustc 1.95.0"),
        (
            "gcc (Debian 12.2.0-14) 12.2.0\nCopyright",
            "gcc (Debian 12.2.0-14) 12.2.0",
        ),
    ] {
        assert_eq!(version_in(banner).unwrap(), version);
    }
}
