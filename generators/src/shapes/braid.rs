//! `braid`: the graph that ran a build bot out of memory.
//!
//! ```text
//!   a0   b0      each join branches on which side it was entered from
//!     \ /
//!      j0        threading clones j0; both copies are then empty and fold into j1,
//!     / \        which so has twice their records when it is cloned in turn
//!   a1   b1
//!     \ /
//!      j1 …
//! ```
//!
//! With `+sink`, 2^n records unless they are cleaned on the way. The blocks must be in this order.

use super::{Definition, EXPONENTIAL_SIZES};
use crate::draft::{Draft, emit};

pub(super) const BRAID: Definition = Definition {
    default_sizes: EXPONENTIAL_SIZES,
    ..Definition::new(
        "braid",
        draw,
        "Both copies of each threaded block fold into the next join, which is then cloned. With +sink the debug values double at every stage unless they are cleaned on the way.",
    )
};

fn draw(draft: &mut Draft, stages: u32) {
    // A third way out keeps the two strands from collapsing into one branch.
    draft.block("entry");
    draft.line("%left = call i1 @ask(i32 0)");
    draft.line("br i1 %left, label %a0, label %side");
    draft.block("side");
    draft.line("%right = call i1 @ask(i32 1)");
    draft.line("br i1 %right, label %b0, label %out");
    draft.block("out");
    draft.line("ret i32 -1");
    for k in 0..stages {
        empty_strands(draft, k);
        let site = draft.site();
        draft.describe_all(site);
        emit!(draft, "br i1 %from{k}, label %a{0}, label %b{0}", k + 1);
    }
    ends(draft, stages);
}

/// `a{k}` and `b{k}`, and the start of their join, where `%from{k}` tells them apart.
pub(super) fn empty_strands(draft: &mut Draft, k: u32) {
    for strand in ["a", "b"] {
        draft.block(format_args!("{strand}{k}"));
        emit!(draft, "br label %j{k}");
    }
    join(draft, k);
}

pub(super) fn join(draft: &mut Draft, k: u32) {
    draft.block(format_args!("j{k}"));
    emit!(draft, "%from{k} = phi i1 [ true, %a{k} ], [ false, %b{k} ]");
}

pub(super) fn ends(draft: &mut Draft, stages: u32) {
    for (strand, result) in [("a", 1), ("b", 0)] {
        draft.block(format_args!("{strand}{stages}"));
        emit!(draft, "ret i32 {result}");
    }
}
