//! Debugger agreement of what a real `opt` prints.

use dbgstress_generators::Shape;
use dbgstress_ir::debugger_agreement;
use dbgstress_passes::{Cleanup, Options, Pass};

use super::{opt, tool};
use crate::{after, module, shape, text_of};

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn simplifycfg_leaves_a_stale_value_where_harmless_passes_lose_nothing() {
    let source = "int ask(int); void tell(int);
        void top(void) { int mark = -1; if (ask(0)) mark = 0; tell(0); if (ask(1)) mark = 1; tell(1); }";
    let flags = "-xc - -O0 -g -Xclang -disable-O0-optnone -S -emit-llvm -o -";
    let flags: Vec<&str> = flags.split(' ').collect();
    let input = opt("mem2reg", &tool("clang-22", &flags, source));
    let agreement = |passes| debugger_agreement(&module(&input), &module(&opt(passes, &input)));
    for harmless in [
        "verify",
        "redundant-dbg-inst-elim",
        "early-cse",
        "instcombine",
    ] {
        assert_eq!(agreement(harmless), Some(1.0), "{harmless}");
    }
    let share = agreement("simplifycfg").unwrap();
    assert!(0.0 < share && share < 1.0, "{share}");
}

#[test]
#[ignore = "needs opt-22"]
fn renumbering_changes_no_share() {
    for &each in Shape::ALL {
        let input = shape(each.name(), 12, 1);
        let passes = [Pass::JumpThreading, Pass::BranchFolding];
        let output = after(&input, &passes, Options::new(Cleanup::AtEnd));
        let share = debugger_agreement(&input, &output);
        // No run reaches the records of a dead cycle.
        assert_eq!(share.is_none(), each.name() == "dead-cycles", "{each:?}");
        let printed = module(&opt("verify", &text_of(&output)));
        assert_eq!(debugger_agreement(&input, &printed), share, "{each:?}");
    }
}
