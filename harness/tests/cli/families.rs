//! Templates, generators and numbered files, on a stand-in for a compiler.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const HEAP: &str = "peak_heap_bytes";
const SIZES: &str = "--sizes 10,20,40,80,160";

pub fn with_compiler() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.build_tool("hungry.c", "");
    sandbox.write("n.c.jinja", "{{ n }}\n");
    sandbox
}

fn compiler(law: &str) -> String {
    format!("--samples 1 --command 'cc=./tool {law} {{input}} {{debug}}'")
}

fn sizes(points: &[Value]) -> Vec<u64> {
    let with_debug_info = points.iter().filter(|point| point["debug_info"] == true);
    with_debug_info.map(|point| number(point, "size")).collect()
}

#[test]
fn each_kind_of_family_gets_a_class_with_and_without_debug_info() {
    let sandbox = with_compiler();
    for size in [10, 20, 40, 80, 160] {
        sandbox.write(&format!("my cases/case-{size}.c"), format!("{size}\n"));
    }
    for (flags, name) in [
        (format!("--family n.c.jinja {SIZES}"), "n.c"),
        (format!("--generator 'echo.c=echo {{n}}' {SIZES}"), "echo.c"),
        ("--family 'my cases/case-{n}.c'".to_owned(), "case-{n}.c"),
    ] {
        let points = sandbox.run(&format!("{flags} {}", compiler("square")));
        assert_eq!(sizes(&points), [10, 20, 40, 80, 160]);
        assert_eq!(sandbox.class(name, "cc", HEAP), "quadratic");
        assert_eq!(sandbox.class(name, "cc/g0", HEAP), "linear");
        assert_contains(&sandbox.read("out/summary.md"), "./tool square ");
    }
}

#[test]
fn a_climb_finds_a_square_and_an_exponential_inside_the_limit() {
    let sandbox = with_compiler();
    for (law, class) in [("square", "quadratic"), ("double", "exponential")] {
        let points = sandbox.run(&format!("--family n.c.jinja {}", compiler(law)));
        assert_eq!(sandbox.class("n.c", "cc", HEAP), class);
        assert!(points.iter().all(|point| point["status"] == "ok"));
    }
}

#[test]
fn debug_info_is_blamed_only_for_what_it_causes() {
    let sandbox = with_compiler();
    let said = |law| {
        let flags = format!("run --family n.c.jinja {SIZES} {}", compiler(law));
        sandbox.ok(&flags).stdout.replace("\n  ", " ")
    };
    assert_contains(&said("always-square"), "without -g too");
    assert!(!said("square").contains("without -g too"));
    assert_contains(&said("crash"), "crashe");
}

#[test]
fn a_template_sees_its_size_seed_and_parameters_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let text = "{{ n }} {{ seed }} {{ row_length }} <&>\n{{ random(1000000) }}\n";
    let printed = |text: &str, seed: u32| {
        sandbox.write("t.c.jinja", text);
        let flags = format!("gen --family t.c.jinja --size 3 --seed {seed} --param row-length=9");
        sandbox.ok(&flags).stdout
    };
    let clean = printed(text, 7);
    assert!(clean.starts_with("3 7 9 <&>\n"));
    assert_eq!(
        printed(&format!("\u{feff}{}", text.replace('\n', "\r\n")), 7),
        clean
    );
    assert_ne!(printed(text, 8).lines().last(), clean.lines().last());
}

#[test]
fn a_family_that_fails_is_named_and_the_earlier_points_are_kept() {
    let sandbox = with_compiler();
    let script = |fault: &str| format!("if [ $1 = 2 ]; then {fault}; else echo $1; fi");
    let template = |fault: &str| format!("{{% if n < 2 %}}1{{% else -%}}\n{fault}{{% endif %}}");
    let forever = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    let generator = "--generator 'bad.c=sh bad {n}'";
    for (flag, text, cause) in [
        (generator, script("echo no luck >&2; exit 3"), "no luck"),
        (generator, script("sleep 600"), "time"),
        (generator, script("true"), "printed nothing"),
        (generator, script("echo $$"), "different text"),
        ("--family bad.c.jinja", template("{{ typo }}"), "line 2"),
        ("--family bad.c.jinja", template(""), "printed nothing"),
        ("--family bad.c.jinja", template(forever), "time"),
    ] {
        sandbox.write("bad", &text);
        sandbox.write("bad.c.jinja", &text);
        let flags = format!(
            "run --out out --timeout 2s --sizes 1,2 {flag} {}",
            compiler("linear")
        );
        let said = sandbox.exits(2, &flags).stderr;
        assert_contains(&said, "bad.c failed at size 2");
        assert_contains(&said, cause);
        assert_eq!(sizes(&sandbox.points("out")), [1]);
        assert!(sandbox.path("out/index.html").exists());
        std::fs::remove_dir_all(sandbox.path("out")).unwrap();
    }
}

