//! A user's file.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use dbgstress_ir::{MAX_INPUT_BYTES, Module};
use serde::{Deserialize, Serialize};

use super::program::{check_length, open_input};
use crate::model::text::printable;
use crate::model::{Language, Limits, Status};
use crate::process::child_task::ChildTask;

/// A file as it is, or the programs under a folder, in order of name. `wants` chooses among those,
/// given a language and whether the folder holds IR.
pub(crate) fn programs_at(
    path: &Path,
    wants: impl Fn(Language, bool) -> bool,
) -> Result<Vec<PathBuf>> {
    let name = path.display();
    let metadata = path
        .metadata()
        .with_context(|| format!("cannot read {name}"))?;
    if metadata.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    ensure!(
        metadata.is_dir(),
        "{name} is a pipe or a device; a measured input is read many times, so save it to a file"
    );
    let mut found = Vec::new();
    let walk = walkdir::WalkDir::new(path)
        .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    for entry in walk {
        let entry = entry?;
        // macOS keeps a file's attributes in a neighbour with this prefix.
        let is_attributes = entry.file_name().as_encoded_bytes().starts_with(b"._");
        if !entry.path().is_file() || is_attributes {
            continue;
        }
        if let Some(language) = Language::of(entry.path()) {
            found.push((entry.into_path(), language));
        } else if Language::of(&entry.path().with_extension("")).is_some()
            && let Err(error) = open_input(entry.path())
        {
            // Such as `a.ll.xz`, which its owner takes for a program.
            eprintln!("warning: left out: {}", printable(&format!("{error:#}")));
        }
    }
    let has_ir = found.iter().any(|(_, language)| *language == Language::Ir);
    ensure!(
        !found.is_empty(),
        "{name} holds no .ll or .bc file, and no C, C++ or Rust source"
    );
    let is_wanted = |language| wants(language, has_ir);
    // If nothing is wanted, the user learns most from the error that the files then get.
    if found.iter().any(|&(_, language)| is_wanted(language)) {
        found.retain(|&(_, language)| is_wanted(language));
    }
    Ok(found.into_iter().map(|(path, _)| path).collect())
}

/// Reads IR from a file, or from standard input for `-`, with an error that gives file, line and
/// cause.
pub(crate) fn read_module(path: &Path) -> Result<Module> {
    let (name, source): (_, Box<dyn Read>) = match path == "-" {
        true => (Path::new("<stdin>").display(), Box::new(io::stdin())),
        false => (path.display(), Box::new(open_input(path)?)),
    };
    let mut bytes = Vec::with_capacity(path.metadata().map_or(0, |file| file.len()) as usize);
    let read = source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes);
    let length = read.with_context(|| format!("cannot read {name}"))? as u64;
    check_length(&name, length)?;
    dbgstress_ir::read(&bytes).map_err(|error| anyhow!("{name}:{}: {}", error.line, error.cause))
}

/// Fails if our reader refuses the file. One that is too large to read is left to its points.
pub(crate) fn check_readable(path: &Path, limits: Limits) -> Result<()> {
    let answer = ReadModule(path.display().to_string()).send(limits.relaxed(1))?;
    match answer.complaint {
        Some(complaint) if answer.status == Status::Rejected && path.to_str().is_some() => {
            bail!(complaint)
        }
        _ => Ok(()),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadModule(String);

impl ChildTask for ReadModule {
    const COMMAND: &str = "__read";
    type Reply = ();

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        read_module(Path::new(&self.0)).map(std::mem::forget)
    }
}
