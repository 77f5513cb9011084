use dbgstress_generators::Shape;
use dbgstress_passes::{Cleanup, Options, Pass};

use super::{opt, tool};
use crate::{after, file_tests, module, shape, text_of};

#[test]
#[ignore = "needs opt-19 and opt-22"]
fn the_cleanups_leave_what_their_llvm_releases_leave() {
    let threaded = Shape::ALL
        .iter()
        .filter(|shape| shape.pass() == "jump-threading" && shape.name() != "random");
    for (name, size) in threaded.flat_map(|shape| [1, 5, 12, 41].map(|size| (shape.name(), size))) {
        let input = shape(name, size, size.into());
        for (program, cleanup) in [("opt-19", Cleanup::InLoop), ("opt-22", Cleanup::AtEnd)] {
            let theirs = module(&tool(
                program,
                &["-S", "-passes=jump-threading"],
                &text_of(&input),
            ))
            .census();
            let ours = after(&input, &[Pass::JumpThreading], Options::new(cleanup)).census();
            assert_eq!(ours, theirs, "{name} at {size} on {program}");
        }
    }
}

#[test]
#[ignore = "needs opt-22"]
fn llvm_accepts_what_the_passes_make() {
    let options = Options::new(Cleanup::Amortized).with_sink(true);
    for seed in 0..40 {
        let input = shape("random", 60, seed);
        let output = text_of(&after(
            &input,
            &[Pass::PhiFold, Pass::JumpThreading, Pass::BranchFolding],
            options,
        ));
        assert_eq!(
            module(&opt("verify", &output)).census(),
            module(&output).census(),
            "seed {seed}"
        );
    }
    for test in file_tests::all() {
        let output = after(&module(&test.code), &test.passes, options);
        assert_eq!(
            module(&opt("verify", &text_of(&output))).census(),
            output.census(),
            "{:?}",
            test.path
        );
    }
}

#[test]
#[ignore = "needs opt-22"]
fn removal_leaves_the_records_that_llvm_leaves() {
    let files = file_tests::all().into_iter().map(|test| module(&test.code));
    for input in files.chain((0..30).map(|seed| shape("random", 60, seed))) {
        let ours = after(
            &input,
            &[Pass::RemoveRedundantDebug],
            Options::new(Cleanup::Off),
        );
        assert_eq!(
            opt("verify", &text_of(&ours)),
            opt("redundant-dbg-inst-elim", &text_of(&input))
        );
    }
}

#[test]
#[ignore = "needs opt-22"]
fn stripping_leaves_what_llvm_leaves() {
    for test in file_tests::all() {
        let options = Options::new(Cleanup::Off);
        let ours = after(&module(&test.code), &[Pass::StripDebug], options);
        assert_eq!(
            opt("verify", &text_of(&ours)),
            tool("opt-22", &["-S", "-strip-debug"], &test.code),
            "{:?}",
            test.path
        );
    }
}

#[test]
#[ignore = "needs llc-22"]
fn pruning_changes_nothing_that_llvm_emits() {
    let assembly = |module: &_| tool("llc-22", &["-O2", "-asm-verbose=false"], &text_of(module));
    let input = shape("empty-calls", 9, 1);
    let [with, without] = [true, false].map(|prune| {
        let options = Options::new(Cleanup::AtEnd).with_prune(prune);
        assembly(&after(&input, &[Pass::JumpThreading], options))
    });
    assert!(
        with.contains("\"v3\""),
        "the call with code keeps its variables"
    );
    assert_eq!(with, without);
}
