//! The gate.

use bytesize::ByteSize;
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const CHECK: &str = "check --baseline base.json";
const HUB: &str = "--shape hub --sizes 50,100,200,400";

fn with_baseline(selection: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{CHECK} --update {selection}"));
    sandbox
}

#[test]
fn an_unchanged_subject_passes_and_rewrites_the_same_bytes() {
    let sandbox = with_baseline("--shape hub,fan-in --sizes 10,20");
    let written = sandbox.read("base.json");
    assert_contains(&sandbox.ok(CHECK).stdout, "check passed: 22 points");
    assert_contains(
        &sandbox
            .ok(&format!("{CHECK} --shape hub --subject builtin:off"))
            .stdout,
        "passed: 2 points",
    );
    for narrowed in ["", "--shape fan-in"] {
        sandbox.ok(&format!("{CHECK} --update {narrowed}"));
        assert_eq!(sandbox.read("base.json"), written);
    }
}

#[test]
fn a_weakened_cleanup_fails() {
    let sandbox = with_baseline(&format!("{HUB} --subject ours=builtin:amortized"));
    let said = sandbox
        .exits(
            1,
            &format!("{CHECK} --subject ours=builtin:at-end --out out"),
        )
        .stdout;
    assert_contains(&said, "regression: hub, ours, size 400: ");
    for wanted in [
        "debug_values_peak",
        "peak_heap_bytes",
        "linear -> quadratic",
    ] {
        assert_contains(&said, wanted);
    }
    assert_eq!(said.matches("regression: hub").count(), 1);
    assert_contains(&sandbox.read("out/check.md"), "# dbgstress check failed");
}

#[test]
fn a_baseline_ten_percent_lower_fails_with_both_figures() {
    let sandbox = with_baseline(&format!("{HUB} --subject builtin:in-loop"));
    let mut baseline = sandbox.json("base.json");
    let mut expected = Vec::new();
    for point in baseline["series"][0]["points"].as_array_mut().unwrap() {
        let (size, heap) = (number(point, "size"), number(point, "peak_heap_bytes"));
        point["peak_heap_bytes"] = Value::from(heap * 9 / 10);
        expected.push(format!(
            "regression: hub, builtin:in-loop, size {size}: peak_heap_bytes {} -> {}",
            ByteSize(heap * 9 / 10),
            ByteSize(heap)
        ));
    }
    sandbox.write("base.json", baseline.to_string());
    let said = sandbox.exits(1, CHECK).stdout;
    assert!(expected.iter().any(|line| said.starts_with(line)), "{said}");
    sandbox.ok(&format!("{CHECK} --tolerance peak_heap_bytes=12"));
}

#[test]
fn a_new_limit_and_a_dropped_size_fail() {
    let sandbox = with_baseline(&format!("{HUB} --subject builtin:off"));
    assert_contains(
        &sandbox
            .exits(1, &format!("{CHECK} --memory-limit 1MiB"))
            .stdout,
        "ok -> memory-limit",
    );
    assert_contains(
        &sandbox
            .exits(1, &format!("{CHECK} --sizes 50,100,200"))
            .stdout,
        "missing: hub, builtin:off, size 400",
    );
}

#[test]
fn a_changed_or_deleted_file_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.ll", sandbox.ok("gen hub --size 5").stdout);
    sandbox.ok("gen funnel --size 5 -o in/b.ll");
    sandbox.ok(&format!(
        "{CHECK} --update --input in --subject builtin:off"
    ));
    sandbox.ok("gen hub --size 6 -o in/a.ll");
    std::fs::remove_file(sandbox.path("in/b.ll")).unwrap();
    for flags in ["", "--input in"] {
        let said = sandbox.exits(1, &format!("{CHECK} {flags}")).stdout;
        assert_contains(&said, "changed workload: a.ll");
        assert_contains(&said, "missing: b.ll");
        assert!(!said.contains("regression"), "{said}");
    }
}

#[test]
fn two_subjects_of_one_run_are_compared() {
    let sandbox = Sandbox::new();
    let flags = "check --shape cold-hub --sizes 50,100";
    sandbox.exits(
        1,
        &format!("{flags} --subject builtin:at-end --against builtin:amortized"),
    );
    let said = sandbox.ok(&format!("{flags} --subject old=builtin:at-end,builtin:amortized --against old --tolerance cfg_steps=20")).stdout;
    assert_contains(
        &said,
        "improvement: cold-hub, builtin:amortized, size 100: ",
    );
    assert_contains(&said, "peak_heap_bytes");
}

