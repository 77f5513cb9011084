//! Checks merged locations against those that `instcombine` makes.

use dbgstress_passes::{Cleanup, Options, Pass};

use super::opt;
use crate::{after, module, shape, text_of};

/// The location of the `sub` as `line:column scope` per frame, found by following the text.
fn sunk_location(text: &str) -> Vec<String> {
    let field = |node: &str, name: &str| {
        Some(
            node.split_once(name)?
                .1
                .split([',', ')'])
                .next()?
                .to_owned(),
        )
    };
    let node = |name: String| {
        text.lines()
            .find_map(|line| line.strip_prefix(&format!("{name} = ")))
    };
    let subs: Vec<&str> = text
        .lines()
        .filter(|line| line.contains(" = sub "))
        .collect();
    assert_eq!(subs.len(), 1, "{text}");
    let frames = std::iter::successors(field(subs[0], "!dbg ").and_then(node), |frame| {
        node(field(frame, "inlinedAt: ")?)
    });
    let describe = |frame: &str| {
        let scope = field(frame, "scope: ").and_then(node).unwrap();
        let name = field(scope, "name: ").or(field(scope, "line: "));
        format!(
            "{} {:?}:{:?} in {name:?}",
            frame.starts_with("distinct"),
            field(frame, "line: "),
            field(frame, "column: ")
        )
    };
    frames.map(describe).collect()
}

pub fn assert_merges_as_llvm(text: &str) {
    let ours = text_of(&after(
        &module(text),
        &[Pass::PhiFold],
        Options::new(Cleanup::Off),
    ));
    assert_eq!(
        sunk_location(&opt("verify", &ours)),
        sunk_location(&opt("instcombine", text)),
        "{text}"
    );
}

#[test]
#[ignore = "needs opt-22"]
fn every_pair_of_locations_merges_as_in_llvm() {
    let nodes = "
        !20 = distinct !DISubprogram(name: \"g\", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
        !21 = distinct !DISubprogram(name: \"h\", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
        !22 = distinct !DILexicalBlock(scope: !6, file: !1, line: 70)
        !23 = distinct !DILexicalBlock(scope: !22, file: !1, line: 71)
        !24 = distinct !DILocation(line: 20, column: 1, scope: !6)
        !25 = distinct !DILocation(line: 20, column: 7, scope: !22)
        !26 = distinct !DILocation(line: 30, column: 2, scope: !21, inlinedAt: !24)";
    let locations = [
        "line: 3, column: 5, scope: !6",
        "line: 3, column: 9, scope: !23",
        "line: 4, column: 5, scope: !22",
        "line: 3, column: 5, scope: !20, inlinedAt: !24",
        "line: 3, column: 6, scope: !20, inlinedAt: !24",
        "line: 3, column: 5, scope: !20, inlinedAt: !25",
        "line: 3, column: 5, scope: !21, inlinedAt: !24",
        "line: 8, column: 5, scope: !20, inlinedAt: !26",
    ];
    let attachments: Vec<String> = locations
        .iter()
        .map(|fields| format!(", !dbg !DILocation({fields})"))
        .chain([String::new()])
        .collect();
    for (left, right) in attachments
        .iter()
        .flat_map(|left| attachments.iter().map(move |right| (left, right)))
    {
        assert_merges_as_llvm(&format!(
            "define i32 @f(i1 %c, i32 %y) !dbg !6 {{
             br i1 %c, label %left, label %right
             left: %u = call i32 @get(i32 0)\n %a = sub i32 %y, %u{left}\n br label %end
             right: %v = call i32 @get(i32 1)\n %b = sub i32 %y, %v{right}\n br label %end
             end: %r = phi i32 [ %a, %left ], [ %b, %right ]\n ret i32 %r\n}}{nodes}{}",
            include_str!("../prelude.ll")
        ));
    }
    assert_merges_as_llvm(&text_of(&shape("phi-fold", 9, 1)));
}
