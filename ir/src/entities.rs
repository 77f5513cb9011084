//! Typed indices into the arenas of a function or of its module.

use cranelift_entity::entity_impl;

macro_rules! entities {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);
        entity_impl!($name);
    )*};
}

entities! {
    /// A basic block. Never reused, so side tables cannot go stale.
    Block,
    /// An instruction. Never reused either.
    Inst,
    /// One successor slot of a terminator. Two blocks may be joined by several.
    Edge,
    /// One operand slot of an instruction.
    Use,
    /// The values that debug records read.
    DebugOperands,
    /// An interned string.
    Symbol,
    /// An interned type.
    Type,
    /// An interned constant of one type.
    Constant,
    /// The text of an instruction that the passes do not understand.
    Template,
    /// A metadata node, by its number in the text.
    Node,
    /// A source variable in one inlined call: (variable, inlinedAt).
    Variable,
    /// A [`Variable`] with its exact fragment.
    Piece,
    /// An interned `DIExpression`.
    Expression,
    /// What a debug record keeps from the input however often it is cloned.
    Origin,
}

/// An operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The result of an instruction.
    Inst(Inst),
    /// A parameter of the function, by position.
    Param(u32),
    /// A constant, which includes globals.
    Constant(Constant),
}

impl Value {
    /// The instruction that defines this value, if one does.
    #[inline]
    pub fn inst(self) -> Option<Inst> {
        match self {
            Value::Inst(inst) => Some(inst),
            _ => None,
        }
    }
}

impl Type {
    /// One of the types that every context interns first.
    pub(crate) const fn well_known(index: u32) -> Type {
        Type(index)
    }
}

impl Node {
    /// The input's numbers stay below this, which leaves some free for the nodes that are added.
    pub(crate) const PAST_THE_LIMIT: Node = Node(1 << 31);

    /// The node that a token such as `!12` names.
    pub(crate) fn named(spelling: &str) -> Option<Node> {
        let node = Node(spelling.strip_prefix('!')?.parse().ok()?);
        (node < Node::PAST_THE_LIMIT).then_some(node)
    }
}
