//! `funnel`: a straight line of blocks that merge into one.
//!
//! ```text
//!   entry -> b0 -> b1 -> … -> bn      each with the records of one inlined call
//! ```
//!
//! Nothing is cloned and nothing is redundant. Cleaning after every merge scans n² records.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const FUNNEL: Definition = Definition::new(
    "funnel",
    draw,
    "n blocks merge into one, one at a time. An in-loop cleanup scans the growing block again after each merge.",
);

fn draw(draft: &mut Draft, length: u32) {
    draft.block("entry");
    draft.line("call void @use(i32 0)");
    draft.line("br label %b0");
    for k in 0..length {
        draft.block(format_args!("b{k}"));
        let site = draft.site();
        draft.describe_all(site);
        emit!(draft, "br label %b{}", k + 1);
    }
    draft.block(format_args!("b{length}"));
    draft.line("ret i32 0");
}
