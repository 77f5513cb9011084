//! Which values an integer can have on an edge, from the branches that led there.
//!
//! A query walks back from the edge to the value's definition and remembers what it finds in each
//! block. No transformation adds a way to reach a block, so what is remembered stays true. It may
//! cease to be the most that could be said, which [`Facts::forget_unknowns`] mends.

mod condition;
mod range;

use cranelift_entity::SecondaryMap;
use dbgstress_ir::internal::{Block, Context, Edge, Function, Inst, Op, Value};
use rustc_hash::FxHashMap;

pub(crate) use condition::branch_taken;
pub(crate) use range::Range;

/// How many steps one query may take before it gives up, which keeps the pass linear.
const MAX_STEPS_PER_QUERY: u32 = 500;

/// None stands for a place that cannot be reached.
type Fact = Option<Range>;

#[derive(Default)]
pub(crate) struct Facts {
    /// Steps taken since the pass last collected them.
    pub steps: u64,
    known: SecondaryMap<Block, FxHashMap<Value, Fact>>,
    pending: Vec<Question>,
}

/// What `value` can be in `block`, as far as it has been worked out.
#[derive(Clone, Copy)]
struct Question {
    block: Block,
    value: Value,
    width: u8,
    preds_done: usize,
    so_far: Fact,
}

impl Facts {
    /// The values that `value`, of `width` bits, can have when `edge` is taken.
    pub fn on_edge(
        &mut self,
        context: &Context,
        function: &Function,
        edge: Edge,
        value: Value,
        width: u8,
    ) -> Fact {
        loop {
            match self.recall_on_edge(context, function, edge, value, width) {
                Ok(fact) => return fact,
                Err(question) => self.solve(context, function, question),
            }
        }
    }

    pub fn forget_block(&mut self, block: Block) {
        self.known[block] = FxHashMap::default();
    }

    /// After `block` lost predecessors to a clone that leads to `spared`: forgets the values about
    /// which nothing was known there, and onwards for as far as that ignorance had spread.
    pub fn forget_unknowns(&mut self, function: &Function, block: Block, spared: Block) {
        let is_unknown = |fact: &Fact| fact.is_some_and(Range::is_full);
        let mut pending: Vec<(Block, Value)> = self.known[block]
            .iter()
            .filter(|(_, fact)| is_unknown(fact))
            .map(|(&value, _)| (block, value))
            .collect();
        while let Some((block, value)) = pending.pop() {
            self.steps += 1;
            if block != spared && self.known[block].get(&value).is_some_and(is_unknown) {
                self.known[block].remove(&value);
                pending.extend(
                    function
                        .succs(block)
                        .iter()
                        .map(|&edge| (function.target(edge), value)),
                );
            }
        }
    }

    fn solve(&mut self, context: &Context, function: &Function, first: Question) {
        self.ask(first);
        for _ in 0..MAX_STEPS_PER_QUERY {
            let Some(mut question) = self.pending.pop() else {
                return;
            };
            match self.work_on(context, function, &mut question) {
                Ok(fact) => {
                    self.known[question.block].insert(question.value, fact);
                }
                Err(prior) => {
                    self.pending.push(question);
                    self.ask(prior);
                }
            }
        }
        // The first stays unknown. The others may well be answered from a nearer start.
        for question in self.pending.drain(..).skip(1) {
            self.known[question.block].remove(&question.value);
        }
    }

    /// Until it is answered the value counts as unknown, which is what a cycle back to it sees.
    fn ask(&mut self, question: Question) {
        self.known[question.block].insert(question.value, Some(Range::full(question.width)));
        self.pending.push(question);
    }

    /// The answer, or the question that must be answered first.
    fn work_on(
        &mut self,
        context: &Context,
        function: &Function,
        question: &mut Question,
    ) -> Result<Fact, Question> {
        let Question {
            block,
            value,
            width,
            ..
        } = *question;
        let definition = function.defined_in(value, block);
        self.steps += 1;
        if let Some(inst) = definition.filter(|&inst| function[inst].op != Op::Phi) {
            return result_range(context, function, inst, width, |operand, width| {
                self.recall(context, block, operand, width)
            });
        } else if block == function.entry() {
            return Ok(Some(Range::full(width)));
        }
        while let Some(&edge) = function
            .preds(block)
            .get(question.preds_done)
            .filter(|_| !question.so_far.is_some_and(Range::is_full))
        {
            let incoming = definition.map_or(value, |phi| function.incoming(phi, edge));
            question.so_far = union(
                question.so_far,
                self.recall_on_edge(context, function, edge, incoming, width)?,
            );
            question.preds_done += 1;
            self.steps += 1;
        }
        Ok(question.so_far)
    }

    fn recall_on_edge(
        &self,
        context: &Context,
        function: &Function,
        edge: Edge,
        value: Value,
        width: u8,
    ) -> Result<Fact, Question> {
        let constraint = match value {
            Value::Constant(_) => Range::full(width),
            _ => match condition::constraint(context, function, edge, value, width) {
                Some(range) if range.as_single().is_none() => range,
                decisive => return Ok(decisive),
            },
        };
        Ok(self
            .recall(context, function.source(edge), value, width)?
            .and_then(|before| constraint.intersect(before)))
    }

    fn recall(
        &self,
        context: &Context,
        block: Block,
        value: Value,
        width: u8,
    ) -> Result<Fact, Question> {
        if let Value::Constant(_) = value {
            return Ok(Some(
                context
                    .bits(value)
                    .map_or(Range::full(width), |bits| Range::single(bits, width)),
            ));
        }
        self.known[block].get(&value).copied().ok_or(Question {
            block,
            value,
            width,
            preds_done: 0,
            so_far: None,
        })
    }
}

/// The values that `inst` can give, if `range_of(operand, width)` tells those of its operands.
pub(crate) fn result_range<Pending>(
    context: &Context,
    function: &Function,
    inst: Inst,
    width: u8,
    mut range_of: impl FnMut(Value, u8) -> Result<Fact, Pending>,
) -> Result<Fact, Pending> {
    let mut operand = |position, width| range_of(function.operand(inst, position), width);
    let first_width = function
        .operands(inst)
        .next()
        .and_then(|first| function.width_of(context, first));
    Ok(match (function[inst].op, first_width) {
        (Op::Binary(op), Some(_)) => operand(0, width)?
            .zip(operand(1, width)?)
            .map(|(left, right)| left.binary(op, right)),
        (Op::Compare(predicate), Some(width)) => operand(0, width)?
            .zip(operand(1, width)?)
            .map(|(left, right)| left.compare(predicate, right)),
        (Op::Cast(op), Some(from)) => operand(0, from)?.map(|range| range.cast(op, width)),
        (Op::Select, Some(1)) => match operand(0, 1)?.and_then(Range::as_single) {
            Some(condition) => operand(if condition == 0 { 2 } else { 1 }, width)?,
            None => union(operand(1, width)?, operand(2, width)?),
        },
        _ => Some(Range::full(width)),
    })
}

fn union(a: Fact, b: Fact) -> Fact {
    a.zip(b).map(|(a, b)| a.union(b)).or(a).or(b)
}
