//! Takes a module out of a compile, and a function out of a module.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Finding;
use super::tools::Tools;
use crate::blame::command::{Compile, Tool};
use crate::blame::measure::{BISECT_LIMIT, run_unmeasured};
use crate::model::text::path_word;
use crate::process::{Job, Scratch};

/// A larger module stays bitcode. Nobody would read its text, which is slow to write and to parse.
const LARGEST_AS_TEXT: u64 = 512 << 10;

/// The same compile, as far as one module of bitcode.
pub(super) fn emitting_bitcode(given: &Compile) -> Compile {
    let mut compile = Compile {
        is_incremental: false,
        has_several_modules: false,
        ..given.clone()
    };
    let (dropped, added): (&[&str], &[&str]) = match given.tool {
        Tool::Rustc => (&["--emit", "-Ccodegen-units"], &["--emit=llvm-bc"]),
        Tool::Opt => (&["-S", "-disable-output", "--disable-output"], &[]),
        _ => (&["-S"], &["-c", "-emit-llvm"]),
    };
    compile
        .flags
        .retain(|flag| !dropped.contains(&flag.split('=').next().unwrap_or(flag)));
    compile
        .flags
        .extend(added.iter().map(|&flag| flag.to_owned()));
    compile
}

/// Compiles again, with only so many of the optimizer's runs, and returns the module.
pub(super) fn capture(finding: &Finding, runs: Option<u32>, scratch: &Scratch) -> Result<PathBuf> {
    let (compile, out) = (
        emitting_bitcode(&finding.pair.compile),
        scratch.path("captured"),
    );
    std::fs::create_dir(&out)?;
    let mut job = compile.job(true, &out, finding.limits);
    job.words.extend(
        runs.into_iter()
            .flat_map(|runs| compile.to_llvm(&format!("{BISECT_LIMIT}={runs}"))),
    );
    run_unmeasured(job, finding.limits)?;
    let written = std::fs::read_dir(&out)?.flatten().map(|entry| entry.path());
    let mut modules = written.filter(|path| {
        path.ends_with("output") || path.extension().is_some_and(|kind| kind == "bc")
    });
    modules.next().context("the compiler wrote none")
}

/// Writes a function of `module`, with its callees or not, or else all of it. Returns the file's name.
pub(super) fn cut_down(
    finding: &Finding,
    module: &Path,
    cut: Option<(&String, bool)>,
    tools: &Tools,
    scratch: &Scratch,
) -> Result<String> {
    let run = |words: Vec<String>| run_unmeasured(Job::new(words, finding.limits), finding.limits);
    let was_text = module.extension().is_some_and(|kind| kind == "ll");
    let [bitcode, text] = ["module.bc", "module.ll"].map(|name| path_word(&scratch.path(name)));
    match cut {
        Some((symbol, callees)) => {
            let words = [
                tools.find("llvm-extract")?,
                format!("--func={symbol}"),
                path_word(module),
                format!("-o={bitcode}"),
            ];
            run(words
                .into_iter()
                .chain(callees.then(|| "--recursive".to_owned()))
                .collect())?;
        }
        None if was_text => return Ok(std::fs::copy(module, text).map(|_| "module.ll".to_owned())?),
        None => drop(std::fs::copy(module, &bitcode)?),
    }
    let as_text = || {
        // The text begins with the path that it was read from.
        let words = [&tools.find("llvm-dis")?, "module.bc", "-o=module.ll"];
        let mut job = Job::new(words, finding.limits);
        job.folder = Some(scratch.folder().to_owned());
        run_unmeasured(job, finding.limits)
    };
    let is_text = std::fs::metadata(&bitcode)?.len() <= LARGEST_AS_TEXT && as_text().is_ok();
    Ok(if is_text { "module.ll" } else { "module.bc" }.to_owned())
}
