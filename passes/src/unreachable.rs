//! Removes every block that the entry block does not reach.
//!
//! ```text
//!   entry    a <-> b            entry
//!      \    /           =>        |
//!       exit                     exit
//! ```
//!
//! Deleting blocks without predecessors would leave `a` and `b`, so this searches from the entry.
//! It takes linear time.

use dbgstress_ir::internal::{Block, Context, Function, Instruction, Op, Type};

use crate::simplify::fold_settled_phis;

pub(crate) fn remove_unreachable(context: &mut Context, function: &mut Function) {
    let reachable = function.reachable_blocks();
    let (live, dead): (Vec<Block>, Vec<Block>) = function
        .blocks()
        .partition(|&block| reachable.contains(block));
    function.tally.cfg_steps += live.len() as u64;
    let has_dead_pred = |&block: &Block| {
        function
            .preds(block)
            .iter()
            .any(|&edge| !reachable.contains(function.source(edge)))
    };
    let joins: Vec<Block> = live.into_iter().filter(has_dead_pred).collect();
    for block in dead {
        if function.is_address_taken(block) {
            // Its label must stay, for the `blockaddress`.
            function.clear_block(context, block);
            function.append(block, Instruction::new(Op::Unreachable, Type::VOID), &[]);
        } else {
            function.delete_block(context, block);
        }
    }
    for block in joins {
        fold_settled_phis(context, function, block);
    }
}
