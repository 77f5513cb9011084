use dbgstress_ir::internal::compression_of;
use dbgstress_ir::{MAX_NESTING, Syntax, read};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{VARIETY, module, text_of};

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let error = read(text.as_bytes()).expect_err(text);
    assert!(
        error.line == line && error.cause.contains(cause),
        "{error}\n{text}"
    );
}

#[test]
fn a_fault_in_a_body_is_named_with_its_line() {
    let cases = [
        (
            "frobnicate i32 %x",
            3,
            "expected an instruction, found `frobnicate`",
        ),
        ("%a = frobnicate i32 %x", 3, "expected an instruction"),
        ("call void @f(i32 1)\n  oops", 4, "expected an instruction"),
        ("%a = add i32 %x", 3, "expected `,`"),
        (
            "%a = add i32 %x, %nowhere",
            3,
            "`%nowhere` is never defined",
        ),
        ("%a = add i64 %x, 1", 3, "has type i32 but is used as i64"),
        ("%a = add i32 %x, 1.5", 3, "expected a value of type i32"),
        ("%x = add i32 1, 1", 3, "defined twice"),
        (
            "%a = add i32 %b, 1\n  %b = add i32 1, 1",
            3,
            "does not dominate",
        ),
        ("%a = icmp near i32 %x, 1", 3, "predicate"),
        ("%a = zext i32 %x to i8", 3, "types do not fit"),
        (
            "%a = phi i32 [ 1, %entry ]",
            3,
            "do not match the predecessors",
        ),
        ("%a = store i32 1, ptr null", 3, "has no result"),
        ("store i32 1", 3, "incomplete"),
        (
            "%a = freeze <1 x i8> <i8 !0>\n}\n!0 = !{}\ndefine void @g() {",
            3,
            "cannot hold metadata",
        ),
        ("call void @f(i32 1", 3, "no matching `)`"),
        ("call void @gone()", 3, "@gone is never defined"),
        ("br i32 %x, label %a, label %a\na:", 3, "types do not fit"),
        ("br label %entry\na:", 3, "entry block"),
        ("br label %x\na:", 3, "is a value, not a block"),
        (
            "switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ]\na:",
            3,
            "appear once",
        ),
        ("%a = add i32 %x, 1\nb:", 3, "without a terminator"),
        ("%a = add i32 %x, 1, !dbg !7", 3, "!7 is never defined"),
        ("#dbg_value(i32 %x)", 3, "expected `,`"),
        ("call void asm \"nop", 3, "never closed"),
    ];
    for (body, line, cause) in cases {
        assert_refused(
            &format!("define void @f(i32 %x) {{\nentry:\n  {body}\n  ret void\n}}\n"),
            line,
            cause,
        );
    }
}

#[test]
fn what_is_not_a_module_is_refused() {
    assert_refused("", 1, "no IR");
    assert_refused("; ModuleID = 'cut", 1, "no IR");
    assert_refused("!0\u{a0}= !{}", 1, "expected `=`, found `\\u{a0}`");
    assert_refused("\nint main() { return 0; }\n", 2, "top-level definition");
    assert_refused("declare void @f()\ngarbage\n", 2, "top-level definition");
    assert_refused("define void @f() {\n}\n", 1, "without a terminator");
    assert_refused("!0 = !{}\n!0 = !{}\n", 2, "defined twice");
    assert_refused(
        "define void @f() {\n ret void, !dbg !0\n}\n!0 = !DILocation(scope: !0)",
        4,
        "back to itself",
    );
    assert!(
        read(b"BC\xC0\xDE\x35\x14")
            .unwrap_err()
            .cause
            .contains("llvm-dis")
    );
}

#[test]
fn a_record_must_give_its_value_the_right_type() {
    let text = VARIETY.replace("#dbg_value(i32 %first", "#dbg_value(i1 %first");
    assert!(
        read(text.as_bytes())
            .unwrap_err()
            .cause
            .contains("wrong type")
    );
}

#[test]
fn nesting_has_a_stated_limit() {
    let nested = |depth: usize| format!("%T = type {}i8{}\n", "{".repeat(depth), "}".repeat(depth));
    assert_eq!(
        text_of(&module(&nested(MAX_NESTING)), Syntax::Records),
        nested(MAX_NESTING)
    );
    assert_refused(&nested(1_000_000), 1, "limit of 256");
}

#[test]
fn a_file_cut_anywhere_after_its_first_reference_is_refused() {
    for length in VARIETY.find("!20").unwrap() + 1..VARIETY.trim_end().len() {
        let error = read(&VARIETY.as_bytes()[..length]).expect_err(&VARIETY[..length]);
        assert!(error.line <= VARIETY[..length].lines().count() + 1);
    }
}

#[test]
fn a_mutated_file_is_refused_or_else_written_as_something_that_reads() {
    let mut rng = ChaCha8Rng::seed_from_u64(2020);
    let sources = [
        VARIETY.to_owned(),
        text_of(&module(VARIETY), Syntax::Intrinsics),
    ];
    let mut accepted = 0;
    for round in 0..6000 {
        let mut words: Vec<&str> = sources[round % 2]
            .split_inclusive([' ', '\n', '(', ','])
            .collect();
        for _ in 0..rng.random_range(1..4) {
            let (here, there) = (
                rng.random_range(0..words.len()),
                rng.random_range(0..words.len()),
            );
            match rng.random_range(0..4) {
                0 => words[here] = "",
                1 => words[here] = words[there],
                2 => words.swap(here, there),
                _ => words.insert(
                    here,
                    ["\"", "é", "%", "!", "}", "\n", "4294967296 ", "-"][there % 8],
                ),
            }
        }
        if let Ok(mutant) = read(words.concat().as_bytes()) {
            let text = text_of(&mutant, mutant.syntax());
            let again = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(again.census(), mutant.census(), "{text}");
            accepted += 1;
        }
    }
    assert!(
        (100..3000).contains(&accepted),
        "{accepted} mutants were accepted"
    );
}

#[test]
fn a_compressed_file_is_told_how_to_unpack() {
    let starts: [(&str, &[u8]); 4] = [
        ("xz", b"\xFD7zXZ\0\0\x04"),
        ("gzip", b"\x1F\x8B\x08\0"),
        ("zstd", b"\x28\xB5\x2F\xFD\x04"),
        ("bzip2", b"BZh91AY&SY"),
    ];
    for (format, start) in starts {
        assert_eq!(compression_of(start), Some(format));
        let cause = read(start).unwrap_err().cause;
        assert!(
            cause.contains(&format!("compressed with {format}; run `{format} -dk`")),
            "{cause}"
        );
    }
    assert_eq!(compression_of(VARIETY.as_bytes()), None);
}
