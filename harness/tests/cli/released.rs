//! What the release 44b76ef wrote keeps its meaning. The fixtures are its own output.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, fixture};

fn with_fixtures() -> Sandbox {
    let sandbox = Sandbox::new();
    let root = fixture("44b76ef");
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if let Ok(bytes) = fs::read(&path) {
            sandbox.write(path.strip_prefix(&root).unwrap().to_str().unwrap(), bytes);
        }
    }
    sandbox
}

#[track_caller]
fn assert_keeps(old: &Value, new: &Value) {
    for (field, value) in old.as_object().unwrap() {
        assert_eq!(new.get(field), Some(value), "{field} of {old}");
    }
}

#[test]
fn every_shape_has_the_text_that_it_had() {
    let sandbox = with_fixtures();
    for line in sandbox.read("shape-hashes.txt").lines() {
        let [shape, size, seed, hash] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = sandbox.ok(&format!("gen {shape} --size {size} --seed {seed}"));
        assert_eq!(&blake3::hash(text.stdout.as_bytes()).to_hex()[..16], hash);
    }
}

#[test]
fn results_open_whole() {
    let sandbox = with_fixtures();
    for folder in ["results", "llvm-results"] {
        let copy = format!("copy-of-{folder}");
        sandbox.ok(&format!("report {folder} --out {copy}"));
        let (old, new) = (sandbox.points(folder), sandbox.points(&copy));
        assert_eq!(old.len(), new.len());
        for old in &old {
            let is_it = |new: &&Value| {
                ["workload", "subject", "size"]
                    .iter()
                    .all(|&field| new[field] == old[field])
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
    let sandbox = with_fixtures();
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
    let said = with_fixtures().ok("check --baseline baseline.json").stdout;
    assert_contains(&said, "check passed: 18 points");
}

#[test]
#[ignore = "needs Debian's opt-19, opt-22 and llc-22"]
fn a_baseline_of_real_tools_still_passes() {
    let said = with_fixtures()
        .ok("check --baseline llvm-baseline.json")
        .stdout;
    assert_contains(&said, "check passed: 36 points");
}
