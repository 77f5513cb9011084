//! The instructions of a block, and their creation and deletion.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::{End, Function, InstData, Instruction, Name};
use crate::context::Context;
use crate::entities::{Block, Inst, Value};
use crate::instruction::{Op, Role};

impl Function {
    /// The instructions of `block`, in order.
    #[inline]
    pub fn insts(&self, block: Block) -> impl Iterator<Item = Inst> {
        std::iter::successors(self.first_inst(block), |&inst| self.next_inst(inst))
    }

    /// The phis at the head of `block`.
    #[inline]
    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        self.insts(block)
            .take_while(|&inst| self[inst].op == Op::Phi)
    }

    /// The first instruction of `block`.
    #[inline]
    pub fn first_inst(&self, block: Block) -> Option<Inst> {
        self.blocks[block].first_inst.expand()
    }

    /// The first instruction of `block` that is not a phi.
    #[inline]
    pub fn first_non_phi(&self, block: Block) -> Inst {
        self.insts(block)
            .find(|&inst| self[inst].op != Op::Phi)
            .expect("a block has a terminator")
    }

    /// The last instruction of `block`.
    #[inline]
    pub fn terminator(&self, block: Block) -> Inst {
        self.blocks[block]
            .last_inst
            .expect("a block has a terminator")
    }

    /// The instruction after `inst` in its block.
    #[inline]
    pub fn next_inst(&self, inst: Inst) -> Option<Inst> {
        self.insts[inst].next.expand()
    }

    /// The block that holds `inst`; none once it is deleted.
    #[inline]
    pub fn block_of(&self, inst: Inst) -> Option<Block> {
        self.insts[inst].block.expand()
    }

    /// The instruction that defines `value`, if it is in `block`.
    #[inline]
    pub fn defined_in(&self, value: Value, block: Block) -> Option<Inst> {
        value
            .inst()
            .filter(|&inst| self.block_of(inst) == Some(block))
    }

    /// The role of `inst`, if it is carried as text.
    #[inline]
    pub fn role(&self, context: &Context, inst: Inst) -> Option<Role> {
        match self[inst].op {
            Op::Carried(template) => Some(context.template(template).role),
            _ => None,
        }
    }

    /// Whether `inst` is one of the instructions that end a block.
    #[inline]
    pub fn is_terminator(&self, context: &Context, inst: Inst) -> bool {
        matches!(
            self[inst].op,
            Op::Jump | Op::Branch | Op::Switch | Op::Return | Op::Unreachable
        ) || self.role(context, inst).is_some_and(Role::ends_block)
    }

    /// Adds an instruction at the end of `block`.
    #[inline]
    pub fn append(&mut self, block: Block, instruction: Instruction, operands: &[Value]) -> Inst {
        self.insert(block, None, instruction, operands)
    }

    /// Adds an instruction ahead of `before` and of its records, or else at the end of `block`.
    pub fn insert(
        &mut self,
        block: Block,
        before: Option<Inst>,
        instruction: Instruction,
        operands: &[Value],
    ) -> Inst {
        let inst = self.new_unplaced_inst(instruction);
        for &value in operands {
            self.push_operand(inst, value);
        }
        self.place_inst(inst, block, before);
        inst
    }

    /// Deletes `inst`. What still reads it reads poison, and its records pass to the next one.
    pub fn delete_inst(&mut self, context: &mut Context, inst: Inst) {
        self.clear_operands(inst);
        if self.is_used(inst) || !self.insts[inst].debug_users.is_empty() {
            self.replace_with_poison(context, inst);
        }
        let block = self.insts[inst]
            .block
            .take()
            .expect("an instruction is deleted once");
        let (previous, next) = (self.insts[inst].previous.expand(), self.next_inst(inst));
        self.join_insts(block, previous, next);
        self.blocks[block].length -= 1;

        self.instruction_count -= 1;
        let records = std::mem::take(&mut self.insts[inst].records);
        match next {
            Some(next) => self.join_runs(next, records, End::Front),
            None => debug_assert!(
                records.is_empty(),
                "records need an instruction to hang off"
            ),
        }
    }

    /// Makes everything that reads `inst` read `value`, and deletes `inst`.
    pub fn replace_inst(&mut self, context: &mut Context, inst: Inst, value: Value) {
        // Only dead code can define a value as itself.
        if value != Value::Inst(inst) {
            self.replace_uses(inst, value);
        }
        self.delete_inst(context, inst);
    }

    pub(crate) fn new_unplaced_inst(&mut self, instruction: Instruction) -> Inst {
        self.insts.push(InstData {
            instruction,
            name: Name::Unnamed,
            operands: SmallVec::new(),
            first_use: None.into(),
            debug_users: SmallVec::new(),
            records: VecDeque::new(),
            block: None.into(),
            previous: None.into(),
            next: None.into(),
        })
    }

    pub(crate) fn place_inst(&mut self, inst: Inst, block: Block, before: Option<Inst>) {
        let previous = before.map_or(self.blocks[block].last_inst, |before| {
            self.insts[before].previous
        });
        self.join_insts(block, previous.expand(), Some(inst));
        self.join_insts(block, Some(inst), before);
        self.insts[inst].block = block.into();
        self.blocks[block].length += 1;
        self.instruction_count += 1;
    }

    pub(super) fn join_insts(&mut self, block: Block, earlier: Option<Inst>, later: Option<Inst>) {
        self.tally.cfg_steps += 1;
        match earlier {
            Some(earlier) => self.insts[earlier].next = later.into(),
            None => self.blocks[block].first_inst = later.into(),
        }
        match later {
            Some(later) => self.insts[later].previous = earlier.into(),
            None => self.blocks[block].last_inst = earlier.into(),
        }
    }
}
