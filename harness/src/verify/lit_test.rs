//! A change of code as a test in LLVM's own form: a small module, with `RUN` lines that fail today.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::disassembly;
use super::swayed_pass::swayed_pass;
use crate::blame::reproducer::capture::{self, cut_down, emitting_bitcode};
use crate::blame::reproducer::reduce::{CANDIDATE, llvm_reduce};
use crate::compile::Compile;
use crate::model::Limits;
use crate::model::text::{path_word, shell_words};
use crate::model::verify::{Changed, SwayedPass};
use crate::output::progress::Progress;
use crate::process::{self, Job, Scratch};
use crate::toolchain::{LLC, ToolKind};

/// Both sides pass through `opt`, since printing a module may reorder its uses.
const RUN_LINES: &str = "\
; RUN: opt -S -strip-debug %s -o %t.ll && {compile} %t.ll -o %t.out
; RUN: {print} %t.out > %t.without
; RUN: opt -S %s -o %t.ll && {compile} %t.ll -o %t.out
; RUN: {print} %t.out > %t.with
; RUN: diff %t.without %t.with";

/// Each module is run before it is believed, and must sway the same `pass`.
pub(crate) fn lit_test(
    given: &Compile,
    changed: &Changed,
    pass: Option<&SwayedPass>,
    limits: Limits,
    reduce_time: Duration,
    progress: &Progress,
) -> Result<String> {
    let scratch = Scratch::new()?;
    let tools = which::which(given.sibling("opt")?)?.canonicalize()?;
    let tools = shell_words([path_word(&tools.with_file_name(""))]);
    let function = changed.function().unwrap_or_default();
    for (module, mut command) in starts(given, pass, &scratch, limits)? {
        let tool = command.tool.kind.name();
        let print = match tool == LLC.name() {
            true => format!("llvm-objdump {}", shell_words(disassembly::flags(changed))),
            false => "opt -S -strip-debug".to_owned(),
        };
        let compile = format!("{tool} {}", shell_words(&command.arguments.flags));
        let lines = RUN_LINES
            .replace("{compile}", &compile)
            .replace("{print}", &print);
        let test = lines
            .replace("; RUN:", "&&")
            .replace("&& diff", "&& ! diff");
        let test = test.replace('\n', " ").replace("%s", CANDIDATE);
        let test = format!("export PATH={tools}:\"$PATH\" {test} > %t.diff && echo");
        command.input.path = path_word(&scratch.path(CANDIDATE));
        let fails = |module: &[u8]| {
            scratch.write(CANDIDATE, module)?;
            let mut job = Job::new(["sh", "-c", &test], limits.relaxed(2));
            job.folder = Some(scratch.folder().to_owned());
            let own = || swayed_pass(&command, function, limits).map(|own| own.name);
            let is_swayed = |pass: &SwayedPass| own().is_ok_and(|own| own == pass.name);
            anyhow::Ok(process::run(job)?.succeeded() && pass.is_none_or(is_swayed))
        };
        let name = cut_down(given, &module, None, &scratch, limits)?;
        let whole = fs::read(scratch.path(&name))?;
        if !fails(&whole)? {
            continue;
        }
        let (mut small, mut budget) = (whole.clone(), limits.relaxed(1));
        budget.timeout = reduce_time;
        let reduction = llvm_reduce(
            &given.tool,
            (&name, &mut small),
            &test,
            budget,
            None,
            progress,
        );
        let is_reduced = reduction.is_ok() && fails(&small)?;
        let best = if is_reduced { small } else { whole };
        let best = scratch.write(&format!("best-{name}"), best)?;
        let name = cut_down(given, &best, None, &scratch, limits)?;
        ensure!(name.ends_with(".ll"), "the module is too large to read");
        let text = fs::read_to_string(scratch.path(name))?;
        return Ok(format!("{lines}\n\n{text}"));
    }
    bail!("neither opt nor llc shows the same on a module")
}

/// The back end on what the optimizer made, then the pass alone, then the whole optimizer.
fn starts(
    given: &Compile,
    pass: Option<&SwayedPass>,
    scratch: &Scratch,
    limits: Limits,
) -> Result<Vec<(PathBuf, Compile)>> {
    let kind = given.tool.kind;
    if kind.reads_only_ir() {
        return Ok(vec![(given.input_path(), given.clone())]);
    }
    let capture = |compile, runs| capture::capture(compile, runs, scratch, limits);
    let (optimized, llc) = (capture(given, None)?, capture::back_end_of(given)?);
    let mut plain = llc.clone();
    (plain.arguments.flags).retain(|flag| !flag.starts_with("-relocation-model"));
    let mut starts = vec![(optimized.clone(), plain), (optimized, llc)];
    let without_passes = given.with_flags(kind.facts().without_passes.to_vec());
    let module = match pass.and_then(|pass| pass.confirmed_run) {
        Some(run) => capture(given, Some(run - 1))?,
        None => capture(&without_passes, None)?,
    };
    let alone = pass.map(|pass| capture::optimizers_of_pass(given, &pass.name));
    let level = kind.back_end_level(&given.arguments.flags);
    let whole = capture::optimizer_of(given, &format!("default<O{level}>"))?;
    let commands = alone.transpose()?.into_iter().flatten().chain([whole]);
    starts.extend(commands.map(|command| (module.clone(), emitting_bitcode(&command))));
    Ok(starts)
}
