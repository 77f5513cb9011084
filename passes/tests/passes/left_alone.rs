//! What LLVM does not touch, the built-in passes do not touch either.

use dbgstress_ir::Module;
use dbgstress_passes::{Cleanup, Options, Pass};

use crate::{after, module, shape, text_of};

/// Triples, and whether LLVM threads jumps for them.
pub const TARGETS: [(&str, bool); 6] = [
    ("amdgcn-amd-amdhsa", false),
    ("nvptx--", false),
    ("nvptx64-nvidia-cuda", false),
    ("r600--", true),
    ("spirv64--", true),
    ("x86_64-unknown-linux-gnu", true),
];

/// A function whose one threadable block calls `callee`.
pub fn threadable(triple: &str, callee: &str) -> String {
    format!(
        "target triple = \"{triple}\"
        declare void @{callee}()
        define i32 @f(i1 %c, i1 %d) {{
        entry: br i1 %c, label %join, label %side
        side: br i1 %d, label %join, label %no
        join:
          %p = phi i1 [ true, %entry ], [ false, %side ]
          call void @{callee}()
          br i1 %p, label %yes, label %no
        yes: ret i32 1
        no: ret i32 0
        }}"
    )
}

pub fn changes(pass: Pass, input: &Module) -> bool {
    text_of(&after(input, &[pass], Options::new(Cleanup::AtEnd))) != text_of(input)
}

/// Whether `pass` changes some random function, once `edit` has been made to its text.
fn changes_some(pass: Pass, edit: impl Fn(String) -> String) -> bool {
    (0..100).any(|seed| changes(pass, &module(&edit(text_of(&shape("random", 40, seed))))))
}

#[test]
fn an_optnone_function_is_only_stripped() {
    for &pass in Pass::ALL {
        let by_group = |text: String| {
            text.replace("%y) !dbg", "%y) #0 !dbg") + "attributes #0 = { noinline optnone }"
        };
        assert_eq!(
            changes_some(pass, by_group),
            pass == Pass::StripDebug,
            "{pass:?}"
        );
    }
}

#[test]
fn a_divergent_target_stops_jump_threading_and_no_other_pass() {
    for (triple, is_threaded) in TARGETS.into_iter().chain([("amdgpu9.42--", false)]) {
        let input = module(&threadable(triple, "g"));
        assert_eq!(
            changes(Pass::JumpThreading, &input),
            is_threaded,
            "{triple}"
        );
    }
    for &pass in Pass::ALL {
        let for_gpu = |text| format!("target triple = \"nvptx64--\"\n{text}");
        assert_eq!(
            changes_some(pass, for_gpu),
            pass != Pass::JumpThreading,
            "{pass:?}"
        );
    }
}

#[test]
fn a_convergent_intrinsic_is_not_cloned_although_its_declaration_does_not_say_so() {
    let is_cloned = |callee| changes(Pass::JumpThreading, &module(&threadable("", callee)));
    assert!(!is_cloned("llvm.nvvm.barrier0"));
    assert!(!is_cloned("llvm.amdgcn.s.barrier"));
    assert!(is_cloned("llvm.debugtrap"));
    assert!(is_cloned("nvvm.barrier0"));
}
