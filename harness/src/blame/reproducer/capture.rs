//! Takes a module out of a compile, and a function out of a module.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Reportable;
use crate::compile::Compile;
use crate::model::blame::Extract;
use crate::model::text::path_word;
use crate::process::{Job, Scratch};
use crate::toolchain::{BISECT_LIMIT, run_unmeasured};

/// A larger module stays bitcode. Nobody would read its text, which is slow to write and to parse.
const LARGEST_AS_TEXT: u64 = 512 << 10;

/// The same compile, as far as one module of bitcode.
pub(crate) fn emitting_bitcode(given: &Compile) -> Compile {
    let facts = given.tool.kind.facts();
    let (dropped, added) = (facts.against_bitcode, facts.to_bitcode);
    let mut compile = given.with_flags(added.iter().copied());
    let arguments = &mut compile.arguments;
    (arguments.is_incremental, arguments.has_several_modules) = (false, false);
    (arguments.flags).retain(|flag| !dropped.contains(&flag.split('=').next().unwrap_or(flag)));
    compile
}

/// Compiles again, with only so many of the optimizer's runs, and returns the module.
pub(super) fn capture(fault: &Reportable, runs: Option<u32>, scratch: &Scratch) -> Result<PathBuf> {
    let (compile, out) = (emitting_bitcode(fault.compile), scratch.path("captured"));
    std::fs::create_dir(&out)?;
    let limit = runs.and_then(|runs| compile.tool.kind.to_llvm(&format!("{BISECT_LIMIT}={runs}")));
    compile
        .with_flags(limit.unwrap_or_default())
        .make(&out.join("output"), fault.limits)?;
    let written = std::fs::read_dir(&out)?.flatten().map(|entry| entry.path());
    let mut modules = written.filter(|path| {
        path.ends_with("output") || path.extension().is_some_and(|kind| kind == "bc")
    });
    modules.next().context("the compiler wrote none")
}

/// Writes a function of `module`, with its callees or not, or else all of it. Returns the file's name.
pub(super) fn cut_down(
    fault: &Reportable,
    module: &Path,
    cut: Option<&Extract>,
    scratch: &Scratch,
) -> Result<String> {
    let run = |words: Vec<String>| run_unmeasured(Job::new(words, fault.limits));
    let was_text = module.extension().is_some_and(|kind| kind == "ll");
    let [bitcode, text] = ["module.bc", "module.ll"].map(|name| path_word(&scratch.path(name)));
    match cut {
        Some(Extract {
            symbol,
            has_callees,
        }) => {
            let words = [
                fault.compile.sibling("llvm-extract")?,
                format!("--func={symbol}"),
                path_word(module),
                format!("-o={bitcode}"),
            ];
            run(words
                .into_iter()
                .chain(has_callees.then(|| "--recursive".to_owned()))
                .collect())?;
        }
        None if was_text => return Ok(std::fs::copy(module, text).map(|_| "module.ll".to_owned())?),
        None => drop(std::fs::copy(module, &bitcode)?),
    }
    let as_text = || {
        // The text begins with the path that it was read from.
        let words = [
            &fault.compile.sibling("llvm-dis")?,
            "module.bc",
            "-o=module.ll",
        ];
        let mut job = Job::new(words, fault.limits);
        job.folder = Some(scratch.folder().to_owned());
        run_unmeasured(job)
    };
    let is_text = std::fs::metadata(&bitcode)?.len() <= LARGEST_AS_TEXT && as_text().is_ok();
    Ok(if is_text { "module.ll" } else { "module.bc" }.to_owned())
}
