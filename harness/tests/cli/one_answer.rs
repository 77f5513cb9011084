//! `run`, `blame` and `hunt` give one answer on one program.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains};

/// The peak heap with debug info and without, and the culprits for it.
struct Answer([f64; 2], Vec<Value>);

fn of_run(sandbox: &Sandbox, file: &str, subject: &str) -> Answer {
    let points = sandbox.run(&format!(
        "--input {file} --subject {subject} --debug-info both --samples 1"
    ));
    let heap = [0, 1].map(|side| points[side]["peak_heap_bytes"].as_f64().unwrap());
    let summary = sandbox.read("out/summary.md").replace('\\', "");
    let is_guilty =
        |row: &&str| row.ends_with("| memory |") || row.ends_with("| memory and time |");
    let rows = summary.lines().filter(is_guilty);
    let culprits = rows.map(|row| row.split(" | ").nth(1).unwrap().into());
    Answer(heap, culprits.collect())
}

fn of_blame(sandbox: &Sandbox, command: &str) -> Answer {
    sandbox.ok(&format!("blame --out blamed --no-bug-report -- {command}"));
    let unit = sandbox.json("blamed/blame.json")["units"][0].take();
    let culprits = unit["memory_culprits"].as_array().unwrap().iter();
    Answer(
        ["with", "without"].map(|side| unit[side]["peak_heap_bytes"].as_f64().unwrap()),
        culprits.map(|one| one["pass"].clone()).collect(),
    )
}

fn of_hunt(sandbox: &Sandbox, file: &str, subject: &str) -> Answer {
    let json: Value = serde_json::from_str(
        &sandbox
            .ok(&format!("hunt --subject {subject} --confirm {file}"))
            .stdout,
    )
    .unwrap();
    Answer(
        [0, 1].map(|side| json["heap"][side].as_f64().unwrap()),
        json["culprits"].as_array().unwrap().clone(),
    )
}

/// Only the lengths of file names differ.
#[track_caller]
fn assert_alike(a: &Answer, b: &Answer) {
    assert!(!a.1.is_empty());
    assert_eq!(a.1, b.1);
    assert!(
        a.0.iter().zip(b.0).all(|(a, b)| (a / b - 1.0).abs() < 0.01),
        "{:?} {:?}",
        a.0,
        b.0
    );
}

/// A chain of inlined calls raises the peak most, and variables across early returns need more.
fn with_two_causes() -> Sandbox {
    let mut text =
        "long ask(long);\nstatic inline long link0(long x) { return x + 1; }\n".to_owned();
    for k in 1..=250 {
        text += &format!(
            "static inline long link{k}(long x) {{ long sum = x; x += {k}; sum = link{}(sum); return sum; }}\n",
            k - 1
        );
    }
    text += "long chain(long x) { return link250(x); }\nlong exits(long x) {\n";
    text.extend((0..350).map(|k| format!("long copy{k} = x; if (ask(x)) return x;\n")));
    let sandbox = Sandbox::new();
    sandbox.write("a.c", text + "return x;\n}\n");
    sandbox.shell(
        "clang-22 -O2 -g -c -emit-llvm -Xclang -disable-llvm-passes a.c && opt-22 -S a.bc -o a.ll",
    );
    sandbox
}

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn source_text_and_bitcode_each_get_one_answer() {
    let sandbox = with_two_causes();
    for file in ["a.c", "a.ll", "a.bc"] {
        let blamed = of_blame(&sandbox, &format!("clang-22 -O2 -g -c {file}"));
        assert!(blamed.1.len() > 1, "{file}");
        assert_alike(&blamed, &of_run(&sandbox, file, "clang:clang-22"));
        assert_alike(&blamed, &of_hunt(&sandbox, file, "clang:clang-22"));
    }
}

#[test]
#[ignore = "needs clang-22, opt-22 and llc-22"]
fn opt_and_llc_lose_debug_info_in_one_way() {
    let sandbox = with_two_causes();
    sandbox.shell("opt-22 -O2 a.bc -o b.bc");
    let blamed = of_blame(
        &sandbox,
        "opt-22 -passes=default<O2> -disable-verify -disable-output a.ll",
    );
    assert_alike(
        &blamed,
        &of_run(&sandbox, "a.ll", "opt:opt-22 --passes default<O2>"),
    );
    let blamed = of_blame(&sandbox, "llc-22 -filetype=obj -disable-verify b.bc");
    assert_alike(
        &blamed,
        &of_run(&sandbox, "b.bc", "llc:llc-22 --passes all"),
    );
}

#[test]
#[ignore = "needs clang-22, and a corpus with programs/pcre2-dfa.i.xz"]
fn two_passes_that_take_turns_at_the_peak_are_both_named() {
    let sandbox = Sandbox::new();
    sandbox.shell(r#"xz -dc "$DBGSTRESS_CORPUS/programs/pcre2-dfa.i.xz" >a.i"#);
    let said = sandbox
        .ok("blame --no-bug-report -- clang-22 -w -O1 -fsanitize=address,undefined -g -c a.i")
        .stdout;
    assert_contains(&said, "Memory: Assignment Tracking Analysis takes");
    assert_contains(&said, "Memory: Live DEBUG_VALUE analysis takes");
    assert_contains(&said, "alone would not lower the peak");
}
