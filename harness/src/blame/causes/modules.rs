//! Gets the modules that the guilty passes saw out of one more compile.
//!
//! Bisection would need a compile to number the passes first. So LLVM prints the module at each run
//! of the pass on the guilty function, and what it printed is there even if it then hits a limit.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::records::CountRecords;
use crate::blame::reproducer::capture::emitting_bitcode;
use crate::compile::Compile;
use crate::model::cause::Cause;
use crate::model::text::path_word;
use crate::model::{Limits, Place, Stage};
use crate::object_files::ObjectFile;
use crate::process::child_task::ChildTask;
use crate::process::{self, Scratch};
use crate::toolchain::pass_names::{is_inliner, printing_names};
use crate::toolchain::words::owned;

/// The first release that prints into files. Earlier ones print on standard error, a word at a time.
const DUMP_FOLDER_RELEASE: u32 = 18;
pub(super) struct ShownModules {
    scratch: Scratch,
    /// The pass at which modules were printed, and the function to count in them.
    printed: Option<(String, Option<String>)>,
    /// The module that the back end gets, or why there is none.
    optimized: Result<PathBuf, String>,
    input: Option<PathBuf>,
}

impl ShownModules {
    /// `finishes` says that the compile is known to end within its limits.
    pub fn make(
        compile: &Compile,
        passes: &[(&Place, Stage)],
        finishes: bool,
        limits: Limits,
    ) -> Result<Self> {
        let scratch = Scratch::new()?;
        let is_wanted = |wanted| passes.iter().any(|&(_, stage)| stage == wanted);
        let facts = compile.tool.kind.facts();
        let is_back_end = facts.only_stage == Some(Stage::BackEnd);
        let input = (is_back_end || is_wanted(Stage::FrontEnd))
            .then(|| input_as_text(compile, &scratch, limits))
            .transpose()?;
        if is_back_end {
            return Ok(Self {
                scratch,
                printed: None,
                optimized: input.clone().ok_or_else(String::new),
                input,
            });
        }
        for folder in ["printed", "written"] {
            fs::create_dir(scratch.path(folder))?;
        }
        // A pass without a function may be printed at each of them, but no inliner is.
        let can_print = |place: &Place| place.function.is_some() || is_inliner(&place.pass);
        let printed = passes
            .iter()
            .find(|&&(place, stage)| stage == Stage::Optimizer && can_print(place));
        let printed = printed.map(|&(place, _)| place);
        let mut options = printed
            .map(|place| printing_options(place, finishes))
            .unwrap_or_default();
        let release = compile.llvm_release()?;
        let has_folder = release.is_none_or(|release| release >= DUMP_FOLDER_RELEASE);
        if has_folder && printed.is_some() {
            options.push(format!(
                "-ir-dump-directory={}",
                scratch.path("printed").display()
            ));
        }
        let as_text = (passes.len() > usize::from(printed.is_some())).then_some(facts.to_text);
        let options = options
            .iter()
            .flat_map(|option| compile.tool.kind.to_llvm(option))
            .flatten();
        let (output, temporary) = (scratch.path("written/output"), Scratch::new()?);
        let mut job = (emitting_bitcode(compile)
            .with_flags(as_text)
            .with_flags(options))
        .job(&output, &temporary, limits)?;
        if !has_folder {
            let file = path_word(&scratch.path("printed/all"));
            (job.words).splice(..0, owned(&["sh", "-c", r#"exec "$@" 2>"$0""#, &file]));
        }
        let outcome = process::run(job)?;
        let written = fs::read_dir(scratch.path("written"))?
            .flatten()
            .map(|entry| entry.path());
        let mut written = written
            .filter(|path| *path == output || path.extension().is_some_and(|kind| kind == "ll"));
        let optimized = match written.next().filter(|_| outcome.succeeded()) {
            Some(path) => Ok(path),
            None => Err(format!(
                "the compile that was to show its module {}",
                outcome.ending
            )),
        };
        // An inliner that was stopped has left its records in the functions that it was to inline.
        let counted = |place: &Place| {
            place
                .function
                .clone()
                .filter(|_| finishes || !is_inliner(&place.pass))
        };
        let printed = printed.map(|place| (place.pass.clone(), counted(place)));
        Ok(Self {
            scratch,
            printed,
            optimized,
            input,
        })
    }

    pub fn optimized(&self) -> Result<&Path> {
        (self.optimized.as_deref()).map_err(|why| anyhow::anyhow!("{why}"))
    }

    /// Whose records fill the function of `place`.
    pub fn causes(&self, place: &Place, stage: Stage, limits: Limits) -> Result<Vec<Cause>> {
        let mut place = place.clone();
        let files = match (&self.printed, stage) {
            (Some((pass, function)), _) if *pass == place.pass => {
                place.function.clone_from(function);
                let files = fs::read_dir(self.scratch.path("printed"))?;
                let files: Vec<_> = files.flatten().map(|entry| entry.path()).collect();
                ensure!(
                    !files.is_empty(),
                    "the compiler did not print the module at that pass"
                );
                files
            }
            (_, Stage::FrontEnd) => Vec::from_iter(self.input.clone()),
            _ => vec![self.optimized()?.to_owned()],
        };
        let task = CountRecords {
            files,
            place,
            spreads_over_blocks: stage == Stage::BackEnd,
        };
        (task.send(limits)?.into_reply("reading the module")).map_err(anyhow::Error::msg)
    }
}

fn input_as_text(compile: &Compile, scratch: &Scratch, limits: Limits) -> Result<PathBuf> {
    let (input, text) = (compile.input_path(), scratch.path("input.ll"));
    if !ObjectFile::at(&input).is_bitcode() {
        return Ok(input);
    }
    let args = [&path_word(&input), "-o", &path_word(&text)];
    (compile.run_sibling("llvm-dis", &args, "".as_ref(), limits))
        .context("reading bitcode needs llvm-dis")?;
    Ok(text)
}

/// An inliner brings the records in, so its module is printed afterwards, if there is such a time.
fn printing_options(place: &Place, finishes: bool) -> Vec<String> {
    let moment = if finishes && is_inliner(&place.pass) {
        "after"
    } else {
        "before"
    };
    let filter = (place.function.iter()).map(|symbol| format!("-filter-print-funcs={symbol}"));
    let always = [
        format!("-print-{moment}={}", printing_names(&place.pass)),
        "-print-module-scope".to_owned(),
    ];
    filter.chain(always).collect()
}
