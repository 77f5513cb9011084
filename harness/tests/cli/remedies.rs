//! `blame --remedies`.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

/// An interpreter of n opcodes that jump to each other, with variables that only a debugger reads.
const INTERPRETER: &str = "long ask(long);
long run(unsigned short *pc, long *sp) {
{% for v in range(n // 4) %}long keep{{v}} = 0;{% endfor %}
static void *const ops[] = { {% for i in range(n) %}&&op{{i}}, {% endfor %} };
goto *ops[*pc++];
{% for i in range(n) %}op{{i}}: { long top = *sp, new = ask(top + {{i}}); keep{{i // 4}} = new;
if (ask(new)) return *sp; if (new == top) goto op{{(i * 7 + 3) % n}}; *sp-- = new; goto *ops[*pc++]; }
{% endfor %} }";

/// What it prints, and its one unit.
#[track_caller]
fn remedies(sandbox: &Sandbox, args: &str) -> (String, Value) {
    let printed = sandbox
        .ok(&format!(
            "blame --remedies --no-bug-report --out out {args}"
        ))
        .stdout;
    let unit = sandbox.json("out/blame.json")["units"][0].take();
    assert!(unit["remedies"].as_array().unwrap().len() <= 8);
    (printed, unit)
}

fn with_program(family: &str, size: u32, file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("gen --family {family} --size {size} -o {file}"));
    sandbox
}

#[track_caller]
fn recommended(unit: &Value) -> &Value {
    let all = unit["remedies"].as_array().unwrap();
    assert!(
        all[0]["recommended"] == true && all[1..].iter().all(|other| other["recommended"] == false),
        "{all:?}"
    );
    &all[0]
}

/// The share of the excess heap that is gone when the recommendation is put at the end of `command`.
fn applied_by_hand(sandbox: &Sandbox, command: &str, unit: &Value) -> f64 {
    let flags = recommended(unit)["flags"].as_array().unwrap().iter();
    let flags = Vec::from_iter(flags.map(|flag| flag.as_str().unwrap())).join(" ");
    sandbox.ok(&format!(
        "blame --no-bug-report --out again -- {command} {flags}"
    ));
    let cured = sandbox.json("again/blame.json")["units"][0]["with"].take();
    let [with, without, cured] = [&unit["with"], &unit["without"], &cured]
        .map(|side| number(side, "peak_heap_bytes") as f64);
    (with - cured) / (with - without)
}

/// A clang whose cost with debug info only line tables cure, and which refuses LLVM's options.
fn with_stubborn_clang() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return 1; }");
    sandbox.compiler(
        "clang",
        r#"
[ "$1" = --version ] && exec echo "clang version 99.0.0"
debug=-g0
for word; do
  case $word in
    -g | -gline-tables-only) debug=$word ;;
    -livedebugvalues*) echo "clang: error: unknown option $word" >&2; exit 1 ;;
    -debug-ata*) kill -ABRT $$ ;;
  esac
  [ "$last" != -o ] || output=$word
  last=$word
done
[ "$debug" != -g ] || dd if=/dev/zero of=/dev/null count=1 bs=150M status=none || exit
[ "$debug" != -gline-tables-only ] || debug=-g1
case $debug in -g) variables=1 lines=1 ;; -g1) variables=0 lines=1 ;; *) variables=0 lines=0 ;; esac
exec cc -c "$debug" -DHAS_VARIABLES=$variables -DHAS_LINES=$lines a.c -o "$output""#,
    );
    sandbox
}

#[test]
fn where_debug_info_changes_the_code_a_remedy_may_give_the_code_without_it() {
    let sandbox = with_stubborn_clang();
    let after = |source: &str| {
        sandbox.write("a.c", source);
        remedies(&sandbox, "-- ./clang -g -c a.c")
    };
    let (printed, unit) = after("int f(void) { return HAS_VARIABLES; }");
    let best = recommended(&unit);
    assert_eq!(best["name"], "line tables only");
    assert_eq!(
        [&best["same_code"], &best["same_code_as_without"]],
        [false, true]
    );
    assert_contains(&printed, "gives the code that you get without -g");

    let (printed, _) = after("int f(void) { return HAS_VARIABLES + HAS_LINES; }");
    assert_contains(
        &printed,
        "Only remedies that change the code or show wrong values help",
    );
}

