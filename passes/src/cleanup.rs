//! When to remove redundant debug records. The passes report events; the cleanup reacts.
//!
//! | event                   | `in-loop`  | `at-end`   | `first`    | `amortized`                       |
//! |-------------------------|------------|------------|------------|-----------------------------------|
//! | the pass starts         |            |            | all blocks |                                   |
//! | a block is to be cloned |            |            |            | that block, unless it is clean    |
//! | records were cloned     |            |            |            | edited blocks, if records tripled |
//! | a block was worked on   | that block |            |            |                                   |
//! | the pass is done        |            | all blocks | all blocks | edited blocks                     |
//!
//! Pruning comes before all of these.

use dbgstress_ir::internal::{Block, Context, Function, RecordHistory};

use crate::options::{Cleanup, Options};
use crate::prune::prune;
use crate::redundant_debug::Remover;
use crate::stats::Ledger;

/// How many times over the debug values may grow before `amortized` collects. The scans then
/// cost at most `GROWTH / (GROWTH - 1)` per cloned record.
const GROWTH: u64 = 3;

/// Applies one cleanup to one function during one pass.
pub(crate) struct Cleaner<'a> {
    cleanup: Cleanup,
    prunes: bool,
    remover: &'a mut Remover,
    ledger: &'a mut Ledger,
    collect_at: u64,
}

impl<'a> Cleaner<'a> {
    pub fn new(
        options: Options,
        function: &Function,
        remover: &'a mut Remover,
        ledger: &'a mut Ledger,
    ) -> Self {
        Cleaner {
            cleanup: options.cleanup,
            prunes: options.prune,
            remover,
            ledger,
            collect_at: next_collection(function),
        }
    }

    /// For the start of a pass that clones records.
    pub fn before_pass(&mut self, context: &Context, function: &mut Function) {
        if self.prunes {
            self.ledger.count_scanned(prune(context, function));
            self.ledger.observe(function);
            self.collect_at = next_collection(function);
        }
        if self.cleanup == Cleanup::First {
            self.clean_all(context, function);
        }
    }

    pub fn before_cloning(&mut self, context: &Context, function: &mut Function, block: Block) {
        if self.cleanup == Cleanup::Amortized
            && function.record_history(block) != RecordHistory::Cleaned
        {
            self.clean(context, function, block);
        }
    }

    pub fn after_cloning(&mut self, context: &Context, function: &mut Function) {
        self.ledger.observe(function);
        if self.cleanup == Cleanup::Amortized && function.debug_values() >= self.collect_at {
            self.clean_where(context, function, is_edited);
            self.collect_at = next_collection(function);
        }
    }

    pub fn after_work_on(&mut self, context: &Context, function: &mut Function, block: Block) {
        match self.cleanup {
            Cleanup::InLoop => self.clean(context, function, block),
            _ => self.ledger.observe(function),
        }
    }

    /// For the end of a pass that changed the function.
    pub fn after_last_change(&mut self, context: &Context, function: &mut Function) {
        match self.cleanup {
            Cleanup::Off | Cleanup::InLoop => {}
            Cleanup::AtEnd | Cleanup::First => self.clean_all(context, function),
            Cleanup::Amortized => self.clean_where(context, function, is_edited),
        }
    }

    pub fn clean_all(&mut self, context: &Context, function: &mut Function) {
        self.clean_where(context, function, |_, _| true);
    }

    fn clean_where(
        &mut self,
        context: &Context,
        function: &mut Function,
        is_due: impl Fn(&Function, Block) -> bool,
    ) {
        let mut next = Some(function.entry());
        while let Some(block) = next {
            function.tally.cfg_steps += 1;
            if is_due(function, block) {
                self.clean(context, function, block);
            }
            next = function.next_block(block);
        }
    }

    fn clean(&mut self, context: &Context, function: &mut Function, block: Block) {
        self.ledger
            .count_scanned(self.remover.clean(context, function, block));
        self.ledger.observe(function);
    }
}

/// What the input had is not this pass's doing, and cannot grow without being cleaned first.
fn is_edited(function: &Function, block: Block) -> bool {
    function.record_history(block) == RecordHistory::Edited
}

/// A collection also walks the instructions, so the clones must first have paid for that too.
fn next_collection(function: &Function) -> u64 {
    GROWTH * function.debug_values() + function.instruction_count()
}
