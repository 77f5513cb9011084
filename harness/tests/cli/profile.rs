//! `profile` on real tools, and on a C program that stands for one.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const MIB: u64 = 1 << 20;
const TOOL: &str = "--input a.c --command 't=./tool {debug} {input} -o {output}'";
const ASSIGNMENTS: &str = "Assignment Tracking Analysis";
const LIVE_VALUES: &str = "Live DEBUG_VALUE analysis";

/// What was printed, and `profile.json`.
#[track_caller]
fn profile(sandbox: &Sandbox, args: &str) -> (String, Value) {
    let _ = std::fs::remove_dir_all(sandbox.path("out"));
    let printed = sandbox.ok(&format!("profile --out out {args}")).stdout;
    (printed, sandbox.json("out/profile.json"))
}

fn with_tool(flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.build_tool("passes.c", flags);
    sandbox.write("a.c", "int a;");
    sandbox
}

fn frame(site: &Value, index: usize) -> &str {
    site["frames"][index].as_str().unwrap()
}

#[track_caller]
fn assert_near(found: u64, wanted: u64) {
    assert!(
        found.abs_diff(wanted) <= wanted / 10,
        "{found} is not about {wanted}"
    );
}

#[test]
fn a_pass_below_the_peak_shows_what_debug_info_adds_to_it() {
    let sandbox = with_tool("");
    let (printed, found) = profile(&sandbox, &format!("{TOOL} --pass small"));
    assert_eq!(found["pass"], "Small");
    // The module is the same on both sides, and the garbage is gone.
    let [site] = &found["sites"].as_array().unwrap()[..] else {
        panic!("{found}");
    };
    assert_contains(frame(site, 0), "make_records at tool+0x");
    assert_contains(frame(site, 1), "main at tool+0x");
    assert_near(number(site, "bytes"), 80_000 * 96);
    assert_near(number(site, "without_bytes"), 20_000 * 96);
    assert_near(number(site, "blocks"), 80_000);
    assert_eq!(site["usual_block_bytes"], 96);
    assert_contains(&printed, "when Small holds most");
    assert_contains(&printed, frame(site, 0));

    let dhat = sandbox.json("out/dhat-heap.json");
    let points = dhat["pps"].as_array().unwrap().iter();
    assert_near(
        points.map(|point| number(point, "gb")).sum(),
        3_000_000 + 100_000 * 96,
    );
    assert_eq!(
        profile(&sandbox, &format!("{TOOL} --pass Small")).1["sites"][0]["key"],
        site["key"]
    );
}

#[test]
fn large_blocks_are_exact_at_the_peak_and_in_a_pass_that_one_side_lacks() {
    let sandbox = with_tool("");
    // No pass is guilty, since the peak rises by little.
    for flag in ["", "--peak"] {
        let (_, found) = profile(&sandbox, &format!("{TOOL} {flag}"));
        assert_eq!(found["pass"], Value::Null);
        assert_contains(frame(&found["sites"][0], 0), "make_table");
        assert_eq!(found["sites"][0]["bytes"], 1_000_000);
        assert_eq!(found["sites"][0]["error_bytes"], 0);
    }
    assert_eq!(
        profile(&sandbox, &format!("{TOOL} --pass la")).1["pass"],
        "Large"
    );
    let (_, found) = profile(&sandbox, &format!("{TOOL} --pass Only"));
    assert_eq!(found["sites"].as_array().unwrap().len(), 1);
    assert_eq!(found["sites"][0]["bytes"], 500_000);
}

#[test]
fn a_frame_without_a_symbol_is_an_offset_and_never_the_nearest_name() {
    let sandbox = with_tool("");
    let args = format!("{TOOL} --pass Small");
    let named = profile(&sandbox, &args).1["sites"][0].take();
    sandbox.shell("strip --strip-symbol=make_records tool");
    let stripped = profile(&sandbox, &args).1["sites"][0].take();
    assert_eq!(
        format!("make_records at {}", frame(&stripped, 0)),
        frame(&named, 0)
    );
    assert_eq!(frame(&stripped, 1), frame(&named, 1));
}

#[test]
fn a_compile_that_hits_the_limit_is_profiled_up_to_there() {
    let args = format!("{TOOL} --memory-limit 10MB --pass Small");
    let (printed, found) = profile(&with_tool(""), &args);
    assert_contains(&printed, "(cut short: memory-limit) with -g");
    assert_near(number(&found["sites"][0], "bytes"), 7_000_000 - 20_000 * 96);
}

