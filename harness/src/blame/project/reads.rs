//! All that a result depends on, so that a replay is true to its build, and a resumed ranking keeps only
//! what still holds.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};

use super::{Project, ProjectUnit};
use crate::compile::Compile;
use crate::model::text::path_word;
use crate::model::{Limits, short_hash};
use crate::store::blame::FileState;
use crate::toolchain::hash_of_file;
use crate::toolchain::words::{is_source, text_of};
use crate::verify::object;

/// The key of a result that any limits would give, and of one that only `limits` would.
pub(super) fn keys(compile: &Compile, limits: Limits) -> [String; 2] {
    let words = compile.words(Path::new("output"));
    let facts = (
        &compile.folder,
        compile.products(),
        &compile.env,
        words,
        &compile.tool.version,
        compile.tool.build().ok(),
    );
    let mut hasher = blake3::Hasher::new();
    let finished = hasher.update(format!("{facts:?}").as_bytes()).finalize();
    hasher.update(format!("{limits:?}").as_bytes());
    [finished, hasher.finalize()].map(short_hash)
}

/// `compile`, which also writes the files that it reads into `list`, if its compiler can.
pub(super) fn listing_into(compile: &Compile, list: &Path) -> Compile {
    if compile.reads_ir() || !is_source(&compile.input.path) {
        return compile.clone();
    }
    let kind = compile.tool.kind;
    compile.with_flags(kind.listing_flags(&compile.arguments.flags, &path_word(list)))
}

/// Fails if the build changed a file in `list` after `unit` had read it, unless the replay has
/// `written` the same code all the same.
pub(super) fn check_as_in_build(
    unit: &ProjectUnit,
    project: &Project,
    compile: &Compile,
    list: &Path,
    written: Option<&Path>,
    limits: Limits,
) -> Result<()> {
    let started = unit.listed.started.unwrap_or(SystemTime::now());
    let ended = project.recorded_at;
    let is_later = |file: &PathBuf| {
        let modified = file.metadata().and_then(|file| file.modified());
        modified.is_ok_and(|modified| modified > started && Some(modified) <= ended)
    };
    let files = listed(list)
        .into_iter()
        .map(|file| compile.folder.join(file));
    let Some(file) = files
        .filter(|file| *file != compile.input_path())
        .find(is_later)
    else {
        return Ok(());
    };
    let real = unit.products.first().filter(|_| unit.is_intact);
    let objects = real.zip(written).and_then(|(real, written)| {
        fs::read(real)
            .ok()
            .zip(fs::read(written.join("output")).ok())
    });
    let diff = objects
        .map(|(real, replayed)| object::compare(&real, &replayed, limits))
        .transpose()?;
    ensure!(
        diff.is_some_and(|diff| diff.is_ok_and(|diff| diff.differences.is_empty())),
        "the build changed {} after this unit had read it, so a replay would compile something else",
        file.display()
    );
    Ok(())
}

/// The files in the rule that a compiler has written into `list`.
fn listed(list: &Path) -> Vec<String> {
    let rule = text_of(list)
        .replace("\\\n", " ")
        .replace("\\ ", "\0")
        .replace("\\#", "#")
        .replace("$$", "$");
    let listed = rule
        .lines()
        .next()
        .and_then(|line| line.split_once(": "))
        .unwrap_or_default()
        .1;
    listed
        .split_whitespace()
        .map(|file| file.replace('\0', " "))
        .collect()
}

/// The files in `list`, and those that the command names, such as libraries and profiles.
pub(super) fn files(compile: &Compile, list: &Path) -> Vec<FileState> {
    let words = compile.words(Path::new(""));
    let named = words[1..]
        .iter()
        .filter_map(|word| word.rsplit(['=', ',']).next());
    let named = named
        .filter(|word| !word.starts_with('-'))
        .map(str::to_owned);
    let paths = BTreeSet::from_iter(
        listed(list)
            .into_iter()
            .chain(named)
            .map(|file| compile.folder.join(file)),
    );
    paths
        .into_iter()
        .filter(|path| path.is_file())
        .map(state)
        .collect()
}

pub(super) fn is_unchanged(file: &FileState) -> bool {
    state(file.0.clone()) == *file
}

fn state(path: PathBuf) -> FileState {
    let hash = hash_of_file(&path).map(short_hash).unwrap_or_default();
    (path, hash)
}
