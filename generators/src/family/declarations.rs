//! What pieces may mention. A program declares only what it does mention.

use super::Language;

/// A name, and its declaration in C or C++ and in Rust. It may mention those above it.
type Declaration = (&'static str, &'static str, &'static str);

pub const LOCALS: &[Declaration] = &[
    ("state", "u64 state = 0;", "let mut state = 0u64;"),
    (
        "rec",
        "struct record rec = { 0 };",
        "let mut rec = Record::default();",
    ),
    (
        "table",
        "u64 table[{{ n + 1 }}] = { 0 };",
        "let mut table = [0u64; {{ n + 1 }}];",
    ),
];

pub const GLOBALS: &[Declaration] = &[
    ("u64", "typedef unsigned long long u64;", ""),
    (
        "lanes",
        "typedef u64 lanes __attribute__((vector_size(32)));",
        "",
    ),
    ("pair", "struct pair { u64 lo, hi; };", ""),
    (
        "Pair",
        "",
        "#[derive(Clone, Copy, Default)] struct Pair { lo: u64, hi: u64 }",
    ),
    (
        "record",
        "struct record { struct pair head; u64 ring[4]; };",
        "",
    ),
    (
        "Record",
        "",
        "#[derive(Clone, Copy, Default)] struct Record { head: Pair, ring: [u64; 4] }",
    ),
    (
        "counter",
        "extern u64 counter;",
        r#"unsafe extern "C" { static mut counter: u64; }"#,
    ),
    (
        "ask",
        "u64 ask(u64);",
        r#"unsafe extern "C-unwind" { fn ask(v: u64) -> u64; }"#,
    ),
    (
        "tell",
        "void tell(u64);",
        r#"unsafe extern "C" { fn tell(v: u64); }"#,
    ),
    (
        "lend",
        "void lend(u64 *);",
        r#"unsafe extern "C" { fn lend(v: *mut u64); }"#,
    ),
    (
        "spread",
        "void spread(u64, ...);",
        r#"unsafe extern "C" { fn spread(v: u64, w: u64, ...); }"#,
    ),
    ("peek", "u64 peek(u64) __attribute__((const));", ""),
    ("rarely", "", "#[cold] fn rarely() {}"),
    (
        "trace",
        "static inline void trace(u64 v, u64 site) {}",
        "fn trace(v: u64, site: u64) {}",
    ),
    (
        "plus",
        "static inline u64 plus(u64 v, u64 w) { return v + w; }",
        "fn plus(v: u64, w: u64) -> u64 { v.wrapping_add(w) }",
    ),
    (
        "checked",
        "static inline u64 checked(u64 v) { if (v & 1) return 0; return ask(v); }",
        "#[inline] unsafe fn checked(v: u64) -> u64 { if v & 1 != 0 { 0 } else { ask(v) } }",
    ),
    (
        "bump",
        "static inline void bump(u64 v, u64 *cell) { *cell += v; }",
        "fn bump(v: u64, cell: &mut u64) { *cell += v; }",
    ),
    (
        "stash",
        "static inline void stash(u64 v) { lend(&v); }",
        "#[inline] unsafe fn stash(mut v: u64) { lend(&mut v); }",
    ),
    (
        "swapped",
        "static inline struct pair swapped(struct pair old, u64 v) { struct pair next = { old.hi, old.lo + v }; return next; }",
        "fn swapped(old: Pair, v: u64) -> Pair { Pair { lo: old.hi, hi: old.lo ^ v } }",
    ),
    (
        "Guard",
        "struct Guard { u64 id; ~Guard() { tell(id); } };",
        "struct Guard(u64);\nimpl Drop for Guard { fn drop(&mut self) { unsafe { tell(self.0) } } }",
    ),
    (
        "Quiet",
        "struct Quiet { u64 id; ~Quiet() {} };",
        "struct Quiet(u64);\nimpl Drop for Quiet { fn drop(&mut self) {} }",
    ),
    (
        "Owner",
        "struct Owner { u64 *held; Owner(u64); ~Owner() { if (held) lend(held); } };",
        "",
    ),
];

/// The declarations from `table` that `lines` need, in an order that compiles.
pub fn needed(table: &[Declaration], language: Language, lines: &[String]) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for &(name, c, rust) in table.iter().rev() {
        let text = language.spell(c, rust);
        if !text.is_empty() && lines.iter().chain(&found).any(|line| mentions(line, name)) {
            found.insert(0, text.into());
        }
    }
    found
}

fn mentions(line: &str, name: &str) -> bool {
    line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
        .any(|word| word == name)
}
