//! Branches, exits, loops and exceptions.

use super::{Definition, Looping, NONE, cpp_piece, piece};

pub const ALL: &[Definition] = &[
    piece("scope", "{ $rest }", "{ $rest }"),
    piece(
        "if-asked",
        "if (ask($v)) { $rest }",
        "if ask($v) != 0 { $rest }",
    ),
    piece(
        "if-equal",
        "if ($v == $k) { $rest }",
        "if $v == $k { $rest }",
    ),
    piece("if-above", "if ($v > $k) { $rest }", "if $v > $k { $rest }"),
    piece(
        "if-odd",
        "if ($v & 1) { $rest }",
        "if $v & 1 != 0 { $rest }",
    ),
    piece(
        "if-rare",
        "if (__builtin_expect(p[$k] == $v, 0)) { $rest }",
        "if *p.add($k) == $v { rarely(); $rest }",
    ),
    piece(
        "else",
        "if ($v == $k) { state = $k; tell(x); } else { $rest }",
        "if $v == $k { state = $k; tell(x); } else { $rest }",
    ),
    piece(
        "branch",
        "if (ask($v)) tell($k);",
        "if ask($v) != 0 { tell($k); }",
    ),
    piece(
        "same-tails",
        "if (ask($k)) { lend(p); tell($v); } else { tell($k); tell($v); }",
        "if ask($k) != 0 { lend(p); tell($v); } else { tell($k); tell($v); }",
    ),
    piece(
        "merge",
        "u64 $new = $v; if (p[$k]) $new = ask($k);",
        "let mut $new = $v; if *p.add($k) != 0 { $new = ask($k); }",
    ),
    piece(
        "flag",
        "u64 $new = 0; if (ask($v)) { tell($k); $new = 1; }",
        "let mut $new = 0u64; if ask($v) != 0 { tell($k); $new = 1; }",
    ),
    piece(
        "switch",
        "switch ($v) { case 0: state = 1; break; case 1: tell($k); state = 2; break; case 2: state = 0; }",
        "match $v { 0 => state = 1, 1 => { tell($k); state = 2 } 2 => state = 0, _ => {} }",
    ),
    piece(
        "return",
        "if ($v == $k) $return;",
        "if $v == $k { return acc; }",
    ),
    piece(
        "break",
        "if (ask($v)) $break;",
        "if ask($v) != 0 { $break; }",
    ),
    piece(
        "continue",
        "if ($v == $k) $continue;",
        "if $v == $k { $continue; }",
    ),
    piece(
        "check",
        "if ($v < $k) __builtin_trap();",
        "assert!($v >= $k);",
    ),
    piece(
        "assume",
        "if ($v == $k) __builtin_unreachable();",
        "std::hint::assert_unchecked($v != $k);",
    ),
    piece(
        "for",
        "for (u64 $new = 0; $new < $v; $new++) { $rest }",
        "for mut $new in 0..$v { $rest }",
    )
    .looping(Looping::Yes),
    piece(
        "while",
        "while (ask($v)) { $rest }",
        "while ask($v) != 0 { $rest }",
    )
    .looping(Looping::Yes),
    piece(
        "do",
        "do { $rest } while (ask($v));",
        "loop { $rest if ask($v) == 0 { break; } }",
    )
    .looping(Looping::Yes),
    piece(
        "twice",
        "for (u64 $new = 0; $new < 2; $new++) { $rest }",
        "for mut $new in 0..2u64 { $rest }",
    )
    .looping(Looping::Briefly),
    piece(
        "sum-loop",
        "for (u64 $own = 0; $own < $v; $own++) acc += p[$own];",
        "for $own in 0..$v { acc ^= *p.add($own as usize); }",
    ),
    cpp_piece(
        "try",
        "try { $rest } catch (u64 $own) { state = $k; acc += $own; }",
        NONE,
    ),
    cpp_piece(
        "rethrow",
        "try { $rest } catch (...) { tell($k); throw; }",
        NONE,
    ),
    cpp_piece(
        "caught",
        "u64 $new = $k; try { $new = ask($v); } catch (...) { tell($new); }",
        "let mut $new = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| ask($v))).unwrap_or($k);",
    ),
    cpp_piece(
        "in-closure",
        "acc ^= [&]() -> u64 { $rest return acc; }();",
        "acc ^= (|| -> u64 { $rest acc })();",
    )
    .looping(Looping::Hidden),
    cpp_piece(
        "throw",
        "if (ask($v)) throw acc;",
        r#"if ask($v) != 0 { panic!("{}", { acc }); }"#,
    ),
];