#[test]
fn a_refusal_or_a_crash_is_a_row_and_a_limit_is_cured_by_finishing() {
    let sandbox = with_stubborn_clang();
    let (printed, unit) = remedies(&sandbox, "--memory-limit 100MiB -- ./clang -g -c a.c");
    assert_eq!(recommended(&unit)["name"], "line tables only");
    assert!(recommended(&unit)["kept"].is_null());
    assert_contains(
        &printed,
        "lets the compile finish. What a debugger keeps could not be counted. Variables and arguments cannot be printed.",
    );
    assert_contains(&printed, "At the end of the command:\n  -gline-tables-only");

    let (printed, unit) = remedies(&sandbox, "-- ./clang -O2 -g -c a.c");
    assert_eq!(recommended(&unit)["same_code"], true);
    assert_eq!(recommended(&unit)["kept"]["lines"], 1.0);
    let statuses = Vec::from_iter(
        unit["remedies"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| &row["status"]),
    );
    assert!(
        statuses.contains(&&"rejected".into()) && statuses.contains(&&"crashed".into()),
        "{statuses:?}"
    );
    assert_contains(&printed, "could not be tried: clang: error: unknown option");
    sandbox.ok("report out --out copy");
    assert_eq!(
        sandbox.json("copy/blame.json")["units"][0]["remedies"],
        unit["remedies"]
    );
}

#[test]
#[ignore = "needs clang-22 and llvm-22-dev"]
fn each_blow_up_gets_its_own_cure_at_no_loss() {
    for (family, size, file, cure) in [
        ("trace-switch", 300, "a.cpp", "pruning"),
        ("inline-tree", 14, "a.c", "pruning"),
    ] {
        let (sandbox, command) = (
            with_program(family, size, file),
            format!("clang-22 -O2 -g -c {file}"),
        );
        let (_, unit) = remedies(&sandbox, &format!("-- {command}"));
        let best = recommended(&unit);
        assert_eq!(best["name"], cure, "{family}");
        assert!(
            best["same_code"] == true && best["kept"]["coverage"].as_f64() >= Some(0.95),
            "{best}"
        );
        assert!(
            applied_by_hand(&sandbox, &command, &unit) >= 0.8,
            "{family}"
        );
    }
}

