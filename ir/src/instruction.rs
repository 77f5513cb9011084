//! What an instruction does, apart from its operands.

#![allow(
    missing_docs,
    reason = "operators and flags are named for their keywords"
)]

use bitflags::bitflags;
use strum::{EnumString, IntoStaticStr};

use crate::entities::{Symbol, Template, Type};

/// The operation of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// One operand per incoming edge, in the order of the block's predecessors.
    Phi,
    /// Two operands of the result's type.
    Binary(BinaryOp),
    /// `icmp`.
    Compare(Predicate),
    /// `fcmp`, with its predicate as text.
    FloatCompare(Symbol),
    /// One operand, converted to the result's type.
    Cast(CastOp),
    /// A condition and two choices.
    Select,
    /// `freeze`.
    Freeze,
    /// `getelementptr` over this source element type.
    Address(Type),
    /// A load that is neither volatile nor atomic.
    Load {
        /// The stated alignment, as a power of two.
        align_log2: Option<u8>,
    },
    /// An unconditional `br`.
    Jump,
    /// A conditional `br`: the first successor is taken on true.
    Branch,
    /// `switch`: the first successor is the default, the others carry their case.
    Switch,
    /// `ret`, with at most one operand.
    Return,
    /// `unreachable`.
    Unreachable,
    /// Any other instruction, as text with slots for operands and successors.
    Carried(Template),
}

/// The operations with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

/// The conversions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    PtrToInt,
    PtrToAddr,
    IntToPtr,
    BitCast,
    AddrSpaceCast,
}

/// The predicates of `icmp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Predicate {
    Eq,
    Ne,
    Ult,
    Ule,
    Ugt,
    Uge,
    Slt,
    Sle,
    Sgt,
    Sge,
}

impl Predicate {
    /// The predicate that holds exactly when this one does not.
    pub fn inverse(self) -> Self {
        use Predicate::*;
        match self {
            Eq => Ne,
            Ne => Eq,
            Ult => Uge,
            Ule => Ugt,
            Ugt => Ule,
            Uge => Ult,
            Slt => Sge,
            Sle => Sgt,
            Sgt => Sle,
            Sge => Slt,
        }
    }

    /// The same comparison with its operands exchanged.
    pub fn swapped(self) -> Self {
        use Predicate::*;
        match self {
            Eq | Ne => self,
            Ult => Ugt,
            Ule => Uge,
            Ugt => Ult,
            Uge => Ule,
            Slt => Sgt,
            Sle => Sge,
            Sgt => Slt,
            Sge => Sle,
        }
    }
}

bitflags! {
    /// Promises about an instruction's operands. Dropping one is always safe.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u16 {
        const NUSW = 1;
        const INBOUNDS = 1 << 1 | 1;
        const NUW = 1 << 2;
        const NSW = 1 << 3;
        const EXACT = 1 << 4;
        const DISJOINT = 1 << 5;
        const NNEG = 1 << 6;
        const SAMESIGN = 1 << 7;
        const REASSOC = 1 << 8;
        const NNAN = 1 << 9;
        const NINF = 1 << 10;
        const NSZ = 1 << 11;
        const ARCP = 1 << 12;
        const CONTRACT = 1 << 13;
        const AFN = 1 << 14;
        const FAST = 0x7f << 8;
    }
}

/// Each flag's keyword. One that implies others comes before them.
pub(crate) const FLAG_WORDS: [(&str, Flags); 16] = [
    ("inbounds", Flags::INBOUNDS),
    ("nusw", Flags::NUSW),
    ("nuw", Flags::NUW),
    ("nsw", Flags::NSW),
    ("exact", Flags::EXACT),
    ("disjoint", Flags::DISJOINT),
    ("nneg", Flags::NNEG),
    ("samesign", Flags::SAMESIGN),
    ("fast", Flags::FAST),
    ("reassoc", Flags::REASSOC),
    ("nnan", Flags::NNAN),
    ("ninf", Flags::NINF),
    ("nsz", Flags::NSZ),
    ("arcp", Flags::ARCP),
    ("contract", Flags::CONTRACT),
    ("afn", Flags::AFN),
];

/// Marks an operand in a template. No token holds a line break, so text cannot imitate it.
pub(crate) const OPERAND_SLOT: &str = "\nv";
/// Marks a successor in a template.
pub(crate) const LABEL_SLOT: &str = "\nl";

/// A carried instruction.
#[derive(Clone, Debug)]
pub struct TemplateData {
    pub(crate) text: Symbol,
    /// How the passes must treat it.
    pub role: Role,
    /// False for tokens, pads, allocas, and `convergent` or `noduplicate` calls.
    pub clonable: bool,
}

/// The classes of carried instructions that the passes tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A call to a function or to inline assembly.
    Call,
    /// A call to an intrinsic that emits code.
    Intrinsic,
    /// A call to an intrinsic that only informs the optimizer, such as a lifetime marker.
    Marker,
    /// `llvm.sideeffect`: it keeps a block alive in IR and is nothing in machine code.
    Placeholder,
    /// Computes a value and does nothing else.
    Pure,
    /// Reads or writes memory, or allocates it.
    Memory,
    /// An exception-handling pad, which must come first in its block.
    Pad,
    /// `invoke`: a terminator whose edges may be redirected.
    Invoke,
    /// Any other terminator. Its edges must stay as they are.
    RigidTerminator,
}

impl Role {
    pub(crate) fn ends_block(self) -> bool {
        matches!(self, Role::Invoke | Role::RigidTerminator)
    }
}
