//! The gate's judgement of time.

use crate::families::with_compiler;
use crate::sandbox::{Sandbox, assert_contains};

/// Compares a compiler that takes `percent` of the reference's time with that reference.
fn against(percent: u32, flags: &str) -> String {
    format!(
        "check --family n.c.jinja {flags} --command 'old=./tool 100 {{input}}' \
         --command 'new=./tool {percent} {{input}}' --against old"
    )
}

#[test]
#[ignore = "needs Valgrind"]
fn five_percent_more_instructions_fail_and_the_same_number_pass() {
    let sandbox = with_compiler();
    let flags = "--sizes 20 --counter valgrind";
    let output = sandbox.exits(1, &against(105, flags));
    assert!(output.stderr.starts_with("note: Valgrind will count"));
    let said = output.stdout;
    assert_contains(&said, "executed_instructions");
    assert_contains(&said, "+5.0%");
    assert!(
        !sandbox
            .ok(&against(100, flags))
            .stdout
            .contains("time was not judged")
    );
}

#[test]
fn the_verdict_says_when_time_was_not_judged() {
    let said = with_compiler()
        .ok(&against(300, "--sizes 20 --no-time"))
        .stdout;
    assert_contains(&said, "time was not judged");
}

#[test]
#[ignore = "needs Valgrind, opt-19 and opt-22"]
fn the_ladder_is_slower_on_19_than_on_22() {
    let flags = "check --shape ladder --sizes 100 --subject opt:opt-19 --against opt:opt-22";
    let said = Sandbox::new().exits(1, flags).stdout;
    assert_contains(
        &said,
        "regression: ladder, opt:opt-19, size 100: executed_instructions",
    );
}

#[test]
#[ignore = "needs opt-22"]
fn a_timing_report_that_the_user_asks_for_adds_no_second_sample() {
    let points = Sandbox::new().run(
        "--shape hub --sizes 50 --samples 1 --subject o=opt:opt-22 --subject-arg o=-time-passes",
    );
    assert_eq!(points[0]["pass_seconds"].as_array().unwrap().len(), 1);
}
