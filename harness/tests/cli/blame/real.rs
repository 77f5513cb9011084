//! `blame` on real compilers.

use std::process::Command;

use serde_json::Value;

use super::{blame, files, script_succeeds, with_fake_clang};
use crate::sandbox::{Sandbox, assert_contains, number};

fn with_program(family: &str, size: u32, file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("gen --family {family} --size {size} -o {file}"));
    sandbox
}

fn culprit(unit: &Value) -> [&str; 2] {
    ["pass", "function"].map(|field| unit["memory_culprit"][field].as_str().unwrap_or("none"))
}

#[test]
#[ignore = "needs clang-22, opt-22 and llvm-extract-22"]
fn an_optimizer_pass_is_reproduced_with_opt_on_one_function() {
    // At half this size, the noise in the front end's time is as large as the pass's whole time.
    let sandbox = with_program("trace-switch", 500, "a.cpp");
    let before = files(&sandbox);
    let (printed, unit) = blame(&sandbox, "-- clang++-22 -O2 -g -gsplit-dwarf -MD -c a.cpp");
    assert_contains(&printed, "the module as it stood before JumpThreadingPass");
    assert_eq!(files(&sandbox), before);
    let [pass, function] = culprit(&unit);
    assert_eq!(pass, "JumpThreadingPass");
    assert!(function.starts_with("dispatch("), "{function}");
    let script = sandbox.read("out/bug-report/reproduce.sh");
    assert_contains(&script, "opt-22 -passes=jump-threading");
    assert_eq!(
        sandbox
            .read("out/bug-report/module.ll")
            .matches("\ndefine ")
            .count(),
        1
    );
    assert!(script_succeeds(&sandbox));
}

#[test]
#[ignore = "needs clang-22 and llc-22"]
fn a_back_end_pass_is_reproduced_with_llc() {
    let sandbox = with_program("vars-by-blocks", 300, "a.c");
    let (_, unit) = blame(&sandbox, "-- clang-22 -O2 -g -c a.c");
    assert_eq!(culprit(&unit)[0], "Live DEBUG_VALUE analysis");
    assert_contains(&sandbox.read("out/bug-report/reproduce.sh"), "llc-22 -O2");
    assert!(script_succeeds(&sandbox));
}

#[test]
#[ignore = "needs opt-14, opt-19 and opt-22"]
fn opt_is_compared_with_itself_on_a_stripped_module() {
    let sandbox = with_program("salvage-chain-ll", 500, "a.ll");
    for opt in ["opt-14", "opt-19", "opt-22"] {
        let (_, unit) = blame(
            &sandbox,
            &format!("-- {opt} -passes=instcombine a.ll -o b.bc"),
        );
        assert_eq!(culprit(&unit)[0], "InstCombinePass", "{opt}");
        assert_contains(&sandbox.read("out/bug-report/reproduce.sh"), "module.ll");
        assert!(script_succeeds(&sandbox));
    }
}

#[test]
#[ignore = "needs a rustc whose inliner keeps the records of inlined calls, as 1.95's does"]
fn rustc_is_followed_through_several_codegen_units() {
    let sandbox = with_program("inline-tree-rs", 13, "a.rs");
    let command = "rustc -O -g -Ccodegen-units=4 --crate-type=lib a.rs";
    let (_, unit) = blame(&sandbox, &format!("--no-bug-report -- {command}"));
    assert_eq!(culprit(&unit)[0], "inline");
    assert!(number(&unit["with"], "peak_heap_bytes") > 1 << 20);
}

#[test]
#[ignore = "needs clang-19 and clang-22"]
fn watching_does_not_change_the_object() {
    let sandbox = with_program("vars-by-blocks", 20, "a.c");
    for clang in ["clang-19", "clang-22"] {
        // It keeps the object of the run with -g, which `blame` would remove.
        sandbox.comparing_compiler("clang", clang);
        sandbox.shell(&format!("{clang} -O2 -g -c a.c -o plain.o"));
        let (_, unit) = blame(&sandbox, "--no-bug-report -- ./clang -O2 -g -c a.c");
        assert!(unit["passes"].as_array().unwrap().len() > 50);
    }
}

#[test]
#[ignore = "needs opt-22 and llvm-reduce-22"]
fn reducing_drops_what_the_pass_does_not_need() {
    let sandbox = with_program("salvage-chain-ll", 300, "a.ll");
    let dead = format!(
        "\ndead:\n{}  unreachable\n}}\n",
        "  fence seq_cst\n".repeat(200)
    );
    sandbox.write("a.ll", sandbox.read("a.ll").replacen("\n}\n", &dead, 1));
    // A whole reduction takes minutes, so llvm-reduce is ended once the dead block has gone.
    let printed = sandbox.shell(
        r#"mkdir tmp; export TMPDIR=$PWD/tmp
        dbgstress blame --out out --reduce -- opt-22 -passes=instcombine a.ll & blame=$!
        while kill -0 $blame && ! grep -Ls fence out/bug-report/reduced.ll | grep -q .; do sleep 0.2; done
        pkill -KILL -f -- "--test=$TMPDIR/"; wait $blame"#,
    );
    assert_contains(&printed, "Then llvm-reduce took it from");
    assert!(!sandbox.read("out/bug-report/module.ll").contains("fence"));
    let (_, unit) = blame(
        &sandbox,
        "--no-bug-report -- opt-22 -passes=instcombine out/bug-report/module.ll",
    );
    assert_eq!(culprit(&unit)[0], "InstCombinePass");
}

#[test]
#[ignore = "needs chromium"]
fn the_page_draws_its_plot_at_any_width() {
    let sandbox = with_fake_clang();
    sandbox.write(&format!("{}.c", "long".repeat(40)), "memory");
    blame(
        &sandbox,
        &format!("-- ./clang -g -c {}.c", "long".repeat(40)),
    );
    sandbox.write(
        "out/check.html",
        include_str!("../../../src/output/tests/check.html"),
    );
    let output = Command::new("chromium")
        .args([
            "--headless",
            "--no-sandbox",
            "--allow-file-access-from-files",
        ])
        .args(["--disable-background-networking", "--dump-dom"])
        .arg(format!(
            "--user-data-dir={}",
            sandbox.path("profile").display()
        ))
        .arg(sandbox.path("out/check.html"))
        .output()
        .expect("chromium is on PATH");
    let dom = String::from_utf8_lossy(&output.stdout);
    assert_contains(&dom, "<pre>1280: 1 plots\n360: 1 plots\n</pre>");
}
