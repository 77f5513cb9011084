//! Sinks equal operations through the phi that is their only user.
//!
//! ```text
//!   %a = sub %y, %u    %b = sub %y, %v
//!           \             /                =>    %p = phi %u, %v
//!          %r = phi %a, %b                       %r = sub %y, %p
//! ```
//!
//! The new instruction keeps the flags that all had, and a location merged from all of theirs,
//! which costs the phi's width times the inline depth.

mod merge_locations;
mod survey;

use std::collections::VecDeque;

use dbgstress_ir::internal::{Block, Context, Edge, Function, Inst, Instruction, Op, Role, Value};

use merge_locations::merge_locations;
use survey::Survey;

pub(crate) fn fold_phis(context: &mut Context, function: &mut Function) {
    let mut survey = Survey::of(context, function);
    let mut pending: VecDeque<Inst> = function
        .blocks()
        .flat_map(|block| function.phis(block))
        .collect();
    while let Some(phi) = pending.pop_front() {
        function.tally.cfg_steps += 1;
        if let Some(fold) = find_fold(context, function, &mut survey, phi) {
            let block = fold.block;
            let (sunk, new_phi) = apply(context, function, phi, fold);
            survey.note_new_head(block, sunk);
            let users = function
                .uses(sunk)
                .map(|slot| function.user(slot))
                .filter(|&user| function[user].op == Op::Phi);
            pending.extend(new_phi.into_iter().chain(users));
        }
    }
}

struct Fold {
    block: Block,
    /// The first instruction after the phis.
    head: Inst,
    /// The operation on each incoming edge.
    operations: Vec<Inst>,
    /// The one operand in which they differ.
    differing: Option<usize>,
}

fn find_fold(
    context: &Context,
    function: &Function,
    survey: &mut Survey,
    phi: Inst,
) -> Option<Fold> {
    let block = function.block_of(phi)?;
    let preds = function.preds(block);
    let operations: Vec<Inst> = function
        .operands(phi)
        .map(Value::inst)
        .collect::<Option<_>>()?;
    let &first = operations.first()?;
    let head = survey.head(function, block);
    let has_room = !matches!(
        function.role(context, head),
        Some(Role::Pad | Role::RigidTerminator)
    );
    let is_sinkable = |(&operation, &edge): (&Inst, &Edge)| {
        survey.reachable.contains(function.source(edge))
            && function
                .uses(operation)
                .all(|slot| function.user(slot) == phi)
            && is_like(context, function, operation, first)
            && match function[operation].op {
                Op::Binary(_)
                | Op::Compare(_)
                | Op::FloatCompare(_)
                | Op::Cast(_)
                | Op::Address(_) => true,
                Op::Load { .. } => survey.can_sink_load(context, function, operation, edge),
                _ => false,
            }
    };
    if !has_room || !operations.iter().zip(preds).all(is_sinkable) {
        return None;
    }
    let column = |position| {
        operations
            .iter()
            .map(move |&operation| function.operand(operation, position))
    };
    let mut differing = (0..function.operands(first).len()).filter(|&position| {
        column(position).any(|value| value != function.operand(first, position))
    });
    let (differing, None) = (differing.next(), differing.next()) else {
        // Two new phis for one would only add to the pressure on registers.
        return None;
    };
    // An index into a struct must stay a constant.
    let is_index = |&position: &usize| position > 0 && matches!(function[first].op, Op::Address(_));
    let fixed_index = differing
        .filter(is_index)
        .is_some_and(|position| column(position).any(|value| context.literal(value).is_some()));
    (!fixed_index).then_some(Fold {
        block,
        head,
        operations,
        differing,
    })
}

fn is_like(context: &Context, function: &Function, a: Inst, b: Inst) -> bool {
    let same_op = match (function[a].op, function[b].op) {
        (Op::Load { align_log2: a }, Op::Load { align_log2: b }) => a.is_some() == b.is_some(),
        (a, b) => a == b,
    };
    let types = |inst| {
        function
            .operands(inst)
            .map(|value| function.type_of(context, value))
    };
    same_op && types(a).eq(types(b))
}

/// Returns the sunk operation, and the phi that feeds it if it needs one.
fn apply(
    context: &mut Context,
    function: &mut Function,
    phi: Inst,
    fold: Fold,
) -> (Inst, Option<Inst>) {
    let Fold {
        block,
        head,
        operations,
        differing,
    } = fold;
    let first = operations[0];
    let mut sunk = Instruction::new(function[first].op, function[phi].ty);
    (sunk.flags, sunk.location) = (function[first].flags, function[first].location);
    for &operation in &operations[1..] {
        let other = function[operation];
        let (location, frames) = merge_locations(
            &mut context.debug,
            sunk.location.expand(),
            other.location.expand(),
        );
        function.tally.cfg_steps += frames as u64;
        sunk.location = location.into();
        sunk.flags &= other.flags;
        if let (Op::Load { align_log2 }, Op::Load { align_log2: other }) = (&mut sunk.op, other.op)
        {
            *align_log2 = other.min(*align_log2);
        }
    }
    let mut operands: Vec<Value> = function.operands(first).collect();
    let new_phi = differing.map(|position| {
        let values: Vec<Value> = operations
            .iter()
            .map(|&operation| function.operand(operation, position))
            .collect();
        let instruction = Instruction::new(Op::Phi, function.type_of(context, values[0]));
        let new_phi = function.insert(block, Some(phi), instruction, &values);
        operands[position] = Value::Inst(new_phi);
        new_phi
    });
    let sunk = function.insert(block, Some(head), sunk, &operands);
    function.replace_inst(context, phi, Value::Inst(sunk));
    for operation in operations {
        if function.block_of(operation).is_some() {
            function.delete_inst(context, operation);
        }
    }
    (sunk, new_phi)
}
