//! The heap probe, on a C program. Building jemalloc needs a C compiler too.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::process::Command;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, fixture, number};

const MIB: u64 = 1 << 20;
const DIRECT: &str = "--subject t=opt:./tool";
const WRAPPED: &str = "--subject t=opt:./fake-opt --subject-arg t=--fake=exec";

fn with_tool(cc_flags: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut cc = Command::new("cc");
    cc.arg("-fno-builtin")
        .args(cc_flags)
        .arg(fixture("allocate.c"))
        .arg("-o")
        .arg(sandbox.path("tool"));
    assert!(cc.status().unwrap().success());
    sandbox
}

fn measure(sandbox: &Sandbox, flags: &str) -> Value {
    sandbox
        .run(&format!("--shape hub --sizes 5 {flags}"))
        .remove(0)
}

#[test]
fn every_entry_point_is_counted_to_the_byte() {
    let point = measure(
        &with_tool(&[]),
        &format!("{DIRECT} --subject-arg t=--entry-points"),
    );
    let held = 1_111_111 + 65_536;
    assert_eq!(point["status"], "ok");
    assert_eq!(point["peak_heap_bytes"], held);
    assert_eq!(point["allocated_bytes"], 2 * (held + 12));
    assert_eq!(point["allocations"], 2 * 11);
    assert_eq!(point["input_heap_bytes"], 0);
}

#[test]
fn the_probe_enforces_the_limit_and_its_peak_survives_a_kill() {
    let sandbox = with_tool(&[]);
    for subject in [DIRECT, WRAPPED] {
        let point = measure(&sandbox, &format!("{subject} --memory-limit 20MiB"));
        assert_eq!(point["status"], "memory-limit");
        assert_eq!(point["peak_heap_bytes"], 20 * MIB);
    }
    let point = measure(
        &sandbox,
        &format!("{DIRECT} --subject-arg t=--then-hang --timeout 3s"),
    );
    assert_eq!(point["status"], "timeout");
    assert_eq!(point["peak_heap_bytes"], 100 * MIB);
}

fn falls_back_to_rss(cc_flags: &[&str], reason: &str) {
    let sandbox = with_tool(cc_flags);
    for subject in [DIRECT, WRAPPED] {
        let point = measure(&sandbox, subject);
        assert_eq!(point["status"], "ok");
        assert!(
            point["peak_heap_bytes"].is_null() && point["allocations"].is_null(),
            "{point}"
        );
        assert!(
            (100 * MIB..130 * MIB).contains(&number(&point, "peak_rss_bytes")),
            "{point}"
        );
        assert_contains(point["note"].as_str().unwrap(), reason);
        assert_eq!(
            measure(&sandbox, &format!("{subject} --memory-limit 50MiB"))["status"],
            "memory-limit"
        );
    }
}

#[test]
fn a_private_allocator_falls_back_to_rss() {
    falls_back_to_rss(&["-DOWN_ALLOCATOR"], "own allocator");
}

#[test]
#[ignore = "needs a static glibc"]
fn a_static_binary_falls_back_to_rss() {
    falls_back_to_rss(&["-static"], "linked statically");
}

#[test]
#[ignore = "needs the C compiler's AddressSanitizer"]
fn a_sanitizer_build_runs_without_the_probe() {
    let point = measure(
        &with_tool(&["-fsanitize=address"]),
        &format!("{DIRECT} --subject-arg t=--entry-points"),
    );
    assert_eq!(point["status"], "ok", "{point}");
    assert!(point["peak_heap_bytes"].is_null());
    assert_contains(point["note"].as_str().unwrap(), "sanitizer");
}
