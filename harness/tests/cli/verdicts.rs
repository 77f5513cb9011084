//! What goes wrong around a compiler is neither blamed on it nor passed.

use crate::sandbox::{Sandbox, assert_contains, number};

const FAMILY: &str = "--family f.c.jinja --sizes 1,2,3";

fn with_source() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(int x) { return x + 1; }\n");
    sandbox.write("f.c.jinja", "int f(int x) { return x + {{ n }}; }\n");
    sandbox
}

fn command(label: &str, program: &str) -> String {
    format!("--command '{label}={program} {{debug}} -c {{input}} -o {{output}}'")
}

fn check(new: &str) -> String {
    format!(
        "check {FAMILY} --no-time {} {} --against old",
        command("old", "cc"),
        command("new", new)
    )
}

/// A list of compile commands vouches for its wrapper, so that is replayed. It must fail for `cause`.
#[track_caller]
fn assert_listed_wrapper_is_refused(sandbox: &Sandbox, flags: &str, cause: &str) {
    let entry = serde_json::json!([{"file": "a.c", "command": format!("./wrapper {flags} a.c")}]);
    sandbox.write("list.json", entry.to_string());
    assert_contains(
        &sandbox
            .exits(2, "blame --compile-commands list.json")
            .stdout,
        cause,
    );
}

