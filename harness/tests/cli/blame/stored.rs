//! What the release 391c5ab stored of a blame opens whole.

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
