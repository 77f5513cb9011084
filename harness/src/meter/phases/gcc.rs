//! Follows gcc from event to event. It says when a pass starts, but not all that it does is a pass:
//!
//! ```text
//! start ─ front end ─ passes ─ ipa-end ─┬─ function-start ─ passes ─ function-end ─┬─ unit-end
//!                                       └───────────────── inlining ◄──────────────┴─► DWARF
//! ```

use super::pass_costs::{Function, PassCosts, PassRun};
use crate::model::{Phase, Stage};

/// What follows a function is known only once it is over, so a compile may be cut off in this.
pub(super) const AFTER_A_FUNCTION: &str = "Inlining into the next function, or DWARF output";
/// The pass decides, and its decisions are carried out before each function's own passes.
const INLINER: &str = "inline";
/// The last pass that lowers a function. The front end then goes on, and writes its part of DWARF.
const LAST_LOWERING: &str = "*build_cgraph_edges";

/// One of gcc's programs.
#[derive(Default)]
pub(super) struct GccState {
    /// The last one that was named.
    function: Option<Function>,

    has_run_pass: bool,
    has_ended_unit: bool,
}

/// Whether `event` comes from a program that only works on what the compiler wrote.
pub(super) fn is_of_helper(event: &str) -> bool {
    ["assembler", "linker"].contains(&event)
}

impl GccState {
    /// The run that has just ended, if only `event` tells what it was.
    pub fn ended_by(
        &mut self,
        event: &str,
        function: &str,
        costs: &mut PassCosts,
    ) -> Option<PassRun> {
        match event {
            "function-start" => Some(costs.start(INLINER, Stage::Optimizer, self.named(function))),
            "unit-end" => Some(costs.start(Phase::DWARF_OUTPUT, Stage::Emission, None)),
            // The first step of an LTO link ends by writing the partitions for the others.
            "end" if self.has_run_pass && !self.has_ended_unit => {
                Some(costs.start(Phase::HAND_OVER, Stage::Optimizer, None))
            }
            _ => None,
        }
    }

    /// The run that `event` starts. `None` is the front end.
    pub fn started_by(
        &mut self,
        event: &str,
        pass: &str,
        function: &str,
        costs: &mut PassCosts,
    ) -> Option<PassRun> {
        let function = self.named(function);
        self.has_run_pass |= !pass.is_empty();
        self.has_ended_unit |= event == "unit-end";
        // A star only says that the pass has no dump file.
        let name = pass.trim_start_matches('*');
        let (name, stage, function) = match event {
            "tree" if pass != LAST_LOWERING => (name, Stage::Optimizer, function),
            "rtl" => (name, Stage::BackEnd, function),
            "ipa-end" | "function-start" => (INLINER, Stage::Optimizer, function),
            "function-end" => (AFTER_A_FUNCTION, Stage::Emission, None),
            "assembler" => (Phase::ASSEMBLER, Stage::Assembler, None),
            "linker" => (Phase::LINKER, Stage::Linker, None),
            _ => return None,
        };
        Some(costs.start(name, stage, function))
    }

    fn named(&mut self, function: &str) -> Option<Function> {
        match function {
            "" => return None,
            "=" => {}
            name => self.function = Some(Function::new(name)),
        }
        self.function.clone()
    }
}
