//! Real modules: every `.ll` and `.ll.xz` below the folder in `DBGSTRESS_CORPUS`.

use std::process::Command;

use dbgstress_passes::{Cleanup, Options, Pass};

use super::opt;
use crate::properties::check;
use crate::{after, module, text_of};

/// Each module's file name and text.
pub fn corpus() -> impl Iterator<Item = (String, String)> {
    let folder =
        std::env::var_os("DBGSTRESS_CORPUS").expect("set DBGSTRESS_CORPUS to a folder of modules");
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let modules: Vec<_> = files
        .filter(|file| {
            [".ll", ".ll.xz"]
                .iter()
                .any(|ending| file.file_name().to_string_lossy().ends_with(ending))
        })
        .collect();
    assert!(!modules.is_empty(), "the corpus has no modules");
    modules.into_iter().map(|file| {
        let unpacked = Command::new("xz")
            .arg("-dcf")
            .arg(file.path())
            .output()
            .expect("xz is installed");
        assert!(unpacked.status.success(), "cannot unpack {file:?}");
        (
            file.file_name().to_string_lossy().into_owned(),
            String::from_utf8(unpacked.stdout).unwrap(),
        )
    })
}

#[test]
#[ignore = "needs opt-22 and a corpus"]
fn reading_writing_and_removal_change_nothing_that_llvm_would_not() {
    for (name, text) in corpus() {
        let input = module(&text);
        assert!(
            opt("verify", &text_of(&input)) == opt("verify", &text),
            "{name}"
        );
        let cleaned = after(
            &input,
            &[Pass::RemoveRedundantDebug],
            Options::new(Cleanup::Off),
        );
        assert!(
            opt("verify", &text_of(&cleaned)) == opt("redundant-dbg-inst-elim", &text),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs opt-22 and a corpus"]
fn every_pass_keeps_real_modules_valid_and_equivalent() {
    let all = [
        Pass::PhiFold,
        Pass::JumpThreading,
        Pass::BranchFolding,
        Pass::RemoveUnreachable,
    ];
    for (name, text) in corpus() {
        let input = module(&text);
        let sinking = Options::new(Cleanup::Amortized).with_sink(true);
        let threading = Cleanup::ALL
            .iter()
            .map(|&cleanup| (&all[1..2], Options::new(cleanup)));
        let mut outputs: Vec<String> = Vec::new();
        for (passes, options) in
            threading.chain([(&all[..], sinking), (&[Pass::StripDebug], sinking)])
        {
            outputs.push(text_of(&after(&input, passes, options)));
        }
        outputs.dedup();
        for output in outputs {
            assert_eq!(
                module(&opt("verify", &output)).census().blocks,
                module(&output).census().blocks,
                "{name}"
            );
        }
        // Not with sinking: its uncleaned reference is exponential on real code too.
        assert_eq!(
            check(&input, &all, sinking.with_sink(false)),
            Ok(()),
            "{name}"
        );
        let pruning = Options::new(Cleanup::First).with_prune(true);
        assert_eq!(check(&input, &all[1..2], pruning), Ok(()), "{name}");
    }
}

#[test]
#[ignore = "needs opt-22 and a corpus with keyword-switch"]
fn a_chain_of_string_comparisons_threads_about_as_far_as_in_llvm() {
    let (_, text) = corpus()
        .find(|(name, _)| name.starts_with("keyword-switch"))
        .expect("the corpus has keyword-switch");
    let theirs = module(&opt("jump-threading", &text)).census();
    let ours = after(
        &module(&text),
        &[Pass::JumpThreading],
        Options::new(Cleanup::AtEnd),
    )
    .census();
    for (ours, theirs) in [
        (ours.blocks, theirs.blocks),
        (ours.debug_values, theirs.debug_values),
    ] {
        assert!(
            ours.abs_diff(theirs) * 20 < theirs,
            "{ours} is not within 5% of {theirs}"
        );
    }
}
