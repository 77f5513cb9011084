//! What the releases 44b76ef, 391c5ab and 1b1b9b5 wrote keeps its meaning. The fixtures are their own output.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, fixture};

const RELEASES: [&str; 2] = ["44b76ef", "391c5ab"];

pub fn with_fixtures(release: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let root = fixture(release);
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if let Ok(bytes) = fs::read(&path) {
            sandbox.write(path.strip_prefix(&root).unwrap().to_str().unwrap(), bytes);
        }
    }
    sandbox
}

/// `new` may have gained fields, at any depth.
#[track_caller]
pub fn assert_keeps(old: &Value, new: &Value) {
    for (field, value) in old.as_object().unwrap() {
        match (value, new.get(field)) {
            (Value::Object(_), Some(new)) => assert_keeps(value, new),
            (Value::Array(old), Some(Value::Array(new))) if old.iter().all(Value::is_object) => {
                assert_eq!(old.len(), new.len(), "{field}");
                old.iter()
                    .zip(new)
                    .for_each(|(old, new)| assert_keeps(old, new));
            }
            (_, new) => assert_eq!(new, Some(value), "{field} of {old}"),
        }
    }
}

#[test]
fn every_shape_has_the_text_that_it_had() {
    let sandbox = with_fixtures("44b76ef");
    for line in sandbox.read("shape-hashes.txt").lines() {
        let [shape, size, seed, hash] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = sandbox.ok(&format!("gen {shape} --size {size} --seed {seed}"));
        assert_eq!(&blake3::hash(text.stdout.as_bytes()).to_hex()[..16], hash);
    }
}

#[test]
fn every_family_of_the_catalogue_has_the_text_that_it_had() {
    let sandbox = with_fixtures("391c5ab");
    for line in sandbox.read("family-hashes.txt").lines() {
        let (family, rest) = line.split_once(' ').unwrap();
        let (size, hash) = rest.split_once(' ').unwrap();
        let sum = sandbox.shell(&format!(
            "dbgstress gen --family {family} --size {size} | sha256sum"
        ));
        assert_eq!(&sum[..16], hash, "{family} {size}");
    }
}

#[test]
fn results_open_whole() {
    for release in RELEASES {
        assert_results_open_whole(&with_fixtures(release));
    }
}

fn assert_results_open_whole(sandbox: &Sandbox) {
    for folder in ["results", "llvm-results"] {
        let copy = format!("copy-of-{folder}");
        sandbox.ok(&format!("report {folder} --out {copy}"));
        let (old, new) = (sandbox.points(folder), sandbox.points(&copy));
        assert_eq!(old.len(), new.len());
        for old in &old {
            let is_it = |new: &&Value| {
                ["workload", "subject", "size", "debug_info"]
                    .iter()
                    .all(|&field| old.get(field).is_none_or(|old| new[field] == *old))
            };
            assert_keeps(old, new.iter().find(is_it).unwrap());
        }
        let [old, new] = [folder, &copy].map(|folder| sandbox.json(&format!("{folder}/run.json")));
        assert_keeps(&old["runs"][0], &new["runs"][0]);
    }
    let new = sandbox.read("copy-of-results/results.csv");
    for old in sandbox.read("results/results.csv").lines() {
        assert!(new.lines().any(|new| new.starts_with(old)), "{old}");
    }
}

#[test]
fn a_suite_measures_what_it_measured() {
    for release in RELEASES {
        assert_suite_measures_the_same(&with_fixtures(release));
    }
}

fn assert_suite_measures_the_same(sandbox: &Sandbox) {
    let (old, new) = (sandbox.points("results"), sandbox.run("--suite suite.toml"));
    assert_eq!(old.len(), new.len());
    for (old, new) in old.iter().zip(&new) {
        for field in [
            "workload",
            "size",
            "seed",
            "params",
            "subject",
            "passes",
            "input_hash",
            "status",
            "work",
            "debug_values_peak",
        ] {
            assert_eq!(old[field], new[field], "{field} of {old}");
        }
    }
    let hash = |folder| sandbox.json(&format!("{folder}/run.json"))["runs"][0]["sweep_hash"].take();
    assert_eq!(hash("results"), hash("out"));
}

#[test]
fn a_baseline_of_the_built_in_passes_still_passes() {
    let said = with_fixtures("44b76ef")
        .ok("check --baseline baseline.json")
        .stdout;
    assert_contains(&said, "check passed: 18 points");
}

#[test]
#[ignore = "needs Debian's opt-19, opt-22 and llc-22"]
fn a_baseline_of_real_tools_still_passes() {
    let said = with_fixtures("44b76ef")
        .ok("check --baseline llvm-baseline.json")
        .stdout;
    assert_contains(&said, "check passed: 36 points");
}

