//! The scopes that a debugger can stop in: those with an instruction, in one inlined call.

use rustc_hash::FxHashSet;

use crate::debug_info::DebugInfo;
use crate::entities::{Node, Piece};
use crate::function::Function;

/// The scope and inlinedAt of each instruction of a function, of its enclosing scopes and of its
/// callers.
pub struct OccupiedScopes<'a> {
    debug: &'a DebugInfo,
    scopes: FxHashSet<(Node, Option<Node>)>,
}

impl<'a> OccupiedScopes<'a> {
    /// Finds them, in one step for each instruction and for each scope found.
    pub fn of(debug: &'a DebugInfo, function: &Function) -> Self {
        let location = |node: Option<Node>| debug.location(debug.representative(node?));
        let mut scopes = FxHashSet::default();
        for inst in function.blocks().flat_map(|block| function.insts(block)) {
            let innermost = location(function[inst].location.expand());
            let frames = std::iter::successors(innermost, |frame| location(frame.inlined_at));
            let outwards = frames.flat_map(|frame| {
                let enclosing = debug.scopes(frame.scope);
                enclosing.map(move |scope| (scope, frame.inlined_at))
            });
            for scope in outwards {
                // All that lies around a known scope is known too.
                if !scopes.insert(scope) {
                    break;
                }
            }
        }
        OccupiedScopes { debug, scopes }
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.scopes.len() as u64
    }

    /// Whether one of them declares the variable that `piece` is of.
    pub fn declare(&self, piece: Piece) -> bool {
        let variable = self.debug.variables[self.debug.pieces[piece].variable];
        self.scopes
            .contains(&(variable.scope, variable.inlined_at.expand()))
    }
}
