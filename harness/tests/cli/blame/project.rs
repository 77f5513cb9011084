//! `blame --compile-commands`.

use std::process::{Command, Stdio};

use serde_json::json;

use super::with_fake_clang;
use crate::sandbox::{Sandbox, assert_contains, wait_until};

const RANK: &str = "blame --compile-commands compile_commands.json --out out --jobs 1";

fn write_database(sandbox: &Sandbox, files: &[&str]) {
    let entry =
        |file| json!({"directory": ".", "file": file, "command": format!("./clang -g -c {file}")});
    let entries = Vec::from_iter(files.iter().map(entry));
    sandbox.write(
        "compile_commands.json",
        format!("\u{feff}{}", json!(entries)),
    );
}

fn ranking(sandbox: &Sandbox) -> Vec<String> {
    let json = sandbox.json("out/blame.json");
    let units = json["units"].as_array().unwrap().iter();
    units
        .map(|unit| unit["input"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn files_are_ranked_and_a_failure_stops_no_other() {
    let sandbox = with_fake_clang();
    write_database(
        &sandbox,
        &["error.c", "'open.c", "either.c", "memory.c", "crash.c"],
    );
    let printed = sandbox.ok(RANK).stdout;
    assert_eq!(
        ranking(&sandbox),
        ["crash.c", "memory.c", "either.c", "'open.c", "error.c"]
    );
    assert_contains(&printed, "error: expected a type");
    assert_contains(&printed, "a quote in the command is never closed");
    assert_contains(&printed, "-- ./clang -g -c crash.c");
    sandbox.refuses(RANK, "add --resume");
}

#[test]
fn an_interrupted_ranking_resumes() {
    let sandbox = with_fake_clang();
    write_database(&sandbox, &["memory.c", "fine.c", "hang.c"]);
    let child = sandbox
        .command(RANK)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let journal = "out/blame.jsonl";
    wait_until(|| {
        sandbox.path(journal).exists() && sandbox.read(journal).matches('\n').count() == 2
    });
    let mut interrupt = Command::new("sh");
    interrupt.args(["-c", &format!("kill -INT {}", child.id())]);
    assert!(interrupt.status().unwrap().success());
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_contains(&said, "--out out --resume");

    sandbox.write("hang.c", "fine");
    sandbox.write("fine.c", "crash");
    let progress = sandbox.ok(&format!("{RANK} --resume")).stderr;
    assert_contains(&progress, "resuming after 1 unit");
    assert!(!progress.contains("] memory.c"), "{progress}");
    assert_eq!(ranking(&sandbox), ["fine.c", "memory.c", "hang.c"]);
}
