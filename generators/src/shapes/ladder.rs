//! `ladder`: correlated diamonds that thread into two long blocks.
//!
//! ```text
//!   a0   b0            a0 j0' a1 j1' …  (one block)
//!     \ /
//!      j0       =>
//!     / \              b0 j0  b1 j1  …  (one block)
//!   a1   b1 …
//! ```
//!
//! Unlike in `braid`, the sides have records too. Cleaning after every step scans n² records.

use super::Definition;
use super::braid::{ends, join};
use crate::draft::{Draft, emit};

pub(super) const LADDER: Definition = Definition::new(
    "ladder",
    draw,
    "n correlated diamonds thread into two long blocks. An in-loop cleanup scans the growing blocks again at each rung.",
);

fn draw(draft: &mut Draft, rungs: u32) {
    draft.block("entry");
    draft.line("%left = call i1 @ask(i32 0)");
    draft.line("br i1 %left, label %a0, label %b0");
    for k in 0..rungs {
        let site = draft.site();
        for (variable, side) in (0..).zip(["a", "b"]) {
            draft.block(format_args!("{side}{k}"));
            draft.describe_any(site, variable);
            emit!(draft, "br label %j{k}");
        }
        join(draft, k);
        draft.describe_all(site);
        emit!(draft, "br i1 %from{k}, label %a{0}, label %b{0}", k + 1);
    }
    ends(draft, rungs);
}
