//! What a debugger would show during a run.
//!
//! A record gives its fragment a value and takes the value from every fragment that overlaps it.
//! An undefined fragment looks the same as one that was never set.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Assignment, Execution};
use crate::context::Context;
use crate::entities::Variable;
use crate::occupied_scopes::OccupiedScopes;

/// Where two runs of the same code, with different debug records, first show different values.
pub(super) fn view_difference(
    context: &Context,
    expected: &Execution,
    actual: &Execution,
) -> Option<String> {
    let mut views = [expected, actual]
        .map(|execution| View::new(context, execution, |assignment| assignment.steps_before));
    (0..expected.steps.min(actual.steps)).find_map(|step| {
        let mut touched = Vec::new();
        for view in &mut views {
            view.advance_to(step, |variable, _, _| touched.push(variable));
        }
        let variable = touched
            .into_iter()
            .find(|&variable| views[0].fragments(variable) != views[1].fragments(variable))?;
        let variable = context.debug.variables[variable];
        let call = variable
            .inlined_at
            .map(|node| format!(" inlined at !{}", node.as_u32()))
            .unwrap_or_default();
        Some(format!(
            "at executed instruction {}, variable !{}{call} shows another value",
            step + 1,
            variable.node.as_u32()
        ))
    })
}

impl Execution<'_> {
    /// This run with only the variables of `scopes`, or with all if there are none.
    pub(super) fn seen_from(mut self, scopes: Option<&OccupiedScopes>) -> Self {
        if let Some(scopes) = scopes {
            self.assignments
                .retain(|assignment| scopes.declare(assignment.piece));
        }
        self
    }
}

/// A part of a variable that has a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fragment {
    /// The first bit, and the bit past the last.
    pub bits: (u64, u64),
    pub value: u64,
}

/// Replays the assignments of one run.
pub(super) struct View<'a> {
    context: &'a Context,
    clock: fn(&Assignment) -> u64,
    pending: &'a [Assignment],
    /// Not a table, as one run meets few of a module's variables.
    shown: FxHashMap<Variable, SmallVec<[Fragment; 1]>>,
}

impl<'a> View<'a> {
    pub fn new(
        context: &'a Context,
        execution: &'a Execution,
        clock: fn(&Assignment) -> u64,
    ) -> Self {
        View {
            context,
            clock,
            pending: &execution.assignments,
            shown: FxHashMap::default(),
        }
    }

    fn fragments(&self, variable: Variable) -> &[Fragment] {
        self.shown.get(&variable).map_or(&[], |shown| shown)
    }

    /// Applies all that happened up to `time`. Each fragment that comes is reported with 1, and
    /// each that goes with -1.
    pub fn advance_to(&mut self, time: u64, mut report: impl FnMut(Variable, Fragment, i64)) {
        while let [assignment, later @ ..] = self.pending
            && (self.clock)(assignment) <= time
        {
            self.pending = later;
            let piece = self.context.debug.pieces[assignment.piece];
            let bits = piece.fragment.map_or((0, u64::MAX), |(offset, size)| {
                (offset.into(), u64::from(offset) + u64::from(size.max(1)))
            });
            let fragments = self.shown.entry(piece.variable).or_default();
            fragments.retain(|&mut other| {
                let is_apart = other.bits.1 <= bits.0 || bits.1 <= other.bits.0;
                if !is_apart {
                    report(piece.variable, other, -1);
                }
                is_apart
            });
            if let Some(value) = assignment.shown {
                fragments.push(Fragment { bits, value });
                fragments.sort_unstable();
                report(piece.variable, Fragment { bits, value }, 1);
            }
        }
    }
}
