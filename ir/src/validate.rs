//! The rules that a function must keep for LLVM, and the passes, to accept it.
//!
//! This checks what the passes could break: block structure, edges, phis, dominance and the types
//! of the instructions that they understand. It does not look inside carried text.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::context::{Context, TypeKind};
use crate::dominators::Dominators;
use crate::entities::{Block, Inst, Type, Value};
use crate::function::Function;
use crate::instruction::{CastOp, Op};
use crate::module::Module;

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in @{function}: {cause}")]
#[non_exhaustive]
pub struct Invalid {
    /// The function that breaks it.
    pub function: String,
    /// What is wrong.
    pub cause: &'static str,
}

/// Checks every function of `module`.
pub fn validate(module: &Module) -> Result<(), Invalid> {
    module.functions.iter().try_for_each(|function| {
        check_function(&module.context, function).map_err(|(_, cause)| Invalid {
            function: function.name.clone(),
            cause,
        })
    })
}

/// The first broken rule, with the instruction that breaks it.
pub(crate) fn check_function(
    context: &Context,
    function: &Function,
) -> Result<(), (Option<Inst>, &'static str)> {
    let mut positions = SecondaryMap::with_capacity(function.insts.len());
    for block in function.blocks() {
        check_structure(context, function, block)?;
        for (position, inst) in function.insts(block).enumerate() {
            positions[inst] = position as u32;
        }
    }
    if let Some(&edge) = function.preds(function.entry()).first() {
        return Err((
            Some(function.terminator(function.source(edge))),
            "nothing may branch to the entry block",
        ));
    }
    let checker = Checker {
        context,
        function,
        dominators: Dominators::of(function),
        positions,
    };
    for block in function.blocks() {
        for inst in function.insts(block) {
            checker
                .check_inst(block, inst)
                .map_err(|cause| (Some(inst), cause))?;
        }
    }
    Ok(())
}

fn check_structure(
    context: &Context,
    function: &Function,
    block: Block,
) -> Result<(), (Option<Inst>, &'static str)> {
    require(function.first_inst(block).is_some(), "a block is empty")
        .map_err(|cause| (None, cause))?;
    let mut past_phis = false;
    function.insts(block).try_for_each(|inst| {
        let is_phi = function[inst].op == Op::Phi;
        let misplaced_phi = is_phi && (past_phis || !function.records(inst).is_empty());
        past_phis |= !is_phi;
        let successors = match function[inst].op {
            Op::Jump => 1..=1,
            Op::Branch => 2..=2,
            Op::Switch => 1..=usize::MAX,
            Op::Return | Op::Unreachable => 0..=0,
            _ => 0..=usize::MAX,
        };
        let is_last = function.next_inst(inst).is_none();
        require(
            !misplaced_phi,
            "a phi must come before everything else in its block",
        )
        .and(require(
            function.is_terminator(context, inst) == is_last,
            "a block must end in its one terminator",
        ))
        .and(require(
            successors.contains(&function.succs(block).len()),
            "a terminator has the wrong number of successors",
        ))
        .map_err(|cause| (Some(inst), cause))
    })
}

struct Checker<'a> {
    context: &'a Context,
    function: &'a Function,
    dominators: Dominators,
    positions: SecondaryMap<Inst, u32>,
}

impl Checker<'_> {
    fn check_inst(&self, block: Block, inst: Inst) -> Result<(), &'static str> {
        let function = self.function;
        let is_live = |value: Value| {
            value
                .inst()
                .is_none_or(|inst| function.block_of(inst).is_some())
        };
        require(
            function.operands(inst).all(is_live),
            "an operand was deleted",
        )?;
        let debug_operands = function
            .records(inst)
            .iter()
            .flat_map(|record| &function.debug_operands[record.operands].values);
        require(
            debug_operands.clone().all(|&(_, value)| is_live(value)),
            "a debug record reads a deleted value",
        )?;
        require(
            debug_operands
                .clone()
                .all(|&(ty, value)| self.can_be_read_as(value, ty)),
            "a debug record before this has the wrong type for its value",
        )?;
        if function[inst].op == Op::Phi {
            self.check_phi(block, inst)?;
        } else {
            let available = |value| self.is_available(value, block, self.positions[inst]);
            require(
                function.operands(inst).all(available),
                "an operand's definition does not dominate this use",
            )?;
        }
        require(
            self.has_fitting_types(inst),
            "the operand types do not fit the instruction",
        )
    }

    fn check_phi(&self, block: Block, phi: Inst) -> Result<(), &'static str> {
        let function = self.function;
        require(
            function.operands(phi).len() == function.preds(block).len(),
            "a phi needs one value per incoming edge",
        )?;
        let mut by_source = FxHashMap::default();
        for (&edge, value) in function.preds(block).iter().zip(function.operands(phi)) {
            let source = function.source(edge);
            require(
                self.is_available(value, source, u32::MAX),
                "a phi's value does not dominate its predecessor",
            )?;
            if function.succs(source).len() > 1 {
                require(
                    *by_source.entry(source).or_insert(value) == value,
                    "a phi has two values for one predecessor",
                )?;
            }
        }
        Ok(())
    }

    fn is_available(&self, value: Value, block: Block, position: u32) -> bool {
        let Some((inst, Some(home))) = value
            .inst()
            .map(|inst| (inst, self.function.block_of(inst)))
        else {
            return true;
        };
        if home == block {
            self.positions[inst] < position || !self.dominators.is_reachable(block)
        } else {
            self.dominators.dominates(home, block)
        }
    }

    /// Only integers matter: they alone are replaced by constants, whose spelling depends on the type.
    fn can_be_read_as(&self, value: Value, ty: Type) -> bool {
        let actual = self.function.type_of(self.context, value);
        let kinds = [actual, ty].map(|ty| self.context.type_kind(ty));
        actual == Type::UNKNOWN
            || kinds[0] == kinds[1]
            || !kinds
                .iter()
                .any(|kind| matches!(kind, TypeKind::Integer(_)))
    }

    fn has_fitting_types(&self, inst: Inst) -> bool {
        let (context, function) = (self.context, self.function);
        let type_of = |position| function.type_of(context, function.operand(inst, position));
        let alike = |a: Type, b: Type| context.type_kind(a) == context.type_kind(b);
        let result = function[inst].ty;
        match function[inst].op {
            Op::Phi | Op::Binary(_) | Op::Freeze => {
                (0..function.operands(inst).len()).all(|position| alike(type_of(position), result))
            }
            Op::Compare(_) | Op::FloatCompare(_) => alike(type_of(0), type_of(1)),
            Op::Select => {
                let chooses =
                    type_of(0) == Type::BOOL || context.type_kind(type_of(0)) == TypeKind::Other;
                chooses && alike(type_of(1), result) && alike(type_of(2), result)
            }
            Op::Cast(op) => match (op, context.type_kind(type_of(0)), context.type_kind(result)) {
                (CastOp::Trunc, TypeKind::Integer(from), TypeKind::Integer(to)) => from > to,
                (CastOp::ZExt | CastOp::SExt, TypeKind::Integer(from), TypeKind::Integer(to)) => {
                    from < to
                }
                (CastOp::Trunc | CastOp::ZExt | CastOp::SExt, from, to) => {
                    from != TypeKind::Pointer && to != TypeKind::Pointer
                }
                _ => true,
            },
            Op::Branch => type_of(0) == Type::BOOL,
            Op::Switch => context.type_kind(type_of(0)) != TypeKind::Pointer,
            _ => true,
        }
    }
}

fn require(holds: bool, cause: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(cause) }
}
