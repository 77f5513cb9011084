//! gcc's passes, in `blame`, `run` and `check`.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

/// One function that builds rules from counted handles.
fn rewrite_rules(count: usize) -> String {
    let rule = |i| {
        format!(
            "Term a{i} = leaf({i}), b{i} = node({{a{i}, a{}}}); add(a{i}, b{i});\n",
            i / 2
        )
    };
    format!(
        "#include <vector>
        void release(unsigned *);
        struct Term {{
          unsigned *refs;
          Term(const Term &o) : refs(o.refs) {{ if (*refs < 1000000) ++*refs; }}
          ~Term() {{ if (*refs < 1000000 && --*refs == 0) release(refs); }}
        }};
        Term leaf(int), node(const std::vector<Term> &);
        void add(Term, Term);
        void install() {{\n{}}}",
        String::from_iter((0..count).map(rule))
    )
}

fn with_program(family: &str, size: u32, file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!(
        "dbgstress gen --family {family} --size {size} > {file}"
    ));
    sandbox
}

fn blame(sandbox: &Sandbox, args: &str) -> Value {
    sandbox.ok(&format!("blame --no-bug-report --out out {args}"));
    sandbox.json("out/blame.json")["units"][0].clone()
}

fn stage_of<'a>(unit: &'a Value, pass: &str) -> &'a Value {
    let mut passes = unit["passes"].as_array().unwrap().iter();
    &passes.find(|one| one["pass"] == pass).expect(pass)["stage"]
}

/// Blames `a.cpp`, and checks that the watched compile wrote the object that a plain one does.
fn blame_keeping_the_object(sandbox: &Sandbox) -> Value {
    sandbox.comparing_compiler("g++", "g++");
    sandbox.shell("g++ -O2 -g -c a.cpp -o plain.o");
    blame(sandbox, "-- ./g++ -O2 -g -c a.cpp")
}

#[test]
#[ignore = "needs g++"]
fn variable_tracking_is_named_for_rewrite_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cpp", rewrite_rules(40));
    let unit = blame_keeping_the_object(&sandbox);
    assert_eq!(unit["memory_culprit"]["pass"], "vartrack");
    assert_eq!(unit["memory_culprit"]["function"], "install");
    for (pass, stage) in [
        ("Front end", "front-end"),
        ("inline", "optimizer"),
        ("vartrack", "back-end"),
        ("Final DWARF output", "emission"),
        ("Assembler", "assembler"),
    ] {
        assert_eq!(stage_of(&unit, pass), stage);
    }
    // Most of it is the collector's, and the rest of the RSS is gcc's code.
    let [heap, rss] = ["peak_heap_bytes", "peak_rss_bytes"].map(|name| number(&unit["with"], name));
    assert!(heap < rss && rss < heap + (48 << 20), "{heap} {rss}");
}

#[test]
#[ignore = "needs g++"]
fn the_scheduler_is_named_for_trace_switch() {
    let sandbox = with_program("trace-switch", 400, "a.cpp");
    let unit = blame_keeping_the_object(&sandbox);
    assert_eq!(unit["memory_culprit"]["pass"], "sched2");
    assert_eq!(unit["memory_culprit"]["function"], "dispatch");
}

#[test]
#[ignore = "needs gcc"]
fn an_lto_link_has_the_back_end_that_its_compile_lacks() {
    let sandbox = with_program("vars-by-blocks", 700, "a.c");
    let compile = blame(&sandbox, "-- gcc -O2 -g -flto -fPIC -c a.c");
    assert_contains(&compile["notes"].to_string(), "Blame the link");
    let build = "gcc -O2 -g -flto -fPIC -c a.c && gcc -O2 -flto=auto -shared a.o -o a.so";
    sandbox.shell("rm -r out");
    let link = blame(&sandbox, &format!("-- sh -c '{build}'"));
    assert_eq!(link["without"]["status"], "ok");
    assert_eq!(stage_of(&link, "vartrack"), "back-end");
    assert_eq!(stage_of(&link, "Linker"), "linker");
    assert_eq!(link["memory_culprit"]["pass"], "vartrack");
}

