//! Finds where a block's branch goes for each predecessor. It changes nothing.

use std::cmp::Reverse;
use std::convert::Infallible;

use dbgstress_ir::internal::{Block, Context, Edge, Function, Inst, Op, Predicate, Value, compare};
use rustc_hash::FxHashMap;

use crate::empty_block::{is_redirectable, value_through};
use crate::facts::{Facts, Range, branch_taken, result_range};

/// How many instructions deep a condition is evaluated within its block.
const MAX_DEPTH: u8 = 8;
/// How many blocks with one predecessor are searched for a branch that implies this one.
const MAX_IMPLYING_DISTANCE: usize = 3;

pub(super) enum Opportunity {
    /// Every predecessor leads to `exit`, and with this `value` if they share one.
    AllAgree { exit: Edge, value: Option<u64> },
    /// The predecessors that decide the branch, by destination, most popular first.
    Groups(Vec<Group>),
}

pub(super) struct Group {
    pub entries: Vec<Edge>,
    pub exit: Edge,
}

/// Analyses all predecessors at once: asking again after each threaded edge would be quadratic.
pub(super) fn find_opportunity(
    context: &Context,
    function: &Function,
    facts: &mut Facts,
    block: Block,
) -> Opportunity {
    let condition = function.operand(function.terminator(block), 0);
    let mut known = Vec::new();
    if let Some(width) = function.width_of(context, condition) {
        for &entry in function.preds(block) {
            if context.is_undefined(value_through(function, entry, condition)) {
                known.push((entry, None));
            } else if let Some(bits) = (Entry {
                context,
                function,
                facts,
                entry,
            })
            .range(condition, width, MAX_DEPTH)
            .and_then(Range::as_single)
            {
                known.push((entry, Some(bits)));
            }
        }
    }
    let Some(&(_, first_value)) = known.first() else {
        return Opportunity::Groups(Vec::new());
    };

    let exits = function.succs(block);
    let (exit_for, undefined_exit) = (
        switch_edges(context, function, block),
        edge_for_undefined(function, block),
    );
    // Several cases may share a destination; its first exit stands for it.
    let first_exits: FxHashMap<Block, usize> = exits
        .iter()
        .enumerate()
        .rev()
        .map(|(index, &exit)| (function.target(exit), index))
        .collect();
    let exit_of = |value: Option<u64>| {
        first_exits[&function.target(exits[value.map_or(undefined_exit, &exit_for)])]
    };
    let mut decided: Vec<(usize, Edge)> = known
        .iter()
        .map(|&(entry, value)| (exit_of(value), entry))
        .collect();
    if decided.len() == function.preds(block).len()
        && decided.iter().all(|&(exit, _)| exit == decided[0].0)
    {
        let value = first_value.filter(|_| known.iter().all(|&(_, value)| value == first_value));
        return Opportunity::AllAgree {
            exit: exits[decided[0].0],
            value,
        };
    }
    decided.retain(|&(_, entry)| is_redirectable(context, function, entry));
    decided.sort_by_key(|&(exit, _)| exit);
    let group = |members: &[(usize, Edge)]| Group {
        entries: members.iter().map(|&(_, entry)| entry).collect(),
        exit: exits[members[0].0],
    };
    let mut groups: Vec<Group> = decided.chunk_by(|a, b| a.0 == b.0).map(group).collect();
    groups.sort_by_key(|group| Reverse(group.entries.len()));
    Opportunity::Groups(groups)
}

/// Maps a condition's value to the position of the successor that `block` then takes.
pub(super) fn switch_edges(
    context: &Context,
    function: &Function,
    block: Block,
) -> impl Fn(u64) -> usize + use<> {
    let is_branch = function[function.terminator(block)].op == Op::Branch;
    let case = |(index, &edge): (usize, &Edge)| Some((context.bits(function.case(edge)?)?, index));
    let cases: FxHashMap<u64, usize> = function
        .succs(block)
        .iter()
        .enumerate()
        .filter_map(case)
        .collect();
    move |bits| {
        if is_branch {
            usize::from(bits == 0)
        } else {
            cases.get(&bits).copied().unwrap_or(0)
        }
    }
}

