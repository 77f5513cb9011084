//! Writes instructions.

use super::FunctionWriter;
use crate::entities::{Block, Edge, Inst, Template, Type, Value};
use crate::instruction::{FLAG_WORDS, Flags, OPERAND_SLOT, Op};

impl FunctionWriter<'_, '_> {
    pub(super) fn instruction(&mut self, block: Block, inst: Inst) {
        let (function, context) = (self.function, self.context);
        let instruction = function[inst];
        let (ty, flags) = (instruction.ty, instruction.flags);
        let operand = |position| function.operand(inst, position);
        let successor = |position: usize| function.target(function.succs(block)[position]);
        self.put("  ");
        if ty != Type::VOID {
            self.value(Value::Inst(inst)).put(" = ");
        }
        match instruction.op {
            Op::Phi => self.opcode("phi", flags).ty(ty).phi_entries(block, inst),
            Op::Binary(op) => self.opcode(op.into(), flags).operand_pair(inst),
            Op::Compare(predicate) => self
                .opcode("icmp", flags)
                .put(predicate.into())
                .put(" ")
                .operand_pair(inst),
            Op::FloatCompare(predicate) => self
                .opcode("fcmp", flags)
                .put(&context.symbols[predicate])
                .put(" ")
                .operand_pair(inst),
            Op::Cast(op) => self
                .opcode(op.into(), flags)
                .typed_operands(inst)
                .put(" to ")
                .ty(ty),
            Op::Select => self.opcode("select", flags).typed_operands(inst),
            Op::Freeze => self.put("freeze ").typed_operands(inst),
            Op::Address(element) => self
                .opcode("getelementptr", flags)
                .ty(element)
                .put(", ")
                .typed_operands(inst),
            Op::Load { align_log2 } => {
                self.put("load ").ty(ty).put(", ").typed_operands(inst);
                align_log2.into_iter().fold(&mut *self, |writer, log2| {
                    writer.put(", align ").number(1u64 << log2)
                })
            }
            Op::Jump => self.put("br ").label(successor(0)),
            Op::Branch => self
                .put("br i1 ")
                .value(operand(0))
                .put(", ")
                .label(successor(0))
                .put(", ")
                .label(successor(1)),
            Op::Switch => self
                .put("switch ")
                .typed_operands(inst)
                .put(", ")
                .label(successor(0))
                .cases(block),
            Op::Return if function.operands(inst).len() == 0 => self.put("ret void"),
            Op::Return => self.put("ret ").typed_operands(inst),
            Op::Unreachable => self.put("unreachable"),
            Op::Carried(template) => self.carried(block, inst, template),
        };
        if let Some(location) = instruction.location.expand() {
            self.put(", !dbg ").node(location);
        }
        if let Some(attachments) = instruction.attachments.expand() {
            self.put(&context.symbols[attachments]);
        }
        self.put("\n");
    }

    fn opcode(&mut self, opcode: &str, mut flags: Flags) -> &mut Self {
        self.put(opcode).put(" ");
        for (word, flag) in FLAG_WORDS {
            if flags.is_empty() {
                break;
            } else if flags.contains(flag) {
                flags.remove(flag);
                self.put(word).put(" ");
            }
        }
        self
    }

    fn operand_pair(&mut self, inst: Inst) -> &mut Self {
        let function = self.function;
        self.typed_value(function.operand(inst, 0))
            .put(", ")
            .value(function.operand(inst, 1))
    }

    fn typed_operands(&mut self, inst: Inst) -> &mut Self {
        for (position, value) in self.function.operands(inst).enumerate() {
            self.put(if position == 0 { "" } else { ", " })
                .typed_value(value);
        }
        self
    }

    fn phi_entries(&mut self, block: Block, phi: Inst) -> &mut Self {
        let function = self.function;
        let preds = function.preds(block);
        let is_current = |order: &&[Edge]| {
            order.len() == preds.len()
                && order
                    .iter()
                    .all(|&edge| preds.get(function.edges[edge].position as usize) == Some(&edge))
        };
        let order = function
            .phi_orders
            .get(&phi)
            .map(|order| &order[..])
            .filter(is_current)
            .unwrap_or(preds);
        for (position, &edge) in order.iter().enumerate() {
            self.put(if position == 0 { " [ " } else { ", [ " });
            self.value(function.incoming(phi, edge))
                .put(", %")
                .block_name(function.source(edge))
                .put(" ]");
        }
        self
    }

    fn cases(&mut self, block: Block) -> &mut Self {
        let function = self.function;
        self.put(" [\n");
        for &edge in function.succs(block) {
            if let Some(case) = function.case(edge) {
                self.put("    ")
                    .typed_value(case)
                    .put(", ")
                    .label(function.target(edge))
                    .put("\n");
            }
        }
        self.put("  ]")
    }

    fn carried(&mut self, block: Block, inst: Inst, template: Template) -> &mut Self {
        let (function, context) = (self.function, self.context);
        let mut operands = function.operands(inst);
        let mut successors = function.succs(block).iter();
        let mut rest = &context.symbols[context.template(template).text];
        while let Some(slot) = memchr::memchr(b'\n', rest.as_bytes()) {
            self.put(&rest[..slot]);
            if rest[slot..].starts_with(OPERAND_SLOT) {
                self.value(operands.next().expect("one operand per slot"));
            } else {
                self.put("%").block_name(
                    function.target(*successors.next().expect("one successor per slot")),
                );
            }
            rest = &rest[slot + OPERAND_SLOT.len()..];
        }
        self.put(rest)
    }
}
