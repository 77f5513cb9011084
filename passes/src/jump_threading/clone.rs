//! Clones a block for some of its predecessors.

use dbgstress_ir::internal::{Block, Edge, End, Inst, Instruction, Op, RecordCopier, Use, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Threader;
use super::opportunity::Group;
use crate::simplify::simplify_clone;
use crate::ssa_repair::outside_uses;

impl Threader<'_, '_> {
    /// Gives each group a clone of `block` that jumps straight to the group's destination.
    pub(super) fn thread_groups(&mut self, block: Block, groups: Vec<Group>) {
        let escaping = self.escaping_values(block);
        for Group { entries, exit } in groups {
            // The last predecessors need no clone: the next look at the block folds its branch.
            if entries.len() == self.function.preds(block).len() {
                break;
            }
            let entry = if let [entry] = entries[..] {
                entry
            } else {
                self.funnel_through_one_block(block, &entries)
            };
            self.facts
                .forget_unknowns(self.function, block, self.function.target(exit));
            self.clone_for(entry, Some(exit), &escaping);
        }
    }

    /// Moves a copy of `block`, branch and all, to the end of each of these predecessors.
    pub(super) fn copy_into_preds(&mut self, block: Block, entries: Vec<Edge>) {
        let escaping = self.escaping_values(block);
        for entry in entries {
            // The last predecessor merges with the block instead.
            if self.function.preds(block).len() == 1 {
                break;
            }
            let clone = self.clone_for(entry, None, &escaping);
            self.merge(self.function.source(entry), clone);
        }
    }

    /// Cloning adds no value to these, so they are found once for all clones of a wide block.
    fn escaping_values(&self, block: Block) -> FxHashSet<Inst> {
        self.function
            .insts(block)
            .filter(|&inst| outside_uses(self.function, inst).next().is_some())
            .collect()
    }

    /// Routes `entries` through a new block just before `block`, and returns its edge.
    fn funnel_through_one_block(&mut self, block: Block, entries: &[Edge]) -> Edge {
        let function = &mut *self.function;
        let previous = function
            .previous_block(block)
            .expect("the entry block has no predecessors");
        let shared = function.new_block_after(previous, block);
        let mut differing = Vec::new();
        let mut outgoing = Vec::new();
        for phi in function.phis(block).collect::<Vec<_>>() {
            let first = function.incoming(phi, entries[0]);
            if entries
                .iter()
                .all(|&entry| function.incoming(phi, entry) == first)
            {
                outgoing.push(first);
            } else {
                outgoing.push(Value::Inst(function.append(
                    shared,
                    Instruction::new(Op::Phi, function[phi].ty),
                    &[],
                )));
                differing.push(phi);
            }
        }
        let exit = function.append_jump(shared, block, &outgoing);
        for &entry in entries {
            let values: Vec<Value> = differing
                .iter()
                .map(|&phi| function.incoming(phi, entry))
                .collect();
            function.redirect_edge(entry, shared, &values);
        }
        exit
    }

    /// Clones the target of `entry` for that edge. The clone takes `only_exit`, or else branches.
    fn clone_for(
        &mut self,
        entry: Edge,
        only_exit: Option<Edge>,
        escaping: &FxHashSet<Inst>,
    ) -> Block {
        let block = self.function.target(entry);
        self.cleaner
            .before_cloning(self.context, self.function, block);
        let (clone, pairs) = self.copy_block(entry, only_exit);
        self.cleaner.after_cloning(self.context, self.function);
        for (original, copy) in pairs {
            let uses: Vec<Use> = if escaping.contains(&original) {
                outside_uses(self.function, original).collect()
            } else {
                Vec::new()
            };
            self.ssa_repair
                .repair(self.context, self.function, original, copy, &uses);
        }
        simplify_clone(self.context, self.function, clone, block);
        clone
    }

    /// Returns the clone, and each instruction with its copy.
    fn copy_block(&mut self, entry: Edge, only_exit: Option<Edge>) -> (Block, Vec<(Inst, Inst)>) {
        let function = &mut *self.function;
        let block = function.target(entry);
        let clone = function.new_block_after(function.source(entry), block);
        let originals: Vec<Inst> = function.insts(block).collect();
        let pairs: Vec<(Inst, Inst)> = originals
            .into_iter()
            .map(|inst| (inst, function.append(clone, function[inst], &[])))
            .collect();
        let copies: FxHashMap<Inst, Inst> = pairs.iter().copied().collect();
        let translate = |value: Value| {
            value
                .inst()
                .and_then(|inst| copies.get(&inst))
                .map_or(value, |&copy| Value::Inst(copy))
        };

        // The phis stay phis for now, so that SSA repair sees what they read as read in the predecessor.
        function.redirect_edge(entry, clone, &function.incoming_values(entry));
        let mut record_copier = RecordCopier::new(clone);
        for &(original, copy) in &pairs {
            if function[original].op != Op::Phi {
                let count = function.operands(original).len();
                for position in 0..count {
                    function.push_operand(copy, translate(function.operand(original, position)));
                }
            }
            if !function.records(original).is_empty() {
                record_copier.copy(function, original, copy, End::Back, translate);
            }
        }
        for exit in only_exit.map_or_else(|| function.succs(block).to_vec(), |exit| vec![exit]) {
            let values: Vec<Value> = function
                .incoming_values(exit)
                .into_iter()
                .map(translate)
                .collect();
            let edge = function.add_edge(clone, function.target(exit), &values);
            if only_exit.is_some() {
                function.keep_only_edge(self.context, edge);
            }
        }
        (clone, pairs)
    }
}
