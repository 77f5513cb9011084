//! Debugger agreement with an output that a tool printed, and so numbered its own way.

use dbgstress_ir::debugger_agreement;

use crate::module;

/// A module whose nodes start at `first`. In `body`, `A` and `B` stand for two variables, and
/// `HERE` and `TWIN` for two inlined calls at one place in the source.
fn numbered_from(first: u32, body: &str) -> String {
    let text = format!(
        "declare void @g()\ndeclare void @h()\ndefine void @f(i32 %x) {{\n{body}\nret void\n}}
        <0> = distinct !DISubprogram(name: \"f\")
        <1> = !DILocalVariable(name: \"a\", scope: <0>)
        <2> = !DILocalVariable(name: \"b\", scope: <0>)
        <3> = distinct !DILocation(line: 7, scope: <0>)
        <4> = distinct !DILocation(line: 7, scope: <0>)
        <5> = distinct !DILocation(line: 8, scope: <0>)"
    );
    let names = [
        ("A,", "<1>, !DIExpression(),"),
        ("B,", "<2>, !DIExpression(),"),
        ("HERE", "!DILocation(scope: <0>, inlinedAt: <3>)"),
        ("TWIN", "!DILocation(scope: <0>, inlinedAt: <4>)"),
        ("BELOW", "!DILocation(scope: <0>, inlinedAt: <5>)"),
    ];
    let text = names
        .iter()
        .fold(text, |text, (name, node)| text.replace(name, node));
    (0..6).fold(text, |text, k| {
        text.replace(&format!("<{k}>"), &format!("!{}", first + k))
    })
}

fn agreement(input: &str, output: &str) -> Option<f64> {
    let other_function = "define void @comes_first() { ret void }\n".to_owned();
    let output = other_function + &numbered_from(1, output);
    debugger_agreement(&module(&numbered_from(0, input)), &module(&output))
}

#[test]
fn variables_are_recognized_by_name_and_place() {
    let input = "#dbg_value(i32 1, A, HERE) #dbg_value(i32 2, B, HERE)";
    let outputs = [
        ("#dbg_value(i32 2, B, HERE) #dbg_value(i32 1, A, HERE)", 1.0),
        ("#dbg_value(i32 1, B, HERE) #dbg_value(i32 2, A, HERE)", 0.0),
        (
            "#dbg_value(i32 1, A, HERE) #dbg_value(i32 2, B, BELOW)",
            0.5,
        ),
        ("#dbg_value(i32 2, B, HERE)", 0.5),
        ("", 0.0),
    ];
    for (output, share) in outputs {
        assert_eq!(agreement(input, output), Some(share), "{output}");
    }
}

#[test]
fn two_calls_at_one_place_each_need_their_value() {
    let input = "#dbg_value(i32 1, A, HERE) #dbg_value(i32 2, A, TWIN)";
    let reordered = "#dbg_value(i32 2, A, HERE) #dbg_value(i32 1, A, TWIN)";
    let alike = "#dbg_value(i32 1, A, HERE) #dbg_value(i32 1, A, TWIN)";
    assert_eq!(agreement(input, reordered), Some(1.0));
    assert_eq!(agreement(input, alike), Some(0.5));
    // With the same numbers they can be told apart.
    let [input, swapped] = [input, reordered].map(|body| module(&numbered_from(0, body)));
    assert_eq!(debugger_agreement(&input, &swapped), Some(0.0));
}

#[test]
fn a_salvaged_value_counts_neither_way() {
    let input = "%y = add i32 %x, 1\n#dbg_value(i32 %y, A, HERE) #dbg_value(i32 2, B, HERE)";
    let salvaged = |value| {
        format!(
            "#dbg_value(i32 {value}, <1>, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), HERE)
             #dbg_value(i32 2, B, HERE)"
        )
    };
    assert_eq!(agreement(input, &salvaged("%x")), Some(1.0));
    assert_eq!(agreement(input, &salvaged("poison")), Some(0.5));
}

#[test]
fn runs_are_compared_until_they_part() {
    let input =
        "#dbg_value(i32 1, A, HERE) call void @g()\n#dbg_value(i32 2, A, HERE) call void @h()";
    let annotated = "#dbg_value(i32 1, A, HERE) tail call void @g() cold\ncall void @h()";
    assert_eq!(agreement(input, annotated), Some(1.0 / 3.0));
    assert_eq!(agreement(input, &annotated.replace("@h", "@g")), Some(1.0));
    assert_eq!(agreement(input, "call void @h()"), None);
}