#[test]
fn a_side_that_is_not_what_it_claims_is_refused_by_every_command() {
    let sandbox = with_source();
    for (flag, cause) in [("-g0", "has no debug info"), ("-g", "even without -g")] {
        sandbox.script("wrapper", &format!(r#"exec cc "$@" {flag}"#));
        let wrapper = command("new", "./wrapper");
        sandbox.refuses(&check("./wrapper"), cause);
        sandbox.refuses(&format!("run {FAMILY} {wrapper}"), cause);
        let verified = sandbox.exits(2, &format!("verify {FAMILY} {wrapper}"));
        assert_contains(&(verified.stdout + &verified.stderr), cause);
        sandbox.refuses(&format!("hunt --families 1 {wrapper}"), cause);
        for stop in ["-c", "-S"] {
            assert_listed_wrapper_is_refused(&sandbox, &format!("-g {stop}"), cause);
        }
    }
    sandbox.refuses(&check("true"), "wrote no output");
}

#[test]
fn a_wrapper_that_drops_debug_info_on_some_inputs_fails_the_check() {
    let sandbox = with_source();
    sandbox.script(
        "wrapper",
        r#"case $1 in -g) grep -q '+ 2' "$3" && exec cc "$@" -g0 ;; esac; exec cc "$@""#,
    );
    let said = sandbox.exits(1, &check("./wrapper")).stdout;
    assert_contains(
        &said,
        "size 2: status ok -> rejected (Its output has no debug info",
    );
}

#[test]
fn outputs_that_rightly_have_none_or_always_some_are_measured() {
    let sandbox = with_source();
    sandbox.write("empty.c", "");
    sandbox.write(
        "lib.rs",
        "#[inline(never)] pub fn f(x: &str) -> String { x.repeat(2) }",
    );
    sandbox.write("main.rs", "fn main() {}");
    sandbox.shell("cc -g -S a.c -o a.s");
    for compile in [
        "cc -g -c empty.c",
        "cc -g -S empty.c",
        "cc -g -fsyntax-only a.c",
        "cc -g -c a.s",
        "cc -g1 -c a.c",
        "cc -g -flto -c a.c",
        "rustc -g --crate-type=lib --emit=metadata lib.rs",
        "rustc -g --crate-type=lib lib.rs",
        "rustc -g --crate-type=staticlib lib.rs",
        "rustc -g --emit=obj main.rs",
    ] {
        sandbox.ok(&format!("blame -- {compile}"));
    }
}

#[test]
#[ignore = "needs clang-22, opt-22 and llc-22"]
fn ir_and_bitcode_are_checked_too() {
    let sandbox = with_source();
    for (flag, cause) in [("-g0", "has no debug info"), ("-g", "even without -g")] {
        sandbox.script("wrapper", &format!(r#"exec clang-22 "$@" {flag}"#));
        for form in ["-S -emit-llvm", "-c -flto", "-c --target=arm64-apple-macos"] {
            assert_listed_wrapper_is_refused(&sandbox, &format!("-g {form}"), cause);
        }
    }
    sandbox.write("empty.c", "");
    sandbox.shell("clang-22 -S -emit-llvm a.c -o plain.ll; clang-22 -g -c -emit-llvm a.c -o a.bc");
    for compile in [
        "clang-22 -g -O2 -Rpass=inline -c -emit-llvm a.c",
        "clang-22 -g -O2 -Rpass=inline -S -emit-llvm a.c",
        "clang-22 -g -fsanitize=address -c empty.c",
        "clang-22 -g -S -fsanitize=address empty.c",
        "clang-22 -g -gcodeview --target=x86_64-pc-windows-msvc -c a.c",
        "clang-22 -g -c plain.ll",
        "opt-22 -O2 -disable-output a.bc",
        "opt-22 -O2 a.bc",
        "llc-22 a.bc",
    ] {
        sandbox.ok(&format!("blame -- {compile}"));
    }
}

#[test]
fn split_dwarf_and_archives_count_once() {
    let sandbox = with_source();
    sandbox.write("lib.rs", "#[inline(never)] pub fn f(x: u8) -> u8 { x / 3 }");
    let debug_info = |compile: &str| {
        sandbox.ok(&format!("blame --out out -- {compile}"));
        sandbox.json("out/blame.json")["units"][0]["debug_info"].take()
    };
    let split = debug_info("cc -g -gsplit-dwarf -c a.c");
    let sections = split["sections"].as_object().unwrap();
    assert!(sections.contains_key(".debug_info") && sections.contains_key(".debug_info.dwo"));
    let sizes = sections.values().map(|bytes| bytes.as_u64().unwrap());
    assert_eq!(number(&split, "bytes"), sizes.sum::<u64>());
    let [alone, both] = ["obj", "obj,link"]
        .map(|emit| debug_info(&format!("rustc -g --crate-type=lib --emit={emit} lib.rs")));
    assert_eq!(
        number(&alone["sections"], ".debug_info"),
        number(&both["sections"], ".debug_info")
    );
    assert!(debug_info("cc -g -S a.c").is_null());
}

#[test]
fn a_mistake_in_the_source_is_no_crash_and_no_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("AddressSanitizer.c", "#include \"missing.h\"\n");
    sandbox.write("typo.c", "int x = 1 1; // throw std::bad_alloc()\n");
    for file in ["AddressSanitizer.c", "typo.c"] {
        sandbox.refuses(&format!("blame -- cc -g -c {file}"), "the compile fails");
    }
}

#[test]
fn a_full_disk_is_an_error_and_is_never_stored() {
    let sandbox = with_source();
    let fills = r#"case " $* " in *" -g "*) [ -e full ] && ! grep -qs main "$3" && exec cc -g -S a.c -o /dev/full ;; esac"#;
    sandbox.script("wrapper", &format!("{fills}\nexec cc \"$@\""));
    let selection = format!("{FAMILY} --samples 1 {}", command("new", "./wrapper"));
    sandbox.ok(&format!(
        "check --baseline b.json --update --no-time {selection}"
    ));
    sandbox.write("full", "");
    sandbox.write(
        "compile_commands.json",
        r#"[{"directory": ".", "file": "a.c", "command": "./wrapper -g -c a.c"}]"#,
    );
    let baseline = sandbox.read("b.json");
    for args in [
        &format!("run --out out {selection}"),
        &format!("verify {selection}"),
        "check --baseline b.json",
        "check --baseline b.json --update",
        "blame --compile-commands compile_commands.json --unit a.c",
        "blame --out ranking --compile-commands compile_commands.json",
    ] {
        sandbox.refuses(args, "cannot store a temporary file");
    }
    assert_eq!(sandbox.read("b.json"), baseline);
    assert!(!sandbox.path("ranking/blame.json").exists());
    sandbox.shell("rm full");
    sandbox.ok(&format!("run --out out --resume {selection}"));
    let points = sandbox.points("out");
    assert!(points.len() == 6 && points.iter().all(|point| point["status"] == "ok"));
}

#[test]
fn points_that_both_sides_refuse_are_no_pass() {
    let sandbox = with_source();
    sandbox.write("f.c.jinja", "int a[2 - {{ n }} * {{ n }}];\n");
    let output = sandbox.exits(
        2,
        &format!("{} --tolerance peak_rss_bytes=100", check("cc")),
    );
    assert_contains(&output.stdout, "check is incomplete: 2 points compared");
    sandbox.refuses(
        &format!(
            "check --baseline b.json --update --no-time {FAMILY} {}",
            command("cc", "cc")
        ),
        "`rejected` on f.c at size 2",
    );
}

#[test]
fn verify_blames_debug_info_only_for_a_crash_that_needs_it() {
    let sandbox = with_source();
    let verify = format!("verify {FAMILY} {}", command("cc", "./wrapper"));
    for (flag, status, said) in [("-g", 1, "crashed"), ("-c", 2, "without debug info too")] {
        let crashes = format!(
            r#"[ "$1" = {flag} ] || [ "$2" = {flag} ] && grep -qs '+ ' "$2" "$3" && kill -SEGV $$"#
        );
        sandbox.script("wrapper", &format!("{crashes}\nexec cc \"$@\""));
        assert_contains(&sandbox.exits(status, &verify).stdout, said);
    }
}

#[test]
fn a_crash_that_the_compiler_survives_keeps_its_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "quit.c",
        "#include <stdlib.h>\nvoid quit(void) { exit(139); }\n",
    );
    sandbox.build_tool("fake-clang.c", "-Dabort=quit quit.c");
    sandbox.write("a.c", "crash");
    sandbox.shell("mv tool clang");
    let said = sandbox.ok("blame -- ./clang -g -c a.c").stdout;
    assert_contains(&said, "crashed in GuiltyPass, on ns::heavy(int)");
}

#[test]
#[ignore = "needs clang-22, patch, and a corpus with programs/quickjs.i.xz"]
fn a_real_crash_gets_its_pass_and_a_bug_report() {
    let sandbox = Sandbox::new();
    sandbox.shell(
        r#"xz -dc "$DBGSTRESS_CORPUS/programs/quickjs.i.xz" >q.i
        patch q.i "$DBGSTRESS_CORPUS/programs/quickjs-crash.diff"
        # The rest of the file takes a minute to compile, and has no part in the crash.
        sed -i '/nodebug)) void JS_FreeValue(/,/^}/{/^}/q}' q.i"#,
    );
    let said = sandbox
        .ok("blame --out out -- clang-22 -w -O2 -g -c q.i")
        .stdout;
    assert_contains(&said, "crashed in Debug Variable Analysis, on JS_FreeValue");
    assert!(!said.contains("Memory:"), "{said}");
    assert_contains(
        &sandbox.read("out/bug-report/report.md"),
        "Debug Variable Analysis",
    );
}

#[test]
fn help_shows_the_placeholder_for_the_size() {
    let help = Sandbox::new().ok("run --help").stdout;
    for wanted in ["'case-{n}.ll'", "tree.py {n}'"] {
        assert_contains(&help, wanted);
    }
}

#[test]
fn a_numbered_file_is_not_left_out_in_silence() {
    let sandbox = with_source();
    sandbox.shell("cp a.c c-8.c; cp a.c c-16.C");
    let said = sandbox
        .ok(&format!(
            "run --family 'c-{{n}}.c' --samples 1 {}",
            command("cc", "cc")
        ))
        .stderr;
    assert_contains(&said, "c-16.C is left out of c-{n}.c");
}

#[test]
fn a_command_may_read_any_language() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "fortran",
        r#"case $1 in *.f90) [ -s "$1" ] && cp "$1" "$2" ;; esac"#,
    );
    let family = "--generator 'x.f90=seq {n}' --sizes 2,4";
    let points = sandbox.run(&format!(
        "{family} --command 'f=./fortran {{input}} {{output}}'"
    ));
    assert!(points.len() == 2 && points.iter().all(|point| point["status"] == "ok"));
    sandbox.refuses(&format!("run {family}"), "--command");
    sandbox.refuses(
        &format!("run {family} --subject opt:./fake-opt"),
        "--command",
    );
}

