//! `dbgstress verify`. The tests beside its checks show that each catches a broken pass.

use std::os::unix::fs::PermissionsExt;

use std::process::Command;

use crate::sandbox::{Sandbox, assert_contains};

/// A C compiler in which debug info defines `NOSY`. Rust links with `cc`, so there is one.
const NOSY_CC: &str = r#"#!/bin/sh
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

fn write_script(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write(name, script);
    std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

/// Runs `script` in the sandbox, and returns its exit status and its output.
fn shell(sandbox: &Sandbox, script: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", script]).current_dir(sandbox.path(""));
    let output = output.output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8(printed).unwrap())
}

/// The script of the one bug report in `out` must fail, and show `difference`.
#[track_caller]
fn assert_reproduces(sandbox: &Sandbox, difference: &str) {
    let (status, printed) = shell(sandbox, "mv out/* moved && moved/reproduce.sh");
    assert_eq!(status, Some(1), "{printed}");
    assert_contains(&printed, difference);
    assert!(!sandbox.read("moved/reproduce.sh").contains("dbgstress "));
}

#[track_caller]
fn verify_with_nosy_cc(sandbox: &Sandbox, status: i32, workload: &str) -> String {
    write_script(sandbox, "nosy-cc", NOSY_CC);
    let mut verify = sandbox.command(&format!("verify --out out {workload} --command"));
    verify.arg("cc=./nosy-cc -O2 {debug} -c {input} -o {output}");
    let output = verify.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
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
    let script = r#"#!/bin/sh
[ "$1" = --version ] && exec echo "LLVM version 22.0.0"
case $* in *-disable-output*) exit ;; *-strip-debug*) edit= ;; *) edit='s/ret i32 0/ret i32 1/' ;; esac
while [ "$2" != -o ]; do shift; done
grep -q b5: "$1" || edit=
sed "$edit" "$1" > "$3"
"#;
    write_script(&sandbox, "nosy-opt", script);
    let output = sandbox.exits(
        1,
        "verify --shape funnel --sizes 3,12 --subject opt:./nosy-opt",
    );
    assert_contains(&output.stdout, "FAILED, smallest failing size 5");
    assert_contains(&output.stdout, "-   ret i32 0\n    +   ret i32 1");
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
    let verify = "verify --input loop.ll --passes loop-vectorize --subject";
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
            "the variable one ",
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
    sandbox.write("answer.h", "#define ANSWER 0x41\n");
    let include = format!("#include \"{}\"\n", sandbox.path("answer.h").display());
    sandbox.write(
        "f.c.jinja",
        include + "int f(void) { return ANSWER + (NOSY && {{ n }} > 4); }\n",
    );
    verify_with_nosy_cc(&sandbox, 0, "--family f.c.jinja --sizes 0,4");
    let printed = verify_with_nosy_cc(&sandbox, 1, "--family f.c.jinja");
    assert_contains(&printed, "FAILED, smallest failing size 5");
    assert_contains(&printed, "0x42");
    assert_contains(&printed, "bug report: out/1-f.c-cc/report.md");
    // Preprocessing settles `NOSY`, and the fault is gone.
    assert_contains(
        &sandbox.read("out/1-f.c-cc/report.md"),
        "It needs its headers",
    );
}

#[test]
fn a_compiler_that_never_repeats_itself_raises_no_alarm() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return RUN; }");
    let script = "#!/bin/sh\necho >> runs\nexec cc -DRUN=$(wc -l < runs) \"$@\"\n";
    write_script(&sandbox, "fickle-cc", script);
    let mut verify = sandbox.command("verify --input a.c --command");
    let output = verify
        .arg("cc=./fickle-cc {debug} -c {input} -o {output}")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_contains(
        &String::from_utf8_lossy(&output.stdout),
        "gives other code each time",
    );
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
#[ignore = "needs clang-22 on x86-64"]
fn clang_22_fixes_up_a_lea_only_without_debug_info() {
    let sandbox = Sandbox::new();
    let verify = "verify --family lea-window --subject clang:clang-22 --out out --sizes";
    assert_contains(
        &sandbox.ok(&format!("{verify} 0")).stdout,
        "Modules: 1 passed",
    );
    let printed = sandbox.exits(1, &format!("{verify} 8")).stdout;
    assert_contains(&printed, "smallest failing size 2");
    assert_contains(&printed, "the function stamp from 16 bytes to 17");
    assert_contains(&printed, "+ leaq");
    assert_contains(&printed, "first differs after: X86 LEA Fixup");
    assert_reproduces(&sandbox, "leaq");
}

#[test]
#[ignore = "needs clang-22 and llc-22 on x86-64"]
fn llc_is_verified_through_its_whole_back_end() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen lea-window --size 2 -o a.c");
    assert_eq!(
        shell(&sandbox, "clang-22 -O2 -g -S -emit-llvm a.c").0,
        Some(0)
    );
    let verify = "verify --input a.ll --subject llc=llc:llc-22 --out out";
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

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn simplifycfg_leaves_a_debugger_with_a_stale_value() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen stale-update --size 4 -o a.c");
    let prepare = "clang-22 -O0 -g -Xclang -disable-O0-optnone -S -emit-llvm a.c -o - \
        | opt-22 -passes=mem2reg -o a.bc";
    assert_eq!(shell(&sandbox, prepare).0, Some(0));
    let agreement = |passes: &str| -> f64 {
        let verify = format!("verify --input a.bc --subject opt:opt-22 --passes {passes}");
        let printed = sandbox.ok(&verify).stdout;
        let (_, rest) = printed.split_once("debugger agreement ").unwrap();
        rest.split_once('%').unwrap().0.parse().unwrap()
    };
    assert_eq!(agreement("none"), 100.0);
    assert!(agreement("simplifycfg") < 90.0);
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
