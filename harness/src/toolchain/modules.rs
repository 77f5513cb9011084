//! Compiled modules of C++ and Fortran. A run writes its own into a folder of ours, so that it neither
//! changes the user's tree nor saves the next run any work.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::driver::{HEADERS, has_extension, is_fortran};
use super::words::{has, last_after, text_of};
use crate::process::{Job, Scratch};

const CLANG_CACHE: &str = "-fmodules-cache-path=";
const GCC_MAPPER: &str = "-fmodule-mapper=";
const GCC_MAPPER_VARIABLE: &str = "CXX_MODULE_MAPPER";
const GCC_CACHE: &str = "gcm.cache";

/// Has `job`, which compiles `source`, keep the modules that it builds in `temporary`. Each compiler
/// ignores the other's variable, so this holds behind a wrapper too.
pub(crate) fn redirect(job: &mut Job, source: &Path, temporary: &Scratch) -> Result<()> {
    let cache = temporary.path("modules").display().to_string();
    job.set_env("CLANG_MODULE_CACHE_PATH", &cache);
    replace_value(job, CLANG_CACHE, &cache);
    if is_fortran(&source.to_string_lossy()) {
        // The folder that would have got the modules is searched for others too.
        let given = job.words.iter_mut().filter(|word| word.starts_with("-J"));
        given.for_each(|word| word.replace_range(..2, "-I"));
        (job.words).push(format!("-J{}", temporary.folder().display()));
    }
    let written = written_by(&job.words, source);
    if !written.is_empty() {
        // The first line for a name counts, and only the first of all may set the root.
        let (root, known) = given_map(job)?;
        let own = (written.iter())
            .map(|name| format!("{name} {}\n", temporary.path("module.gcm").display()));
        let map = temporary.write("module.map", root + &String::from_iter(own) + &known)?;
        job.set_env(GCC_MAPPER_VARIABLE, map.display());
        replace_value(job, GCC_MAPPER, &map.display().to_string());
    }
    Ok(())
}

/// The names under which gcc may write a module when it runs `words` on `source`.
pub(crate) fn written_by(words: &[String], source: &Path) -> Vec<String> {
    if !has(words, "-fmodules-ts -fmodules") {
        return Vec::new();
    }
    let asks_for_header =
        |word: &String| word.starts_with("-fmodule-header") || word.ends_with("-header");
    if has_extension(HEADERS, &source.to_string_lossy()) || words.iter().any(asks_for_header) {
        let is_source = |word: &&String| !word.is_empty() && source.ends_with(word);
        let given = words.iter().filter(is_source);
        return Vec::from_iter(given.flat_map(|word| [word.clone(), format!("./{word}")]));
    }
    // No macro and no header can declare a module, so the source's own text tells.
    let declared = |statement: &str| {
        let words = Vec::from_iter(statement.split("[[").next()?.split_whitespace());
        let (before, after) = words.split_at(words.iter().position(|word| *word == "module")?);
        let name = after[1..].concat();
        let is_name = !name.is_empty()
            && name
                .chars()
                .all(|c| c.is_alphanumeric() || "_.:".contains(c));
        (is_name && (before.contains(&"export") || name.contains(':'))).then_some(name)
    };
    let text = text_of(source);
    Vec::from_iter(text.split([';', '\n', '\u{feff}']).filter_map(declared))
}

fn replace_value(job: &mut Job, flag: &str, value: &str) {
    let given = job.words.iter_mut().filter(|word| word.starts_with(flag));
    given.for_each(|word| *word = format!("{flag}{value}"));
}

/// The line that sets the root, and those that say where the modules that `job` may import lie.
fn given_map(job: &Job) -> Result<(String, String)> {
    let folder = job.folder.clone().unwrap_or_default();
    let by_command = job.env.iter().rfind(|set| set.0 == GCC_MAPPER_VARIABLE);
    let mapper = (last_after(&job.words, GCC_MAPPER).map(str::to_owned))
        .or(by_command.map(|set| set.1.clone()))
        .or(std::env::var(GCC_MAPPER_VARIABLE).ok());
    let Some(mapper) = mapper else {
        let known = default_map(&folder.join(GCC_CACHE));
        return Ok((format!("$root {GCC_CACHE}\n"), known));
    };
    let map = std::fs::read_to_string(folder.join(&mapper)).with_context(|| {
        format!("the module mapper `{mapper}` is no file to read, and would have gcc replace the build's own module")
    })?;
    let lines = map.lines().map(|line| format!("{line}\n"));
    Ok(lines.partition(|line| line.starts_with("$root")))
}

/// What gcc assumes without a mapper: `a-b.gcm` is `a:b`, `,/a.h.gcm` is `./a.h`, and any other path
/// is that of a header from the root.
fn default_map(cache: &Path) -> String {
    let line = |file: PathBuf| {
        let file = file.strip_prefix(cache).ok()?.to_str()?;
        let stem = file.strip_suffix(".gcm")?;
        let name = match stem.strip_prefix(",/") {
            Some(header) => format!("./{}", header.replace(",,/", "../")),
            None if stem.contains('/') => format!("/{stem}"),
            None => stem.replace('-', ":"),
        };
        Some(format!("{name} {file}\n"))
    };
    let files = walkdir::WalkDir::new(cache).into_iter().flatten();
    files.filter_map(|entry| line(entry.into_path())).collect()
}
