//! `dead-cycles`: n constant branches, each the only way into a loop.
//!
//! ```text
//!   g0 --true--> g1 --true--> … --> gn
//!    |            |                  ^
//!   loop of 5    loop of 5 ----------'
//! ```
//!
//! Folding the branches strands 5n blocks, each of which still has a predecessor.

use super::Definition;
use crate::draft::{Draft, emit};

pub(super) const DEAD_CYCLES: Definition = Definition::new(
    "dead-cycles",
    draw,
    "Folding constant branches strands n loops of five blocks. Each dead block still has a predecessor, so jump threading leaves them all, with their debug values.",
);

const LOOP_LENGTH: u32 = 5;

fn draw(draft: &mut Draft, loops: u32) {
    for k in 0..loops {
        let site = draft.site();
        draft.block(format_args!("g{k}"));
        emit!(draft, "br i1 true, label %g{}, label %c{k}.0", k + 1);
        for step in draft.shuffled(LOOP_LENGTH) {
            draft.block(format_args!("c{k}.{step}"));
            draft.describe_any(site, step);
            emit!(draft, "%again{k}.{step} = call i1 @ask(i32 {step})");
            emit!(
                draft,
                "br i1 %again{k}.{step}, label %c{k}.{}, label %g{loops}",
                (step + 1) % LOOP_LENGTH
            );
        }
    }
    draft.block(format_args!("g{loops}"));
    draft.line("ret i32 0");
}
