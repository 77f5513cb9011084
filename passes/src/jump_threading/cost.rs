//! Whether a block is cheap enough to clone, in LLVM's units. Debug records cost nothing here,
//! however many there are: that is the whole problem.

use dbgstress_ir::internal::{Block, CastOp, Context, Function, Inst, Op, Role, Type, TypeKind};

const BUDGET: u32 = 6;
const MINSIZE_BUDGET: u32 = 3;
/// A threaded clone leaves the switch out, which is worth more than leaving out a branch.
const SWITCH_BONUS: u32 = 6;
const MAX_PHIS: usize = 76;
const CALL_COST: u32 = 4;
const SCALAR_INTRINSIC_COST: u32 = 2;

pub(super) fn is_worth_cloning(context: &Context, function: &Function, block: Block) -> bool {
    let terminator = function.terminator(block);
    let bonus = if function[terminator].op == Op::Switch {
        SWITCH_BONUS
    } else {
        0
    };
    let budget = bonus
        + if function.minsize {
            MINSIZE_BUDGET
        } else {
            BUDGET
        };
    let mut body = function.insts(block).take_while(|&inst| inst != terminator);
    function.phis(block).nth(MAX_PHIS).is_none()
        && body
            .try_fold(budget, |left, inst| {
                left.checked_sub(cost(context, function, inst)?)
            })
            .is_some()
}

/// None if the instruction cannot be cloned.
fn cost(context: &Context, function: &Function, inst: Inst) -> Option<u32> {
    let ty = function[inst].ty;
    // SSA repair could not spell a phi for it.
    if ty == Type::UNKNOWN && function.is_used(inst) {
        return None;
    }
    Some(match function[inst].op {
        Op::Phi
        | Op::Freeze
        | Op::Cast(CastOp::Trunc | CastOp::BitCast | CastOp::PtrToInt | CastOp::IntToPtr) => 0,
        Op::Address(_)
            if function
                .operands(inst)
                .skip(1)
                .all(|index| context.literal(index).is_some()) =>
        {
            0
        }
        Op::Carried(template) => match Some(context.template(template))
            .filter(|template| template.clonable)?
            .role
        {
            Role::Marker | Role::Placeholder => 0,
            Role::Call => CALL_COST,
            Role::Intrinsic if ty == Type::VOID || context.type_kind(ty) != TypeKind::Other => {
                SCALAR_INTRINSIC_COST
            }
            _ => 1,
        },
        _ => 1,
    })
}
