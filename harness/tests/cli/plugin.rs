//! The `llvm:` subjects, and the plugin behind them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use dbgstress_generators::Shape;
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const CLEANUPS: [&str; 5] = ["off", "in-loop", "at-end", "first", "amortized"];

/// Each plugin takes ten seconds to compile, so the tests share one cache for each tool.
struct Cache {
    home: PathBuf,
    plugin: PathBuf,
}

static OPT_22: LazyLock<Cache> = LazyLock::new(|| Cache::for_tool("opt-22"));
static OPT_19: LazyLock<Cache> = LazyLock::new(|| Cache::for_tool("opt-19"));
static CLANG_22: LazyLock<Cache> = LazyLock::new(|| Cache::for_tool("clang-22"));

impl Cache {
    fn for_tool(tool: &str) -> Self {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("plugin for {tool}"));
        let _ = fs::remove_dir_all(&home);
        let args = format!("run --shape hub --sizes 2 --samples 1 --subject llvm:off@{tool}");
        let sandbox = Sandbox::new();
        output_of(sandbox.command(&args).env("XDG_CACHE_HOME", &home));
        let mut files = fs::read_dir(home.join("dbgstress")).unwrap();
        let plugin = files.next().unwrap().unwrap().path();
        Self { home, plugin }
    }

    /// The points of a sweep, which has no C++ compiler and so must find the plugin in the cache.
    /// The plugin's own settings are exported, and must not reach it.
    fn run(&self, args: &str) -> Vec<Value> {
        let sandbox = Sandbox::new();
        output_of(
            (sandbox.command(&format!("run --out out --samples 1 {args}")))
                .env("XDG_CACHE_HOME", &self.home)
                .env("CXX", "no-such-compiler")
                .env("DBGSTRESS_PRUNE_BEFORE", "nonsense"),
        );
        sandbox.points("out")
    }

    fn opt(&self, program: &str, passes: &str, cleanup: &str, input: &Path) -> String {
        let cleanup_alone = cleanup.trim_end_matches("+prune");
        output_of(
            opt(program, passes, input)
                .arg(format!("-load-pass-plugin={}", self.plugin.display()))
                .env("DBGSTRESS_CLEANUP", cleanup_alone)
                .env(
                    "DBGSTRESS_PRUNE",
                    if cleanup_alone == cleanup { "0" } else { "1" },
                ),
        )
    }
}

fn opt(program: &str, passes: &str, input: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .args(["-S", &format!("-passes={passes}")])
        .arg(input);
    command
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{said}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refuses(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stderr), cause);
    assert_eq!(output.status.code(), Some(2));
}

fn every_shape(sandbox: &Sandbox) -> Vec<PathBuf> {
    let write = |shape: &Shape| {
        let (name, file) = (shape.name(), format!("{}.ll", shape.name()));
        sandbox.write(&file, sandbox.ok(&format!("gen {name} --size 9")).stdout);
        sandbox.path(&file)
    };
    Shape::ALL.iter().map(write).collect()
}

#[test]
fn a_tool_that_cannot_take_the_plugin_is_told_why() {
    let sandbox = Sandbox::new();
    sandbox.script("llc", "echo LLVM version 22.1.0");
    sandbox.script("cc", "echo clang version 22.1.0");
    for (subject, cause) in [
        (
            "off@./fake-opt",
            "supports LLVM 19 and 22, and ./fake-opt is LLVM 99.1.0",
        ),
        ("off@./llc", "loads into opt or clang, and ./llc is llc"),
        ("off@./cc", "needs `clang` in its file name"),
        ("off@no-such-opt", "cannot run `no-such-opt`"),
        ("at-end", "needs a cleanup and a program"),
        ("at-edn@opt", "at-end"),
    ] {
        sandbox.refuses(&format!("run --shape hub --subject llvm:{subject}"), cause);
    }
}

#[test]
fn missing_headers_or_compiler_name_their_package() {
    let sandbox = Sandbox::new();
    sandbox.script("opt", "echo LLVM version 22.99.0");
    let write_config = |version: &str| {
        let body = format!("[ $1 = --version ] && echo {version} || echo include");
        sandbox.script("llvm-config", &body);
    };
    let refuses = |compiler: &str, cause: &str| {
        let mut command = sandbox.command("run --shape hub --subject llvm:off@./opt");
        command.env("XDG_CACHE_HOME", sandbox.path("cache"));
        assert_refuses(command.env("CXX", compiler), cause);
    };
    refuses("false", "install llvm-22-dev");
    write_config("22.99.0");
    refuses("false", "install llvm-22-dev");
    sandbox.write("include/llvm/Passes/PassBuilder.h", "");
    refuses("no-such-compiler", "`no-such-compiler`; install g++");
    refuses("false", "compiling the plugin failed");
    // Headers of another release would compile to a plugin that crashes.
    write_config("19.1.7");
    refuses("false", "install llvm-22-dev");
}

