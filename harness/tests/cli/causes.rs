//! The causes that `blame` names.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

/// What a blame printed, and its unit.
struct Blame {
    printed: String,
    progress: String,
    unit: Value,
}

fn blame(sandbox: &Sandbox, args: &str) -> Blame {
    let output = sandbox.ok(&format!("blame --no-bug-report --out out {args}"));
    Blame {
        printed: output.stdout,
        progress: output.stderr,
        unit: sandbox.json("out/blame.json")["units"][0].take(),
    }
}

impl Blame {
    /// The first cause, which has to be this one, on a line of `file` that holds `declaration`.
    #[track_caller]
    fn first(&self, sandbox: &Sandbox, [kind, name, file, declaration]: [&str; 4]) -> &Value {
        let cause = &self.unit["causes"][0];
        let found = ["kind", "name", "file"].map(|field| &cause[field]);
        assert_eq!(found, [kind, name, file], "{}", self.printed);
        let line = number(cause, "line") as usize;
        assert_contains(
            sandbox.read(file).lines().nth(line - 1).unwrap(),
            declaration,
        );
        assert_contains(&self.printed, &format!("{file}:{line}"));
        cause
    }
}

fn lines(range: impl Iterator<Item = usize>, line: impl Fn(usize) -> String) -> String {
    range.map(|index| line(index) + "\n").collect()
}

/// Each level calls the one below it twice.
fn call_tree(depth: usize) -> String {
    let level = |k| {
        format!(
            "static inline void level{k}(long *cell) {{ level{0}(cell); level{0}(cell); }}",
            k - 1
        )
    };
    let top = format!("long top(long seed) {{ level{depth}(&seed); return seed; }}\n");
    format!(
        "static inline void level0(long *cell) {{ *cell += 3; }}\n{}{top}",
        lines(1..depth + 1, level)
    )
}

fn variables_over_branches(count: usize) -> String {
    let step = |k| format!("  int v{k} = {k}; if (ask(v{k})) tell({k});");
    format!(
        "int ask(int); void tell(int);\nvoid top(void) {{\n{}}}\n",
        lines(0..count, step)
    )
}

#[test]
#[ignore = "needs clang-16 and clang-22"]
fn records_that_are_gone_in_the_end_are_found_where_the_pass_saw_them() {
    let sandbox = Sandbox::new();
    let (n, each) = (250, |line: fn(usize) -> String| lines(0..250, line));
    let source = [
        "static inline void trace(int op, int extra, int site) {}\n".to_owned(),
        each(|k| format!("void before{k}(void), after{k}(void);")),
        "void dispatch(int op, int extra) {\nint state = -1;\nswitch (op) {\n".to_owned(),
        each(|k| format!("case {k}: before{k}(); state = {k}; break;")) + "}\n",
        each(|k| format!("trace(op, extra, {k});")) + "switch (state) {\n",
        each(|k| format!("case {k}: after{k}(); break;")) + "}\n}\n",
    ];
    sandbox.write("a.c", source.concat());
    for args in ["-- clang-22", "--memory-limit 15MiB -- clang-22"] {
        let found = blame(&sandbox, &format!("{args} -O2 -g -c a.c"));
        let cause = found.first(&sandbox, ["inlined-function", "trace", "a.c", "void trace"]);
        assert_eq!(number(cause, "count"), n);
        assert!(cause["share"].as_f64().unwrap() > 0.9);
        assert_eq!(
            found.unit["with"]["status"] == "ok",
            !args.contains("limit")
        );
        assert_eq!(found.progress.matches("compiling").count(), 3);
        assert_contains(&sandbox.read("out/index.html"), "250 inlined copies");
        assert_contains(&sandbox.ok("report out").stdout, "250 inlined copies");
    }
    // This release prints its modules on standard error.
    sandbox.write("a.c", call_tree(13));
    blame(&sandbox, "-- clang-16 -O2 -g -c a.c").first(
        &sandbox,
        ["inlined-function", "level0", "a.c", "void level0"],
    );
}

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn an_inliner_is_kept_busy_by_the_function_with_most_copies() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", call_tree(13));
    sandbox.shell("clang-22 -O2 -g -Xclang -disable-llvm-passes -c -emit-llvm a.c");
    for command in ["clang-22 -O2 -g -c a.c", "opt-22 -O2 a.bc -o b.bc"] {
        let found = blame(&sandbox, &format!("-- {command}"));
        let cause = found.first(
            &sandbox,
            ["inlined-function", "level0", "a.c", "void level0"],
        );
        assert!(number(cause, "count") >= 1 << 11, "{cause}");
    }
}

