//! Calls, inlined or not, and the calls that destructors hide.

use super::{Definition, NONE, cpp_piece, piece};

pub const ALL: &[Definition] = &[
    piece("call", "tell($v);", "tell($v);"),
    piece("result", "u64 $new = ask($v);", "let mut $new = ask($v);"),
    // Calls of one function on different paths are merged, and the paths with them.
    piece(
        "own-call",
        "void $own(void); $own();",
        r#"unsafe extern "C" { fn $own(); } $own();"#,
    ),
    piece(
        "pure-call",
        "u64 $new = peek($v);",
        "let mut $new = $v.rotate_left(7);",
    ),
    piece(
        "many-arguments",
        "spread($v, $k, x, acc, $v, state, x, $v);",
        "spread($v, $k, x, acc, $v, state, x, $v);",
    ),
    piece("empty-call", "trace($v, $k);", "trace($v, $k);"),
    piece(
        "inlined",
        "u64 $new = plus($v, $k);",
        "let mut $new = plus($v, $k);",
    ),
    piece(
        "inlined-branch",
        "u64 $new = checked($v);",
        "let mut $new = checked($v);",
    ),
    piece(
        "inlined-store",
        "bump($k, &$place);",
        "bump($k, &mut $place);",
    ),
    piece("inlined-local", "stash($v);", "stash($v);"),
    piece(
        "by-value",
        "rec.head = swapped(rec.head, $v);",
        "rec.head = swapped(rec.head, $v);",
    ),
    piece(
        "iterator",
        NONE,
        "let mut $new = (0..$v & 3).map(|item| item ^ $k).sum::<u64>();",
    ),
    piece(
        "cleanup",
        "u64 $own __attribute__((cleanup(lend))) = $v;",
        NONE,
    ),
    cpp_piece(
        "closure",
        "auto $own = [&] { return $v + acc; }; u64 $new = $own();",
        "let $own = || $v ^ acc; let mut $new = $own();",
    ),
    cpp_piece("destructor", "Guard $own{ $v };", "let $own = Guard($v);"),
    cpp_piece(
        "empty-destructor",
        "Quiet $own{ $v };",
        "let $own = Quiet($v);",
    ),
    cpp_piece(
        "owner",
        "Owner $own($v);",
        "let $own = Box::new($v); tell(*$own);",
    ),
    cpp_piece("temporary", "tell(Guard{ $v }.id);", "tell(Guard($v).0);"),
];
