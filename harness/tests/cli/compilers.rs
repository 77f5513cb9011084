//! clang, rustc and the whole of llc as subjects.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const HEAP: &str = "peak_heap_bytes";

fn heap_culprit(sandbox: &Sandbox, workload: &str) -> Value {
    let growth = sandbox.json("out/growth.json");
    let mut culprits = growth["culprits"].as_array().unwrap().iter();
    let found =
        culprits.find(|culprit| culprit["workload"] == workload && culprit["metric"] == HEAP);
    found.unwrap()["pass"].clone()
}

#[test]
#[ignore = "needs clang-22"]
fn the_inline_tree_is_exponential_only_with_debug_info() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--family inline-tree --sizes 10,11,12,13,14,15 --subject clang:clang-22 --samples 1");
    assert_eq!(
        sandbox.class("inline-tree", "clang:clang-22", HEAP),
        "exponential"
    );
    let without = sandbox.class("inline-tree", "clang:clang-22/g0", HEAP);
    assert!(
        ["constant", "linear"].contains(&without.as_str()),
        "{without}"
    );
}

#[test]
#[ignore = "needs clang-22"]
fn six_families_have_six_guilty_passes() {
    let guilty = [
        ("trace-switch", "JumpThreadingPass"),
        ("inline-tree", "InlinerPass"),
        ("sroa-unrolled", "SROAPass"),
        ("salvage-chain", "InstCombinePass"),
        ("vars-by-blocks", "Live DEBUG_VALUE analysis"),
        ("escaped-locals", "Assignment Tracking Analysis"),
    ];
    let sandbox = Sandbox::new();
    let families = guilty.map(|(family, _)| family).join(",");
    sandbox.run(&format!(
        "--family {families} --subject clang:clang-22 --samples 1"
    ));
    for (family, pass) in guilty {
        assert_eq!(heap_culprit(&sandbox, family), pass);
    }
}

#[test]
#[ignore = "needs rustc 1.95, whose stack a chain of lets overflows"]
fn a_crash_of_rustc_is_a_result_and_its_heap_is_counted() {
    let points =
        Sandbox::new().run("--family let-chain-rs --sizes 4000 --subject rustc:rustc --samples 1");
    assert!(points[0]["status"] == "crashed" && points[1]["status"] == "ok");
    assert!(number(&points[1], HEAP) > 1 << 20);
}

#[test]
#[ignore = "needs clang-22"]
fn a_crash_of_clang_is_not_charged_with_the_symbolizer() {
    let sandbox = Sandbox::new();
    sandbox.write("crash.c", "#pragma clang __debug crash\n");
    let point = &sandbox.run("--input crash.c --subject clang:clang-22 --memory-limit 16MiB")[0];
    assert_eq!(point["status"], "crashed");
    assert!(!point["note"].to_string().contains("statically"));
}

#[test]
#[ignore = "needs llc-22"]
fn llc_runs_all_of_its_passes_on_numbered_files_and_says_where_else_it_stops() {
    let sandbox = Sandbox::new();
    for size in [8, 100] {
        sandbox.ok(&format!("gen fan-in --size {size} -o case-{size}.ll"));
    }
    let point = &sandbox.run("--family case-{n}.ll --subject llc:llc-22 --samples 1")[1];
    assert!(point["size"] == 100 && point["passes"][0] == "all");
    assert!(number(point, "debug_section_bytes") > 0);
    assert!(point["debug_values_out"].is_null() && point["note"].is_string());

    let said = sandbox
        .ok("run --input case-8.ll --subject llc:llc-22 --out stopped")
        .stdout;
    assert_contains(&said, "branch-folder");
    for file in ["summary.md", "index.html", "results.csv"] {
        assert_contains(&sandbox.read(&format!("stopped/{file}")), "branch-folder");
    }
}

#[test]
#[ignore = "needs opt-22"]
fn a_file_that_fills_its_last_page_has_the_heap_of_any_other() {
    let sandbox = Sandbox::new();
    let mut module = sandbox.ok("gen funnel --size 1000").stdout;
    module += &"\n".repeat(4096 - module.len() % 4096);
    sandbox.write("in/a.ll", &module);
    sandbox.write("in/b.ll", module + "\n");
    let points = sandbox.run("--input in --subject opt:opt-22 --samples 1");
    assert!(number(&points[0], HEAP).abs_diff(number(&points[1], HEAP)) < 1024);
}

#[test]
#[ignore = "needs opt-10, opt-14 and opt-22"]
fn the_passes_have_a_peak_and_a_time_of_their_own() {
    let points = Sandbox::new().run(
        "--shape funnel --sizes 1000 --passes sroa,instcombine --samples 1 --subject opt:opt-10,opt:opt-14,opt:opt-22",
    );
    for point in &points {
        assert!(number(point, "pass_peak_heap_bytes") <= number(point, HEAP));
        let seconds = |field: &str| point[field][0].as_f64().unwrap();
        assert!((1e-6..seconds("cpu_seconds")).contains(&seconds("pass_seconds")));
        assert!(point["phases"].as_array().unwrap().len() > 2, "{point}");
    }
}

#[test]
#[ignore = "needs opt-14, opt-19 and opt-22"]
fn the_worst_finding_names_the_bad_release() {
    let said = Sandbox::new().ok(
        "run --shape hub --sizes 50,100,200,400,800 --samples 1 --subject opt:opt-14,opt:opt-19,opt:opt-22",
    );
    assert_contains(&said.stdout, "Worst: hub under opt:opt-22");
}
