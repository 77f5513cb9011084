//! Every long command is killed at seeded moments. Nothing may be left behind, and nothing that was
//! measured may be lost or falsified.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture, wait_until};

const MOMENTS: u32 = 20;

/// A command that writes into `out`.
struct Case<'a> {
    args: &'a str,
    /// The file in `out` that gains a line for each result, if `--resume` goes on from there.
    journal: Option<&'a str>,
    /// What the run has come to, less what varies.
    result: fn(&Sandbox) -> Value,
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(fixture("fake-cc"), sandbox.path("fake-cc")).unwrap();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    sandbox
}

/// Whether any process has this sandbox's temporary folder in its environment.
fn has_survivors(sandbox: &Sandbox) -> bool {
    let mark = format!("TMPDIR={}", sandbox.path("tmp").display());
    let environments = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .flat_map(|process| fs::read(process.path().join("environ")));
    environments
        .into_iter()
        .any(|bytes| String::from_utf8_lossy(&bytes).contains(&mark))
}

/// Runs to the end, or until a kill after some time.
fn run(sandbox: &Sandbox, args: &str, kill: Option<(Duration, Signal)>) {
    let mut command = sandbox.command(args);
    command.env("TMPDIR", sandbox.path("tmp")).process_group(0);
    let child = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    if let Some((moment, signal)) = kill {
        std::thread::sleep(moment);
        kill_process_group(Pid::from_child(&child), signal).unwrap();
    }
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    let is_killed = kill.is_some() && output.status.code().is_none();
    assert!(
        is_killed || output.status.success(),
        "{args}, {kill:?}: {said}"
    );
    wait_until(|| !has_survivors(sandbox));
    let left: Vec<_> = fs::read_dir(sandbox.path("tmp")).unwrap().collect();
    assert!(left.is_empty(), "{args}, {kill:?}: {left:?}");
}

fn survives_kills(sandbox: &Sandbox, case: Case) {
    let clear = || drop(fs::remove_dir_all(sandbox.path("out")));
    let whole_lines = || {
        let text = case
            .journal
            .and_then(|name| fs::read_to_string(sandbox.path("out").join(name)).ok());
        let text = text.unwrap_or_default();
        text[..text.rfind('\n').map_or(0, |end| end + 1)].to_owned()
    };
    let again = match case.journal {
        Some(_) => case.args.replacen(' ', " --resume ", 1),
        None => case.args.to_owned(),
    };
    let started = Instant::now();
    run(sandbox, case.args, None);
    let (length, expected) = (started.elapsed(), (case.result)(sandbox));
    clear();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for index in 0..MOMENTS {
        // One moment falls in each twentieth of the run.
        let moment = length.mul_f64(
            (f64::from(index * 7 % MOMENTS) + random.random::<f64>()) / f64::from(MOMENTS),
        );
        let signal = [Signal::KILL, Signal::INT][index as usize % 2];
        let before = whole_lines();
        run(sandbox, &again, Some((moment, signal)));
        let after = whole_lines();
        assert!(
            before.lines().all(|line| after.contains(line)),
            "{before}\n{after}"
        );
        // Several kills meet one folder, which is then finished and begun afresh.
        if index % 4 == 3 {
            run(sandbox, &again, None);
            assert_eq!((case.result)(sandbox), expected, "{}", case.args);
            assert!(after.lines().all(|line| whole_lines().contains(line)));
            clear();
        }
    }
}

fn statuses(sandbox: &Sandbox) -> Value {
    let describe =
        |point: &Value| format!("{} {} {}", point["subject"], point["size"], point["status"]);
    let mut points: Vec<_> = sandbox.points("out").iter().map(describe).collect();
    points.sort();
    points.into()
}

fn units(sandbox: &Sandbox) -> Value {
    let describe = |unit: &Value| {
        format!(
            "{} {} {}",
            unit["name"], unit["with"]["status"], unit["memory_culprit"]["pass"]
        )
    };
    let blame = sandbox.json("out/blame.json");
    let mut units: Vec<_> = blame["units"]
        .as_array()
        .unwrap()
        .iter()
        .map(describe)
        .collect();
    units.sort();
    units.into()
}

#[test]
fn a_sweep() {
    let sandbox = sandbox();
    sandbox.write("f.c.jinja", "int a{{ n }};");
    let args = "run --out out --family f.c.jinja --sizes 1,2,3 --samples 1 --jobs 2 --subject clang:./fake-cc";
    survives_kills(
        &sandbox,
        Case {
            args,
            journal: Some("results.jsonl"),
            result: statuses,
        },
    );
}

#[test]
fn a_check_that_updates_its_baseline() {
    let args = "check --baseline b.json --update --shape hub --sizes 5,10 --subject builtin:off";
    survives_kills(
        &sandbox(),
        Case {
            args,
            journal: None,
            result: |sandbox| sandbox.json("b.json"),
        },
    );
}

#[test]
fn a_verification() {
    let args = "verify --out out --shape hub --sizes 3,4 --subject builtin:off";
    // Its result is its exit status.
    survives_kills(
        &sandbox(),
        Case {
            args,
            journal: None,
            result: |_| Value::Null,
        },
    );
}

#[test]
fn a_hunt() {
    let args = "hunt --out out --subject clang:./fake-cc --families 2 --jobs 2";
    let result = |sandbox: &Sandbox| {
        let hunt = sandbox.json("out/hunt.json");
        json!([hunt["tried"], hunt["runs"][0]["rejected"], hunt["findings"]])
    };
    survives_kills(
        &sandbox(),
        Case {
            args,
            journal: Some("search.jsonl"),
            result,
        },
    );
}

#[test]
fn a_blame_of_one_compile() {
    let sandbox = sandbox();
    sandbox.build_tool("fake-clang.c", "");
    sandbox.write("a.c", "memory");
    sandbox.shell("mv tool clang");
    let args = "blame --out out -- ./clang -g -c a.c";
    survives_kills(
        &sandbox,
        Case {
            args,
            journal: None,
            result: units,
        },
    );
}

#[test]
fn a_ranking() {
    let sandbox = sandbox();
    sandbox.build_tool("fake-clang.c", "");
    let entries = ["memory", "sound", "crash"].map(|fault| {
        sandbox.write(&format!("{fault}.c"), fault);
        json!({"directory": sandbox.path(""), "file": format!("{fault}.c"), "command": format!("./tool -g -c {fault}.c")})
    });
    sandbox.write("compile_commands.json", json!(entries).to_string());
    let args = "blame --out out --jobs 2 --compile-commands compile_commands.json";
    survives_kills(
        &sandbox,
        Case {
            args,
            journal: Some("blame.jsonl"),
            result: units,
        },
    );
}
