//! The pass that `verify` names for a change of code, and its test in LLVM's own form.

use super::assert_reproduces;
use crate::sandbox::{Sandbox, assert_contains};

const COROUTINE: &str = "namespace std {
template <class R, class...> struct coroutine_traits : R {};
template <class = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept;
};
}
struct Pause {
  bool await_ready() noexcept;
  void await_resume() noexcept;
  template <class H> void await_suspend(H) noexcept;
};
struct Task {
  struct promise_type {
    Task get_return_object();
    Pause initial_suspend(), final_suspend() noexcept;
    void return_void(), unhandled_exception();
  };
};
Task f(int x) { co_return; }
";

/// The `RUN` lines of the one report's test must fail at their `diff`. Returns the test.
#[track_caller]
fn failing_lit_test(sandbox: &Sandbox) -> String {
    let test = sandbox.shell("cp out/*/test.ll .; cat test.ll");
    let lines = test.lines().filter_map(|line| line.strip_prefix("; RUN: "));
    let lines = Vec::from_iter(lines).join(" && ");
    let lines = lines.replace("%s", "test.ll").replace("%t", "t");
    let tools = r#"PATH=$(dirname "$(realpath "$(command -v opt-22)")"):$PATH"#;
    let printed = sandbox.shell(&format!("{tools}; {lines} || echo status $?"));
    assert_contains(&printed, "\n> ");
    assert_contains(&printed, "status 1\n");
    test
}

/// What `verify` says of a clang whose object differs, and which prints `passes` when it is asked to.
/// In them `NOSY` is 1 with debug info and 0 without.
fn verdict_on_dumps(passes: &[&str]) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return 6 + NOSY; }");
    sandbox.write("dumps", passes.concat());
    let script = r#"
[ "$1" = --version ] && exec echo "clang version 99.0.0"
case " $* " in *" -g "*) nosy=1 ;; *) nosy=0 ;; esac
case $* in *-print-after-all*) exec sed "s/NOSY/$nosy/" dumps ;; esac
while [ "$2" != -o ]; do shift; done
exec cc -DNOSY=$nosy -g$nosy -c "$1" -o "$3"
"#;
    sandbox.script("clang", script);
    let verify = "verify --input a.c --command 'cc=./clang {debug} {input} -o {output}'";
    sandbox.exits(1, verify).stdout
}

#[test]
fn a_pass_is_named_only_on_evidence() {
    let machine = |moment: &str, code: &str| {
        format!("# *** IR Dump {moment} ***:\n# Machine code for function f:\n{code}\n")
    };
    let ir = |moment: &str, code: &str| {
        format!("*** IR Dump {moment} ***\ndefine i8 @f() {{\n{code}\n}}\n")
    };
    let silent = |pass, function| {
        format!("[0] 0x1 Made Modification '{pass}' on Function '{function}'...\n")
    };
    let (alike, differing) = (machine("After A", "RET"), machine("Before D", "RET NOSY"));
    let (b, c) = (silent("B", "f"), silent("C", "f"));
    let numbered = "BISECT: running pass (7) B on function (f)\n";
    let cases: [(&[&str], &str); 7] = [
        (&[&alike, &b, &silent("C", "g"), &differing], "after: B\n"),
        (
            &[&alike, &b, &c, &differing],
            "named: B and C ran with no dump",
        ),
        (&[&alike, &differing], "named: the function changes between"),
        // This compiler makes other code whatever it skips.
        (
            &[&alike, numbered, &b, &differing],
            "named: the dumps part at B, but",
        ),
        // Neither the IR that outlives instruction selection, nor the empty function before it, heals.
        (
            &[
                &alike,
                &machine("After B", "RET NOSY"),
                &ir("After C", "ret"),
                &differing,
            ],
            "after: B\n",
        ),
        (
            &[
                &ir("After A", "ret"),
                &ir("After B", "ret NOSY"),
                &machine("Before C", ""),
                &machine("After C", "RET NOSY"),
            ],
            "after: B\n",
        ),
        (
            &[&ir("Before A", "ret NOSY"), &ir("After A", "ret NOSY")],
            "named: the function is never alike",
        ),
    ];
    for (passes, verdict) in cases {
        assert_contains(&verdict_on_dumps(passes), verdict);
    }
}

