//! Folds instructions whose result is plain from their operands, and deletes unused ones.

use dbgstress_ir::internal::{
    BinaryOp, Block, Context, Function, Inst, Op, Role, Type, Value, binary, cast, compare, mask,
};

/// Phis wider than this are not searched for a single value each time that they lose an edge.
const MAX_PHI_WIDTH_TO_RECHECK: usize = 16;

/// Simplifies the instructions of `clone`, and then whatever that affects elsewhere, except in
/// `original`: its analysis still serves the clones to come.
pub(crate) fn simplify_clone(
    context: &mut Context,
    function: &mut Function,
    clone: Block,
    original: Block,
) {
    let mut pending: Vec<Inst> = function.insts(clone).collect();
    pending.reverse();
    while let Some(inst) = pending.pop() {
        function.tally.cfg_steps += 1;
        if function.block_of(inst).is_none() || !function.is_used(inst) {
            delete_if_unused(context, function, Value::Inst(inst));
        } else if let Some(value) = simplified(context, function, inst) {
            let operands: Vec<Value> = function.operands(inst).collect();
            let users = function.uses(inst).map(|slot| function.user(slot));
            pending.extend(users.filter(|&user| function.block_of(user) != Some(original)));
            function.replace_inst(context, inst, value);
            operands
                .into_iter()
                .for_each(|operand| delete_if_unused(context, function, operand));
        }
    }
}

/// Deletes `value` if nothing needs it, and then its operands likewise.
pub(crate) fn delete_if_unused(context: &mut Context, function: &mut Function, value: Value) {
    let mut pending = smallvec::SmallVec::<[Inst; 8]>::from_iter(value.inst());
    while let Some(inst) = pending.pop() {
        if function.block_of(inst).is_some()
            && !function.is_used(inst)
            && only_computes(context, function, inst)
        {
            pending.extend(function.operands(inst).filter_map(Value::inst));
            function.delete_inst(context, inst);
        }
    }
}

/// Replaces the phis of `block` that have one value left after it lost a predecessor.
pub(crate) fn fold_settled_phis(context: &mut Context, function: &mut Function, block: Block) {
    if function.preds(block).len() > MAX_PHI_WIDTH_TO_RECHECK {
        return;
    }
    for phi in function.phis(block).collect::<Vec<_>>() {
        if let Some(value) = single_incoming_value(function, phi) {
            function.replace_inst(context, phi, value);
        }
    }
}

/// The result of `inst`, if all its operands are integer constants.
pub(crate) fn constant_result(
    context: &mut Context,
    function: &Function,
    inst: Inst,
) -> Option<Value> {
    let instruction = function[inst];
    let operand = |position| context.bits(function.operand(inst, position));
    let width = || function.width_of(context, function.operand(inst, 0));
    let bits = match instruction.op {
        Op::Binary(op) => binary(op, instruction.flags, width()?, operand(0)?, operand(1)?).ok()?,
        Op::Compare(predicate) => compare(predicate, width()?, operand(0)?, operand(1)?).into(),
        Op::Cast(op) => cast(
            op,
            instruction.flags,
            width()?,
            context.width(instruction.ty)?,
            operand(0)?,
        )
        .ok()?,
        Op::Select => operand(if operand(0)? == 0 { 2 } else { 1 })?,
        Op::Freeze => operand(0)?,
        Op::Phi => context.bits(single_incoming_value(function, inst)?)?,
        _ => return None,
    };
    Some(context.integer(instruction.ty, bits))
}

fn simplified(context: &mut Context, function: &Function, inst: Inst) -> Option<Value> {
    if let Some(constant) = constant_result(context, function, inst) {
        return Some(constant);
    }
    let operand = |position| function.operand(inst, position);
    match function[inst].op {
        Op::Phi => single_incoming_value(function, inst),
        Op::Binary(op) => identity(context, op, function[inst].ty, operand(0), operand(1)),
        Op::Compare(predicate) if operand(0) == operand(1) && function[inst].ty == Type::BOOL => {
            Some(context.integer(Type::BOOL, compare(predicate, 1, 0, 0).into()))
        }
        Op::Select if operand(1) == operand(2) => Some(operand(1)),
        Op::Select => match [0, 1, 2].map(|position| context.bits(operand(position))) {
            [Some(condition), ..] => Some(operand(if condition == 0 { 2 } else { 1 })),
            [_, Some(1), Some(0)] if function[inst].ty == Type::BOOL => Some(operand(0)),
            _ => None,
        },
        _ => None,
    }
}

/// The result of `left op right` where one operand is neutral or absorbing, or both are the same.
fn identity(
    context: &mut Context,
    op: BinaryOp,
    ty: Type,
    left: Value,
    right: Value,
) -> Option<Value> {
    use BinaryOp::*;
    let ones = mask(context.width(ty)?);
    let commutes = matches!(op, Add | Mul | And | Or | Xor);
    let (left, right) = if commutes && context.bits(left).is_some() {
        (right, left)
    } else {
        (left, right)
    };
    match (op, context.bits(right)) {
        (Add | Sub | Or | Xor | Shl | LShr | AShr, Some(0)) | (Mul | UDiv, Some(1)) => Some(left),
        (And | Mul, Some(0)) => Some(right),
        (And, Some(bits)) if bits == ones => Some(left),
        (Or, Some(bits)) if bits == ones => Some(right),
        (And | Or, _) if left == right => Some(left),
        (Sub | Xor, _) if left == right => Some(context.integer(ty, 0)),
        _ => None,
    }
}

/// The one value of `phi` apart from itself; itself if it has no other.
fn single_incoming_value(function: &Function, phi: Inst) -> Option<Value> {
    let mut values = function
        .operands(phi)
        .filter(|&value| value != Value::Inst(phi));
    let first = values.next().unwrap_or(Value::Inst(phi));
    values.all(|value| value == first).then_some(first)
}

fn only_computes(context: &Context, function: &Function, inst: Inst) -> bool {
    function
        .role(context, inst)
        .map_or(!function.is_terminator(context, inst), |role| {
            role == Role::Pure
        })
}
