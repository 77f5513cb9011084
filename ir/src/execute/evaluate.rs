//! What one instruction computes.

use std::hash::Hash;

use smallvec::SmallVec;

use super::{Bits, Effect, Machine, Stop};
use crate::arithmetic::{NoResult, binary, cast, compare};
use crate::entities::{Inst, Type, Value};
use crate::instruction::{CastOp, Op, Role};

const WIDE: &str = "arithmetic on floats, vectors or integers over 64 bits";
const MEMORY: &str = "memory access";

impl<'a> Machine<'a, '_> {
    pub(super) fn evaluate(&mut self, inst: Inst) -> Result<Bits, Stop> {
        let (context, function) = (self.context, self.function);
        let instruction = function[inst];
        let operands: SmallVec<[Bits; 2]> = function
            .operands(inst)
            .map(|value| self.bits(value))
            .collect();
        let first_type = function
            .operands(inst)
            .next()
            .map(|value| function.type_of(context, value));
        let widths = (
            first_type.and_then(|ty| context.width(ty)),
            context.width(instruction.ty),
        );
        let outcome = match (instruction.op, widths, &operands[..]) {
            (Op::Binary(op), (Some(width), _), &[left, right]) => left
                .zip(right)
                .map(|(left, right)| binary(op, instruction.flags, width, left, right)),
            (Op::Compare(predicate), (Some(width), _), &[left, right]) => left
                .zip(right)
                .map(|(left, right)| Ok(compare(predicate, width, left, right).into())),
            (
                Op::Cast(op @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt)),
                (Some(from), Some(to)),
                &[bits],
            ) => bits.map(|bits| cast(op, instruction.flags, from, to, bits)),
            (Op::Select, _, &[condition, chosen, otherwise]) if first_type == Some(Type::BOOL) => {
                condition
                    .and_then(|condition| if condition == 0 { otherwise } else { chosen })
                    .map(Ok)
            }
            // Freezing poison may give any value, so no one run is the right one.
            (Op::Freeze, _, &[bits]) => Some(bits.ok_or(NoResult::UndefinedBehaviour)),
            _ => return self.evaluate_beyond_integers(inst, operands),
        };
        match outcome {
            Some(Ok(bits)) => Ok(Some(bits)),
            None | Some(Err(NoResult::Poison)) => Ok(None),
            Some(Err(NoResult::UndefinedBehaviour | NoResult::NotInteger)) => Err(Stop::Undefined),
        }
    }

    fn evaluate_beyond_integers(
        &mut self,
        inst: Inst,
        operands: SmallVec<[Bits; 2]>,
    ) -> Result<Bits, Stop> {
        let context = self.context;
        match self.function[inst].op {
            Op::Phi | Op::Jump | Op::Branch | Op::Switch | Op::Unreachable | Op::Freeze => Ok(None),
            Op::Return => Ok(self.affect(inst, "ret", operands)),
            Op::Binary(op) => self.model(inst, WIDE, op, &operands),
            Op::Compare(predicate) => self.model(inst, WIDE, predicate, &operands),
            Op::FloatCompare(predicate) => {
                self.model(inst, WIDE, &context.symbols[predicate], &operands)
            }
            Op::Select => self.model(inst, WIDE, "select", &operands),
            Op::Cast(op) => self.model(inst, "a cast of a pointer, float or vector", op, &operands),
            Op::Address(element) => {
                self.model(inst, "getelementptr", context.type_text(element), &operands)
            }
            // Any effect may have written to memory.
            Op::Load { .. } => self.model(inst, MEMORY, self.execution.effects.len(), &operands),
            Op::Carried(template) => {
                let template = context.template(template);
                let text = &context.symbols[template.text];
                let modelled = match template.role {
                    Role::Placeholder => return Ok(None),
                    Role::Pure => {
                        return self.model(
                            inst,
                            "an aggregate or vector operation",
                            text,
                            &operands,
                        );
                    }
                    Role::Call | Role::Marker => None,
                    Role::Intrinsic => Some("an intrinsic"),
                    Role::Memory => Some(MEMORY),
                    Role::Pad | Role::Invoke | Role::RigidTerminator => {
                        Some("exception handling or an indirect branch")
                    }
                };
                self.execution.modelled = self.execution.modelled.or(modelled);
                Ok(self.affect(inst, text, operands))
            }
        }
    }

    fn affect(&mut self, inst: Inst, instruction: &'a str, operands: SmallVec<[Bits; 2]>) -> Bits {
        let answer = self.world.draw(
            ("answer", self.execution.effects.len()),
            self.context.width(self.function[inst].ty),
        );
        self.execution.effects.push(Effect {
            instruction,
            operands,
            answer,
        });
        Some(answer)
    }

    fn model(
        &mut self,
        inst: Inst,
        kind: &'static str,
        operation: impl Hash,
        operands: &[Bits],
    ) -> Result<Bits, Stop> {
        self.execution.modelled.get_or_insert(kind);
        // A pass may turn computed poison into any value, which would change the draw.
        let is_computed_poison =
            |(value, bits): (Value, &Bits)| bits.is_none() && value.inst().is_some();
        if self
            .function
            .operands(inst)
            .zip(operands)
            .any(is_computed_poison)
        {
            return Err(Stop::Undefined);
        }
        Ok(Some(self.world.draw(
            (operation, operands),
            self.context.width(self.function[inst].ty),
        )))
    }
}
