//! How much of what a debugger shows in a module it still shows after some passes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::behaviour::shared_effects;
use super::debugger::{Fragment, View};
use super::identity::{Identities, identities};
use super::{World, execute};
use crate::context::Context;
use crate::entities::{Expression, Piece};
use crate::function::Function;
use crate::module::Module;
use crate::occupied_scopes::OccupiedScopes;

/// How many worlds each function is run in.
const RUNS: u64 = 16;
/// Stands for a value that the output computes with an expression of its own.
const REWRITTEN: u64 = u64::MAX;

/// The share of executed steps at which a debugger shows, in `output`, the value that it shows in
/// `input`.
///
/// `output` is `input` after some passes, in memory or as a tool printed it. The steps are those
/// that no pass moves: calls, other effects and the return, for as long as both modules take the
/// same ones. Each counts once per variable fragment that has a value in `input`, unless the
/// variable's scope has no instruction, or `output` has rewritten the value's expression. There is
/// no share if nothing counted.
pub fn debugger_agreement(input: &Module, output: &Module) -> Option<f64> {
    let [input_identities, output_identities] = identities([input, output]);
    let counterparts: FxHashMap<&str, &Function> = output
        .functions
        .iter()
        .map(|function| (&*function.name, function))
        .collect();
    let mut total = Score::default();
    for before in &input.functions {
        if let Some(after) = counterparts.get(&*before.name)
            && before.debug_values() > 0
            && before.params.len() == after.params.len()
        {
            let before = Side::new(input, before, &input_identities);
            score_function(
                &before,
                &Side::new(output, after, &output_identities),
                &mut total,
            );
        }
    }
    (total.counted > 0).then(|| total.agreeing as f64 / total.counted as f64)
}

fn score_function(before: &Side, after: &Side, total: &mut Score) {
    let stops = if after.function.is_pruned {
        Some(after.occupied_scopes())
    } else {
        // Code without any location, as most shapes have, says nothing of where one can stop.
        Some(before.occupied_scopes()).filter(|scopes| scopes.count() > 0)
    };
    let known_expressions = before.expressions();
    let step_limit = before.function.step_limit();
    for seed in 0..RUNS {
        let world = World::new(before.context, before.function, seed);
        let expected =
            execute(before.context, before.function, &world, step_limit).seen_from(stops.as_ref());
        let mut actual = execute(after.context, after.function, &world, 2 * step_limit);
        for assignment in &mut actual.assignments {
            let (piece, expression) = (assignment.piece, assignment.expression);
            if after.context.debug.expressions[expression].computes
                && !known_expressions.contains(&after.spell(piece, expression))
            {
                assignment.shown = assignment.shown.and(Some(REWRITTEN));
            }
        }
        let mut views = [(before, &expected), (after, &actual)].map(|(side, execution)| {
            let view = View::new(side.context, execution, |passed| passed.effects_before);
            (side.identities, view)
        });
        let mut board = Scoreboard::default();
        for effect in 0..shared_effects(&expected, &actual) {
            for (side, (identities, view)) in views.iter_mut().enumerate() {
                view.advance_to(effect as u64, |variable, fragment, change| {
                    board.note(side, identities[variable], fragment, change);
                });
            }
            total.counted += board.score.counted;
            total.agreeing += board.score.agreeing;
        }
    }
}

/// A function of the input or of the output.
struct Side<'a> {
    context: &'a Context,
    function: &'a Function,
    identities: &'a Identities,
}

impl<'a> Side<'a> {
    fn new(module: &'a Module, function: &'a Function, identities: &'a Identities) -> Self {
        Side {
            context: &module.context,
            function,
            identities,
        }
    }

    fn occupied_scopes(&self) -> OccupiedScopes<'a> {
        OccupiedScopes::of(&self.context.debug, self.function)
    }

    /// Each variable, with each expression that a record gives it.
    fn expressions(&self) -> FxHashSet<(u64, &'a str)> {
        let (function, origins) = (self.function, &self.context.debug.origins);
        let insts = function.blocks().flat_map(|block| function.insts(block));
        insts
            .flat_map(|inst| function.records(inst))
            .map(|record| self.spell(record.piece, origins[record.origin].expression))
            .collect()
    }

    fn spell(&self, piece: Piece, expression: Expression) -> (u64, &'a str) {
        let debug = &self.context.debug;
        (
            self.identities[debug.pieces[piece].variable],
            &self.context.symbols[debug.expressions[expression].text],
        )
    }
}

#[derive(Default)]
struct Score {
    counted: i64,
    agreeing: i64,
}

/// The score at the present step. Variables of one identity are matched by the values they show.
#[derive(Default)]
struct Scoreboard {
    score: Score,
    slots: FxHashMap<(u64, (u64, u64)), Slot>,
    /// How often the input and the output show each value in each slot.
    values: FxHashMap<(u64, Fragment), [i64; 2]>,
}

/// One fragment of the variables of one identity.
#[derive(Default)]
struct Slot {
    expected: i64,
    agreeing: i64,
    rewritten: i64,
}

impl Scoreboard {
    /// `side` is 0 for the input and 1 for the output.
    fn note(&mut self, side: usize, identity: u64, fragment: Fragment, change: i64) {
        let counted = |slot: &Slot| slot.agreeing.max(slot.expected - slot.rewritten);
        let slot = self.slots.entry((identity, fragment.bits)).or_default();
        let counts = self.values.entry((identity, fragment)).or_default();
        let (counted_before, agreeing_before) = (counted(slot), counts[0].min(counts[1]));
        counts[side] += change;
        let gain = counts[0].min(counts[1]) - agreeing_before;
        slot.agreeing += gain;
        match (side, fragment.value) {
            (0, _) => slot.expected += change,
            (_, REWRITTEN) => slot.rewritten += change,
            _ => {}
        }
        self.score.agreeing += gain;
        self.score.counted += counted(slot) - counted_before;
    }
}
