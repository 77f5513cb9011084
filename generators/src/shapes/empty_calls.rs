//! `empty-calls`: n inlined calls that have lost all their code lie between two correlated switches.
//!
//! ```text
//!        switch %x
//!     /   |   |    \
//!   p0   p1 … pn    |       each sets the state
//!     \   |   |    /
//!         join              n empty calls, one call that has code, then a switch on the state
//!     /   |   |    \
//!   s0   s1 … sn    |
//!     \   |   |    /
//!         exit
//! ```
//!
//! This is what a front end makes of tracing that is compiled out. No record is redundant, so any
//! cleanup ends with n² of them. Pruning leaves those of the one call, in each of n clones.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const EMPTY_CALLS: Definition = Definition::new(
    "empty-calls",
    draw,
    "A block with the debug values of n inlined calls that have no instruction left is cloned n times. None is redundant, so only pruning helps.",
);

fn draw(draft: &mut Draft, cases: u32) {
    draft.block("entry");
    draft.switch("%x", "join", "p", cases);
    draw_cases(draft, "p", 0..cases, "join");

    draft.block("join");
    let entries: String = (0..cases).map(|k| format!(", [ {k}, %p{k} ]")).collect();
    emit!(draft, "%state = phi i32 [ -1, %entry ]{entries}");
    for k in 0..cases {
        let empty = draft.site();
        draft.describe_any(empty, k);
    }
    let with_code = draft.site();
    draft.describe_all(with_code);
    let location = draft.location(with_code, 2);
    emit!(draft, "call void @use(i32 %y), !dbg !{location}");
    draft.switch("%state", "exit", "s", cases);
    draw_cases(draft, "s", cases..2 * cases, "exit");

    draft.block("exit");
    draft.line("ret i32 %y");
}

/// One block for each number, which uses it and goes on to `next`.
fn draw_cases(draft: &mut Draft, prefix: &str, numbers: std::ops::Range<u32>, next: &str) {
    for k in draft.shuffled(numbers.len() as u32) {
        let number = numbers.start + k;
        let location = draft.own_location(number + 2);
        draft.block(format_args!("{prefix}{k}"));
        emit!(draft, "call void @use(i32 {number}), !dbg !{location}");
        emit!(draft, "br label %{next}");
    }
}
