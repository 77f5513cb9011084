//! Named values and assignments. A value that no later piece uses is dead.

use super::{Definition, NONE, piece};

pub const ALL: &[Definition] = &[
    piece("alias", "u64 $new = $v;", "let mut $new = $v;"),
    piece("constant", "u64 $new = $k;", "let mut $new: u64 = $k;"),
    piece(
        "add",
        "u64 $new = $v + $k;",
        "let mut $new = $v.wrapping_add($k);",
    ),
    piece("xor", "u64 $new = $v ^ $k;", "let mut $new = $v ^ $k;"),
    piece(
        "combine",
        "u64 $new = $v + acc;",
        "let mut $new = $v.wrapping_add(acc);",
    ),
    piece(
        "multiply",
        "u64 $new = $v * x + $k;",
        "let mut $new = $v.wrapping_mul(x) ^ $k;",
    ),
    piece(
        "divide",
        "u64 $new = $v / (x | 1);",
        "let mut $new = $v / (x | 1);",
    ),
    piece(
        "narrow",
        "unsigned char $own = $v + $k; u64 $new = $own;",
        "let $own = ($v ^ $k) as u8; let mut $new = $own as u64;",
    ),
    piece(
        "widen",
        "__uint128_t $own = (__uint128_t)$v * x; u64 $new = $own >> 64;",
        "let $own = $v as u128 * x as u128; let mut $new = ($own >> 64) as u64;",
    ),
    piece(
        "float",
        "double $own = $v * 0.5; u64 $new = $own + $k;",
        "let $own = $v as f64 * 0.5; let mut $new = $own as u64;",
    ),
    piece(
        "vector",
        "lanes $own = { $v, $k, x, acc }; $own += $own; u64 $new = $own[0] ^ $own[3];",
        NONE,
    ),
    piece(
        "vector-add",
        "wide += $v;",
        "wide = wide.map(|lane| lane.wrapping_add($v));",
    ),
    piece(
        "vector-shift",
        "wide = (lanes){ wide[1], wide[2], wide[3], $v };",
        "wide = [wide[1], wide[2], wide[3], $v];",
    ),
    piece(
        "vector-lane",
        "u64 $new = wide[$k & 3];",
        "let mut $new = wide[$k & 3];",
    ),
    piece(
        "select",
        "u64 $new = $v > $k ? $v : x;",
        "let mut $new = if $v > $k { $v } else { x };",
    ),
    piece(
        "opaque",
        r#"u64 $new = $v; __asm__("" : "+r"($new));"#,
        "let mut $new = std::hint::black_box($v);",
    ),
    piece("accumulate", "acc += $v;", "acc = acc.wrapping_add($v);"),
    piece(
        "mix",
        "acc = acc * 31 ^ $v;",
        "acc = acc.wrapping_mul(31) ^ $v;",
    ),
    piece("assign", "$place = $k;", "$place = $k;"),
    piece("increment", "$place += $k;", "$place += $k;"),
    piece(
        "exchange",
        "u64 $new = $place; $place = acc; acc = $new;",
        "let mut $new = $place; $place = acc; acc = $new;",
    ),
    piece("set-state", "state = $k;", "state = $k;"),
];