/// Any successor will do; the one with fewest predecessors is likeliest to merge.
pub(super) fn edge_for_undefined(function: &Function, block: Block) -> usize {
    let exits = function.succs(block);
    (0..exits.len())
        .min_by_key(|&index| function.preds(function.target(exits[index])).len())
        .unwrap_or(0)
}

/// The edge that `block` must take, if a branch just above it compared the same two values.
pub(super) fn implied_edge(function: &Function, block: Block) -> Option<Edge> {
    let terminator = function.terminator(block);
    let (predicate, operands) = comparison(function, function.operand(terminator, 0))
        .filter(|_| function[terminator].op == Op::Branch)?;
    let only_entry = |block| {
        if let &[edge] = function.preds(block) {
            Some(edge)
        } else {
            None
        }
    };
    let entries =
        std::iter::successors(only_entry(block), |&edge| only_entry(function.source(edge)));
    entries.take(MAX_IMPLYING_DISTANCE).find_map(|entry| {
        let (condition, holds) = branch_taken(function, entry)?;
        let (earlier, [left, right]) = comparison(function, condition)?;
        let earlier = if holds { earlier } else { earlier.inverse() };
        let earlier = [(earlier, [left, right]), (earlier.swapped(), [right, left])]
            .into_iter()
            .find(|&(_, pair)| pair == operands)?
            .0;
        let outcome = [(true, predicate), (false, predicate.inverse())]
            .into_iter()
            .find(|&(_, later)| implies(earlier, later))?
            .0;
        Some(function.succs(block)[usize::from(!outcome)])
    })
}

fn comparison(function: &Function, value: Value) -> Option<(Predicate, [Value; 2])> {
    let inst = value.inst()?;
    let Op::Compare(predicate) = function[inst].op else {
        return None;
    };
    Some((
        predicate,
        [0, 1].map(|position| function.operand(inst, position)),
    ))
}

/// Two bits are enough to show every way in which two numbers can be ordered.
fn implies(earlier: Predicate, later: Predicate) -> bool {
    (0..4).all(|a| (0..4).all(|b| !compare(earlier, 2, a, b) || compare(later, 2, a, b)))
}

/// A block as it runs when entered by one edge.
struct Entry<'a> {
    context: &'a Context,
    function: &'a Function,
    facts: &'a mut Facts,
    entry: Edge,
}

impl Entry<'_> {
    fn range(&mut self, value: Value, width: u8, depth: u8) -> Option<Range> {
        let (context, function) = (self.context, self.function);
        self.facts.steps += 1;
        match function.defined_in(value, function.target(self.entry)) {
            Some(phi) if function[phi].op == Op::Phi => {
                self.before(function.incoming(phi, self.entry), width)
            }
            Some(_) if depth == 0 => Some(Range::full(width)),
            Some(inst) => self.same_operands(inst).or_else(|| {
                let Ok(range) =
                    result_range::<Infallible>(context, function, inst, width, |operand, width| {
                        Ok(self.range(operand, width, depth - 1))
                    });
                range
            }),
            None => {
                let direct = self.before(value, width)?;
                // Branches since an earlier comparison may have told more about its operands.
                let Some(inst) = value.inst().filter(|&inst| {
                    direct.is_full() && matches!(function[inst].op, Op::Compare(_))
                }) else {
                    return Some(direct);
                };
                let Ok(range) =
                    result_range::<Infallible>(context, function, inst, width, |operand, width| {
                        Ok(self.before(operand, width))
                    });
                range
            }
        }
    }

    fn before(&mut self, value: Value, width: u8) -> Option<Range> {
        self.facts
            .on_edge(self.context, self.function, self.entry, value, width)
    }

    /// The outcome of a comparison whose operands are one value on this edge.
    fn same_operands(&self, inst: Inst) -> Option<Range> {
        let (predicate, operands) = comparison(self.function, Value::Inst(inst))?;
        let [left, right] =
            operands.map(|operand| value_through(self.function, self.entry, operand));
        // In a loop, a phi may hold the previous round's result of the other operand.
        let is_stable = self
            .function
            .defined_in(left, self.function.target(self.entry))
            .is_none()
            && !self.context.is_undefined(left);
        (left == right && is_stable).then(|| Range::single(compare(predicate, 1, 0, 0).into(), 1))
    }
}
