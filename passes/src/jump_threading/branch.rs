//! The ways to improve one block's conditional branch or switch, in the order in which they are tried.

use dbgstress_ir::internal::{Block, Edge, Op, Value};

use super::Threader;
use super::cost::is_worth_cloning;
use super::opportunity::{
    Opportunity, edge_for_undefined, find_opportunity, implied_edge, switch_edges,
};
use crate::simplify::{constant_result, delete_if_unused, fold_settled_phis};

impl Threader<'_, '_> {
    /// Returns whether it changed anything.
    pub(super) fn simplify_branch(&mut self, block: Block) -> bool {
        matches!(
            self.function[self.function.terminator(block)].op,
            Op::Branch | Op::Switch
        ) && (self.fold_constant_branch(block)
            || self.use_what_preds_know(block)
            || self.copy_branch_into_pred(block)
            || self.fold_implied_branch(block))
    }

    fn condition(&self, block: Block) -> Value {
        self.function.operand(self.function.terminator(block), 0)
    }

    fn fold_constant_branch(&mut self, block: Block) -> bool {
        if let Some(inst) = self.condition(block).inst()
            && let Some(constant) = constant_result(self.context, self.function, inst)
        {
            self.function.replace_inst(self.context, inst, constant);
        }
        let condition = self.condition(block);
        let taken = match self.context.bits(condition) {
            Some(bits) => {
                self.function.succs(block)[switch_edges(self.context, self.function, block)(bits)]
            }
            None if self.context.is_undefined(condition) => {
                self.function.succs(block)[edge_for_undefined(self.function, block)]
            }
            None => return false,
        };
        self.fold_to(taken);
        true
    }

    fn use_what_preds_know(&mut self, block: Block) -> bool {
        match find_opportunity(self.context, self.function, &mut self.facts, block) {
            Opportunity::AllAgree { exit, value } => {
                if let (Some(inst), Some(bits)) = (
                    self.function.defined_in(self.condition(block), block),
                    value,
                ) {
                    let constant = self.context.integer(self.function[inst].ty, bits);
                    self.function.replace_uses(inst, constant);
                    self.function.delete_inst(self.context, inst);
                }
                let condition = self.condition(block);
                self.function.keep_only_edge(self.context, exit);
                delete_if_unused(self.context, self.function, condition);
                true
            }
            Opportunity::Groups(mut groups) => {
                groups.retain(|group| {
                    let destination = self.function.target(group.exit);
                    destination != block && !self.loop_headers.contains(destination)
                });
                let may_thread = !groups.is_empty() && self.may_clone(block);
                if may_thread {
                    self.thread_groups(block, groups);
                }
                may_thread
            }
        }
    }

    /// A branch on a phi, once copied into a predecessor, is a branch on what the phi took there.
    fn copy_branch_into_pred(&mut self, block: Block) -> bool {
        let function = &*self.function;
        let branches_on_phi = function[function.terminator(block)].op == Op::Branch
            && function
                .defined_in(self.condition(block), block)
                .is_some_and(|inst| function[inst].op == Op::Phi);
        if !branches_on_phi || function.preds(block).len() == 1 || !self.may_clone(block) {
            return false;
        }
        let jumps_here = |&edge: &Edge| {
            let pred = function.source(edge);
            function[function.terminator(pred)].op == Op::Jump
                && !self.dead_at_start.contains(pred)
                && !function.is_address_taken(pred)
        };
        let entries: Vec<Edge> = function
            .preds(block)
            .iter()
            .copied()
            .filter(jumps_here)
            .collect();
        let any = !entries.is_empty();
        if any {
            self.copy_into_preds(block, entries);
        }
        any
    }

    fn fold_implied_branch(&mut self, block: Block) -> bool {
        implied_edge(self.function, block)
            .map(|taken| self.fold_to(taken))
            .is_some()
    }

    fn may_clone(&self, block: Block) -> bool {
        !self.loop_headers.contains(block) && is_worth_cloning(self.context, self.function, block)
    }

    fn fold_to(&mut self, taken: Edge) {
        let block = self.function.source(taken);
        let (condition, successors) = (self.condition(block), self.successors(block));
        self.function.keep_only_edge(self.context, taken);
        delete_if_unused(self.context, self.function, condition);
        for successor in successors {
            if successor != self.function.target(taken) {
                fold_settled_phis(self.context, self.function, successor);
            }
        }
    }
}
