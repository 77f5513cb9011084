//! Runs every function of a module before and after some passes, and compares the runs.
//!
//! This is testing, not proof: it sees only the paths that its worlds lead along, and says how many
//! blocks that was.

use cranelift_entity::EntitySet;

use super::behaviour::behaviour_difference;
use super::debugger::view_difference;
use super::{Stop, World, execute};
use crate::module::Module;
use crate::occupied_scopes::OccupiedScopes;

/// How far one function could be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The function's name.
    pub function: String,
    /// Why its agreeing runs do not count as a pass, if they do not.
    pub reservation: Option<&'static str>,
    /// The reachable blocks of the input.
    pub blocks: usize,
    /// Those that some run entered.
    pub blocks_executed: usize,
}

/// Two runs that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// The output computes something else than the input.
    Behaviour(String),
    /// A debugger shows something else in the output than without the cleanup.
    DebuggerView(String),
}

/// Compares `output` with `input`, and its variables with those of `uncleaned`, in `runs` worlds.
///
/// Both must have been made from clones of `input`, and `uncleaned` must have the code of `output`.
/// Where `output` was pruned, variables that no debugger can stop in the scope of are left out.
pub fn check_executions(
    input: &Module,
    output: &Module,
    uncleaned: Option<&Module>,
    runs: u64,
) -> Result<Vec<Checked>, Mismatch> {
    let check_function = |index: usize| {
        let (before, after) = (&input.functions[index], &output.functions[index]);
        let (mut entered, mut modelled, mut finished) = (EntitySet::new(), None, false);
        let mut world = World::new(&input.context, before, 0);
        let occupied = after
            .is_pruned
            .then(|| OccupiedScopes::of(&output.context.debug, after));
        for seed in 0..runs {
            world.seed = seed;
            let limit = before.step_limit();
            let expected = execute(&input.context, before, &world, limit);
            let actual =
                execute(&output.context, after, &world, 2 * limit).seen_from(occupied.as_ref());
            let place = |difference| {
                let arguments: Vec<String> =
                    expected.arguments.iter().map(u64::to_string).collect();
                format!(
                    "in @{}({}): {difference}",
                    before.name,
                    arguments.join(", ")
                )
            };
            if let Some(difference) = behaviour_difference(&expected, &actual) {
                return Err(Mismatch::Behaviour(place(difference)));
            }
            let reference = uncleaned.map(|module| {
                execute(&module.context, &module.functions[index], &world, 2 * limit)
                    .seen_from(occupied.as_ref())
            });
            if let Some(difference) =
                reference.and_then(|reference| view_difference(&input.context, &reference, &actual))
            {
                return Err(Mismatch::DebuggerView(place(difference)));
            }
            for block in expected.entered.iter() {
                entered.insert(block);
            }
            modelled = modelled.or(expected.modelled);
            finished |= expected.stop == Stop::Finished;
        }
        Ok(Checked {
            function: before.name.clone(),
            reservation: modelled.or((!finished).then_some("never returning")),
            blocks: before.reachable_blocks().iter().count(),
            blocks_executed: entered.iter().count(),
        })
    };
    (0..input.functions.len()).map(check_function).collect()
}
