//! Real modules, compiled from the programs in `sources/`.

use std::path::Path;
use std::process::Command;

use super::{opt, real_module};

/// The start of `-O2` without jump threading, so that the inlined code still has jumps to thread.
const BEFORE_THREADING: &str =
    "function(sroa,early-cse,simplifycfg),cgscc(inline,function(sroa,early-cse)),globaldce";

const CLANG_FLAGS: &str = "-O2 -g -S -emit-llvm -Xclang -disable-llvm-passes";
const RUSTC_FLAGS: &str = "-O -g --edition=2024 --crate-type=lib --emit=llvm-ir -Ccodegen-units=1 -Cno-prepopulate-passes";

/// What `compiler` makes of `source` before any pass has run.
fn unoptimized(compiler: &str, flags: &str, source: &str) -> String {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes/llvm/sources");
    let folder = tempfile::tempdir().unwrap();
    let module = folder.path().join("module.ll");
    let status = Command::new(compiler)
        .args(flags.split(' '))
        .arg(sources.join(source))
        .arg("-o")
        .arg(&module)
        .status()
        .unwrap_or_else(|error| panic!("cannot run {compiler}: {error}"));
    assert!(status.success(), "{compiler} rejects {source}");
    std::fs::read_to_string(module).unwrap()
}

/// Each program at three stages of compilation, with a name for messages.
fn modules() -> impl Iterator<Item = (String, String)> {
    let intrinsics = format!("{CLANG_FLAGS} -mllvm -write-experimental-debuginfo=false");
    let builds = [
        ("clang-19", intrinsics.as_str(), "stack-machine.c"),
        ("clang-22", CLANG_FLAGS, "stack-machine.c"),
        ("clang-22", CLANG_FLAGS, "inventory.cpp"),
        ("clang-22", CLANG_FLAGS, "units.cpp"),
        ("rustc", RUSTC_FLAGS, "settings.rs"),
    ];
    let stages = builds.map(|(compiler, flags, source)| {
        let text = unoptimized(compiler, flags, source);
        [
            ("before threading", opt(BEFORE_THREADING, &text)),
            ("optimized", opt("default<O2>", &text)),
            ("unoptimized", text),
        ]
        .map(|(stage, text)| (format!("{source} from {compiler}, {stage}"), text))
    });
    stages.into_iter().flatten()
}

#[test]
#[ignore = "needs clang-19, clang-22 and opt-22"]
fn reading_writing_and_removal_change_nothing_that_llvm_would_not() {
    for (name, text) in modules() {
        real_module::assert_read_written_and_cleaned_as_by_llvm(&name, &text);
    }
}

#[test]
#[ignore = "needs clang-19, clang-22 and opt-22"]
fn every_pass_keeps_real_modules_valid_and_equivalent() {
    for (name, text) in modules() {
        real_module::assert_every_pass_keeps_it_valid_and_equivalent(&name, &text);
    }
}

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn a_chain_of_string_comparisons_threads_about_as_far_as_in_llvm() {
    let text = unoptimized("clang-22", CLANG_FLAGS, "units.cpp");
    real_module::assert_threads_about_as_far_as_in_llvm(&opt(BEFORE_THREADING, &text));
}
