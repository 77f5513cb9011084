//! `dbgstress verify`. The tests beside its checks show that each catches a broken pass.

mod passes;

use crate::sandbox::{Sandbox, assert_contains};

/// A C compiler in which debug info defines `NOSY`. Rust links with `cc`, so there is one.
const NOSY_CC: &str = r#"
case " $* " in *" -g "*) set -- -DNOSY=1 "$@" ;; *) set -- -DNOSY=0 "$@" ;; esac
exec cc "$@"
"#;

/// A loop whose metadata holds nothing but locations.
const LOCATED_LOOP: &str = r#"declare i1 @more()
define void @f() !dbg !3 {
entry:
  br label %loop
loop:
  %again = call i1 @more(), !dbg !5
  br i1 %again, label %loop, label %exit, !dbg !5, !llvm.loop !6
exit:
  ret void, !dbg !5
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 1, scope: !3)
!6 = distinct !{!6, !5, !5}
"#;

/// The script of the one bug report in `out` must fail, and show `difference`.
#[track_caller]
fn assert_reproduces(sandbox: &Sandbox, difference: &str) {
    let printed = sandbox.shell("mv out/* moved; moved/reproduce.sh || echo status $?");
    assert_contains(&printed, "status 1\n");
    assert_contains(&printed, difference);
    assert!(!sandbox.read("moved/reproduce.sh").contains("dbgstress "));
}

#[track_caller]
fn verify_with_nosy_cc(sandbox: &Sandbox, status: i32, workload: &str) -> String {
    sandbox.script("nosy-cc", NOSY_CC);
    let command = "--command 'cc=./nosy-cc -O2 {debug} -c {input} -o {output}'";
    (sandbox.exits(status, &format!("verify --out out {workload} {command}"))).stdout
}

#[test]
fn rustc_may_load_its_scripts_for_gdb() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "fn main() {}");
    let verify = "verify --input a.rs --subject r=rustc:rustc --subject-arg r=--crate-type=bin";
    assert_contains(&sandbox.ok(verify).stdout, "Modules: 1 passed");
}

#[test]
fn every_shape_passes_under_every_default_subject() {
    let output = Sandbox::new().ok("verify --sizes 1,6");
    assert_contains(&output.stdout, "builtin:amortized+sink on braid: 2 passed");
    assert_contains(
        &output.stdout,
        " passed, 0 failed, 0 partly checked, 0 not checked.",
    );
}

#[test]
fn a_sample_of_random_seeds_passes() {
    let output = Sandbox::new()
        .ok("verify --shape random --sizes 30 --seeds 120 --subject builtin:amortized+sink");
    assert_contains(&output.stdout, "Modules: 120 passed, 0 failed");
}

#[test]
fn what_could_not_be_executed_is_named_and_is_not_a_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "loads.ll",
        "define i8 @peek(ptr %p) {\n  %v = load i8, ptr %p\n  ret i8 %v\n}\n",
    );
    let output = sandbox.ok("verify --input loads.ll --subject builtin:at-end");
    assert_contains(
        &output.stdout,
        "not executed exactly, for memory access: 1 (@peek)",
    );
    assert_contains(
        &output.stdout,
        "Modules: 0 passed, 0 failed, 1 partly checked",
    );
}

#[test]
fn a_limit_is_not_a_pass() {
    let output = Sandbox::new().exits(
        2,
        "verify --shape braid --sizes 40 --subject builtin:amortized+sink --memory-limit 16MiB",
    );
    assert_contains(&output.stdout, "not checked at size 40: memory-limit");
    assert_contains(&output.stderr, "nothing could be checked");
}

#[test]
fn a_failure_is_shrunk_and_its_command_reproduces_it() {
    let sandbox = Sandbox::new();
    // An `opt` that copies its input, but changes a result in large functions with debug info.
    let script = r#"
[ "$1" = --version ] && exec echo "LLVM version 22.0.0"
case $* in *-disable-output*) exit 0 ;; *) edit='s/ret i32 0/ret i32 1/' ;; esac
while [ "$2" != -o ]; do shift; done
grep -q b5: "$1" && grep -q '!dbg' "$1" || edit=
sed "$edit" "$1" > "$3"
"#;
    sandbox.script("nosy-opt", script);
    let output = sandbox.exits(
        1,
        "verify --shape funnel --sizes 3,12 --subject opt:./nosy-opt",
    );
    assert_contains(&output.stdout, "FAILED, smallest failing size 5");
    assert_contains(&output.stdout, "-   ret i32 0\n  +   ret i32 1");
    let command = output
        .stdout
        .split_once("reproduce with: dbgstress ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    assert_contains(command, "--sizes 5");
    sandbox.exits(1, command);
}