#[test]
fn no_name_is_interpreted_and_a_report_runs_nothing() {
    let sandbox = with_compiler();
    sandbox.write("$(touch ran) {debug}.c", "30");
    let points = sandbox.run(&format!(
        "--input '$(touch ran) {{debug}}.c' {}",
        compiler("square")
    ));
    assert!(number(&points[0], HEAP) > 900 << 10);
    assert!(!sandbox.path("ran").exists());

    let generator = r#"--generator 'g.c=sh -c "touch ran; echo {n}"'"#;
    sandbox.run(&format!("{generator} {SIZES} {}", compiler("square")));
    std::fs::remove_file(sandbox.path("ran")).unwrap();
    sandbox.ok("report out --budget 1GiB");
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn families_go_into_suites_shards_and_baselines() {
    let sandbox = with_compiler();
    sandbox.write(
        "suite.toml",
        "samples = 1\n[[sweep]]\nfamilies = ['n.c.jinja']\ngenerators = ['echo.c=echo {n}']\n\
         sizes = [20, 40]\ncommands = ['cc=./tool linear {input} {debug}']",
    );
    for shard in 1..=2 {
        sandbox.ok(&format!(
            "run --suite suite.toml --shard {shard}/2 --out s{shard} --resume"
        ));
    }
    sandbox.ok("report s1 s2 --out merged");
    assert_eq!(sandbox.points("merged").len(), 8);

    sandbox.ok("check --update --no-time --suite suite.toml");
    assert_contains(&sandbox.ok("check").stdout, "check passed: 8 points");
    let said = sandbox
        .exits(1, &format!("check {}", compiler("square")))
        .stdout;
    assert_contains(&said, "regression: echo.c, cc, size 40: peak_heap_bytes");
    assert!(!said.contains("cc/g0, size"), "{said}");
}

#[test]
fn parallel_jobs_give_the_same_heaps_and_marked_times() {
    let sandbox = with_compiler();
    let flags = format!("--family n.c.jinja {SIZES} {}", compiler("square"));
    let (alone, together) = (
        sandbox.run(&flags),
        sandbox.run(&format!("{flags} --jobs 3")),
    );
    assert_eq!(alone.len(), together.len());
    for (alone, together) in alone.iter().zip(&together) {
        assert_eq!(alone[HEAP], together[HEAP]);
        assert!(alone["timed_in_parallel"] == false && together["timed_in_parallel"] == true);
    }
}

#[test]
fn a_point_of_a_compiler_costs_one_compile_a_sample() {
    let sandbox = with_compiler();
    sandbox.script(
        "counting",
        "grep -qsx -- 5 \"$1\" && echo >>compiles\nexit 0",
    );
    sandbox.run("--family n.c.jinja --sizes 5 --samples 3 --command 'cc=./counting {input}'");
    assert_eq!(sandbox.read("compiles").lines().count(), 3);
}

#[test]
fn a_driver_is_measured_by_the_process_that_compiles() {
    let points = Sandbox::new().run(
        "--family vars-by-blocks --sizes 100 --samples 1 --command 'cc=cc -O1 {debug} -c {input} -o {output}'",
    );
    assert!(number(&points[0], "debug_section_bytes") > 1000);
    assert_eq!(points[1]["debug_section_bytes"], 0);
    // gcc maps most of its memory itself, so only the RSS may be known.
    let heap = points[0][HEAP].as_u64();
    assert!(heap.unwrap_or(number(&points[0], "peak_rss_bytes")) > 4 << 20);
}

#[test]
fn the_wrong_kind_of_subject_gets_the_right_ones_name() {
    let sandbox = with_compiler();
    sandbox.script("clang-99", "echo clang version 99.0.0");
    sandbox.refuses(
        "run --family n.c.jinja --subject opt:opt-22",
        "--subject clang:clang-22",
    );
    sandbox.refuses(
        "run --shape hub --subject opt:./clang-99",
        "--subject clang:./clang-99",
    );
    sandbox.refuses("run --family n.c.jinja --command 'cc=cc -c'", "no {input}");
    sandbox.refuses(
        "run --family n.c.jinja --command 'cc=cc --no-such-flag -c {input} -o {output}'",
        "--no-such-flag",
    );
}

#[test]
fn a_misspelt_parameter_is_refused() {
    let sandbox = with_compiler();
    sandbox.write("t.c.jinja", "{{ n * width | default(1) }}");
    let flags = format!(
        "--family t.c.jinja,n.c.jinja --sizes 1 {}",
        compiler("linear")
    );
    sandbox.refuses(&format!("run {flags} --param widht=2"), "parameter `widht`");
    assert_eq!(
        sandbox.run(&format!("{flags} --param width=2"))[0]["params"]["width"],
        2
    );
}

#[test]
fn the_plain_command_works_for_numbers_padded_with_zeros() {
    let sandbox = with_compiler();
    sandbox.write("case-007.c", "int seven;");
    sandbox.run("--family case-{n}.c --samples 1 --command 'cc=cc -c {input} -o {output}'");
    let summary = sandbox.read("out/summary.md");
    let (_, plain) = summary.split_once("# The compiler alone:").unwrap();
    sandbox.shell(plain.split("```").next().unwrap());
    assert!(sandbox.path("output").exists());
}

#[test]
fn a_template_too_deep_to_parse_is_refused() {
    let sandbox = Sandbox::new();
    let elifs = "{% elif n == 0 %}0".repeat(100_000);
    sandbox.write(
        "deep.c.jinja",
        format!("{{% if n < 0 %}}{elifs}{{% else %}}1{{% endif %}}"),
    );
    let cause = "the template deep.c: it nests too deeply";
    sandbox.refuses("gen --family deep.c.jinja --size 1", cause);
}
