//! What taking an edge says about a value, from the terminator alone.

use dbgstress_ir::internal::{
    BinaryOp, CastOp, Context, Edge, Function, Inst, Op, Predicate, Type, Value,
};

use super::range::Range;

/// How many `and`, `or` and `not` deep a condition is taken apart.
const MAX_DEPTH: u8 = 6;

/// The values that `value` can have when `edge` is taken; none if it cannot be taken.
pub(super) fn constraint(
    context: &Context,
    function: &Function,
    edge: Edge,
    value: Value,
    width: u8,
) -> Option<Range> {
    let source = function.source(edge);
    let terminator = function.terminator(source);
    if let Some((condition, holds)) = branch_taken(function, edge) {
        return Assumption {
            context,
            function,
            value,
            width,
        }
        .given(condition, holds, MAX_DEPTH);
    } else if function[terminator].op != Op::Switch || function.operand(terminator, 0) != value {
        return Some(Range::full(width));
    }
    let case = |edge| context.bits(function.case(edge)?);
    if function.case(edge).is_some() {
        return Some(case(edge).map_or(Range::full(width), |bits| Range::single(bits, width)));
    }
    let mut cases = function.succs(source).iter().filter_map(|&edge| case(edge));
    cases.try_fold(Range::full(width), |range, bits| {
        Range::satisfying(Predicate::Ne, bits, width)?.intersect(range)
    })
}

/// The condition of the branch that `edge` leaves, and its outcome.
pub(crate) fn branch_taken(function: &Function, edge: Edge) -> Option<(Value, bool)> {
    let source = function.source(edge);
    let terminator = function.terminator(source);
    let &[on_true, on_false] = function.succs(source) else {
        return None;
    };
    let chooses = function[terminator].op == Op::Branch
        && function.target(on_true) != function.target(on_false);
    chooses.then(|| (function.operand(terminator, 0), edge == on_true))
}

struct Assumption<'a> {
    context: &'a Context,
    function: &'a Function,
    value: Value,
    width: u8,
}

impl Assumption<'_> {
    fn given(&self, condition: Value, holds: bool, depth: u8) -> Option<Range> {
        let nothing = Some(Range::full(self.width));
        if condition == self.value {
            return Some(Range::single(holds.into(), 1));
        }
        let Some(inst) = condition.inst().filter(|_| depth > 0) else {
            return nothing;
        };
        let operand = |position| self.function.operand(inst, position);
        let bits = |position| self.context.bits(operand(position));
        let (is_conjunction, left, right) = match self.function[inst].op {
            Op::Compare(predicate) => {
                return self.given_comparison(
                    inst,
                    if holds {
                        predicate
                    } else {
                        predicate.inverse()
                    },
                );
            }
            Op::Cast(CastOp::Trunc) if holds && operand(0) == self.value => {
                return Range::satisfying(Predicate::Ne, 0, self.width);
            }
            Op::Binary(BinaryOp::Xor) if bits(1) == Some(1) => {
                return self.given(operand(0), !holds, depth - 1);
            }
            Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)) => {
                (op == BinaryOp::And, operand(0), operand(1))
            }
            Op::Select if self.function[inst].ty == Type::BOOL && bits(2) == Some(0) => {
                (true, operand(0), operand(1))
            }
            Op::Select if self.function[inst].ty == Type::BOOL && bits(1) == Some(1) => {
                (false, operand(0), operand(2))
            }
            _ => return nothing,
        };
        let (left, right) = (
            self.given(left, holds, depth - 1),
            self.given(right, holds, depth - 1),
        );
        if is_conjunction == holds {
            left?.intersect(right?)
        } else {
            super::union(left, right)
        }
    }

    fn given_comparison(&self, comparison: Inst, predicate: Predicate) -> Option<Range> {
        let [left, right] = [0, 1].map(|position| self.function.operand(comparison, position));
        for (tested, predicate, bound) in
            [(left, predicate, right), (right, predicate.swapped(), left)]
        {
            if let (Some(bound), Some(addend)) =
                (self.context.bits(bound), self.offset_from_value(tested))
            {
                return Range::satisfying(predicate, bound, self.width)
                    .map(|range| range.shifted_by(addend.wrapping_neg()));
            }
        }
        Some(Range::full(self.width))
    }

    /// `C`, if `tested` is the value plus `C`: the usual form of a range check.
    fn offset_from_value(&self, tested: Value) -> Option<u64> {
        if tested == self.value {
            return Some(0);
        }
        let sum = tested
            .inst()
            .filter(|&inst| self.function[inst].op == Op::Binary(BinaryOp::Add))?;
        self.context
            .bits(self.function.operand(sum, 1))
            .filter(|_| self.function.operand(sum, 0) == self.value)
    }
}
