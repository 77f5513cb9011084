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
        "wide",
        "lanes wide = { x, x, x, x };",
        "let mut wide = [x; 4];",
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
    (
        "apply",
        "template <class F> static inline u64 apply(F f) { return f(); }",
        "fn apply(f: impl FnOnce() -> u64) -> u64 { f() }",
    ),
    ("List", "template <class... T> struct List {};", ""),
    (
        "Tagged",
        "template <class L, class T> struct Tagged { u64 v; };",
        "struct Tagged<L, T>(u64, std::marker::PhantomData<(L, T)>);",
    ),
    (
        "fetch",
        "template <class L, class T> static inline u64 fetch(u64 v) { return ask(v); }",
        "unsafe fn fetch<L, T>(v: u64) -> u64 { ask(v) }",
    ),
    (
        "Tuple",
        "template <class L> struct Tuple { u64 v; };\n\
         template <class H, class... T> struct Tuple<List<H, T...>> : Tuple<List<T...>> { H *head; };",
        "",
    ),
    // The header that has these is missing for most targets, and slow to read.
    (
        "Pause",
        "namespace std {\n\
         template <class R, class...> struct coroutine_traits { using promise_type = typename R::promise_type; };\n\
         template <class P = void> struct coroutine_handle { void *frame;\n\
         static coroutine_handle from_address(void *at) noexcept { return { at }; }\n\
         void *address() const noexcept { return frame; } }; }\n\
         struct Pause { bool await_ready() noexcept { return false; } void await_resume() noexcept {}\n\
         template <class H> void await_suspend(H handle) noexcept { lend((u64 *)handle.address()); } };",
        "struct Pause;\n\
         impl std::future::Future for Pause { type Output = ();\n\
         fn poll(self: std::pin::Pin<&mut Self>, _: &mut std::task::Context) -> std::task::Poll<()> {\n\
         if unsafe { ask(0) } != 0 { std::task::Poll::Ready(()) } else { std::task::Poll::Pending } } }",
    ),
    (
        "Task",
        "struct Task { struct promise_type { Task get_return_object() { return {}; }\n\
         Pause initial_suspend() { return {}; } Pause final_suspend() noexcept { return {}; }\n\
         void return_value(u64 v) { tell(v); } void unhandled_exception() {} }; };",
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
