//! Measuring the built-in passes.

use crate::sandbox::{Sandbox, assert_contains, number};

#[test]
fn the_hub_is_quadratic_unless_it_is_cleaned_before_cloning() {
    let sandbox = Sandbox::new();
    sandbox.run("--shape hub --sizes 50,100,200,400,800 --samples 1");
    for (cleanup, class) in [
        ("off", "quadratic"),
        ("at-end", "quadratic"),
        ("in-loop", "linear"),
        ("amortized", "linear"),
    ] {
        assert_eq!(
            sandbox.class("hub", &format!("builtin:{cleanup}"), "peak_heap_bytes"),
            class,
            "{cleanup}"
        );
    }
}

#[test]
fn a_point_has_the_counters_that_opt_gives() {
    let sandbox = Sandbox::new();
    let point = &sandbox.run("--shape hub --sizes 12 --subject builtin:at-end --samples 2")[0];
    sandbox.ok("gen hub --size 12 -o hub.ll");
    sandbox.ok("opt hub.ll --cleanup at-end -o out.ll --stats stats.json");
    for (field, value) in sandbox.json("stats.json").as_object().unwrap() {
        assert_eq!(point[field], *value, "{field}");
    }
    assert_eq!(point["debug_values_in"], 12);
    assert!(number(point, "debug_values_peak") > number(point, "debug_values_out"));
    assert!(number(point, "peak_heap_bytes") > number(point, "input_heap_bytes"));
    assert!(number(point, "resident_bytes") > number(point, "input_heap_bytes"));
    assert_eq!(point["pass_seconds"].as_array().unwrap().len(), 2);

    let from_file = &sandbox.run("--input hub.ll --subject builtin:at-end --samples 1")[0];
    assert_eq!(from_file["workload"], "hub.ll");
    for field in ["input_hash", "peak_heap_bytes", "allocations"] {
        assert_eq!(from_file[field], point[field], "{field}");
    }
}

#[test]
fn a_series_stops_at_its_first_limit_and_the_others_go_on() {
    let points = Sandbox::new().run(
        "--shape braid --sizes 4,30,31 --subject builtin:off+sink,builtin:in-loop+sink --memory-limit 4MiB --samples 1",
    );
    let statuses: Vec<_> = points
        .iter()
        .map(|point| point["status"].as_str().unwrap())
        .collect();
    assert_eq!(statuses, ["ok", "ok", "memory-limit", "ok", "ok"]);
    assert!((1 << 20..=4 << 20).contains(&number(&points[2], "peak_heap_bytes")));
    assert!(points[2]["work"].is_null() && points[2]["pass_seconds"].is_null());
}

#[test]
fn a_slow_pass_is_a_timeout() {
    let points =
        Sandbox::new().run("--shape braid --sizes 40 --subject builtin:off+sink --timeout 1ms");
    assert_eq!(points[0]["status"], "timeout");
}

#[test]
fn fan_in_shows_what_salvage_costs_and_buys_with_no_more_flags() {
    let points = Sandbox::new().run("--shape fan-in --sizes 40 --samples 1");
    let of = |subject: &str| {
        points
            .iter()
            .find(|point| point["subject"] == subject)
            .unwrap()
    };
    let (with, without) = (of("builtin:off"), of("builtin:off+no-salvage"));
    assert_eq!(with["passes"][0], "branch-folding");
    assert!(number(with, "debug_values_out") >= 40 * 40);
    assert!(number(with, "peak_heap_bytes") > number(without, "peak_heap_bytes"));
    assert!(
        with["debugger_agreement"].as_f64().unwrap()
            > without["debugger_agreement"].as_f64().unwrap()
    );
}

#[test]
fn points_record_the_dead_blocks_left() {
    let sandbox = Sandbox::new();
    let flags = "--shape dead-cycles --sizes 10 --subject builtin:at-end --samples 1";
    assert_eq!(sandbox.run(flags)[0]["dead_blocks"], 50);
    let swept = &sandbox.run(&format!(
        "{flags} --passes jump-threading,remove-unreachable"
    ))[0];
    assert_eq!(
        (
            number(swept, "dead_blocks"),
            number(swept, "dead_debug_values")
        ),
        (0, 0)
    );
}

#[test]
fn dhat_and_the_counting_allocator_agree_on_the_peak() {
    let sandbox = Sandbox::new();
    for subject in ["builtin:at-end", "builtin:in-loop"] {
        let printed = sandbox
            .ok(&format!(
                "profile --shape hub --size 60 --subject {subject} --out {subject}"
            ))
            .stdout;
        let profile = sandbox.json(&format!("{subject}/dhat-heap.json"));
        let dhat: u64 = profile["pps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|stack| number(stack, "gb"))
            .sum();
        let point = &sandbox.run(&format!(
            "--shape hub --sizes 60 --subject {subject} --samples 1"
        ))[0];
        assert_eq!(dhat, number(point, "peak_heap_bytes"));
        assert_contains(&printed, "the input module");
        assert_contains(&printed, "  dbgstress_passes::jump_threading::");
        assert!(!printed.contains("unknown code"), "{printed}");
    }
}

#[test]
fn files_of_one_name_in_a_folder_stay_apart() {
    let sandbox = Sandbox::new();
    for (path, size) in [("in/a/m.ll", 3), ("in/b/m.ll", 4), ("in/n.ll", 5)] {
        sandbox.write(path, sandbox.ok(&format!("gen hub --size {size}")).stdout);
    }
    sandbox.write("in/notes.txt", "no IR");
    let points = sandbox.run("--input in --subject builtin:off --samples 1");
    let found: Vec<_> = points
        .iter()
        .map(|point| {
            (
                point["workload"].as_str().unwrap(),
                number(point, "debug_values_in"),
            )
        })
        .collect();
    assert_eq!(found, [("in/a/m.ll", 3), ("in/b/m.ll", 4), ("n.ll", 5)]);
}
