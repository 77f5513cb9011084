//! The files that people really have, and the mistakes that they really make.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const ONCE: &str = "--subject builtin:off --samples 1";
const SMALL_HUB: &str = "--shape hub --sizes 3 --samples 1";
const XZ: &[u8] = b"\xFD7zXZ\0\0\x04";

/// As a front end leaves a function: its variable is still in memory.
const UNPROMOTED: &str = r#"define void @f() !dbg !0 {
  %a = alloca i32
  #dbg_declare(ptr %a, !1, !DIExpression(), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f")
!1 = !DILocalVariable(name: "a", scope: !0)
!2 = !DILocation(line: 1, scope: !0)
"#;

/// A sandbox that holds the same small module under each of `names`.
fn with_modules(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let module = sandbox.ok("gen hub --size 3").stdout;
    names.iter().for_each(|name| sandbox.write(name, &module));
    sandbox
}

/// `text` without the terminal's line breaks.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn workloads(points: &[Value]) -> Vec<&str> {
    let names = points.iter().map(|point| point["workload"].as_str());
    names.map(Option::unwrap).collect()
}

#[test]
fn a_folder_gives_its_programs_in_any_case_and_names_those_it_cannot() {
    let sandbox = with_modules(&["in/A.LL", "in/b.ll", "in/b.ll.orig"]);
    sandbox.write("in/._b.ll", b"\0\x05\x16\x07");
    sandbox.write("in/c.ll.xz", XZ);
    let said = sandbox
        .ok(&format!("run --out out --input in {ONCE}"))
        .stderr;
    assert_eq!(workloads(&sandbox.points("out")), ["A.LL", "b.ll"]);
    assert_contains(&said, "left out: in/c.ll.xz is compressed");
    assert_eq!(said.matches("left out").count(), 1);
}

#[test]
fn source_is_compiled_however_its_extension_is_spelt() {
    let sandbox = Sandbox::new();
    sandbox.write("in/A.I", "int f(void) { return 1; }");
    let verify = "verify --input in --command 'cc=cc {debug} -c {input} -o {output}'";
    assert_contains(&sandbox.ok(verify).stdout, "Modules: 1 passed");
}

#[test]
fn a_compressed_file_is_told_so_whatever_its_name_and_its_reader() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.ll.xz", XZ);
    sandbox.write("b.ll", b"\x1F\x8B\x08\0");
    for (args, cause) in [
        ("run --input in", "unpack it with `xz -d`"),
        ("run --input in/a.ll.xz", "unpack it with `xz -d`"),
        ("opt in/a.ll.xz", "unpack it with `xz -d`"),
        ("verify --input b.ll --subject opt:./fake-opt", "`gzip -d`"),
    ] {
        sandbox.refuses(args, cause);
    }
}

#[test]
fn a_command_that_fails_on_an_empty_program_is_bad_usage_whatever_it_says() {
    let sandbox = Sandbox::new();
    let report = r#"case $* in *-time-passes*) echo Timing report >&2 ;; esac"#;
    for (index, ending) in ["exit 1", "exit 70", "kill -ABRT $$"].iter().enumerate() {
        let version = r#"[ "$1" = --version ] && exec echo LLVM version 99.1.0"#;
        let script = format!("{version}\necho Nein >&2\n{report}\n{ending}");
        sandbox.script(&format!("tool{index}"), &script);
        let run = format!("run {SMALL_HUB} --subject opt:./tool{index}");
        let said = sandbox.exits(2, &run).stderr;
        assert_contains(&said, "refuses its command line");
        assert!(said.ends_with("Nein\n"), "{said}");
    }
}

#[test]
fn a_plugin_that_the_tool_only_warns_of_is_not_passed_over() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "tool",
        r#"echo "Ignoring mine.so" >&2; exec ./fake-opt "$@""#,
    );
    let run = format!("run {SMALL_HUB} --subject a=opt:./tool --subject-arg a=-load=mine.so");
    sandbox.refuses(&run, "mine.so does not exist");
    sandbox.write("mine.so", "");
    assert_contains(&sandbox.ok(&run).stderr, "a said: Ignoring mine.so");
}

#[test]
#[ignore = "needs opt-14, opt-22 and llc-22"]
fn real_tools_refuse_bad_usage_before_anything_is_measured() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        (
            "opt:opt-22 --passes 'default<O9>'",
            "invalid optimization level",
        ),
        ("opt:opt-22 --subject-arg a=-O2", "Cannot specify -O#"),
        (
            "opt:opt-22 --subject-arg a=-load-pass-plugin=no.so",
            "no.so",
        ),
        (
            "opt:opt-22 --subject-arg a=-load=no.so",
            "no.so does not exist",
        ),
        (
            "opt:opt-14 --subject-arg a=-load-pass-plugin=no.so",
            "no.so does not exist",
        ),
        (
            "llc:llc-22 --subject-arg a=-O0",
            "does not run `branch-folder`",
        ),
    ] {
        sandbox.refuses(&format!("run {SMALL_HUB} --subject a={flags}"), cause);
    }
    assert!(!sandbox.path("dbgstress-out").exists());
}

#[test]
#[ignore = "needs opt-10"]
fn opt_10_runs_every_default_shape() {
    let points = Sandbox::new().run("--subject opt:opt-10 --sizes 3 --samples 1");
    assert!(workloads(&points).contains(&"dead-cycles"));
    assert!(points.iter().all(|point| point["status"] == "ok"));
}

