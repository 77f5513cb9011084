//! What a debugger would show during a run, compared between two runs.
//!
//! A record gives its fragment a value and takes the value from every fragment that overlaps it.
//! An undefined fragment looks the same as one that was never set.

use std::iter::Peekable;
use std::slice;

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::{Assignment, Execution, World, execute};
use crate::context::Context;
use crate::entities::Variable;
use crate::module::Module;

/// How many worlds [`debugger_agreement`] runs each function in.
const AGREEMENT_RUNS: u64 = 16;

/// Where two runs of the same code, with different debug records, first show different values.
pub(super) fn view_difference(
    context: &Context,
    expected: &Execution,
    actual: &Execution,
) -> Option<String> {
    let mut views = Views::new(context, expected, actual, |assignment| {
        assignment.steps_before
    });
    (0..expected.steps.min(actual.steps)).find_map(|step| {
        let variable = views
            .advance_to(step)
            .into_iter()
            .find(|&variable| views.expected[variable] != views.actual[variable])?;
        let (node, inlined_at) = context.debug.variables[variable];
        let call = inlined_at
            .map(|node| format!(" inlined at !{}", node.as_u32()))
            .unwrap_or_default();
        Some(format!(
            "at executed instruction {}, variable !{}{call} shows another value",
            step + 1,
            node.as_u32()
        ))
    })
}

/// The share of executed steps at which a debugger shows, in `output`, the value that it shows in
/// `input`.
///
/// `output` must be `input` after some passes, in memory. The steps are those that no pass moves:
/// calls, other effects and the return. Each counts once per variable fragment that has a value in
/// `input`. There is no share if no such step was executed.
pub fn debugger_agreement(input: &Module, output: &Module) -> Option<f64> {
    if input.context.debug.pieces.len() != output.context.debug.pieces.len() {
        return None;
    }
    let (mut shown, mut agreeing) = (0, 0);
    for (before, after) in input
        .functions
        .iter()
        .zip(&output.functions)
        .filter(|(before, _)| before.debug_values() > 0)
    {
        for seed in 0..AGREEMENT_RUNS {
            let world = World::new(&input.context, before, seed);
            let step_limit = before.step_limit();
            let expected = execute(&input.context, before, &world, step_limit);
            let actual = execute(&output.context, after, &world, 2 * step_limit);
            let mut views = Views::new(&input.context, &expected, &actual, |assignment| {
                assignment.effects_before
            });
            let mut tallies: SecondaryMap<Variable, (u64, u64)> = SecondaryMap::new();
            let mut current = (0, 0);
            for effect in 0..expected.effects.len().min(actual.effects.len()) {
                for variable in views.advance_to(effect as u64) {
                    let fragments = &views.expected[variable];
                    let kept = fragments
                        .iter()
                        .filter(|fragment| views.actual[variable].contains(fragment));
                    let new = (fragments.len() as u64, kept.count() as u64);
                    let old = std::mem::replace(&mut tallies[variable], new);
                    current = (current.0 + new.0 - old.0, current.1 + new.1 - old.1);
                }
                shown += current.0;
                agreeing += current.1;
            }
        }
    }
    (shown > 0).then(|| agreeing as f64 / shown as f64)
}

/// The first bit, the bit past the last, and the value of each fragment, in order.
type Fragments = SmallVec<[(u64, u64, u64); 1]>;

/// Replays the assignments of two runs side by side.
struct Views<'a> {
    context: &'a Context,
    clock: fn(&Assignment) -> u64,
    pending: [Peekable<slice::Iter<'a, Assignment>>; 2],
    expected: SecondaryMap<Variable, Fragments>,
    actual: SecondaryMap<Variable, Fragments>,
}

impl<'a> Views<'a> {
    fn new(
        context: &'a Context,
        expected: &'a Execution,
        actual: &'a Execution,
        clock: fn(&Assignment) -> u64,
    ) -> Self {
        let pending = [expected, actual].map(|execution| execution.assignments.iter().peekable());
        Views {
            context,
            clock,
            pending,
            expected: SecondaryMap::new(),
            actual: SecondaryMap::new(),
        }
    }

    /// Applies all that happened up to `time`, and returns the variables concerned.
    fn advance_to(&mut self, time: u64) -> Vec<Variable> {
        let mut touched = Vec::new();
        for (pending, view) in self
            .pending
            .iter_mut()
            .zip([&mut self.expected, &mut self.actual])
        {
            while let Some(assignment) =
                pending.next_if(|assignment| (self.clock)(assignment) <= time)
            {
                let piece = self.context.debug.pieces[assignment.piece];
                let (start, end) = piece.fragment.map_or((0, u64::MAX), |(offset, size)| {
                    (offset.into(), u64::from(offset) + u64::from(size.max(1)))
                });
                let fragments = &mut view[piece.variable];
                fragments.retain(|&mut (other_start, other_end, _)| {
                    other_end <= start || end <= other_start
                });
                fragments.extend(assignment.shown.map(|shown| (start, end, shown)));
                fragments.sort_unstable();
                touched.push(piece.variable);
            }
        }
        touched
    }
}
