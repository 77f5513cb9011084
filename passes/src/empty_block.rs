//! Takes a block that only jumps out of the graph, when its successor has other predecessors.
//!
//! ```text
//!   a   b                a   b
//!    \ /                  \  |
//!   empty   c     =>       \ |  c
//!       \  /                \| /
//!     successor           successor
//! ```
//!
//! It costs one update per incoming edge and phi of the successor.

use dbgstress_ir::internal::{Block, Context, Edge, Function, Op, Role, Value};
use smallvec::SmallVec;

/// Whether the target of `edge` may be changed. Those of `indirectbr` and `callbr` may not.
pub(crate) fn is_redirectable(context: &Context, function: &Function, edge: Edge) -> bool {
    function.role(context, function.terminator(function.source(edge)))
        != Some(Role::RigidTerminator)
}

/// Whether `block` may be joined with its only predecessor, which it then returns.
pub(crate) fn mergeable_pred(function: &Function, block: Block) -> Option<Block> {
    let &[edge] = function.preds(block) else {
        return None;
    };
    let pred = function.source(edge);
    let keeps_label = function.is_address_taken(pred) || function.is_address_taken(block);
    (pred != block && function[function.terminator(pred)].op == Op::Jump && !keeps_label)
        .then_some(pred)
}

/// Whether the predecessors of the block that `exit` leaves could jump straight to its target.
pub(crate) fn can_bypass(context: &Context, function: &Function, exit: Edge) -> bool {
    let (block, successor) = (function.source(exit), function.target(exit));
    let feeds_successor = |slot| {
        let user = function.user(slot);
        function[user].op == Op::Phi
            && function.block_of(user) == Some(successor)
            && function.block_of_use(slot) == block
    };
    // A phi cannot tell two edges from one block apart.
    let agrees_with_direct_edge = |entry: Edge| {
        function.phis(successor).next().is_none()
            || edge_between(function, function.source(entry), successor).is_none_or(|direct| {
                function.incoming_values(direct) == values_through(function, entry, exit)
            })
    };
    block != successor
        && !function.is_address_taken(block)
        && function
            .phis(block)
            .all(|phi| function.uses(phi).all(feeds_successor))
        && function.preds(block).iter().all(|&entry| {
            is_redirectable(context, function, entry) && agrees_with_direct_edge(entry)
        })
}

/// What is left to do after [`bypass`].
#[must_use]
#[derive(PartialEq)]
pub(crate) enum Bypassed {
    Deleted,
    /// The block took over its successor's predecessors instead, and the two must now be merged.
    /// In a chain of such blocks, handing the growing list onwards would be quadratic.
    ReadyToMerge,
}

/// Takes out the block that `exit` leaves. Its records are dropped, or sunk as undefined.
pub(crate) fn bypass(
    context: &mut Context,
    function: &mut Function,
    exit: Edge,
    sink: bool,
) -> Bypassed {
    let (block, successor) = (function.source(exit), function.target(exit));
    if sink {
        function.sink_records_as_undefined(
            context,
            function.terminator(block),
            function.first_non_phi(successor),
        );
    }
    if is_cheaper_in_reverse(context, function, block, successor) {
        function.drop_records(block);
        for other in function
            .preds(successor)
            .to_vec()
            .into_iter()
            .filter(|&edge| edge != exit)
        {
            function.redirect_edge(other, block, &[]);
        }
        return Bypassed::ReadyToMerge;
    }
    for entry in SmallVec::<[Edge; 4]>::from(function.preds(block)) {
        function.redirect_edge(entry, successor, &values_through(function, entry, exit));
    }
    function.delete_block(context, block);
    Bypassed::Deleted
}

fn is_cheaper_in_reverse(
    context: &Context,
    function: &Function,
    block: Block,
    successor: Block,
) -> bool {
    function.preds(block).len() > function.preds(successor).len()
        && !function.is_address_taken(successor)
        && function
            .phis(block)
            .chain(function.phis(successor))
            .next()
            .is_none()
        && function
            .preds(successor)
            .iter()
            .all(|&edge| is_redirectable(context, function, edge))
}

/// What `value` is when the target of `entry` is entered by it.
pub(crate) fn value_through(function: &Function, entry: Edge, value: Value) -> Value {
    match function.defined_in(value, function.target(entry)) {
        Some(phi) if function[phi].op == Op::Phi => function.incoming(phi, entry),
        _ => value,
    }
}

fn values_through(function: &Function, entry: Edge, exit: Edge) -> SmallVec<[Value; 4]> {
    function
        .incoming_values(exit)
        .into_iter()
        .map(|value| value_through(function, entry, value))
        .collect()
}

fn edge_between(function: &Function, from: Block, to: Block) -> Option<Edge> {
    let shorter = std::cmp::min_by_key(function.succs(from), function.preds(to), |edges| {
        edges.len()
    });
    shorter
        .iter()
        .copied()
        .find(|&edge| function.source(edge) == from && function.target(edge) == to)
}
