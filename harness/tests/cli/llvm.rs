//! Real LLVM as a subject.

use std::process::Command;

use crate::sandbox::{Sandbox, assert_contains, number};

const HUB: &str = "--shape hub --sizes 50,100,200,400,800 --samples 1";

#[test]
#[ignore = "needs opt-19 and opt-22"]
fn the_hub_is_linear_on_19_and_quadratic_on_22() {
    let sandbox = Sandbox::new();
    let points = sandbox.run(&format!(
        "{HUB} --subject opt:opt-19,opt:opt-22,builtin:at-end"
    ));
    assert_eq!(
        sandbox.class("hub", "opt:opt-19", "peak_heap_bytes"),
        "linear"
    );
    assert_eq!(
        sandbox.class("hub", "opt:opt-22", "peak_heap_bytes"),
        "quadratic"
    );
    let [.., real, builtin] = &points[..] else {
        panic!()
    };
    for field in [
        "input_hash",
        "debug_values_in",
        "debug_values_out",
        "blocks_in",
    ] {
        assert_eq!(real[field], builtin[field], "{field}");
    }
    assert!(number(real, "input_heap_bytes") * 10 < number(real, "peak_heap_bytes"));
    assert!(real["pass_seconds"][0].as_f64().unwrap() > 0.0);
}

#[test]
#[ignore = "needs opt-19 and opt-22"]
fn the_gate_fails_22_against_19_and_passes_22_against_its_own_baseline() {
    let sandbox = Sandbox::new();
    let said = sandbox
        .exits(
            1,
            &format!("check {HUB} --no-time --subject opt:opt-22 --against opt:opt-19"),
        )
        .stdout;
    for wanted in [
        "heap in JumpThreadingPass",
        "-> quadratic",
        "between 19 and 22",
    ] {
        assert_contains(&said, wanted);
    }
    sandbox.ok("check --update --shape hub --sizes 100 --subject opt:opt-22 --tolerance peak_heap_bytes=0.1");
    assert_eq!(
        sandbox.ok("check").stdout,
        "check passed: 1 point compared with the baseline\n"
    );
}

#[test]
#[ignore = "needs opt-22"]
fn limits_bitcode_and_bad_input_on_real_opt() {
    let sandbox = Sandbox::new();
    let module = sandbox.ok("gen hub --size 300").stdout;
    sandbox.write(
        "in/unversioned.ll",
        module.replace("Debug Info Version", "Other"),
    );
    sandbox.write("in/malformed.ll", &module[..module.len() / 2]);
    sandbox.write("hub.ll", module);
    let mut assemble = Command::new("opt-22");
    assert!(
        assemble
            .args(["hub.ll", "-o", "in/hub.bc"])
            .current_dir(sandbox.path(""))
            .status()
            .unwrap()
            .success()
    );

    let points = sandbox
        .run("--input in --subject opt:opt-22 --samples 1 --passes function(sroa,jump-threading)");
    let statuses: Vec<_> = points
        .iter()
        .map(|point| point["status"].as_str().unwrap())
        .collect();
    assert_eq!(statuses, ["ok", "rejected", "rejected"]);
    assert_eq!(points[0]["debug_values_in"], 300);

    let limited = &sandbox.run("--input hub.ll --subject opt:opt-22 --memory-limit 8MiB")[0];
    assert_eq!(limited["status"], "memory-limit");
    assert!((7 << 20..=8 << 20).contains(&number(limited, "peak_heap_bytes")));
}

#[test]
#[ignore = "needs opt-22"]
fn opt_leaves_dead_cycles() {
    let point =
        &Sandbox::new().run("--shape dead-cycles --sizes 20 --subject opt:opt-22 --samples 1")[0];
    assert_eq!(
        (
            number(point, "dead_blocks"),
            number(point, "dead_debug_values")
        ),
        (100, 100)
    );
}

#[test]
#[ignore = "needs llc-22"]
fn llc_is_quadratic_on_fan_in() {
    let sandbox = Sandbox::new();
    let points =
        sandbox.run("--shape fan-in --sizes 25,50,100,200,400 --subject llc:llc-22 --samples 1");
    assert!(
        points[4]["debug_values_in"] == 400 && number(&points[4], "debug_values_out") >= 400 * 400
    );
    for metric in ["debug_values_out", "peak_heap_bytes"] {
        assert_eq!(sandbox.class("fan-in", "llc:llc-22", metric), "quadratic");
    }
}
