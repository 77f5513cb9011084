//! Runs one function and records what an observer could see: its effects and its variables.
//!
//! Integers of up to 64 bits are computed exactly. The outside is a seeded [`World`], which
//! supplies the arguments and answers each call; no callee is entered. Any other operation, such
//! as a load or a float addition, is *modelled* as an arbitrary function of its operands. Two
//! functions that differ under the model do differ, unless a pass knew more about that operation.
//! Two that agree have not been shown equal, so [`Execution::modelled`] says when it was used.

mod agreement;
mod behaviour;
mod check;
mod debugger;
mod evaluate;
mod identity;
mod world;

use cranelift_entity::{EntitySet, SecondaryMap};
use smallvec::SmallVec;

use crate::context::Context;
use crate::entities::{Block, Edge, Expression, Inst, Piece, Value};
use crate::function::Function;
use crate::instruction::{Op, Role};

pub use agreement::debugger_agreement;
pub use check::{Checked, Mismatch, check_executions};
pub use world::World;

/// The bits of a value; none for poison and undef.
pub type Bits = Option<u64>;

/// One run of one function.
#[derive(Debug)]
pub struct Execution<'a> {
    /// The arguments that it was given.
    pub arguments: Vec<u64>,
    /// Its calls, stores and so on, ending with the `ret` if it returned.
    pub effects: Vec<Effect<'a>>,
    /// Why it stopped.
    pub stop: Stop,
    /// The first kind of operation that was modelled instead of computed.
    pub modelled: Option<&'static str>,
    assignments: Vec<Assignment>,
    entered: EntitySet<Block>,
    steps: u64,
}

/// Something that the function did to the outside.
#[derive(Debug)]
pub struct Effect<'a> {
    /// The instruction's text, without its operands.
    pub instruction: &'a str,
    /// The operands.
    pub operands: SmallVec<[Bits; 2]>,
    /// What the world answered.
    pub answer: u64,
}

/// The ways in which a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It returned or unwound.
    Finished,
    /// It reached `unreachable`, divided by zero, or depended on an undefined value.
    Undefined,
    /// It was still running after the steps that it was allowed.
    OutOfSteps,
}

/// A debug record that was passed.
#[derive(Debug)]
struct Assignment {
    steps_before: u64,
    effects_before: u64,
    piece: Piece,
    expression: Expression,
    /// A digest of the expression and its operands; none if the variable has no value.
    shown: Option<u64>,
}

/// Runs `function` in `world` for at most `step_limit` instructions.
pub fn execute<'a>(
    context: &'a Context,
    function: &Function,
    world: &World,
    step_limit: u64,
) -> Execution<'a> {
    let argument = |position: usize| {
        world.draw(
            ("argument", position),
            context.width(function.params[position].1),
        )
    };
    let execution = Execution {
        arguments: (0..function.params.len()).map(argument).collect(),
        effects: Vec::new(),
        stop: Stop::OutOfSteps,
        modelled: None,
        assignments: Vec::new(),
        entered: EntitySet::new(),
        steps: 0,
    };
    let mut machine = Machine {
        context,
        function,
        world,
        values: SecondaryMap::new(),
        execution,
    };
    let Err(stop) = machine.run(step_limit);
    Execution {
        stop,
        ..machine.execution
    }
}

impl Function {
    /// Enough steps to pass every instruction a few times, and to go round small loops often.
    pub fn step_limit(&self) -> u64 {
        10_000 + 4 * self.instruction_count()
    }
}

struct Machine<'a, 'f> {
    context: &'a Context,
    function: &'f Function,
    world: &'f World,
    values: SecondaryMap<Inst, Bits>,
    execution: Execution<'a>,
}

impl Machine<'_, '_> {
    fn run(&mut self, step_limit: u64) -> Result<std::convert::Infallible, Stop> {
        let function = self.function;
        let mut block = function.entry();
        loop {
            self.execution.entered.insert(block);
            let terminator = function.terminator(block);
            for inst in function
                .insts(block)
                .skip_while(|&inst| function[inst].op == Op::Phi)
            {
                if self.execution.steps == step_limit {
                    return Err(Stop::OutOfSteps);
                }
                self.pass_records(inst);
                self.execution.steps += 1;
                self.values[inst] = self.evaluate(inst)?;
            }
            let edge = self.choose_edge(terminator, function.succs(block))?;
            block = function.target(edge);
            let incoming: SmallVec<[Bits; 8]> = function
                .phis(block)
                .map(|phi| self.bits(function.incoming(phi, edge)))
                .collect();
            for (phi, bits) in function.phis(block).zip(incoming) {
                self.values[phi] = bits;
            }
        }
    }

    fn choose_edge(&mut self, terminator: Inst, edges: &[Edge]) -> Result<Edge, Stop> {
        let (context, function) = (self.context, self.function);
        let condition = || {
            self.bits(function.operand(terminator, 0))
                .ok_or(Stop::Undefined)
        };
        match function[terminator].op {
            Op::Unreachable => Err(Stop::Undefined),
            _ if edges.is_empty() => Err(Stop::Finished),
            Op::Jump => Ok(edges[0]),
            Op::Branch => Ok(edges[usize::from(condition()? == 0)]),
            Op::Switch => {
                let condition = Some(condition()?);
                let is_taken = |&&edge: &&Edge| {
                    function
                        .case(edge)
                        .is_some_and(|case| self.bits(case) == condition)
                };
                Ok(*edges.iter().find(is_taken).unwrap_or(&edges[0]))
            }
            _ => {
                let choice = self
                    .world
                    .digest(("successor", self.execution.effects.len()))
                    as usize;
                // Most calls return, or a run would seldom get far.
                let returns = function.role(context, terminator) == Some(Role::Invoke)
                    && !choice.is_multiple_of(15);
                Ok(edges[if returns { 0 } else { choice % edges.len() }])
            }
        }
    }

    fn pass_records(&mut self, inst: Inst) {
        let context = self.context;
        for record in self
            .function
            .records(inst)
            .iter()
            .filter(|record| record.kind.is_debug_value())
        {
            let operands = &self.function.debug_operands[record.operands];
            let expression = context.debug.origins[record.origin].expression;
            let values: Option<SmallVec<[u64; 2]>> = operands
                .location()
                .iter()
                .map(|&(_, value)| self.bits(value))
                .collect();
            let text = &context.symbols[context.debug.expressions[expression].text];
            let shown = values
                .filter(|_| !context.is_undefined_location(operands, expression))
                .map(|values| self.world.digest((text, values)));
            let Execution {
                steps,
                effects,
                assignments,
                ..
            } = &mut self.execution;
            assignments.push(Assignment {
                steps_before: *steps,
                effects_before: effects.len() as u64,
                piece: record.piece,
                expression,
                shown,
            });
        }
    }

    fn bits(&self, value: Value) -> Bits {
        match value {
            Value::Inst(inst) => self.values[inst],
            Value::Param(position) => Some(self.execution.arguments[position as usize]),
            Value::Constant(constant) => self.world.constant(self.context, constant),
        }
    }
}
