//! `weave`: a braid whose joins branch on two flags that are set once, at the top.
//!
//! ```text
//!   t0 t1 t2 t3     four lanes, one per pair of flags
//!     \ | | /
//!       j0          branches on flag 0
//!      /  \
//!    a1    b1
//!      \  /
//!       j1 …        branches on flag 1, and so on in turn
//! ```
//!
//! Threading it takes SSA repair, which is quadratic here, and constants known along edges. With
//! `+sink`, 2^n records unless they are cleaned on the way.

use super::braid::{empty_strands, ends};
use super::{Definition, EXPONENTIAL_SIZES};
use crate::draft::{Draft, emit};

pub(super) const WEAVE: Definition = Definition {
    default_sizes: EXPONENTIAL_SIZES,
    ..Definition::new(
        "weave",
        draw,
        "A braid over two flags set once at the top, so threading needs SSA repair and constants known along edges. With +sink the debug values double at every stage unless they are cleaned on the way.",
    )
};

const LANES: u32 = 4;

fn draw(draft: &mut Draft, stages: u32) {
    for lane in 0..LANES {
        draft.block(format_args!("t{lane}"));
        emit!(draft, "%lane{lane} = call i1 @ask(i32 {lane})");
        emit!(draft, "br i1 %lane{lane}, label %j0, label %t{}", lane + 1);
    }
    draft.block(format_args!("t{LANES}"));
    draft.line("ret i32 -1");
    draft.block("j0");
    for flag in 0..2 {
        let entries: Vec<String> = (0..LANES)
            .map(|lane| format!("[ {}, %t{lane} ]", lane >> flag & 1 == 1))
            .collect();
        emit!(draft, "%flag{flag} = phi i1 {}", entries.join(", "));
    }
    for k in 0..stages {
        if k > 0 {
            empty_strands(draft, k);
        }
        let site = draft.site();
        draft.describe_all(site);
        emit!(
            draft,
            "br i1 %flag{}, label %a{1}, label %b{1}",
            k % 2,
            k + 1
        );
    }
    ends(draft, stages);
}
