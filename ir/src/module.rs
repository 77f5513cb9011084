//! A whole `.ll` file.

use crate::context::Context;
use crate::function::Function;
use crate::record::RecordKind;

/// A module of LLVM IR: function bodies as data, everything else as the input's text.
#[derive(Clone)]
pub struct Module {
    pub(crate) context: Context,
    pub(crate) functions: Vec<Function>,
    pub(crate) items: Vec<Item>,
    pub(crate) syntax: Syntax,
}

/// The two ways to spell debug records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `call void @llvm.dbg.value(…)`, which every LLVM reads.
    Intrinsics,
    /// `#dbg_value(…)`, which needs LLVM 19.
    Records,
}

/// A stretch of the file, in order.
#[derive(Clone)]
pub(crate) enum Item {
    Text(Box<str>),
    /// The declaration of a debug intrinsic, which record syntax leaves out.
    DebugDeclaration(RecordKind, Box<str>),
    /// An index into [`Module::functions`].
    Function(usize),
}

/// How much a module's function bodies hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Basic blocks.
    pub blocks: u64,
    /// Instructions. Debug records are not instructions in either syntax.
    pub instructions: u64,
    /// `dbg_value` and `dbg_assign` records.
    pub debug_values: u64,
    /// Blocks that the entry block does not reach.
    pub dead_blocks: u64,
    /// Debug values in those blocks.
    pub dead_debug_values: u64,
}

impl Module {
    /// The syntax of the text that this module was read from.
    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// Counts blocks, instructions and debug values.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for function in &self.functions {
            let reachable = function.reachable_blocks();
            census.debug_values += function.debug_values();
            census.instructions += function.instruction_count();
            for block in function.blocks() {
                census.blocks += 1;
                if !reachable.contains(block) {
                    census.dead_blocks += 1;
                    let records = function
                        .insts(block)
                        .flat_map(|inst| function.records(inst));
                    census.dead_debug_values += records
                        .filter(|record| record.kind.is_debug_value())
                        .count() as u64;
                }
            }
        }
        census
    }

    #[doc(hidden)]
    pub fn parts(&self) -> (&Context, &[Function]) {
        (&self.context, &self.functions)
    }

    #[doc(hidden)]
    pub fn parts_mut(&mut self) -> (&mut Context, &mut [Function]) {
        (&mut self.context, &mut self.functions)
    }
}

impl std::fmt::Debug for Module {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_tuple("Module")
            .field(&self.census())
            .finish()
    }
}
