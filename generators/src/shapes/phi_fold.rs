//! `phi-fold`: n equal operations, on different lines of one inlined call, feed one phi.
//!
//! ```text
//!   p0: sub %y, %v0   …   pn: sub %y, %vn
//!              \             /
//!                end: phi
//! ```
//!
//! Sinking them merges n locations, each by a walk up its inlinedAt chain: n × inline depth.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const PHI_FOLD: Definition = Definition {
    pass: "phi-fold",
    opt_passes: "instcombine",
    default_sizes: &[1000, 2000, 4000, 8000, 16000],
    ..Definition::new(
        "phi-fold",
        draw,
        "n equal operations sink through a phi and their locations merge, which takes about n × inline depth steps.",
    )
};

fn draw(draft: &mut Draft, width: u32) {
    let site = draft.site();
    draft.block("entry");
    draft.switch("%x", "p0", "p", width);
    for (line, k) in (2..).zip(draft.shuffled(width)) {
        let location = draft.location(site, line);
        draft.block(format_args!("p{k}"));
        emit!(draft, "%v{k} = call i32 @get(i32 {k})");
        draft.describe(site, k, format_args!("%v{k}"));
        emit!(draft, "%d{k} = sub nsw i32 %y, %v{k}, !dbg !{location}");
        draft.line("br label %end");
    }
    draft.block("end");
    let entries: Vec<String> = (0..width).map(|k| format!("[ %d{k}, %p{k} ]")).collect();
    emit!(draft, "%result = phi i32 {}", entries.join(", "));
    draft.line("ret i32 %result");
}
