use dbgstress_ir::internal::{listings, strip_debug_info};
use dbgstress_ir::{Syntax, read};

use crate::{VARIETY, module, rewritten, text_of};

#[test]
fn what_is_read_is_written() {
    assert_eq!(rewritten(VARIETY), VARIETY);
    let census = module(VARIETY).census();
    assert_eq!(
        (
            census.blocks,
            census.instructions,
            census.debug_values,
            census.dead_blocks
        ),
        (8, 24, 5, 1)
    );
}

#[test]
fn records_survive_the_trip_through_intrinsics() {
    let intrinsics = text_of(&module(VARIETY), Syntax::Intrinsics);
    assert!(intrinsics.contains("call void @llvm.dbg.label(metadata !14), !dbg !9"));
    assert!(intrinsics.contains(
        "declare void @llvm.dbg.assign(metadata, metadata, metadata, metadata, metadata, metadata)"
    ));
    let as_tail_calls =
        module(&intrinsics.replace("  call void @llvm.dbg", "  tail call void @llvm.dbg"));
    assert_eq!(as_tail_calls.syntax(), Syntax::Intrinsics);
    assert_eq!(
        text_of(&as_tail_calls, Syntax::Records).trim_end(),
        VARIETY.trim_end()
    );
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let utf16: Vec<u8> = "\u{FEFF}"
        .encode_utf16()
        .chain(VARIETY.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants = [
        VARIETY.replace('\n', "\r\n").into_bytes(),
        VARIETY
            .replace("\n  ", "\n\t")
            .replace(" = add ", "\t=\tadd\t")
            .into_bytes(),
        VARIETY.trim_end().into(),
        format!("\u{FEFF}{VARIETY}\n\n").into_bytes(),
        VARIETY
            .replace(" to label", "\n   to label")
            .replace(" cleanup catch", "\n cleanup ; why\n catch")
            .into_bytes(),
        VARIETY
            .replace("%wide", "%\"wide\"")
            .replace("%7 = tail", "tail")
            .into_bytes(),
        VARIETY
            .replace("i32 2, label", "i32 u0x2, /* two\n */ label")
            .replace("i32 -1, label", "i32 s0xFF, label")
            .into_bytes(),
        utf16,
    ];
    for variant in variants {
        assert_eq!(text_of(&read(&variant).unwrap(), Syntax::Records), VARIETY);
    }
}

#[test]
fn bytes_that_are_not_text_pass_only_in_comments() {
    assert_eq!(
        read(b"; caf\xE9\ndefine void @f() { ret void }")
            .unwrap()
            .census()
            .blocks,
        1
    );
    assert_eq!(
        read(b"\n@s = constant [1 x i8] c\"\xE9\"")
            .unwrap_err()
            .line,
        2
    );
}

#[test]
fn typed_pointers_keep_their_types() {
    let text = "%T = type { i8 }\ndefine i8* @f(%T* %t, void (i32)* %g) {\n  %slot = alloca %T\n  %field = getelementptr %T, %T* %slot, i32 0, i32 0\n  call void %g(i32 1)\n  ret i8* %field\n}\n";
    assert_eq!(rewritten(text), text);
}

#[test]
fn renumbering_a_block_renumbers_its_address() {
    let text = "@a = constant ptr blockaddress(@f, %7)\ndefine void @f() {\n  br label %7\n7:\n  ret void\n}\n";
    assert!(rewritten(text).starts_with(
        "@a = constant ptr blockaddress(@f, %1)\ndefine void @f() {\n  br label %1\n"
    ));
}

#[test]
fn long_chains_need_no_stack() {
    let length = 100_000;
    let mut text =
        format!("define void @f() {{\n  #dbg_value(i32 0, !0, !DIExpression(), !{length})\n");
    text.extend((0..length).map(|k| format!("  br label %b{k}\nb{k}:\n")));
    text.push_str("  ret void\n}\n!0 = distinct !DISubprogram()\n!1 = !DILocation(scope: !0)\n");
    text.extend(
        (1..length).map(|k| format!("!{} = !DILocation(scope: !0, inlinedAt: !{k})\n", k + 1)),
    );
    assert_eq!(module(&text).census().blocks, length + 1);
}

#[test]
fn stripping_leaves_no_trace_of_debug_info_and_all_other_metadata() {
    let with_loop = VARIETY.replace("br label %dead", "br label %dead, !llvm.loop !30")
        + "!30 = distinct !{!30, !09, !5}\n";
    let mut stripped = module(&with_loop);
    strip_debug_info(&mut stripped);
    let text = rewritten(&text_of(&stripped, Syntax::Intrinsics));
    assert!(!text.contains("dbg") && !text.contains("!DI"), "{text}");
    assert!(
        text.contains("!30 = distinct !{!30, !5}")
            && text.contains("!prof !15")
            && text.contains("branch_weights")
    );
}

#[test]
fn stripping_removes_the_debug_intrinsic_that_has_no_record_form() {
    let call = "  call void @llvm.dbg.addr(metadata ptr %p, metadata !7, metadata !DIExpression()), !dbg !9\n  %wide =";
    let mut stripped = module(&VARIETY.replace("  %wide =", call));
    strip_debug_info(&mut stripped);
    assert_eq!(
        stripped.census().instructions,
        module(VARIETY).census().instructions
    );
}

#[test]
fn listings_ignore_names_and_numbers_but_not_code() {
    let canonical = |text: &str| -> Vec<String> {
        listings(module(text))
            .into_iter()
            .flat_map(|listing| listing.lines)
            .map(|line| line.canonical)
            .collect()
    };
    let renamed = VARIETY
        .replace("%caught", "%thrown")
        .replace("!15", "!99")
        .replace("#0", "#4")
        .replace("rethrow", "again");
    assert_eq!(canonical(&renamed), canonical(VARIETY));
    for (old, new) in [
        ("(i32 %second)", "(i32 %first)"),
        ("i32 1, i32 2, i32 3}", "i32 1, i32 2, i32 4}"),
        ("nounwind", "cold"),
    ] {
        assert_ne!(
            canonical(&VARIETY.replace(old, new)),
            canonical(VARIETY),
            "{new}"
        );
    }
}

#[test]
fn the_floats_and_bytes_of_llvms_main_branch_are_read_wherever_a_constant_can_stand() {
    let template = "@g = global { TYPE } { TYPE VALUE }
define TYPE @f(i1 %c, TYPE %x, ptr %p) {
entry:
  %chosen = select i1 %c, TYPE VALUE, TYPE %x
  store TYPE VALUE, ptr %p, align 8
  %called = call TYPE @f(i1 %c, TYPE noundef VALUE, ptr %p)
  %lanes = insertelement <2 x TYPE> splat (TYPE VALUE), TYPE VALUE, i32 0
  %loaded = load TYPE, ptr %p, align 8
  %bits = bitcast TYPE %loaded to i64
    #dbg_value(TYPE VALUE, !0, !DIExpression(), !1)
  br i1 %c, label %b64, label %f0x1

b64:
  br label %f0x1

f0x1:
  %joined = phi TYPE [ VALUE, %entry ], [ %called, %b64 ]
  ret TYPE VALUE
}
!0 = distinct !DISubprogram()
!1 = !DILocation(scope: !0)
";
    let floats = [
        "f0x400921FB54442D18",
        "+inf",
        "-inf",
        "-qnan",
        "+nan(0x1)",
        "-snan(0x4000000000000)",
        "0x1.0p+32",
        "-0xfff.fffp-5",
    ];
    let floats = floats.map(|value| ("double", value));
    for (ty, value) in floats.into_iter().chain([("b64", "-7"), ("b64", "poison")]) {
        let text = template.replace("TYPE", ty).replace("VALUE", value);
        let module = module(&text);
        assert_eq!(text_of(&module, Syntax::Records), text);
        assert_eq!(module.census().instructions, 10, "{value}");
    }
}

#[test]
fn declares_are_counted_apart_from_debug_values() {
    let more = VARIETY.replace("#dbg_value(!{}", "#dbg_declare_value(!{}");
    let counts = [VARIETY, &more].map(|text| module(text).census());
    assert_eq!(
        counts.map(|census| (census.debug_declares, census.debug_values)),
        [(1, 5), (2, 4)]
    );
}
