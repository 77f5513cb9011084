//! Holds every row of the table of remedies to real debuggers: a value is right or absent, and what is
//! absent is among the row's losses. Each answer is judged beside that of a build without the row.

mod session;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::sandbox::{Sandbox, fixture};
use session::is_right;

const WRONG: &str = "shows some values wrongly";
const VALUES: &[&str] = &["as optimized out", "Variables and arguments cannot"];
const GUILTY: &[&str] = &[
    "as optimized out",
    "Variables and arguments cannot",
    "of the guilty functions",
];
/// Nothing about optimized code excuses these.
const MEMBERS: &[&str] = &["show no members", "Types are not described"];
const TEMPLATES: &[&str] = &["a template's instance", "Types are not described"];
const LINES: &[&str] = &["can no longer be stopped at"];
const FRAMES: &[&str] = &["missing from backtraces"];

/// What both debuggers are asked.
enum Question {
    Value(&'static str),
    Type(&'static str),
    Backtrace,
    Breakpoint(&'static str),
}
use Question::*;

/// At each call of `stop()`: a question, a part of the right answer, and parts of the losses that
/// excuse its absence.
type Stops = &'static [&'static [(Question, &'static str, &'static [&'static str])]];

#[rustfmt::skip]
const C_STOPS: Stops = &[
    &[
        (Value("first"), "= 11\n", GUILTY),
        (Value("sum"), "= 1011\n", GUILTY),
        (Value("folded"), "= 2022\n", GUILTY),
        (Value("later"), "= 2032\n", GUILTY),
        (Value("ANSWER"), "= 4242\n", &["Macros cannot"]),
    ],
    &[(Value("point.x"), "= 77\n", &[VALUES[0], VALUES[1], MEMBERS[0]]), (Value("point.y"), "= 1002\n", &[VALUES[0], VALUES[1], MEMBERS[0]])],
    &[(Value("kept"), "= 1021\n", VALUES), (Value("ticks"), "= 600\n", VALUES)],
    &[(Backtrace, "inlined", FRAMES)],
    &[
        (Value("raw"), "= 55\n", &[VALUES[1]]),
        (Value("corner.y"), "= 4\n", MEMBERS),
        (Value("account->balance"), "= 55\n", MEMBERS),
        (Value("box.content"), "= 1.5\n", MEMBERS),
        (Value("either"), "2.5", MEMBERS),
        (Type("Box<double>"), "content", TEMPLATES),
        (Breakpoint("optimized.c:13"), "13", LINES),
        (Breakpoint("optimized.c:14"), "14", LINES),
    ],
];

#[rustfmt::skip]
const RUST_STOPS: Stops = &[
    &[(Value("sum"), "= 1011\n", VALUES), (Value("maybe"), "1012", VALUES)],
    &[(Backtrace, "inlined", FRAMES), (Backtrace, "module::inlined", &["without their namespaces"])],
    &[
        (Value("pair.high"), "= 64\n", &[VALUES[0], VALUES[1], "inside a dependency", "inner scopes"]),
        (Breakpoint("main.rs:15"), "15", LINES),
        (Breakpoint("dependency.rs:13"), "13", &[LINES[0], "A dependency has no lines"]),
    ],
];

/// A way to build a program. Each command writes its file into `{out}`, and finds the others there.
struct Build {
    /// The builds of one compiler share the work of trying its rows.
    compiler: &'static str,
    commands: Vec<(&'static str, String)>,
    stops: Stops,
    /// Whether it also takes the rows that are meant for another release, target or command.
    takes_the_rest: bool,
}

fn c_build(compiler: &'static str, [c, cpp]: [&str; 2], link_flags: &str) -> Build {
    let driver = cpp.split(' ').next().unwrap();
    let link = format!("{driver} {link_flags} main.o {{out}}/a.o {{out}}/b.o -o {{out}}/program");
    let commands = vec![
        ("a.o", format!("{c} -c optimized.c -o {{out}}/a.o")),
        (
            "b.o",
            format!("{cpp} -std=c++17 -c plain.cpp -o {{out}}/b.o"),
        ),
        ("program", link),
    ];
    Build {
        compiler,
        commands,
        stops: C_STOPS,
        takes_the_rest: false,
    }
}

fn rust_build() -> Build {
    let library = "rustc -g --crate-type=lib dependency.rs --out-dir {out}";
    let program = "rustc -g -O --edition 2021 main.rs --extern dependency={out}/libdependency.rlib -o {out}/program";
    let commands = vec![
        ("libdependency.rlib", library.into()),
        ("program", program.into()),
    ];
    Build {
        compiler: "rustc",
        commands,
        stops: RUST_STOPS,
        takes_the_rest: true,
    }
}

/// A row of the table, as it stands to one command.
#[derive(Deserialize)]
struct Row {
    name: String,
    identity: String,
    loses: Vec<String>,
    is_for_dependencies: bool,
    acts: bool,
    /// `None` if it is another kind of tool's.
    flags: Option<Vec<String>>,
}

fn rows(sandbox: &Sandbox, command: &str) -> Vec<Row> {
    let command = command.replace("{out}", "stock");
    let task = serde_json::json!({"words": shlex::split(&command), "guilty": "registers"});
    let replies = sandbox.ok(&format!("__remedies '{task}'")).stdout;
    Vec::from_iter(
        replies
            .lines()
            .map(|row| serde_json::from_str(row).unwrap()),
    )
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!(
        "cp '{}'/* . && gcc -c main.c",
        fixture("debugged").display()
    ));
    sandbox
}

#[test]
#[ignore = "needs gdb, lldb-22, gcc, clang-16, clang-22 with LLVM's headers, lld-22 and mold"]
fn under_every_row_a_value_is_right_or_its_loss_is_declared() {
    let builds = [
        c_build(
            "clang",
            [
                "clang-22 -O2 -g -fdebug-macro",
                "clang++-22 -g -fstandalone-debug",
            ],
            "",
        ),
        c_build("clang", ["clang-22 -Og -g", "clang++-22 -g"], ""),
        Build {
            takes_the_rest: true,
            ..c_build(
                "clang",
                ["clang-16 -O2 -g", "clang++-16 -g"],
                "-fuse-ld=gold",
            )
        },
        c_build("gcc", ["gcc -O2 -g3", "g++ -g"], ""),
        rust_build(),
    ];
    let sandbox = sandbox();
    let (mut untried, mut tried, mut faults) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for build in builds {
        let stock = build.answers(
            &sandbox,
            "stock",
            &vec![String::new(); build.commands.len()],
        );
        let tables = Vec::from_iter(
            build
                .commands
                .iter()
                .map(|(_, command)| rows(&sandbox, command)),
        );
        untried.extend(tables[0].iter().map(|row| row.identity.clone()));
        // By a row's name, and whether it acts: the rows for each command.
        let mut settings = BTreeMap::<_, Vec<(usize, &Row)>>::new();
        for (command, table) in tables.iter().enumerate() {
            let own = table
                .iter()
                .filter(|row| row.flags.is_some() && (command == 0 || !row.is_for_dependencies));
            for row in own.filter(|row| row.acts || build.takes_the_rest) {
                settings
                    .entry((!row.acts, &row.name))
                    .or_default()
                    .push((command, row));
            }
        }
        for ((_, name), mut rows) in settings {
            rows.retain(|(_, row)| !tried.contains(&(row.identity.clone(), build.compiler)));
            if rows.is_empty() {
                continue;
            }
            let loses = String::from_iter(rows.iter().flat_map(|(_, row)| row.loses.clone()));
            let mut flags = vec![String::new(); build.commands.len()];
            for (command, row) in &rows {
                flags[*command] = row.flags.as_ref().unwrap().join(" ");
                tried.insert((row.identity.clone(), build.compiler));
            }
            let found = build.faults(&stock, &build.answers(&sandbox, "changed", &flags), &loses);
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{}, {name}: {fault}", build.compiler)),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    untried.retain(|identity| tried.iter().all(|(other, _)| other != identity));
    assert!(untried.is_empty(), "no build here takes {untried:?}");
}

#[test]
#[ignore = "needs gdb, lldb-22 and gcc"]
fn the_debuggers_answer_and_a_planted_fault_is_found() {
    let (sandbox, build) = (sandbox(), c_build("gcc", ["gcc -O2 -g3", "g++ -g"], ""));
    let rust = rust_build();
    let [_, stock] = [&rust, &build].map(|build| {
        let stock = build.answers(&sandbox, "stock", &vec![String::new(); 3]);
        let questions = build.stops.iter().copied().flatten().enumerate();
        // `first` is there to be absent: its register has been used again.
        for (at, (question, right, _)) in
            questions.filter(|(_, asked)| !matches!(asked.0, Value("first")))
        {
            // lldb knows no macros, and only gdb looks for a line that has no code of its own.
            let judges = if matches!(question, Value("ANSWER") | Breakpoint(_)) {
                1
            } else {
                2
            };
            for answers in &stock[..judges] {
                assert!(
                    is_right(question, right, &answers[at]),
                    "{right:?}: {}",
                    answers[at]
                );
            }
        }
        stock
    });
    for (flag, fault) in [
        ("-fno-var-tracking", "wrong, for \"= 11"),
        ("-femit-struct-debug-reduced", "lost in silence, for \"= 4"),
        ("-gno-statement-frontiers", "lost in silence, for \"13"),
    ] {
        let answers = build.answers(&sandbox, "changed", &[flag, flag, ""].map(String::from));
        let found = build.faults(&stock, &answers, "");
        assert!(
            found.iter().any(|one| one.starts_with(fault)),
            "{flag}: {found:?}"
        );
    }
}

#[test]
#[ignore = "needs gcc, clang-22 and mold"]
fn a_row_acts_only_where_it_can() {
    let sandbox = sandbox();
    sandbox.shell("gcc -g -flto -c optimized.c -o lto.o");
    for (command, acting, idle) in [
        (
            "gcc -g -c main.c",
            "compression,split DWARF,type units,DWARF64,line tables only",
            "mold,no location views",
        ),
        (
            "gcc -g -g1 -gz -gsplit-dwarf -c main.c",
            "DWARF64",
            "compression,split DWARF,type units,line tables only",
        ),
        (
            "gcc -g -O2 -flto -c main.c",
            "line tables only",
            "split DWARF",
        ),
        (
            "gcc lto.o",
            "line tables only,compression,mold",
            "split DWARF,lld",
        ),
        (
            "clang-22 -g -c plain.cpp",
            "type units",
            "no assignment tracking,pruning,limits on locations",
        ),
        (
            "clang-22 main.o",
            "compression,mold,a frugal linker",
            "pruning,limits on locations,split DWARF",
        ),
        (
            "clang-22 main.o -fuse-ld=mold",
            "gold",
            "mold,a frugal linker",
        ),
        (
            "rustc -g main.rs",
            "compression,mold,no variables or types",
            "thin LTO",
        ),
        (
            "rustc -Cdebuginfo=1 --crate-type lib main.rs",
            "line tables only",
            "compression,mold,no variables or types",
        ),
    ] {
        let rows = rows(&sandbox, command);
        let acts = |name: &str| rows.iter().any(|row| row.name == name && row.acts);
        assert!(acting.split(',').all(acts), "{command}");
        assert!(!idle.split(',').any(acts), "{command}");
    }
}
