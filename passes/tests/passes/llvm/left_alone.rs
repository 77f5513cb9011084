use dbgstress_passes::Pass;

use super::{opt, tool};
use crate::left_alone::{TARGETS, changes, threadable};
use crate::module;

#[test]
#[ignore = "needs opt-22"]
fn llvm_threads_jumps_for_the_same_targets() {
    for (triple, is_threaded) in TARGETS {
        let output = opt("jump-threading", &threadable(triple, "g"));
        assert_eq!(!output.contains("phi i1"), is_threaded, "{triple}");
    }
}

#[test]
#[ignore = "needs llvm-tblgen-22 and LLVM 22's headers"]
fn no_intrinsic_that_llvm_forbids_to_clone_is_cloned() {
    let headers = tool("llvm-config-22", &["--includedir"], "");
    let records = tool(
        "llvm-tblgen-22",
        &["-I", headers.trim()],
        "include \"llvm/IR/Intrinsics.td\"\n",
    );
    let forbidden: Vec<String> = records
        .split("\ndef ")
        .filter_map(|record| record.strip_prefix("int_"))
        .filter(|record| record.contains("IntrConvergent") || record.contains("IntrNoDuplicate"))
        .map(|record| record.split(' ').next().unwrap().replace('_', "."))
        .collect();
    assert!(forbidden.len() > 900, "{}", forbidden.len());
    for name in forbidden {
        let input = module(&threadable("", &format!("llvm.{name}")));
        assert!(!changes(Pass::JumpThreading, &input), "{name}");
    }
}
