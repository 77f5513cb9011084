//! Types, templates, generics and macros, which load a front end. Most declare n items of their own,
//! and each step uses one.

use super::{Definition, NONE, cpp_piece, piece};

/// Compilers stop instantiating at a depth of about 900, and rustc at 128.
const DEEPEST: [u32; 2] = [800, 100];

pub const ALL: &[Definition] = &[
    piece(
        "local-type",
        "struct $own_type { u64 v; } $own = { $v }; tell($own.v);",
        "struct $own_type { v: u64 } let $own = $own_type { v: $v }; tell($own.v);",
    ),
    piece(
        "static-local",
        "static u64 $own; $own += $v; lend(&$own);",
        "static mut $own: u64 = 0; $own ^= $v; lend(&raw mut $own);",
    ),
    piece("type-alias", "$item$index $own = $v; tell($own);", "let $own: $item$index = $v; tell($own);")
        .declaring(
            &["typedef u64 $item0;", "typedef $item{{ k - 1 }} $item{{ k }};"],
            &["type $item0 = u64;", "type $item{{ k }} = $item{{ k - 1 }};"],
        )
        .at_most(DEEPEST),
    piece(
        "nested-struct",
        "struct $item$index $own; $own.v = $v; lend(&$own.v);",
        "let mut $own: $item$index = std::mem::zeroed(); $own.v = $v; lend(&mut $own.v);",
    )
    .declaring(
        &["struct $item0 { u64 v; };", "struct $item{{ k }} { struct $item{{ k - 1 }} inner; u64 v; };"],
        &["struct $item0(u64);", "struct $item{{ k }} { inner: $item{{ k - 1 }}, v: u64 }"],
    )
    .at_most(DEEPEST),
    piece(
        "linked-structs",
        "struct $item$index *$own = (struct $item$index *)p; u64 $new = $own->v;",
        "let $own = p.cast::<$item$index>(); let mut $new = (*$own).v;",
    )
    .declaring(
        &["struct $item{{ k }} { struct $item{{ k * 7 % n + 1 }} *other; u64 v; };"],
        &["struct $item{{ k }} { other: *mut $item{{ k * 7 % n + 1 }}, v: u64 }"],
    ),
    piece(
        "large-enum",
        "enum $item $own = (enum $item)ask($v); if ($own == $item$index) tell($k);",
        "let $own = std::hint::black_box($item::Is$index($v)); if let $item::Is$index(v) = $own { tell(v); }",
    )
    .declaring(
        &["enum $item {", "  $item{{ k }},", "};"],
        &["enum $item {", "  Is{{ k }}(u64),", "}"],
    ),
    piece(
        "large-struct",
        "struct $item $own = *(struct $item *)p; u64 $new = $own.field$index;",
        "let $own = p.cast::<$item>().read(); let mut $new = $own.field$index;",
    )
    .declaring(
        &["struct $item {", "  u64 field{{ k }};", "};"],
        &["struct $item {", "  field{{ k }}: u64,", "}"],
    ),
    piece("macro", "u64 $new = $item$index($v);", "let mut $new = $item$index!($v);").declaring(
        &["#define $item{{ k }}(v) ((v) ^ {{ k }})"],
        &["macro_rules! $item{{ k }} { ($e:expr) => { $e ^ {{ k }} } }"],
    ),
    piece("macro-block", "$item($v);", "$item!($v);").declaring(
        &["#define $item(v) do { u64 kept = (v); if (kept == 7) tell(kept); } while (0)"],
        &["macro_rules! $item { ($e:expr) => { { let kept = $e; if kept == 7 { tell(kept); } } } }"],
    ),
    cpp_piece("derived", "$item$index $own; $own.v = $v; lend(&$own.v);", NONE)
        .declaring(
            &["struct $item0 { u64 v; };", "struct $item{{ k }} : $item{{ k - 1 }} { u64 field{{ k }}; };"],
            &[],
        )
        .at_most(DEEPEST),
    cpp_piece(
        "virtual",
        "$item$index $own; lend((u64 *)&$own); u64 $new = (($item &)$own).get($v);",
        "let $own: &dyn $item = std::hint::black_box(&$item$index); let mut $new = $own.get($v);",
    )
    .declaring(
        &[
            "struct $item { virtual u64 get(u64 v) = 0; };",
            "struct $item{{ k }} : $item { u64 get(u64 v) { return v ^ {{ k }}; } };",
        ],
        &[
            "trait $item { fn get(&self, v: u64) -> u64; }",
            "struct $item{{ k }}; impl $item for $item{{ k }} { fn get(&self, v: u64) -> u64 { v ^ {{ k }} } }",
        ],
    ),
    cpp_piece(
        "nested-generic",
        "$item$index $own = { 0, $v }; lend(&$own.v);",
        "let mut $own: $item$index = $item(std::ptr::null(), $v); lend(&mut $own.1);",
    )
    .declaring(
        &[
            "template <class T> struct $item { T *inner; u64 v; };",
            "typedef u64 $item0;",
            "typedef $item<$item{{ k - 1 }}> $item{{ k }};",
        ],
        &["struct $item<T>(*const T, u64);", "type $item0 = u64;", "type $item{{ k }} = $item<$item{{ k - 1 }}>;"],
    )
    .at_most(DEEPEST),
    cpp_piece(
        "paired-generic",
        "$item$index $own = { 0, 0, $v }; lend(&$own.v);",
        "let mut $own: $item$index = $item(std::ptr::null(), std::ptr::null(), $v); lend(&mut $own.2);",
    )
    .declaring(
        &[
            "template <class T, class U> struct $item { T *left; U *right; u64 v; };",
            "typedef u64 $item0;",
            "typedef $item<$item{{ k - 1 }}, $item{{ k - 1 }}> $item{{ k }};",
        ],
        &[
            "struct $item<T, U>(*const T, *const U, u64);",
            "type $item0 = u64;",
            "type $item{{ k }} = $item<$item{{ k - 1 }}, $item{{ k - 1 }}>;",
        ],
    )
    .doubling(),
    cpp_piece(
        "type-list",
        "Tagged<$item, $item$index> $own = { $v }; lend(&$own.v);",
        "let mut $own = Tagged::<$item, $item$index>($v, std::marker::PhantomData); lend(&mut $own.0);",
    )
    .declaring(LIST[0], LIST[1]),
    cpp_piece(
        "generic-call",
        "u64 $new = fetch<$item, $item$index>($v);",
        "let mut $new = fetch::<$item, $item$index>($v);",
    )
    .declaring(LIST[0], LIST[1]),
    cpp_piece("tuple", "Tuple<$item> *$own = (Tuple<$item> *)p; lend(&$own->v);", NONE)
        .declaring(LIST[0], &[])
        .at_most(DEEPEST),
    cpp_piece(
        "closure-argument",
        "u64 $new = apply([&] { return ask($v); });",
        "let mut $new = apply(|| ask($v));",
    ),
    cpp_piece("closure-chain", "u64 $new = $item$index($v)();", "let mut $new = $item$index($v)();")
        .declaring(
            &[
                "static auto $item0(u64 v) { return [v] { return v; }; }",
                "static auto $item{{ k }}(u64 v) { auto inner = $item{{ k - 1 }}(v); return [inner] { return inner() + 1; }; }",
            ],
            &[
                "fn $item0(v: u64) -> impl Fn() -> u64 { move || v }",
                "fn $item{{ k }}(v: u64) -> impl Fn() -> u64 { let inner = $item{{ k - 1 }}(v); move || inner() + 1 }",
            ],
        )
        .at_most(DEEPEST),
    piece("adapters", NONE, "let mut $new = $item$index(0..$v & 3).sum::<u64>();")
        .declaring(
            &[],
            &[
                "fn $item0(all: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> { all }",
                "fn $item{{ k }}(all: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> { $item{{ k - 1 }}(all.map(|v| v ^ {{ k }})) }",
            ],
        )
        .doubling(),
];

/// n types, and one that lists them all.
const LIST: [&[&str]; 2] = [
    &[
        "struct $item{{ k }} {};",
        "typedef List<u64",
        "  , $item{{ k }}",
        "> $item;",
    ],
    &[
        "struct $item{{ k }};",
        "type $item = (",
        "  $item{{ k }},",
        ");",
    ],
];
