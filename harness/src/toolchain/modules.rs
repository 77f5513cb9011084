//! Compiled modules of C++ and Fortran. A run writes its own into a folder of ours, so that it neither
//! changes the user's tree nor saves the next run any work.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::driver::has_extension;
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
    if super::driver::is_fortran(source) {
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
    let has = |start: &str| words.iter().any(|word| word.starts_with(start));
    if !words
        .iter()
        .any(|word| word == "-fmodules-ts" || word == "-fmodules")
    {
        return Vec::new();
    }
    let is_header = has_extension("h hh hpp hxx H", &source.to_string_lossy());
    if is_header || has("-fmodule-header") || words.iter().any(|word| word.ends_with("-header")) {
        let given = words
            .iter()
            .filter(|word| !word.is_empty() && source.ends_with(word));
        return given
            .flat_map(|word| [word.clone(), format!("./{word}")])
            .collect();
    }
    // No macro and no header can declare a module, so the source's own text tells.
    let text = std::fs::read(source).unwrap_or_default();
    let declared = |statement: &str| {
        let mut words = statement
            .split_whitespace()
            .skip_while(|word| *word != "module");
        let is_exported = statement.split_whitespace().any(|word| word == "export");
        let name = words.next().map(|_| String::from_iter(words))?;
        let name = name.split("[[").next()?;
        let is_name = name
            .chars()
            .all(|c| c.is_alphanumeric() || "_.:".contains(c));
        (is_name && !name.is_empty() && (is_exported || name.contains(':')))
            .then(|| name.to_owned())
    };
    let text = String::from_utf8_lossy(&text);
    text.trim_start_matches('\u{feff}')
        .split([';', '\n'])
        .filter_map(declared)
        .collect()
}

fn replace_value(job: &mut Job, flag: &str, value: &str) {
    let given = job.words.iter_mut().filter(|word| word.starts_with(flag));
    given.for_each(|word| *word = format!("{flag}{value}"));
}

/// The line that sets the root, and those that say where the modules that `job` may import lie.
fn given_map(job: &Job) -> Result<(String, String)> {
    let folder = job.folder.clone().unwrap_or_default();
    let by_flag = job
        .words
        .iter()
        .rev()
        .find_map(|word| word.strip_prefix(GCC_MAPPER));
    let by_command = job.env.iter().rfind(|set| set.0 == GCC_MAPPER_VARIABLE);
    let mapper = (by_flag.map(str::to_owned))
        .or(by_command.map(|set| set.1.clone()))
        .or(std::env::var(GCC_MAPPER_VARIABLE).ok());
    let Some(mapper) = mapper else {
        return Ok((
            format!("$root {GCC_CACHE}\n"),
            default_map(&folder.join(GCC_CACHE)),
        ));
    };
    ensure!(
        folder.join(&mapper).is_file(),
        "the module mapper `{mapper}` is no file, and would have gcc replace the build's own module"
    );
    let map = std::fs::read_to_string(folder.join(&mapper))
        .with_context(|| format!("cannot read {mapper}"))?;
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
