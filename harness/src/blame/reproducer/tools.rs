//! Finds the LLVM tools of a compiler's own release.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::blame::command::{Compile, Tool};
use crate::blame::measure::run_unmeasured;
use crate::model::Limits;
use crate::process::{Job, Scratch};
use crate::runner::version_of;

pub(crate) struct Tools {
    /// The folder that really holds the compiler.
    home: Option<PathBuf>,
    release: u32,
}

impl Tools {
    pub fn of(compile: &Compile) -> Result<Self> {
        let release = match compile.tool {
            Tool::Rustc => release_in_rustc(compile)?,
            _ => compile.release(),
        };
        let program = which::which(&compile.program)
            .ok()
            .and_then(|path| path.canonicalize().ok());
        Ok(Self {
            home: program
                .as_deref()
                .and_then(Path::parent)
                .map(Path::to_owned),
            release: release.context("the compiler does not say which LLVM it has")?,
        })
    }

    /// The program `name`. One beside the compiler is preferred, as a patched build has its own.
    pub fn find(&self, name: &str) -> Result<String> {
        let numbered = format!("{name}-{}", self.release);
        let is_of_release = |program: &str| {
            version_of(program)
                .is_ok_and(|version| version.starts_with(&format!("LLVM {}.", self.release)))
        };
        let beside = self
            .home
            .as_ref()
            .and_then(|home| home.join(name).canonicalize().ok());
        let on_path = [&numbered, name].map(|name| {
            (
                name,
                which::which(name)
                    .ok()
                    .and_then(|path| path.canonicalize().ok()),
            )
        });
        let short = on_path
            .iter()
            .find(|(_, path)| path.is_some() && *path == beside);
        let beside = short
            .map(|(name, _)| (*name).to_owned())
            .or(beside.map(|path| path.display().to_string()));
        (beside
            .into_iter()
            .chain([numbered.clone(), name.to_owned()]))
        .find(|program| is_of_release(program))
        .with_context(|| format!("{numbered} is not installed"))
    }
}

fn release_in_rustc(compile: &Compile) -> Result<Option<u32>> {
    let toolchain = compile.flags.first().filter(|flag| flag.starts_with('+'));
    let words = [&compile.program]
        .into_iter()
        .chain(toolchain)
        .map(String::as_str)
        .chain(["-vV"]);
    let banner = printed_by(words, &compile.folder)?;
    let version = banner
        .split_once("LLVM version: ")
        .map(|(_, version)| version);
    Ok(version.and_then(|version| version.split('.').next()?.parse().ok()))
}

/// The standard output of a quick command.
pub(super) fn printed_by<'a>(
    words: impl IntoIterator<Item = &'a str>,
    folder: &Path,
) -> Result<String> {
    let scratch = Scratch::new()?;
    let mut job = Job::new(words, Limits::default());
    job.folder = Some(folder.to_owned());
    job.stdout = Some(scratch.path("printed"));
    run_unmeasured(job, Limits::default())?;
    Ok(String::from_utf8_lossy(&std::fs::read(scratch.path("printed"))?).into_owned())
}