#[test]
fn a_check_that_would_judge_nothing_is_refused() {
    let sandbox = with_baseline("--shape hub --sizes 5");
    sandbox.refuses("check", "--update creates it");
    sandbox.refuses(
        &format!("{CHECK} --shape funnel --sizes 5"),
        "nothing could be compared",
    );
    sandbox.refuses(
        &format!("{CHECK} --tolerance pass_seconds=10"),
        "holds no pass_seconds",
    );
    sandbox.refuses(
        "check --shape hub --sizes 5 --subject builtin:off --against builtin:off",
        "nothing could be compared",
    );
}

#[test]
fn a_reference_that_fails_everywhere_compared_nothing() {
    let sandbox = Sandbox::new();
    let flags = "check --shape hub --sizes 5 --no-time --subject opt:./fake-opt --against";
    sandbox.refuses(
        &format!("{flags} opt:/bin/false"),
        "refuses its command line",
    );
    sandbox.refuses(
        &format!("{flags} old=opt:./fake-opt --subject-arg old=--fake=crash"),
        "nothing could be compared",
    );
}

#[test]
fn more_steps_on_the_graph_fail() {
    let sandbox = with_baseline("--shape phi-fold --sizes 50 --subject builtin:off");
    let mut baseline = sandbox.json("base.json");
    let point = &mut baseline["series"][0]["points"][0];
    point["cfg_steps"] = Value::from(number(point, "cfg_steps") * 95 / 100);
    sandbox.write("base.json", baseline.to_string());
    assert_contains(&sandbox.exits(1, CHECK).stdout, "size 50: cfg_steps");
}

#[test]
fn an_update_changes_only_what_it_measures() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.ll", sandbox.ok("gen hub --size 5").stdout);
    sandbox.ok(&format!(
        "{CHECK} --update --shape hub --sizes 5 --input in/a.ll"
    ));
    let written = sandbox.read("base.json");
    for setting in ["--memory-limit 1GiB", "--tolerance work=50"] {
        sandbox.exits(2, &format!("{CHECK} --update --shape hub {setting}"));
    }
    let mut elsewhere = sandbox.command("check --baseline ../base.json --update");
    let refused = elsewhere.current_dir(sandbox.path("in")).output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
    assert_contains(&String::from_utf8(refused.stderr).unwrap(), "a.ll");
    assert_eq!(sandbox.read("base.json"), written);
}

#[test]
fn any_figure_takes_a_tolerance_and_line_endings_change_no_workload() {
    let sandbox = Sandbox::new();
    let module = sandbox.ok("gen hub --size 5").stdout;
    sandbox.write("a.ll", &module);
    sandbox.ok(&format!(
        "{CHECK} --update --input a.ll --tolerance instructions_out=0"
    ));
    assert_eq!(
        sandbox.json("base.json")["tolerance_percent"]["instructions_out"],
        0.0
    );
    sandbox.write("a.ll", format!("\u{feff}{}", module.replace('\n', "\r\n")));
    sandbox.ok(CHECK);
}

#[test]
fn the_manuals_recipe_finds_the_commit_that_blew_up() {
    let manual = include_str!("../../../docs/ci.md");
    let recipe = manual
        .split("```sh\n")
        .find(|block| block.starts_with("#!/bin/sh"));
    let sandbox = Sandbox::new();
    sandbox.write("bisect.sh", recipe.unwrap().split("```").next().unwrap());
    sandbox.build_tool("hungry.c", "");
    sandbox.write("n.c.jinja", "{{ n }}");
    let log = sandbox.shell(
        r#"git init -q repo && cd repo
        export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t GIT_COMMITTER_NAME=t GIT_COMMITTER_EMAIL=t
        for commit in 1:linear 2:linear 3:linear 4: 5:linear 6:square 7:square 8:square; do
            echo "${commit#*:}" >law && git add law && git commit -q --allow-empty -m "$commit"
        done
        build='test -n "$(cat law)" && echo "exec ../tool $(cat law) \$1 \$2" >compiler'
        git checkout -q HEAD~7 && sh -c "$build"
        dbgstress check --baseline ../good.json --update --no-time --family ../n.c.jinja \
            --sizes 20,40 --command 'ours=sh compiler {input} {debug}'
        git bisect start @{-1} HEAD
        git bisect run sh ../bisect.sh ../good.json sh -c "$build"
        git log -1 --format=first=%s refs/bisect/bad"#,
    );
    assert_contains(&log, "first=6:square");
}

