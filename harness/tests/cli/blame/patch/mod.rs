//! `remedy.patch`. Each is applied in another checkout, whose real build shows what it did.

mod advice;
mod cargo;
mod native;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The words of each compile and link, by its output's name or its crate's.
type Commands = BTreeMap<String, Vec<String>>;

/// The project `files` in `first`, and the recording of its `build` in `out`.
fn recorded(files: &[(&str, &str)], build: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(&format!("clean/{name}"), text);
    }
    sandbox.shell("cp -r clean first");
    record(&sandbox, "first", "out", build);
    sandbox
}

fn record(sandbox: &Sandbox, checkout: &str, out: &str, build: &str) -> Commands {
    sandbox.write("build.sh", format!("{build}\ntouch ../has-built"));
    sandbox.shell(&format!(
        "rm -rf {out} has-built; cd {checkout}; unset CARGO_TARGET_DIR RUSTFLAGS
         dbgstress blame --top 1 --out ../{out} -- sh -e ../build.sh; ls ../has-built"
    ));
    let recording = sandbox.read(&format!("{out}/build.jsonl"));
    let events = recording
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let named = events.filter_map(|event| {
        let words: Vec<String> = serde_json::from_value(words_in(&event)?.clone()).unwrap();
        let after = |flag| words.iter().skip_while(|word| *word != flag).nth(1);
        let name = after("--crate-name").or(after("-o")).or(words.last())?;
        let mut name = name.rsplit('/').next()?.to_owned();
        if name == "build_script_build" {
            name = format!("{}-script", after("--out-dir")?.rsplit(['/', '-']).nth(1)?);
        }
        Some((name, words))
    });
    named.collect()
}

fn words_in(event: &Value) -> Option<&Value> {
    let own = event.get("command").filter(|words| words.is_array());
    own.or_else(|| event.as_object()?.values().find_map(words_in))
}

/// `scope` is `all`, `dependencies` or a unit's name.
fn change(commands: &str, scope: &str, flags: &str) -> Value {
    let scope = match scope {
        "all" | "dependencies" => json!(scope),
        unit => json!({ "unit": unit }),
    };
    json!({ "commands": commands, "scope": scope, "flags": Vec::from_iter(flags.split(' ')) })
}

fn patch(sandbox: &Sandbox, changes: &[Value]) -> Result<Value, String> {
    let mut command = sandbox.command("patch out");
    let output = command.arg(json!(changes).to_string()).output().unwrap();
    let patch = serde_json::from_slice(&output.stdout);
    patch.map_err(|_| String::from_utf8(output.stderr).unwrap())
}

/// Applies the patch to a new checkout `other`, with both tools, and returns its text.
#[track_caller]
fn apply(sandbox: &Sandbox, changes: &[Value]) -> String {
    let patch = patch(sandbox, changes).unwrap();
    let (text, first) = (patch["text"].as_str().unwrap(), sandbox.path("first"));
    assert_eq!(patch["folder"], json!(first.canonicalize().unwrap()));
    assert!(
        !text.contains(first.to_str().unwrap()) && !text.contains("hunter2"),
        "{text}"
    );
    sandbox.write("remedy.patch", text);
    sandbox.shell(
        "rm -rf other by-git; cp -r clean other; cp -r clean by-git; cat remedy.patch
         patch -p1 -F0 -d other < remedy.patch; (cd by-git; git apply ../remedy.patch)
         diff -rB other by-git || diff -rwB other by-git",
    );
    text.to_owned()
}

fn rebuild(sandbox: &Sandbox, build: &str) -> Commands {
    record(sandbox, "other", "again", build)
}

/// The names of the commands that have `flags` in a row.
fn having(commands: &Commands, flags: &str) -> String {
    let has = |words: &[String]| (words.join(" ") + " ").contains(&format!(" {flags} "));
    let found = commands.iter().filter(|(_, words)| has(words));
    Vec::from_iter(found.map(|(name, _)| name.as_str())).join(" ")
}

/// The names of the commands whose last level of debug info is `level`.
fn at_level(commands: &Commands, level: &str) -> String {
    let is_level = |word: &&String| {
        ["-g", "-g0", "-g1", "-g3"].contains(&word.as_str())
            || word.contains("debuginfo=") && !word.contains("split")
    };
    let has = |words: &[String]| {
        words
            .iter()
            .rfind(is_level)
            .is_some_and(|own| own.ends_with(level))
    };
    let found = commands.iter().filter(|(_, words)| has(words));
    Vec::from_iter(found.map(|(name, _)| name.as_str())).join(" ")
}