#[test]
#[ignore = "needs opt-11, opt-14, opt-22 and a corpus with debug-invariance.ll"]
fn llvm_11_vectorizes_differently_with_debug_info_and_later_releases_do_not() {
    let corpus =
        std::env::var_os("DBGSTRESS_CORPUS").expect("set DBGSTRESS_CORPUS to a folder of modules");
    let mut files = walkdir::WalkDir::new(corpus)
        .into_iter()
        .map(Result::unwrap);
    let module = files
        .find(|file| file.file_name() == "debug-invariance.ll")
        .expect("the corpus has debug-invariance.ll");
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(
        module.path().canonicalize().unwrap(),
        sandbox.path("loop.ll"),
    )
    .unwrap();
    let verify = "verify --input loop.ll --passes loop-vectorize --reduce-time 1s --subject";
    let flagged = sandbox.exits(1, &format!("{verify} opt:opt-11")).stdout;
    assert!(
        flagged
            .lines()
            .any(|line| line.trim_start().starts_with('+') && line.contains("ptrtoint")),
        "{flagged}"
    );
    assert_contains(
        &sandbox
            .ok(&format!("{verify} opt:opt-14,opt:opt-22"))
            .stdout,
        "Modules: 2 passed",
    );
}

#[test]
fn pruning_is_checked_against_a_run_that_keeps_every_record() {
    let output = Sandbox::new().ok(
        "verify --shape empty-calls,hub --sizes 3 --subject builtin:first+prune,builtin:off+prune",
    );
    assert_contains(&output.stdout, "Modules: 4 passed, 0 failed");
}

#[test]
fn objects_that_differ_only_in_debug_info_pass_and_leave_no_folder() {
    let sandbox = Sandbox::new();
    let source = "int puts(const char *); static int seen[9]; int total = 3;
        double f(int x) { puts(x ? \"yes\" : \"no\"); return (total += seen[x]++) * 1.5; }";
    sandbox.write("a.c", source);
    assert_contains(
        &verify_with_nosy_cc(&sandbox, 0, "--input a.c"),
        "Modules: 1 passed",
    );
    assert!(!sandbox.path("out").exists());
}

#[test]
fn a_change_of_code_of_data_or_of_a_relocation_is_named() {
    for (source, wanted) in [
        (
            "int g(void) { return 1; } int f(void) { return 6 + NOSY; }",
            "the function f ",
        ),
        ("int same = 1, limit = 6 + NOSY;", "the variable limit "),
        (
            "void a(void), b(void); void f(void) { NOSY ? a() : b(); }",
            "the function f ",
        ),
        (
            "extern int all[]; int *one = all + NOSY;",
            "the variable one (- without",
        ),
        (
            "const char *f(void) { return NOSY ? \"yes\" : \"nay\"; }",
            "debug info changes",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.c", source);
        assert_contains(&verify_with_nosy_cc(&sandbox, 1, "--input a.c"), wanted);
        assert_reproduces(&sandbox, "+++ with.txt");
    }
}

#[test]
fn a_family_is_shrunk_and_its_report_says_that_it_needs_a_header() {
    let sandbox = Sandbox::new();
    sandbox.write("answer.h", "#define ANSWER 7\n");
    let include = format!("#include \"{}\"\n", sandbox.path("answer.h").display());
    sandbox.write(
        "f.c.jinja",
        include + "int f(void) { return ANSWER + (NOSY && {{ n }} > 4); }\n",
    );
    verify_with_nosy_cc(&sandbox, 0, "--family f.c.jinja --sizes 0,4");
    let printed = verify_with_nosy_cc(&sandbox, 1, "--family f.c.jinja");
    assert_contains(&printed, "FAILED, smallest failing size 5");
    assert_contains(&printed, "changes the function f (- without it, + with it)");
    assert_contains(&printed, "bug report: out/1-f-c-cc/report.md");
    // Preprocessing settles `NOSY`, and the fault is gone.
    assert_contains(
        &sandbox.read("out/1-f-c-cc/report.md"),
        "It needs its headers",
    );
}

#[test]
fn a_compiler_that_never_repeats_itself_raises_no_alarm() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return RUN; }");
    sandbox.script(
        "fickle-cc",
        r#"echo >> runs; exec cc -DRUN=$(wc -l < runs) "$@""#,
    );
    let verify = "verify --input a.c --command 'cc=./fickle-cc {debug} -c {input} -o {output}'";
    assert_contains(
        &sandbox.exits(2, verify).stdout,
        "gives other code each time",
    );
}

#[test]
fn a_subject_that_leaves_nothing_to_compare_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int a;");
    for (flags, cause) in [
        (
            "--input a.c --command 'cc=cc -c {input} -o {output}'",
            "needs {debug}",
        ),
        (
            "--input a.c --command 'cc=cc {debug} -fsyntax-only {input}'",
            "needs {output}",
        ),
        (
            "--subject llc:./fake-opt --passes branch-folding",
            "must not stop",
        ),
        ("--debug-info off", "does not apply"),
    ] {
        sandbox.refuses(&format!("verify {flags}"), cause);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn nameless_constants_are_known_by_what_they_point_to_and_not_by_their_order() {
    let verify = |status, [first, second]: [&str; 2]| {
        let text =
            |name: &str| format!(".section .rodata..L{name},\"a\"\n.L{name}: .ascii \"{name}\"\n");
        let pointer =
            |label, name| format!(".section .data..L{label},\"aw\"\n.L{label}: .quad .L{name}\n");
        let texts = text("yes") + &text("nay");
        let user = |label| format!(".data\n.globl user\nuser: .quad .L{label}\n");
        let without = [texts.clone(), pointer(1, "yes"), pointer(2, "nay"), user(1)];
        let with = [texts, pointer(1, first), pointer(2, second), user(2)];
        let [without, with] =
            [without, with].map(|lines| format!("__asm__({:?});", lines.concat() + ".text\n"));
        let sandbox = Sandbox::new();
        sandbox.write(
            "a.c",
            format!("#if NOSY\n{with}\n#else\n{without}\n#endif\n"),
        );
        verify_with_nosy_cc(&sandbox, status, "--input a.c");
    };
    verify(0, ["nay", "yes"]);
    verify(1, ["yes", "nay"]);
}

#[test]
fn an_output_of_an_unknown_kind_is_not_a_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int a;");
    sandbox.script(
        "odd-cc",
        r#"[ "$1" = --version ] || head -c 99 /dev/zero > "$2""#,
    );
    let verify = "verify --input a.c --command 'cc=./odd-cc {input} {output} {debug}'";
    assert_contains(&sandbox.exits(2, verify).stdout, "its output is neither");
}

#[test]
fn rustc_may_order_its_constants_otherwise() {
    let sandbox = Sandbox::new();
    let source = "pub fn f(all: &[u32], at: usize) -> String { format!(\"x{} {at}\", all[at]) }";
    sandbox.write("a.rs", source);
    assert_contains(
        &sandbox
            .ok("verify --input a.rs --subject rustc:rustc")
            .stdout,
        "1 passed",
    );
}

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn simplifycfg_leaves_a_debugger_with_a_stale_value() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family stale-update --size 2 -o a.c");
    let prepare = "clang-22 -O0 -g -Xclang -disable-O0-optnone -S -emit-llvm a.c -o - \
        | opt-22 -passes=mem2reg -o a.bc";
    sandbox.shell(prepare);
    let agreement = |passes: &str| -> f64 {
        let verify = format!("verify --input a.bc --subject opt:opt-22 --passes {passes}");
        let printed = sandbox.ok(&verify).stdout;
        let (_, rest) = printed.split_once("debugger agreement ").unwrap();
        rest.split_once('%').unwrap().0.parse().unwrap()
    };
    assert_eq!(agreement("none"), 100.0);
    assert_eq!(agreement("simplifycfg"), 67.5);
}

