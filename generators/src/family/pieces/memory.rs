//! Loads, stores, escaped addresses, and structs and arrays that a compiler may split.

use super::{Definition, NONE, piece};

pub const ALL: &[Definition] = &[
    piece("load", "u64 $new = p[$k];", "let mut $new = *p.add($k);"),
    piece("reload", "u64 $new = *p;", "let mut $new = *p;"),
    piece(
        "lookup",
        "u64 $new = p[$v];",
        "let mut $new = *p.add($v as usize);",
    ),
    piece("store", "p[$k] = $v;", "*p.add($k) = $v;"),
    piece("overwrite", "*p = $v;", "*p = $v;"),
    piece("global", "counter += $v;", "counter += $v;"),
    piece(
        "address",
        "u64 *$own = p + 3; lend($own);",
        "let $own = p.add(3); lend($own);",
    ),
    piece("advance", "*p++ = $v;", "*p = $v; p = p.add(1);"),
    piece(
        "pointer",
        "u64 *$own = &$place; *$own += $k;",
        "let $own = &mut $place; *$own += $k;",
    ),
    piece("escape", "lend(&$place);", "lend(&mut $place);"),
    piece(
        "escaped-local",
        "u64 $new = $v; lend(&$new);",
        "let mut $new = $v; lend(&mut $new);",
    ),
    piece(
        "struct",
        "struct pair $own = { $v, $k }; u64 $new = $own.lo + $own.hi;",
        "let $own = Pair { lo: $v, hi: $k }; let mut $new = $own.lo ^ $own.hi;",
    ),
    piece(
        "array",
        "u64 $own[4] = { $v, $k }; u64 $new = $own[$k & 3];",
        "let $own = [$v, $k, 0, 0]; let mut $new = $own[$k & 3];",
    ),
    piece(
        "option",
        NONE,
        "let $own = $v.checked_sub($k); let mut $new = $own.unwrap_or(x);",
    ),
    piece("set-field", "rec.head.lo = $v;", "rec.head.lo = $v;"),
    piece(
        "get-field",
        "u64 $new = rec.head.lo + rec.head.hi;",
        "let mut $new = rec.head.lo ^ rec.head.hi;",
    ),
    piece(
        "ring",
        "rec.ring[$k & 3] += $v; acc ^= rec.ring[($k + 1) & 3];",
        "rec.ring[$k & 3] += $v; acc ^= rec.ring[($k + 1) & 3];",
    ),
    piece(
        "copy-in",
        "__builtin_memcpy(&rec.head, p + $k, sizeof rec.head);",
        "rec.head = *p.add($k).cast();",
    ),
    piece(
        "copy-out",
        "__builtin_memcpy(p + $k, &rec, sizeof rec);",
        "*p.add($k).cast() = rec;",
    ),
    piece(
        "copy-struct",
        "struct record $own = rec; u64 $new = $own.head.lo;",
        "let $own = rec; let mut $new = $own.head.lo;",
    ),
    piece(
        "clear",
        "__builtin_memset(&rec, 0, sizeof rec);",
        "rec = Record::default();",
    ),
    piece(
        "escape-struct",
        "lend(rec.ring);",
        "lend(rec.ring.as_mut_ptr());",
    ),
    piece(
        "vector-store",
        "__builtin_memcpy(p + $k, &wide, sizeof wide);",
        "*p.add($k).cast() = wide;",
    ),
    piece("set-element", "table[$k] = $v;", "table[$k] = $v;"),
    piece(
        "get-element",
        "u64 $new = table[$k - 1];",
        "let mut $new = table[$k - 1];",
    ),
    piece("escape-table", "lend(table);", "lend(table.as_mut_ptr());"),
];
