//! Joining two blocks into one.

use super::{End, Function, Name, RecordHistory};
use crate::context::Context;
use crate::entities::Block;
use crate::instruction::Op;

impl Function {
    /// Joins `upper`, which ends in a jump, with `lower`, which has no other predecessor.
    ///
    /// The result has the label and the place of `lower`, or is the entry block. It takes the id
    /// of whichever was larger, so that only the smaller is relabelled and a chain of merges is
    /// not quadratic. Records do not count towards size: they must not steer anything.
    pub fn merge_blocks(&mut self, context: &mut Context, upper: Block, lower: Block) -> Block {
        debug_assert!(
            upper != lower && self.succs(upper).len() == 1 && self.preds(lower).len() == 1
        );
        while let Some(phi) = self
            .first_inst(lower)
            .filter(|&inst| self[inst].op == Op::Phi)
        {
            self.replace_inst(context, phi, self.operand(phi, 0));
        }
        let jump = self.terminator(upper);
        let trailing_records = std::mem::take(&mut self.insts[jump].records);
        self.delete_inst(context, jump);
        let seam = self.first_non_phi(lower);
        self.join_runs(seam, trailing_records, End::Front);

        let upper_size = self.blocks[upper].length as usize + self.preds(upper).len();
        let lower_size = self.blocks[lower].length as usize + self.succs(lower).len();
        let (kept, gone) = if upper_size > lower_size {
            (upper, lower)
        } else {
            (lower, upper)
        };
        self.relabel_insts(gone, kept);
        self.blocks[upper].succs.clear();
        self.blocks[lower].preds.clear();
        self.hand_over_edges(gone, kept);

        let (head, tail) = (self.first_inst(upper), self.terminator(lower));
        self.join_insts(kept, self.blocks[upper].last_inst.expand(), Some(seam));
        self.blocks[kept].first_inst = head.unwrap_or(seam).into();
        self.blocks[kept].last_inst = tail.into();
        self.blocks[kept].length += self.blocks[gone].length;
        self.blocks[kept].history = RecordHistory::Edited;
        self.blocks[kept].name = match (self.blocks[upper].name, self.blocks[lower].name) {
            (name @ Name::Named(_), Name::Derived(_) | Name::Unnamed) | (_, name) => name,
        };
        self.blocks[gone].heir = kept.into();

        let was_entry = upper == self.entry();
        self.unlink_block(upper);
        let previous = self.previous_block(lower).filter(|_| !was_entry);
        self.unlink_block(lower);
        self.link_block(kept, previous);
        kept
    }

    fn relabel_insts(&mut self, from: Block, to: Block) {
        let mut next = self.first_inst(from);
        while let Some(inst) = next {
            self.tally.cfg_steps += 1;
            self.insts[inst].block = to.into();
            next = self.next_inst(inst);
        }
    }

    /// Of each direction, at most one of the two blocks has edges.
    fn hand_over_edges(&mut self, from: Block, to: Block) {
        for edge in std::mem::take(&mut self.blocks[from].preds) {
            self.tally.cfg_steps += 1;
            self.edges[edge].to = to;
            self.blocks[to].preds.push(edge);
        }
        for edge in std::mem::take(&mut self.blocks[from].succs) {
            self.tally.cfg_steps += 1;
            self.edges[edge].from = to;
            self.blocks[to].succs.push(edge);
        }
    }
}