#[test]
#[ignore = "needs a rustc whose passes can be watched"]
fn a_crate_of_several_codegen_units_has_causes_too() {
    let sandbox = Sandbox::new();
    let level = |k| {
        format!(
            "fn level{k}(v: u32) -> u32 {{ level{0}(level{0}(v)) }}",
            k - 1
        )
    };
    let levels = lines(1..14, level);
    sandbox.write("a.rs", format!("fn level0(v: u32) -> u32 {{ v + 3 }}\n{levels}#[no_mangle] pub fn top(v: u32) -> u32 {{ level13(v) }}"));
    let found = blame(&sandbox, "-- rustc -O -g --crate-type=lib a.rs");
    found.first(
        &sandbox,
        ["inlined-function", "a::level0", "a.rs", "fn level0"],
    );
}

#[test]
#[ignore = "needs clang-22 and llc-22"]
fn variables_times_blocks_has_both_numbers() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", variables_over_branches(400));
    sandbox.shell("clang-22 -O2 -g -c -emit-llvm a.c");
    for command in [
        "clang-22 -O2 -g -c a.c",
        "llc-22 -filetype=obj a.bc",
        "clang-22 -O2 -g -c a.c",
    ]
    .into_iter()
    .zip(["", "", "--memory-limit 12MiB"])
    {
        let found = blame(&sandbox, &format!("{} -- {}", command.1, command.0));
        found.first(&sandbox, ["variables", "top", "a.c", "void top"]);
        assert_contains(&found.printed, "400 variables × 801 blocks");
        let verdict = match command.1 {
            "" => "With half of the variables it held",
            _ => "follows its records was not checked",
        };
        assert_contains(&sandbox.read("out/index.html"), verdict);
    }
}

#[test]
#[ignore = "needs clang-22 and llc-22"]
fn variables_that_the_cost_does_not_follow_are_not_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.ok("gen --family escaped-state --size 300 -o a.c");
    let bystanders = lines(0..20, |k| format!("  int v{k} = first + {k}; tell(v{k});"));
    let source = sandbox.read("a.c");
    sandbox.write("a.c", source.replace("  tell(first);\n", &bystanders));
    let found = blame(&sandbox, "-- clang-22 -O2 -g -c a.c");
    let cause = found.first(&sandbox, ["function", "top", "a.c", "void top"]);
    assert_eq!(number(cause, "count"), 601);
    assert_contains(&found.printed, "a function of 601 blocks");
    assert!(!found.printed.contains("variables ×"), "{}", found.printed);
}

#[test]
#[ignore = "needs clang-22"]
fn the_template_that_fills_the_names_is_named_without_its_arguments() {
    let sandbox = Sandbox::new();
    let each =
        |pattern: &str| Vec::from_iter((0..40).map(|k| pattern.replace('#', &k.to_string())));
    let source = [
        "namespace physics::tags { template <int> struct ConformalQuantity {}; template <class...> struct list {}; }",
        "template <class T, class All> struct Computed {}; template <class T> struct Slot { double v; };",
        "template <class... T> struct Store : Slot<T>... {};",
        "template <class T, class S> double &get(S &s) { return static_cast<Slot<T> &>(s).v; }",
        &format!(
            "using namespace physics::tags; using All = list<{}>;",
            each("ConformalQuantity<#>").join(", ")
        ),
        &each("using C# = Computed<ConformalQuantity<#>, All>;").concat(),
        &format!("double step() {{ Store<{}> box{{}};", each("C#").join(", ")),
        &format!("return {}; }}", each("get<C#>(box)").join(" + ")),
    ];
    sandbox.write("a.cpp", source.join("\n"));
    for flags in ["-g", "-g -gsplit-dwarf"] {
        let found = blame(&sandbox, &format!("-- clang++-22 {flags} -c a.cpp"));
        let cause = found.first(&sandbox, ["names", "Store", "a.cpp", "struct Store"]);
        assert_eq!(cause["within"], "get");
        assert_contains(&found.printed, "above all in .debug_str");
        assert_eq!(found.progress.matches("compiling").count(), 2);
        assert!(found.printed.lines().all(|line| line.len() < 300));
    }
}