#[test]
#[ignore = "needs clang-22 and LLVM 22's tools"]
fn the_delay_slot_filler_is_named_although_it_prints_nothing() {
    for (unwind_tables, reduce_time) in [("-fno-unwind-tables", "5m"), ("-funwind-tables", "1ms")] {
        let sandbox = Sandbox::new();
        let source = "long g(void); long f(void) { long r = g() + 1; return r; }
            long other(long x) { return x; }";
        sandbox.write("a.c", source);
        let verify = format!(
            "verify --input a.c --out out --reduce-time {reduce_time} --subject c=clang:clang-22 \
             --subject-arg c=--target=sparcv9-linux-gnu --subject-arg c={unwind_tables}"
        );
        let printed = sandbox.exits(1, &verify).stdout;
        assert_contains(&printed, "first differs after: SPARC Delay Slot Filler\n");
        let is_reduced = !failing_lit_test(&sandbox).contains("@other");
        assert!(is_reduced || reduce_time == "1ms");
    }
}

#[test]
#[ignore = "needs clang-22 and LLVM 22's tools"]
fn a_clone_is_followed_back_to_the_pass_that_made_it() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cpp", COROUTINE);
    let verify = "verify --input a.cpp --out out --reduce-time 1ms --subject c=clang:clang-22 \
        --subject-arg c=-std=c++20 --subject-arg c=-O0";
    let printed = sandbox.exits(1, verify).stdout;
    assert_contains(&printed, "[clone .");
    assert_contains(&printed, "first differs after: CoroSplitPass\n");
    assert_contains(&failing_lit_test(&sandbox), "-passes=coro-split");
}

#[test]
#[ignore = "needs clang-22 and LLVM 22's tools"]
fn a_hunt_names_the_same_pass_and_writes_such_a_test_too() {
    let sandbox = Sandbox::new();
    let hunt = "hunt --subject c=clang:clang-22 --subject-arg c=--target=sparcv9-linux-gnu \
        --fixed-flags --language c --families 2 --out hunt";
    sandbox.exits(1, hunt);
    sandbox.shell("mkdir out && cp -r hunt/findings/code-change-sparc-delay-slot-filler out");
    assert_contains(&failing_lit_test(&sandbox), r#"directory: ".""#);
}

#[test]
#[ignore = "needs clang-22 on x86-64"]
fn clang_22_fixes_up_a_lea_only_without_debug_info() {
    let sandbox = Sandbox::new();
    let verify =
        "verify --family lea-window --subject clang:clang-22 --out out --reduce-time 1s --sizes";
    assert_contains(
        &sandbox.ok(&format!("{verify} 0")).stdout,
        "Modules: 1 passed",
    );
    let printed = sandbox.exits(1, &format!("{verify} 2")).stdout;
    assert_contains(&printed, "smallest failing size 1");
    assert_contains(&printed, "the function stamp from 16 bytes to 17");
    assert_contains(&printed, "+ leaq");
    assert_contains(&printed, "first differs after: X86 LEA Fixup");
    assert_contains(&printed, "confirmed by -opt-bisect-limit=");
    assert_reproduces(&sandbox, "leaq");
}

#[test]
#[ignore = "needs clang-22 and llc-22 on x86-64"]
fn llc_is_verified_through_its_whole_back_end() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family lea-window --size 2 -o a.c");
    sandbox.shell("clang-22 -O2 -g -S -emit-llvm a.c");
    let verify = "verify --input a.ll --subject llc=llc:llc-22 --out out --reduce-time 1s";
    sandbox.ok(&format!("{verify} --subject-arg llc=-O0"));
    sandbox.refuses(
        &format!("{verify} --subject-arg llc=-stop-after=greedy"),
        "must not stop",
    );
    assert_contains(
        &sandbox.exits(1, verify).stdout,
        "first differs after: X86 LEA Fixup",
    );
    assert_reproduces(&sandbox, "leaq");
}