#[test]
fn the_reference_of_a_check_takes_arguments_without_being_a_subject() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "check {SMALL_HUB} --no-time --out out --subject opt:./fake-opt \
         --against L=opt:./fake-opt --subject-arg L=-mine --tolerance peak_heap_bytes=1000"
    ));
    let mut points = sandbox.points("out").into_iter();
    let reference = points.find(|point| point["subject"] == "L").unwrap();
    assert_contains(&reference.to_string(), "-mine");
}

#[test]
fn generating_is_under_the_limits_too() {
    let flags = "--shape hub --sizes 3,1048576 --memory-limit 64MiB --timeout 2s";
    let sandbox = Sandbox::new();
    let points = sandbox.run(&format!("{flags} {ONCE}"));
    assert_eq!(points[0]["status"], "ok");
    assert!(points[1]["status"] == "timeout" || points[1]["status"] == "memory-limit");
    assert_contains(points[1]["note"].as_str().unwrap(), "Generating the shape");
    assert!(sandbox.path("out/index.html").exists());
}

#[test]
fn the_limit_on_volume_is_checked_before_the_first_point() {
    let sandbox = Sandbox::new();
    let run = "run --shape hub --sizes 3,1000000 --param variables=64";
    sandbox.refuses(run, "past the limit");
    assert!(!sandbox.path("dbgstress-out").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_for_results_and_none_for_progress() {
    let sandbox = with_modules(&["a.ll"]);
    let status = |command: &str| sandbox.shell(&format!("dbgstress {command} || echo $?"));
    let run = format!("run --input a.ll {ONCE}");
    let verify = "verify --input a.ll";
    for command in [
        "list",
        "completions bash",
        "gen hub --size 3",
        "opt a.ll",
        &run,
        verify,
    ] {
        assert_eq!(status(&format!("{command} >/dev/full 2>said")), "2\n");
        assert_contains(&sandbox.read("said"), "cannot write to standard output");
    }
    assert_eq!(status(&format!("{run} >/dev/null 2>/dev/full")), "");
    assert_eq!(status("opt absent.ll 2>/dev/full"), "2\n");
}

#[test]
fn a_name_is_no_flag_no_list_and_no_formula() {
    let sandbox = with_modules(&["-x.ll", "1. x.ll", "a;=1+1.ll"]);
    sandbox.run(&format!(
        "--input=-x.ll --input '1. x.ll' 'a;=1+1.ll' {ONCE}"
    ));
    assert_contains(&sandbox.read("out/results.csv"), "\na;'=1+1.ll,");
    let summary = sandbox.read("out/summary.md");
    assert_contains(&summary, "\n## 1\\. x.ll");
    let commands: Vec<_> = (summary
        .lines()
        .filter(|line| line.starts_with("dbgstress ")))
    .collect();
    assert_eq!(commands.len(), 3);
    for command in commands {
        assert_contains(&sandbox.shell(command), "with peak heap at");
    }
}

#[test]
fn a_budget_for_a_file_gets_a_reason() {
    let run = format!("run --input a.ll --budget 1GiB {ONCE}");
    let printed = with_modules(&["a.ll"]).ok(&run).stdout;
    assert_contains(&unwrapped(&printed), "a forecast needs several sizes");
}

#[test]
fn a_front_ends_output_has_its_declares_counted_and_gets_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ll", UNPROMOTED);
    let printed = sandbox
        .ok(&format!("run --out out --input a.ll {ONCE}"))
        .stdout;
    assert_eq!(number(&sandbox.points("out")[0], "debug_declares_in"), 1);
    assert_contains(
        &unwrapped(&printed),
        "give its compile command to dbgstress blame",
    );
    assert!(!unwrapped(&printed).contains("at most 0"));
}

#[test]
fn a_files_table_has_the_peak_and_what_is_left() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen hub --size 9 -o a.ll");
    let run = "run --out out --input a.ll --subject builtin:at-end --samples 1 --tables";
    let printed = unwrapped(&sandbox.ok(run).stdout);
    let point = &sandbox.points("out")[0];
    let peak = number(point, "debug_values_peak");
    let left = number(point, "debug_values_out");
    assert!(peak > left);
    assert_contains(&printed, &format!("→ {peak} → {left}"));
}

#[test]
fn the_syntax_of_llvms_main_branch_is_counted_and_unknown_syntax_is_named() {
    let sandbox = Sandbox::new();
    let module = "define double @f(b64 %b) {\n  %x = fadd double f0x400921FB54442D18, +inf\n  \
        %y = fadd double %x, +nan(0x1)\n  ret double %y\n}\n";
    sandbox.write("main.ll", module);
    sandbox.write("later.ll", format!("{module}novelty @g\n"));
    let run = "run --out out --input main.ll later.ll --subject opt:./fake-opt --samples 1";
    let printed = unwrapped(&sandbox.ok(run).stdout);
    let points = sandbox.points("out");
    assert_eq!(number(&points[0], "instructions_out"), 3);
    assert!(points[1]["instructions_out"].is_null());
    assert_contains(&printed, "The tool's output cannot be read (line 6: ");
}

#[test]
fn what_llvm_leaves_alone_is_left_alone() {
    let sandbox = with_modules(&["a.ll"]);
    let module = sandbox.read("a.ll");
    let is_threaded = |text: &str| {
        sandbox.write("a.ll", text);
        sandbox.ok("opt a.ll").stdout != sandbox.ok("opt a.ll --passes none").stdout
    };
    assert!(is_threaded(&module));
    assert!(!is_threaded(
        &module.replace(") !dbg", ") noinline optnone !dbg")
    ));
    assert!(!is_threaded(&format!(
        "target triple = \"amdgcn-amd-amdhsa\"\n{module}"
    )));
}
