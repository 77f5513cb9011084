//! `dbgstress verify`. The tests beside its checks show that each catches a broken pass.

use std::os::unix::fs::PermissionsExt;

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn every_shape_passes_under_every_default_subject() {
    let output = Sandbox::new().ok("verify --sizes 1,6");
    assert_contains(&output.stdout, "builtin:amortized+sink on braid: 2 passed");
    assert_contains(
        &output.stdout,
        " passed, 0 failed, 0 partly checked, 0 not checked.",
    );
}

#[test]
fn a_sample_of_random_seeds_passes() {
    let output = Sandbox::new()
        .ok("verify --shape random --sizes 30 --seeds 120 --subject builtin:amortized+sink");
    assert_contains(&output.stdout, "Modules: 120 passed, 0 failed");
}

#[test]
fn what_could_not_be_executed_is_named_and_is_not_a_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "loads.ll",
        "define i8 @peek(ptr %p) {\n  %v = load i8, ptr %p\n  ret i8 %v\n}\n",
    );
    let output = sandbox.ok("verify --input loads.ll --subject builtin:at-end");
    assert_contains(
        &output.stdout,
        "not executed exactly, for memory access: 1 (@peek)",
    );
    assert_contains(
        &output.stdout,
        "Modules: 0 passed, 0 failed, 1 partly checked",
    );
}

#[test]
fn a_limit_is_not_a_pass() {
    let output = Sandbox::new().exits(
        2,
        "verify --shape braid --sizes 40 --subject builtin:amortized+sink --memory-limit 16MiB",
    );
    assert_contains(&output.stdout, "not checked at size 40: memory-limit");
    assert_contains(&output.stderr, "nothing could be checked");
}

#[test]
fn a_failure_is_shrunk_and_its_command_reproduces_it() {
    let sandbox = Sandbox::new();
    // An `opt` that copies its input, but changes a result in large functions with debug info.
    let script = r#"#!/bin/sh
[ "$1" = --version ] && exec echo "LLVM version 22.0.0"
text=$(cat)
case $text in *b5:*DICompileUnit*) text=$(echo "$text" | sed 's/ret i32 0/ret i32 1/') ;; esac
echo "$text"
"#;
    sandbox.write("nosy-opt", script);
    std::fs::set_permissions(sandbox.path("nosy-opt"), PermissionsExt::from_mode(0o755)).unwrap();
    let output = sandbox.exits(
        1,
        "verify --shape funnel --sizes 3,12 --subject opt:./nosy-opt",
    );
    assert_contains(&output.stdout, "FAILED, smallest failing size 5");
    assert_contains(&output.stdout, "-   ret i32 0\n    +   ret i32 1");
    let command = output
        .stdout
        .split_once("reproduce with: dbgstress ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    assert_contains(command, "--sizes 5");
    sandbox.exits(1, command);
}

#[test]
#[ignore = "needs opt-11, opt-14, opt-22 and a corpus with debug-invariance.ll"]
fn llvm_11_vectorizes_differently_with_debug_info_and_later_releases_do_not() {
    let corpus =
        std::env::var_os("DBGSTRESS_CORPUS").expect("set DBGSTRESS_CORPUS to a folder of modules");
    let mut files = walkdir::WalkDir::new(corpus)
        .into_iter()
        .map(Result::unwrap);
    let module = files
        .find(|file| file.file_name() == "debug-invariance.ll")
        .expect("the corpus has debug-invariance.ll");
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(
        module.path().canonicalize().unwrap(),
        sandbox.path("loop.ll"),
    )
    .unwrap();
    let verify = "verify --input loop.ll --passes loop-vectorize --subject";
    let flagged = sandbox.exits(1, &format!("{verify} opt:opt-11")).stdout;
    assert!(
        flagged
            .lines()
            .any(|line| line.trim_start().starts_with('+') && line.contains("ptrtoint")),
        "{flagged}"
    );
    assert_contains(
        &sandbox
            .ok(&format!("{verify} opt:opt-14,opt:opt-22"))
            .stdout,
        "Modules: 2 passed",
    );
}