#[test]
#[ignore = "needs a rustc whose passes can be watched"]
fn a_generic_of_rusts_is_found_in_the_source() {
    let sandbox = Sandbox::new();
    let rules = "pub trait Rule { fn eat(&self, s: &[u8]) -> bool; }
        pub struct Byte(u8);
        pub struct Either<A, B>(Box<A>, Box<B>);
        impl Rule for Byte { fn eat(&self, s: &[u8]) -> bool { s[0] == self.0 } }
        impl<A: Rule, B: Rule> Rule for Either<A, B> { fn eat(&self, s: &[u8]) -> bool { self.0.eat(s) || self.1.eat(s) } }
        pub fn parse(s: &[u8]) -> bool { level12().eat(s) }
        fn level0() -> impl Rule { Byte(7) }\n";
    let level = |k| {
        format!(
            "fn level{k}() -> impl Rule {{ Either(Box::new(level{0}()), Box::new(level{0}())) }}",
            k - 1
        )
    };
    sandbox.write("a.rs", rules.to_owned() + &lines(1..13, level));
    let found = blame(&sandbox, "-- rustc -g --crate-type=lib a.rs");
    found.first(&sandbox, ["names", "a::Either", "a.rs", "struct Either"]);
}

#[test]
#[ignore = "needs clang-22 and gcc"]
fn macros_are_counted_by_their_file() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "registers.h",
        lines(0..80_000, |k| {
            format!("#define PERIPHERAL{k}_CONTROL_FIELD_MASK ({k}u << 3)")
        }),
    );
    sandbox.write(
        "a.c",
        "#include \"registers.h\"\nint first(void) { return 1; }\n",
    );
    for compiler in ["gcc -g3", "clang-22 -g -fdebug-macro"] {
        let found = blame(&sandbox, &format!("-- {compiler} -O2 -c a.c"));
        let name = "PERIPHERAL0_CONTROL_FIELD_MASK";
        let cause = found.first(&sandbox, ["macros", name, "registers.h", name]);
        assert_eq!(number(cause, "count"), 80_000);
    }
}

#[test]
#[ignore = "needs clang-22"]
fn a_type_with_many_instances_is_described_again_and_again() {
    let sandbox = Sandbox::new();
    let fields = lines(0..150, |k| format!("  int field{k};"));
    let uses = lines(0..600, |k| {
        format!("Wide<{k}> *pointer{k} = new Wide<{k}>;")
    });
    sandbox.write(
        "a.cpp",
        format!("template <int> struct Wide {{\n{fields}}};\n{uses}"),
    );
    let found = blame(&sandbox, "-- clang++-22 -g -c a.cpp");
    let cause = found.first(&sandbox, ["types", "Wide", "a.cpp", "struct Wide"]);
    assert_eq!(number(cause, "count"), 600);
}

#[test]
#[ignore = "needs clang-22"]
fn without_a_culprit_there_is_a_size_but_no_cause_and_no_further_compile() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", variables_over_branches(3));
    let found = blame(&sandbox, "-- clang-22 -O2 -g -c a.c");
    assert_contains(&found.printed, "The debug info takes ");
    assert_eq!(found.unit["causes"], Value::Array(Vec::new()));
    assert_eq!(found.progress.matches("compiling").count(), 2);
}
