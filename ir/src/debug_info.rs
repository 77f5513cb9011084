//! The debug metadata that the passes understand. The rest stays text.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::entities::{Expression, Node, Origin, Piece, Symbol, Variable};
use crate::node_map::NodeMap;
use crate::record::{DebugOperandsData, Form, OriginData};

/// Variables, expressions, locations and scopes.
///
/// Nodes that are equal and not `distinct` are one node to LLVM. Every node held here is the
/// representative of its equals, so comparing numbers compares identities.
#[derive(Clone, Default)]
pub struct DebugInfo {
    /// The variable and fragment of each piece.
    pub pieces: PrimaryMap<Piece, PieceData>,
    /// The node, scope and inlinedAt of each variable.
    pub variables: PrimaryMap<Variable, VariableData>,
    /// The metadata of each record of the input.
    pub origins: PrimaryMap<Origin, OriginData>,
    /// Whether the module has the `debug-info-assignment-tracking` flag.
    pub tracks_assignments: bool,
    pub(crate) expressions: PrimaryMap<Expression, ExpressionData>,
    pub(crate) locations: NodeMap<Location>,
    /// The scope around each lexical block.
    pub(crate) enclosing_scopes: NodeMap<Node>,
    /// The nodes that another node stands for.
    pub(crate) representatives: NodeMap<Node>,
    /// Nodes that the input spells in place, without a number of their own.
    pub(crate) inline_nodes: NodeMap<Symbol>,
    /// Locations that the passes made, which the writer appends.
    pub(crate) new_locations: Vec<Node>,
    pub(crate) unique_locations: FxHashMap<Location, Node>,
    pub(crate) next_number: usize,
}

/// A source variable or label, in one inlined call.
#[derive(Clone, Copy, Debug)]
pub struct VariableData {
    pub(crate) node: Node,
    /// The subprogram or lexical block that declares it.
    pub(crate) scope: Node,
    pub(crate) inlined_at: PackedOption<Node>,
}

/// A variable with the bits of it that a record describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceData {
    /// The variable.
    pub variable: Variable,
    /// Offset and size in bits; none for the whole variable.
    pub fragment: Option<(u32, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct ExpressionData {
    pub text: Symbol,
    pub fragment: Option<(u32, u32)>,
    /// Whether it does more than pick a fragment, so that it can stand without operands.
    pub computes: bool,
}

/// A `DILocation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// The line, or 0 for none.
    pub line: u32,
    /// The column, or 0 for none.
    pub column: u32,
    /// A subprogram or a lexical block.
    pub scope: Node,
    /// The call that the scope was inlined at.
    pub inlined_at: Option<Node>,
    /// `isImplicitCode`.
    pub implicit: bool,
    /// `atomRank` and `atomGroup`, the order in which merging prefers them.
    pub atom: Option<(u8, u64)>,
}

impl DebugInfo {
    /// The node that stands for `node` and for all that equal it.
    #[inline]
    pub fn representative(&self, node: Node) -> Node {
        self.representatives.get(&node).copied().unwrap_or(node)
    }

    /// The fields of `node`, if it is a location.
    #[inline]
    pub fn location(&self, node: Node) -> Option<Location> {
        self.locations.get(&node).copied()
    }

    /// `scope` and the scopes around it, ending with the subprogram.
    #[inline]
    pub fn scopes(&self, scope: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(scope), |scope| {
            self.enclosing_scopes.get(scope).copied()
        })
    }

    /// The node for `location`, made if the module has none.
    pub fn intern_location(&mut self, location: Location) -> Node {
        if let Some(&node) = self.unique_locations.get(&location) {
            return node;
        }
        let node = self.fresh_node();
        self.locations.insert(node, location);
        self.unique_locations.insert(location, node);
        self.new_locations.push(node);
        node
    }

    pub(crate) fn fresh_node(&mut self) -> Node {
        self.next_number += 1;
        Node::new(self.next_number - 1)
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.pieces.shrink_to_fit();
        self.variables.shrink_to_fit();
        self.origins.shrink_to_fit();
    }
}

impl Context {
    /// Whether a record with these operands says that its variable has no value.
    #[inline]
    pub fn is_undefined_location(
        &self,
        operands: &DebugOperandsData,
        expression: Expression,
    ) -> bool {
        let location = operands.location();
        matches!(operands.form, Form::Empty(_))
            || location.is_empty() && !self.debug.expressions[expression].computes
            || location.iter().any(|&(_, value)| self.is_undefined(value))
    }
}
