//! Drops the records of variables that no debugger can show, because their scope has no instruction.
//!
//! ```text
//! op = %x    in trace(), inlined at line 7: no instruction is left of that call, so this goes
//! op = %x    in check(), inlined at line 8: this stays
//! call @g    in check(), inlined at line 8
//! ```
//!
//! Such records are not redundant, for each inlined call has variables of its own. It takes time in
//! proportion to the function's instructions, scopes and records.

use dbgstress_ir::internal::{Context, End, Function, OccupiedScopes};

/// Prunes `function`, and returns how many records that looked at.
pub(crate) fn prune(context: &Context, function: &mut Function) -> u64 {
    let occupied = OccupiedScopes::of(&context.debug, function);
    function.tally.cfg_steps += function.instruction_count() + occupied.count();
    let described: Vec<_> = function
        .blocks()
        .flat_map(|block| function.insts(block))
        .filter(|&inst| !function.records(inst).is_empty())
        .collect();
    let mut scanned = 0;
    for inst in described {
        scanned += function.records(inst).len() as u64;
        // A linked assign belongs to its store, as it does in redundant-debug removal.
        function.retain_records(inst, End::Front, |record, _| {
            occupied.declare(record.piece) || context.debug.origins[record.origin].linked
        });
    }
    function.is_pruned = true;
    scanned
}
