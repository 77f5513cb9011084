use dbgstress_ir::debugger_agreement;
use dbgstress_ir::internal::{Mismatch, Stop, World, check_executions, execute};

use crate::module;

fn run(body: &str) -> (Stop, Vec<String>) {
    let module = module(&format!(
        "declare void @use(i8)\ndefine i8 @f() {{\nentry:\n{body}\n}}"
    ));
    let (context, functions) = module.parts();
    let execution = execute(
        context,
        &functions[0],
        &World::new(context, &functions[0], 0),
        1000,
    );
    (
        execution.stop,
        execution.effects.iter().map(ToString::to_string).collect(),
    )
}

#[test]
fn phis_take_their_values_at_once() {
    let (stop, effects) = run("br label %loop
        loop:
          %a = phi i8 [ 1, %entry ], [ %b, %loop ]
          %b = phi i8 [ -2, %entry ], [ %a, %loop ]
          call void @use(i8 %a)
          %negative = icmp slt i8 %a, 0
          br i1 %negative, label %end, label %loop
        end:
          ret i8 %b");
    assert_eq!(
        effects,
        ["call void @use(i8 1)", "call void @use(i8 254)", "ret 1"]
    );
    assert_eq!(stop, Stop::Finished);
}

#[test]
fn poison_flows_until_something_depends_on_it() {
    assert_eq!(run("%p = add nsw i8 127, 1\nret i8 %p").1, ["ret poison"]);
    assert_eq!(
        run("%p = icmp eq i8 undef, 1\nbr i1 %p, label %a, label %a\na:\nret i8 0").0,
        Stop::Undefined
    );
    assert_eq!(run("br label %a\na:\nbr label %a").0, Stop::OutOfSteps);
}

/// Two calls, with a record of `v` as described before each.
fn described(first: &str, second: &str) -> dbgstress_ir::Module {
    let record = |value: &str, fragment| {
        format!("#dbg_value(i32 {value}, !1, !DIExpression({fragment}), !2)")
    };
    module(&format!(
        "declare void @g()\ndefine void @f() {{\n{}\ncall void @g()\n{}\ncall void @g()\nret void\n}}
         !0 = distinct !DISubprogram()\n!1 = !DILocalVariable(scope: !0)\n!2 = !DILocation(scope: !0)",
        record(first, "DW_OP_LLVM_fragment, 0, 16"),
        record(second, "DW_OP_LLVM_fragment, 16, 16"),
    ))
}

#[test]
fn agreement_counts_each_fragment_at_each_step() {
    // The low half has a value at three steps, and the high half at two.
    let input = described("1", "2");
    assert_eq!(debugger_agreement(&input, &input), Some(1.0));
    assert_eq!(
        debugger_agreement(&input, &described("1", "poison")),
        Some(0.6)
    );
    assert_eq!(debugger_agreement(&input, &described("7", "2")), Some(0.4));
    assert_eq!(
        debugger_agreement(&described("undef", "undef"), &input),
        None
    );
}

#[test]
fn a_changed_fragment_is_seen_at_the_first_instruction_after_it() {
    let input = described("1", "2");
    let mismatch = check_executions(&input, &described("1", "3"), Some(&input), 1).unwrap_err();
    assert_eq!(
        mismatch,
        Mismatch::DebuggerView(
            "in @f(): at executed instruction 2, variable !1 shows another value".into()
        )
    );
}

#[test]
fn what_was_modelled_or_never_returned_is_not_a_pass() {
    let input = module(
        "define i8 @exact(i8 %x) { ret i8 %x }
        define i8 @loads(ptr %p) { %v = load i8, ptr %p\n ret i8 %v }
        define void @traps() { unreachable }",
    );
    let reservations: Vec<_> = check_executions(&input, &input, None, 2)
        .unwrap()
        .iter()
        .map(|checked| checked.reservation)
        .collect();
    assert_eq!(
        reservations,
        [None, Some("memory access"), Some("never returning")]
    );
}
