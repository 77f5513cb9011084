//! `fan-in`: n blocks jump to one that has n records and emits no code.
//!
//! ```text
//!   p0  p1 … pn
//!     \  |   /
//!      middle       n records, and `llvm.sideeffect` so that it lasts until machine code
//!        |
//!       exit
//! ```
//!
//! Branch folding removes `middle` and salvages its records into every predecessor: n² of them.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const FAN_IN: Definition = Definition {
    pass: "branch-folding",
    opt_passes: "simplifycfg",
    default_sizes: &[64, 128, 256, 512, 1024],
    ..Definition::new(
        "fan-in",
        draw,
        "Branch folding removes an empty block and salvages its n debug values into each of its n predecessors. None is redundant, so only giving up salvage avoids the n².",
    )
};

/// More than the code generator would duplicate into the predecessors.
const CALLS_IN_EXIT: u32 = 4;

fn draw(draft: &mut Draft, width: u32) {
    draft.declare("void @llvm.sideeffect()");
    draft.block("entry");
    draft.switch("%x", "exit", "p", width);
    for k in draft.shuffled(width) {
        // A callee each, or tail merging would make the predecessors one.
        draft.declare(format_args!("void @arm{k}()"));
        draft.block(format_args!("p{k}"));
        emit!(draft, "call void @arm{k}()");
        draft.line("br label %middle");
    }
    draft.block("middle");
    for k in 0..width {
        let (site, value) = (draft.site(), draft.below(1000));
        draft.describe(site, k, value);
    }
    draft.line("call void @llvm.sideeffect()");
    draft.line("br label %exit");
    draft.block("exit");
    for k in 0..CALLS_IN_EXIT {
        emit!(draft, "call void @use(i32 {k})");
    }
    draft.line("ret i32 0");
}
