//! The built-in passes of dbgstress, with a switch for when redundant debug records are removed.
//!
//! ```
//! use dbgstress_passes::{Cleanup, Options, Pass, run};
//!
//! let text = "define i32 @f() {\n  br i1 true, label %a, label %b\na:\n  ret i32 1\nb:\n  ret i32 2\n}";
//! let mut module = dbgstress_ir::read(text.as_bytes())?;
//! run(&mut module, &[Pass::JumpThreading], Options::new(Cleanup::Amortized));
//! assert_eq!(module.census().blocks, 1);
//! # Ok::<(), dbgstress_ir::ReadError>(())
//! ```

mod branch_folding;
mod cleanup;
mod empty_block;
mod facts;
mod jump_threading;

mod options;
mod phi_fold;
mod prune;
mod redundant_debug;
mod simplify;
mod ssa_repair;
mod stats;
mod timeline;
mod unreachable;

use dbgstress_ir::Module;
use dbgstress_ir::internal::strip_debug_info;

use cleanup::Cleaner;
pub use options::{Cleanup, Options, Pass};
use redundant_debug::Remover;
use stats::Ledger;
pub use stats::{FunctionCost, Stats};

/// Runs `passes` in order on the functions of `module`, and returns what that cost.
///
/// As in LLVM, `optnone` functions are only ever stripped, and jumps are not threaded on a target
/// whose branches diverge.
pub fn run(module: &mut Module, passes: &[Pass], options: Options) -> Stats {
    let (context, functions) = module.parts();
    let mut remover = Remover::new(context);
    let mut ledger = Ledger::open(functions);
    for &pass in passes {
        if pass == Pass::StripDebug {
            strip_debug_info(module);
        }
        let (context, functions) = module.parts_mut();
        for (index, function) in functions.iter_mut().enumerate() {
            ledger.turn_to(index);
            let cleaner = &mut Cleaner::new(options, function, &mut remover, &mut ledger);
            match pass {
                _ if pass.skips(function) => {}
                Pass::JumpThreading => {
                    jump_threading::thread_jumps(context, function, cleaner, options)
                }
                Pass::RemoveRedundantDebug => cleaner.clean_all(context, function),
                Pass::BranchFolding => {
                    branch_folding::fold_branches(context, function, cleaner, options)
                }
                Pass::PhiFold => phi_fold::fold_phis(context, function),
                Pass::RemoveUnreachable => unreachable::remove_unreachable(context, function),
                Pass::StripDebug => {}
            }
            ledger.observe(function);
        }
    }
    ledger.close(module.parts().1)
}
