//! Removes blocks that emit no code, after copying their debug records to where they still hold.
//!
//! ```text
//!   p1  p2 … pn                p1: x=1   p2: x=1  …  pn: x=1
//!    \  |   /                      \       |        /
//!   empty: x=1        =>               successor
//!       |
//!   successor
//! ```
//!
//! With n predecessors and n records, salvage makes n² of them.

use dbgstress_ir::internal::{
    Block, Context, Edge, End, Function, Inst, Op, RecordCopier, Role, Value,
};
use rustc_hash::FxHashMap;

use crate::cleanup::Cleaner;
use crate::empty_block::{Bypassed, bypass, can_bypass, mergeable_pred};
use crate::options::Options;

pub(crate) fn fold_branches(
    context: &mut Context,
    function: &mut Function,
    cleaner: &mut Cleaner,
    options: Options,
) {
    cleaner.before_pass(context, function);
    let mut changed = false;
    let mut next = function.next_block(function.entry());
    while let Some(block) = next {
        function.tally.cfg_steps += 1;
        next = function.next_block(block);
        let Some(exit) = exit_if_empty(context, function, block) else {
            continue;
        };
        let mut successor = function.target(exit);
        let is_only_pred = mergeable_pred(function, successor).is_some();
        if !is_only_pred && !can_bypass(context, function, exit) {
            continue;
        }
        changed = true;
        for placeholder in body(function, block).collect::<Vec<_>>() {
            function.delete_inst(context, placeholder);
        }
        if options.salvage {
            copy_to_preds(context, function, cleaner, block);
        }
        // Otherwise the merge carries the records to the start of the successor, as a copy would.
        if is_only_pred && !options.salvage && !options.sink {
            function.drop_records(block);
        }
        if is_only_pred || bypass(context, function, exit, options.sink) == Bypassed::ReadyToMerge {
            let is_next = next == Some(successor);
            successor = function.merge_blocks(context, block, successor);
            next = if is_next { Some(successor) } else { next };
        }
        cleaner.after_work_on(context, function, successor);
    }
    if changed {
        cleaner.after_last_change(context, function);
    }
}

fn exit_if_empty(context: &Context, function: &Function, block: Block) -> Option<Edge> {
    let is_empty = function[function.terminator(block)].op == Op::Jump
        && body(function, block)
            .all(|inst| function.role(context, inst) == Some(Role::Placeholder));
    is_empty.then(|| function.succs(block)[0])
}

/// The instructions between the phis and the terminator.
fn body(function: &Function, block: Block) -> impl Iterator<Item = Inst> {
    function
        .insts(block)
        .filter(move |&inst| function[inst].op != Op::Phi && inst != function.terminator(block))
}

/// Copies the records of `block` to the end of each predecessor that leads nowhere else.
fn copy_to_preds(context: &Context, function: &mut Function, cleaner: &mut Cleaner, block: Block) {
    for entry in function.preds(block).to_vec() {
        let pred = function.source(entry);
        if function[function.terminator(pred)].op != Op::Jump {
            continue;
        }
        cleaner.before_cloning(context, function, block);
        let incoming: FxHashMap<Value, Value> = function
            .phis(block)
            .map(|phi| (Value::Inst(phi), function.incoming(phi, entry)))
            .collect();
        let translate = |value| incoming.get(&value).copied().unwrap_or(value);
        RecordCopier::new(pred).copy(
            function,
            function.terminator(block),
            function.terminator(pred),
            End::Back,
            translate,
        );
        cleaner.after_cloning(context, function);
        cleaner.after_work_on(context, function, pred);
    }
}