#[test]
#[ignore = "needs Debian's opt-22 and valgrind"]
fn a_baseline_with_instruction_counts_still_judges_them() {
    let sandbox = with_fixtures("391c5ab");
    // Counts differ a little between processors, whose string functions differ.
    let check = "check --baseline baseline.json --tolerance executed_instructions=50";
    assert_contains(&sandbox.ok(check).stdout, "check passed: 1 point");
    let mut baseline = sandbox.json("baseline.json");
    baseline["series"][0]["points"][0]["executed_instructions"] = 1000.into();
    sandbox.write("baseline.json", baseline.to_string());
    assert_contains(&sandbox.exits(1, check).stdout, "instructions");
}

#[test]
fn a_hunt_opens_whole_and_gives_the_programs_that_it_gave() {
    let sandbox = with_fixtures("391c5ab");
    sandbox.ok("report hunt --out copy");
    let [mut old, new] = ["hunt", "copy"].map(|hunt| sandbox.json(&format!("{hunt}/hunt.json")));
    // The one figure that is fitted anew: it said 2.37, and the last two doublings show 2.10.
    let exponent = &new["findings"][1]["exponent"];
    assert!((exponent.as_f64().unwrap() - 2.10).abs() < 0.01);
    old["findings"][1]["exponent"] = exponent.clone();
    assert_keeps(&old, &new);
    for file in [
        "memory/memory.c.jinja",
        "memory/size-256.c",
        "time/time.c.jinja",
    ] {
        let [old, new] =
            ["hunt", "copy"].map(|hunt| sandbox.read(&format!("{hunt}/findings/{file}")));
        assert_eq!(old, new, "{file}");
    }
}

#[test]
fn a_hunt_with_advice_opens_whole() {
    let sandbox = with_fixtures("1b1b9b5");
    sandbox.ok("report hunt --out copy");
    let stored = sandbox.json("hunt/hunt.json");
    assert!(stored["findings"][0]["advice"]["remedy"].is_object());
    assert_keeps(&stored, &sandbox.json("copy/hunt.json"));
}

#[test]
fn a_hunt_resumes_from_its_journal() {
    let sandbox = with_fixtures("391c5ab");
    std::os::unix::fs::symlink(fixture("fake-cc"), sandbox.path("fake-cc")).unwrap();
    let hunt = "hunt --subject cc=clang:./fake-cc --subject-arg cc=--fake=hoard --jobs 1";
    // The compiler lies elsewhere now, and that is part of what a hunt must keep.
    sandbox.refuses(&format!("{hunt} --time 1ms --out here"), "no family");
    let (mut stored, here) = (
        sandbox.json("hunt/hunt.json"),
        sandbox.json("here/hunt.json"),
    );
    for role in ["suspect", "control"] {
        stored[role] = here[role].clone();
    }
    stored["runs"][0]["tried"] = 0.into();
    sandbox.write("hunt/hunt.json", stored.to_string());
    let said = sandbox.exits(1, &format!("{hunt} --families 6 --resume --out hunt"));
    assert_contains(
        &said.stderr,
        "resuming after 6 tried, 1 cause in 2 findings",
    );
}

#[test]
fn a_finding_keeps_its_programs_when_the_grammar_changes() {
    let sandbox = with_fixtures("391c5ab");
    let file = |hunt: &str, name: &str| format!("{hunt}/findings/memory/{name}");
    // As if `call` had been spelled otherwise then, and had since left the grammar.
    let [template, program] = ["memory.c.jinja", "size-256.c"]
        .map(|name| sandbox.read(&file("hunt", name)).replace("tell", "told"));
    assert_contains(&program, "told");
    sandbox.write(&file("hunt", "memory.c.jinja"), template);
    sandbox.ok("report hunt --out copy");
    let stored = sandbox.read("copy/hunt.json");
    sandbox.write("bare/hunt.json", stored.replace(r#""call""#, r#""gone""#));
    sandbox.ok("report bare");
    assert_eq!(sandbox.read(&file("bare", "size-256.c")), program);
    assert_contains(&sandbox.read(&file("bare", "reproduce.sh")), "told");

    sandbox.write("bad/hunt.json", stored.replace("told", "{{ typo }}"));
    sandbox.refuses("report bad", "the template of findings/memory");
}

#[test]
fn the_grammar_still_writes_the_templates_that_it_wrote() {
    let sandbox = with_fixtures("391c5ab");
    sandbox.write("bare/hunt.json", sandbox.read("hunt/hunt.json"));
    sandbox.ok("report bare");
    for file in ["memory/memory.c.jinja", "time/time.c.jinja"] {
        let [old, new] =
            ["hunt", "bare"].map(|hunt| sandbox.read(&format!("{hunt}/findings/{file}")));
        assert_eq!(old, new, "{file}");
    }
}
