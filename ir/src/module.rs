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

impl Item {
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Item::Text(text) => Some(text),
            _ => None,
        }
    }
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
    /// `dbg_declare` and `dbg_declare_value` records, which are not debug values. A front end
    /// describes its variables with these, until `mem2reg` or `sroa` has run.
    pub debug_declares: u64,
}

impl Module {
    /// The syntax of the text that this module was read from.
    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// Counts blocks, instructions and debug records.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for function in &self.functions {
            let reachable = function.reachable_blocks();
            census.debug_values += function.debug_values();
            census.instructions += function.instruction_count();
            for block in function.blocks() {
                census.blocks += 1;
                let count = |is_counted: fn(RecordKind) -> bool| {
                    let records = function
                        .insts(block)
                        .flat_map(|inst| function.records(inst));
                    records.filter(|record| is_counted(record.kind)).count() as u64
                };
                census.debug_declares += count(RecordKind::is_declare);
                if !reachable.contains(block) {
                    census.dead_blocks += 1;
                    census.dead_debug_values += count(RecordKind::is_debug_value);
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
