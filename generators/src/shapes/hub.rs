//! `hub` and its two variants: one block with n records is cloned for each of n predecessors.
//!
//! ```text
//!   p0  p1 … pn  other      `other` is empty, except in `cold-hub`
//!     \  |   |   /
//!         hub               n records, then a switch on which predecessor ran
//!     /  |   |   \
//!   s0  s1 … sn  exit
//! ```
//!
//! n² records, unless the hub is cleaned first. In `distinct-hub` cleaning removes none.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const HUB: Definition = Definition::new(
    "hub",
    |draft, size| draw(draft, size, Variant::Plain),
    "A switch block with n redundant debug values is cloned for each of n predecessors. An empty neighbour makes an in-loop cleanup clean it first.",
);

pub(super) const COLD_HUB: Definition = Definition::new(
    "cold-hub",
    |draft, size| draw(draft, size, Variant::Cold),
    "A hub with no empty neighbour, so nothing changes before the cloning and none of LLVM's cleanups has run by then.",
);

pub(super) const DISTINCT_HUB: Definition = Definition::new(
    "distinct-hub",
    |draft, size| draw(draft, size, Variant::Distinct),
    "The control: each of the hub's n debug values has its own inlinedAt, so none is redundant. The output itself holds n² of them, and no cleanup can be less than quadratic.",
);

#[derive(PartialEq)]
enum Variant {
    Plain,
    Cold,
    Distinct,
}

fn draw(draft: &mut Draft, spokes: u32, variant: Variant) {
    draft.block("entry");
    draft.switch("%x", "other", "p", spokes);
    for k in draft.shuffled(spokes) {
        draft.block(format_args!("p{k}"));
        emit!(draft, "call void @use(i32 {k})");
        draft.line("br label %hub");
    }
    draft.block("other");
    if variant == Variant::Cold {
        draft.line("call void @use(i32 -1)");
    }
    draft.line("br label %hub");

    draft.block("hub");
    let entries: String = (0..spokes).map(|k| format!(", [ {k}, %p{k} ]")).collect();
    emit!(draft, "%spoke = phi i32 [ %y, %other ]{entries}");
    let mut site = draft.site();
    for k in 0..spokes {
        if variant == Variant::Distinct && k > 0 {
            site = draft.site();
        }
        draft.describe_any(site, k);
    }
    draft.switch("%spoke", "exit", "s", spokes);

    for k in draft.shuffled(spokes) {
        draft.block(format_args!("s{k}"));
        emit!(draft, "call void @use(i32 {})", spokes + k);
        emit!(draft, "ret i32 {k}");
    }
    draft.block("exit");
    draft.line("ret i32 -1");
}
