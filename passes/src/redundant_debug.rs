//! Removes the debug records of one block that no debugger could notice, as LLVM 22 does.
//!
//! ```text
//! x = 1     backward: overwritten before any instruction runs
//! x = %a
//! call @f
//! x = %a    forward: says what is already so
//! ```
//!
//! It takes time in proportion to the block's records and instructions.

use cranelift_entity::SecondaryMap;
use dbgstress_ir::internal::{
    Block, Context, DebugOperands, End, Expression, Function, Inst, Piece, RecordKind, Variable,
};

/// The tables of a cleaning. Each entry is stamped, so that none needs clearing between blocks.
pub(crate) struct Remover {
    stamp: u64,
    seen_in_run: SecondaryMap<Piece, u64>,
    latest: SecondaryMap<Variable, Option<Latest>>,
    runs: Vec<Inst>,
}

#[derive(Clone, Copy)]
struct Latest {
    stamp: u64,
    operands: DebugOperands,
    /// None after a linked assign, which protects the next record.
    expression: Option<Expression>,
}

impl Remover {
    pub fn new(context: &Context) -> Self {
        Remover {
            stamp: 0,
            seen_in_run: SecondaryMap::with_capacity(context.debug.pieces.len()),
            latest: SecondaryMap::with_capacity(context.debug.variables.len()),
            runs: Vec::new(),
        }
    }

    /// Cleans `block`, and returns how many records that looked at.
    pub fn clean(&mut self, context: &Context, function: &mut Function, block: Block) -> u64 {
        self.runs.clear();
        self.runs.extend(
            function
                .insts(block)
                .filter(|&inst| !function.records(inst).is_empty()),
        );
        let scanned = self
            .runs
            .iter()
            .map(|&inst| function.records(inst).len() as u64)
            .sum();
        self.remove_overwritten(context, function);
        if context.debug.tracks_assignments && block == function.entry() {
            self.remove_undefined_assigns(context, function);
        }
        self.remove_repeated(context, function);
        function.mark_clean(block);
        scanned
    }

    fn remove_overwritten(&mut self, context: &Context, function: &mut Function) {
        for &inst in &self.runs {
            self.stamp += 1;
            function.retain_records(inst, End::Back, |record, _| {
                std::mem::replace(&mut self.seen_in_run[record.piece], self.stamp) != self.stamp
                    || record.kind == RecordKind::Label
                    || record.kind == RecordKind::Assign
                        && context.debug.origins[record.origin].linked
            });
        }
    }

    /// Before its first definition a variable is undefined anyway.
    fn remove_undefined_assigns(&mut self, context: &Context, function: &mut Function) {
        self.stamp += 1;
        for &inst in &self.runs {
            function.retain_records(inst, End::Front, |record, operands| {
                let origin = &context.debug.origins[record.origin];
                let latest = &mut self.latest[context.debug.pieces[record.piece].variable];
                if !record.kind.is_debug_value()
                    || latest.is_some_and(|latest| latest.stamp == self.stamp)
                {
                    return true;
                }
                let is_undefined = !origin.linked
                    && context.is_undefined_location(&operands[record.operands], origin.expression);
                if !is_undefined {
                    *latest = Some(Latest {
                        stamp: self.stamp,
                        operands: record.operands,
                        expression: None,
                    });
                }
                !is_undefined || record.kind != RecordKind::Assign
            });
        }
    }

    fn remove_repeated(&mut self, context: &Context, function: &mut Function) {
        self.stamp += 1;
        for &inst in &self.runs {
            function.retain_records(inst, End::Front, |record, operands| {
                if !record.kind.is_debug_value() {
                    return true;
                }
                let origin = &context.debug.origins[record.origin];
                let latest = &mut self.latest[context.debug.pieces[record.piece].variable];
                let repeats = latest.is_some_and(|latest| {
                    latest.stamp == self.stamp
                        && latest.expression == Some(origin.expression)
                        && operands[latest.operands].location()
                            == operands[record.operands].location()
                });
                if !repeats {
                    let expression = Some(origin.expression).filter(|_| !origin.linked);
                    *latest = Some(Latest {
                        stamp: self.stamp,
                        operands: record.operands,
                        expression,
                    });
                }
                !repeats || origin.linked
            });
        }
    }
}
