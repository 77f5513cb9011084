//! Operands, and the list of uses that each instruction keeps.

use super::{Function, UseData};
use crate::context::Context;
use crate::entities::{Block, Inst, Use, Value};
use crate::instruction::Op;

impl Function {
    /// The operands of `inst`, in order.
    #[inline]
    pub fn operands(&self, inst: Inst) -> impl ExactSizeIterator<Item = Value> + Clone {
        self.insts[inst]
            .operands
            .iter()
            .map(|&slot| self.uses[slot].value)
    }

    /// One operand of `inst`.
    #[inline]
    pub fn operand(&self, inst: Inst, position: usize) -> Value {
        self.uses[self.insts[inst].operands[position]].value
    }

    /// The operand slots that read `inst`. Debug records are not among them.
    #[inline]
    pub fn uses(&self, inst: Inst) -> impl Iterator<Item = Use> {
        std::iter::successors(self.insts[inst].first_use.expand(), |&slot| {
            self.uses[slot].next.expand()
        })
    }

    /// Whether an instruction reads `inst`.
    #[inline]
    pub fn is_used(&self, inst: Inst) -> bool {
        self.insts[inst].first_use.is_some()
    }

    /// The instruction that `slot` belongs to.
    #[inline]
    pub fn user(&self, slot: Use) -> Inst {
        self.uses[slot].user
    }

    /// The block in which `slot` needs its value: for a phi, the predecessor.
    pub fn block_of_use(&self, slot: Use) -> Block {
        let UseData { user, position, .. } = self.uses[slot];
        let block = self
            .block_of(user)
            .expect("a deleted instruction has no operands");
        match self[user].op {
            Op::Phi => self.source(self.preds(block)[position as usize]),
            _ => block,
        }
    }

    /// Makes `slot` read `value`.
    #[inline]
    pub fn set_use(&mut self, slot: Use, value: Value) {
        self.unlink_use(slot);
        self.uses[slot].value = value;
        self.link_use(slot);
    }

    /// Makes one operand of `inst` read `value`.
    #[inline]
    pub fn set_operand(&mut self, inst: Inst, position: usize, value: Value) {
        self.set_use(self.insts[inst].operands[position], value);
    }

    /// Makes every instruction and debug record that reads `inst` read another `value`.
    pub fn replace_uses(&mut self, inst: Inst, value: Value) {
        debug_assert_ne!(value, Value::Inst(inst));
        while let Some(slot) = self.insts[inst].first_use.expand() {
            self.set_use(slot, value);
        }
        self.redirect_debug_uses(inst, |_, _| value);
    }

    /// Gives `inst` one more operand.
    pub fn push_operand(&mut self, inst: Inst, value: Value) {
        let position = self.insts[inst].operands.len() as u32;
        let data = UseData {
            value,
            user: inst,
            position,
            previous: None.into(),
            next: None.into(),
        };
        let slot = match self.free_uses.expand() {
            Some(slot) => {
                self.free_uses = std::mem::replace(&mut self.uses[slot], data).next;
                slot
            }
            None => self.uses.push(data),
        };
        self.insts[inst].operands.push(slot);
        self.link_use(slot);
    }

    pub(super) fn replace_with_poison(&mut self, context: &mut Context, inst: Inst) {
        // A record spells out the type of its operand, which may be unknown to the instruction.
        self.redirect_debug_uses(inst, |_, ty| context.poison(ty));
        self.replace_uses(inst, context.poison(self[inst].ty));
    }

    /// Removes an operand by moving the last one into its place.
    pub(super) fn swap_remove_operand(&mut self, inst: Inst, position: usize) {
        let slot = self.insts[inst].operands.swap_remove(position);
        self.free_use(slot);
        if let Some(&moved) = self.insts[inst].operands.get(position) {
            self.uses[moved].position = position as u32;
        }
    }

    pub(super) fn clear_operands(&mut self, inst: Inst) {
        for slot in std::mem::take(&mut self.insts[inst].operands) {
            self.free_use(slot);
        }
    }

    fn free_use(&mut self, slot: Use) {
        self.unlink_use(slot);
        self.uses[slot].next = std::mem::replace(&mut self.free_uses, slot.into());
    }

    fn link_use(&mut self, slot: Use) {
        self.tally.cfg_steps += 1;
        let Value::Inst(inst) = self.uses[slot].value else {
            return;
        };
        let next = std::mem::replace(&mut self.insts[inst].first_use, slot.into());
        self.uses[slot].previous = None.into();
        self.uses[slot].next = next;
        if let Some(next) = next.expand() {
            self.uses[next].previous = slot.into();
        }
    }

    fn unlink_use(&mut self, slot: Use) {
        self.tally.cfg_steps += 1;
        let UseData {
            value: Value::Inst(inst),
            previous,
            next,
            ..
        } = self.uses[slot]
        else {
            return;
        };
        match previous.expand() {
            Some(previous) => self.uses[previous].next = next,
            None => self.insts[inst].first_use = next,
        }
        if let Some(next) = next.expand() {
            self.uses[next].previous = previous;
        }
    }
}