#[test]
fn what_cannot_be_profiled_is_refused_with_its_reason() {
    let sandbox = with_tool("");
    sandbox.refuses(
        &format!("profile {TOOL} --pass Smell"),
        "did you mean `Small`",
    );
    sandbox.script("build", "touch built");
    sandbox.refuses("profile -- ./build", "a compiler's or a linker's own");
    assert!(!sandbox.path("built").exists());
    sandbox.write("b.c", "int b;");
    sandbox.refuses("profile -- cc -c a.c b.c", "several compiles");
    sandbox.build_tool("passes.c", "-static");
    sandbox.refuses(&format!("profile {TOOL}"), "linked statically");
    assert!(!sandbox.path("dbgstress-out").exists());
}

#[test]
#[ignore = "needs opt-22"]
fn jump_threading_holds_its_clones_of_records() {
    let (_, found) = profile(
        &Sandbox::new(),
        "--shape hub --size 300 --subject opt:opt-22",
    );
    assert_eq!(found["pass"], "JumpThreadingPass");
    assert_contains(
        frame(&found["sites"][0], 0),
        "DbgMarker::cloneDebugInfoFrom",
    );
    assert_near(number(&found["sites"][0], "blocks"), 300 * 300);
}

#[test]
#[ignore = "needs clang-22, llc-22, lld-22, gcc and a rustc whose passes can be watched"]
fn every_kind_of_tool_has_its_guilty_pass_and_sites() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family spilled-arguments --size 150 -o a.c");
    sandbox.shell("clang-22 -O2 -g -flto -fPIC -c a.c -o a.bc");
    for (args, pass) in [
        ("-- llc-22 -filetype=obj a.bc", LIVE_VALUES),
        ("-- ld.lld-22 -shared a.bc -o a.so", LIVE_VALUES),
        (
            "--family vars-by-blocks --size 600 --subject gcc:gcc",
            "vartrack",
        ),
        (
            "--family inline-tree-rs --size 13 --subject rustc:rustc",
            "inline",
        ),
    ] {
        let (printed, found) = profile(&sandbox, args);
        assert_eq!(found["pass"], pass, "{printed}");
        let sites = found["sites"].as_array().unwrap();
        let total: u64 = sites.iter().map(|site| number(site, "bytes")).sum();
        assert!(total > 4 * MIB, "{printed}");
        assert!(!frame(&sites[0], 0).contains("malloc"), "{printed}");
    }
}

#[test]
#[ignore = "needs clang-22, opt-22 and llvm-extract-22"]
fn a_bug_report_has_three_sites_of_which_the_first_is_the_records_that_are_blamed() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family trace-switch --size 250 -o a.cpp");
    sandbox.ok("blame --out out -- clang++-22 -O2 -g -c a.cpp");
    let report = sandbox.read("out/bug-report/report.md");
    let (_, listing) = report
        .split_once("What holds the memory when JumpThreadingPass holds most")
        .unwrap();
    let sites = Vec::from_iter(listing.split("(blocks: ").skip(1));
    assert_eq!(sites.len(), 3, "{report}");
    assert_contains(sites[0], "cloneDebugInfoFrom");
    let blocks = sites[0].split_once(", usually").unwrap().0.replace(',', "");
    let cause = &sandbox.json("out/blame.json")["units"][0]["causes"][0];
    assert_near(blocks.parse().unwrap(), number(cause, "records"));
}

#[test]
#[ignore = "needs clang-22 and a corpus"]
fn two_families_have_the_sites_of_pcre2s_two_costs() {
    let sandbox = Sandbox::new();
    sandbox.shell(r#"xz -dc "$DBGSTRESS_CORPUS/programs/pcre2-dfa.i.xz" > a.i"#);
    let top_two = |found: &Value| {
        let mut frames = [0, 1].map(|rank| found["sites"][rank]["frames"].to_string());
        frames.sort();
        frames
    };
    for (pass, family, size, each) in [
        (ASSIGNMENTS, "escaped-state", 300, 47 * MIB),
        (LIVE_VALUES, "spilled-arguments", 150, 30 * MIB),
    ] {
        let command = "clang-22 -w -O1 -fsanitize=address -g -c a.i";
        let (_, real) = profile(&sandbox, &format!("--pass '{pass}' -- {command}"));
        assert_near(number(&real["sites"][0], "bytes"), each);
        assert_near(number(&real["sites"][1], "bytes"), each);
        let args = format!("--family {family} --size {size} --subject clang:clang-22");
        let (_, generated) = profile(&sandbox, &args);
        assert_eq!(generated["pass"], pass);
        assert_eq!(top_two(&generated), top_two(&real));
    }
}
