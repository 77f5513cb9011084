//! The heap probe, on a C program. Building jemalloc needs a C compiler too.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const MIB: u64 = 1 << 20;
const DIRECT: &str = "--subject t=opt:./tool";
const WRAPPED: &str = "--subject t=opt:./fake-opt --subject-arg t=--fake=exec";

fn with_tool(cc_flags: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.build_tool("allocate.c", &cc_flags.join(" "));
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

#[test]
fn memory_that_bypasses_malloc_is_not_called_a_heap() {
    falls_back_to_rss(&["-DMAPPED"], "does not come from malloc");
}

#[test]
fn a_program_may_fill_all_that_malloc_usable_size_promises() {
    let flags = format!("{DIRECT} --subject-arg t=--fill-usable");
    assert_eq!(measure(&with_tool(&[]), &flags)["peak_heap_bytes"], 1000);
}

/// The heap is the tool's own, or else absent; and the limit holds either way.
fn is_never_the_wrappers_heap(cc_flags: &[&str]) {
    let sandbox = with_tool(cc_flags);
    for wrapper in ["exec env -i", "env -i", "exec nice", "exec timeout 60", ""] {
        sandbox.script("wrapper", &format!("{wrapper} ./tool \"$@\"\nexit $?"));
        let point = measure(&sandbox, "--subject opt:./wrapper --samples 1");
        match point["peak_heap_bytes"].as_u64() {
            Some(heap) => assert_eq!(heap, 100 * MIB, "{wrapper}"),
            None => assert_contains(point["note"].as_str().unwrap(), "RSS stands in"),
        }
        assert!(number(&point, "peak_rss_bytes") >= 100 * MIB, "{wrapper}");
        let limited = measure(&sandbox, "--subject opt:./wrapper --memory-limit 50MiB");
        assert_eq!(limited["status"], "memory-limit", "{wrapper}");
    }
}

#[test]
fn a_wrapper_is_not_taken_for_its_tool() {
    is_never_the_wrappers_heap(&[]);
}

#[test]
#[ignore = "needs a static glibc"]
fn a_wrapper_is_not_taken_for_its_static_tool() {
    is_never_the_wrappers_heap(&["-static"]);
}

fn a_rebuild_is_seen(cc_flags: &str) {
    let sandbox = Sandbox::new();
    sandbox.script("wrapper", "PATH=$PWD:$PATH\nexec tool \"$@\"");
    let [first, again, patched] = ["-O0", "-O0", "-O1"].map(|level| {
        sandbox.build_tool("allocate.c", &format!("{cc_flags} {level}"));
        measure(&sandbox, "--subject opt:./wrapper --samples 1")["build"].take()
    });
    assert_eq!(first, again);
    assert_ne!(first, patched);
}

#[test]
fn a_tool_that_is_rebuilt_behind_a_wrapper_is_another_build() {
    a_rebuild_is_seen("");
}

#[test]
#[ignore = "needs a static glibc"]
fn so_is_a_static_one() {
    a_rebuild_is_seen("-static");
}

#[test]
#[ignore = "needs g++, libjemalloc2, libmimalloc2.0 and libtcmalloc-minimal4"]
fn another_allocator_is_left_to_itself() {
    let sandbox = Sandbox::new();
    // Each of them has an `operator new` that does not call `malloc`.
    sandbox.write(
        "tool.cpp",
        r#"#include <cstdlib>
#include <cstring>
#include <fstream>
int main() {
    std::ofstream("starts", std::ios::app) << "x";
    for (int size = 1; size < 100000; size += 97) {
        free(realloc(memset(calloc(size, 1), 1, size), 2 * size));
        free(memset(operator new(size), 1, size));
    }
    std::ofstream("ends", std::ios::app) << "x";
}"#,
    );
    sandbox.shell("c++ -w tool.cpp -o plain");
    for library in [
        "libjemalloc.so.2",
        "libmimalloc.so.2",
        "libtcmalloc_minimal.so.4",
    ] {
        sandbox.shell(&format!(
            "c++ -w tool.cpp -Wl,--no-as-needed -l:{library} -o linked"
        ));
        sandbox.script(
            "preloaded",
            &format!("LD_PRELOAD=$LD_PRELOAD:{library} exec ./plain"),
        );
        for tool in ["linked", "preloaded"] {
            let point = &sandbox.run(&format!(
                "--shape hub --sizes 5 --samples 1 --command 't=./{tool} {{input}}'"
            ))[0];
            assert_eq!(point["status"], "ok", "{library}, {tool}: {point}");
            assert_contains(point["note"].as_str().unwrap(), "own allocator");
            assert_eq!(
                sandbox.read("starts"),
                sandbox.read("ends"),
                "{library}, {tool}"
            );
        }
    }
}