#[test]
#[ignore = "needs opt-22 and llc-22"]
fn a_loop_that_has_only_locations_is_no_change_of_code() {
    let sandbox = Sandbox::new();
    sandbox.write("loop.ll", LOCATED_LOOP);
    let output =
        sandbox.ok("verify --input loop.ll --subject opt:opt-22,llc:llc-22,builtin:at-end");
    assert_contains(&output.stdout, "Modules: 3 passed");
}

#[test]
#[ignore = "needs clang-22, opt-22 and LLVM 22's headers"]
fn the_plugin_prunes_nothing_that_a_debugger_sees() {
    let sandbox = Sandbox::new();
    for flags in [
        "--shape hub,empty-calls --subject llvm:amortized+prune@opt-22",
        "--family inline-tree,trace-switch --subject llvm:stock+prune@clang-22",
    ] {
        let printed = sandbox.ok(&format!("verify --sizes 3 {flags}")).stdout;
        assert_contains(&printed, "Modules: 2 passed");
    }
}

#[test]
fn listings_too_large_to_compare_leave_the_difference_standing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return 6 + NOSY; }");
    sandbox.shell("mkdir bin");
    sandbox.script(
        "bin/objdump",
        "echo '0 <f>:'; yes '0: nop' | head -n 1000000",
    );
    sandbox.script("nosy-cc", NOSY_CC);
    let printed = sandbox.shell(
        "PATH=$PWD/bin:$PATH dbgstress verify --input a.c --memory-limit 64MiB \
         --command 'cc=./nosy-cc -O2 {debug} -c {input} -o {output}' || test $? = 1",
    );
    assert_contains(&printed, "changes the function f");
    assert_contains(&printed, "comparing the listings ran into a limit");
}

#[test]
fn objects_too_large_to_compare_are_not_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "char all[24 << 20] = {1};");
    sandbox.shell("cc -c a.c -o large.o");
    let copier = "--command 'cc=sh -c \"cp large.o $0\" {output} {debug} {input}'";
    let said = sandbox.exits(
        2,
        &format!("verify --input a.c --memory-limit 32MiB {copier}"),
    );
    assert_contains(&said.stdout, "not checked: memory-limit");
}
