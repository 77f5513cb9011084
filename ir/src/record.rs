//! Debug records: what a source variable holds from some point of a block on.

use cranelift_entity::packed_option::PackedOption;
use smallvec::SmallVec;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::entities::{Block, DebugOperands, Expression, Node, Origin, Piece, Symbol, Type, Value};

/// One debug record. Every clone is a full copy of these 16 bytes.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// Which of LLVM's records this is.
    pub kind: RecordKind,
    /// The variable and fragment that it describes.
    pub piece: Piece,
    /// The values that it reads.
    pub operands: DebugOperands,
    /// Its metadata.
    pub origin: Origin,
}

/// The kinds of record, named as in `#dbg_value` and `@llvm.dbg.value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub enum RecordKind {
    Value,
    Assign,
    Declare,
    DeclareValue,
    Label,
}

impl RecordKind {
    /// Whether records of this kind count as debug values.
    #[inline]
    pub fn is_debug_value(self) -> bool {
        matches!(self, RecordKind::Value | RecordKind::Assign)
    }

    pub(crate) fn is_declare(self) -> bool {
        matches!(self, RecordKind::Declare | RecordKind::DeclareValue)
    }
}

/// The metadata of a record, which no pass changes.
#[derive(Clone, Debug)]
pub struct OriginData {
    /// The variable or label, as the input names it.
    pub(crate) subject: Node,
    pub(crate) location: Node,
    /// How the operands give the variable's value.
    pub expression: Expression,
    /// Whether this is an assign whose `DIAssignID` is on an instruction.
    pub linked: bool,
    /// An assign's `DIAssignID` and address expression.
    pub(crate) assignment: Option<(Node, Expression)>,
}

/// The operands of the records of one block that read the same values.
///
/// Replacing a value therefore costs one update per block, not one per record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DebugOperandsData {
    pub(crate) form: Form,
    pub(crate) values: SmallVec<[(Type, Value); 1]>,
    /// Whether the last of `values` is an assign's address.
    pub(crate) has_address: bool,
    /// The block of the records; none if they read no instruction, and any block may share them.
    pub(crate) home: PackedOption<Block>,
}

/// How a record's location is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Single,
    /// `!DIArgList(…)`.
    List,
    /// An empty node such as `!{}`, with its text.
    Empty(Symbol),
}

impl DebugOperandsData {
    /// The values that make up the variable's location.
    #[inline]
    pub fn location(&self) -> &[(Type, Value)] {
        &self.values[..self.values.len() - usize::from(self.has_address)]
    }

    pub(crate) fn reads_instruction(&self) -> bool {
        self.values.iter().any(|(_, value)| value.inst().is_some())
    }
}