#[test]
fn poison_is_written_only_where_it_can_be_read() {
    let sandbox = Sandbox::new();
    let records = include_str!("../../../passes/tests/passes/files/ssa-repair.ll");
    let metadata = r#"
declare void @use(i32)
declare i32 @get(i32)
!6 = distinct !DISubprogram(name: "f")
!7 = !DILocalVariable(name: "a", scope: !6)
!8 = !DILocalVariable(name: "b", scope: !6)
!9 = !DILocation(line: 1, scope: !6)
"#;
    let as_call = |line: &str| match line.trim().strip_prefix("#dbg_value(") {
        Some(operands) => {
            let operands = operands.replace(", !9)", "").replace(", ", ", metadata ");
            format!("call void @llvm.dbg.value(metadata {operands}), !dbg !9\n")
        }
        None => format!("{line}\n"),
    };
    let calls: String = records.lines().map(as_call).collect();
    for (module, spelling) in [
        (records, "#dbg_value(i32 poison, !8"),
        (&calls, "(metadata i32 undef, metadata !8"),
    ] {
        let code = module.lines().filter(|line| !line.starts_with(';'));
        sandbox.write("m.ll", Vec::from_iter(code).join("\n") + metadata);
        assert_contains(&sandbox.ok("opt m.ll").stdout, spelling);
    }
}

#[test]
fn a_damaged_plugin_is_built_again() {
    let sandbox = Sandbox::new();
    sandbox.script("opt", "echo LLVM version 22.99.0");
    sandbox.script(
        "llvm-config",
        "[ $1 = --version ] && echo 22.99.0 || echo include",
    );
    sandbox.write("include/llvm/Passes/PassBuilder.h", "");
    sandbox.script(
        "cxx",
        r#"echo >>builds; for output; do :; done; echo library >"$output""#,
    );
    let builds = || {
        sandbox.shell("XDG_CACHE_HOME=$PWD/cache CXX=./cxx dbgstress run --shape hub --sizes 2 --samples 1 --subject llvm:off@./opt || :");
        sandbox.read("builds").len()
    };
    assert_eq!([builds(), builds()], [1, 1]);
    sandbox.shell("truncate -s -1 cache/dbgstress/*.so");
    assert_eq!(builds(), 2);
}
