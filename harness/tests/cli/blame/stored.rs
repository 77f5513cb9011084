//! What the releases 391c5ab and 1b1b9b5 stored of a blame opens whole.

use serde_json::json;

use crate::released::{assert_keeps, with_fixtures};
use crate::sandbox::assert_contains;

#[test]
fn a_blame_and_a_ranking_open_whole() {
    let sandbox = with_fixtures("391c5ab");
    for folder in ["blame", "blame-one"] {
        let printed = sandbox
            .ok(&format!("report {folder} --out copy-of-{folder}"))
            .stdout;
        let [old, new] =
            ["", "copy-of-"].map(|copy| sandbox.json(&format!("{copy}{folder}/blame.json")));
        assert_keeps(&old, &new);
        let unit = &new["units"][0];
        assert_eq!(unit["memory_culprits"][0], unit["memory_culprit"]);
        assert_contains(&printed, unit["memory_culprit"]["pass"].as_str().unwrap());
    }
}

#[test]
fn the_journal_of_an_interrupted_ranking_opens_whole() {
    let sandbox = with_fixtures("391c5ab");
    std::fs::remove_file(sandbox.path("blame/blame.json")).unwrap();
    sandbox.ok("report blame");
    let json = sandbox.json("blame/blame.json");
    let (units, journal) = (
        json["units"].as_array().unwrap(),
        sandbox.read("blame/blame.jsonl"),
    );
    assert_eq!(units.len(), journal.lines().count());
    for line in journal.lines() {
        let old = serde_json::from_str::<serde_json::Value>(line).unwrap()["unit"].take();
        assert_keeps(
            &old,
            units
                .iter()
                .find(|new| new["input"] == old["input"])
                .unwrap(),
        );
    }
}

#[test]
fn a_build_with_remedies_opens_whole() {
    let sandbox = with_fixtures("1b1b9b5");
    let stored = sandbox.json("build/blame.json");
    let printed = sandbox.ok("report build").stdout;
    assert_keeps(&stored, &sandbox.json("build/blame.json"));
    assert_contains(&printed, "Recommended: no assignment tracking");
    assert!(!printed.contains("keeps all"), "{printed}");
}

#[test]
#[ignore = "needs clang-22"]
fn a_recording_is_replayed_with_its_copy_of_a_deleted_source() {
    let sandbox = with_fixtures("1b1b9b5");
    let here = sandbox.path("").canonicalize().unwrap();
    let recording = sandbox.read("build/build.jsonl");
    sandbox.write(
        "build/build.jsonl",
        recording.replace("\"/build", &format!("\"{}", here.display())),
    );
    sandbox.shell("make -s");
    sandbox.ok("blame --out build --resume");
    let blame = sandbox.json("build/blame.json");
    let units = blame["units"].as_array().unwrap();
    assert_eq!(units.len(), 4);
    assert!(units.iter().all(|unit| unit["error"].is_null()), "{blame}");
}

#[test]
fn the_fields_of_a_build_that_failed_open_whole() {
    let sandbox = with_fixtures("1b1b9b5");
    let mut stored = sandbox.json("build/blame.json");
    stored["project"]["top"] = 3.into();
    stored["project"]["shards"] = json!([[1, 2]]);
    stored["project"]["build"]["failed"] = json!([{
        "name": "ring.c", "exit_status": null, "signal": 9, "peak_rss_bytes": 7, "cpu_seconds": 0.5
    }]);
    let place = json!({"pass": "SROAPass", "function": "f(int)", "symbol": "_Z1fi"});
    let unit = &mut stored["units"][0];
    unit["with"]["status"] = "memory-limit".into();
    unit["with"]["running"] = place;
    unit["with"]["stderr_tail"] = "out of memory".into();
    let remedy = &mut unit["remedies"][0];
    (remedy["same_code"], remedy["same_code_as_without"]) = (false.into(), true.into());
    (remedy["note"], remedy["stderr_tail"]) = ("A note.".into(), "a warning".into());
    unit["causes"] = json!([{
        "kind": "variables", "name": "v", "file": "a.c", "line": 1, "count": 2, "share": 0.5,
        "records": 3, "bytes": null, "within": "f", "blocks": 4,
        "site": {
            "pass": "SROAPass", "function": "f(int)", "symbol": "_Z1fi",
            "records": 6, "variables": 7, "blocks": 8
        }
    }, {
        "kind": "types", "name": "T", "count": 2, "share": 0.5, "records": null, "bytes": 9
    }]);
    sandbox.write("failed/blame.json", stored.to_string());
    sandbox.write("failed/blame.jsonl", "");
    sandbox.ok("report failed --out copy");
    assert_keeps(&stored, &sandbox.json("copy/blame.json"));
}
