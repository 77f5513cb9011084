//! Takes a module out of a compile, and a function out of a module.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::compile::Compile;
use crate::model::Limits;
use crate::model::blame::Extract;
use crate::model::text::path_word;
use crate::process::Scratch;
use crate::toolchain::{BISECT_LIMIT, LLC, OPT, Tool, answer_to, pass_names};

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

/// `tool` with `flags` and the options that `given` has for LLVM. It has no input yet.
fn llvm_command(given: &Compile, tool: &Tool, flags: &str) -> Compile {
    let options = given.tool.kind.llvm_options(&given.arguments.flags);
    let flags = flags.split(' ').map(str::to_owned).chain(options);
    Compile::new(tool.clone(), flags, "")
}

/// The `llc` that does what the back end of `given` does.
pub(crate) fn back_end_of(given: &Compile) -> Result<Compile> {
    let level = given.tool.kind.back_end_level(&given.arguments.flags);
    let flags = format!("-O{level} -relocation-model=pic -filetype=obj");
    Ok(llvm_command(
        given,
        &Tool::assumed(&given.sibling("llc")?, &LLC),
        &flags,
    ))
}

/// The `opt` that runs `passes` as `given` would, and writes nothing.
pub(crate) fn optimizer_of(given: &Compile, passes: &str) -> Result<Compile> {
    let opt = Tool::assumed(&given.sibling("opt")?, &OPT);
    let flags = format!("-passes={passes} -disable-output");
    Ok(llvm_command(given, &opt, &flags))
}

/// Those that may run the pass that `given` announces as `pass`, and no other.
pub(crate) fn optimizers_of_pass(given: &Compile, pass: &str) -> Result<Vec<Compile>> {
    let standard = [
        &given.sibling("opt")?,
        "-passes=default<O3>",
        "-print-pipeline-passes",
        "-disable-output",
    ];
    let own = (given.arguments.flags.iter())
        .filter_map(|flag| Some(flag.split_once("-passes=")?.1.to_owned() + ","));
    let pipeline = String::from_iter(own) + &answer_to(&standard).unwrap_or_default();
    let spellings = pass_names::spellings(pass, &pipeline).into_iter();
    spellings.map(|pass| optimizer_of(given, &pass)).collect()
}

/// Compiles again, with only so many of the optimizer's runs, and returns the module.
pub(crate) fn capture(
    given: &Compile,
    runs: Option<u32>,
    scratch: &Scratch,
    limits: Limits,
) -> Result<PathBuf> {
    let out = tempfile::tempdir_in(scratch.folder())?.keep();
    emitting_bitcode(given)
        .with_llvm_options(runs.map(|runs| format!("{BISECT_LIMIT}={runs}")))
        .make(&out.join("output"), limits)?;
    let mut written = std::fs::read_dir(&out)?.flatten().map(|entry| entry.path());
    let is_module =
        |path: &PathBuf| path.ends_with("output") || path.extension() == Some("bc".as_ref());
    written.find(is_module).context("the compiler wrote none")
}

/// Writes a function of `module`, with its callees or not, or else all of it. Returns the file's name.
pub(crate) fn cut_down(
    given: &Compile,
    module: &Path,
    cut: Option<&Extract>,
    scratch: &Scratch,
    limits: Limits,
) -> Result<String> {
    // The text begins with the path that it was read from, so the tools run beside their files.
    let run = |tool, args: &[&str]| given.run_sibling(tool, args, scratch.folder(), limits);
    let bitcode = scratch.path("module.bc");
    if let Some(cut) = cut {
        let function = format!("--func={}", cut.symbol);
        let whole = path_word(&std::path::absolute(module)?);
        let mut args = vec![function.as_str(), &whole, "-o=module.bc"];
        args.extend(cut.has_callees.then_some("--recursive"));
        run("llvm-extract", &args)?;
    } else if module.extension().is_some_and(|kind| kind == "ll") {
        std::fs::copy(module, scratch.path("module.ll"))?;
        return Ok("module.ll".to_owned());
    } else {
        std::fs::copy(module, &bitcode)?;
    }
    let as_text = || run("llvm-dis", &["module.bc", "-o=module.ll"]);
    let is_text = std::fs::metadata(&bitcode)?.len() <= LARGEST_AS_TEXT && as_text().is_ok();
    Ok(if is_text { "module.ll" } else { "module.bc" }.to_owned())
}