#[test]
#[ignore = "needs clang-19, clang-22 and their headers"]
fn one_costly_function_among_a_hundred_costs_them_no_variable() {
    let sandbox = with_program("salvage-chain", 700, "a.c");
    let ordinary = (0..100).map(|k| {
        format!(
            "int ask(int);\nint plain{k}(int a) {{ int b = ask(a + {k}); return ask(b) + b; }}\n"
        )
    });
    sandbox.write("a.c", sandbox.read("a.c") + &String::from_iter(ordinary));
    for clang in ["clang-19", "clang-22"] {
        let (_, unit) = remedies(&sandbox, &format!("-- {clang} -O2 -g -c a.c"));
        let best = recommended(&unit);
        assert_eq!(
            best["name"], "no variables in the guilty functions",
            "{clang}"
        );
        let flags = Vec::from_iter(
            best["flags"]
                .as_array()
                .unwrap()
                .iter()
                .map(|flag| flag.as_str().unwrap()),
        )
        .join(" ");
        let located = sandbox.shell(&format!("{clang} -O2 -g -c a.c {flags} && llvm-dwarfdump-22 --debug-info a.o | grep -c DW_AT_location"));
        assert!(located.trim().parse::<u32>().unwrap() >= 200, "{located}");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn a_cost_of_og_that_hides_on_both_sides_is_reported_and_not_recommended() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c.jinja", INTERPRETER);
    sandbox.ok("gen --family a.c.jinja --size 160 -o a.c");
    let (printed, unit) = remedies(&sandbox, "-- clang-22 -Og -g -c a.c");
    assert_contains(&printed, "there for a debugger even without -g");
    let mut all = unit["remedies"].as_array().unwrap().iter();
    let row = all
        .find(|row| row["name"] == "no extended lifetimes")
        .unwrap();
    assert_eq!([&row["same_code"], &row["recommended"]], [false, false]);
}

#[test]
#[ignore = "needs a rustc whose inliner keeps the records of inlined calls, as 1.95's does"]
fn a_lone_crate_gets_a_lower_level() {
    let sandbox = with_program("inline-tree-rs", 13, "a.rs");
    let (printed, unit) = remedies(
        &sandbox,
        "-- rustc -O -g --crate-type=lib --crate-name tree a.rs",
    );
    assert_eq!(recommended(&unit)["same_code"], true);
    assert_contains(
        &printed,
        "At the end of the command:\n  -Cdebuginfo=limited",
    );
}

#[test]
#[ignore = "needs ccache, clang-22 and llvm-22-dev"]
fn clang_behind_a_caches_link_gets_the_plugin() {
    let sandbox = with_program("inline-tree", 12, "a.c");
    sandbox.shell("ln -s \"$(command -v ccache)\" clang-22");
    let (_, unit) = remedies(&sandbox, "-- ./clang-22 -O2 -g -c a.c");
    let mut all = unit["remedies"].as_array().unwrap().iter();
    let pruning = all.find(|one| one["name"] == "pruning").unwrap();
    assert_eq!(pruning["same_code"], true, "{pruning}");
}

#[test]
#[ignore = "needs clang-22 and gcc"]
fn a_remedy_that_misleads_is_not_recommended_and_lost_members_are_named() {
    let named = |unit: &Value, name: &str| {
        let mut all = unit["remedies"].as_array().unwrap().iter();
        all.find(|row| row["name"] == name).unwrap().clone()
    };
    let sandbox = with_program("paired-names", 17, "a.cpp");
    let (_, unit) = remedies(&sandbox, "-- clang++-22 -g -c a.cpp");
    let names = named(&unit, "simple template names");
    assert!(
        names["recommended"] == false && names["kept"]["types"] == 1.0,
        "{names}"
    );
    assert_contains(&names["loses"].to_string(), "wrongly");
    assert_eq!(recommended(&unit)["name"], "line tables only");

    let members = String::from_iter((0..20).map(|k| format!("int m{k};")));
    let types =
        (0..3000).map(|k| format!("struct S{k} {{ {members} struct S{} *next; }};\n", k + 1));
    sandbox.write("api.h", String::from_iter(types));
    sandbox.write(
        "a.c",
        "#include \"api.h\"\nint f(struct S0 *s) { return s->m1; }",
    );
    let (printed, unit) = remedies(&sandbox, "-- gcc -g -c a.c");
    let members = named(&unit, "fewer members of structs");
    assert!(
        members["recommended"] == true && members["kept"]["types"] == 0.0,
        "{unit}"
    );
    assert_contains(
        &printed,
        "keeps 0% of the types. Some types may show no members.",
    );
}

/// A compiler that takes a second only in the runs whose numbers, among those with the same last flag
/// for debug info, match `slow`.
fn with_moody_clang(slow: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void) { return 1; }");
    let body = format!(
        r#"
[ "$1" = --version ] && exec echo "clang version 99.0.0"
for word; do
  case $word in -g | -g0) debug=$word ;; -gline-tables-only) debug=-g1 ;; esac
  [ "$last" != -o ] || output=$word
  last=$word
done
runs=$(cat "$TMPDIR/../runs$debug" 2>/dev/null)x
echo $runs > "$TMPDIR/../runs$debug"
case $debug:${{#runs}} in {slow}) (ulimit -t 1; while :; do :; done) 2>/dev/null ;; esac
exec cc -c "$debug" a.c -o "$output""#
    );
    sandbox.compiler("clang", &body);
    sandbox
}

#[test]
fn time_that_does_not_repeat_gives_no_advice_and_no_bug_report() {
    let blame = |slow| {
        let sandbox = with_moody_clang(slow);
        let printed = sandbox
            .ok("blame --remedies --out out -- ./clang -g -c a.c")
            .stdout;
        (
            printed.contains("Bug report:"),
            printed.contains("Recommended:"),
            printed,
        )
    };
    let (reports, advises, printed) = blame("-g:1");
    assert!(!reports && !advises, "{printed}");
    let (reports, advises, printed) = blame("-g:* | -g1:2");
    assert!(reports && !advises, "{printed}");
    assert_contains(&printed, "did not repeat");
    let (reports, advises, printed) = blame("-g:*");
    assert!(reports && advises, "{printed}");
}
