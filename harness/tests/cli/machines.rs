//! A baseline holds on another machine.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::sandbox::{Sandbox, assert_contains, fixture};

/// Runs `check` with larger signal stacks, from a long path, on one core and in a large environment.
fn check_elsewhere(sandbox: &Sandbox, baseline: &str) -> String {
    sandbox.build_tool("other-processor.c", "-shared -fPIC");
    sandbox.shell(&format!(
        r#"cp '{baseline}' elsewhere.json
        top=$PWD long=$PWD/$(printf '%0200d/%0200d' 0 0)
        core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
        mkdir -p "$long" && cd "$long"
        TMPDIR=$long LD_PRELOAD=$top/tool PADDING=$(seq 9999) taskset -c "$core" \
            dbgstress check --no-time --baseline "$top/elsewhere.json""#
    ))
}

#[test]
fn a_stack_for_signals_counts_alike_on_every_processor() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "stack.c",
        "#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>
        int main(void) {
            stack_t stack = {.ss_size = sysconf(_SC_SIGSTKSZ) + 65536};
            stack.ss_sp = malloc(stack.ss_size);
            return sigaltstack(&stack, 0) || !malloc(1000);
        }",
    );
    sandbox.shell("cc -fno-builtin stack.c -o stack");
    sandbox.ok(&format!(
        "check --baseline b.json --update --no-time --shape hub --sizes 5 --command 't={} {{input}}'",
        sandbox.path("stack").display()
    ));
    let point = &sandbox.json("b.json")["series"][0]["points"][0];
    assert_eq!(point["peak_heap_bytes"], 65_536 + 1_000);
    let said = check_elsewhere(&sandbox, "b.json");
    assert!(
        said.ends_with("check passed: 1 point compared with the baseline\n"),
        "{said}"
    );
}

#[test]
#[ignore = "needs Debian's opt-19, opt-22, llc-22 and clang-22"]
fn baselines_of_real_tools_pass_elsewhere() {
    let sandbox = Sandbox::new();
    let update = "check --baseline b.json --update --no-time";
    sandbox.ok(&format!(
        "{update} --shape funnel --sizes 50 --subject opt:opt-22"
    ));
    sandbox.ok(&format!(
        "{update} --family lea-window --sizes 1 --subject clang:clang-22"
    ));
    let said = check_elsewhere(&sandbox, "b.json");
    assert!(
        said.ends_with("check passed: 3 points compared with the baseline\n"),
        "{said}"
    );

    let released = fixture("44b76ef/llvm-baseline.json");
    let said = check_elsewhere(&sandbox, released.to_str().unwrap());
    assert!(
        said.ends_with("check passed: 36 points compared with the baseline\n"),
        "{said}"
    );
    assert_contains(&said, "the heap of each pass was not judged at 36 points");
    assert_contains(&said, "lacks a heap that holds on any processor");
}
