//! Bad input, and manners.

use std::io::Read;
use std::process::Stdio;

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn bad_usage_and_input_get_status_2_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.ll", "define void @f() {\nentry:\n  br label");
    sandbox.write("module.bc", b"BC\xC0\xDE\x35\x14\0\0");
    for (args, cause) in [
        ("opt cut.ll", "cut.ll:3: "),
        ("run --input cut.ll", "cut.ll:3: "),
        ("opt module.bc", "llvm-dis"),
        ("run --input module.bc", "llvm-dis"),
        ("opt absent.ll", "cannot read absent.ll"),
        (
            "opt cut.ll --passes jump-thread",
            "did you mean `jump-threading`",
        ),
        ("gen hbu --size 3", "did you mean `hub`"),
        ("gen hub --size 4000000000", "outside the limits"),
        ("run --shape hub --sizes 5,4000000000", "outside the limits"),
        ("run --shape hub --sizes 0", "outside the limits"),
        (
            "run --subject builtin:inloop",
            "did you mean `builtin:in-loop`",
        ),
        ("run --subject opt:./absent", "cannot run `./absent`"),
        (
            "run --subject a=builtin:off,a=builtin:at-end",
            "its own label",
        ),
        ("run --subject-arg nobody=-x", "selected subject"),
        (
            "run --subject llc:./fake-opt --passes sroa",
            "its pipeline is fixed",
        ),
        ("run --memory-limit lots", "such as 512MiB"),
        ("run --timeout 0s", "more than zero"),
        ("run --shard 3/2", "K from 1 to N"),
        ("run --samples 0", "--samples"),
        ("report absent", "cannot read absent/results.jsonl"),
        ("report absent --budget 1GiB --overhead nan", "above zero"),
        (
            "profile --shape hub --size 3 --subject builtin:off --pass x",
            "profiled at their peak",
        ),
    ] {
        sandbox.refuses(args, cause);
    }
    assert!(
        !sandbox.path("dbgstress-out").exists(),
        "a refused command leaves nothing behind"
    );
}

#[test]
fn opt_reads_standard_input_and_keeps_its_syntax() {
    let sandbox = Sandbox::new();
    for (syntax, marker) in [
        ("records", "#dbg_value("),
        ("intrinsics", "call void @llvm.dbg.value("),
    ] {
        sandbox.ok(&format!("gen funnel --size 3 --syntax {syntax} -o m.ll"));
        let stdin = std::fs::File::open(sandbox.path("m.ll")).unwrap();
        let output = sandbox
            .command("opt - --passes none")
            .stdin(stdin)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8(output.stdout)
                .unwrap()
                .matches(marker)
                .count(),
            12
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("gen funnel --size 2000");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn off_a_terminal_there_are_no_bars_or_colours() {
    let output = Sandbox::new().ok("run --shape hub --sizes 3 --samples 1");
    assert_eq!(output.stderr, "measuring hub (1 of 1)\n");
    assert!(!output.stdout.contains(['\x1b', '\r']));
}

#[test]
fn help_has_examples_and_completions_have_flags() {
    let sandbox = Sandbox::new();
    for command in ["", "run", "report", "check", "profile", "gen", "opt"] {
        assert_contains(
            &sandbox.ok(&format!("{command} --help")).stdout,
            "Examples:\n  dbgstress ",
        );
    }
    for shell in ["bash", "zsh", "fish"] {
        assert_contains(
            &sandbox.ok(&format!("completions {shell}")).stdout,
            "memory-limit",
        );
    }
}

#[test]
fn list_shows_the_tools_on_path() {
    let sandbox = Sandbox::new();
    std::fs::rename(sandbox.path("fake-opt"), sandbox.path("opt-99")).unwrap();
    let output = sandbox
        .command("list")
        .env("PATH", sandbox.path(""))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for wanted in [
        "dead-cycles",
        "builtin:amortized",
        "72ce759",
        "opt:opt-99  LLVM 99.1.0",
    ] {
        assert_contains(&text, wanted);
    }
}

#[test]
fn any_number_of_jobs_is_taken() {
    let flags = format!(
        "--shape hub --sizes 3,4 --subject builtin:off --jobs {}",
        usize::MAX
    );
    assert_eq!(Sandbox::new().run(&flags).len(), 2);
}

#[test]
fn the_first_look_needs_no_compiler() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("")
        .env("PATH", sandbox.path(""))
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && printed.starts_with("Our own jump threading"),
        "{printed}"
    );
    let rows = Vec::from_iter(printed.lines().filter(|line| line.starts_with("  hub ")));
    assert!(
        rows[0].contains("quadratic") && !rows[2].contains("quadratic"),
        "{printed}"
    );
}