#[test]
#[ignore = "needs gcc"]
fn a_limit_names_the_pass_that_it_stopped() {
    let sandbox = with_program("vars-by-blocks", 1000, "a.c");
    let unit = blame(&sandbox, "--memory-limit 48MiB -- gcc -O2 -g -c a.c");
    assert_eq!(unit["with"]["status"], "memory-limit");
    assert_eq!(unit["with"]["running"]["pass"], "vartrack");
}

#[test]
#[ignore = "needs gcc"]
fn a_gcc_that_names_no_pass_gets_totals_and_the_reason() {
    let sandbox = with_program("vars-by-blocks", 20, "a.c");
    sandbox.compiler("shy-gcc", "exec env -u DBGSTRESS_PROBE_GCC gcc \"$@\"");
    sandbox.write("b.s", "nop\n");
    for command in ["./shy-gcc -g -c a.c", "gcc -g -c b.s"] {
        let unit = blame(&sandbox, &format!("-- {command}"));
        assert_contains(&unit["notes"].to_string(), "built to take plugins");
        assert!(number(&unit["with"], "peak_rss_bytes") > 0);
        assert_eq!(unit["passes"].as_array().unwrap().len(), 0);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_subject_and_a_command_get_passes_and_a_heap() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.ok("list").stdout, "gcc:gcc");
    let command = "--command 'mine=gcc -O2 {debug} -c {input} -o {output}'";
    let points = sandbox.run(&format!(
        "--family vars-by-blocks --sizes 100 --samples 1 --subject gcc:gcc {command}"
    ));
    assert_eq!(points.len(), 4);
    for point in points {
        assert!(number(&point, "peak_heap_bytes") > 1 << 20);
        assert_contains(&point["phases"].to_string(), "Front end");
    }
    sandbox.refuses("run --family vars-by-blocks --subject clang:gcc", "gcc:gcc");
}

#[test]
#[ignore = "needs gcc"]
fn a_quiet_compile_announces_nothing_and_still_has_its_heap() {
    let sandbox = with_program("vars-by-blocks", 100, "a.c");
    let refusal = "case \"$DBGSTRESS_PROBE_GCC $*\" in announce*) exit 1 ;; esac";
    sandbox.compiler("quiet-gcc", &format!("{refusal}\nexec gcc \"$@\""));
    let [loud, quiet] =
        ["gcc", "./quiet-gcc"].map(|gcc| blame(&sandbox, &format!("-- {gcc} -O2 -g -c a.c")));
    assert_eq!(quiet["passes"].as_array().unwrap().len(), 0);
    let [loud, quiet] = [loud, quiet].map(|unit| number(&unit["with"], "peak_heap_bytes"));
    assert!(loud.abs_diff(quiet) < loud / 20, "{loud} {quiet}");
}

#[test]
#[ignore = "needs gfortran"]
fn gfortran_has_gccs_passes_alone_and_in_a_build() {
    let sandbox = Sandbox::new();
    for file in ["a.f90", "b.F90"] {
        sandbox.write(file, "subroutine twice(x)\nreal x\nx = 2 * x\nend\n");
    }
    let unit = blame(&sandbox, "-- gfortran -O2 -g -c a.f90");
    assert_eq!(stage_of(&unit, "vartrack"), "back-end");
    sandbox.write(
        "build.sh",
        "gfortran -O2 -g -c a.f90\ngfortran -O2 -g -c b.F90\n",
    );
    sandbox.ok("blame --no-bug-report --out all -- sh build.sh");
    let units = sandbox.json("all/blame.json")["units"].take();
    assert_eq!([0, 1].map(|at| &units[at]["with"]["status"]), ["ok"; 2]);
}
