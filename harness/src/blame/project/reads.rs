//! All that a result depends on, so that a resumed ranking keeps only what still holds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::compile::Compile;
use crate::model::text::path_word;
use crate::model::{Limits, short_hash};
use crate::store::blame::FileState;
use crate::toolchain::hash_of_file;
use crate::toolchain::words::is_source;

/// The key of a result that any limits would give, and of one that only `limits` would.
pub(super) fn keys(compile: &Compile, limits: Limits) -> [String; 2] {
    let words = compile.words(Path::new("output"));
    let facts = (
        &compile.folder,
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

/// The files in `list`, and those that the command names, such as libraries and profiles.
pub(super) fn files(compile: &Compile, list: &Path) -> Vec<FileState> {
    let rule = String::from_utf8_lossy(&std::fs::read(list).unwrap_or_default()).into_owned();
    let rule = rule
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
    let listed = listed
        .split_whitespace()
        .map(|file| file.replace('\0', " "));
    let words = compile.words(Path::new(""));
    let named = words[1..]
        .iter()
        .filter_map(|word| word.rsplit(['=', ',']).next());
    let named = named
        .filter(|word| !word.starts_with('-'))
        .map(str::to_owned);
    let paths = BTreeSet::from_iter(listed.chain(named).map(|file| compile.folder.join(file)));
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
