//! A function body, and the edits that keep it consistent.
//!
//! Every edit takes time in proportion to what it changes, never to the size of the function or
//! the width of a block: otherwise the harness would measure its own bookkeeping.

mod blocks;
mod copier;
mod edges;
mod insts;
mod merge;
mod records;
mod traversal;
mod uses;

use std::collections::VecDeque;

use cranelift_entity::PrimaryMap;
use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::context::Context;
use crate::entities::{Block, Constant, DebugOperands, Edge, Inst, Node, Symbol, Type, Use, Value};
use crate::instruction::{Flags, Op};
use crate::record::{DebugOperandsData, Record};

pub use copier::RecordCopier;
pub use records::{End, RecordHistory};

/// A function definition.
#[derive(Clone, Default)]
pub struct Function {
    /// The name, without `@` or quotes.
    pub name: String,
    /// Whether it has the `minsize` attribute.
    pub minsize: bool,
    /// Whether it has the `optnone` attribute.
    pub optnone: bool,
    /// Whether it is for a GPU whose threads run in lockstep until a branch parts them.
    pub may_diverge: bool,
    /// Whether it was pruned, so that the variables of scopes without instructions may be missing.
    pub is_pruned: bool,
    /// What editing it has cost so far.
    pub tally: Tally,
    /// The text from `define` up to the opening brace.
    pub(crate) header: String,
    pub(crate) params: Vec<(Name, Type)>,
    pub(crate) blocks: PrimaryMap<Block, BlockData>,
    pub(crate) insts: PrimaryMap<Inst, InstData>,
    pub(crate) edges: PrimaryMap<Edge, EdgeData>,
    pub(crate) debug_operands: PrimaryMap<DebugOperands, DebugOperandsData>,
    /// How the input listed the phis that do not follow their block's order of predecessors.
    pub(crate) phi_orders: FxHashMap<Inst, Box<[Edge]>>,
    uses: PrimaryMap<Use, UseData>,
    free_uses: PackedOption<Use>,
    undefined_operands: FxHashMap<Type, DebugOperands>,
    first_block: PackedOption<Block>,
    last_block: PackedOption<Block>,
    instruction_count: u64,
    debug_values: u64,
}

/// Running totals of the edits to a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Records copied from one run to another when two runs joined.
    pub records_moved: u64,
    /// Records duplicated.
    pub records_cloned: u64,
    /// Updates to blocks, edges, instructions and operands, and the passes' visits to them.
    pub cfg_steps: u64,
}

/// What a block, parameter or result is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Name {
    /// The writer gives it the next number.
    #[default]
    Unnamed,
    /// It had this number in the input.
    Numbered(u32),
    Named(Symbol),
    /// A block made from the block of this name.
    Derived(Symbol),
}

#[derive(Clone, Default)]
pub(crate) struct BlockData {
    pub name: Name,
    pub address_taken: bool,
    pub preds: SmallVec<[Edge; 4]>,
    pub succs: SmallVec<[Edge; 4]>,
    history: RecordHistory,
    length: u32,
    first_inst: PackedOption<Inst>,
    last_inst: PackedOption<Inst>,
    previous: PackedOption<Block>,
    next: PackedOption<Block>,
    /// Where this block's records went when it ceased to exist.
    heir: PackedOption<Block>,
}

/// An instruction apart from its operands and its place.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// Its flags.
    pub flags: Flags,
    /// The type of its result.
    pub ty: Type,
    /// Its `!dbg` attachment.
    pub location: PackedOption<Node>,
    /// The text of its other attachments.
    pub(crate) attachments: PackedOption<Symbol>,
}

impl Instruction {
    /// An instruction without flags or metadata.
    pub fn new(op: Op, ty: Type) -> Self {
        Instruction {
            op,
            flags: Flags::empty(),
            ty,
            location: None.into(),
            attachments: None.into(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct InstData {
    pub instruction: Instruction,
    pub name: Name,
    operands: SmallVec<[Use; 4]>,
    first_use: PackedOption<Use>,
    debug_users: SmallVec<[DebugOperands; 4]>,
    /// The records between the previous instruction and this one. A phi has none.
    records: VecDeque<Record>,
    block: PackedOption<Block>,
    previous: PackedOption<Inst>,
    next: PackedOption<Inst>,
}

#[derive(Clone)]
pub(crate) struct EdgeData {
    pub from: Block,
    pub to: Block,
    /// The edge's position among the predecessors of `to`, and so among each phi's operands.
    pub position: u32,
    pub case: PackedOption<Constant>,
}

#[derive(Clone)]
struct UseData {
    value: Value,
    user: Inst,
    position: u32,
    previous: PackedOption<Use>,
    next: PackedOption<Use>,
}

impl Function {
    /// The type of `value`.
    pub fn type_of(&self, context: &Context, value: Value) -> Type {
        match value {
            Value::Inst(inst) => self[inst].ty,
            Value::Param(position) => self.params[position as usize].1,
            Value::Constant(constant) => context.constant_data(constant).0,
        }
    }

    /// The width of `value`, if it is an integer or a pointer.
    #[inline]
    pub fn width_of(&self, context: &Context, value: Value) -> Option<u8> {
        context.width(self.type_of(context, value))
    }

    /// Whether a parameter may be `swifterror`, which no phi may read.
    #[inline]
    pub fn has_swifterror_param(&self) -> bool {
        self.header.contains("swifterror")
    }

    /// How many instructions the blocks hold.
    #[inline]
    pub fn instruction_count(&self) -> u64 {
        self.instruction_count
    }

    /// How many debug values the blocks hold.
    #[inline]
    pub fn debug_values(&self) -> u64 {
        self.debug_values
    }

    /// Ends the reading, so that counters and heap figures start from the contents alone.
    pub(crate) fn settle(&mut self) {
        self.tally = Tally::default();
        for block in self.blocks.values_mut() {
            block.history = RecordHistory::AsRead;
        }
        self.blocks.shrink_to_fit();
        self.insts.shrink_to_fit();
        self.edges.shrink_to_fit();
        self.uses.shrink_to_fit();
        self.debug_operands.shrink_to_fit();
    }
}

impl std::ops::Index<Inst> for Function {
    type Output = Instruction;

    #[inline]
    fn index(&self, inst: Inst) -> &Instruction {
        &self.insts[inst].instruction
    }
}

impl std::ops::IndexMut<Inst> for Function {
    #[inline]
    fn index_mut(&mut self, inst: Inst) -> &mut Instruction {
        &mut self.insts[inst].instruction
    }
}
