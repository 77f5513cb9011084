//! What must hold of any compiler's output, whether compiled here or taken from a corpus.

use dbgstress_passes::{Cleanup, Options, Pass};

use super::opt;
use crate::properties::check;
use crate::{after, module, text_of};

pub fn assert_read_written_and_cleaned_as_by_llvm(name: &str, text: &str) {
    let input = module(text);
    assert!(
        opt("verify", &text_of(&input)) == opt("verify", text),
        "{name}"
    );
    let cleaned = after(
        &input,
        &[Pass::RemoveRedundantDebug],
        Options::new(Cleanup::Off),
    );
    assert!(
        opt("verify", &text_of(&cleaned)) == opt("redundant-dbg-inst-elim", text),
        "{name}"
    );
}

pub fn assert_every_pass_keeps_it_valid_and_equivalent(name: &str, text: &str) {
    let all = [
        Pass::PhiFold,
        Pass::JumpThreading,
        Pass::BranchFolding,
        Pass::RemoveUnreachable,
    ];
    let input = module(text);
    let sinking = Options::new(Cleanup::Amortized).with_sink(true);
    let threading = Cleanup::ALL
        .iter()
        .map(|&cleanup| (&all[1..2], Options::new(cleanup)));
    let mut outputs: Vec<String> = Vec::new();
    for (passes, options) in threading.chain([(&all[..], sinking), (&[Pass::StripDebug], sinking)])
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

pub fn assert_threads_about_as_far_as_in_llvm(text: &str) {
    let theirs = module(&opt("jump-threading", text)).census();
    let ours = after(
        &module(text),
        &[Pass::JumpThreading],
        Options::new(Cleanup::AtEnd),
    )
    .census();
    assert_ne!(
        theirs.blocks,
        module(text).census().blocks,
        "LLVM finds nothing to thread"
    );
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
