//! Jump threading: gives predecessors that decide a block's branch their own copy of the block.
//!
//! ```text
//!    a     b                  a       b
//!     \   /                   |       |
//!   j: br phi(1, 0)    =>     j'      j       every debug record of j is cloned
//!     /   \                   |       |
//!    t     f                  t       f
//! ```
//!
//! The sweep follows LLVM's, step for step, because the order decides which records are cloned,
//! merged and dropped. Apart from records and SSA repair, a sweep takes near-linear time.

mod branch;
mod clone;
mod cost;
mod opportunity;

use cranelift_entity::EntitySet;
use dbgstress_ir::internal::{Block, Context, Function, Op, Type};

use crate::cleanup::Cleaner;
use crate::empty_block::{Bypassed, bypass, can_bypass, mergeable_pred};
use crate::facts::Facts;
use crate::options::Options;
use crate::simplify::fold_settled_phis;
use crate::ssa_repair::{SsaRepair, outside_uses};

pub(crate) fn thread_jumps(
    context: &mut Context,
    function: &mut Function,
    cleaner: &mut Cleaner,
    options: Options,
) {
    cleaner.before_pass(context, function);
    let reachable = function.reachable_blocks();
    let mut dead_at_start = EntitySet::new();
    for block in function
        .blocks()
        .filter(|&block| !reachable.contains(block))
    {
        dead_at_start.insert(block);
    }
    let loop_headers = function.loop_headers();
    let (facts, ssa_repair) = (Facts::default(), SsaRepair::default());
    let mut threader = Threader {
        context,
        function,
        cleaner,
        sink: options.sink,
        dead_at_start,
        loop_headers,
        facts,
        ssa_repair,
    };
    if threader.sweep() {
        while threader.sweep() {}
        cleaner.after_last_change(context, function);
    }
}

struct Threader<'a, 'c> {
    context: &'a mut Context,
    function: &'a mut Function,
    cleaner: &'a mut Cleaner<'c>,
    sink: bool,
    /// Cycles among these have no header, so threading there might never end.
    dead_at_start: EntitySet<Block>,
    /// Threading through or to a header would unroll its loop, or make it irreducible.
    loop_headers: EntitySet<Block>,
    facts: Facts,
    ssa_repair: SsaRepair,
}

impl Threader<'_, '_> {
    /// Visits each block in layout order, and returns whether anything changed.
    fn sweep(&mut self) -> bool {
        let mut changed = false;
        let mut next = Some(self.function.entry());
        while let Some(block) = next {
            self.function.tally.cfg_steps += 1 + std::mem::take(&mut self.facts.steps);
            next = self.function.next_block(block);
            if !self.dead_at_start.contains(block) {
                self.visit(block, &mut next, &mut changed);
            }
        }
        changed
    }

    /// Keeps `next` pointing at the block that follows, whatever happens to this one.
    fn visit(&mut self, mut block: Block, next: &mut Option<Block>, changed: &mut bool) {
        while self.has_way_in(block) {
            if let Some(pred) = mergeable_pred(self.function, block) {
                *next = if *next == Some(pred) {
                    self.function.next_block(pred)
                } else {
                    *next
                };
                block = self.merge(pred, block);
            } else if self.simplify_branch(block) {
                // A block that becomes the entry moves up, and the sweep must not start over there.
                if block != self.function.entry() {
                    *next = self.function.next_block(block);
                }
            } else {
                break;
            }
            *changed = true;
        }
        if *changed {
            self.cleaner
                .after_work_on(self.context, self.function, block);
        }
        if block != self.function.entry() && !self.function.is_address_taken(block) {
            *changed |= if self.has_way_in(block) {
                self.fold_if_empty(block, next)
            } else {
                self.delete(block)
            };
        }
    }

    fn has_way_in(&self, block: Block) -> bool {
        block == self.function.entry() || !self.function.preds(block).is_empty()
    }

    fn merge(&mut self, upper: Block, lower: Block) -> Block {
        let merged = self.function.merge_blocks(self.context, upper, lower);
        if self.loop_headers.contains(upper) || self.loop_headers.contains(lower) {
            self.loop_headers.insert(merged);
        }
        self.dead_at_start.remove(merged);
        self.facts.forget_block(upper);
        self.facts.forget_block(lower);
        merged
    }

    fn delete(&mut self, block: Block) -> bool {
        // A dead loop may go on using a funclet's token, and poison cannot stand in for that.
        let function = &*self.function;
        let lends_token = |inst| {
            function[inst].ty == Type::TOKEN && outside_uses(function, inst).next().is_some()
        };
        if function.insts(block).any(lends_token) {
            return false;
        }
        let successors = self.successors(block);
        self.function.delete_block(self.context, block);
        self.facts.forget_block(block);
        for successor in successors {
            fold_settled_phis(self.context, self.function, successor);
        }
        true
    }

    fn fold_if_empty(&mut self, block: Block, next: &mut Option<Block>) -> bool {
        if self.function[self.function.first_non_phi(block)].op != Op::Jump {
            return false;
        }
        let exit = self.function.succs(block)[0];
        let mut successor = self.function.target(exit);
        let is_only_pred = mergeable_pred(self.function, successor).is_some();
        let touches_loop =
            self.loop_headers.contains(block) || self.loop_headers.contains(successor);
        if touches_loop || !is_only_pred && !can_bypass(self.context, self.function, exit) {
            return false;
        }
        if is_only_pred
            || bypass(self.context, self.function, exit, self.sink) == Bypassed::ReadyToMerge
        {
            let is_next = *next == Some(successor);
            successor = self.merge(block, successor);
            *next = if is_next { Some(successor) } else { *next };
        } else {
            self.facts.forget_block(block);
        }
        self.cleaner
            .after_work_on(self.context, self.function, successor);
        true
    }

    fn successors(&self, block: Block) -> Vec<Block> {
        self.function
            .succs(block)
            .iter()
            .map(|&edge| self.function.target(edge))
            .collect()
    }
}