#[test]
#[ignore = "needs opt-19 and opt-22, with their headers"]
fn a_release_s_own_cleanup_prints_what_stock_prints_on_every_shape() {
    let sandbox = Sandbox::new();
    for input in every_shape(&sandbox) {
        for passes in ["jump-threading", "default<O2>"] {
            for (cache, tool, cleanup) in [
                (&OPT_22, "opt-22", "at-end"),
                (&OPT_19, "opt-19", "in-loop"),
            ] {
                let stock = output_of(&mut opt(tool, passes, &input));
                let driven = cache.opt(tool, passes, cleanup, &input);
                assert!(driven == stock, "{tool} {passes} {}", input.display());
            }
        }
    }
}

#[test]
#[ignore = "needs opt-22, with its headers"]
fn no_cleanup_changes_anything_but_records() {
    let sandbox = Sandbox::new();
    // Printing it again renumbers the metadata, and keeps the instructions' locations.
    let without_records = |module: &str| {
        let lines = module.lines().filter(|line| !line.contains(" #dbg_"));
        sandbox.write("bare.ll", lines.collect::<Vec<_>>().join("\n"));
        output_of(&mut opt("opt-22", "verify", &sandbox.path("bare.ll")))
    };
    let mut changed = 0;
    for input in every_shape(&sandbox) {
        let stock = output_of(&mut opt("opt-22", "jump-threading", &input));
        let code = without_records(&stock);
        for cleanup in CLEANUPS.into_iter().chain(["at-end+prune"]) {
            let module = OPT_22.opt("opt-22", "jump-threading", cleanup, &input);
            if module != stock {
                changed += 1;
                assert!(
                    without_records(&module) == code,
                    "{cleanup} {}",
                    input.display()
                );
            }
        }
    }
    assert!(changed > 0, "the plugin did nothing");
}

#[test]
#[ignore = "needs opt-22, with its headers"]
fn the_peak_of_debug_values_is_seen_inside_the_pass() {
    const SIZE: u64 = 60;
    let subjects = CLEANUPS.into_iter().chain(["stock"]);
    let subjects: Vec<_> = subjects.map(|name| format!("llvm:{name}@opt-22")).collect();
    let points = OPT_22.run(&format!(
        "--shape hub,cold-hub --sizes {SIZE} --subject {}",
        subjects.join(",")
    ));
    assert_eq!(points.len(), 12);
    for point in points {
        let is_linear = match point["subject"].as_str().unwrap() {
            "llvm:first@opt-22" | "llvm:amortized@opt-22" => true,
            "llvm:in-loop@opt-22" => point["workload"] == "hub",
            _ => false,
        };
        let peak = number(&point, "debug_values_peak");
        assert_eq!(peak < SIZE * SIZE, is_linear, "{point}");
        let timeline = point["timeline"].as_array().unwrap();
        let live: Vec<_> = timeline.iter().map(|at| at[1].as_u64().unwrap()).collect();
        assert_eq!(live.iter().max(), Some(&peak));
        assert_eq!(live.last(), Some(&number(&point, "debug_values_out")));
    }
}

#[test]
#[ignore = "needs clang-22, with its headers"]
fn pruning_cures_inline_tree_and_leaves_the_object_identical() {
    let points = CLANG_22.run(
        "--family inline-tree --sizes 15 --debug-info on \
         --subject clang:clang-22,llvm:at-end+prune@clang-22",
    );
    let [stock, pruned] = [0, 1].map(|at| number(&points[at], "peak_heap_bytes"));
    assert!(pruned * 4 < stock, "{pruned} against {stock}");

    let sandbox = Sandbox::new();
    sandbox.write(
        "tree.c",
        sandbox.ok("gen --family inline-tree --size 10").stdout,
    );
    let clang = |object: &str| {
        let mut command = Command::new("clang-22");
        command.args(["-O2", "-g", "-c", "tree.c", "-o", object]);
        command.current_dir(sandbox.path(""));
        command
    };
    let load = format!("-fpass-plugin={}", CLANG_22.plugin.display());
    output_of(&mut clang("stock.o"));
    output_of(clang("pruned.o").arg(&load));
    let [stock, pruned] = ["stock.o", "pruned.o"].map(|name| fs::read(sandbox.path(name)).unwrap());
    assert!(stock == pruned);

    for setting in [
        "DBGSTRESS_CLEANUP",
        "DBGSTRESS_PRUNE",
        "DBGSTRESS_PRUNE_BEFORE",
    ] {
        assert_refuses(clang("bad.o").arg(&load).env(setting, "sroa"), setting);
    }
}