#[test]
fn a_narrowed_update_leaves_a_baseline_that_can_be_checked() {
    let sandbox =
        with_baseline("--shape hub,ladder --sizes 4 --no-time --subject a=opt:./fake-opt");
    let update = format!("{CHECK} --update --no-time --shape hub");
    let written = sandbox.read("base.json");
    for change in ["--subject a=builtin:off", "--subject-arg a=-x"] {
        sandbox.refuses(&format!("{update} {change}"), "a is run in another way");
        assert_eq!(sandbox.read("base.json"), written);
    }
    sandbox.shell("mv fake-opt moved-opt");
    sandbox.ok(&format!("{update} --subject a=opt:./moved-opt"));
    let series = &sandbox.json("base.json")["series"];
    assert_eq!(series[1]["workload"], "ladder");
    assert_eq!(series[1]["subject_name"], "opt:./moved-opt");
}

#[test]
fn a_suite_without_sizes_is_checked_at_the_baselines() {
    let sandbox = Sandbox::new();
    sandbox.write("n.ll.jinja", "@n = global i32 {{ n }}\n");
    sandbox.write(
        "suite.toml",
        "[[sweep]]\nfamilies = ['n.ll.jinja']\nsubjects = ['builtin:off']\n",
    );
    // These stand for the sizes of a climb on a slower or a faster machine.
    sandbox.ok(&format!(
        "{CHECK} --suite suite.toml --update --sizes 4,7,11"
    ));
    assert_eq!(
        sandbox.ok(&format!("{CHECK} --suite suite.toml")).stdout,
        "check passed: 3 points compared with the baseline\n"
    );
}

#[test]
fn narrowing_does_not_take_a_file_for_its_namesake() {
    let sandbox = Sandbox::new();
    sandbox.write("a/m.ll", "@a = global i32 1\n");
    sandbox.write("b/m.ll", "@b = global i32 2\n");
    sandbox.ok(&format!("{CHECK} --update --input a --subject builtin:off"));
    let added = sandbox.ok(&format!("{CHECK} --update --input b --subject builtin:off"));
    assert_contains(&added.stdout, "1 series measured, 1 kept");

    sandbox.write(
        "suite.toml",
        "[[sweep]]\ninputs = ['a', 'b']\nsubjects = ['builtin:off']\n",
    );
    let check = "check --baseline both.json --suite suite.toml";
    sandbox.ok(&format!("{check} --update"));
    let narrowed = sandbox.ok(&format!("{check} --input b"));
    assert_contains(&narrowed.stdout, "check passed: 1 point");
}

#[test]
#[ignore = "needs clang-22, and a corpus with programs/pcre2-dfa.i.xz"]
fn a_real_pass_that_grows_under_a_later_peak_fails() {
    let sandbox = Sandbox::new();
    sandbox.shell(r#"xz -dc "$DBGSTRESS_CORPUS/programs/pcre2-dfa.i.xz" >pcre2-dfa.i"#);
    let flags = "['-w', '-O1', '-fsanitize=address'";
    sandbox.write(
        "suite.toml",
        format!(
            "timeout = '5m'\n[[sweep]]\ninputs = ['pcre2-dfa.i']\ndebug-info = 'on'\nsubjects = [
            {{ label = 'old', name = 'clang:clang-22', args = {flags}, '-mllvm', '-mem-loc-frag-fill=false'] }},
            {{ label = 'new', name = 'clang:clang-22', args = {flags}] }}]"
        ),
    );
    let said = sandbox.exits(1, "check --suite suite.toml --against old --no-time");
    let row = "regression: pcre2-dfa.i, new: heap in Assignment Tracking Analysis ";
    assert_contains(&said.stdout, row);
}
