//! Files that earlier versions wrote stay readable, and those of later ones are refused.

use crate::sandbox::{Sandbox, assert_contains, fixture};

fn stored(name: &str) -> String {
    std::fs::read_to_string(fixture("format-1").join(name)).unwrap()
}

fn as_saved_on_windows(text: &str) -> String {
    format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))
}

#[test]
fn results_of_format_1_give_a_report_and_the_files_for_ci() {
    for save in [str::to_owned, as_saved_on_windows] {
        let sandbox = Sandbox::new();
        for name in ["results.jsonl", "run.json"] {
            sandbox.write(&format!("out/{name}"), save(&stored(name)));
        }
        sandbox.ok("report out --budget 16GiB --overhead 10");
        assert_eq!(
            sandbox.class("hub", "builtin:off", "debug_values_peak"),
            "quadratic"
        );
        assert_eq!(
            sandbox.json("out/bencher.json")["hub/builtin:off/32"]["debug-values-out"]["value"],
            1056.0
        );
        let entry = serde_json::json!({"name": "hub/builtin:off/32/debug_values_out", "unit": "count", "value": 1056});
        assert!(
            sandbox
                .json("out/github-benchmark.json")
                .as_array()
                .unwrap()
                .contains(&entry)
        );
    }
}

#[test]
fn a_baseline_of_format_1_is_judged() {
    for save in [str::to_owned, as_saved_on_windows] {
        let sandbox = Sandbox::new();
        sandbox.write("results/baseline.json", save(&stored("baseline.json")));
        sandbox.write("tiny.ll", "define void @f() {\n  ret void\n}\n");
        let said = sandbox.ok("check").stdout;
        assert_contains(
            &said,
            "improvement: tiny.ll, builtin:off: peak_heap_bytes 976.6 KiB -> ",
        );
    }
}

#[test]
fn a_newer_format_or_a_damaged_line_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("new/results.jsonl", "{\"format\": 2}\n");
    sandbox.refuses("report new", "results.jsonl:1: this is format 2");
    sandbox.refuses("check --baseline new/results.jsonl", "this is format 2");
    sandbox.write(
        "bad/results.jsonl",
        stored("results.jsonl").replacen('\n', "\n{\"form\n", 1),
    );
    sandbox.refuses("report bad", "results.jsonl:2");
}
